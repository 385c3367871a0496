"""What has left the shoe. Burned cards are unseen, so its contents are "not yet seen", not "left"."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum

from msgspec import Struct

from tablekeeper.game.cards import ANY_TEN, RANKS, SUITS, TENS, Card, rank_face
from tablekeeper.text import tr, trn

DECK = len(RANKS) * len(SUITS)


class Burn(StrEnum):
    NONE = "none"
    VALUE = "value"
    DECKS = "decks"


class AfterCutCard(StrEnum):
    STOP = "stop"
    ONE_MORE = "one-more"


class Shoe(Struct, frozen=True):
    """`seen` holds every card known to be out, dealt or burned; the counts include unseen ones."""

    decks: int
    seen: tuple[Card, ...] = ()
    dealt: int = 0
    burned: int = 0

    @property
    def size(self) -> int:
        return DECK * self.decks

    @property
    def left(self) -> int:
        return max(0, self.size - self.dealt - self.burned)

    def dealing(self, cards: tuple[Card, ...]) -> "Shoe":
        return Shoe(self.decks, self.seen + cards, self.dealt + len(cards), self.burned)

    def burning(self, cards: tuple[Card | None, ...], unseen: int = 0) -> "Shoe":
        """A card is None if nobody saw it."""
        seen = self.seen + tuple(card for card in cards if card)
        return Shoe(self.decks, seen, self.dealt, self.burned + len(cards) + unseen)

    def unburning(self, cards: tuple[Card | None, ...]) -> "Shoe":
        """The shoe without burned cards that are about to be stated afresh."""
        seen = Counter(self.seen) - Counter(card for card in cards if card)
        return Shoe(self.decks, tuple(seen.elements()), self.dealt, self.burned - len(cards))

    def returning(self, cards: tuple[Card, ...]) -> "Shoe":
        """The shoe without dealt cards that turn out to have been entered wrongly."""
        seen = Counter(self.seen) - Counter(cards)
        return Shoe(self.decks, tuple(seen.elements()), self.dealt - len(cards), self.burned)

    def not_yet_seen(self) -> dict[str, int]:
        """Counts by rank. Cards entered as `0` belong to no rank: see `unnamed_tens`."""
        out = "".join(self.seen)
        return {rank: max(0, len(SUITS) * self.decks - out.count(rank)) for rank in RANKS}

    @property
    def unnamed_tens(self) -> int:
        return "".join(self.seen).count(ANY_TEN)

    def cannot_hold(self, card: Card) -> str | None:
        """Why `card` cannot be the next one out, if it cannot."""
        if not self.left:
            return tr("All {count} cards of this shoe are already out.", count=self.size)
        ranks = card.rank if card.value else TENS + ANY_TEN
        return CardCount(self.decks, [each for each in self.seen if each[0] in ranks]).too_many(card)


class CardCount:
    """A running count of cards seen, against what the decks hold."""

    def __init__(self, decks: int, seen: Iterable[Card] = ()) -> None:
        self._decks = decks
        self._seen: Counter[str] = Counter()
        for card, copies in Counter(seen).items():
            self.add(card, copies)

    def add(self, card: Card, copies: int = 1) -> None:
        for group, _ in _GROUPS[card]:
            self._seen[group] += copies

    def too_many(self, card: Card) -> str | None:
        """Why one more `card` is impossible, if it is."""
        for group, per_deck in _GROUPS[card]:
            if self._seen[group] >= per_deck * self._decks:
                name = Card(group).face
                if group[0] == ANY_TEN:
                    name = "/".join(map(rank_face, TENS)) + name[1:]
                return trn(
                    "{n} deck holds only {most} × {card}, and all have been seen.",
                    "{n} decks hold only {most} × {card}, and all have been seen.",
                    self._decks,
                    most=per_deck * self._decks,
                    card=name,
                )
        return None


def _groups(rank: str, suit: str) -> tuple[tuple[str, int], ...]:
    """Each group that a card counts towards, with how many of that group one deck has."""
    ranks = dict.fromkeys([rank, ANY_TEN] if rank in TENS else [rank])
    return tuple(
        (each + letter, (len(TENS) if each == ANY_TEN else 1) * (1 if letter else len(SUITS)))
        for each in ranks
        for letter in dict.fromkeys([suit, ""])
    )


_GROUPS = {rank + suit: _groups(rank, suit) for rank in RANKS + ANY_TEN for suit in ("", *SUITS)}
