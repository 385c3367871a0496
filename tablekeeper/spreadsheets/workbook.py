"""The sheets of an XLSX workbook, read a row at a time."""

import re
import warnings
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import date, time
from functools import partial
from pathlib import Path
from typing import Any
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
_OVERLAP = 64

# The columns in which a merge starts at each row, with the row where it ends.
_Merges = dict[int, dict[int, int]]


@contextmanager
def _explained(path: Path) -> Iterator[None]:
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
        with _explained(path):
            _require_modest(path)
            book = load_workbook(file, read_only=True, data_only=True, keep_links=False)
            grids = [_grid(path, sheet) for sheet in book.worksheets]
        with closing(book):
            yield grids


def _require_modest(path: Path) -> None:
    with ZipFile(path) as archive:
        parts = archive.infolist()
    if sum(part.file_size for part in parts) > grid.LARGEST_UNPACKED:
        raise too_large(path, grid.LARGEST_UNPACKED)
    if any(part.file_size > LARGEST_PART for part in parts if "worksheets/" not in part.filename):
        raise too_large(path, LARGEST_PART)


def _grid(path: Path, sheet: Any) -> Grid:
    """In read-only mode openpyxl tells nothing of merges or formulas, so the sheet's XML is searched for them."""
    merges: _Merges = defaultdict(dict)
    rows, uncalculated, tail = 0, False, b""
    with sheet._get_source() as xml:
        for chunk in iter(partial(xml.read, MEGABYTE), b""):
            text, tail = tail + chunk, chunk[-_OVERLAP:]
            rows += chunk.count(b"row>")
            uncalculated |= len(_UNCALCULATED.findall(chunk)) > len(_EMPTY_TEXT.findall(text))
            for column, top, bottom in _MERGE.findall(text):
                merges[int(top)][column_index_from_string(column.decode()) - 1] = int(bottom)
    if rows > grid.MOST_ROWS:
        raise too_many_rows(path)
    # Some programs state the size wrongly, and rows beyond it would be lost.
    sheet.reset_dimensions()
    note = tr("Some formulas have no saved result, and were read as blank. Open the workbook and save it again.")
    notes = (note,) if uncalculated else ()
    return Grid(sheet.title, partial(_lines, path, sheet, merges), rows, False, sheet.sheet_state != "visible", notes)


def _lines(path: Path, sheet: Any, merges: _Merges) -> Iterator[GridRow]:
    reaching: dict[int, tuple[int, str]] = {}
    with _explained(path):
        for row, values in enumerate(sheet.iter_rows(values_only=True), 1):
            if row > grid.MOST_ROWS:
                raise too_many_rows(path)
            if not values:
                continue
            merged = {column: text for column, (bottom, text) in reaching.items() if row <= bottom}
            line = GridRow(row, [_text(value) for value in values[:MOST_COLUMNS]], merged)
            reaching |= {column: (bottom, line.cell(column)) for column, bottom in merges.get(row, {}).items()}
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
