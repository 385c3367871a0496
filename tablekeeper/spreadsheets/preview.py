"""The top of a spreadsheet and how its columns were matched, for someone to confirm or correct.

Pass their choice back as
`ReadingOptions(columns=((Field.WINNER, "#6"), ...), only_these=True)`; `#1` is the first column.
"""

from itertools import islice
from pathlib import Path
from typing import NamedTuple

from tablekeeper.progress import Progress, ignore_progress
from tablekeeper.spreadsheets.opening import open_spreadsheet
from tablekeeper.spreadsheets.reading import Field, ReadingOptions
from tablekeeper.spreadsheets.sheets import chosen_sheets, likeliest

ROWS_SHOWN = 12
_AS_USUAL = ReadingOptions()


class SpreadsheetPreview(NamedTuple):
    """The first rows of one sheet, and its columns as matched, counted from 0.

    `problem` is empty if the sheet can be audited as matched.
    """

    sheets: list[str]
    sheet: str
    header_row: int
    headers: list[str]
    rows: list[list[str]]
    matched: dict[Field, tuple[int, ...]]
    problem: str


def preview(
    path: Path, reading: ReadingOptions = _AS_USUAL, progress: Progress = ignore_progress
) -> SpreadsheetPreview:
    """Preview the sheet asked for, or else the likeliest. A large workbook is slow, so this can run as a job."""
    with open_spreadsheet(path) as grids:
        progress(1, 2)
        grid, layout = likeliest(chosen_sheets(path, grids, reading))
        lines = islice((line for line in grid.lines() if line.row > layout.row), ROWS_SHOWN)
        rows = [[str(line.cell(column)) for column in range(len(layout.headers))] for line in lines]
    sheets = [sheet.name for sheet in grids if sheet.name]
    return SpreadsheetPreview(sheets, grid.name, layout.row, layout.headers, rows, layout.columns, layout.problem)
