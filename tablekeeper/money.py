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
_LONGEST_TEXT = 80
_MOST_EXACT_PLACES = 8
_DIGITS_IN_GROUP = 3

_CURRENCY_SIGN = r"(?:(?:[A-Z]{1,2})?[$€£¥₩₱₹元]|EUR|USD|GBP|CHF|HKD|MOP|CNY|RMB|AUD|CAD|SGD|JPY|euros?|dollars?)"
_AMOUNT = re.compile(
    rf"(?P<first_sign>[-+]?) ?(?:{_CURRENCY_SIGN} ?)?(?P<second_sign>[-+]?)"
    r"(?P<digits>[0-9.,][0-9.,' ]*?)"
    rf" ?{_CURRENCY_SIGN}?(?P<last_sign>-?)",
    re.IGNORECASE,
)
# A loss as bookkeepers write it. The currency sign may be outside the brackets.
_BRACKETED = re.compile(rf"({_CURRENCY_SIGN})? *\((.*)\) *({_CURRENCY_SIGN})?", re.IGNORECASE)
# Plain digits, or groups of three with the same mark between them all.
_WHOLE_NUMBER = re.compile(r"[0-9]*|[1-9][0-9]{0,2}([.,' ])[0-9]{3}(?:\1[0-9]{3})*")


class Direction(StrEnum):
    """Which way an amount is rounded."""

    UP = "up"
    DOWN = "down"
    NEAREST = "nearest"


def round_to(amount: Fraction | int, step: int, direction: Direction) -> int:
    """Round to a multiple of `step`. Halfway goes up. Nothing else rounds money."""
    # Whole numbers only: this runs for every winning wager, and arithmetic on fractions is slow.
    divisor = amount.denominator * step
    steps, remainder = divmod(amount.numerator, divisor)
    if direction is Direction.UP and remainder:
        steps += 1
    if direction is Direction.NEAREST and 2 * remainder >= divisor:
        steps += 1
    return steps * step


def read_number(text: str, decimal_mark: str | None) -> Decimal:
    """Read `1.250,50`, `$1,250.50` or `(25)`. `decimal_mark` settles only forms such as `1,250`."""
    found = _AMOUNT.fullmatch(_normalise(text)) if len(text) <= _LONGEST_TEXT else None
    if not found:
        raise _not_an_amount(text)
    sign = found["first_sign"] + found["second_sign"] + found["last_sign"]
    if len(sign) > 1:
        raise _not_an_amount(text)
    whole, decimals = _split_decimals(found["digits"], decimal_mark, text)
    if not (whole or decimals) or not _WHOLE_NUMBER.fullmatch(whole) or not re.fullmatch("[0-9]*", decimals):
        raise _not_an_amount(text)
    ungrouped = re.sub("[^0-9]", "", whole)
    return Decimal(f"{sign}{ungrouped}.{decimals}")


def _normalise(text: str) -> str:
    """The text with plain digits, minus signs and apostrophes, and with bookkeepers' forms written out."""
    plain = unicodedata.normalize("NFKC", text).strip().replace("−", "-").replace("’", "'")
    if bracketed := _BRACKETED.fullmatch(plain):
        plain = "-" + "".join(part.strip() for part in bracketed.groups(""))
    # In `25,-` the dash stands for no cents, and is no minus sign.
    return re.sub(r"(?<=[0-9])([.,])[-–]{1,2}", r"\g<1>00", plain)


def _split_decimals(digits: str, decimal_mark: str | None, written: str) -> tuple[str, str]:
    """What stands before and after the decimal mark. A last mark that occurs only once may be one."""
    marks = re.findall("[.,]", digits)
    if not marks or marks.count(marks[-1]) > 1:
        return digits, ""
    last_mark = marks[-1]
    could_be_thousands = _WHOLE_NUMBER.fullmatch(digits)
    if could_be_thousands and decimal_mark is None:
        raise Ambiguous(
            tr("{text} could be thousands or decimals.", text=quote(written)), tr("Write it without the mark.")
        )
    if could_be_thousands and last_mark != decimal_mark:
        return digits, ""
    whole, decimals = digits.split(last_mark)
    return whole, decimals


def _not_an_amount(text: str) -> Unreadable:
    return Unreadable(tr("{text} is not an amount.", text=quote(text)))


def show_number(number: Decimal | int) -> str:
    """A number with the language's own marks."""
    marks = language()
    swaps = {ord(","): marks.group_mark, ord("."): marks.decimal_mark, ord("-"): "−"}
    return f"{Decimal(number):,f}".translate(swaps)


def exact_decimal(number: Fraction) -> Decimal | None:
    """The fraction as a short decimal, if it is one."""
    for places in range(_MOST_EXACT_PLACES + 1):
        scaled = number * 10**places
        if scaled.denominator == 1:
            return Decimal(scaled.numerator).scaleb(-places)
    return None


@dataclass(frozen=True)
class Currency:
    """The house's money: its sign, and how many decimal places it has."""

    symbol: str = ""
    decimals: int = 2

    @property
    def unit(self) -> int:
        """How many minor units make one whole unit."""
        return int(10**self.decimals)

    def minor(self, number: Decimal | int, written: str | None = None) -> int:
        """A number in minor units, which must come out whole. An error quotes `written`, if given."""
        shown = quote(number if written is None else written)
        number = Decimal(number)
        if not number.is_finite() or number.copy_abs() > LARGEST:
            raise Unreadable(tr("{text} is too large: the most is {most}.", text=shown, most=show_number(LARGEST)))
        if number != round(number, self.decimals):
            raise self._too_many_decimals(shown)
        return int(number.scaleb(self.decimals))

    def read(self, text: str, decimal_mark: str | None = None) -> int:
        """Read a typed amount, by default with the language's decimal mark."""
        bare = text.replace(self.symbol, "")
        number = read_number(bare, decimal_mark or language().decimal_mark)
        # 1.000 is a thousand to some typists, so it must not pass as 1.
        if number.as_tuple().exponent == -_DIGITS_IN_GROUP and self.decimals < _DIGITS_IN_GROUP:
            raise self._too_many_decimals(quote(text))
        return self.minor(number, text)

    def read_stake(self, text: str, decimal_mark: str | None = None) -> int:
        """Read an amount that must be above zero."""
        stake = self.read(text, decimal_mark)
        if stake <= 0:
            raise Unreadable(tr("A stake must be more than nothing, not {text}.", text=quote(text)))
        return stake

    def decimal(self, amount: int) -> Decimal:
        """An amount in whole units."""
        return Decimal(amount).scaleb(-self.decimals)

    def plain(self, amount: int) -> str:
        """An amount for JSON and files: `1250.50`."""
        return f"{self.decimal(amount):f}"

    def show(self, amount: int) -> str:
        """An amount for people: `1,250.50`."""
        return show_number(self.decimal(amount))

    def brief(self, amount: int) -> str:
        """As `show`, but a whole amount has no decimals."""
        return self.show(amount) if amount % self.unit else show_number(amount // self.unit)

    def signed(self, amount: int) -> str:
        """As `show`, with a plus sign before a gain."""
        return ("+" if amount > 0 else "") + self.show(amount)

    def _too_many_decimals(self, shown: str) -> Unreadable:
        return Unreadable(
            trn(
                "{text} has too many decimals: this currency has {n} place.",
                "{text} has too many decimals: this currency has {n} places.",
                self.decimals,
                text=shown,
            )
        )
