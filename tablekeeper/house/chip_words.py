"""A stack or a payment in words, colour by colour."""

from tablekeeper.betting.stacks import ChipCounts, as_staked
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr

_TIMES = "\N{NO-BREAK SPACE}×\N{NO-BREAK SPACE}"


def staked_chips(stake: int, rules: HouseRules) -> ChipCounts:
    """The chips of the stack that a stake is drawn as."""
    return as_staked(rules.change(stake))


def show_chips(counts: ChipCounts, rules: HouseRules) -> str:
    """`1 × 100, 3 × 25`. A line never breaks within one colour."""
    return ", ".join(f"{count}{_TIMES}{rules.currency.brief(chip.value)}" for chip, count in counts)


def show_stack(stake: int, rules: HouseRules) -> str:
    """What there is to see of a stack, for those who cannot see it. The adding up is left to them."""
    return tr("chips: {chips}", chips=show_chips(staked_chips(stake, rules), rules))
