"""A document built from headings, paragraphs, tables and pictures. All text given to it stays text."""

import os
import sys
from collections.abc import Callable, Collection, Iterable, Sequence
from html import escape
from pathlib import Path

from PySide6.QtCore import QLocale, QMarginsF, QRectF, QSizeF, Qt, QUrl
from PySide6.QtGui import (
    QGuiApplication,
    QImage,
    QPageLayout,
    QPageSize,
    QPainter,
    QPdfWriter,
    QTextBlockFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
)

from tablekeeper.errors import TablekeeperError
from tablekeeper.files import replacing
from tablekeeper.text import tr
from tablekeeper_ui import theme
from tablekeeper_ui.kit.brush import LEFT, RIGHT, Brush

PAPERS = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
# Lengths are in units of 1/96 inch. This width fits between the margins of both papers.
WIDTH = 670
_DOTS_PER_INCH = 96
_FOOTER = 24
_UNDER_A_HEADING = 90
_SHARPNESS = 3
_STYLE = """
    h1 { font-size: 20px; margin-bottom: 2px; } h2 { font-size: 13px; margin-top: 12px; margin-bottom: 3px; }
    p { margin-top: 2px; margin-bottom: 3px; } table { border-collapse: collapse; }
    th { background: #e4e4e4; border-bottom: 1px solid #000; } td.ruled { border-bottom: 1px solid #bbb; }
"""


def ensure_qt() -> None:
    """Fonts need an application object, but not a screen."""
    if QGuiApplication.instance() is None:
        if sys.platform not in ("win32", "darwin"):
            os.environ["QT_QPA_PLATFORM"] = "offscreen"
        QGuiApplication([])


def _text(words: object) -> str:
    return escape(str(words)).replace("\n", "<br>")


def _keep_headings_with_their_text(document: QTextDocument, page_height: float) -> None:
    block, new_page = document.begin(), QTextBlockFormat()
    new_page.setPageBreakPolicy(QTextFormat.PageBreakFlag.PageBreak_AlwaysBefore)
    while block.isValid():
        if block.blockFormat().headingLevel() == 2:
            # Qt lays pages out lazily; counting them finishes it.
            document.pageCount()
            top = document.documentLayout().blockBoundingRect(block).top() % page_height
            if top > page_height - _UNDER_A_HEADING:
                QTextCursor(block).mergeBlockFormat(new_page)
                # Laying out only from here on loses the pages that follow.
                document.markContentsDirty(0, document.characterCount())
        block = block.next()


