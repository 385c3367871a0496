"""The chips that make an amount."""

from functools import lru_cache
from math import gcd
from typing import NamedTuple

COLOURS = ("white", "pink", "red", "blue", "yellow", "green", "black", "purple", "orange", "grey", "brown", "silver")
_MOST_HELD_BACK = 50


class Chip(NamedTuple):
    value: int
    colour: str


class Change(NamedTuple):
    """Chips with their counts, largest first, and what no chip can make."""

    stacks: tuple[tuple[Chip, int], ...]
    remainder: int


@lru_cache(maxsize=4096)
def make_change(amount: int, chips: tuple[Chip, ...], unit: int) -> Change:
    """Largest first, as a dealer cuts them: a 2.50 chip is used only where it spares coins."""
    ordered = sorted(chips, reverse=True)
    dead_ends: set[tuple[int, int]] = set()

    def cut(rest: int, index: int) -> list[tuple[Chip, int]] | None:
        if not rest:
            return []
        if index == len(ordered) or (rest, index) in dead_ends or rest % gcd(*(c.value for c in ordered[index:])):
            return None
        chip = ordered[index]
        most = rest // chip.value
        counts = list(range(most, max(-1, most - _MOST_HELD_BACK), -1))
        if chip.value > unit:
            counts.sort(key=lambda count: count * chip.value % unit > rest % unit)
        for count in counts:
            if (smaller := cut(rest - count * chip.value, index + 1)) is not None:
                return [(chip, count), *smaller] if count else smaller
        dead_ends.add((rest, index))
        return None

    stacks = cut(amount, 0)
    if stacks is not None:
        return Change(tuple(stacks), 0)
    stacks = []
    for chip in ordered:
        count, amount = divmod(amount, chip.value)
        if count:
            stacks.append((chip, count))
    return Change(tuple(stacks), amount)
