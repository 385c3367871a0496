"""Stakes and layouts to practise on, always within the house's limits."""

from random import Random

from tablekeeper.betting.bets import Bet, Wager
from tablekeeper.game.coup import Hand
from tablekeeper.house.limits import breaches
from tablekeeper.house.rules import HouseRules
from tablekeeper.training.skills import Level

_WAGERS = {Level.ROUND: 3, Level.MIXED: 4, Level.AWKWARD: 6}
_TRIES = 200


def stake_for(bet: Bet, rules: HouseRules, level: Level, rng: Random) -> int:
    """Under the standard rules: like 50 or 200; a multiple of 5, like 135; any other whole amount, like 187."""
    chips = sorted(chip.value for chip in rules.chips if not chip.value % rules.currency.unit)
    fine = next((value for value in chips if value * 25 >= bet.minimum), rules.currency.unit)
    least = max(bet.minimum, fine)
    most = min(bet.maximum, least * (200 if level is Level.ROUND else 100))
    if level is Level.ROUND:
        stakes: list[int] = [fine * 10**power * tens for power in range(4) for tens in (5, 10, 20, 25, 30, 40)]
    else:
        counts = range(1, most // fine + 1)
        stakes = [fine * count for count in counts if bool(count % 5) == (level is Level.AWKWARD)]
    return rng.choice([stake for stake in stakes if least <= stake <= most] or [max(bet.minimum, 1)])


def layout_for(rules: HouseRules, level: Level, rng: Random, count: int = 0) -> tuple[Wager, ...]:
    """Up to `count` wagers, or as many as suit the level, in layout order. No seat has more than one side bet."""
    hands = [bet for bet in rules.bets.values() if bet.id in tuple(Hand)]
    others = [bet for bet in rules.bets.values() if bet not in hands]
    wagers: list[Wager] = []
    for _ in range(_TRIES):
        if len(wagers) == (count or _WAGERS[level]):
            break
        bets = others if not hands or (others and rng.random() < (0.15 if level is Level.ROUND else 0.35)) else hands
        seat, bet = rng.choice(rules.seats), rng.choice(bets)
        wager = Wager(seat, bet.id, stake_for(bet, rules, level, rng))
        crowded = any(each.seat == seat and rules.bets[each.bet] in bets for each in wagers)
        if not crowded and not breaches([*wagers, wager], rules):
            wagers.append(wager)
    first = next(iter(rules.bets.values()))
    return tuple(sorted(wagers, key=rules.layout_order)) or (Wager(rules.seats[0], first.id, max(first.minimum, 1)),)
