"""Exact odds for the next coup of any shoe. They are counted, never sampled."""

from collections import Counter
from fractions import Fraction
from functools import cache, lru_cache, reduce
from math import perm
from operator import mul, or_
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tablekeeper.betting.bets import Bet, Outcome
from tablekeeper.betting.conditions import PAIR_CONDITIONS, Ending, Value, When, matches
from tablekeeper.betting.odds_pairs import PAIRS, pair_chances
from tablekeeper.betting.odds_totals import LONGEST_COUP, VALUES, Counts, count_deals, endings
from tablekeeper.errors import TablekeeperError
from tablekeeper.game.cards import ANY_TEN, CARDS, RANKS, SUITS
from tablekeeper.game.coup import Winner
from tablekeeper.game.shoe import CardCount, Shoe
from tablekeeper.text import tr

# Which endings something is true of, by [pairs, totals]. An axis that makes no difference has length 1.
_Mask = NDArray[np.bool_]


class Uncountable(TablekeeperError):
    """Odds that have no exact answer. The message says why."""


class Odds(NamedTuple):
    """Per unit staked, pushes included, after commission and before any rounding. `edge` is the house's."""

    win: Fraction
    push: Fraction
    edge: Fraction
    variance: Fraction


class _Deals(NamedTuple):
    by_both: Counts
    by_doubles: Counts
    by_ending: Counts
    total: int


def odds_of(bet: Bet, shoe: Shoe) -> Odds:
    """Raises `Uncountable` instead of approximating."""
    win = push = gain = square = Fraction(0)
    for line, chance in zip(bet.lines, line_chances(bet, shoe), strict=True):
        if line.result.outcome is Outcome.WIN:
            net = line.result.pays * (1 - bet.commission)
            win, gain, square = win + chance, gain + chance * net, square + chance * net**2
        elif line.result.outcome is Outcome.PUSH:
            push += chance
    lose = 1 - win - push
    return Odds(win, push, lose - gain, square + lose - (lose - gain) ** 2)


def winner_chances(shoe: Shoe) -> dict[Winner, Fraction]:
    return {winner: chance_of({"winner": (winner.value,)}, shoe) for winner in Winner}


def line_chances(bet: Bet, shoe: Shoe) -> list[Fraction]:
    """The chance that each line is the one that decides."""
    chances, undecided = [], _matching({})
    for line in bet.lines:
        matching = _matching(line.when)
        chances.append(_chance(undecided & matching, shoe))
        undecided = undecided & ~matching
    return chances


def chance_of(when: When, shoe: Shoe) -> Fraction:
    return _chance(_matching(when), shoe)


def _matching(when: When) -> _Mask:
    mask = np.ones((1, 1), np.bool_)
    for name, wanted in when.items():
        mask = mask & reduce(or_, (_holding(name, value) for value in wanted))
    return mask


@cache
def _holding(name: str, value: Value) -> _Mask:
    when = {name: (value,)}
    if name in PAIR_CONDITIONS:
        return np.array([[matches(when, Ending(0, 0, 2, 2, *pairs))] for pairs in PAIRS])
    return np.array([[matches(when, ending) for ending in endings()]])


def _chance(mask: _Mask, shoe: Shoe) -> Fraction:
    deals = _deals(shoe)
    if len(mask) == 1:
        return Fraction(int((deals.by_ending * mask).sum()), deals.total)
    if any(card.rank == ANY_TEN and card.suit for card in set(shoe.seen)):
        raise Uncountable(tr("Pairs cannot be counted after a 0 with a suit. Give its rank, or leave its suit out."))
    pairs = pair_chances(shoe)
    by_doubles = deals.by_both if mask.shape[1] > 1 else deals.by_doubles
    ways = (by_doubles @ mask.T.astype(np.int64))[pairs.cells]
    return Fraction(sum(map(mul, ways.tolist(), pairs.shares)), deals.total * pairs.whole)


@lru_cache(maxsize=32)
def _deals(shoe: Shoe) -> _Deals:
    count = CardCount(shoe.decks)
    for card, copies in Counter(shoe.seen).items():
        count.add(card, copies - 1)
        if impossible := count.too_many(card):
            raise Uncountable(tr("More cards were seen than the shoe holds. {reason}", reason=impossible))
        count.add(card)
    unseen = shoe.size - len(shoe.seen)
    if min(unseen, shoe.left) < LONGEST_COUP:
        raise Uncountable(tr("Fewer than six cards are left, so the next coup might not finish."))
    by_value = Counter(CARDS[rank].value for rank in RANKS * len(SUITS) * shoe.decks)
    by_value.subtract(card.value for card in shoe.seen)
    deals = count_deals(tuple(by_value[value] for value in VALUES))
    return _Deals(deals, deals.sum(axis=2, keepdims=True), deals.sum(axis=(0, 1)), perm(unseen, LONGEST_COUP))
