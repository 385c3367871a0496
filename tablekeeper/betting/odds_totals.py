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
UNLIKE = len(VALUES)

_CARD_OF = {card.value: card for card in CARDS.values() if not card.suit}


class _Plan(NamedTuple):
    """What is the same for every shoe. An opening is the values of both hands' first two cards."""

    endings: tuple[Ending, ...]
    openings: Counts
    orders: Counts
    cells: Counts


def endings() -> tuple[Ending, ...]:
    """Every pair of totals and hand sizes that the tableau allows."""
    return _plan().endings


@lru_cache(maxsize=32)
def count_deals(by_value: tuple[int, ...]) -> Counts:
    """Deals by [Player's double, Banker's double, ending].

    A hand's double is the value that its first two cards share, or `UNLIKE`.
    """
    plan = _plan()
    rows = np.arange(len(plan.openings))
    left, ways = np.tile(np.array(by_value, np.int64), (len(rows), 1)), plan.orders.copy()
    for values in plan.openings.T:
        ways *= left[rows, values]
        left[rows, values] -= 1
    fifth_and_sixth = (ways[:, None] * left)[:, :, None] * (left[:, None, :] - np.eye(len(VALUES), dtype=np.int64))
    deals = np.zeros((UNLIKE + 1, UNLIKE + 1, len(plan.endings)), np.int64)
    np.add.at(deals.reshape(-1), plan.cells, fifth_and_sixth.reshape(-1))
    return deals


@cache
def _plan() -> _Plan:
    numbers: dict[Ending, int] = {}
    ends = np.zeros((len(VALUES),) * 4, np.int64)
    for player, banker in product(VALUES, repeat=2):
        opened = Coup((_CARD_OF[player], _CARD_OF[0]), (_CARD_OF[banker], _CARD_OF[0]))
        for drawn, ending in _play_out(opened, ()):
            ends[(player, banker, *drawn)] = numbers.setdefault(ending, len(numbers))
    hands = np.array(list(combinations_with_replacement(VALUES, 2)), np.int64)
    alike, totals = hands[:, 0] == hands[:, 1], hands.sum(axis=1) % len(VALUES)
    doubles, orders = np.where(alike, hands[:, 0], UNLIKE), np.where(alike, 1, 2)
    players, bankers = np.indices((len(hands), len(hands))).reshape(2, -1)
    first_cell = (doubles[players] * (UNLIKE + 1) + doubles[bankers]) * len(numbers)
    cells = first_cell[:, None, None] + ends[totals[players], totals[bankers]]
    openings = np.hstack([hands[players], hands[bankers]])
    return _Plan(tuple(numbers), openings, orders[players] * orders[bankers], cells.reshape(-1))


def _play_out(coup: Coup, drawn: tuple[int, ...]) -> Iterator[tuple[tuple[int, ...], Ending]]:
    if hand := coup.next:
        for value in VALUES:
            yield from _play_out(coup.with_card(hand, _CARD_OF[value]), (*drawn, value))
    else:
        yield drawn, Ending.of(coup)
