"""The one procedure that covers every misdeal."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import takewhile

from msgspec import Struct

from tablekeeper.errors import Refusal
from tablekeeper.game.calls import Names, explain
from tablekeeper.game.cards import Card, show_cards
from tablekeeper.game.coup import OPENING_CARDS, Coup, EntryOrder, Hand, deal
from tablekeeper.text import tr, trn


class Restore(StrEnum):
    """When the house restores a misdealt coup instead of voiding it."""

    ALWAYS = "always"
    BEFORE_PAYMENT = "before-payment"
    NEVER = "never"


class Remedy(StrEnum):
    """What is done with a surplus card, or with one found face up in the shoe."""

    PLAY = "play"
    NEXT_COUP = "next-coup"
    BURN = "burn"
    BURN_VALUE = "burn-value"
    FREE_HAND = "free-hand"


class Foreign(StrEnum):
    """What may be done about a card that the shoe cannot hold."""

    ACCEPT_OR_VOID = "accept-or-void"
    VOID = "void"


@dataclass(frozen=True)
class Remedies:
    """The house's rules for misdeals."""

    restore: Restore = Restore.ALWAYS
    surplus_unseen: Remedy = Remedy.NEXT_COUP
    surplus_seen: Remedy = Remedy.BURN
    face_up: Remedy = Remedy.PLAY
    foreign_card: Foreign = Foreign.ACCEPT_OR_VOID


class DrawnCard(Struct, frozen=True):
    """A card as it left the shoe. `card` is None if nobody saw it; `put` is None if it went to neither hand."""

    card: Card | None
    put: Hand | None = None


class Misdeal(Struct, frozen=True):
    """What happened at the table."""

    drawn: tuple[DrawnCard, ...]
    order_known: bool = True
    money_moved: bool = False

    @property
    def seen(self) -> tuple[Card, ...]:
        return tuple(drawn.card for drawn in self.drawn if drawn.card)

    @property
    def laid(self) -> Coup:
        """The hands as the dealer left them."""
        return Coup(self._put_to(Hand.PLAYER), self._put_to(Hand.BANKER))

    def _put_to(self, hand: Hand) -> tuple[Card, ...]:
        return tuple(drawn.card for drawn in self.drawn if drawn.card and drawn.put is hand)


class Ruling(Struct, frozen=True):
    """The decision on a misdeal.

    `coup` is the restored coup, which may still be owed a card, or None if it is void.
    """

    coup: Coup | None
    surplus: tuple[Card | None, ...] = ()
    remedy: Remedy | None = None
    burn_more: int = 0

    @property
    def holds_over(self) -> bool:
        """Whether the surplus is kept to start the next coup."""
        return self.remedy in (Remedy.NEXT_COUP, Remedy.FREE_HAND)


def burned_by(misdeal: Misdeal, ruling: Ruling) -> tuple[Card | None, ...]:
    """The cards that a ruling puts out of play, besides the hands. One held over counts when it is entered."""
    if ruling.coup is None:
        return tuple(drawn.card for drawn in misdeal.drawn if not (drawn.card and drawn.put))
    if ruling.holds_over:
        return ()
    return ruling.surplus + (None,) * ruling.burn_more


def face_down_count(coup: Coup, order: EntryOrder) -> int:
    """How many cards lie face down. At a face-down table four leave the shoe before the first is turned over."""
    if order is EntryOrder.FACE_DOWN and coup.size:
        return max(0, OPENING_CARDS - coup.size)
    return 0


def as_drawn(coup: Coup, order: EntryOrder = EntryOrder.SHOE) -> tuple[DrawnCard, ...]:
    """A coup's cards in shoe order. One that is not yet turned over at a face-down table is unseen."""
    face_down = face_down_count(coup, order)
    rounds = max(len(coup.player), len(coup.banker), 2 if face_down else 0)
    drawn = []
    for position in range(rounds):
        for hand in Hand:
            cards = coup.hand(hand)
            if position < len(cards):
                drawn.append(DrawnCard(cards[position], hand))
            elif position < 2:
                drawn.append(DrawnCard(None, hand))
    if drawn and drawn[-1].card is None:
        # Empty places at the end stand for cards only where those have left the shoe.
        return tuple(drawn[: coup.size + face_down])
    return tuple(drawn)


def with_drawn(drawn: tuple[DrawnCard, ...], card: Card | None) -> tuple[DrawnCard, ...]:
    """Add a card where a dealer most likely put it. A seen card first turns over any of the opening four."""
    if card is None:
        return (*drawn, DrawnCard(None))
    for index, earlier in enumerate(drawn[:OPENING_CARDS]):
        if earlier.card is None:
            return (*drawn[:index], DrawnCard(card, earlier.put), *drawn[index + 1 :])
    return (*drawn, DrawnCard(card, _likeliest_hand(Misdeal(drawn).laid)))


