"""The kinds of value in a rules file: how each is read, and written back."""

import re
import unicodedata
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction
from typing import Any, Protocol

from tablekeeper.betting.chips import COLOURS, Chip
from tablekeeper.errors import Unreadable
from tablekeeper.money import Currency, exact_decimal, read_number
from tablekeeper.text import quote, suggest, tr

MOST_SEATS = 14
MOST_CHIPS = 16
_LONGEST_SEAT_LABEL = 3
# It is not printable, but some scripts and emoji need it.
_JOINER = "\u200d"
USUAL_CHIPS = ["0.01", "0.05", "0.25", 1, "2.50", 5, 25, 100, 500, 1000, 5000]
_USUAL_COLOURS = {
    "1": "white",
    "2.5": "pink",
    "5": "red",
    "10": "blue",
    "20": "yellow",
    "25": "green",
    "100": "black",
    "500": "purple",
    "1000": "orange",
    "5000": "grey",
}


class ValueKind(Protocol):
    """Reads and writes one kind of value. `read` raises a `TablekeeperError` that says what is wrong."""

    def read(self, raw: object, currency: Currency) -> Any: ...

    def write(self, value: Any, currency: Currency) -> object: ...


class _AsWritten:
    def write(self, value: Any, currency: Currency) -> object:
        return value


@dataclass(frozen=True)
class Whole(_AsWritten):
    """A whole number from `low` to `high`."""

    low: int
    high: int

    def read(self, raw: object, currency: Currency) -> int:
        if isinstance(raw, str) and re.fullmatch("[0-9]{1,9}", raw.strip()):
            raw = int(raw)
        if type(raw) is not int or not self.low <= raw <= self.high:
            raise Unreadable(
                tr("{text} must be a whole number from {low} to {high}.", text=quote(raw), low=self.low, high=self.high)
            )
        return raw


@dataclass(frozen=True)
class YesNo(_AsWritten):
    """True or false."""

    def read(self, raw: object, currency: Currency) -> bool:
        if not isinstance(raw, bool):
            raise Unreadable(tr("{text} must be true or false, without quotes.", text=quote(raw)))
        return raw


@dataclass(frozen=True)
class Words(_AsWritten):
    """Text on one line. `blanks` are the `{names}` that a call may use."""

    longest: int
    may_be_empty: bool = False
    blanks: tuple[str, ...] = ()

    def read(self, raw: object, currency: Currency) -> str:
        if not isinstance(raw, str):
            raise Unreadable(tr("{text} must be text, in quotes.", text=quote(raw)))
        text = " ".join(unicodedata.normalize("NFC", raw).split())
        if not text and not self.may_be_empty:
            raise Unreadable(tr("This must not be empty."))
        if len(text) > self.longest or not text.replace(_JOINER, "").isprintable():
            raise Unreadable(tr("This must be plain text of at most {most} characters.", most=self.longest))
        if self.blanks:
            self._check_blanks(text)
        return text

    def _check_blanks(self, text: str) -> None:
        for blank in re.findall(r"\{([^{}]*)\}", text):
            if blank not in self.blanks:
                raise Unreadable(tr("{text} cannot be filled in here.", text=quote(blank)), suggest(blank, self.blanks))


@dataclass(frozen=True)
class OneOf:
    """One of `options`, each with its marked wording for a form."""

    options: tuple[tuple[StrEnum, str], ...]

    def read(self, raw: object, currency: Currency) -> StrEnum:
        for option, _ in self.options:
            if isinstance(raw, str) and raw.strip().lower() == option.value:
                return option
        known = [option.value for option, _ in self.options]
        raise Unreadable(tr("{text} is not one of the choices.", text=quote(raw)), suggest(str(raw), known))

    def write(self, value: StrEnum, currency: Currency) -> object:
        return value.value


@dataclass(frozen=True)
class Amount:
    """An amount of money. `zero` is what 0 means, marked for translation. Without it, 0 is refused."""

    zero: str = ""

    def read(self, raw: object, currency: Currency) -> int:
        if isinstance(raw, bool) or not isinstance(raw, int | Decimal | str):
            raise Unreadable(tr("{text} is not an amount.", text=quote(raw)))
        if raw == "":
            raise Unreadable(tr("Enter an amount."))
        amount = currency.read(raw, ".") if isinstance(raw, str) else currency.minor(raw)
        if amount < 0 or (amount == 0 and not self.zero):
            raise Unreadable(tr("{text} must be more than nothing.", text=quote(raw)))
        return amount

    def write(self, value: int, currency: Currency) -> object:
        return currency.plain(value) if value % currency.unit else value // currency.unit


