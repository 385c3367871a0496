"""The pages as they will print, as many side by side as there is room for."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QResizeEvent, QWheelEvent

from tablekeeper.text import tr
from tablekeeper_ui import theme
from tablekeeper_ui.kit.brush import Brush
from tablekeeper_ui.kit.canvas import Canvas
from tablekeeper_ui.paper.pages import WIDTH
from tablekeeper_ui.paper.worksheet_booklet import HEIGHT, Booklet

_EDGE, _GAP = 34, 14
_SHEET = QRectF(0, 0, WIDTH + 2 * _EDGE, HEIGHT + 3 * _EDGE)
# Two pages are shown if that leaves them this share of the height that one would have.
_LEAST_SHARE = 0.8


class PagePreview(Canvas):
    """With no `booklet` it shows its `note`."""

    turned = Signal()

    def __init__(self) -> None:
        super().__init__(tr("Preview"))
        self.booklet: Booklet | None = None
        self.note, self._first = "", 0

    def show_booklet(self, booklet: Booklet | None, note: str = "") -> None:
        self.booklet, self.note = booklet, note
        self.setAccessibleDescription(booklet.footer if booklet else note)
        self.turn_to(0)

    @property
    def count(self) -> int:
        return len(self.booklet.pages) if self.booklet else 0

    @property
    def shown(self) -> range:
        across = 2 if self._size_for(2) >= _LEAST_SHARE * self._size_for(1) else 1
        return range(self._first, min(self._first + across, self.count))

    def turn_to(self, index: int) -> None:
        self._first = max(0, min(index, self.count - 1))
        self.update()
        self.turned.emit()

    def turn(self, by: int) -> None:
        if by < 0 or self.shown.stop < self.count:
            self.turn_to(self._first + by)

    def _size_for(self, across: int) -> float:
        room = (self.area.width() - _GAP) / across - _GAP, self.area.height() - 2 * _GAP
        return max(0.01, min(room[0] / _SHEET.width(), room[1] / _SHEET.height()))

    def draw(self, brush: Brush) -> None:
        brush.box(self.area, theme.PANEL, radius=10)
        if not self.booklet:
            brush.text(self.area.adjusted(60, 0, -60, 0), self.note, 20, wrap=True)
            return
        size, centre = self._size_for(len(self.shown)), self.area.center()
        step = _SHEET.width() * size + _GAP
        for place, index in enumerate(self.shown):
            brush.painter.save()
            left = centre.x() + (place - len(self.shown) / 2) * step + _GAP / 2
            brush.painter.translate(left, centre.y() - _SHEET.height() * size / 2)
            brush.painter.scale(size, size)
            brush.box(_SHEET, theme.WHITE, radius=4)
            brush.painter.translate(_EDGE, 1.3 * _EDGE)
            self.booklet.draw_page(Brush(brush.painter, brush.density * size), index)
            brush.painter.restore()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if turn := event.angleDelta().y():
            self.turn(-1 if turn > 0 else 1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.turned.emit()
