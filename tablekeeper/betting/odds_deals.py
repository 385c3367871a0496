"""Every coup by the ranks of its cards, and the pay line that decides each. Nothing here depends on the shoe."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tablekeeper.betting.conditions import (
    BOTH_HANDS_CONDITIONS,
    CONDITIONS,
    ENDING_CONDITIONS,
    HAND_CONDITIONS,
    Topic,
    Value,
    When,
    same_pairs,
)
from tablekeeper.betting.odds_totals import Counts, ending_index, endings
from tablekeeper.game.cards import CARDS, RANKS
from tablekeeper.game.coup import Hand
from tablekeeper.game.hand_facts import TWO_RANKS, HandFacts
from tablekeeper.game.pairs import PairKind

# A third card is an index into this. The last stands for no card.
THIRDS = (*RANKS, "")
STOOD = len(RANKS)

_LINES_AT_ONCE = 64
_Bits = NDArray[np.uint64]


class SuitCase(NamedTuple):
    """The ways in which the suits of each hand's first two cards may agree."""

    player: tuple[PairKind, ...]
    banker: tuple[PairKind, ...]


class Deals(NamedTuple):
    """Coups by rank, one to a row. The columns index `openings()`, `THIRDS` and `endings()`."""

    opening: Counts
    player_third: Counts
    banker_third: Counts
    ending: Counts


@cache
def openings() -> Counts:
    """Every opening, as four indexes into `RANKS`: Player's two cards, then Banker's, each two in one order only."""
    hands = [[RANKS.index(rank) for rank in ranks] for ranks in TWO_RANKS]
    return np.array([player + banker for player, banker in product(hands, repeat=2)], np.int64)


def reads_draws(whens: Sequence[When]) -> bool:
    """Whether any line looks past the first four cards."""
    return any(CONDITIONS[name].topic is not Topic.FIRST_TWO_CARDS for when in whens for name in when)


def suit_cases(whens: Sequence[When]) -> list[SuitCase]:
    """The cases of suits that these lines can tell apart."""
    return [SuitCase(*agreements) for agreements in product(*(_agreements_told_apart(whens, hand) for hand in Hand))]


def _agreements_told_apart(whens: Sequence[When], hand: Hand) -> list[tuple[PairKind, ...]]:
    alike = defaultdict(list)
    for agreement in PairKind:
        hands = _hands_with(agreement)
        lines_met = b"".join(_meeting(when, HAND_CONDITIONS[hand])[hands].tobytes() for when in whens)
        alike[lines_met].append(agreement)
    return list(map(tuple, alike.values()))


def _hands_with(agreement: PairKind) -> slice:
    """Where the hands whose suits agree in this way lie among all hands."""
    count = len(TWO_RANKS) * len(THIRDS)
    start = [*PairKind].index(agreement) * count
    return slice(start, start + count)


@cache
def all_deals(with_draws: bool) -> Deals:
    """About half a million whole coups, or without their draws only the 8,281 openings."""
    if not with_draws:
        opening = np.arange(len(openings()))
        stood = np.full_like(opening, STOOD)
        return Deals(opening, stood, stood, ending=np.zeros_like(opening))
    values = np.array([CARDS[rank].value for rank in RANKS])
    player_totals, banker_totals = (values[openings()].reshape(-1, 2, 2).sum(axis=2) % 10).T
    # By Player's total, Banker's, the rank of the fifth card and that of the sixth.
    ending_by_draws = ending_index()[:, :, values][:, :, :, values]
    player_draws = np.array([ending.player_cards == 3 for ending in endings()])
    banker_draws = np.array([ending.banker_cards == 3 for ending in endings()])
    # A card that is not drawn must not make thirteen rows of one coup, so only its first rank is kept.
    is_first_rank = np.arange(len(RANKS)) == 0
    keeps_fifth = (player_draws | banker_draws)[ending_by_draws] | is_first_rank[:, None]
    keeps_sixth = (player_draws & banker_draws)[ending_by_draws] | is_first_rank
    opening, fifth, sixth = np.nonzero((keeps_fifth & keeps_sixth)[player_totals, banker_totals])
    ending = ending_by_draws[player_totals[opening], banker_totals[opening], fifth, sixth]
    bankers_card = np.where(player_draws[ending], sixth, fifth)
    return Deals(
        opening,
        player_third=np.where(player_draws[ending], fifth, STOOD),
        banker_third=np.where(banker_draws[ending], bankers_card, STOOD),
        ending=ending,
    )


