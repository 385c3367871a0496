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
from tablekeeper.betting.conditions import PAIR_CONDITIONS, Value, When, matches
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
    """A bet's chances, and the house's mean gain and its variance.

    They are per unit staked, with pushes included, after commission and before any rounding.
    """

    win: Fraction
    push: Fraction
    edge: Fraction
    variance: Fraction


class _Deals(NamedTuple):
    """Counts of six-card deals. A hand's double is the value that its first two cards share, if they do."""

    by_doubles_and_ending: Counts
    by_doubles: Counts
    by_ending: Counts
    total: int


def odds_of(bet: Bet, shoe: Shoe) -> Odds:
    """A bet's exact odds on the next coup. Raises `Uncountable` instead of approximating."""
    win = Fraction(0)
    push = Fraction(0)
    mean_winnings = Fraction(0)
    mean_squared_winnings = Fraction(0)
    for line, chance in zip(bet.lines, line_chances(bet, shoe), strict=True):
        if line.result.outcome is Outcome.WIN:
            winnings = line.result.pays * (1 - bet.commission)
            win += chance
            mean_winnings += chance * winnings
            mean_squared_winnings += chance * winnings**2
        elif line.result.outcome is Outcome.PUSH:
            push += chance
    lose = 1 - win - push
    edge = lose - mean_winnings
    return Odds(win, push, edge, variance=mean_squared_winnings + lose - edge**2)


def winner_chances(shoe: Shoe) -> dict[Winner, Fraction]:
    return {winner: chance_of({"winner": (winner.value,)}, shoe) for winner in Winner}


def line_chances(bet: Bet, shoe: Shoe) -> list[Fraction]:
    """The chance that each line is the one that decides."""
    chances = []
    undecided = _matching({})
    for line in bet.lines:
        matching = _matching(line.when)
        chances.append(_chance(undecided & matching, shoe))
        undecided = undecided & ~matching
    return chances


def chance_of(when: When, shoe: Shoe) -> Fraction:
    """The chance that the next coup meets these conditions."""
    return _chance(_matching(when), shoe)


def _matching(when: When) -> _Mask:
    """The endings that meet all of these conditions."""
    mask = np.ones((1, 1), np.bool_)
    for name, wanted in when.items():
        mask = mask & reduce(or_, (_holding(name, value) for value in wanted))
    return mask


@cache
def _holding(name: str, value: Value) -> _Mask:
    """The endings for which one condition has one value."""
    when = {name: (value,)}
    if name in PAIR_CONDITIONS:
        # The totals make no difference to a pair, so any ending will do.
        ending = endings()[0]
        return np.array([[matches(when, ending._replace(**pairs._asdict()))] for pairs in PAIRS])
    return np.array([[matches(when, ending) for ending in endings()]])


def _chance(mask: _Mask, shoe: Shoe) -> Fraction:
    deals = _deals(shoe)
    pair_cases, total_cases = mask.shape
    if pair_cases == 1:
        return Fraction(int((deals.by_ending * mask).sum()), deals.total)
    if any(card.rank == ANY_TEN and card.suit for card in set(shoe.seen)):
        raise Uncountable(
            tr("Pairs cannot be counted after a 0 with a suit."), tr("Give its rank, or leave its suit out.")
        )
    pairs = pair_chances(shoe)
    counts = deals.by_doubles if total_cases == 1 else deals.by_doubles_and_ending
    matching_deals = (counts @ mask.T.astype(np.int64))[pairs.cells]
    # These products outgrow 64 bits, so they are summed as Python's own integers.
    ways = sum(map(mul, matching_deals.tolist(), pairs.numerators))
    return Fraction(ways, deals.total * pairs.denominator)


# Every line of every bet asks about the same shoe.
@lru_cache(maxsize=32)
def _deals(shoe: Shoe) -> _Deals:
    _check_seen_cards(shoe)
    unseen = shoe.size - len(shoe.seen)
    if min(unseen, shoe.left) < LONGEST_COUP:
        raise Uncountable(tr("Fewer than six cards are left, so the next coup might not finish."))
    by_value = Counter(CARDS[rank].value for rank in RANKS * len(SUITS) * shoe.decks)
    by_value.subtract(card.value for card in shoe.seen)
    deals = count_deals(tuple(by_value[value] for value in VALUES))
    return _Deals(
        by_doubles_and_ending=deals,
        by_doubles=deals.sum(axis=2, keepdims=True),
        by_ending=deals.sum(axis=(0, 1)),
        total=perm(unseen, LONGEST_COUP),
    )


def _check_seen_cards(shoe: Shoe) -> None:
    """Raise `Uncountable` if more of any card were seen than the decks hold."""
    count = CardCount(shoe.decks)
    for card, copies in Counter(shoe.seen).items():
        # If the last copy is possible, so were the others.
        count.add(card, copies - 1)
        if reason := count.too_many(card):
            raise Uncountable(tr("More cards were seen than the shoe holds."), reason)
        count.add(card)
