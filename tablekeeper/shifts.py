"""The house's named shifts, and the days, weeks and months that they make. All times are by the table's own clock."""

import re
from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct

from tablekeeper.errors import Refusal, TablekeeperError, Unreadable
from tablekeeper.files import data_folder, replacing
from tablekeeper.house.available_rules import make_folder
from tablekeeper.table.words import LONGEST_NAME, plain_words
from tablekeeper.text import person_key, quote, tr

FORMAT = 1
MOST_SHIFTS = 6
MINUTES_A_DAY = 24 * 60
_HOUR = re.compile(r"([01]?\d|2[0-4])(?:[:.]?([0-5]\d))?", re.ASCII)


class Shift(Struct, frozen=True):
    """Its hours are minutes after midnight. It runs past midnight unless its `end` is after its `start`."""

    name: str
    start: int
    end: int

    def holds(self, minute: int) -> bool:
        length = (self.end - self.start) % MINUTES_A_DAY or MINUTES_A_DAY
        return (minute - self.start) % MINUTES_A_DAY < length


class Span(StrEnum):
    """How long a period is."""

    DAY = "day"
    WEEK = "week"
    MONTH = "month"


class Period(NamedTuple):
    """The house's days from `first` to `last`."""

    span: Span
    first: date
    last: date

    @classmethod
    def around(cls, day: date, span: Span) -> "Period":
        """The day itself, its week from Monday, or its month."""
        if span is Span.DAY:
            return cls(span, day, day)
        if span is Span.WEEK:
            monday = day - timedelta(days=day.weekday())
            return cls(span, monday, monday + timedelta(days=6))
        first = day.replace(day=1)
        following = (first + timedelta(days=31)).replace(day=1)
        return cls(span, first, following - timedelta(days=1))

    def stepped(self, step: int) -> "Period":
        """The period before (-1) or after (1)."""
        return self.around((self.last if step > 0 else self.first) + timedelta(days=step), self.span)


class Shifts(Struct, frozen=True):
    """The shifts in order. The house's day begins with the first, so a night belongs to the day on which it began."""

    named: tuple[Shift, ...]

    def name_at(self, minute: int) -> str:
        """The shift that holds this minute of the day. Empty if there is none."""
        return next((shift.name for shift in self.named if shift.holds(minute)), "")

    def day_of(self, moment: datetime) -> date:
        return (moment - timedelta(minutes=self.named[0].start)).date()

    def start_of(self, day: date) -> datetime:
        return datetime.combine(day, time()) + timedelta(minutes=self.named[0].start)

    def limits(self, period: Period) -> tuple[str, str]:
        """The period's first and last minutes, as a `Filter` takes them."""
        last = self.start_of(period.last) + timedelta(minutes=MINUTES_A_DAY - 1)
        return self.start_of(period.first).isoformat(timespec="minutes"), last.isoformat(timespec="minutes")


class _StoredShifts(Struct):
    format: int
    shifts: list[Shift]


def usual_shifts() -> Shifts:
    """What serves until the house names its own."""
    hours = {tr("Day shift"): (6, 14), tr("Evening shift"): (14, 22), tr("Night shift"): (22, 6)}
    return Shifts(tuple(Shift(name, start * 60, end * 60) for name, (start, end) in hours.items()))


def show_hour(minute: int) -> str:
    return f"{minute // 60:02}:{minute % 60:02}"


def read_hour(text: str) -> int:
    """Minutes after midnight, from such as `6`, `06:00`, `22.30` or `2230`."""
    found = _HOUR.fullmatch(text.strip())
    minute = int(found[1]) * 60 + int(found[2] or 0) if found else -1
    if not 0 <= minute <= MINUTES_A_DAY:
        raise Unreadable(tr("{text} is not a time of day. Write it like 06:00 or 22:30.", text=quote(text)))
    return minute % MINUTES_A_DAY


def checked_shifts(shifts: Sequence[Shift]) -> Shifts:
    """The shifts with their names made plain, or a `Refusal`."""
    named = [Shift(plain_words(shift.name, LONGEST_NAME), shift.start, shift.end) for shift in shifts]
    hours = [hour for shift in named for hour in (shift.start, shift.end)]
    if not 1 <= len(named) <= MOST_SHIFTS or not all(0 <= hour < MINUTES_A_DAY for hour in hours):
        raise Refusal(tr("Give 1 to {most} shifts, each with its hours.", most=MOST_SHIFTS))
    if len({person_key(shift.name) for shift in named if shift.name}) < len(named):
        raise Refusal(tr("Give each shift a name of its own."))
    for position, shift in enumerate(named):
        for other in named[:position]:
            if shift.holds(other.start) or other.holds(shift.start):
                raise Refusal(tr("{one} and {other} overlap.", one=quote(other.name), other=quote(shift.name)))
    return Shifts(tuple(named))


def shifts_file() -> Path:
    return data_folder() / "shifts.json"


def stored_shifts() -> Shifts | None:
    """The house's own, if it has named any."""
    path = shifts_file()
    try:
        stored = msgspec.json.decode(path.read_bytes(), type=_StoredShifts)
        shifts = checked_shifts(stored.shifts)
    except FileNotFoundError:
        return None
    except (OSError, msgspec.MsgspecError, ValueError, Refusal) as error:
        advice = tr("Name the shifts again, in Pit.")
        raise TablekeeperError(tr("The list of shifts, {file}, cannot be read.", file=path), advice) from error
    if stored.format > FORMAT:
        raise TablekeeperError(tr("{file} was written by a newer Tablekeeper.", file=path))
    return shifts


def read_shifts() -> Shifts:
    return stored_shifts() or usual_shifts()


def store_shifts(shifts: Shifts) -> None:
    make_folder(data_folder())
    with replacing(shifts_file()) as scratch:
        scratch.write_bytes(msgspec.json.encode(_StoredShifts(FORMAT, list(shifts.named))))