def _likeliest_hand(laid: Coup) -> Hand | None:
    """The hand that is owed a card, or else the next that could wrongly be given a third."""
    if laid.next:
        return laid.next
    if laid.size == OPENING_CARDS:
        return Hand.PLAYER
    return Hand.BANKER if len(laid.banker) == 2 else None


def further_burn(card: Card, remedy: Remedy, left: int) -> int:
    """How many more cards a remedy burns after this one, from a shoe that has `left`."""
    return min(card.burn_value, left) if remedy is Remedy.BURN_VALUE else 0


def rule(misdeal: Misdeal, remedies: Remedies, left: int) -> Ruling:
    """Rule on a misdeal. `left` is what the shoe holds once these cards are out."""
    if not misdeal.order_known or not _restores(misdeal, remedies):
        return Ruling(None)
    cards = [drawn.card for drawn in misdeal.drawn]
    # The tableau can be followed only as far as the first unseen card.
    coup, _ = deal(card for card in takewhile(bool, cards) if card)
    surplus = tuple(cards[coup.size :])
    if not coup.complete:
        if surplus:
            raise Refusal(
                tr("Card {number} belongs to the coup.", number=coup.size + 1), tr("Turn it over and enter it.")
            )
        return Ruling(coup if left > 0 else None)
    if not surplus:
        return Ruling(coup)
    if seen := next((card for card in surplus if card), None):
        return Ruling(coup, surplus, remedies.surplus_seen, further_burn(seen, remedies.surplus_seen, left))
    return Ruling(coup, surplus, remedies.surplus_unseen)


def _restores(misdeal: Misdeal, remedies: Remedies) -> bool:
    if remedies.restore is Restore.BEFORE_PAYMENT:
        return not misdeal.money_moved
    return remedies.restore is Restore.ALWAYS


def show_result(coup: Coup, names: Names) -> str:
    """The result of the hands as they lie: `Banker wins 9–2`."""
    high, low = sorted(map(coup.total, Hand), reverse=True)
    if high == low:
        return f"{names.of(coup.leader)} {high}–{low}"
    return tr("{hand} wins {high}–{low}", hand=names.of(coup.leader), high=high, low=low)


def show_hands(coup: Coup, names: Names, between: str = ", ") -> str:
    """Both hands' cards: `Player K 6, Banker K 7`. A hand with no card is left out."""
    return between.join(f"{names.of(hand)} {show_cards(coup.hand(hand))}" for hand in Hand if coup.hand(hand))


def describe_ruling(misdeal: Misdeal, ruling: Ruling, remedies: Remedies, names: Names) -> list[str]:
    """The ruling as instructions to the dealer; the first is the decision."""
    coup = ruling.coup
    if coup is None:
        return [
            tr("The coup is void."),
            _why_void(misdeal, remedies),
            tr("Stakes go back, the roads get no mark and the cards stay out."),
        ]
    decision = tr("{hand} is owed a card.", hand=names.of(coup.next)) if coup.next else f"{show_result(coup, names)}."
    lines = [decision, explain(coup, names)]
    for drawn, place in zip(misdeal.drawn, coup.entered(EntryOrder.SHOE), strict=False):
        if drawn.card and drawn.put is not place.hand:
            lines.append(tr("The {card} belongs to {hand}.", card=drawn.card.face, hand=names.of(place.hand)))
    if ruling.remedy:
        faces = ", ".join(card.face if card else tr("an unseen card") for card in ruling.surplus)
        surplus = tr("Surplus: {cards}.", cards=faces)
        lines.append(f"{surplus} {describe_remedy(ruling.remedy, ruling.burn_more)}")
    return lines


def _why_void(misdeal: Misdeal, remedies: Remedies) -> str:
    if not misdeal.order_known:
        return tr("The order of the cards is not known.")
    if not _restores(misdeal, remedies):
        return tr("The house does not restore a coup at this stage.")
    return tr("A card is owed and the shoe has none.")


def describe_remedy(remedy: Remedy, burn_more: int) -> str:
    """The remedy as an instruction to the dealer."""
    if remedy is Remedy.PLAY:
        return tr("Play it.")
    if remedy is Remedy.NEXT_COUP:
        return tr("Hold it over to start the next coup.")
    if remedy is Remedy.FREE_HAND:
        return tr("Start a free hand with it: no wagers on the next coup.")
    if burn_more:
        return trn("Burn it and {n} more card.", "Burn it and {n} more cards.", burn_more)
    return tr("Burn it.")
