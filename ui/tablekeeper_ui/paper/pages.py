"""A document built from headings, paragraphs, tables and pictures. All text given to it stays text."""

from bisect import bisect_left
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import partial
from html import escape
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QRectF, QUrl
from PySide6.QtGui import QColor, QImage, QPainter, QPdfWriter, QTextDocument

from tablekeeper.text import tr
from tablekeeper_ui import theme
from tablekeeper_ui.kit.brush import Brush
from tablekeeper_ui.paper.document import FOOTER_HEIGHT, WIDTH, PagePrinter, PdfDocument, set_up

_TEXT_SIZE = 11
# More lines than a page can hold.
_MOST_PARTS = 96
# Spare dots at the foot of a page, so that rounding cannot push its last line over.
_SLACK = 4
# A table of so few and such short rows stays on one page.
_MOST_ROWS_KEPT_WHOLE = 8
_SHORT_CELL = 60
_FIGURE_SIZE = 18
_LEAST_FIGURE_SIZE = 9
# A line of bold figures holds about this many, times their size.
_FIGURE_ROOM = 900
_GAP_UNDER_TABLE = 6
# Pixels of a picture to each dot of the page.
_SHARPNESS = 3
_SIGNATURE_LINE = "_" * 34
_DATE_LINE = "_" * 16
_STYLE = f"""
    h1 {{ font-size: 20px; margin-bottom: 2px; }}
    p.heading {{ margin-top: 10px; margin-bottom: 3px; }}
    table.dense td, table.dense th {{ font-size: 9px; }}
    p {{ margin-top: 2px; margin-bottom: 3px; }}
    p.small {{ font-size: 9px; color: {theme.PRINT_MUTED}; margin-top: 1px; margin-bottom: 1px; }}
    td.banner {{ border: 2px solid {theme.PRINT_INK}; }}
    td.figure {{ background: {theme.PRINT_SHADE}; border: 3px solid {theme.WHITE}; }}
    table {{ border-collapse: collapse; }}
    th {{ background: {theme.PRINT_SHADE}; border-bottom: 1px solid {theme.PRINT_INK}; }}
    td.ruled {{ border-bottom: 1px solid {theme.PRINT_RULE}; }}
"""


class KeyFigure(NamedTuple):
    """A headline figure, with its name above and a `note` below."""

    name: str
    value: str
    note: str = ""


class _TableStart(NamedTuple):
    """`start` opens a table and holds its header. `number` tells it from a like one next to it."""

    number: int
    start: str


class _Part(NamedTuple):
    """What is never split between pages: a paragraph, a picture, or one row of a `table`."""

    html: str
    table: _TableStart | None = None
    keep_with_next: bool = False
    new_page: bool = False


