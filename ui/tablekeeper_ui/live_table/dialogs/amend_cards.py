"""The cards of a coup that is being amended. Any one of them can be chosen and replaced."""

from msgspec.structs import replace

from tablekeeper.entry.cards import CardList, with_suit
from tablekeeper.entry.intents import Aim, EnterCard, GiveSuit, Intent, RepeatOrTakeBack, TakeBackLast
from tablekeeper.game.cards import Card
from tablekeeper.game.coup import Coup, EntryOrder, Hand, deal
from tablekeeper.game.misdeal import DrawnCard
from tablekeeper.house.rules import HouseRules
from tablekeeper_ui.editors.card_list import CardListEditor
from tablekeeper_ui.live_table.dialogs.drawn import DrawnCards

_MOST_CARDS = 6


class AmendedCards(CardListEditor):
    """Cards in shoe order. Touching one, or Left and Right, chooses the one that the next card key replaces."""

    def __init__(self, rules: HouseRules) -> None:
        picture = DrawnCards(rules.names)
        super().__init__(rules, picture, _MOST_CARDS)
        self.picture = picture
        self._as_played = Coup()
        self._chosen: int | None = None
        # A suit that follows a replacement belongs to that card, not to the last.
        self._replaced: int | None = None
        picture.touched.connect(self._toggle)
        self.changed.connect(self._draw)

    def start_from(self, coup: Coup, rules: HouseRules) -> None:
        self.picture.names = rules.names
        self._as_played = coup
        self._chosen = None
        self._replaced = None
        self.show_list(CardList.of(coup.cards, _MOST_CARDS))

    @property
    def dealt(self) -> tuple[Coup, tuple[Card, ...]]:
        """The coup by the tableau, and the cards it has no use for. Unchanged, a void coup lies as it was left."""
        if self.list.cards == self._as_played.cards:
            return self._as_played, ()
        return deal(self.list.cards)

    def receive(self, intent: Intent) -> bool:
        suit_for = self._replaced if self._chosen is None else self._chosen
        match intent:
            case Aim(hand):
                self._step(-1 if hand is Hand.PLAYER else 1)
            case EnterCard(card) if self._chosen is not None:
                self._replace(self._chosen, card)
            case GiveSuit(suit) if suit_for is not None:
                self._replace(suit_for, with_suit(self.list.cards[suit_for], suit))
            case TakeBackLast() | RepeatOrTakeBack() if self._chosen is not None:
                self._choose(None)
            case _:
                self._replaced = None
                return super().receive(intent)
        return True

    def _step(self, direction: int) -> None:
        """Move the choice. Past the last card there is none."""
        count = len(self.list.drawn)
        index = max(0, (count if self._chosen is None else self._chosen) + direction)
        self._choose(index if index < count else None)

    def _toggle(self, index: int) -> None:
        self._choose(None if index == self._chosen else index)
        self.setFocus()

    def _choose(self, index: int | None) -> None:
        self._chosen = index
        self._draw()

    def _replace(self, index: int, card: Card) -> None:
        cards = list(self.list.cards)
        cards[index] = card
        self._chosen = None
        self._replaced = index
        self.show_list(CardList.of(cards, _MOST_CARDS))

    def _draw(self) -> None:
        coup, surplus = self.dealt
        in_hands = [DrawnCard(coup.card(place), place.hand) for place in coup.entered(EntryOrder.SHOE)]
        drawn = (*in_hands, *map(DrawnCard, surplus))
        self.picture.show_list(replace(self.list, drawn=drawn), self._chosen)
