"""How fast coups are dealt."""

from collections import Counter
from collections.abc import Collection, Sequence
from datetime import datetime, timedelta
from itertools import pairwise

from tablekeeper.audit.audited import AuditedCoup

# A longer wait between two coups is a break, not slow dealing.
LONGEST_WAIT = timedelta(minutes=10)
UNTIMED = -1
_MOST_PERIODS = 36
# How much of an ISO time names its hour, its day and its month.
HOUR = len("2026-03-14T20")
DAY = len("2026-03-14")
MONTH = len("2026-03")
_MILLISECOND = timedelta(milliseconds=1)
_MILLISECONDS_AN_HOUR = timedelta(hours=1) // _MILLISECOND


def waits_of(coups: Sequence[AuditedCoup]) -> list[int]:
    """For each of one shoe's coups, the milliseconds since the one directly before it, or else `UNTIMED`."""
    return [UNTIMED, *(_wait(before, coup) for before, coup in pairwise(coups))] if coups else []


def _wait(before: AuditedCoup, coup: AuditedCoup) -> int:
    try:
        wait = datetime.fromisoformat(coup.at) - datetime.fromisoformat(before.at)
    except (ValueError, TypeError):
        return UNTIMED
    is_timed = coup.index == before.index + 1 and timedelta(0) <= wait <= LONGEST_WAIT
    return wait // _MILLISECOND if is_timed else UNTIMED


def coups_an_hour(coups: int, milliseconds: int) -> int:
    """To the nearest whole coup, or 0 if no time passed."""
    return (coups * _MILLISECONDS_AN_HOUR + milliseconds // 2) // milliseconds if milliseconds else 0


class Pace:
    """Coups an hour while a shoe is being dealt, so a shuffle or a part of an hour does not look like slow work."""

    def __init__(self) -> None:
        # Both by the hour in which a coup ended.
        self._coups: Counter[str] = Counter()
        self._milliseconds: Counter[str] = Counter()

    def add(self, coups: Sequence[AuditedCoup]) -> None:
        """Time each of one shoe's coups that directly follows another."""
        for coup, wait in zip(coups, waits_of(coups), strict=True):
            if wait != UNTIMED:
                self.add_hour(coup.at[:HOUR], 1, wait)

    def add_hour(self, hour: str, coups: int, milliseconds: int) -> None:
        self._coups[hour] += coups
        self._milliseconds[hour] += milliseconds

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
        return coups_an_hour(coups, milliseconds)