class Pages(PdfDocument):
    """A report whose content flows from page to page. Each method adds to its end."""

    def __init__(self, title: str, footer: str = "") -> None:
        super().__init__(title, footer)
        self._parts = [_Part(f"<h1>{_as_html(title)}</h1>")]
        self._pictures: list[QImage] = []

    def heading(self, words: str, *, new_page: bool = False) -> None:
        self._parts.append(_Part(f"<p class='heading'>{_large(words, 14)}</p>", keep_with_next=True, new_page=new_page))

    def new_page(self) -> None:
        self._parts.append(_Part("", keep_with_next=True, new_page=True))

    def paragraph(self, words: str, *, bold: bool = False) -> None:
        weight = 700 if bold else 400
        self._parts.append(_Part(f"<p style='font-weight: {weight}'>{_as_html(words)}</p>"))

    def small_print(self, words: str) -> None:
        self._parts.append(_Part(f"<p class='small'>{_as_html(words)}</p>"))

    def banner(self, headline: str, words: str) -> None:
        """Add a framed headline, with words under it."""
        cell = f"<td class='banner'>{_large(headline, 16)}<br>{_as_html(words)}</td>"
        self._add_rows([f"<tr>{cell}</tr>"], padding=7, gap=6)

    def figures(self, figures: Sequence[KeyFigure]) -> None:
        """Add a row of headline figures."""
        longest = max(len(line) for figure in figures for line in figure.value.split("\n"))
        # Smaller, so that a long amount stays on one line.
        size = min(_FIGURE_SIZE, max(_LEAST_FIGURE_SIZE, _FIGURE_ROOM // (len(figures) * longest)))
        cells = "".join(
            f"<td class='figure' align='center' width='{100 // len(figures)}%'>"
            f"{_as_html(name)}<br>{_large(value, size)}<br><span style='font-size: 9px'>{_as_html(note)}</span></td>"
            for name, value, note in figures
        )
        self._add_rows([f"<tr>{cells}</tr>"], padding=5, gap=6)

    def facts(self, pairs: Iterable[tuple[str, object]]) -> None:
        """Add a list of names in bold, each with its value."""
        rows = [
            f"<tr><td width='24%'><b>{_as_html(name)}</b></td><td>{_as_html(value)}</td></tr>" for name, value in pairs
        ]
        self._add_rows(rows, padding=2)

    def table(
        self,
        header: Sequence[str],
        rows: Sequence[Sequence[object]],
        *,
        right: Collection[int] = (),
        widths: Sequence[int] = (),
        padding: int = 3,
        dense: bool = False,
    ) -> None:
        """Add a table whose header repeats on each page.

        `right` lists the columns of figures, and `widths` are percentages. A `dense` table has smaller text.
        """
        head = f"<thead>{_table_row('th', header, right, widths)}</thead>" if header else ""
        lines = [_table_row("td", values, right, widths) for values in rows]
        if len(rows) <= _MOST_ROWS_KEPT_WHOLE and all(len(str(cell)) <= _SHORT_CELL for row in rows for cell in row):
            lines = ["".join(lines)]
        self._add_rows(lines, padding, head, dense=dense)

    def _add_rows(self, rows: Sequence[str], padding: int, head: str = "", gap: int = 0, dense: bool = False) -> None:
        look = "dense" if dense else "plain"
        # Qt now and then drops the top margin of what follows a table.
        margins = f"margin-top: {gap}px; margin-bottom: {_GAP_UNDER_TABLE}px"
        start = f"<table class='{look}' width='100%' cellpadding='{padding}' style='{margins}'>{head}"
        table = _TableStart(len(self._parts), start)
        self._parts += [_Part(row, table) for row in rows]

    def picture(self, height: int, draw: Callable[[Brush, QRectF], object]) -> None:
        """Add a drawing the width of the page, which is never split between two."""
        image = QImage(WIDTH * _SHARPNESS, height * _SHARPNESS, QImage.Format.Format_RGB32)
        image.fill(QColor(theme.WHITE))
        with QPainter(image) as painter:
            painter.scale(_SHARPNESS, _SHARPNESS)
            draw(Brush(painter, _SHARPNESS), QRectF(0, 0, WIDTH, height))
        source = f"picture:{len(self._pictures)}"
        self._parts.append(_Part(f"<p><img src='{source}' width='{WIDTH}' height='{height}'></p>"))
        self._pictures.append(image)

    def signatures(self, *roles: str) -> None:
        """Add a line to sign and date for each role. They stay on one page."""
        line = f"{_SIGNATURE_LINE} &nbsp; &nbsp; <b>{tr('Date')}</b> &nbsp; {_DATE_LINE}"
        rows = "".join(
            f"<tr><td width='24%' style='padding-top: 22px'><b>{_as_html(role)}</b></td>"
            f"<td style='padding-top: 22px'>{line}</td></tr>"
            for role in roles
        )
        self._add_rows([rows], padding=2)

    def html(self) -> str:
        return self.styled(_markup(self._parts))

    def styled(self, markup: str) -> str:
        """A page's markup as it is printed. A kind of document may change it."""
        return markup

    def fits_one_page(self, paper: str = "") -> bool:
        nowhere = QBuffer()
        writer = set_up(QPdfWriter(nowhere), self.title, paper)
        return self._fits(self._parts, writer)

    def paginate(self, writer: QPdfWriter) -> list[PagePrinter]:
        body = _body_of(writer)
        sheets: list[tuple[QTextDocument, float]] = []
        for parts in self._by_page(writer):
            document = self._text_document(parts, writer)
            # Only a single part that is taller than the paper runs on to another page.
            document.setPageSize(body.size())
            sheets += [(document, page * body.height()) for page in range(document.pageCount())]

        def print_page(index: int, painter: QPainter) -> None:
            document, top = sheets[index]
            painter.save()
            painter.translate(0, -top)
            document.drawContents(painter, body.translated(0, top))
            painter.restore()
            self.draw_footer(Brush(painter, 1), body, index, len(sheets))

        return [partial(print_page, index) for index in range(len(sheets))]

    def _by_page(self, writer: QPdfWriter) -> Iterator[Sequence[_Part]]:
        """Share the parts among pages. Qt's own page breaks would cut through a table's rows."""
        start = 0
        while start < len(self._parts):
            page = self._first_page_of(self._parts[start : start + _MOST_PARTS], writer)
            yield page
            start += len(page)

    def _first_page_of(self, parts: Sequence[_Part], writer: QPdfWriter) -> Sequence[_Part]:
        most = next((index for index, part in enumerate(parts) if index and part.new_page), len(parts))
        if self._fits(parts[:most], writer):
            count = most
        else:
            count = bisect_left(range(most), True, key=lambda last: not self._fits(parts[: last + 1], writer))
        while 1 < count < most and parts[count - 1].keep_with_next:
            count -= 1
        return parts[: max(count, 1)]

    def _fits(self, parts: Sequence[_Part], writer: QPdfWriter) -> bool:
        document = self._text_document(parts, writer)
        document.setTextWidth(writer.width())
        return document.size().height() + _SLACK <= _body_of(writer).height()

    def _text_document(self, parts: Sequence[_Part], writer: QPdfWriter) -> QTextDocument:
        document = QTextDocument()
        document.documentLayout().setPaintDevice(writer)
        document.setDefaultFont(theme.font(_TEXT_SIZE))
        document.setDefaultStyleSheet(_STYLE)
        document.setDocumentMargin(0)
        for number, image in enumerate(self._pictures):
            document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(f"picture:{number}"), image)
        document.setHtml(f"<body style='color: {theme.PRINT_INK}'>{self.styled(_markup(parts))}</body>")
        return document


def _body_of(writer: QPdfWriter) -> QRectF:
    return QRectF(0, 0, writer.width(), writer.height() - FOOTER_HEIGHT)


def _markup(parts: Sequence[_Part]) -> str:
    pieces = []
    for table, run in groupby(parts, key=lambda part: part.table):
        html = "".join(part.html for part in run)
        pieces.append(f"{table.start}{html}</table>" if table else html)
    return "".join(pieces)


def _large(words: str, size: int) -> str:
    return f"<span style='font-size: {size}px; font-weight: 700'>{_as_html(words)}</span>"


def _as_html(words: object) -> str:
    return escape(str(words)).replace("\n", "<br>")


def _table_row(tag: str, values: Sequence[object], right: Collection[int], widths: Sequence[int]) -> str:
    cells = []
    for column, value in enumerate(values):
        align = "right" if column in right else "left"
        width = f" width='{widths[column]}%'" if widths else ""
        cells.append(f"<{tag} class='ruled' align='{align}'{width}>{_as_html(value)}</{tag}>")
    return f"<tr>{''.join(cells)}</tr>"
