"""Stakes and payments as real chips. A stake is one mixed stack with no total; a payment is cut colour by colour."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from tablekeeper.betting.stacks import FULL_PILE, ChipCounts, Pile, counted, cut, stacked
from tablekeeper.house.chip_words import show_chips, show_stack, staked_chips
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr
from tablekeeper_ui import theme
from tablekeeper_ui.felt.piles import draw_pile, pile_height
from tablekeeper_ui.kit.brush import Brush, cut_top
from tablekeeper_ui.kit.canvas import Canvas

WIDEST_CHIP = 150
# More chips than this could not be counted by eye, so they are drawn as a sample with its count beneath.
_MOST_DRAWN = 3 * FULL_PILE
# In chip widths.
_BETWEEN_PILES = 0.07
_BETWEEN_COLOURS = 0.2
_BESIDE_STAKE = 0.6
CAPTION_HEIGHT = 22
_CAPTION_SIZE = 15
# A narrower caption leaves the value to the top chip.
_ROOM_FOR_VALUE = 72


class _Group(NamedTuple):
    """Piles that stand together over a caption of what is `counted`. `gap` is the room before them, in chip widths."""

    piles: list[Pile]
    counted: ChipCounts = ()
    gap: float = 0

    @property
    def width(self) -> float:
        return len(self.piles) * (1 + _BETWEEN_PILES) - _BETWEEN_PILES


def draw_stack(brush: Brush, room: QRectF, stake: int, rules: HouseRules, widest: float = WIDEST_CHIP) -> QRectF:
    """A stake as large as its room allows. Gives the place that it took."""
    return _draw_groups(brush, room, _staked(stake, rules), rules, widest, theme.TEXT)


def draw_paid_stack(
    brush: Brush, room: QRectF, stake: int, paid: ChipCounts, rules: HouseRules, widest: float = WIDEST_CHIP
) -> None:
    """A stake with chips cut beside it, each colour over its count."""
    payment = [group._replace(gap=group.gap or _BESIDE_STAKE) for group in _by_colour(paid)]
    _draw_groups(brush, room, _staked(stake, rules) + payment, rules, widest, theme.FELT_GOLD)


def draw_cut_chips(brush: Brush, room: QRectF, counts: ChipCounts, rules: HouseRules, widest: float) -> None:
    """Chips cut colour by colour, each over its count. They stand in the room's lower left corner."""
    _draw_groups(brush, room, _by_colour(counts), rules, widest, theme.FELT_GOLD, centred=False)


def _staked(stake: int, rules: HouseRules) -> list[_Group]:
    counts = staked_chips(stake, rules)
    if sum(count for _, count in counts) > _MOST_DRAWN:
        return _by_colour(counts)
    return [_Group(stacked(counts))] if counts else []


def _by_colour(counts: ChipCounts) -> list[_Group]:
    return [
        _Group(
            cut(chip, count if count <= _MOST_DRAWN else FULL_PILE),
            ((chip, count),),
            _BETWEEN_COLOURS if place else 0,
        )
        for place, (chip, count) in enumerate(counts)
    ]


def _draw_groups(
    brush: Brush, room: QRectF, groups: list[_Group], rules: HouseRules, widest: float, ink: str, centred: bool = True
) -> QRectF:
    if not groups:
        return QRectF(room.center(), room.center())
    captions = min(CAPTION_HEIGHT, room.height() / 3) if any(group.counted for group in groups) else 0
    across = sum(group.gap + group.width for group in groups)
    high = pile_height(max(len(pile) for group in groups for pile in group.piles))
    chip = max(1, int(min(widest, room.width() / across, (room.height() - captions) / high)))
    taken = QRectF(0, 0, across * chip, high * chip + captions)
    taken.moveBottomLeft(room.bottomLeft())
    if centred:
        taken.moveCenter(room.center())
    left = taken.left()
    ground = taken.bottom() - captions
    for group in groups:
        left += group.gap * chip
        for place, pile in enumerate(group.piles):
            draw_pile(brush, QPointF(left + (place * (1 + _BETWEEN_PILES) + 0.5) * chip, ground), chip, pile, rules)
        if group.counted:
            spare = chip * _BETWEEN_COLOURS / 2
            line = QRectF(left - spare, ground + 3, group.width * chip + 2 * spare, captions - 3)
            ((_, count),) = group.counted
            caption = show_chips(group.counted, rules) if line.width() >= _ROOM_FOR_VALUE else f"×{count}"
            brush.text(line, caption, _CAPTION_SIZE, ink, bold=True, narrow=True)
        left += group.width * chip
    return taken


class StackView(Canvas):
    """A close look at one stack, on a patch of felt, under a title. A payment is cut beside it."""

    def __init__(self, rules: HouseRules) -> None:
        super().__init__(tr("The stack in hand"))
        self._rules = rules
        self._title = ""
        self._stake = 0
        self._paid: ChipCounts = ()

    def show_stack(self, rules: HouseRules, stake: int, title: str = "", paid: int = 0) -> None:
        """A `stake` of 0 shows nothing."""
        self._rules = rules
        self._title = title
        self._stake = stake
        self._paid = counted(rules.change(max(0, paid)))
        self.update()

    def describe(self) -> str:
        if not self._stake:
            return ""
        paid = tr("paid with {chips}", chips=show_chips(self._paid, self._rules)) if self._paid else ""
        return "; ".join(filter(None, [self._title, show_stack(self._stake, self._rules), paid]))

    def draw(self, brush: Brush) -> None:
        if not self._stake:
            return
        brush.box(self.area.adjusted(1, 1, -1, -1), theme.FELT, theme.FELT_RIM, radius=10)
        title, room = cut_top(self.area.adjusted(10, 6, -10, -8), CAPTION_HEIGHT + 2 if self._title else 0)
        if self._title:
            brush.text(title, self._title, _CAPTION_SIZE, bold=True)
        draw_paid_stack(brush, room, self._stake, self._paid, self._rules)