class Pages:
    """`footer` is repeated on every page, beside its number."""

    def __init__(self, title: str, footer: str = "") -> None:
        ensure_qt()
        self.title, self.footer = title, footer or title
        self._html = [f"<h1>{_text(title)}</h1>"]
        self._pictures: list[QImage] = []

    def heading(self, words: str, *, new_page: bool = False) -> None:
        self._html.append(f"<h2 style='page-break-before: {'always' if new_page else 'auto'}'>{_text(words)}</h2>")

    def paragraph(self, words: str, *, bold: bool = False) -> None:
        self._html.append(f"<p style='font-weight: {700 if bold else 400}'>{_text(words)}</p>")

    def facts(self, pairs: Iterable[tuple[str, object]]) -> None:
        rows = (f"<tr><td width='24%'><b>{_text(name)}</b></td><td>{_text(value)}</td></tr>" for name, value in pairs)
        self._html.append(f"<table width='100%' cellpadding='2'>{''.join(rows)}</table>")

    def table(
        self,
        header: Sequence[str],
        rows: Iterable[Sequence[object]],
        *,
        right: Collection[int] = (),
        widths: Sequence[int] = (),
        padding: int = 3,
    ) -> None:
        """`right` lists the columns of figures; `widths` are percentages. The header repeats on each page."""

        def cells(tag: str, values: Sequence[object]) -> str:
            return "".join(
                f"<{tag} class='ruled' align='{'right' if index in right else 'left'}'"
                + (f" width='{widths[index]}%'>" if widths else ">")
                + f"{_text(value)}</{tag}>"
                for index, value in enumerate(values)
            )

        head = f"<thead><tr>{cells('th', header)}</tr></thead>" if header else ""
        body = "".join(f"<tr>{cells('td', values)}</tr>" for values in rows)
        self._html.append(f"<table width='100%' cellpadding='{padding}'>{head}{body}</table>")

    def picture(self, height: int, draw: Callable[[Brush, QRectF], object]) -> None:
        """A drawing the width of the page, which is never split between two."""
        image = QImage(WIDTH * _SHARPNESS, height * _SHARPNESS, QImage.Format.Format_RGB32)
        image.fill(Qt.GlobalColor.white)
        with QPainter(image) as painter:
            painter.scale(_SHARPNESS, _SHARPNESS)
            draw(Brush(painter, _SHARPNESS), QRectF(0, 0, WIDTH, height))
        self._html.append(f"<p><img src='picture:{len(self._pictures)}' width='{WIDTH}' height='{height}'></p>")
        self._pictures.append(image)

    def signatures(self, *roles: str) -> None:
        # One paragraph's line each, so that a page break cannot part a line from its name.
        line = "_" * 34
        for role in roles:
            self._html.append(f"<p style='margin-top: 24px'>{line} {_text(role)} &nbsp; {line[:16]} {tr('Date')}</p>")

    def write(self, target: Path, paper: str = "") -> int:
        """Write the PDF whole or not at all, and return its page count. The paper defaults to the locale's."""
        imperial = QLocale.system().measurementSystem() is QLocale.MeasurementSystem.ImperialUSSystem
        size = QPageSize(PAPERS[paper or ("letter" if imperial else "a4")])
        with replacing(target) as scratch:
            writer = QPdfWriter(str(scratch))
            writer.setTitle(self.title)
            writer.setCreator("Tablekeeper")
            writer.setResolution(_DOTS_PER_INCH)
            margins = QMarginsF(15, 14, 15, 10)
            writer.setPageLayout(
                QPageLayout(size, QPageLayout.Orientation.Portrait, margins, QPageLayout.Unit.Millimeter)
            )
            count = self.print_on(writer)
            del writer
            # Qt does not report a write that failed.
            if b"%%EOF" not in scratch.read_bytes()[-16:]:
                raise TablekeeperError(tr("{file} could not be written whole. Is the disk full?", file=target))
        return count

    def html(self) -> str:
        return "".join(self._html)

    def print_on(self, writer: QPdfWriter) -> int:
        """Print every page, and return how many there are."""
        page = QRectF(0, 0, writer.width(), writer.height() - _FOOTER)
        document = QTextDocument()
        document.documentLayout().setPaintDevice(writer)
        document.setDefaultFont(theme.font(11))
        document.setDefaultStyleSheet(_STYLE)
        document.setDocumentMargin(0)
        for number, image in enumerate(self._pictures):
            document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(f"picture:{number}"), image)
        document.setHtml(f"<body style='color: #000'>{self.html()}</body>")
        document.setPageSize(QSizeF(page.size()))
        _keep_headings_with_their_text(document, page.height())
        count = document.pageCount()
        with QPainter(writer) as painter:
            painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
            for number in range(count):
                if number:
                    writer.newPage()
                painter.save()
                painter.translate(0, -number * page.height())
                document.drawContents(painter, page.translated(0, number * page.height()))
                painter.restore()
                self.print_footer(
                    Brush(painter, 1), page, tr("Page {number} of {count}", number=number + 1, count=count)
                )
        return count

    def print_footer(self, brush: Brush, page: QRectF, number: str) -> None:
        line = QRectF(0, page.bottom() + 6, page.width(), _FOOTER - 6)
        brush.text(line.adjusted(0, 0, -100, 0), self.footer, 9, "#444444", LEFT)
        brush.text(line, number, 9, "#444444", RIGHT)
