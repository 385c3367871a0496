"""The sheets of an XLSX workbook, read a row at a time."""

import re
import warnings
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import date, time
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.utils import column_index_from_string

from tablekeeper.errors import TablekeeperError, Unreadable
from tablekeeper.spreadsheets import grid
from tablekeeper.spreadsheets.grid import MEGABYTE, MOST_COLUMNS, Grid, GridRow, Number, too_large, too_many_rows
from tablekeeper.text import tr

# Parts other than sheets, such as the shared strings, are held in memory whole.
LARGEST_PART = 128 * MEGABYTE
_MERGE = re.compile(rb'mergeCell ref="([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})"')
_UNCALCULATED = re.compile(rb"</f>(?:<v ?/>|<v></v>)?</c>")
_EMPTY_TEXT = re.compile(rb't="str"><f[^<]*</f><v(?: ?/>|></v>)</c>')
# So many bytes of each chunk are searched again with the next, in case a tag lies across the two.
_OVERLAP = 64

# The columns in which a merge starts at each row, with the row where it ends.
_Merges = dict[int, dict[int, int]]


@contextmanager
def _reporting_damage(path: Path) -> Iterator[None]:
    """A damaged workbook can make openpyxl raise almost anything."""
    try:
        yield
    except TablekeeperError:
        raise
    except Exception as error:
        raise Unreadable(tr("{file} is damaged, or is not an XLSX workbook. Save it as .xlsx.", file=path)) from error


@contextmanager
def workbook_grids(path: Path) -> Iterator[list[Grid]]:
    # Its warnings are about styles and extensions, which do not bear on the values.
    warnings.filterwarnings("ignore", module="openpyxl")
    with path.open("rb") as file:
        with _reporting_damage(path):
            _refuse_too_large(path)
            book = load_workbook(file, read_only=True, data_only=True, keep_links=False)
            grids = [_grid(path, sheet) for sheet in book.worksheets]
        with closing(book):
            yield grids


def _refuse_too_large(path: Path) -> None:
    with ZipFile(path) as archive:
        parts = archive.infolist()
    if sum(part.file_size for part in parts) > grid.LARGEST_UNPACKED:
        raise too_large(path, grid.LARGEST_UNPACKED)
    if any(part.file_size > LARGEST_PART for part in parts if "worksheets/" not in part.filename):
        raise too_large(path, LARGEST_PART)


class _XmlFacts(NamedTuple):
    """What openpyxl does not tell of a sheet in read-only mode."""

    rows: int
    merges: _Merges
    has_uncalculated_formulas: bool


def _search_xml(sheet: Any) -> _XmlFacts:
    merges: _Merges = defaultdict(dict)
    rows = 0
    uncalculated = False
    tail = b""
    with sheet._get_source() as xml:
        for chunk in iter(partial(xml.read, MEGABYTE), b""):
            text = tail + chunk
            tail = chunk[-_OVERLAP:]
            rows += chunk.count(b"row>")
            # A formula whose result is empty text has no value either, but was calculated.
            if len(_UNCALCULATED.findall(chunk)) > len(_EMPTY_TEXT.findall(text)):
                uncalculated = True
            for letters, top, bottom in _MERGE.findall(text):
                column = column_index_from_string(letters.decode()) - 1
                merges[int(top)][column] = int(bottom)
    return _XmlFacts(rows, merges, uncalculated)


def _grid(path: Path, sheet: Any) -> Grid:
    facts = _search_xml(sheet)
    if facts.rows > grid.MOST_ROWS:
        raise too_many_rows(path)
    # Some programs state the size wrongly, and rows beyond it would be lost.
    sheet.reset_dimensions()
    note = tr("Some formulas have no saved result, and were read as blank. Open the workbook and save it again.")
    return Grid(
        name=sheet.title,
        lines=partial(_lines, path, sheet, facts.merges),
        size=facts.rows,
        hidden=sheet.sheet_state != "visible",
        notes=(note,) if facts.has_uncalculated_formulas else (),
    )


def _lines(path: Path, sheet: Any, merges: _Merges) -> Iterator[GridRow]:
    # For each column, the last row and the text of its latest merge.
    latest_merges: dict[int, tuple[int, str]] = {}
    with _reporting_damage(path):
        for row, values in enumerate(sheet.iter_rows(values_only=True), 1):
            if row > grid.MOST_ROWS:
                raise too_many_rows(path)
            if not values:
                continue
            merged = {column: text for column, (bottom, text) in latest_merges.items() if row <= bottom}
            line = GridRow(row, [_text(value) for value in values[:MOST_COLUMNS]], merged)
            latest_merges |= {column: (bottom, line.cell(column)) for column, bottom in merges.get(row, {}).items()}
            if any(line.cells):
                yield line


def _text(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int):
        return Number(value)
    if isinstance(value, float):
        # A spreadsheet program keeps fifteen digits; any more are the noise of binary fractions.
        return Number(f"{value:.15g}")
    return value.isoformat() if isinstance(value, date | time) else str(value).strip()
