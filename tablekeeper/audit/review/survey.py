"""All that Review shows of whole files, gathered in the audit's one pass and small enough to hand over."""

from collections import Counter
from collections.abc import Iterable, Sequence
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
from tablekeeper.progress import Progress, unwatched

# A longer wait between two coups is a break, not slow dealing.
LONGEST_WAIT = timedelta(minutes=10)
# Sums are kept as whole numbers of this many parts, because exact fractions would grow without end.
PARTS = 10**15
_MOST_POINTS = 2000
_MOST_PERIODS = 36
# How much of an ISO time names its hour, its day and its month.
HOUR, DAY, MONTH = 13, 10, 7


class WinPoint(NamedTuple):
    """After so many coups. The normal range is `spread`, two standard deviations, either side of `theoretical`."""

    coups: int
    win: int
    theoretical: int
    spread: int

    @property
    def normal(self) -> bool:
        return abs(self.win - self.theoretical) <= self.spread


class WinCurve:
    """The house's running win, thinned as it grows."""

    def __init__(self) -> None:
        self._points = [WinPoint(0, 0, 0, 0)]
        self._coups = self._win = self._expected = self._variance = 0
        self._every = 1

    @property
    def last(self) -> WinPoint:
        return WinPoint(self._coups, self._win, self._expected // PARTS, isqrt(4 * max(0, self._variance) // PARTS))

    @property
    def points(self) -> list[WinPoint]:
        return [*self._points, self.last] if self._coups % self._every else self._points

    def add(self, win: int, expected: int, variance: int) -> None:
        self._coups += 1
        self._win += win
        self._expected += expected
        self._variance += variance
        if not self._coups % self._every:
            self._points.append(self.last)
            if len(self._points) > _MOST_POINTS:
                self._points, self._every = self._points[::2], self._every * 2


class Pace:
    """Coups an hour while a shoe is being dealt, so a shuffle or a part of an hour does not look like slow work."""

    def __init__(self) -> None:
        self._coups: Counter[str] = Counter()
        self._milliseconds: Counter[str] = Counter()

    def add(self, coups: Sequence[AuditedCoup]) -> None:
        for before, coup in pairwise(coups):
            try:
                wait = datetime.fromisoformat(coup.at) - datetime.fromisoformat(before.at)
            except (ValueError, TypeError):
                continue
            if coup.index == before.index + 1 and timedelta(0) <= wait <= LONGEST_WAIT:
                self._coups[coup.at[:HOUR]] += 1
                self._milliseconds[coup.at[:HOUR]] += wait // timedelta(milliseconds=1)

    def _rate(self, hours: Iterable[str]) -> int:
        coups, time = map(sum, zip((0, 0), *((self._coups[h], self._milliseconds[h]) for h in hours), strict=True))
        return (2 * 3_600_000 * coups + time) // (2 * time) if time else 0

    @property
    def overall(self) -> int:
        return self._rate(self._coups)

    def by_period(self) -> dict[str, int]:
        """By hour, day or month, whichever gives few enough. A key is the start of an ISO time."""
        for length in (HOUR, DAY, MONTH):
            periods: dict[str, list[str]] = {}
            for hour in sorted(self._coups):
                periods.setdefault(hour[:length], []).append(hour)
            if len(periods) <= _MOST_PERIODS:
                break
        return {period: rate for period, hours in periods.items() if (rate := self._rate(hours))}


@dataclass
class FilterValues:
    """What there is to filter by. `bets` has each id's label."""

    days: set[str] = field(default_factory=set)
    shoes: dict[str, None] = field(default_factory=dict)
    dealers: set[str] = field(default_factory=set)
    seats: set[str] = field(default_factory=set)
    bets: dict[str, str] = field(default_factory=dict)

    def add(self, shoe: AuditedShoe) -> None:
        if not (shoe.rules and shoe.coups):
            return
        spots = {(payout.seat, payout.bet) for coup in shoe.coups for payout in coup.payouts}
        bets = {bet: shoe.rules.label(bet) for _, bet in spots}
        days = {day for day in {coup.at[:DAY] for coup in shoe.coups} if is_dated(day)}
        dealers = {coup.dealer for coup in shoe.coups}
        self.merge(FilterValues(days, {shoe.name: None}, dealers, {seat for seat, _ in spots}, bets))

    def merge(self, other: "FilterValues") -> None:
        self.days |= other.days
        self.shoes |= other.shoes
        self.dealers |= other.dealers
        self.seats |= other.seats
        self.bets |= other.bets


@dataclass
class Survey:
    """`shoes` places each shoe that has a wanted coup."""

    audit: Audit
    shoes: list[Where] = field(default_factory=list)
    curves: dict[Currency, WinCurve] = field(default_factory=dict)
    pace: Pace = field(default_factory=Pace)
    choices: FilterValues = field(default_factory=FilterValues)


def survey_files(files: Sequence[AuditFile], wanted: Filter, *, progress: Progress = unwatched) -> Survey:
    # Counting odds needs numpy, which the window should not wait for.
    from tablekeeper.audit.review.theory import Theory

    survey = Survey(Audit(wanted))
    theories: list[Theory] = []
    for shoe in survey.audit.read(files, progress):
        if not (shoe.rules and shoe.coups):
            continue
        if not (theory := next((each for each in theories if each.rules == shoe.rules), None)):
            theories.append(theory := Theory(shoe.rules, PARTS))
        curve = survey.curves.setdefault(shoe.currency, WinCurve())
        for coup in shoe.coups:
            if not coup.void:
                curve.add(coup.house_net, *theory.of(coup.payouts))
        survey.shoes.append(shoe.where)
        survey.pace.add(shoe.coups)
        survey.choices.add(shoe)
    return survey
