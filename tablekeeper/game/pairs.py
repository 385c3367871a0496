"""Pairs in a hand's first two cards, where ranks and suits may be unknown."""

from enum import StrEnum
from functools import cache
from itertools import product
from typing import NamedTuple

from tablekeeper.game.cards import ANY_TEN, RED_SUITS, SUITS, TENS, Card


class PairKind(StrEnum):
    """How a pair's suits agree: in nothing, in colour only, or fully."""

    MIXED = "mixed"
    COLOURED = "coloured"
    PERFECT = "perfect"


class Pair(NamedTuple):
    """Two cards of one rank."""

    rank: str
    kind: PairKind


def pair_kind(suit: str, other: str) -> PairKind:
    """The kind of pair that two cards of these suits make."""
    if suit == other:
        return PairKind.PERFECT
    same_colour = (suit in RED_SUITS) == (other in RED_SUITS)
    return PairKind.COLOURED if same_colour else PairKind.MIXED


@cache
def possible_pairs(first: Card, second: Card) -> frozenset[Pair | None]:
    """Everything the two cards could be, given what is known of them. None is no pair."""
    ranks = [TENS if card.rank == ANY_TEN else card.rank for card in (first, second)]
    return frozenset(
        Pair(rank, pair_kind(suit, other_suit)) if rank == other_rank else None
        for rank, other_rank, suit, other_suit in product(*ranks, first.suit or SUITS, second.suit or SUITS)
    )


def is_pair(cards: tuple[Card, ...]) -> bool:
    """Whether a hand's first two cards are known to be a pair. Two cards entered as `0` are not."""
    return len(cards) >= 2 and None not in possible_pairs(cards[0], cards[1])
