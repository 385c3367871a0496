"""What ranks, suits and Backspace do to cards. Every screen that takes cards asks here."""

from collections.abc import Iterable
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from tablekeeper.betting.bets import MissingDetail
from tablekeeper.entry.intents import Aim, EnterCard, GiveSuit, Intent, RepeatOrTakeBack, TakeBackLast
from tablekeeper.errors import Refusal
from tablekeeper.game.cards import CARDS, TENS, Card
from tablekeeper.game.coup import CardPlace, Coup, Hand
from tablekeeper.game.misdeal import DrawnCard, with_drawn
from tablekeeper.table.commands import NameCard
from tablekeeper.text import tr

# Touching a card moves it on to the next of these.
_PLACES_TO_PUT = (Hand.PLAYER, Hand.BANKER, None)


def with_suit(card: Card, suit: str) -> Card:
    return CARDS[card.rank + suit]


def detail_given(intent: Intent, coup: Coup, last: CardPlace | None, missing: MissingDetail | None) -> NameCard | None:
    """The card on the table that an intent completes, if it does: by a suit, or by the rank that a `0` is asked for.

    A suit goes to the card whose suit is `missing`, and otherwise to the `last` one entered.
    """
    if isinstance(intent, EnterCard) and missing and missing.rank and intent.card.rank in TENS:
        known_suit = intent.card.suit or coup.card(missing.place).suit
        return NameCard(missing.place, with_suit(intent.card, known_suit))
    place = missing.place if missing and not missing.rank else last
    if isinstance(intent, GiveSuit) and place:
        return NameCard(place, with_suit(coup.card(place), intent.suit))
    return None


class CardList(Struct, frozen=True):
    """Up to `most` cards being entered in order, each with where it was put."""

    most: int
    drawn: tuple[DrawnCard, ...] = ()

    @classmethod
    def of(cls, cards: Iterable[Card], most: int) -> Self:
        return cls(most, tuple(map(DrawnCard, cards)))

    @property
    def cards(self) -> tuple[Card, ...]:
        """Those that were seen."""
        return tuple(drawn.card for drawn in self.drawn if drawn.card)

    def after(self, intent: Intent) -> Self | None:
        """The list as an intent leaves it, or None if the intent is not about cards."""
        last = self.drawn[-1] if self.drawn else None
        match intent:
            case EnterCard(card, hand):
                longer = self.adding(card)
                return longer.after(Aim(hand)) if hand else longer
            case TakeBackLast() | RepeatOrTakeBack():
                return replace(self, drawn=self.drawn[:-1])
            case GiveSuit(suit) if last and last.card:
                return self._replacing(len(self.drawn) - 1, DrawnCard(with_suit(last.card, suit), last.put))
            case Aim(hand) if last:
                return self._replacing(len(self.drawn) - 1, DrawnCard(last.card, hand))
        return None

    def adding(self, card: Card | None) -> Self:
        """With one more card, or one that nobody saw. A list with room for only one swaps it."""
        drawn = with_drawn(() if self.most == 1 else self.drawn, card)
        if len(drawn) > self.most:
            raise Refusal(tr("There is room for {most} cards here.", most=self.most))
        return replace(self, drawn=drawn)

    def moving(self, index: int) -> Self:
        """With one card put elsewhere: Player, Banker and neither, in turn."""
        drawn = self.drawn[index]
        following = (_PLACES_TO_PUT.index(drawn.put) + 1) % len(_PLACES_TO_PUT)
        return self._replacing(index, DrawnCard(drawn.card, _PLACES_TO_PUT[following]))

    def _replacing(self, index: int, drawn: DrawnCard) -> Self:
        return replace(self, drawn=(*self.drawn[:index], drawn, *self.drawn[index + 1 :]))
