"""Drawn strips of a known height, and the ways to put them together."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF

from tablekeeper_ui import theme
from tablekeeper_ui.kit.brush import Brush, pen_of

# Sizes of text.
TINY = 9
SMALL = 10
NORMAL = 11
LARGE = 12

_WRAPPED = int(Qt.AlignmentFlag.AlignTop) | int(Qt.TextFlag.TextWordWrap)
# Text is measured a little narrow, so that it still fits if the PDF sets it wider.
_MEASURING_SLACK = 2
_GAP_UNDER_TEXT = 2
_RULE_WEIGHT = 0.6


class Strip(NamedTuple):
    """A part of a page that is never split: its height, and how to draw it in a given place."""

    height: float
    draw: Callable[[Brush, QRectF], object]


def wrapped(
    text: str,
    width: float,
    size: int = NORMAL,
    colour: str = theme.PRINT_INK,
    *,
    bold: bool = False,
    gap: int = _GAP_UNDER_TEXT,
) -> Strip:
    """Wrapped text. Its size is the paper's own, whatever text size the window has."""
    font = theme.font(size, bold)
    room = QRectF(0, 0, width - _MEASURING_SLACK, 0)
    height = QFontMetricsF(font).boundingRect(room, _WRAPPED, text).height() + gap

    def draw(brush: Brush, place: QRectF) -> None:
        brush.painter.setFont(font)
        brush.painter.setPen(pen_of(colour))
        brush.painter.drawText(QRectF(place.left(), place.top(), width, height), _WRAPPED, text)

    return Strip(height, draw)


def space(height: float) -> Strip:
    return Strip(height, lambda brush, place: None)


def stacked(*strips: Strip) -> Strip:
    """The strips one under another."""

    def draw(brush: Brush, place: QRectF) -> None:
        top = place.top()
        for strip in strips:
            strip.draw(brush, QRectF(place.left(), top, place.width(), strip.height))
            top += strip.height

    return Strip(sum(strip.height for strip in strips), draw)


def beside(*columns: tuple[float, Strip]) -> Strip:
    """The strips side by side, each after its width. All are given the height of the tallest."""

    def draw(brush: Brush, place: QRectF) -> None:
        left = place.left()
        for width, strip in columns:
            strip.draw(brush, QRectF(left, place.top(), width, place.height()))
            left += width

    return Strip(max(strip.height for _, strip in columns), draw)


def at_foot(strip: Strip) -> Strip:
    """The strip at the bottom of whatever height it is given."""
    return Strip(
        strip.height, lambda brush, place: strip.draw(brush, place.adjusted(0, place.height() - strip.height, 0, 0))
    )


def ruled(strip: Strip, padding: int = 3) -> Strip:
    """The strip with a line under it."""

    def draw_rule(brush: Brush, place: QRectF) -> None:
        brush.line(place.topLeft(), place.topRight(), theme.PRINT_RULE, _RULE_WEIGHT)

    return stacked(space(padding), strip, space(padding - _GAP_UNDER_TEXT), Strip(0, draw_rule))
