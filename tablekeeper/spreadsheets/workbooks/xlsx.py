"""The sheets of an XLSX workbook, read a row at a time."""

import re
import warnings
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from openpyxl import load_workbook
from openpyxl.utils import column_index_from_string

from tablekeeper.spreadsheets import grid
from tablekeeper.spreadsheets.grid import MEGABYTE, Grid, GridRow, too_many_rows
from tablekeeper.spreadsheets.workbooks.common import Merges, grid_rows, reporting_damage, uncalculated_note

_MERGE = re.compile(rb'mergeCell ref="([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})"')
_UNCALCULATED = re.compile(rb"</f>(?:<v ?/>|<v></v>)?</c>")
_EMPTY_TEXT = re.compile(rb't="str"><f[^<]*</f><v(?: ?/>|></v>)</c>')
# So many bytes of each chunk are searched again with the next, in case a tag lies across the two.
_OVERLAP = 64


@contextmanager
def xlsx_grids(path: Path) -> Iterator[list[Grid]]:
    # Its warnings are about styles and extensions, which do not bear on the values.
    warnings.filterwarnings("ignore", module="openpyxl")
    with path.open("rb") as file:
        with reporting_damage(path):
            book = load_workbook(file, read_only=True, data_only=True, keep_links=False)
            grids = [_grid(path, sheet) for sheet in book.worksheets]
        with closing(book):
            yield grids


class _XmlFacts(NamedTuple):
    """What openpyxl does not tell of a sheet in read-only mode."""

    rows: int
    merges: Merges
    has_uncalculated_formulas: bool


def _search_xml(sheet: Any) -> _XmlFacts:
    merges: Merges = defaultdict(dict)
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
    return Grid(
        name=sheet.title,
        lines=partial(_lines, path, sheet, facts.merges),
        size=facts.rows,
        hidden=sheet.sheet_state != "visible",
        notes=(uncalculated_note(),) if facts.has_uncalculated_formulas else (),
    )


def _lines(path: Path, sheet: Any, merges: Merges) -> Iterator[GridRow]:
    return grid_rows(path, sheet.iter_rows(values_only=True), merges)
