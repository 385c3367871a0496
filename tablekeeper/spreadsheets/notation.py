"""Amounts and dates. Where one cell could mean two things, only the rest of its sheet, or the user, can say which."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date, datetime, time
from decimal import Decimal
from functools import cached_property, lru_cache

from tablekeeper.errors import Ambiguous, TablekeeperError
from tablekeeper.money import Currency, read_number
from tablekeeper.spreadsheets.cells import read_text
from tablekeeper.spreadsheets.grid import Number
from tablekeeper.text import quote, tr

SCIENTIFIC = re.compile(r"-?[0-9](?:[.,][0-9]{1,20})?[eE][-+]?[0-9]{1,2}")
_MONEY_SIGN = re.compile(r"[A-Z]{0,2}[$€£¥₩₱₹元]|[A-Z]{3}")
_SAME_MONEY = {"EUR": "€", "USD": "$", "US$": "$", "GBP": "£", "CNY": "¥", "RMB": "¥", "元": "¥", "HKD": "HK$"}
_YEAR_FIRST = re.compile(r"(\d{4}) ?[-/.年] ?(\d\d?) ?[-/.月] ?(\d\d?)(?!\d)")
_YEAR_LAST = re.compile(r"(?<![\d:])(\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d)(?![\d:])")
_MONTH_NAMED = re.compile(r"(?:(\d\d?)[- ])?([a-z]{3})[a-z]*\.?[- ](?:(\d\d?),? )?(\d{4}|\d\d)(?![\d:])")
_CLOCK = re.compile(r"(上午|下午)? ?(?<!\d)(\d\d?):(\d\d)(?::(\d\d))?(?:\.\d+)? ?([ap]\.?m)?")
_MONTHS = {
    name: number
    for names in ("jan feb mar apr may jun jul aug sep oct nov dec", "gen feb mar apr mag giu lug ago set ott nov dic")
    for number, name in enumerate(names.split(), 1)
}

Cells = Callable[[], Iterator[str]]


class Amounts:
    """`cells` goes through the sheet's amounts. It is called only if one of them is in doubt."""

    def __init__(self, cells: Cells, decimal_mark: str | None) -> None:
        self._cells, self._given = cells, decimal_mark
        self.signs: set[str] = set()
        self.read = lru_cache(maxsize=4096, typed=True)(self._read)

    def _read(self, text: str, currency: Currency) -> int:
        if isinstance(text, Number) or SCIENTIFIC.fullmatch(text):
            return currency.minor(Decimal(text.replace(",", ".")), text)
        self.signs.update(_SAME_MONEY.get(sign, sign) for sign in _MONEY_SIGN.findall(text))
        bare = read_text(text).replace(currency.symbol, "")
        if _MONEY_SIGN.sub("", bare).strip() == "-":
            # The accounting format's nought.
            return 0
        try:
            return currency.minor(read_number(bare, None), text)
        except Ambiguous:
            if self._decimal_mark is None:
                doubt = tr("{text} could be thousands or decimals, and no other amount shows which.", text=quote(text))
                raise Ambiguous(f"{doubt} {tr('Write it without the mark, or give --decimal-mark.')}") from None
        return currency.read(bare, self._decimal_mark)

    @cached_property
    def _decimal_mark(self) -> str | None:
        if self._given:
            return self._given
        marks = {_mark_shown(text) for text in self._cells() if not isinstance(text, Number)} - {None}
        return marks.pop() if len(marks) == 1 else None


@lru_cache(maxsize=4096)
def _mark_shown(text: str) -> str | None:
    """The decimal mark that an amount proves: `2,5` and `1.000.000` both prove the comma."""
    try:
        read_number(text, None)
    except TablekeeperError:
        return None
    marks = re.findall("[.,]", text)
    if not marks:
        return None
    return marks[-1] if marks.count(marks[-1]) == 1 else ".,".replace(marks[-1], "")


class Times:
    """`cells` goes through the sheet's dates and times. `doubted` holds a date whose day and month could be swapped."""

    def __init__(self, cells: Cells, day_first: bool | None) -> None:
        self._cells, self._given = cells, day_first
        self.doubted = ""

    def read(self, day: str, clock: str) -> str:
        """ISO time where that is certain, and otherwise the cells as they are."""
        if not day and _YEAR_FIRST.match(clock) and clock[10:11] == "T":
            with suppress(ValueError):
                datetime.fromisoformat(clock)
                return clock
        written = read_text(f"{day} {clock}")
        try:
            dated = self._date(unicodedata.normalize("NFKC", written).lower())
            timed = _time(clock) or _time(day)
        except ValueError:
            return written
        if dated and (timed or not clock or not day):
            return f"{dated}T{timed}" if timed else str(dated)
        return written

    def _date(self, text: str) -> date | None:
        if found := _YEAR_FIRST.search(text):
            return date(*map(int, found.groups()))
        if (found := _MONTH_NAMED.search(text)) and found[2] in _MONTHS:
            return date(_year(found[4]), _MONTHS[found[2]], int(found[1] or found[3] or 0))
        if not (found := _YEAR_LAST.search(text)):
            return None
        first, second = int(found[1]), int(found[2])
        day_first = first > second if max(first, second) > 12 or first == second else self._day_first
        if day_first is None:
            self.doubted = self.doubted or found[0]
            return None
        return date(_year(found[3]), *((second, first) if day_first else (first, second)))

    @cached_property
    def _day_first(self) -> bool | None:
        if self._given is not None:
            return self._given
        dates = (found for text in self._cells() if (found := _YEAR_LAST.search(text)))
        orders = {int(found[1]) > 12 for found in dates if max(int(found[1]), int(found[2])) > 12}
        return orders.pop() if len(orders) == 1 else None


def _year(digits: str) -> int:
    return int(digits) + (2000 if len(digits) == 2 else 0)


def _time(text: str) -> time | None:
    if not (found := _CLOCK.search(text.lower())):
        return None
    hour, half = int(found[2]), found[1] or found[5]
    if half:
        hour = hour % 12 + (12 if half.startswith(("p", "下")) else 0)
    return time(hour, int(found[3]), int(found[4] or 0))
