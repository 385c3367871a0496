"""The picture on each drill's tile. Each is centred on the origin, and its figures are places in it."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF

from tablekeeper.game.cards import CARDS
from tablekeeper.house.rules import HouseRules
from tablekeeper.roads.boards import Colour
from tablekeeper.training.skills import Skill
from tablekeeper_ui import theme
from tablekeeper_ui.felt.pieces import draw_card, draw_chip
from tablekeeper_ui.felt.road_marks import DERIVED_SHAPES, derived_mark, mark_picture
from tablekeeper_ui.felt.stacks import draw_stack
from tablekeeper_ui.kit.brush import Brush

_CARD_WIDTH = 46
_CARD_HEIGHT = 64
_CARD_PITCH = 51
_THIRD_CARD = QRectF(20, -_CARD_WIDTH / 2, _CARD_HEIGHT, _CARD_WIDTH)


def draw_picture(brush: Brush, skill: Skill, rules: HouseRules) -> None:
    _PICTURES[skill](brush, rules)


def draw_test_record(brush: Brush, rules: HouseRules) -> None:
    """A sheet of paper with a seal."""
    brush.box(QRectF(-36, -46, 72, 92), theme.PAPER, radius=5)
    for y in (-30, -18, -6, 6):
        brush.line(QPointF(-24, y), QPointF(24, y), theme.GRID, 4)
    brush.disc(QPointF(26, 32), 20, theme.GOLD)
    brush.text(QRectF(6, 12, 40, 40), "★", 22, theme.INK)


def _cards(brush: Brush, *names: str, left: float) -> None:
    for index, name in enumerate(names):
        draw_card(brush, QRectF(left + index * _CARD_PITCH, -_CARD_HEIGHT / 2, _CARD_WIDTH, _CARD_HEIGHT), CARDS[name])


def _chip(brush: Brush, rules: HouseRules, centre: QPointF, *, rank: int, size: int) -> None:
    """Draw one of the house's whole-unit chips. `rank` counts up from the smallest, and stops at the largest."""
    whole = sorted(chip.value for chip in rules.chips if chip.value >= rules.currency.unit)
    values = whole or [rules.chips[0].value]
    draw_chip(brush, centre, size, values[min(rank, len(values) - 1)], rules)


def _sign(brush: Brush, text: str, place: QRectF, size: int = 30) -> None:
    brush.text(place, text, size, theme.GOLD, bold=True)


def _hand_and_total(brush: Brush, rules: HouseRules) -> None:
    _cards(brush, "7h", "8s", left=-76)
    _sign(brush, "= 5", QRectF(26, -24, 64, 48))


def _empty_third_card(brush: Brush, rules: HouseRules) -> None:
    _cards(brush, "Kc", "3d", left=-84)
    brush.box(_THIRD_CARD, theme.GOLD_TINT, theme.GOLD, width=2, radius=6, dashed=True)
    _sign(brush, "?", _THIRD_CARD)


def _speech_bubble(brush: Brush, rules: HouseRules) -> None:
    bubble = QRectF(-66, -30, 132, 54)
    brush.box(bubble, theme.PAPER, radius=16)
    brush.disc(QPointF(-46, 29), 6, theme.PAPER)
    brush.disc(QPointF(-58, 38), 3.5, theme.PAPER)
    brush.text(bubble, "“9–2”", 28, theme.INK, bold=True)


def _chip_and_percent(brush: Brush, rules: HouseRules) -> None:
    _chip(brush, rules, QPointF(-26, 0), rank=4, size=60)
    _sign(brush, "%", QRectF(10, -26, 56, 52), 42)


def _three_chips(brush: Brush, rules: HouseRules) -> None:
    for x, rank in ((-56, 4), (0, 3), (56, 2)):
        _chip(brush, rules, QPointF(x, 0), rank=rank, size=52)


def _stack_to_read(brush: Brush, rules: HouseRules) -> None:
    whole = sorted(chip.value for chip in rules.chips if not chip.value % rules.currency.unit)
    draw_stack(brush, QRectF(-62, -38, 70, 76), 2 * sum(whole[1:4]) or rules.chips[0].value, rules)
    _sign(brush, "?", QRectF(14, -26, 44, 52), 42)


def _betting_boxes(brush: Brush, rules: HouseRules) -> None:
    boxes = [QRectF(left, top, 51, 37) for top in (-39, 1) for left in (-80, -26, 28)]
    for box in boxes:
        brush.box(box, line=theme.FELT_LINE, radius=6)
    for rank, box in enumerate(boxes[::2], start=2):
        _chip(brush, rules, box.center(), rank=rank, size=31)


def _wrong_third_card(brush: Brush, rules: HouseRules) -> None:
    _cards(brush, "Qh", "7c", left=-84)
    draw_card(brush, _THIRD_CARD, CARDS["2d"])
    brush.box(_THIRD_CARD.adjusted(-4, -4, 4, 4), line=theme.BAD, width=3, radius=9)


def _road_marks(brush: Brush, rules: HouseRules) -> None:
    # The three kinds of mark, not a road: a road would need its caption.
    brush.box(QRectF(-69, -36, 138, 72), theme.PAPER, radius=6)
    for x, shape in zip((-42, 0, 42), DERIVED_SHAPES, strict=True):
        for y, colour in zip((-16, 16), Colour, strict=True):
            brush.stamp(mark_picture(derived_mark(shape, colour), 28, brush.density), QPointF(x, y))


_PICTURES: dict[Skill, Callable[[Brush, HouseRules], None]] = {
    Skill.TOTAL: _hand_and_total,
    Skill.THIRD_CARD: _empty_third_card,
    Skill.CALL: _speech_bubble,
    Skill.COMMISSION: _chip_and_percent,
    Skill.PAYOUT: _three_chips,
    Skill.LAYOUT: _betting_boxes,
    Skill.SPOT_ERROR: _wrong_third_card,
    Skill.ROADS: _road_marks,
    Skill.STACK: _stack_to_read,
}
