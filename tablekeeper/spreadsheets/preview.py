"""The top of a spreadsheet and how its columns were matched, for someone to confirm or correct.

Pass their choice back as
`ReadingOptions(columns=((Field.WINNER, "#6"), ...), only_these=True)`; `#1` is the first column.
"""

from itertools import islice
from pathlib import Path
from typing import NamedTuple

from tablekeeper.progress import Progress, ignore_progress
from tablekeeper.spreadsheets.matching.steps import SAMPLE_ROWS
from tablekeeper.spreadsheets.opening import open_spreadsheet
from tablekeeper.spreadsheets.passed_over import PassedOver
from tablekeeper.spreadsheets.reading import Field, ReadingOptions
from tablekeeper.spreadsheets.sheets import chosen_sheets, likeliest

ROWS_SHOWN = 12
_AS_USUAL = ReadingOptions()


class SpreadsheetPreview(NamedTuple):
    """The first rows of one sheet, and its columns as matched, counted from 0.

    `problem` is empty if the sheet can be audited as matched. `unread` are the unmatched columns that hold cards or
    money, which an audit reports unless they are `ignored`. `by_hand` says that the user chose every column.
    """

    sheets: list[str]
    sheet: str
    header_row: int
    headers: list[str]
    rows: list[list[str]]
    matched: dict[Field, tuple[int, ...]]
    problem: str
    unread: frozenset[int] = frozenset()
    ignored: frozenset[int] = frozenset()
    by_hand: bool = False

    def name_for(self, column: int) -> str:
        """A column as `ReadingOptions` takes it. Other sheets are likelier to share its header than its place."""
        header = self.headers[column]
        is_own = header and self.headers.count(header) == 1 and not header.startswith("#")
        return header if is_own and header not in self.sheets else f"#{column + 1}"


def preview(
    path: Path, reading: ReadingOptions = _AS_USUAL, progress: Progress = ignore_progress
) -> SpreadsheetPreview:
    """Preview the sheet asked for, or else the likeliest. A large workbook is slow, so this can run as a job."""
    with open_spreadsheet(path) as grids:
        progress(1, 2)
        grid, layout = likeliest(chosen_sheets(path, grids, reading))
        lines = list(islice((line for line in grid.lines() if line.row > layout.row), SAMPLE_ROWS))
    rows = [[str(line.cell(column)) for column in range(len(layout.headers))] for line in lines[:ROWS_SHOWN]]
    sheets = [sheet.name for sheet in grids if sheet.name]
    # A column that gives two fields is shown as the one field that says so.
    matched = {field: columns for field, columns in layout.columns.items() if field not in layout.cutters}
    passed_over = PassedOver(layout, reading)
    for line in lines:
        passed_over.take(line)
    seen = SpreadsheetPreview(sheets, grid.name, layout.row, layout.headers, rows, matched, layout.problem)
    return seen._replace(
        unread=frozenset(passed_over.unread()), ignored=frozenset(layout.set_aside), by_hand=reading.only_these
    )
