"""Amounts of money. Where `1,250` could mean two things, only the rest of the sheet, or the user, can say which."""

import re
from collections.abc import Callable, Iterator
from decimal import Decimal
from functools import cached_property, lru_cache

from tablekeeper.errors import Ambiguous, TablekeeperError
from tablekeeper.money import LARGEST, Currency, read_number
from tablekeeper.spreadsheets.cells import read_text
from tablekeeper.spreadsheets.grid import Number
from tablekeeper.text import quote, tr

SCIENTIFIC = re.compile(r"-?[0-9](?:[.,][0-9]{1,20})?[eE][-+]?[0-9]{1,2}")
MONEY_SIGN = re.compile(r"[A-Z]{0,2}[$€£¥₩₱₹元]|[A-Z]{3}")
_USUAL_SIGNS = {"EUR": "€", "USD": "$", "US$": "$", "GBP": "£", "CNY": "¥", "RMB": "¥", "元": "¥", "HKD": "HK$"}
_OTHER_MARK = {".": ",", ",": "."}
# Nobody types this many decimals: they are what a program's binary fractions leave.
_NOISY_DECIMALS = 8
_DECIMALS_KEPT = 6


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
            return currency.minor(_without_noise(Decimal(text.replace(",", "."))), text)
        self.signs.update(_USUAL_SIGNS.get(sign, sign) for sign in MONEY_SIGN.findall(text))
        bare = read_text(text).replace(currency.symbol, "")
        if MONEY_SIGN.sub("", bare).strip() == "-":
            # The accounting format shows zero as a dash.
            return 0
        try:
            return currency.minor(_without_noise(read_number(bare, None)), text)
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


def _without_noise(number: Decimal) -> Decimal:
    """Turn 40.849999999999994 into 40.85. What is really a part of a coin stays one, and is refused later."""
    decimals = -int(number.as_tuple().exponent)
    return round(number, _DECIMALS_KEPT) if decimals >= _NOISY_DECIMALS and abs(number) <= LARGEST else number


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
