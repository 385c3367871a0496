"""What has left the shoe. Burned cards are unseen, so its contents are "not yet seen", not "left"."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from tablekeeper.game.cards import ANY_TEN, RANKS, SUIT_SIGNS, SUITS, TENS, Card, rank_face
from tablekeeper.text import tr, trn

DECK = len(RANKS) * len(SUITS)


class Burn(StrEnum):
    """How many cards are burned at the start: none, a turned card's value, or one for each deck."""

    NONE = "none"
    VALUE = "value"
    DECKS = "decks"


class AfterCutCard(StrEnum):
    """Whether one more coup follows the one in which the cut card shows."""

    STOP = "stop"
    ONE_MORE = "one-more"


class Shoe(Struct, frozen=True):
    """The cards that are out of a shoe. `seen` lists the known ones; `dealt` and `burned` count unseen ones too."""

    decks: int
    seen: tuple[Card, ...] = ()
    dealt: int = 0
    burned: int = 0

    @property
    def size(self) -> int:
        return DECK * self.decks

    @property
    def left(self) -> int:
        """How many cards are still in the shoe."""
        return max(0, self.size - self.dealt - self.burned)

    def dealing(self, cards: tuple[Card, ...]) -> "Shoe":
        """The shoe after these cards are dealt."""
        return Shoe(self.decks, self.seen + cards, self.dealt + len(cards), self.burned)

    def burning(self, cards: tuple[Card | None, ...], unseen: int = 0) -> "Shoe":
        """The shoe after these cards and `unseen` more are burned. A card is None if nobody saw it."""
        seen = self.seen + tuple(card for card in cards if card)
        return Shoe(self.decks, seen, self.dealt, self.burned + len(cards) + unseen)

    def without_burned(self, cards: tuple[Card | None, ...]) -> "Shoe":
        """The shoe as if these burned cards had not left it."""
        seen = Counter(self.seen) - Counter(card for card in cards if card)
        return Shoe(self.decks, tuple(seen.elements()), self.dealt, self.burned - len(cards))

    def returning(self, cards: tuple[Card, ...]) -> "Shoe":
        """The shoe as if these dealt cards had not left it."""
        seen = Counter(self.seen) - Counter(cards)
        return Shoe(self.decks, tuple(seen.elements()), self.dealt - len(cards), self.burned)

    def not_yet_seen(self) -> dict[str, int]:
        """How many of each rank have not been seen. Cards entered as `0` belong to no rank: see `unnamed_tens`."""
        out = "".join(self.seen)
        return {rank: max(0, len(SUITS) * self.decks - out.count(rank)) for rank in RANKS}

    @property
    def unnamed_tens(self) -> int:
        """How many seen cards were entered as `0`."""
        return "".join(self.seen).count(ANY_TEN)

    def cannot_hold(self, card: Card) -> str | None:
        """Why `card` cannot be the next one out, if it cannot."""
        if not self.left:
            return tr("All {count} cards of this shoe are already out.", count=self.size)
        # This runs for every card dealt, so only the cards that share a limit with this one are counted.
        ranks = card.rank if card.value else TENS + ANY_TEN
        alike = [seen for seen in self.seen if seen[0] in ranks]
        return CardCount(self.decks, alike).too_many(card)


class CardCount:
    """A running count of cards seen, against what the decks hold."""

    def __init__(self, decks: int, seen: Iterable[Card] = ()) -> None:
        self._decks = decks
        self._seen: Counter[str] = Counter()
        for card, copies in Counter(seen).items():
            self.add(card, copies)

    def add(self, card: Card, copies: int = 1) -> None:
        for group in _GROUPS[card]:
            self._seen[group.name] += copies

    def too_many(self, card: Card) -> str | None:
        """Why one more `card` is impossible, if it is."""
        for group in _GROUPS[card]:
            most = group.per_deck * self._decks
            if self._seen[group.name] >= most:
                return trn(
                    "{n} deck holds only {most} × {card}, and all have been seen.",
                    "{n} decks hold only {most} × {card}, and all have been seen.",
                    self._decks,
                    most=most,
                    card=group.face,
                )
        return None


class _CardGroup(NamedTuple):
    """Cards of which a deck has a fixed number, named like a card: `Kh`, `K`, `0h` or `0`."""

    name: str
    per_deck: int

    @property
    def face(self) -> str:
        """The group as people read it: `K♥`, or `10/J/Q/K♥`."""
        card = Card(self.name)
        if card.rank == ANY_TEN:
            return "/".join(map(rank_face, TENS)) + SUIT_SIGNS.get(card.suit, "")
        return card.face


def _groups(rank: str, suit: str) -> tuple[_CardGroup, ...]:
    """Each group that a card counts towards, narrowest first."""
    groups = []
    for group_rank in (rank, ANY_TEN) if rank in TENS else (rank,):
        per_suit = len(TENS) if group_rank == ANY_TEN else 1
        if suit:
            groups.append(_CardGroup(group_rank + suit, per_suit))
        groups.append(_CardGroup(group_rank, per_suit * len(SUITS)))
    return tuple(groups)


_GROUPS = {rank + suit: _groups(rank, suit) for rank in RANKS + ANY_TEN for suit in ("", *SUITS)}
