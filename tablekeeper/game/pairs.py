"""Pairs in a hand's first two cards, where ranks and suits may be unknown."""

from enum import StrEnum

from tablekeeper.game.cards import ANY_TEN, RED_SUITS, Card


class PairKind(StrEnum):
    """How two cards' suits agree: in nothing, in colour only, or fully."""

    MIXED = "mixed"
    COLOURED = "coloured"
    PERFECT = "perfect"


def pair_kind(suit: str, other: str) -> PairKind:
    """The kind of pair that two cards of these suits make."""
    if suit == other:
        return PairKind.PERFECT
    same_colour = (suit in RED_SUITS) == (other in RED_SUITS)
    return PairKind.COLOURED if same_colour else PairKind.MIXED


def is_pair(cards: tuple[Card, ...]) -> bool:
    """Whether a hand's first two cards are known to be a pair. Two cards entered as `0` are not."""
    return len(cards) >= 2 and cards[0].rank == cards[1].rank != ANY_TEN
