"""Pages built of drawn strips, which are never split. The same drawing serves the PDF and the window's preview."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPdfWriter

from tablekeeper.progress import Progress, ignore_progress
from tablekeeper_ui.kit.brush import Brush
from tablekeeper_ui.paper.document import WIDTH, PagePrinter, PdfDocument
from tablekeeper_ui.paper.strips import Strip, stacked

# This fits both papers, so a class has the same pages on either.
HEIGHT = 936
# Pixels of a card or road mark to each dot of the page.
_SHARPNESS = 4


class Booklet(PdfDocument):
    """A document of fixed pages. `key_from` is the index of the answer key's first page, or 0 if there is no key."""

    def __init__(self, title: str, footer: str, progress: Progress = ignore_progress) -> None:
        super().__init__(title, footer)
        self.pages: list[Strip] = []
        self.key_from = 0
        self._progress = progress

    def add(self, opening: Strip, running_head: Strip, strips: Iterable[Strip]) -> None:
        """Add a section. Its first page begins with `opening`, and the others with `running_head`."""
        page = [opening]
        for strip in strips:
            if stacked(*page, strip).height > HEIGHT:
                self.pages.append(stacked(*page))
                page = [running_head]
            page.append(strip)
        self.pages.append(stacked(*page))

    def draw_page(self, brush: Brush, index: int) -> None:
        body = QRectF(0, 0, WIDTH, HEIGHT)
        self.pages[index].draw(brush, body)
        self.draw_footer(brush, body, index, len(self.pages))

    def paginate(self, writer: QPdfWriter) -> list[PagePrinter]:
        left = (writer.width() - WIDTH) / 2
        return [partial(self._print_page, index, left) for index in range(len(self.pages))]

    def _print_page(self, index: int, left: float, painter: QPainter) -> None:
        painter.resetTransform()
        painter.translate(left, 0)
        self.draw_page(Brush(painter, _SHARPNESS), index)
        self._progress(index + 1, len(self.pages))
