"""Words that Qt would cut off in one of its own controls, drawn smaller or on two lines instead."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPalette
from PySide6.QtWidgets import QWidget

from tablekeeper_ui import theme
from tablekeeper_ui.kit.brush import Brush, can_wrap


def is_too_wide(words: str, font: QFont, room: QRect) -> bool:
    return QFontMetricsF(font).size(0, words).width() > room.width()


def draw_fitted(painter: QPainter, room: QRect, words: str, font: QFont, colour: str, align: int) -> None:
    """Draw words in a control's font, or as near to it as fits. `room` is in the window's pixels."""
    zoom = theme.scale()
    place = QRectF(room.x() / zoom, room.y() / zoom, room.width() / zoom, room.height() / zoom)
    size = font.pixelSize() / zoom / theme.text_size()
    # Words that cannot be wrapped into their place are condensed, and at worst end in an ellipsis.
    wrap = "\n" in words or can_wrap(words, place, bold=font.bold())
    align &= ~int(Qt.TextFlag.TextWordWrap)
    painter.save()
    painter.scale(zoom, zoom)
    Brush(painter, zoom).text(place, words, size, colour, align, bold=font.bold(), wrap=wrap, narrow=True)
    painter.restore()


def draw_own_words(control: QWidget, room: QRect, words: str, align: int) -> None:
    """As `draw_fitted`, in the font and colour that the theme gave the control."""
    colour = control.palette().color(QPalette.ColorRole.WindowText).name() if control.isEnabled() else theme.DISABLED
    with QPainter(control) as painter:
        draw_fitted(painter, room, words, control.font(), colour, align)
