"""A document built from headings, paragraphs, tables and pictures. All text given to it stays text."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial
from html import escape

from PySide6.QtCore import QRectF, QUrl
from PySide6.QtGui import (
    QColor,
    QImage,
    QPainter,
    QPdfWriter,
    QTextBlockFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
)

from tablekeeper.text import tr
from tablekeeper_ui import theme
from tablekeeper_ui.kit.brush import Brush
from tablekeeper_ui.paper.document import FOOTER_HEIGHT, WIDTH, PagePrinter, PdfDocument

_TEXT_SIZE = 11
# A heading with less room than this under it moves to the next page.
_ROOM_UNDER_HEADING = 90
# Pixels of a picture to each dot of the page.
_SHARPNESS = 3
_SIGNATURE_LINE = "_" * 34
_DATE_LINE = "_" * 16
_STYLE = f"""
    h1 {{ font-size: 20px; margin-bottom: 2px; }}
    h2 {{ font-size: 13px; margin-top: 12px; margin-bottom: 3px; }}
    p {{ margin-top: 2px; margin-bottom: 3px; }}
    table {{ border-collapse: collapse; }}
    th {{ background: {theme.PRINT_SHADE}; border-bottom: 1px solid {theme.PRINT_INK}; }}
    td.ruled {{ border-bottom: 1px solid {theme.PRINT_RULE}; }}
"""


class Pages(PdfDocument):
    """A report whose content flows from page to page. Each method adds to its end."""

    def __init__(self, title: str, footer: str = "") -> None:
        super().__init__(title, footer)
        self._html = [f"<h1>{_as_html(title)}</h1>"]
        self._pictures: list[QImage] = []

    def heading(self, words: str, *, new_page: bool = False) -> None:
        page_break = "always" if new_page else "auto"
        self._html.append(f"<h2 style='page-break-before: {page_break}'>{_as_html(words)}</h2>")

    def paragraph(self, words: str, *, bold: bool = False) -> None:
        weight = 700 if bold else 400
        self._html.append(f"<p style='font-weight: {weight}'>{_as_html(words)}</p>")

    def facts(self, pairs: Iterable[tuple[str, object]]) -> None:
        """Add a list of names in bold, each with its value."""
        rows = "".join(
            f"<tr><td width='24%'><b>{_as_html(name)}</b></td><td>{_as_html(value)}</td></tr>" for name, value in pairs
        )
        self._html.append(f"<table width='100%' cellpadding='2'>{rows}</table>")

    def table(
        self,
        header: Sequence[str],
        rows: Iterable[Sequence[object]],
        *,
        right: Collection[int] = (),
        widths: Sequence[int] = (),
        padding: int = 3,
    ) -> None:
        """Add a table whose header repeats on each page.

        `right` lists the columns of figures, and `widths` are percentages.
        """
        head = f"<thead>{_table_row('th', header, right, widths)}</thead>" if header else ""
        body = "".join(_table_row("td", values, right, widths) for values in rows)
        self._html.append(f"<table width='100%' cellpadding='{padding}'>{head}{body}</table>")

    def picture(self, height: int, draw: Callable[[Brush, QRectF], object]) -> None:
        """Add a drawing the width of the page, which is never split between two."""
        image = QImage(WIDTH * _SHARPNESS, height * _SHARPNESS, QImage.Format.Format_RGB32)
        image.fill(QColor(theme.WHITE))
        with QPainter(image) as painter:
            painter.scale(_SHARPNESS, _SHARPNESS)
            draw(Brush(painter, _SHARPNESS), QRectF(0, 0, WIDTH, height))
        self._html.append(f"<p><img src='picture:{len(self._pictures)}' width='{WIDTH}' height='{height}'></p>")
        self._pictures.append(image)

    def signatures(self, *roles: str) -> None:
        """Add a line to sign and date for each role."""
        for role in roles:
            # One line of text, so that a page break cannot part a line from its name.
            line = f"{_SIGNATURE_LINE} {_as_html(role)} &nbsp; {_DATE_LINE} {tr('Date')}"
            self._html.append(f"<p style='margin-top: 24px'>{line}</p>")

    def html(self) -> str:
        return "".join(self._html)

    def paginate(self, writer: QPdfWriter) -> list[PagePrinter]:
        body = QRectF(0, 0, writer.width(), writer.height() - FOOTER_HEIGHT)
        document = self._text_document(writer)
        document.setPageSize(body.size())
        _keep_headings_with_their_text(document, body.height())
        count = document.pageCount()

        def print_page(index: int, painter: QPainter) -> None:
            top = index * body.height()
            painter.save()
            painter.translate(0, -top)
            document.drawContents(painter, body.translated(0, top))
            painter.restore()
            self.draw_footer(Brush(painter, 1), body, index, count)

        return [partial(print_page, index) for index in range(count)]

    def _text_document(self, writer: QPdfWriter) -> QTextDocument:
        document = QTextDocument()
        document.documentLayout().setPaintDevice(writer)
        document.setDefaultFont(theme.font(_TEXT_SIZE))
        document.setDefaultStyleSheet(_STYLE)
        document.setDocumentMargin(0)
        for number, image in enumerate(self._pictures):
            document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(f"picture:{number}"), image)
        document.setHtml(f"<body style='color: {theme.PRINT_INK}'>{self.html()}</body>")
        return document


def _as_html(words: object) -> str:
    return escape(str(words)).replace("\n", "<br>")


def _table_row(tag: str, values: Sequence[object], right: Collection[int], widths: Sequence[int]) -> str:
    cells = []
    for column, value in enumerate(values):
        align = "right" if column in right else "left"
        width = f" width='{widths[column]}%'" if widths else ""
        cells.append(f"<{tag} class='ruled' align='{align}'{width}>{_as_html(value)}</{tag}>")
    return f"<tr>{''.join(cells)}</tr>"


def _keep_headings_with_their_text(document: QTextDocument, page_height: float) -> None:
    new_page = QTextBlockFormat()
    new_page.setPageBreakPolicy(QTextFormat.PageBreakFlag.PageBreak_AlwaysBefore)
    block = document.begin()
    while block.isValid():
        if block.blockFormat().headingLevel() == 2:
            # Qt lays pages out lazily; counting them finishes it.
            document.pageCount()
            top = document.documentLayout().blockBoundingRect(block).top() % page_height
            if top > page_height - _ROOM_UNDER_HEADING:
                QTextCursor(block).mergeBlockFormat(new_page)
                # Laying out only from here on loses the pages that follow.
                document.markContentsDirty(0, document.characterCount())
        block = block.next()
