"""Cards and chips, drawn once and then stamped."""

from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from functools import lru_cache
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPixmap, QTransform

from tablekeeper.game.cards import ANY_TEN, RED_SUITS, Card, rank_face
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import language
from tablekeeper_ui import theme
from tablekeeper_ui.kit.brush import Brush, colour_of, text_width

# A chip lighter than this is printed in dark ink.
_PALE = 0.53
# The share of a chip's width that its figure may take, and the least width of one digit.
_CHIP_FACE = 0.76
_DIGIT_WIDTH = 5
_PLAQUE_RADIUS = 4
_PLAQUE_LARGEST_SIZE = 16
_PLAQUE_TEXT_SHARE = 0.74
_PLAQUE_SMALLEST_SIZE = 11
# A plaque has a chip's edge spots at each end, if its figure leaves this much room for them.
_ROOM_FOR_SPOTS = 14
_SPOT_WIDTH = 3
_LATE_MARK = 14


@contextmanager
def picture(
    width: float, height: float, density: float, ground: str = "transparent"
) -> Iterator[tuple[QPixmap, Brush]]:
    """A new picture of this size in theme pixels, with a brush on it."""
    # A widget may be painted before it is laid out, when its parts have no room, and Qt cannot paint on nothing.
    made = QPixmap(max(1, ceil(width * density)), max(1, ceil(height * density)))
    made.setDevicePixelRatio(density)
    made.fill(colour_of(ground))
    with QPainter(made) as painter:
        yield made, Brush(painter, density)


@lru_cache(maxsize=128)
def _frame(width: int, height: int, look: tuple[str, str, float, float, bool], density: float) -> QPixmap:
    with picture(width + 4, height + 4, density) as (made, brush):
        brush.box(QRectF(2, 2, width, height), *look)
    return made


def draw_frame(
    brush: Brush, place: QRectF, fill: str, line: str = "", stroke: float = 1, radius: float = 8, dashed: bool = False
) -> None:
    """As `Brush.box`, for a shape that is drawn at every card or on every seat: smoothing its edge is the slow part."""
    look = fill, line, stroke, radius, dashed
    brush.stamp(_frame(round(place.width()), round(place.height()), look, brush.density), place.center())


def is_pale(colour: str) -> bool:
    return QColor(colour).lightnessF() > _PALE


def suit_path(suit: str) -> QPainterPath:
    """Within -1 to 1. A path, because some systems draw the suit signs as coloured emoji."""
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    if suit == "d":
        path.moveTo(0, -1)
        for x, y in ((0.76, 0.0), (0.0, 1.0), (-0.76, 0.0), (0.0, -1.0)):
            last = path.currentPosition()
            path.quadTo((last.x() + x) * 0.44, (last.y() + y) * 0.44, x, y)
    elif suit == "c":
        for x, y, radius in ((0, -0.52, 0.44), (-0.5, 0.2, 0.44), (0.5, 0.2, 0.44), (0, 0, 0.25)):
            path.addEllipse(QPointF(x, y), radius, radius)
    else:
        path.moveTo(0, 0.95)
        path.cubicTo(-0.35, 0.4, -0.92, 0.05, -0.92, -0.45)
        path.cubicTo(-0.92, -1.05, -0.15, -1.1, 0, -0.5)
        path.cubicTo(0.15, -1.1, 0.92, -1.05, 0.92, -0.45)
        path.cubicTo(0.92, 0.05, 0.35, 0.4, 0, 0.95)
        if suit == "s":
            path = QTransform(0.95, 0, 0, -0.85, 0, -0.2).map(path)
    if suit in "sc":
        stem = QPainterPath(QPointF(0, 0))
        stem.quadTo(0.05, 0.8, 0.38, 1)
        stem.lineTo(-0.38, 1)
        stem.quadTo(-0.05, 0.8, 0, 0)
        path.addPath(stem if suit == "c" else stem.toReversed())
    return path


@lru_cache(maxsize=256)
def _card(card: Card | None, width: int, height: int, density: float) -> QPixmap:
    with picture(width + 4, height + 6, density) as (made, brush):
        face = QRectF(2, 3, width, height)
        short = min(width, height)
        brush.box(face.translated(1, 2), theme.SHADOW, radius=short * 0.09)
        brush.box(face, theme.PAPER, radius=short * 0.09)
        if card is None:
            brush.box(face.adjusted(4, 4, -4, -4), theme.CARD_BACK, radius=short * 0.06)
            return made
        ink = theme.RED if card.suit and card.suit in RED_SUITS else theme.INK
        rank = "10–K" if card.rank == ANY_TEN else rank_face(card.rank)
        if not card.suit:
            brush.text(face.adjusted(4, 0, -4, 0), rank, short * 0.66, ink, bold=True)
            return made
        brush.text(QRectF(6, 3 + height * 0.06, width - 8, height * 0.5), rank, short * 0.56, ink, bold=True)
        size = height * 0.16
        suit = QTransform(size, 0, 0, size, face.center().x(), 3 + height * 0.74).map(suit_path(card.suit))
        brush.painter.fillPath(suit, colour_of(ink))
    return made


