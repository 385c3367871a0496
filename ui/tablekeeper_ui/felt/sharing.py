"""How several stakes share one box: each has a slot of its own, so that none is hidden in a sum."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF

from tablekeeper.betting.bets import Bet
from tablekeeper.house.rules import HouseRules
from tablekeeper_ui.felt.stakes import ShownStake

# A box this wide has room for words beside a stake.
WIDE_BOX = 92
LOWEST_LINE = 12
# The height of a slot that has a bet's name over its stake.
TWO_LINES = 2 * LOWEST_LINE - 1
_PADDING = 3


class Slot(NamedTuple):
    """One stake's part of a box."""

    stake: ShownStake
    place: QRectF


class SharedBox(NamedTuple):
    """The slots of a box, and how many stakes found none. A line at its foot then counts those."""

    slots: list[Slot]
    left_out: int = 0


def side_bets(rules: HouseRules) -> list[Bet]:
    return [bet for bet in rules.bets.values() if not bet.main]


def bet_numbers(rules: HouseRules) -> dict[str, str]:
    """Each side bet's number, if they differ by a number alone, as Winning Numbers do. Otherwise nothing."""
    names = {bet.id: rules.label(bet.id).rpartition(" ") for bet in side_bets(rules)}
    stems = {stem for stem, _, _ in names.values()}
    numbers = {bet: last_word for bet, (_, _, last_word) in names.items()}
    return numbers if len(stems) == 1 and all(map(str.isdigit, numbers.values())) else {}


def share_box(box: QRectF, stakes: Sequence[ShownStake], long_names: bool) -> SharedBox:
    """Divide a box among its stakes. Where they do not all fit, the winners and those being typed come first."""
    room = box.adjusted(_PADDING, _PADDING - 1, -_PADDING, 1 - _PADDING)
    wide = box.width() >= WIDE_BOX
    lowest = TWO_LINES if long_names and not wide else LOWEST_LINE
    rows = max(1, int(room.height() // lowest))
    columns = 2 if wide and not long_names and len(stakes) > rows else 1
    shown = list(stakes)
    if len(stakes) > rows * columns:
        room.setHeight(room.height() - LOWEST_LINE)
        rows = max(1, int(room.height() // lowest))
        by_urgency = sorted(stakes, key=lambda stake: not (stake.wins or stake.pending))
        shown = by_urgency[: rows * columns]
    width = (room.width() + _PADDING) / columns - _PADDING
    first = QRectF(room.left(), room.top(), width, room.height() / max(1, ceil(len(shown) / columns)))
    slots = []
    for index, stake in enumerate(shown):
        row, column = divmod(index, columns)
        slots.append(Slot(stake, first.translated(column * (width + _PADDING), row * first.height())))
    return SharedBox(slots, len(stakes) - len(shown))
