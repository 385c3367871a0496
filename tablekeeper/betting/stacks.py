"""How an amount stands on the felt: a bettor's mixed stack, and a payment as the dealer cuts it."""

from tablekeeper.betting.chips import Change, Chip

# Chips that stand one on another, from the bottom up.
Pile = tuple[Chip, ...]
ChipCounts = tuple[tuple[Chip, int], ...]

FULL_PILE = 20
# A bettor's stack is left in smaller chips only while it stays this low.
_LOW_STACK = 12
_BROKEN_ONE_IN = 3
_CUT = 5
_CUT_OF_QUARTERS = 4


def counted(change: Change) -> ChipCounts:
    """The chips with their counts, largest first. What no chip can make is one more coin, so that nothing is lost."""
    rest = ((Chip(change.remainder, "silver"), 1),) if change.remainder else ()
    return change.stacks + rest


def as_staked(change: Change) -> ChipCounts:
    """The chips that a bettor puts down, largest first. The same amount always gives the same chips.

    Bettors do not always have the fewest chips, so about one stack in three has one of its largest broken down.
    """
    counts = counted(change)
    chips = sum(count for _, count in counts)
    if len(counts) < 2 or chips % _BROKEN_ONE_IN:
        return counts
    (large, larges), (small, smalls), *rest = counts
    more, left_over = divmod(large.value, small.value)
    if left_over or chips - 1 + more > _LOW_STACK:
        return counts
    broken = ((large, larges - 1), (small, smalls + more), *rest)
    return tuple((chip, count) for chip, count in broken if count)


def stacked(counts: ChipCounts) -> list[Pile]:
    """One mixed pile with the highest value at the bottom, and another beside it whenever that is full."""
    return _in_piles(tuple(chip for chip, count in counts for _ in range(count)), FULL_PILE)


def cut(chip: Chip, count: int) -> list[Pile]:
    """One colour cut down to be seen: in fives, or in fours for a 25, which make a round sum. Full piles stay whole."""
    whole, loose = divmod(count, FULL_PILE)
    size = _CUT_OF_QUARTERS if str(chip.value).rstrip("0") == "25" else _CUT
    return [(chip,) * FULL_PILE] * whole + _in_piles((chip,) * loose, size)


def _in_piles(chips: Pile, size: int) -> list[Pile]:
    return [chips[start : start + size] for start in range(0, len(chips), size)]
