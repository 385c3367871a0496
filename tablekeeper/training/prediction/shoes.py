"""Thousands of shoes dealt side by side. The rules come from the plain engine, as a look-up table."""

from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tablekeeper.betting.conditions import Ending
from tablekeeper.game.cards import CARDS, RANKS, SUITS
from tablekeeper.game.coup import Winner, deal
from tablekeeper.game.shoe import AfterCutCard, Burn
from tablekeeper.house.rules import HouseRules

Numbers = NDArray[np.intp]

PLAYER, BANKER, TIE = (list(Winner).index(winner) for winner in (Winner.PLAYER, Winner.BANKER, Winner.TIE))
# In place of an ending or a winner, once a shoe is over.
NO_COUP = -1
CARD_OF_VALUE = {CARDS[rank].value: CARDS[rank] for rank in RANKS}
_LONGEST_COUP = 6


class Tables(NamedTuple):
    """The drawing rules as arrays.

    `ending` is indexed by the two-card totals and the values of the next two cards. It indexes the others.
    """

    ending: Numbers
    endings: tuple[Ending, ...]
    size: Numbers
    winner: Numbers


@cache
def tables() -> Tables:
    """Play every combination of values through the plain engine, once."""
    numbers: dict[Ending, int] = {}
    ending = np.empty((10, 10, 10, 10), np.intp)
    for values in product(range(10), repeat=4):
        coup, _ = deal(CARD_OF_VALUE[value] for value in (0, 0, *values))
        ending[values] = numbers.setdefault(Ending.of(coup), len(numbers))
    size = np.array([known.player_cards + known.banker_cards for known in numbers])
    # NO_COUP is -1, so as an index it finds the last entry.
    winner = np.array([*(list(Winner).index(known.winner) for known in numbers), NO_COUP])
    return Tables(ending, tuple(numbers), size, winner)


def shuffle(decks: int, count: int, rng: np.random.Generator) -> NDArray[np.uint8]:
    """The card values of `count` shoes, one to a row."""
    values = np.array([CARDS[rank].value for rank in RANKS] * len(SUITS) * decks, np.uint8)
    return rng.permuted(np.tile(values, (count, 1)), axis=1)


def deal_shoes(shoes: NDArray[np.uint8], rules: HouseRules) -> Numbers:
    """Each coup's ending, as `[coup, shoe]`, from the burn to the last coup that the cut card allows."""
    lookup = tables()
    count, size = shoes.shape
    cards = np.pad(shoes, ((0, 0), (0, _LONGEST_COUP))).ravel()
    shoe_starts = np.arange(count) * (size + _LONGEST_COUP)
    cards_out = _burned(shoes, rules)
    cut = np.maximum(size - rules.cut_card, cards_out)
    dealing = np.ones(count, bool)
    coups = []
    while dealing.any():
        one, two, three, four, five, six = (cards[shoe_starts + cards_out + step] for step in range(_LONGEST_COUP))
        ending = lookup.ending[(one + three) % 10, (two + four) % 10, five, six]
        end = cards_out + lookup.size[ending]
        # A coup that the shoe cannot finish is void.
        dealing &= end <= size
        coups.append(np.where(dealing, ending, NO_COUP))
        # A cut card that shows between coups makes the next one the last, under either rule.
        if rules.after_cut_card is AfterCutCard.ONE_MORE:
            dealing &= cards_out < cut
        else:
            dealing &= end <= cut
        cards_out = np.where(dealing, end, cards_out)
    return np.stack(coups)


def _burned(shoes: NDArray[np.uint8], rules: HouseRules) -> Numbers:
    """How many cards leave each shoe before its first coup."""
    if rules.burn is Burn.VALUE:
        return np.array([1 + CARD_OF_VALUE[value].burn_value for value in range(10)])[shoes[:, 0]]
    return np.full(len(shoes), rules.decks if rules.burn is Burn.DECKS else 0)
