"""What Review shows of whole files. It is gathered in one pass, and is small enough to send between processes."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import isqrt
from typing import TYPE_CHECKING, NamedTuple

from tablekeeper.audit.audited import AuditedShoe
from tablekeeper.audit.findings import Where
from tablekeeper.audit.review.pace import DAY, Pace
from tablekeeper.audit.sources import AuditFile
from tablekeeper.audit.summary.files import Audit
from tablekeeper.audit.summary.filter import Filter, is_dated
from tablekeeper.money import Currency
from tablekeeper.progress import Progress, ignore_progress

if TYPE_CHECKING:
    from tablekeeper.audit.review.theory import Theory

# Sums are kept as whole numbers of this many parts, because exact fractions would grow without end.
PARTS = 10**15
_MOST_POINTS = 2000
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

    def add(self, win: int, expected: int, variance: int, coups: int = 1) -> None:
        """Add one coup, or one of the `runs_for` many. `expected` and `variance` are in `PARTS`."""
        self._coups += coups
        self._win += win
        self._expected += expected
        self._variance += variance
        if not self._on_a_point():
            return
        self._points.append(self.last)
        if len(self._points) > _MOST_POINTS:
            self._thin()

    def runs_for(self, coups: int) -> list[int]:
        """Get ready for so many more coups, and give the lengths of the runs in which to add them."""
        while self._coups + coups >= _MOST_POINTS * self._coups_per_point:
            self._thin()
        first = min(coups, self._coups_per_point - self._coups % self._coups_per_point)
        whole, rest = divmod(coups - first, self._coups_per_point)
        return [first, *[self._coups_per_point] * whole, *filter(None, [rest])]

    def _thin(self) -> None:
        self._points = self._points[::2]
        self._coups_per_point *= 2

    def _on_a_point(self) -> bool:
        return self._coups % self._coups_per_point == 0


@dataclass
class FilterValues:
    """What there is to filter by. `shoes` is a set that keeps its order, and `bets` has each id's label."""

    days: set[str] = field(default_factory=set)
    shoes: dict[str, None] = field(default_factory=dict)
    tables: set[str] = field(default_factory=set)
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
        self.tables.add(shoe.table_name)
        self.dealers |= {coup.dealer for coup in shoe.coups}
        self.seats |= {payout.seat for payout in payouts}
        self.bets |= {bet: shoe.rules.label(bet) for bet in bets}

    def merge(self, other: "FilterValues") -> None:
        self.days |= other.days
        self.shoes |= other.shoes
        self.tables |= other.tables
        self.dealers |= other.dealers
        self.seats |= other.seats
        self.bets |= other.bets


@dataclass
class Survey:
    """An audit with what Review's charts and filters need. `shoes` places each shoe that has a wanted coup.

    The audit leaves out what only a report prints of a journal: `dealers`, boxes, `by_shoe` and trays without a gap.
    """

    audit: Audit
    shoes: list[Where] = field(default_factory=list)
    curves: dict[Currency, WinCurve] = field(default_factory=dict)
    pace: Pace = field(default_factory=Pace)
    choices: FilterValues = field(default_factory=FilterValues)

    def add(self, shoe: AuditedShoe, theory: "Theory") -> None:
        """Add a shoe that the audit has counted."""
        curve = self.curves.setdefault(shoe.currency, WinCurve())
        for coup in shoe.coups:
            if not coup.void:
                expected, variance = theory.of(coup.payouts)
                curve.add(coup.house_net, expected, variance)
        self.shoes.append(shoe.where)
        self.pace.add(shoe.coups)
        self.choices.add(shoe)


def survey_files(files: Sequence[AuditFile], wanted: Filter, *, progress: Progress = ignore_progress) -> Survey:
    """Audit files and gather a `Survey`, as a job. A journal's shoes are audited once, and remembered."""
    # This needs numpy, which the window should not wait for.
    from tablekeeper.audit.review.remembered.recall import recall_survey

    return recall_survey(files, wanted, progress)