@dataclass(frozen=True)
class Rate:
    """A percentage under 100, written with its sign."""

    def read(self, raw: object, currency: Currency) -> Fraction:
        if raw is not False and raw in (0, "0"):
            return Fraction(0)
        # A bare 5 or 0.05 could each be meant as the other.
        if not isinstance(raw, str) or not raw.strip().endswith("%"):
            raise Unreadable(tr("Write {text} as a percentage, like “5%”.", text=quote(raw)))
        rate = Fraction(read_number(raw.strip()[:-1], ".")) / 100
        if not 0 <= rate < 1:
            raise Unreadable(tr("{text} must be at least 0% and under 100%.", text=quote(raw)))
        if exact_decimal(rate) is None:
            raise Unreadable(tr("{text} has too many decimals.", text=quote(raw)))
        return rate

    def write(self, value: Fraction, currency: Currency) -> object:
        return f"{exact_decimal(value * 100):f}%"


@dataclass(frozen=True)
class Seats:
    """The table's seats: a count, or their labels from the dealer's right."""

    def read(self, raw: object, currency: Currency) -> tuple[str, ...]:
        if not isinstance(raw, list):
            count = Whole(1, MOST_SEATS).read(raw, currency)
            return tuple(str(seat) for seat in range(1, count + 1))
        labels = tuple(str(label).strip() for label in raw)
        if not 1 <= len(labels) <= MOST_SEATS:
            raise Unreadable(tr("A table has 1 to {most} seats.", most=MOST_SEATS))
        for label in labels:
            if not label.isalnum() or len(label) > _LONGEST_SEAT_LABEL:
                raise Unreadable(tr("The seat {text} must be 1 to 3 letters or digits.", text=quote(label)))
        places = [label.casefold() + letter for label in labels for letter in ("", "a", "b", "c")]
        for place in places:
            if places.count(place) > 1:
                raise Unreadable(tr("{text} would name two places at the table.", text=quote(place)))
        return labels

    def write(self, value: tuple[str, ...], currency: Currency) -> object:
        return list(value)


@dataclass(frozen=True)
class Chips:
    """The house's chips, each a value with an optional colour: `25` or `"20 yellow"`."""

    def read(self, raw: object, currency: Currency) -> tuple[Chip, ...]:
        if not isinstance(raw, list) or not 1 <= len(raw) <= MOST_CHIPS:
            raise Unreadable(tr("List 1 to {most} chips, like [1, 5, 25].", most=MOST_CHIPS))
        if raw is USUAL_CHIPS:
            # A file that leaves the chips out gets those that its currency can have.
            raw = [value for value in raw if Fraction(value) * currency.unit % 1 == 0]
        chips = sorted(self._chip(written, currency) for written in raw)
        if len({chip.value for chip in chips}) < len(chips):
            raise Unreadable(tr("Two chips have the same value."))
        return tuple(chips)

    def write(self, value: tuple[Chip, ...], currency: Currency) -> object:
        return [f"{Amount().write(chip.value, currency)} {chip.colour}" for chip in value]

    @staticmethod
    def _chip(raw: object, currency: Currency) -> Chip:
        colour = ""
        if isinstance(raw, str):
            # A colour alone is a chip whose value is still to be typed.
            text = raw if raw.strip() in COLOURS else raw.strip()
            raw, _, colour = text.partition(" ")
            colour = colour.strip().lower()
        value = Amount().read(raw, currency)
        if colour and colour not in COLOURS:
            raise Unreadable(tr("{text} is not a chip colour.", text=quote(colour)), suggest(colour, COLOURS))
        return Chip(value, colour or _usual_colour(value, currency))


def _usual_colour(value: int, currency: Currency) -> str:
    other = "silver" if value < currency.unit else "brown"
    return _USUAL_COLOURS.get(f"{currency.decimal(value).normalize():f}", other)