def draw_card(brush: Brush, place: QRectF, card: Card | None) -> None:
    """None is a card face down."""
    brush.stamp(_card(card, round(place.width()), round(place.height()), brush.density), place.center())


@lru_cache(maxsize=512)
def _chip(colour: str, text: str, size: int, density: float) -> QPixmap:
    body = theme.CHIP_COLOURS[colour]
    pale = is_pale(body)
    with picture(size + 4, size + 4, density) as (made, brush):
        radius = size / 2
        centre = QPointF(radius + 2, radius + 2)
        brush.disc(centre + QPointF(0.4, 1.2), radius, theme.SHADOW)
        brush.disc(centre, radius, body, theme.FAINT_LINE, 0.7)
        edge = QPen(colour_of(theme.CARD_BACK if pale else theme.PAPER), size * 0.09, c=Qt.PenCapStyle.FlatCap)
        brush.painter.setPen(edge)
        ring = radius * 0.88
        for degrees in range(20, 380, 60):
            brush.painter.drawArc(QRectF(centre.x() - ring, centre.y() - ring, 2 * ring, 2 * ring), degrees * 16, 320)
        middle = QRectF(centre.x() - size * _CHIP_FACE / 2, centre.y() - size / 4, size * _CHIP_FACE, size / 2)
        # A chip is a picture: larger figures would run into its spots.
        figure = max(9, size * (0.36 if len(text) < 3 else 0.3)) / theme.text_size()
        brush.text(middle, text, figure, theme.INK if pale else theme.WHITE, bold=True, narrow=True)
    return made


def chip_text(amount: int, rules: HouseRules) -> str:
    """As short as a chip prints it, and never rounded: `.25`, `2.5`, `1k`."""
    return _chip_text(amount, rules.currency.decimals, language().decimal_mark)


@lru_cache(maxsize=512)
def _chip_text(amount: int, decimals: int, mark: str) -> str:
    value = Decimal(amount).scaleb(-decimals)
    letter = ""
    for power, short in ((6, "M"), (3, "k")):
        if value >= 10**power and not value % 10 ** (power - 1):
            value = value.scaleb(-power)
            letter = short
            break
    digits = f"{value:f}".removeprefix("0") if 0 < value < 1 else f"{value.normalize():f}"
    return digits.replace(".", mark) + letter


def _colour_of_largest_chip(amount: int, rules: HouseRules) -> str:
    return max([chip for chip in rules.chips if chip.value <= amount] or [min(rules.chips)]).colour


def draw_blank_chip(brush: Brush, centre: QPointF, size: int, colour: str) -> None:
    brush.stamp(_chip(colour, "", size, brush.density), centre)


def draw_chip(brush: Brush, centre: QPointF, size: float, amount: int, rules: HouseRules) -> None:
    """An amount, in the colour of the largest chip in it. One too long to print on a chip is left off."""
    colour = _colour_of_largest_chip(amount, rules)
    text = chip_text(amount, rules)
    brush.stamp(_chip(colour, text if fits_chip(text, size) else "", round(size), brush.density), centre)


def fits_chip(text: str, size: float) -> bool:
    return len(text) * _DIGIT_WIDTH <= size * _CHIP_FACE


@lru_cache(maxsize=512)
def _plaque(colour: str, text: str, width: int, height: int, density: float) -> QPixmap:
    body = theme.CHIP_COLOURS[colour]
    pale = is_pale(body)
    with picture(width + 2, height + 2, density) as (made, brush):
        face = QRectF(1, 1, width, height)
        brush.box(face, body, theme.FAINT_LINE, radius=_PLAQUE_RADIUS)
        size = round(min(_PLAQUE_LARGEST_SIZE, max(_PLAQUE_SMALLEST_SIZE, height * _PLAQUE_TEXT_SHARE)))
        if text_width(text, size, True) + _ROOM_FOR_SPOTS <= width:
            for left in (face.left(), face.right() - _SPOT_WIDTH):
                spot = QRectF(left, face.center().y() - height / 5, _SPOT_WIDTH, 2 * height / 5)
                brush.painter.fillRect(spot, colour_of(theme.CARD_BACK if pale else theme.PAPER))
        brush.text(face.adjusted(2, 0, -2, 0), text, size, theme.INK if pale else theme.WHITE, bold=True, narrow=True)
    return made


def draw_plaque(brush: Brush, place: QRectF, amount: int, rules: HouseRules) -> None:
    """An amount in full on an oblong chip, for where a round one could not print it."""
    colour = _colour_of_largest_chip(amount, rules)
    text = rules.currency.brief(amount)
    brush.stamp(_plaque(colour, text, round(place.width()), round(place.height()), brush.density), place.center())


def draw_late_mark(brush: Brush, centre: QPointF) -> None:
    """A small clock, for a wager that was entered late."""
    radius = _LATE_MARK / 2
    brush.disc(centre, radius, theme.PAPER, theme.INK, 1.2)
    brush.line(centre, centre + QPointF(0, -radius * 0.62), theme.INK, 1.5)
    brush.line(centre, centre + QPointF(radius * 0.48, radius * 0.2), theme.INK, 1.5)
