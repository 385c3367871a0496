"""Deal the coups, and count what came after each signal."""

from collections.abc import Callable
from fractions import Fraction
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from tablekeeper.betting.odds import odds_of, winner_chances
from tablekeeper.game.coup import Winner
from tablekeeper.game.shoe import Shoe
from tablekeeper.house.rules import HouseRules
from tablekeeper.training.prediction.shoes import NO_COUP, Numbers, deal_shoes, shuffle, tables
from tablekeeper.training.prediction.signals import SIGNALS, Signal, count_signals
from tablekeeper.training.prediction.swings import Runs, Swing, followed_bet

# Luck alone puts some signal outside its interval in about one study of this many.
STUDIES_PER_FALSE_ALARM = 100
# Among many signals, some would stray from an ordinary interval by luck, so the risk is shared out (Bonferroni).
INTERVAL_Z_SCORE = NormalDist().inv_cdf(1 - 1 / (2 * STUDIES_PER_FALSE_ALARM * len(SIGNALS)))
_CARDS_AT_ONCE = 1_000_000


class SignalCount(NamedTuple):
    """The coups that came straight after a signal. Ties are left out, as the big road leaves them out."""

    signal: Signal
    player: int
    banker: int

    @property
    def coups(self) -> int:
        return self.player + self.banker

    @property
    def share(self) -> float:
        """Banker's share of these coups."""
        return self.banker / self.coups

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's confidence interval for the share, which also holds for a signal that is seldom seen."""
        weight = self.coups + INTERVAL_Z_SCORE**2
        centre = (self.banker + INTERVAL_Z_SCORE**2 / 2) / weight
        half = INTERVAL_Z_SCORE * sqrt(self.banker * self.player / self.coups + INTERVAL_Z_SCORE**2 / 4) / weight
        return centre - half, centre + half

    def agrees_with(self, chance: Fraction) -> bool:
        low, high = self.interval
        return low <= chance <= high


class Study(NamedTuple):
    """What was found over many shoes.

    `counts` has the signals that were seen. `edge` is the exact edge of the bet that `swings` follow.
    """

    rules: HouseRules
    shoes: int
    coups: int
    chance: Fraction
    counts: tuple[SignalCount, ...]
    bet: str = ""
    edge: Fraction = Fraction(0)
    swings: tuple[Swing, ...] = ()

    @property
    def outliers(self) -> list[SignalCount]:
        """The counts whose interval misses the exact chance."""
        return [count for count in self.counts if not count.agrees_with(self.chance)]


def banker_chance(rules: HouseRules) -> Fraction:
    """Banker's exact share of the coups that are not tied, from a full shoe."""
    chances = winner_chances(Shoe(rules.decks))
    return chances[Winner.BANKER] / (1 - chances[Winner.TIE])


def run_study(
    rules: HouseRules, coups: int, seed: int, progress: Callable[[int, int], object] = lambda done, total: None
) -> Study:
    """Deal whole shoes until `coups` are out. To cancel, raise from `progress`."""
    rng = np.random.default_rng(seed)
    shoe = Shoe(rules.decks)
    bet = followed_bet(rules)
    runs = Runs(bet) if bet else None
    wins = np.zeros((len(SIGNALS), 2), np.intp)
    shoes = 0
    dealt = 0
    while dealt < coups:
        progress(dealt, coups)
        batch = deal_shoes(shuffle(rules.decks, _CARDS_AT_ONCE // shoe.size, rng), rules)
        endings = _first_shoes(batch, coups - dealt)
        shoes += endings.shape[1]
        dealt += int(np.count_nonzero(endings != NO_COUP))
        wins += count_signals(tables().winner[endings])
        if runs:
            runs.add(endings)
    counts = tuple(SignalCount(signal, *pair) for signal, pair in zip(SIGNALS, wins.tolist(), strict=True) if any(pair))
    study = Study(rules, shoes, dealt, banker_chance(rules), counts)
    if bet is None or runs is None:
        return study
    return study._replace(bet=bet.id, edge=odds_of(bet, shoe).edge, swings=runs.swings())


def _first_shoes(endings: Numbers, coups: int) -> Numbers:
    """The fewest whole shoes that hold this many coups, or all of them if they hold fewer."""
    coups_so_far = np.cumsum((endings != NO_COUP).sum(axis=0))
    return endings[:, : 1 + np.searchsorted(coups_so_far, coups)]
