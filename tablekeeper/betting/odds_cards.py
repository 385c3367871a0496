"""The chances of pay lines that ask about the cards themselves, counted by rank and suit.

Values are drawn first, then ranks within a value, then suits within a rank. A card seen without its suit, or as `0`,
stays in the finer pool just as a burned card stays in the shoe, and that is exact for the same reason.
"""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import cache, lru_cache
from itertools import product
from math import lcm, perm
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tablekeeper.betting.conditions import When
from tablekeeper.betting.odds_deals import (
    STOOD,
    THIRDS,
    SuitCase,
    all_deals,
    deciding_lines,
    openings,
    reads_draws,
    suit_cases,
)
from tablekeeper.betting.odds_totals import LONGEST_COUP, Counts
from tablekeeper.game.cards import CARDS, RANKS, SUITS, TENS
from tablekeeper.game.coup import OPENING_CARDS
from tablekeeper.game.pairs import PairKind, pair_kind
from tablekeeper.game.shoe import Shoe

# Four ranks come from twelve decks in at most 48**4 ways.
_MORE_THAN_ANY_WAYS = 2**31
_IS_TEN = np.array([third in tuple(TENS) for third in THIRDS], np.int64)
# How the suits agree in Player's first two cards, and in Banker's.
_AGREEMENTS = tuple(product(PairKind, repeat=2))
_AGREEMENT_OF_ORDER = np.array(
    [
        _AGREEMENTS.index((pair_kind(*suits[:2]), pair_kind(*suits[2:])))
        for suits in product(SUITS, repeat=OPENING_CARDS)
    ]
)


class _Shares(NamedTuple):
    """Exact shares over one denominator. The numerators are Python's own integers, since they outgrow 64 bits."""

    numerators: NDArray[np.object_]
    denominator: int


class _OpeningWays(NamedTuple):
    """The ways to deal each [suit case, opening], with cards seen without a suit still in their rank's pool.

    `shares` has, for each group of openings, the share of those ways that take no such card.
    """

    ways: Counts
    group_of_opening: Counts
    shares: _Shares


def card_line_chances(whens: Sequence[When], shoe: Shoe) -> list[Fraction]:
    """The chance that each line is the first that matches."""
    with_draws = reads_draws(whens)
    opening = all_deals(with_draws).opening
    by_opening = _opening_ways(shoe, tuple(suit_cases(whens)))
    draw_ways = _draw_ways(shoe, with_draws)
    # The last place among the lines is for the deals that none matches.
    counts = np.zeros((len(by_opening.shares.numerators), LONGEST_COUP + 1, len(whens) + 1), np.int64)
    first_cells = (by_opening.group_of_opening[opening] * (LONGEST_COUP + 1) + _tens_in(with_draws)) * (len(whens) + 1)
    for ways, deciding in zip(by_opening.ways, deciding_lines(whens), strict=True):
        np.add.at(counts.ravel(), first_cells + deciding, ways[opening] * draw_ways)
    ten_shares = _ten_shares(shoe)
    group, tens, line = np.nonzero(counts)
    weighted = counts[group, tens, line] * by_opening.shares.numerators[group] * ten_shares.numerators[tens]
    runs_of_six = perm(shoe.size - len(shoe.seen), LONGEST_COUP)
    denominator = runs_of_six * by_opening.shares.denominator * ten_shares.denominator
    return [Fraction(sum(weighted[line == position]), denominator) for position in range(len(whens))]


def ways_in_full_shoe(whens: Sequence[When], decks: int) -> Counts:
    """How many runs of six cards start with each [suit case, deal]."""
    with_draws = reads_draws(whens)
    by_opening = _opening_ways(Shoe(decks), tuple(suit_cases(whens)))
    return by_opening.ways[:, all_deals(with_draws).opening] * _draw_ways(Shoe(decks), with_draws)


# Every bet of a layout asks about the same shoe, so the counts below are kept.
@lru_cache(maxsize=8)
def _opening_ways(shoe: Shoe, cases: tuple[SuitCase, ...]) -> _OpeningWays:
    ranks = openings()
    # Two unlike ranks can come in either order.
    orders = np.where(ranks[:, ::2] == ranks[:, 1::2], 1, 2).prod(axis=1)
    by_rank, _ = _after_openings(shoe)
    by_case = _ways_by_suits(shoe, cases) if len(cases) > 1 else by_rank[None, :]
    # Openings that cannot be dealt have no ways, so any share will do for them.
    by_suits = np.maximum(by_case.sum(axis=0), 1)
    common = np.gcd(by_rank, by_suits)
    keys = by_rank // common * _MORE_THAN_ANY_WAYS + by_suits // common
    group_keys, group_of_opening = np.unique(keys, return_inverse=True)
    numerators, denominators = np.divmod(group_keys, _MORE_THAN_ANY_WAYS)
    shares = _over_one_denominator(numerators.tolist(), denominators.tolist())
    return _OpeningWays(by_case * orders, group_of_opening, shares)


