"""How many ordered six-card deals end on each pair of totals, counted by card value."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations_with_replacement, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tablekeeper.betting.conditions import Ending
from tablekeeper.game.cards import CARDS
from tablekeeper.game.coup import Coup

# Twelve decks give fewer than 2**56 deals, so every count is exact in 64 bits.
Counts = NDArray[np.int64]

LONGEST_COUP = 6
VALUES = range(10)

_CARD_OF_VALUE = {card.value: card for card in CARDS.values() if not card.suit}


class _Plan(NamedTuple):
    """What is the same for every shoe."""

    # One row for each opening: the values of Player's first two cards, and of Banker's.
    openings: Counts
    # In how many orders each opening can be dealt.
    orders: Counts
    # For each opening, fifth value and sixth value, the index of its ending.
    cells: Counts


def endings() -> tuple[Ending, ...]:
    """Every pair of totals and hand sizes that the tableau allows."""
    return _index_endings()[0]


def ending_index() -> Counts:
    """Which of `endings()` comes of [Player's opening total, Banker's, fifth value, sixth value]."""
    return _index_endings()[1]


@lru_cache(maxsize=32)
def count_deals(by_value: tuple[int, ...]) -> Counts:
    """Deals by ending, from a shoe with so many cards of each value."""
    plan = _plan()
    rows = np.arange(len(plan.openings))
    # For every opening at once: the ways to deal its four cards, and the cards that are then left.
    ways = plan.orders.copy()
    left = np.tile(np.array(by_value, np.int64), (len(rows), 1))
    for values in plan.openings.T:
        ways *= left[rows, values]
        left[rows, values] -= 1
    ways_to_fifth = ways[:, None] * left
    left_after_fifth = left[:, None, :] - np.eye(len(VALUES), dtype=np.int64)
    ways_to_sixth = ways_to_fifth[:, :, None] * left_after_fifth
    deals = np.zeros(len(endings()), np.int64)
    np.add.at(deals, plan.cells, ways_to_sixth.ravel())
    return deals


@cache
def _plan() -> _Plan:
    # Each two-card hand, whatever the order of its cards.
    hands = np.array(list(combinations_with_replacement(VALUES, 2)), np.int64)
    first, second = hands.T
    totals = (first + second) % len(VALUES)
    orders = np.where(first == second, 1, 2)

    # Each opening, as an index into `hands` for Player and one for Banker.
    players, bankers = np.indices((len(hands), len(hands))).reshape(2, -1)
    cells = ending_index()[totals[players], totals[bankers]]
    openings = np.hstack([hands[players], hands[bankers]])
    return _Plan(openings, orders[players] * orders[bankers], cells.ravel())


@cache
def _index_endings() -> tuple[tuple[Ending, ...], Counts]:
    indexes: dict[Ending, int] = {}
    by_values = np.zeros((len(VALUES),) * 4, np.int64)
    ten = _CARD_OF_VALUE[0]
    for player, banker in product(VALUES, repeat=2):
        opened = Coup((_CARD_OF_VALUE[player], ten), (_CARD_OF_VALUE[banker], ten))
        for drawn, ending in _play_out(opened, ()):
            # Where fewer than two cards are drawn, this fills in every value of the cards that are not.
            by_values[(player, banker, *drawn)] = indexes.setdefault(ending, len(indexes))
    return tuple(indexes), by_values


def _play_out(coup: Coup, drawn: tuple[int, ...]) -> Iterator[tuple[tuple[int, ...], Ending]]:
    """Every way to finish a coup: the values that are drawn, and the ending."""
    if hand := coup.next:
        for value in VALUES:
            yield from _play_out(coup.with_card(hand, _CARD_OF_VALUE[value]), (*drawn, value))
    else:
        yield drawn, Ending.of(coup)
