"""Amounts as they are built up, by digits or by chips."""

from msgspec import Struct

from tablekeeper.entry.intents import AddChip, Intent, TakeBackLast, TypeDigit
from tablekeeper.errors import Refusal
from tablekeeper.money import Currency
from tablekeeper.text import tr

_MOST_DIGITS = 12


class AmountSoFar(Struct, frozen=True):
    """An amount being entered. It is either `digits` or `chips`, never both."""

    digits: str = ""
    chips: tuple[int, ...] = ()

    @property
    def empty(self) -> bool:
        return not self.digits and not self.chips

    def after(self, intent: Intent) -> "AmountSoFar | None":
        """The amount as an intent leaves it, or None if the intent does not change amounts."""
        match intent:
            case TypeDigit(character):
                return AmountSoFar((self.digits + character)[:_MOST_DIGITS])
            case AddChip(value):
                return AmountSoFar(chips=(*self.chips, value))
            case TakeBackLast() if not self.empty:
                return AmountSoFar(self.digits[:-1], self.chips[:-1])
        return None

    def shown(self, currency: Currency) -> str:
        return currency.show(sum(self.chips)) if self.chips else self.digits

    def value(self, currency: Currency) -> int:
        """Raises a `TablekeeperError` that says what is wrong with the amount."""
        if self.empty:
            raise Refusal(tr("Type the amount first, or build it from chips."))
        return sum(self.chips) or currency.read(self.digits)
