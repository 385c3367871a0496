"""The chips that make an amount."""

from functools import lru_cache
from math import gcd
from typing import NamedTuple

COLOURS = ("white", "pink", "red", "blue", "yellow", "green", "black", "purple", "orange", "grey", "brown", "silver")
# The search tries at most this many counts of each chip, down from the most that fit.
_MOST_COUNTS_TRIED = 50


class Chip(NamedTuple):
    """A chip or a coin. `value` is in minor units."""

    value: int
    colour: str


_Stacks = tuple[tuple[Chip, int], ...]


class Change(NamedTuple):
    """Chips with their counts, largest first, and what no chip can make."""

    stacks: _Stacks
    remainder: int


# The felt asks for the same amounts at every repaint.
@lru_cache(maxsize=4096)
def make_change(amount: int, chips: tuple[Chip, ...], unit: int) -> Change:
    """The chips for an amount, largest first, as a dealer cuts them. `unit` is one whole unit of the currency."""
    largest_first = tuple(sorted(chips, reverse=True))
    stacks = _exact_stacks(amount, largest_first, unit, dead_ends=set())
    return _greedy_change(amount, largest_first) if stacks is None else Change(stacks, 0)


def _exact_stacks(amount: int, chips: tuple[Chip, ...], unit: int, dead_ends: set[tuple[int, int]]) -> _Stacks | None:
    """Stacks that make exactly the amount, or None. `dead_ends` keeps the search from repeating itself."""
    if not amount:
        return ()
    attempt = (amount, len(chips))
    if not chips or attempt in dead_ends or amount % gcd(*(chip.value for chip in chips)):
        return None
    chip = chips[0]
    for count in _counts_to_try(amount, chip, unit):
        smaller = _exact_stacks(amount - count * chip.value, chips[1:], unit, dead_ends)
        if smaller is not None:
            return ((chip, count), *smaller) if count else smaller
    dead_ends.add(attempt)
    return None


def _counts_to_try(amount: int, chip: Chip, unit: int) -> list[int]:
    """Most first, except that a chip such as 2.50 is held back where it would call for more coins."""
    most = amount // chip.value
    counts = list(range(most, -1, -1)[:_MOST_COUNTS_TRIED])
    if chip.value > unit:
        counts.sort(key=lambda count: count * chip.value % unit > amount % unit)
    return counts


def _greedy_change(amount: int, chips: tuple[Chip, ...]) -> Change:
    """As many of each chip in turn as fit, and what is left over."""
    stacks = []
    for chip in chips:
        count, amount = divmod(amount, chip.value)
        if count:
            stacks.append((chip, count))
    return Change(tuple(stacks), amount)
