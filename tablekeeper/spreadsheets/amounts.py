"""Amounts of money. Where `1,250` could mean two things, only the rest of the sheet, or the user, can say which."""

import re
from collections.abc import Callable, Iterator
from decimal import Decimal
from functools import cached_property, lru_cache

from tablekeeper.errors import Ambiguous, TablekeeperError
from tablekeeper.money import Currency, read_number
from tablekeeper.spreadsheets.cells import read_text
from tablekeeper.spreadsheets.grid import Number
from tablekeeper.text import quote, tr

SCIENTIFIC = re.compile(r"-?[0-9](?:[.,][0-9]{1,20})?[eE][-+]?[0-9]{1,2}")
_MONEY_SIGN = re.compile(r"[A-Z]{0,2}[$€£¥₩₱₹元]|[A-Z]{3}")
_USUAL_SIGNS = {"EUR": "€", "USD": "$", "US$": "$", "GBP": "£", "CNY": "¥", "RMB": "¥", "元": "¥", "HKD": "HK$"}
_OTHER_MARK = {".": ",", ",": "."}


class AmountReader:
    """Reads one sheet's amounts. `signs` are the currency signs seen so far.

    `cells` goes through all the sheet's amounts. It is called only if one of them is in doubt.
    """

    def __init__(self, cells: Callable[[], Iterator[str]], decimal_mark: str | None) -> None:
        self._cells = cells
        self._given_mark = decimal_mark
        self.signs: set[str] = set()
        # The same few amounts fill a sheet. The cache is typed because a `Number` is read unlike equal text.
        self.read = lru_cache(maxsize=4096, typed=True)(self._read)

    def _read(self, text: str, currency: Currency) -> int:
        if isinstance(text, Number) or SCIENTIFIC.fullmatch(text):
            return currency.minor(Decimal(text.replace(",", ".")), text)
        self.signs.update(_USUAL_SIGNS.get(sign, sign) for sign in _MONEY_SIGN.findall(text))
        bare = read_text(text).replace(currency.symbol, "")
        if _MONEY_SIGN.sub("", bare).strip() == "-":
            # The accounting format shows zero as a dash.
            return 0
        try:
            return currency.minor(read_number(bare, None), text)
        except Ambiguous:
            if self._decimal_mark is None:
                raise Ambiguous(
                    tr("{text} could be thousands or decimals, and no other amount shows which.", text=quote(text)),
                    tr("Write it without the mark, or give --decimal-mark."),
                ) from None
        return currency.read(bare, self._decimal_mark)

    @cached_property
    def _decimal_mark(self) -> str | None:
        """As the user says, or as all the sheet's clear amounts show."""
        if self._given_mark:
            return self._given_mark
        marks = {_mark_shown(text) for text in self._cells() if not isinstance(text, Number)} - {None}
        return marks.pop() if len(marks) == 1 else None


@lru_cache(maxsize=4096)
def _mark_shown(text: str) -> str | None:
    """The decimal mark that an amount proves: `2,5` and `1.000.000` both prove the comma."""
    try:
        read_number(text, None)
    except TablekeeperError:
        return None
    marks: list[str] = re.findall("[.,]", text)
    if not marks:
        return None
    last = marks[-1]
    return last if marks.count(last) == 1 else _OTHER_MARK[last]
