"""The pages as they will print, as many side by side as there is room for."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QResizeEvent, QWheelEvent

from tablekeeper.text import tr
from tablekeeper_ui import theme
from tablekeeper_ui.kit.brush import Brush
from tablekeeper_ui.kit.canvas import Canvas
from tablekeeper_ui.paper.document import WIDTH
from tablekeeper_ui.paper.worksheet_booklet import HEIGHT, Booklet

# In the units of the printed page.
_MARGIN = 34
_TOP_MARGIN = 1.3 * _MARGIN
_PAGE = QRectF(0, 0, WIDTH + 2 * _MARGIN, HEIGHT + 3 * _MARGIN)

_GAP = 14
_NOTE_INSET = 60
_LEAST_SCALE = 0.01
# Two pages are shown if that leaves them this share of the height that one would have.
_LEAST_SHARE = 0.8


class PagePreview(Canvas):
    """One or two pages of a `booklet`, or with none, a `note`."""

    turned = Signal()

    def __init__(self) -> None:
        super().__init__(tr("Preview"))
        self.booklet: Booklet | None = None
        self.note = ""
        self._first = 0

    def show_booklet(self, booklet: Booklet | None, note: str = "") -> None:
        self.booklet = booklet
        self.note = note
        self.turn_to(0)

    @property
    def count(self) -> int:
        return len(self.booklet.pages) if self.booklet else 0

    @property
    def shown(self) -> range:
        """The indexes of the pages in view."""
        across = 2 if self._scale_for(2) >= _LEAST_SHARE * self._scale_for(1) else 1
        return range(self._first, min(self._first + across, self.count))

    @property
    def page_numbers(self) -> str:
        """Which pages are in view, and where the answer key starts."""
        if not self.booklet:
            return ""
        shown = self.shown
        if len(shown) > 1:
            pages = tr("Pages {first} and {last} of {count}", first=shown.start + 1, last=shown.stop, count=self.count)
        else:
            pages = tr("Page {number} of {count}", number=shown.start + 1, count=self.count)
        if not self.booklet.key_from:
            return pages
        answer_key = tr("The answer key starts on page {number}", number=self.booklet.key_from + 1)
        return f"{pages} · {answer_key}"

    def describe(self) -> str:
        return f"{self.booklet.footer} · {self.page_numbers}" if self.booklet else self.note

    def turn_to(self, index: int) -> None:
        self._first = max(0, min(index, self.count - 1))
        self.update()
        self.turned.emit()

    def turn(self, by: int) -> None:
        if by < 0 or self.shown.stop < self.count:
            self.turn_to(self._first + by)

    def _scale_for(self, across: int) -> float:
        """The scale at which so many pages fit side by side."""
        width = (self.area.width() - _GAP) / across - _GAP
        height = self.area.height() - 2 * _GAP
        return max(_LEAST_SCALE, min(width / _PAGE.width(), height / _PAGE.height()))

    def draw(self, brush: Brush) -> None:
        brush.box(self.area, theme.PANEL, radius=10)
        if not self.booklet:
            brush.text(self.area.adjusted(_NOTE_INSET, 0, -_NOTE_INSET, 0), self.note, 20, wrap=True)
            return
        shown = self.shown
        scale = self._scale_for(len(shown))
        pitch = _PAGE.width() * scale + _GAP
        left = (self.area.width() - len(shown) * pitch + _GAP) / 2
        top = (self.area.height() - _PAGE.height() * scale) / 2
        for place, index in enumerate(shown):
            brush.painter.save()
            brush.painter.translate(left + place * pitch, top)
            brush.painter.scale(scale, scale)
            brush.box(_PAGE, theme.WHITE, radius=4)
            brush.painter.translate(_MARGIN, _TOP_MARGIN)
            self.booklet.draw_page(Brush(brush.painter, brush.density * scale), index)
            brush.painter.restore()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if rolled := event.angleDelta().y():
            self.turn(-1 if rolled > 0 else 1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.turned.emit()
