"""What every PDF has in common: the paper, the writer, the footer, the page numbers and safe writing."""

import os
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QLocale, QMarginsF, QRectF
from PySide6.QtGui import QGuiApplication, QPageLayout, QPageSize, QPainter, QPdfWriter

from tablekeeper.files import not_written_whole, replacing
from tablekeeper.text import tr
from tablekeeper_ui import theme
from tablekeeper_ui.kit.brush import LEFT, RIGHT, Brush

PAPERS = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
_MARGINS_IN_MILLIMETRES = QMarginsF(15, 14, 15, 10)

# All other lengths are in dots.
_DOTS_PER_INCH = 96
# This fits between the margins of both papers.
WIDTH = 670
FOOTER_HEIGHT = 24
_GAP_ABOVE_FOOTER = 6
_FOOTER_TEXT_SIZE = 9
_PAGE_NUMBER_WIDTH = 100

_END_OF_PDF = b"%%EOF"
# The marker lies within this many bytes of the end.
_TAIL = 16

PagePrinter = Callable[[QPainter], None]


class PdfDocument(ABC):
    """A document that can be written as a PDF. `footer` is repeated on every page, beside its number."""

    def __init__(self, title: str, footer: str = "") -> None:
        _ensure_application()
        self.title = title
        self.footer = footer or title

    @abstractmethod
    def paginate(self, writer: QPdfWriter) -> list[PagePrinter]:
        """Fit the content to the writer's paper, and return a function for each page that prints it."""

    def write(self, target: Path, paper: str = "") -> int:
        """Write the PDF whole or not at all, and return its page count. The paper defaults to the locale's."""
        with replacing(target) as scratch:
            count = self._print_to(scratch, paper)
            # Qt does not report a write that failed.
            if _END_OF_PDF not in scratch.read_bytes()[-_TAIL:]:
                raise not_written_whole(target)
        return count

    def draw_footer(self, brush: Brush, body: QRectF, index: int, count: int) -> None:
        """Draw the footer and the page number under the `body` of a page. The first page has `index` 0."""
        line = QRectF(0, body.bottom() + _GAP_ABOVE_FOOTER, body.width(), FOOTER_HEIGHT - _GAP_ABOVE_FOOTER)
        number = tr("Page {number} of {count}", number=index + 1, count=count)
        brush.text(line.adjusted(0, 0, -_PAGE_NUMBER_WIDTH, 0), self.footer, _FOOTER_TEXT_SIZE, theme.PRINT_MUTED, LEFT)
        brush.text(line, number, _FOOTER_TEXT_SIZE, theme.PRINT_MUTED, RIGHT)

    def _print_to(self, file: Path, paper: str) -> int:
        writer = set_up(QPdfWriter(str(file)), self.title, paper)
        printers = self.paginate(writer)
        with QPainter(writer) as painter:
            painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
            for index, print_page in enumerate(printers):
                if index:
                    writer.newPage()
                print_page(painter)
        return len(printers)


def _ensure_application() -> None:
    """Fonts need an application object, but not a screen."""
    if QGuiApplication.instance() is None:
        if sys.platform not in ("win32", "darwin"):
            os.environ["QT_QPA_PLATFORM"] = "offscreen"
        QGuiApplication([])


def _local_paper() -> str:
    american = QLocale.system().measurementSystem() is QLocale.MeasurementSystem.ImperialUSSystem
    return "letter" if american else "a4"


def set_up(writer: QPdfWriter, title: str, paper: str) -> QPdfWriter:
    """Give a writer our margins and resolution. The paper defaults to the locale's."""
    writer.setTitle(title)
    writer.setCreator("Tablekeeper")
    writer.setResolution(_DOTS_PER_INCH)
    size = QPageSize(PAPERS[paper or _local_paper()])
    layout = QPageLayout(size, QPageLayout.Orientation.Portrait, _MARGINS_IN_MILLIMETRES, QPageLayout.Unit.Millimeter)
    writer.setPageLayout(layout)
    return writer