@lru_cache(maxsize=4)
def _after_openings(shoe: Shoe) -> tuple[Counts, Counts]:
    """For each opening, the ways to deal its four ranks in one order, and how many of each of `THIRDS` are left."""
    unseen = shoe.not_yet_seen()
    rows = np.arange(len(openings()))
    ways = np.ones_like(rows)
    left = np.tile(np.array([unseen.get(third, 0) for third in THIRDS], np.int64), (len(rows), 1))
    for rank in openings().T:
        ways *= left[rows, rank]
        left[rows, rank] -= 1
    return ways, left


def _ways_by_suits(shoe: Shoe, cases: Sequence[SuitCase]) -> Counts:
    """The ways to deal an opening's four ranks in one order, by [suit case, opening]."""
    seen = Counter(shoe.seen)
    # Four named cards come from twelve decks in at most 12**4 ways, which fits in 16 bits.
    unseen = np.array([[shoe.decks - seen[CARDS[rank + suit]] for rank in RANKS] for suit in SUITS], np.int16)
    ranks = openings().T
    # Each card's suit has an axis of its own, and the openings have the last.
    suits = np.indices((len(SUITS),) * OPENING_CARDS, sparse=True)
    ways = np.ones(1, np.int16)
    for card in range(OPENING_CARDS):
        left = unseen.take(ranks[card], axis=1)[suits[card]]
        for earlier in range(card):
            is_same_card = (suits[earlier] == suits[card])[..., None] & (ranks[earlier] == ranks[card])
            left = left - is_same_card.astype(np.int16)
        ways = ways * left
    by_order = ways.reshape(len(_AGREEMENT_OF_ORDER), -1)
    by_case = []
    for case in cases:
        agreements = list(map(_AGREEMENTS.index, product(case.player, case.banker)))
        by_case.append(by_order[np.isin(_AGREEMENT_OF_ORDER, agreements)].sum(axis=0, dtype=np.int32))
    return np.array(by_case, np.int64)


@lru_cache(maxsize=4)
def _draw_ways(shoe: Shoe, with_draws: bool) -> Counts:
    """For each deal, the ways to follow its opening with two more cards. Any card will do where none is drawn."""
    deals = all_deals(with_draws)
    _, left = _after_openings(shoe)
    cards_left = shoe.size - len(shoe.seen) - OPENING_CARDS
    player_drew = deals.player_third != STOOD
    banker_drew = deals.banker_third != STOOD
    player_ways = np.where(player_drew, left[deals.opening, deals.player_third], cards_left - 1)
    taken_by_player = np.where(deals.player_third == deals.banker_third, 1, 0)
    any_card = np.where(player_drew, cards_left - 1, cards_left)
    banker_ways = np.where(banker_drew, left[deals.opening, deals.banker_third] - taken_by_player, any_card)
    ways: Counts = player_ways * banker_ways
    return ways


@cache
def _tens_in(with_draws: bool) -> Counts:
    """How many cards of each deal are worth 0."""
    deals = all_deals(with_draws)
    in_opening = _IS_TEN[openings()].sum(axis=1)
    tens: Counts = in_opening[deals.opening] + _IS_TEN[deals.player_third] + _IS_TEN[deals.banker_third]
    return tens


def _ten_shares(shoe: Shoe) -> _Shares:
    """For each number of tens in a deal, the share of its ways that take none of the cards seen as `0`."""
    unseen = shoe.not_yet_seen()
    pool = sum(unseen[rank] for rank in TENS)
    left = pool - shoe.unnamed_tens
    possible_tens = range(min(pool, LONGEST_COUP) + 1)
    return _over_one_denominator(
        [perm(left, tens) for tens in possible_tens], [perm(pool, tens) for tens in possible_tens]
    )


def _over_one_denominator(numerators: Sequence[int], denominators: Sequence[int]) -> _Shares:
    common = lcm(*denominators)
    scaled = [above * (common // below) for above, below in zip(numerators, denominators, strict=True)]
    return _Shares(np.array(scaled, np.object_), common)
