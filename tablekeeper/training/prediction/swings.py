"""How far the house's result on one bet strays from its edge, over short runs of coups and long ones."""

from fractions import Fraction
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tablekeeper.betting.bets import Bet, Outcome
from tablekeeper.betting.conditions import Ending
from tablekeeper.game.coup import Winner
from tablekeeper.house.rules import HouseRules
from tablekeeper.training.prediction.shoes import NO_COUP, Numbers, tables

LENGTHS = (10, 30, 100, 300, 1_000, 3_000, 10_000)
FEWEST_RUNS = 50
# More runs than this would not move the picture, so memory does not grow with the study.
MOST_RUNS = 50_000


class Swing(NamedTuple):
    """The house's win as a share of the stakes, over runs of `length` level wagers.

    `most` holds nine runs in ten, and `half` one in two. `behind` is the share of runs that the house lost.
    """

    length: int
    runs: int
    most: tuple[float, float]
    half: tuple[float, float]
    behind: float


def followed_bet(rules: HouseRules) -> Bet | None:
    """Banker, or failing that the first bet that totals and card counts alone decide."""
    bets = sorted(rules.bets.values(), key=lambda bet: bet.id != Winner.BANKER)
    return next((bet for bet in bets if not bet.needs_cards), None)


def _house_share(bet: Bet, ending: Ending) -> Fraction:
    """What the house wins of a unit stake, before rounding to chips, as the exact edge is."""
    outcome, pays = bet.result_of(ending)
    return Fraction(1) if outcome is Outcome.LOSE else -pays * (1 - bet.commission)


class Runs:
    """Cuts the coups, shoe after shoe, into runs of each length."""

    def __init__(self, bet: Bet) -> None:
        self._shares = np.array([float(_house_share(bet, ending)) for ending in tables().endings])
        self._means: dict[int, NDArray[np.float64]] = {length: np.empty(0) for length in LENGTHS}
        self._spare = dict(self._means)

    def add(self, endings: Numbers) -> None:
        """Take in more shoes, as `[coup, shoe]`. Coups that do not fill a run wait for the next."""
        shares = self._shares[endings.T[endings.T != NO_COUP]]
        for length, means in self._means.items():
            if len(means) < MOST_RUNS:
                coups = np.concatenate([self._spare[length], shares])
                whole = len(coups) - len(coups) % length
                more = coups[:whole].reshape(-1, length).mean(axis=1)
                self._means[length] = np.concatenate([means, more])[:MOST_RUNS]
                self._spare[length] = coups[whole:].copy()

    def swings(self) -> tuple[Swing, ...]:
        """The spread at each length that has enough runs."""
        return tuple(_swing(length, means) for length, means in self._means.items() if len(means) >= FEWEST_RUNS)


def _swing(length: int, means: NDArray[np.float64]) -> Swing:
    low, lower, upper, high = np.quantile(means, [0.05, 0.25, 0.75, 0.95]).tolist()
    # Rounded, so that a run that ends level is not counted as lost.
    return Swing(length, len(means), (low, high), (lower, upper), float(np.mean(means.round(12) < 0)))
