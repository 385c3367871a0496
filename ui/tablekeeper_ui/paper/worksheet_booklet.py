"""Pages built of drawn strips, which are never split. The same drawing serves the PDF and the window's preview."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPdfWriter

from tablekeeper.text import tr
from tablekeeper_ui import theme
from tablekeeper_ui.kit.brush import Brush, pen_of
from tablekeeper_ui.paper.pages import WIDTH, Pages

# This fits both papers, so a class has the same pages on either.
HEIGHT = 936
BLACK, GREY, RULE = "#000000", "#444444", "#b4b4b4"
_SHARPNESS = 4
_WRAPPED = int(Qt.AlignmentFlag.AlignTop) | int(Qt.TextFlag.TextWordWrap)


class Strip(NamedTuple):
    height: float
    draw: Callable[[Brush, QRectF], object]


def words(text: str, width: float, size: int = 11, colour: str = BLACK, *, bold: bool = False, gap: int = 2) -> Strip:
    """Wrapped text. Its size is the paper's own, whatever text size the window has."""
    font = theme.font(size, bold)
    height = QFontMetricsF(font).boundingRect(QRectF(0, 0, width - 2, 0), _WRAPPED, text).height()

    def draw(brush: Brush, place: QRectF) -> None:
        brush.painter.setFont(font)
        brush.painter.setPen(pen_of(colour))
        brush.painter.drawText(QRectF(place.left(), place.top(), width, height + gap), _WRAPPED, text)

    return Strip(height + gap, draw)


def space(height: float) -> Strip:
    return Strip(height, lambda brush, place: None)


def stacked(*strips: Strip) -> Strip:
    def draw(brush: Brush, place: QRectF) -> None:
        top = place.top()
        for strip in strips:
            strip.draw(brush, QRectF(place.left(), top, place.width(), strip.height))
            top += strip.height

    return Strip(sum(strip.height for strip in strips), draw)


def beside(*columns: tuple[float, Strip]) -> Strip:
    """Each strip with its width. All are given the height of the tallest."""

    def draw(brush: Brush, place: QRectF) -> None:
        left = place.left()
        for width, strip in columns:
            strip.draw(brush, QRectF(left, place.top(), width, place.height()))
            left += width

    return Strip(max(strip.height for _, strip in columns), draw)


def ruled(strip: Strip, padding: int = 3) -> Strip:
    line = Strip(0, lambda brush, place: brush.line(place.topLeft(), place.topRight(), RULE, 0.6))
    return stacked(space(padding), strip, space(padding - 2), line)


class Booklet(Pages):
    """`key_from` is the index of the answer key's first page, or 0 if there is no key."""

    def __init__(self, title: str, footer: str, progress: Callable[[int, int], object] | None = None) -> None:
        super().__init__(title, footer)
        self.pages: list[Strip] = []
        self.key_from = 0
        self._progress = progress

    def add(self, opening: Strip, running: Strip, strips: Iterable[Strip]) -> None:
        """Start a new page with `opening`. Pages after it begin with `running`."""
        page = [opening]
        for strip in strips:
            if stacked(*page, strip).height > HEIGHT:
                self.pages.append(stacked(*page))
                page = [running]
            page.append(strip)
        self.pages.append(stacked(*page))

    def draw_page(self, brush: Brush, index: int) -> None:
        page = QRectF(0, 0, WIDTH, HEIGHT)
        self.pages[index].draw(brush, page)
        self.print_footer(brush, page, tr("Page {number} of {count}", number=index + 1, count=len(self.pages)))

    def print_on(self, writer: QPdfWriter) -> int:
        with QPainter(writer) as painter:
            painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
            painter.translate((writer.width() - WIDTH) / 2, 0)
            for index in range(len(self.pages)):
                if index:
                    writer.newPage()
                self.draw_page(Brush(painter, _SHARPNESS), index)
                if self._progress:
                    self._progress(index + 1, len(self.pages))
        return len(self.pages)