def deciding_lines(whens: Sequence[When]) -> NDArray[np.int16]:
    """The position of the first line that matches, or `len(whens)` if none does, by [suit case, deal]."""
    with_draws = reads_draws(whens)
    deals = all_deals(with_draws)
    cases = suit_cases(whens)
    player_hands, banker_hands = _hands_dealt(with_draws)
    deciding = np.full((len(cases), len(deals.opening)), len(whens), np.int16)
    # The last lines come first, so that earlier ones overwrite them.
    for start in reversed(range(0, len(whens), _LINES_AT_ONCE)):
        lines = whens[start : start + _LINES_AT_ONCE]
        both_hands = _bits(lines, ENDING_CONDITIONS)[deals.ending] & _bits(lines, BOTH_HANDS_CONDITIONS)[deals.opening]
        player = _bits(lines, HAND_CONDITIONS[Hand.PLAYER])
        banker = _bits(lines, HAND_CONDITIONS[Hand.BANKER])
        for index, case in enumerate(cases):
            player_met = player[_hands_with(case.player[0])][player_hands]
            banker_met = banker[_hands_with(case.banker[0])][banker_hands]
            met = both_hands & player_met & banker_met
            bits_below_lowest = np.bitwise_count(~met & (met - np.uint64(1))).astype(np.int16)
            np.copyto(deciding[index], start + bits_below_lowest, where=met != 0)
    return deciding


def endings_meeting(when: When) -> NDArray[np.bool_]:
    """Which of `endings()` meet a line that asks about nothing else."""
    return _meeting(when, ENDING_CONDITIONS)


@cache
def _hands_dealt(with_draws: bool) -> tuple[Counts, Counts]:
    """For each deal, the place of Player's hand and of Banker's among the hands whose suits agree in one way."""
    deals = all_deals(with_draws)
    player_ranks, banker_ranks = np.divmod(deals.opening, len(TWO_RANKS))
    return player_ranks * len(THIRDS) + deals.player_third, banker_ranks * len(THIRDS) + deals.banker_third


def _bits(lines: Sequence[When], conditions: Mapping[str, object]) -> _Bits:
    """For each of the facts that these conditions are about, the lines that it does not rule out, as a bit each."""
    met = np.array([_meeting(when, conditions) for when in lines], np.uint64)
    bits: _Bits = np.bitwise_or.reduce(met << np.arange(len(lines), dtype=np.uint64)[:, None])
    return bits


def _meeting(when: When, conditions: Mapping[str, object]) -> NDArray[np.bool_]:
    """Which of the facts that these conditions are about do not rule the line out."""
    met = np.ones(len(_all_facts(next(iter(conditions)))), np.bool_)
    for name in when.keys() & conditions.keys():
        met &= np.logical_or.reduce([_holding(name)[value] for value in when[name]])
    return met


@cache
def _holding(name: str) -> dict[Value, NDArray[np.bool_]]:
    """For each value of a condition, which of `_all_facts` it is true of."""
    condition = CONDITIONS[name]
    all_facts = _all_facts(name)
    holding = {value: np.zeros(len(all_facts), np.bool_) for value in condition.values}
    for index, facts in enumerate(all_facts):
        for value in condition.holds(facts):
            holding[value][index] = True
    return holding


@cache
def _all_facts(name: str) -> Sequence[object]:
    """Everything that a condition could be asked about: each ending, each opening, or each hand."""
    if name in ENDING_CONDITIONS:
        return endings()
    if name in BOTH_HANDS_CONDITIONS:
        pair_ranks = [HandFacts(ranks, PairKind.MIXED, "").pair_rank for ranks in TWO_RANKS]
        return [same_pairs(player, banker) for player, banker in product(pair_ranks, repeat=2)]
    return [HandFacts(ranks, suits, third) for suits, ranks, third in product(PairKind, TWO_RANKS, THIRDS)]
