"""What Review shows of whole files. It is gathered in one pass, and is small enough to send between processes."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from itertools import pairwise
from math import isqrt
from typing import NamedTuple

from tablekeeper.audit.audited import AuditedCoup, AuditedShoe
from tablekeeper.audit.findings import Where
from tablekeeper.audit.sources import AuditFile
from tablekeeper.audit.summary.files import Audit
from tablekeeper.audit.summary.filter import Filter, is_dated
from tablekeeper.money import Currency
from tablekeeper.progress import Progress, ignore_progress

# A longer wait between two coups is a break, not slow dealing.
LONGEST_WAIT = timedelta(minutes=10)
# Sums are kept as whole numbers of this many parts, because exact fractions would grow without end.
PARTS = 10**15
_MOST_POINTS = 2000
_MOST_PERIODS = 36
# How much of an ISO time names its hour, its day and its month.
HOUR = len("2026-03-14T20")
DAY = len("2026-03-14")
MONTH = len("2026-03")
_MILLISECOND = timedelta(milliseconds=1)
_MILLISECONDS_AN_HOUR = timedelta(hours=1) // _MILLISECOND
# The normal range of the win is this many standard deviations either side of theory.
_NORMAL_DEVIATIONS = 2


class WinPoint(NamedTuple):
    """The house's win after so many coups. Its normal range is `spread` either side of `theoretical`."""

    coups: int
    win: int
    theoretical: int
    spread: int

    @property
    def normal(self) -> bool:
        """Whether the win is within its normal range."""
        return abs(self.win - self.theoretical) <= self.spread


class WinCurve:
    """The house's running win. As it grows it keeps a point for every coup, then every second one, and so on."""

    def __init__(self) -> None:
        self._points = [WinPoint(0, 0, 0, 0)]
        self._coups_per_point = 1
        self._coups = 0
        self._win = 0
        self._expected = 0
        self._variance = 0

    @property
    def last(self) -> WinPoint:
        """The win after all the coups so far."""
        spread = isqrt(_NORMAL_DEVIATIONS**2 * max(0, self._variance) // PARTS)
        return WinPoint(self._coups, self._win, self._expected // PARTS, spread)

    @property
    def points(self) -> list[WinPoint]:
        """The points to draw. They always end at `last`."""
        return self._points if self._on_a_point() else [*self._points, self.last]

    def add(self, win: int, expected: int, variance: int) -> None:
        """Add one coup. `expected` and `variance` are in `PARTS`."""
        self._coups += 1
        self._win += win
        self._expected += expected
        self._variance += variance
        if not self._on_a_point():
            return
        self._points.append(self.last)
        if len(self._points) > _MOST_POINTS:
            self._points = self._points[::2]
            self._coups_per_point *= 2

    def _on_a_point(self) -> bool:
        return self._coups % self._coups_per_point == 0


class Pace:
    """Coups an hour while a shoe is being dealt, so a shuffle or a part of an hour does not look like slow work."""

    def __init__(self) -> None:
        # Both by the hour in which a coup ended.
        self._coups: Counter[str] = Counter()
        self._milliseconds: Counter[str] = Counter()

    def add(self, coups: Sequence[AuditedCoup]) -> None:
        """Time each of one shoe's coups that directly follows another."""
        for before, coup in pairwise(coups):
            try:
                wait = datetime.fromisoformat(coup.at) - datetime.fromisoformat(before.at)
            except (ValueError, TypeError):
                continue
            if coup.index == before.index + 1 and timedelta(0) <= wait <= LONGEST_WAIT:
                hour = coup.at[:HOUR]
                self._coups[hour] += 1
                self._milliseconds[hour] += wait // _MILLISECOND

    @property
    def overall(self) -> int:
        """The pace over all that was added, or 0 if no coup could be timed."""
        return self._rate(self._coups)

    def by_period(self) -> dict[str, int]:
        """The pace by hour, day or month, whichever gives few enough. A key is the start of an ISO time."""
        for length in (HOUR, DAY, MONTH):
            periods = self._hours_by_period(length)
            if len(periods) <= _MOST_PERIODS:
                break
        return {period: rate for period, hours in periods.items() if (rate := self._rate(hours))}

    def _hours_by_period(self, length: int) -> dict[str, list[str]]:
        periods: dict[str, list[str]] = {}
        for hour in sorted(self._coups):
            periods.setdefault(hour[:length], []).append(hour)
        return periods

    def _rate(self, hours: Collection[str]) -> int:
        coups = sum(self._coups[hour] for hour in hours)
        milliseconds = sum(self._milliseconds[hour] for hour in hours)
        if not milliseconds:
            return 0
        # Adding half the divisor rounds to the nearest whole coup.
        return (coups * _MILLISECONDS_AN_HOUR + milliseconds // 2) // milliseconds


@dataclass
class FilterValues:
    """What there is to filter by. `shoes` is a set that keeps its order, and `bets` has each id's label."""

    days: set[str] = field(default_factory=set)
    shoes: dict[str, None] = field(default_factory=dict)
    dealers: set[str] = field(default_factory=set)
    seats: set[str] = field(default_factory=set)
    bets: dict[str, str] = field(default_factory=dict)

    def add(self, shoe: AuditedShoe) -> None:
        if not (shoe.rules and shoe.coups):
            return
        payouts = [payout for coup in shoe.coups for payout in coup.payouts]
        days = {coup.at[:DAY] for coup in shoe.coups}
        bets = {payout.bet for payout in payouts}
        self.days |= set(filter(is_dated, days))
        self.shoes[shoe.name] = None
        self.dealers |= {coup.dealer for coup in shoe.coups}
        self.seats |= {payout.seat for payout in payouts}
        self.bets |= {bet: shoe.rules.label(bet) for bet in bets}

    def merge(self, other: "FilterValues") -> None:
        self.days |= other.days
        self.shoes |= other.shoes
        self.dealers |= other.dealers
        self.seats |= other.seats
        self.bets |= other.bets


@dataclass
class Survey:
    """An audit with what Review's charts and filters need. `shoes` places each shoe that has a wanted coup."""

    audit: Audit
    shoes: list[Where] = field(default_factory=list)
    curves: dict[Currency, WinCurve] = field(default_factory=dict)
    pace: Pace = field(default_factory=Pace)
    choices: FilterValues = field(default_factory=FilterValues)


def survey_files(files: Sequence[AuditFile], wanted: Filter, *, progress: Progress = ignore_progress) -> Survey:
    """Audit files, and gather a `Survey` in the same pass."""
    # Counting odds needs numpy, which the window should not wait for.
    from tablekeeper.audit.review.theory import Theory

    survey = Survey(Audit(wanted))
    theories: list[Theory] = []
    for shoe in survey.audit.read(files, progress):
        if not (shoe.rules and shoe.coups):
            continue
        theory = next((known for known in theories if known.rules == shoe.rules), None)
        if theory is None:
            theory = Theory(shoe.rules, PARTS)
            theories.append(theory)
        curve = survey.curves.setdefault(shoe.currency, WinCurve())
        for coup in shoe.coups:
            if not coup.void:
                expected, variance = theory.of(coup.payouts)
                curve.add(coup.house_net, expected, variance)
        survey.shoes.append(shoe.where)
        survey.pace.add(shoe.coups)
        survey.choices.add(shoe)
    return survey
