"""Money is an integer of minor units. This module alone reads, writes and rounds it."""

import re
import unicodedata
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction

from tablekeeper.errors import Ambiguous, Unreadable
from tablekeeper.text import language, quote, tr, trn

LARGEST = 10**12

_UNIT = r"(?:(?:[A-Z]{1,2})?[$€£¥₩₱₹元]|EUR|USD|GBP|CHF|HKD|MOP|CNY|RMB|AUD|CAD|SGD|JPY|euros?|dollars?)"
_AMOUNT = re.compile(rf"([-+]?) ?(?:{_UNIT} ?)?([-+]?)([0-9.,][0-9.,' ]*?) ?{_UNIT}?(-?)", re.IGNORECASE)
_GROUPED = re.compile(r"[0-9]*|[1-9][0-9]{0,2}([.,' ])[0-9]{3}(?:\1[0-9]{3})*")


class Direction(StrEnum):
    UP = "up"
    DOWN = "down"
    NEAREST = "nearest"


def round_to(amount: Fraction | int, step: int, direction: Direction) -> int:
    """The one rounding function. Halfway goes up."""
    above, below = amount.numerator, amount.denominator * step
    if direction is Direction.UP:
        return -(-above // below) * step
    if direction is Direction.DOWN:
        return above // below * step
    return (2 * above + below) // (2 * below) * step


def read_number(text: str, decimal_mark: str | None) -> Decimal:
    """Read `1.250,50`, `$1,250.50` or `(25)`. `decimal_mark` settles only forms such as `1,250`."""
    plain = unicodedata.normalize("NFKC", text[:80]).strip().replace("−", "-").replace("’", "'")
    if plain.startswith("(") and plain.endswith(")"):
        plain = "-" + plain[1:-1]
    # In `25,-` the dash stands for no cents, and is no minus sign.
    plain = re.sub(r"(?<=[0-9])([.,])[-–]{1,2}", r"\g<1>00", plain)
    unreadable = Unreadable(tr("{text} is not an amount.", text=quote(text)))
    found = _AMOUNT.fullmatch(plain)
    if not found or len(sign := found[1] + found[2] + found[4]) > 1 or len(text) > 80:
        raise unreadable
    whole, part = found[3], ""
    last = max(whole.rfind("."), whole.rfind(","))
    if last >= 0 and whole.count(whole[last]) == 1:
        either = _GROUPED.fullmatch(whole)
        if either and decimal_mark is None:
            raise Ambiguous(tr("{text} could be thousands or decimals. Write it without the mark.", text=quote(text)))
        if not either or whole[last] == decimal_mark:
            whole, part = whole[:last], whole[last + 1 :]
    if not _GROUPED.fullmatch(whole) or not re.fullmatch("[0-9]*", part) or not whole + part:
        raise unreadable
    return Decimal(f"{sign}0{re.sub('[^0-9]', '', whole)}" + (f".{part}" if part else ""))


def show_number(number: Decimal | int) -> str:
    """A number with the language's own marks."""
    marks = language()
    return f"{Decimal(number):,f}".translate({44: marks.group_mark, 46: marks.decimal_mark, 45: "−"})


def exact_decimal(number: Fraction) -> Decimal | None:
    """The fraction as a short decimal, if it is one."""
    for places in range(9):
        scaled = number * 10**places
        if scaled.denominator == 1:
            return Decimal(scaled.numerator).scaleb(-places)
    return None


@dataclass(frozen=True)
class Currency:
    symbol: str = ""
    decimals: int = 2

    @property
    def unit(self) -> int:
        return int(10**self.decimals)

    def minor(self, number: Decimal | int, written: str | None = None) -> int:
        """Minor units of a number, which must be a whole count of them."""
        shown = quote(number if written is None else written)
        number = Decimal(number)
        if not number.is_finite() or number.copy_abs() > LARGEST:
            raise Unreadable(tr("{text} is too large: the most is {most}.", text=shown, most=show_number(LARGEST)))
        if number != round(number, self.decimals):
            raise self._too_fine(shown)
        return int(number.scaleb(self.decimals))

    def read(self, text: str, decimal_mark: str | None = None) -> int:
        """Read a typed amount, by default with the language's decimal mark."""
        bare = text.replace(self.symbol, "") if self.symbol else text
        number = read_number(bare, decimal_mark or language().decimal_mark)
        # 1.000 is a thousand to some typists, so it must not pass as 1.
        if number.as_tuple().exponent == -3 and self.decimals < 3:
            raise self._too_fine(quote(text))
        return self.minor(number, text)

    def read_stake(self, text: str, decimal_mark: str | None = None) -> int:
        stake = self.read(text, decimal_mark)
        if stake <= 0:
            raise Unreadable(tr("A stake must be more than nothing, not {text}.", text=quote(text)))
        return stake

    def decimal(self, amount: int) -> Decimal:
        return Decimal(amount).scaleb(-self.decimals)

    def plain(self, amount: int) -> str:
        """`1250.50`, for JSON and files."""
        return f"{self.decimal(amount):f}"

    def show(self, amount: int) -> str:
        """`1,250.50`, for people."""
        return show_number(self.decimal(amount))

    def brief(self, amount: int) -> str:
        """As `show`, but a whole amount has no decimals."""
        return self.show(amount) if amount % self.unit else show_number(amount // self.unit)

    def signed(self, amount: int) -> str:
        return ("+" if amount > 0 else "") + self.show(amount)

    def _too_fine(self, shown: str) -> Unreadable:
        return Unreadable(
            trn(
                "{text} has too many decimals: this currency has {n} place.",
                "{text} has too many decimals: this currency has {n} places.",
                self.decimals,
                text=shown,
            )
        )
