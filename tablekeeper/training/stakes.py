"""Stakes and layouts to practise on, always within the house's limits."""

from functools import lru_cache
from random import Random

from tablekeeper.betting.bets import Bet, Wager
from tablekeeper.betting.chips import Chip, make_change
from tablekeeper.game.coup import Hand
from tablekeeper.house.limits import breaches
from tablekeeper.house.rules import HouseRules
from tablekeeper.training.skills import Level

_WAGERS = {Level.ROUND: 3, Level.MIXED: 4, Level.AWKWARD: 6, Level.CHIPS: 4}
_TRIES = 200
# Round stakes are these multiples of the base chip, times a power of ten.
_ROUND_MULTIPLES = (5, 10, 20, 25, 30, 40)
# The base chip is the smallest that makes the minimum stake in this many chips.
_MOST_CHIPS_IN_MINIMUM = 25
# The highest stake, as a multiple of the lowest.
_SPREAD = {Level.ROUND: 200, Level.MIXED: 100, Level.AWKWARD: 100, Level.CHIPS: 300}
_SIDE_BET_CHANCE = {Level.ROUND: 0.15, Level.MIXED: 0.35, Level.AWKWARD: 0.35, Level.CHIPS: 0.35}
_MOST_CHIPS_IN_STACK = 10
# The share of stacks that may have odd small chips on top.
_ODD_STACK_CHANCE = 0.3


def stake_for(bet: Bet, rules: HouseRules, level: Level, rng: Random) -> int:
    """A random stake that suits the level.

    Under the standard rules a round one is like 50 or 200, a mixed one like 135, and an awkward one like 187.
    Real chips are a mixed or an awkward stake that makes a low stack.
    """
    chip, least, most = _range_of(bet, rules, level)
    if level is Level.CHIPS:
        stackable = stackable_stakes(bet, rules)
        even = [stake for stake in stackable if not stake % (5 * chip)]
        return rng.choice(even if even and rng.random() >= _ODD_STACK_CHANCE else stackable)
    stakes = [chip * count for count in _chip_counts(level, most // chip)]
    allowed = [stake for stake in stakes if least <= stake <= most]
    return rng.choice(allowed or [_least_stake(bet)])


def _range_of(bet: Bet, rules: HouseRules, level: Level) -> tuple[int, int, int]:
    """The step between practice stakes, the least and the most."""
    chip = _base_chip(bet, rules)
    least = max(bet.minimum, chip)
    return chip, least, min(bet.maximum, least * _SPREAD[level])


def stackable_stakes(bet: Bet, rules: HouseRules) -> tuple[int, ...]:
    """The stakes that the house's chips make in a stack low enough to read. There is always at least one."""
    chip, least, most = _range_of(bet, rules, Level.CHIPS)
    stakes = range(least + -least % chip, most + 1, chip)
    return _low_stacks(stakes, rules.chips, rules.currency.unit) or (_least_stake(bet),)


@lru_cache(maxsize=32)
def _low_stacks(stakes: range, chips: tuple[Chip, ...], unit: int) -> tuple[int, ...]:
    changes = {stake: make_change(stake, chips, unit) for stake in stakes}
    return tuple(
        stake
        for stake, (stacks, remainder) in changes.items()
        if not remainder and sum(count for _, count in stacks) <= _MOST_CHIPS_IN_STACK
    )


def _base_chip(bet: Bet, rules: HouseRules) -> int:
    """The value that every practice stake on this bet is a multiple of."""
    whole_chips = sorted(chip.value for chip in rules.chips if chip.value % rules.currency.unit == 0)
    large_enough = (value for value in whole_chips if value * _MOST_CHIPS_IN_MINIMUM >= bet.minimum)
    return next(large_enough, rules.currency.unit)


def _chip_counts(level: Level, most: int) -> list[int]:
    if level is Level.ROUND:
        return [multiple * scale for scale in (1, 10, 100, 1000) for multiple in _ROUND_MULTIPLES]
    if level is Level.MIXED:
        return list(range(5, most + 1, 5))
    return [count for count in range(1, most + 1) if count % 5]


def _least_stake(bet: Bet) -> int:
    return max(bet.minimum, 1)


def layout_for(rules: HouseRules, level: Level, rng: Random, count: int = 0) -> tuple[Wager, ...]:
    """Up to `count` wagers, or as many as suit the level, in layout order. No seat has more than one side bet."""
    hand_bets = [bet for bet in rules.bets.values() if bet.id in tuple(Hand)]
    side_bets = [bet for bet in rules.bets.values() if bet not in hand_bets]
    wanted = count or _WAGERS[level]
    wagers: list[Wager] = []
    for _ in range(_TRIES):
        if len(wagers) == wanted:
            break
        group = _pick_group(hand_bets, side_bets, level, rng)
        seat = rng.choice(rules.seats)
        bet = rng.choice(group)
        wager = Wager(seat, bet.id, stake_for(bet, rules, level, rng))
        seat_has_one = any(placed.seat == seat and rules.bets[placed.bet] in group for placed in wagers)
        if not seat_has_one and not breaches([*wagers, wager], rules):
            wagers.append(wager)
    if not wagers:
        first_bet = next(iter(rules.bets.values()))
        return (Wager(rules.seats[0], first_bet.id, _least_stake(first_bet)),)
    return tuple(sorted(wagers, key=rules.layout_order))


def _pick_group(hand_bets: list[Bet], side_bets: list[Bet], level: Level, rng: Random) -> list[Bet]:
    if not hand_bets:
        return side_bets
    if side_bets and rng.random() < _SIDE_BET_CHANCE[level]:
        return side_bets
    return hand_bets
