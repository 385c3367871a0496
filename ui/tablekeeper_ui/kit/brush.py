"""Drawing in theme pixels: boxes, and text that always fits its place."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QWidget

from tablekeeper_ui import theme

LEFT = int(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
RIGHT = int(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
CENTRE = int(Qt.AlignmentFlag.AlignCenter)
_WRAP = int(Qt.TextFlag.TextWordWrap)
_SMALLEST = 9
# The widths, in per cent, at which narrow text is tried. 0 is the letters' own.
_STRETCHES = (0, 87, 75)
_NARROWEST = 64
_NO_PEN = QPen(Qt.PenStyle.NoPen)
_NO_BRUSH = Qt.BrushStyle.NoBrush


@lru_cache(maxsize=256)
def colour_of(name: str) -> QColor:
    # Wrapping QColor itself would read its docstring, for which PySide first parses all of Qt's signatures.
    return QColor(name)


@lru_cache(maxsize=256)
def pen_of(colour: str, width: float = 1, dashed: bool = False) -> QPen:
    style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
    return QPen(colour_of(colour), width, style, Qt.PenCapStyle.RoundCap)


@lru_cache(maxsize=1024)
def text_width(text: str, size: int, bold: bool = False) -> float:
    return QFontMetricsF(theme.font(size, bold)).horizontalAdvance(text)


@lru_cache(maxsize=2048)
def _fitted(text: str, size: int, bold: bool, width: int, height: int, wrap: bool, narrow: bool) -> tuple[QFont, str]:
    """The largest type up to `size` in which the text fits; failing that, the text cut short."""
    smallest = min(size, _SMALLEST)
    stretches = _STRETCHES if narrow else _STRETCHES[:1]
    trials = [(trial, stretch) for trial in range(size, smallest - 1, -1) for stretch in stretches]
    if narrow:
        trials.append((smallest, _NARROWEST))
    for trial, stretch in trials:
        font = theme.font(trial, bold, stretch)
        metrics = QFontMetricsF(font)
        needed = metrics.boundingRect(QRectF(0, 0, width, height), _WRAP if wrap else 0, text)
        low_enough = needed.height() <= height + 1 if wrap else trial <= height
        if low_enough and needed.width() <= width + 1:
            return font, text
    return font, text if wrap else metrics.elidedText(text, Qt.TextElideMode.ElideRight, width)


def can_wrap(text: str, place: QRectF, *, bold: bool) -> bool:
    """Whether the text fits its place on one line or several, in the smallest type."""
    needed = QFontMetricsF(theme.font(_SMALLEST, bold, _STRETCHES[-1])).boundingRect(place, _WRAP, text)
    return needed.width() <= place.width() and needed.height() <= place.height()


class Brush:
    """A painter that takes the theme's colours. `density` is device pixels per theme pixel."""

    def __init__(self, painter: QPainter, density: float) -> None:
        self.painter = painter
        self.density = density
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def _set_pen_and_fill(self, fill: str, line: str, width: float, dashed: bool = False) -> None:
        self.painter.setPen(pen_of(line, width, dashed) if line else _NO_PEN)
        self.painter.setBrush(colour_of(fill) if fill else _NO_BRUSH)

    def box(
        self, place: QRectF, fill: str = "", line: str = "", width: float = 1, radius: float = 8, dashed: bool = False
    ) -> None:
        self._set_pen_and_fill(fill, line, width, dashed)
        self.painter.drawRoundedRect(place, radius, radius)

    def disc(self, centre: QPointF, radius: float, fill: str = "", line: str = "", width: float = 1) -> None:
        self._set_pen_and_fill(fill, line, width)
        self.painter.drawEllipse(centre, radius, radius)

    def line(self, start: QPointF, end: QPointF, colour: str, width: float = 1) -> None:
        self.painter.setPen(pen_of(colour, width))
        self.painter.drawLine(start, end)

    def text(
        self,
        place: QRectF,
        text: str,
        size: float,
        colour: str = theme.TEXT,
        align: int = CENTRE,
        *,
        bold: bool = False,
        wrap: bool = False,
        narrow: bool = False,
    ) -> None:
        """Draw text at `size`, or smaller if that is what fits its place. `narrow` text is condensed first."""
        wanted = max(1, round(size * theme.text_size()))
        font, shown = _fitted(text, wanted, bold, int(place.width()), int(place.height()), wrap, narrow)
        self.painter.setFont(font)
        self.painter.setPen(pen_of(colour))
        self.painter.drawText(place, align | (_WRAP if wrap else int(Qt.TextFlag.TextDontClip)), shown)

    def stamp(self, picture: QPixmap, centre: QPointF) -> None:
        """Draw a picture made at this density. Pixel for pixel it is sharper, and several times faster."""
        painter = self.painter
        width = picture.width()
        height = picture.height()
        scaling = painter.worldTransform()
        if scaling.m11() != self.density:
            half = 2 * self.density
            painter.drawPixmap(QPointF(centre.x() - width / half, centre.y() - height / half), picture)
            return
        middle = scaling.map(centre)
        painter.setWorldMatrixEnabled(False)
        painter.drawPixmap(round(middle.x() - width / 2), round(middle.y() - height / 2), width, height, picture)
        painter.setWorldMatrixEnabled(True)


@contextmanager
def drawing_on(widget: QWidget, zoom: float = 0) -> Iterator[tuple[Brush, QRectF]]:
    """A brush on a widget, and the widget's area, in theme pixels. `zoom` overrides the theme's scale."""
    zoom = zoom or theme.scale()
    area = QRectF(0, 0, widget.width() / zoom, widget.height() / zoom)
    with QPainter(widget) as painter:
        painter.scale(zoom, zoom)
        yield Brush(painter, zoom * widget.devicePixelRatioF()), area


def split_across(place: QRectF, parts: int) -> list[QRectF]:
    """A rectangle cut into equal parts, side by side."""
    width = place.width() / parts
    return [QRectF(place.left() + index * width, place.top(), width, place.height()) for index in range(parts)]


def cut_left(place: QRectF, width: float) -> tuple[QRectF, QRectF]:
    """A rectangle's left part of this width, and the rest."""
    return place.adjusted(0, 0, width - place.width(), 0), place.adjusted(width, 0, 0, 0)


def cut_top(place: QRectF, height: float) -> tuple[QRectF, QRectF]:
    """A rectangle's top part of this height, and the rest."""
    return place.adjusted(0, 0, 0, height - place.height()), place.adjusted(0, height, 0, 0)


def centred_in(place: QRectF, width: float, height: float) -> QRectF:
    centre = place.center()
    return QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)
