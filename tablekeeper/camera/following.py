"""Keeping a table's cards in step with those on the felt, while keys enter and take back cards as well.

Each card on the felt is tied to at most one place in the coup, so a key and the camera never enter it twice.
"""

from collections import deque

from tablekeeper.camera.sight import LaidCard, Sight
from tablekeeper.camera.steps import AskAbout, CameraStep, Doubt, EnterLaid, FeltCleared, Misdealt, TypedCard
from tablekeeper.game.cards import ANY_TEN, TENS, Card
from tablekeeper.game.coup import CardPlace, Coup, EntryOrder, Hand
from tablekeeper.game.misdeal import DrawnCard, as_drawn

# Two cards whose long sides differ by more degrees than this lie across each other.
_CROSSWISE = 45


class Follower:
    """Says what the felt calls for next at one table."""

    def __init__(self) -> None:
        # The last sight of each deal that is not yet done with. The table may have been busy.
        self._deals = deque([Sight()])
        self._coup = Coup()
        self._order = EntryOrder.SHOE
        self._number: object = None
        self._places: dict[int, CardPlace] = {}
        # Cards that are on the felt but are nothing to the coup: burned, ruled on, or no cards at all.
        self._ignored: set[int] = set()
        # Places that the camera will never see filled.
        self._unseen_places: set[CardPlace] = set()
        # What the camera has entered, and a dealer who types from habit may yet type again.
        self._untyped: list[Card] = []
        # The table has finished with `_coup`, whose cards are still lying.
        self._finished = False
        # The table still holds `_coup`, whose cards were cleared.
        self._left_open = False
        self._misdealt: Misdealt | None = None

    def see(self, sight: Sight) -> None:
        if sight.deal == self._deals[-1].deal:
            self._deals.pop()
        self._deals.append(sight)

    def start_from(self, sight: Sight) -> None:
        """Take up the felt as it is now, after a time when it was not being followed."""
        if sight.deal != self._deals[0].deal:
            self._forget_coup()
        self._deals = deque([sight])

    def ignore(self, *cards: LaidCard) -> None:
        for laid in cards:
            self._places.pop(laid.id, None)
            self._ignored.add(laid.id)

    def tie(self, laid: LaidCard, place: CardPlace) -> None:
        """Take a card on the felt to be the one entered in a place."""
        self._places[laid.id] = place

    def note_entered(self, card: Card) -> None:
        """The camera's card is now the table's."""
        self._untyped.append(card)

    def take_as_ruled(self, coup: Coup) -> None:
        """A ruling has settled what the cards now lying are, wherever they are then moved."""
        self.ignore(*self._deals[0].cards)
        self._coup = coup
        self._unseen_places = set(coup.entered(EntryOrder.SHOE))
        self._misdealt = None
        self._left_open = False

    def repeated_by(self, typed: Card) -> Card | None:
        """The card that a key only repeats, since the camera has entered it. Each is taken for a repeat once."""
        for index, card in enumerate(self._untyped):
            if _could_be(typed, card):
                del self._untyped[: index + 1]
                return card
        self._untyped.clear()
        return None

    def forget_entered(self) -> None:
        """Whatever is typed next is meant."""
        self._untyped.clear()

    def card_at(self, place: CardPlace) -> Card | None:
        """The sure card that lies in a place of the coup."""
        tied = [laid for laid in self._deals[0].cards if self._places.get(laid.id) == place and laid.sure]
        card = tied[0].card if tied and not self._finished else None
        return card if card and _holds(self._coup, place) and _could_be(self._coup.card(place), card) else None

    @property
    def is_finished(self) -> bool:
        """Whether the cards on the felt are those of a coup that the table has done with."""
        return self._finished

    @property
    def is_left_open(self) -> bool:
        """Whether the table still holds a coup whose cards were cleared. The next coup's cards then wait."""
        return self._left_open

    def next_step(self, coup: Coup, number: object, order: EntryOrder, *, any_hand: bool = False) -> CameraStep | None:
        """What to do now. `number` is anything that changes when the table goes on to another coup.

        With `any_hand`, a card is entered for the hand where it lies, as a trainee's must be. Without it, a card that
        the rules do not allow is a misdeal.
        """
        self._follow_table(coup, number, order)
        while True:
            self._tie_to_entered_cards()
            step = None if self._left_open else self._step_for_cards(any_hand)
            if len(self._deals) == 1 or isinstance(step, EnterLaid) or self._outlasts_clearing(step):
                return step
            if isinstance(step, Misdealt):
                continue
            if cleared := self._clear():
                return cleared

    def _outlasts_clearing(self, step: CameraStep | None) -> bool:
        """Whether a typed card is in question. One key then saves the coup, so the next deal waits for it."""
        return isinstance(step, AskAbout) and step.doubt is Doubt.DIFFERS and not self._finished

    def _follow_table(self, coup: Coup, number: object, order: EntryOrder) -> None:
        self._order = order
        if number != self._number:
            in_sight = bool(self._places or self._unseen_places or self.waiting())
            self._finished = self._finished or (in_sight and bool(self._coup.size) and not self._left_open)
            self._number = number
            self._untyped.clear()
            if not self._finished:
                self._forget_coup()
        if not self._finished:
            self._coup = coup
        if self._left_open and not coup.size:
            self._forget_coup()

    def _forget_coup(self) -> None:
        self._places.clear()
        self._unseen_places.clear()
        self._untyped.clear()
        self._coup = Coup()
        self._finished = False
        self._left_open = False
        self._misdealt = None

    def _clear(self) -> FeltCleared | None:
        """Go on to the next deal. There is a step only if the table holds a coup that the camera saw."""
        waiting = [laid for laid in self.waiting() if laid.sure or laid.picture]
        drawn = self._misdealt.drawn if self._misdealt else self._drawn(waiting)
        seen = bool(self._places or self._unseen_places or self._misdealt or waiting)
        cleared = FeltCleared(drawn, as_entered=not waiting and not self._misdealt)
        # Cards that were only covered come back under the same ids, and a chip can outlast the deal.
        done_with = self._ignored.union(self._places if self._coup.complete else ())
        self._ignored = {laid.id for laid in self._deals.popleft().cards if not laid.gone and laid.id in done_with}
        if self._left_open:
            self._places.clear()
            return None
        holds_coup = seen and not self._finished and bool(drawn)
        coup = self._coup
        self._forget_coup()
        if holds_coup:
            self._coup = coup
            self._left_open = bool(coup.size)
        return cleared if holds_coup else None

    def waiting(self, hand: Hand | None = None) -> list[LaidCard]:
        """The cards that are tied to no place, in the order that they were laid. A sideways card comes last."""
        cards = self._deals[0].cards
        loose = [laid for laid in cards if laid.id not in self._places and laid.id not in self._ignored]
        # A doubtful thing that has been taken away is forgotten, unless the whole felt was cleared.
        kept = [laid for laid in loose if hand in (None, laid.hand) and (laid.sure or not laid.gone or self.is_cleared)]
        return sorted(kept, key=lambda laid: (_lies_across(laid, cards), laid.arrival, laid.region.left))

    @property
    def is_cleared(self) -> bool:
        """Whether the cards in hand have already been taken away."""
        return len(self._deals) > 1

    def _untied_places(self, hand: Hand) -> list[CardPlace]:
        """Those of a hand's cards that were typed, and not yet found on the felt."""
        places = [CardPlace(hand, position) for position in range(len(self._coup.hand(hand)))]
        return [place for place in places if place not in self._places.values() and place not in self._unseen_places]

    def _tie_to_entered_cards(self) -> None:
        # A camera that was started again knows the same cards by other ids.
        self._places = {laid.id: self._places[laid.id] for laid in self._deals[0].cards if laid.id in self._places}
        for laid in self._deals[0].cards:
            place = self._places.get(laid.id)
            if place and laid.gone and not _holds(self._coup, place):
                self.ignore(laid)
        for laid in sorted(self.waiting(), key=lambda laid: not laid.sure):
            for place in self._untied_places(laid.hand):
                if not (laid.sure and laid.card) or _could_be(self._coup.card(place), laid.card):
                    self.tie(laid, place)
                    break
        if self._left_open and not any(map(self._untied_places, Hand)):
            # The same cards have been put back.
            self._left_open = False

    def _step_for_cards(self, any_hand: bool) -> CameraStep | None:
        if differing := self._differing_card():
            return differing
        owed = None if self._finished else self._coup.next_entry(self._order)
        for laid in self._deals[0].cards:
            place = self._places.get(laid.id)
            is_next = place == CardPlace(laid.hand, len(self._coup.hand(laid.hand))) and not self._finished
            if is_next and (owed is laid.hand or any_hand):
                return AskAbout(laid, Doubt.TAKEN_BACK)
        waiting = self.waiting()
        if not waiting:
            return None
        if any_hand and not self._finished:
            first = min(waiting, key=lambda laid: (laid.arrival, laid.hand is not owed))
            return _entering(self.waiting(first.hand)[0])
        if owed and (due := self.waiting(owed)):
            return _entering(due[0])
        return self._out_of_turn(waiting[0], owed)

    def _differing_card(self) -> AskAbout | None:
        """A sure card in a hand where another was typed that the camera has not found."""
        for hand in Hand:
            untied = self._untied_places(hand)
            sure = [laid for laid in self.waiting(hand) if laid.sure]
            if untied and sure:
                return AskAbout(sure[0], Doubt.DIFFERS, TypedCard(untied[0], self._coup.card(untied[0])))
        return None

    def _out_of_turn(self, laid: LaidCard, owed: Hand | None) -> CameraStep | None:
        """A card lies where the rules want none now."""
        if owed and not self.is_cleared and (owed in self._deals[0].busy or self._is_face_down(owed)):
            # The card that is owed may be on its way, or under the dealer's hand.
            return None
        if not laid.sure:
            return AskAbout(laid, Doubt.UNEXPECTED) if laid.picture else None
        drawn = self._drawn(self.waiting())
        if self._misdealt and len(self._misdealt.drawn) >= len(drawn):
            return None
        self._misdealt = Misdealt(laid, drawn)
        return self._misdealt

    def _is_face_down(self, hand: Hand) -> bool:
        return self._order is EntryOrder.FACE_DOWN and len(self._coup.hand(hand)) < 2

    def _drawn(self, waiting: list[LaidCard]) -> tuple[DrawnCard, ...]:
        in_order = sorted(waiting, key=lambda laid: laid.arrival)
        more = (DrawnCard(laid.card if laid.sure else None, laid.hand) for laid in in_order)
        return (*as_drawn(self._coup, self._order), *more)


def _entering(laid: LaidCard) -> CameraStep | None:
    if laid.sure and laid.card:
        return EnterLaid(laid, laid.card)
    return AskAbout(laid, Doubt.UNREAD) if laid.picture else None


def _holds(coup: Coup, place: CardPlace) -> bool:
    return place.position < len(coup.hand(place.hand))


def _could_be(typed: Card, seen: Card) -> bool:
    """Whether a typed card, which may lack its suit or its rank among the tens, is the one seen."""
    same_rank = typed.rank == seen.rank or (typed.rank == ANY_TEN and seen.rank in TENS)
    return same_rank and typed.suit in ("", seen.suit)


def _lies_across(laid: LaidCard, cards: tuple[LaidCard, ...]) -> bool:
    """Whether a card lies across two others of its hand. The camera itself may be turned any way."""
    others = [other for other in cards if other.hand is laid.hand and other.id != laid.id and not other.gone]
    return len(others) >= 2 and all(_CROSSWISE < abs(laid.angle - other.angle) < 180 - _CROSSWISE for other in others)
