"""What a bet can ask about one hand's cards, and all that it could be while a rank or suit is unknown."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations_with_replacement, product
from typing import NamedTuple

from tablekeeper.game.cards import ANY_TEN, CARDS, SUITS, TENS, Card
from tablekeeper.game.coup import total_of
from tablekeeper.game.pairs import PairKind, pair_kind

RANKS_HIGH_FIRST = "AKQJT98765432"
# Every two ranks that can open a hand, as people say them: `KQ`, never `QK`.
TWO_RANKS = tuple(map("".join, combinations_with_replacement(RANKS_HIGH_FIRST, 2)))


class HandFacts(NamedTuple):
    """A hand's first two ranks, how their suits agree, and the rank of its third card, which is empty if it stood."""

    ranks: str
    suits: PairKind
    third: str

    @property
    def two_card_total(self) -> int:
        return total_of(CARDS[rank] for rank in self.ranks)

    @property
    def pair_rank(self) -> str:
        """The rank of its pair, or nothing if it has none."""
        first = self.ranks[0]
        return first if self.ranks == first * 2 else ""

    @property
    def trips(self) -> bool:
        return self.ranks == self.third * 2


def two_ranks(ranks: Iterable[str]) -> str:
    """Two ranks in the order that `TWO_RANKS` has them."""
    return "".join(sorted(ranks, key=RANKS_HIGH_FIRST.index))


def possible_ranks(card: Card) -> str:
    return TENS if card.rank == ANY_TEN else card.rank


def possible_facts(cards: tuple[Card, ...]) -> frozenset[HandFacts]:
    """Everything that a hand could be, given what is known of its cards."""
    return _possible_facts(cards[0], cards[1], possible_ranks(cards[2]) if len(cards) > 2 else "")


@cache
def _possible_facts(first: Card, second: Card, third_ranks: str) -> frozenset[HandFacts]:
    ranks = set(map(two_ranks, product(possible_ranks(first), possible_ranks(second))))
    suits = {pair_kind(*two_suits) for two_suits in product(first.suit or SUITS, second.suit or SUITS)}
    return frozenset(HandFacts(*facts) for facts in product(ranks, suits, third_ranks or [""]))
