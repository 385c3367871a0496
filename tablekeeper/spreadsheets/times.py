"""Dates and times. Where day and month could be swapped, only the rest of the sheet, or the user, can say which."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from datetime import date, datetime, time
from functools import cached_property

from tablekeeper.spreadsheets.cells import LONGEST_CELL, read_text
from tablekeeper.spreadsheets.words.known import MONTHS

_YEAR_FIRST = re.compile(r"(\d{4}) ?[-/.年] ?(\d\d?) ?[-/.月] ?(\d\d?)(?!\d)")
_YEAR_LAST = re.compile(r"(?<![\d:])(\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d)(?![\d:])")
_MONTH_NAMED = re.compile(r"(?:(\d\d?)[- ])?([a-z]{3})[a-z]*\.?[- ](?:(\d\d?),? )?(\d{4}|\d\d)(?![\d:])")
_CLOCK = re.compile(r"(上午|下午)? ?(?<!\d)(\d\d?):(\d\d)(?::(\d\d))?(?:\.\d+)? ?([ap]\.?m)?")
_LAST_MONTH = 12
_CENTURY = 2000


def date_in(text: str) -> str:
    """The part of a cell that is written like a date, if any."""
    for pattern in (_YEAR_FIRST, _YEAR_LAST, _MONTH_NAMED):
        if found := pattern.search(text[:LONGEST_CELL].lower()):
            return found[0]
    return ""


class TimeReader:
    """Reads one sheet's dates and times. `doubted` is the first date whose day and month could be swapped.

    `cells` goes through all the sheet's dates and times. It is called only if one of them is in doubt.
    """

    def __init__(self, cells: Callable[[], Iterator[str]], day_first: bool | None) -> None:
        self._cells = cells
        self._given_day_first = day_first
        self.doubted = ""

    def read(self, date_cell: str, time_cell: str) -> str:
        """ISO time where that is certain, and otherwise the cells as they are."""
        if not date_cell and _is_iso_time(time_cell):
            return time_cell
        written = read_text(f"{date_cell} {time_cell}")
        try:
            day = self._find_date(unicodedata.normalize("NFKC", written).lower())
            clock = _find_time(time_cell) or _find_time(date_cell)
        except ValueError:
            return written
        if day and clock:
            return f"{day}T{clock}"
        if day and not (date_cell and time_cell):
            return str(day)
        return written

    def _find_date(self, text: str) -> date | None:
        if found := _YEAR_FIRST.search(text):
            return date(*map(int, found.groups()))
        found = _MONTH_NAMED.search(text)
        if found and found[2] in MONTHS:
            day_before, month, day_after, year = found.groups()
            return date(_year(year), MONTHS[month], int(day_before or day_after or 0))
        found = _YEAR_LAST.search(text)
        return self._date_with_year_last(found) if found else None

    def _date_with_year_last(self, found: re.Match[str]) -> date | None:
        first = int(found[1])
        second = int(found[2])
        year = _year(found[3])
        is_clear = max(first, second) > _LAST_MONTH or first == second
        day_first = first > second if is_clear else self._day_first
        if day_first is None:
            self.doubted = self.doubted or found[0]
            return None
        return date(year, second, first) if day_first else date(year, first, second)

    @cached_property
    def _day_first(self) -> bool | None:
        """As the user says, or as all the sheet's clear dates show."""
        if self._given_day_first is not None:
            return self._given_day_first
        dates = ((int(found[1]), int(found[2])) for text in self._cells() if (found := _YEAR_LAST.search(text)))
        orders = {first > _LAST_MONTH for first, second in dates if max(first, second) > _LAST_MONTH}
        return orders.pop() if len(orders) == 1 else None


def _is_iso_time(text: str) -> bool:
    if not _YEAR_FIRST.match(text) or not text.startswith("T", len("YYYY-MM-DD")):
        return False
    try:
        datetime.fromisoformat(text)
    except ValueError:
        return False
    return True


def _year(digits: str) -> int:
    return _CENTURY + int(digits) if len(digits) == 2 else int(digits)


def _find_time(text: str) -> time | None:
    found = _CLOCK.search(text.lower())
    if not found:
        return None
    half_before, hours, minutes, seconds, half_after = found.groups()
    hour = int(hours)
    if half_of_day := half_before or half_after:
        hour %= 12
        if half_of_day.startswith(("p", "下")):
            hour += 12
    return time(hour, int(minutes), int(seconds or 0))
