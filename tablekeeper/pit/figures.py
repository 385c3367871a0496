"""Coups, pace and errors by dealer, table or shift, and whether a difference is more than chance."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from enum import IntEnum, StrEnum
from fractions import Fraction
from itertools import takewhile
from math import exp, lgamma, log
from pathlib import Path
from typing import NamedTuple

from tablekeeper.audit.review.dealer_errors import DealerError, ErrorKind
from tablekeeper.audit.review.pace import coups_an_hour
from tablekeeper.audit.summary.by_dealer import ByDealer
from tablekeeper.pit.disputes import RuledError
from tablekeeper.progress import Progress, ignore_progress
from tablekeeper.shifts import Period, Shifts

FEWEST_TO_COMPARE = 200
# A pit of twenty equally good dealers then has one of them marked in about every fifth period, at most.
_RARE = 0.01
_NEGLIGIBLE = 1e-12


class Grouping(StrEnum):
    """What a row stands for. Each value names a field of `Duty`."""

    DEALER = "dealer"
    TABLE = "table"
    SHIFT = "shift"


class Duty(NamedTuple):
    """Who dealt, where, and in which shift. Any of them may have no name."""

    dealer: str
    table: str
    shift: str


@dataclass
class Work:
    """What was dealt. Void coups are not among the `coups`, and `timed` coups took `milliseconds` in all."""

    coups: int = 0
    timed: int = 0
    milliseconds: int = 0
    errors: list[RuledError] = field(default_factory=list)

    def add(self, other: "Work") -> None:
        self.coups += other.coups
        self.timed += other.timed
        self.milliseconds += other.milliseconds
        self.errors += other.errors

    @property
    def pace(self) -> int:
        return coups_an_hour(self.timed, self.milliseconds)

    def incidents(self) -> list[list[DealerError]]:
        """The errors coup by coup, because several on one coup usually have one cause."""
        by_coup: dict[Hashable, list[DealerError]] = {}
        for error, _ in self.errors:
            where = error.where
            by_coup.setdefault((where.file, where.table, where.shoe, where.coup or where.record), []).append(error)
        return list(by_coup.values())


class Comparison(IntEnum):
    """How a row compares with all the others together, in the order in which rows are listed."""

    NEEDS_HELP = 0
    IN_LINE = 1
    NO_OTHERS = 2
    TOO_FEW = 3


class FiguresRow(NamedTuple):
    """One dealer, table or shift."""

    grouping: Grouping
    name: str
    work: Work
    by_kind: Counter[ErrorKind]
    comparison: Comparison

    def rate(self, kind: ErrorKind | None = None) -> Fraction | None:
        """Errors of one kind, or of all, in 100 coups. None without coups."""
        errors = self.by_kind[kind] if kind else self.by_kind.total()
        return Fraction(100 * errors, self.work.coups) if self.work.coups else None


@dataclass
class PitFigures:
    """One period's work. `doubts` say why it may be incomplete, and `latest` is the time of the folder's last shoe."""

    work: dict[Duty, Work] = field(default_factory=dict)
    doubts: list[str] = field(default_factory=list)
    simulated: bool = False
    latest: str = ""

    def names(self, grouping: Grouping) -> set[str]:
        return {getattr(duty, grouping) for duty in self.work}

    def rows(self, grouping: Grouping, table: str = "", shift: str = "") -> list[FiguresRow]:
        """Those who need help come first, and then the highest rates. `table` and `shift` keep only that one."""
        groups: ByDealer[Work] = ByDealer(Work)
        for duty, work in self.work.items():
            if table.casefold() in ("", duty.table.casefold()) and shift in ("", duty.shift):
                groups[getattr(duty, grouping)].add(work)
        return sorted(_compared(grouping, groups), key=lambda row: (row.comparison, -(row.rate() or 0), row.name))


def _compared(grouping: Grouping, groups: dict[str, Work]) -> Iterable[FiguresRow]:
    incidents = {name: len(work.incidents()) for name, work in groups.items()}
    all_coups = sum(work.coups for work in groups.values())
    for name, work in groups.items():
        work.errors.sort(key=lambda ruled: ruled.error.where.at, reverse=True)
        if work.coups < FEWEST_TO_COMPARE:
            comparison = Comparison.TOO_FEW
        elif all_coups - work.coups < FEWEST_TO_COMPARE:
            comparison = Comparison.NO_OTHERS
        elif _is_beyond_chance(incidents[name], sum(incidents.values()), work.coups / all_coups):
            comparison = Comparison.NEEDS_HELP
        else:
            comparison = Comparison.IN_LINE
        yield FiguresRow(grouping, name, work, Counter(ruled.error.kind for ruled in work.errors), comparison)


def _is_beyond_chance(count: int, total: int, share: float) -> bool:
    """Whether so many of the `total` incidents would rarely fall to someone who dealt this `share` of the coups."""
    if count <= total * share:
        return False

    def chance_of(exactly: int) -> float:
        ways = lgamma(total + 1) - lgamma(exactly + 1) - lgamma(total - exactly + 1)
        return exp(ways + exactly * log(share) + (total - exactly) * log(1 - share))

    chances = map(chance_of, range(count, total + 1))
    return sum(takewhile(lambda chance: chance > _NEGLIGIBLE, chances)) < _RARE


def count_figures(
    folder: Path, own: Sequence[Path], shifts: Shifts, period: Period, *, progress: Progress = ignore_progress
) -> PitFigures:
    """The work in a folder, as a job. Of this computer's `own` journals, only the disputes are added."""
    # This needs numpy, which the window should not wait for.
    from tablekeeper.pit.counting import count_period

    return count_period(folder, own, shifts, period, progress)
