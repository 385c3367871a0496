"""The sheets of an old Excel workbook or an OpenDocument one, read by python-calamine."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from tablekeeper.errors import Unreadable
from tablekeeper.money import show_number
from tablekeeper.spreadsheets import grid
from tablekeeper.spreadsheets.grid import Grid, GridRow, too_large, too_many_rows
from tablekeeper.spreadsheets.workbooks import common
from tablekeeper.spreadsheets.workbooks.common import Merges, grid_rows, reporting_damage, uncalculated_note
from tablekeeper.spreadsheets.workbooks.ods_survey import SheetSurvey, survey_ods
from tablekeeper.text import tr

# The library holds every cell up to the last one used, even if it is empty. This is about a full XLS sheet.
MOST_CELLS = 20_000_000


def xls_grids(path: Path) -> list[Grid]:
    if path.stat().st_size > common.LARGEST_PART:
        raise too_large(path, common.LARGEST_PART)
    with reporting_damage(path):
        return [_grid(path, sheet, hidden, _survey_xls(sheet)) for _, sheet, hidden in _sheets(path)]


def ods_grids(path: Path) -> list[Grid]:
    with reporting_damage(path):
        # A few bytes can repeat a cell millions of times, so the size is found before any cell is loaded.
        surveys = survey_ods(path)
        if any(survey.rows > grid.MOST_ROWS for survey in surveys):
            raise too_many_rows(path)
        if sum(survey.rows * survey.columns for survey in surveys) > MOST_CELLS:
            most = show_number(MOST_CELLS)
            raise Unreadable(tr("{file} spreads over more than {most} cells. Split it.", file=path, most=most))
        return [_grid(path, sheet, hidden, surveys[place]) for place, sheet, hidden in _sheets(path)]


def _sheets(path: Path) -> Iterator[tuple[int, CalamineSheet, bool]]:
    """Each sheet of cells, after its place and before whether it is hidden."""
    # Given a path, the library would go by its suffix.
    with path.open("rb") as file, CalamineWorkbook.from_filelike(file) as book:
        for place, about in enumerate(book.sheets_metadata):
            if about.typ == SheetTypeEnum.WorkSheet:
                yield place, book.get_sheet_by_index(place), about.visible != SheetVisibleEnum.Visible


def _survey_xls(sheet: CalamineSheet) -> SheetSurvey:
    merges: Merges = defaultdict(dict)
    for (top, column), (bottom, _) in sheet.merged_cell_ranges or ():
        merges[top + 1][column] = bottom + 1
    return SheetSurvey(rows=sheet.end[0] + 1 if sheet.end else 0, merges=merges)


def _grid(path: Path, sheet: CalamineSheet, hidden: bool, survey: SheetSurvey) -> Grid:
    notes = (uncalculated_note(),) if survey.has_uncalculated_formulas else ()
    return Grid(sheet.name, partial(_lines, path, sheet, survey.merges), survey.rows, hidden=hidden, notes=notes)


def _lines(path: Path, sheet: CalamineSheet, merges: Merges) -> Iterator[GridRow]:
    if sheet.start is None:
        return iter(())
    # The library gives the empty rows above the first cell, but not the empty columns before it.
    margin = [""] * sheet.start[1]
    return grid_rows(path, ([*margin, *values] for values in sheet.iter_rows()), merges)
