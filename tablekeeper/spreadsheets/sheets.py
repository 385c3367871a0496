"""Choosing which of a spreadsheet's sheets are read."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from tablekeeper.errors import Unreadable
from tablekeeper.spreadsheets.grid import Grid
from tablekeeper.spreadsheets.matching.layout import Layout
from tablekeeper.spreadsheets.matching.steps import find_layout
from tablekeeper.spreadsheets.reading import Field, ReadingOptions
from tablekeeper.text import quote, suggest, tr


class MatchedSheet(NamedTuple):
    """A sheet, and how its columns were matched."""

    grid: Grid
    layout: Layout


def chosen_sheets(path: Path, grids: Sequence[Grid], reading: ReadingOptions) -> list[MatchedSheet]:
    """The sheet asked for, or else every visible one that is not to be ignored."""
    ignored = [name.casefold() for name in reading.ignored]
    if not reading.sheet or (grids and grids[0].delimited):
        chosen = [grid for grid in grids if not grid.hidden and not (grid.name and grid.name.casefold() in ignored)]
    else:
        chosen = [grid for grid in grids if grid.name.casefold() == reading.sheet.casefold()]
    if chosen:
        return [MatchedSheet(grid, find_layout(grid, reading)) for grid in chosen]
    if reading.sheet:
        missing = tr("{file} has no sheet {name}.", file=path, name=quote(reading.sheet))
        raise Unreadable(missing, suggest("", [grid.name for grid in grids]))
    raise Unreadable(tr("{file} has no sheet to read.", file=path))


def likeliest(sheets: Sequence[MatchedSheet]) -> MatchedSheet:
    """The sheet most likely to hold the coups."""
    return max(sheets, key=lambda sheet: (sheet.layout.gives_results, len(sheet.layout.columns), sheet.grid.size))


def sheets_to_audit(path: Path, sheets: Sequence[MatchedSheet]) -> list[MatchedSheet]:
    """Those of the chosen sheets that give results. Raises if there is none, or if one has a problem."""
    usable = [sheet for sheet in sheets if sheet.layout.gives_results] or [likeliest(sheets)]
    # Beside sheets of coups, strings of results most likely sum up the same coups.
    usable = [sheet for sheet in usable if not sheet.layout.has(Field.SHOE_RESULTS)] or usable
    for grid, layout in usable:
        if layout.problem:
            place = f"{path}, {grid.name}" if grid.name else path
            raise Unreadable(f"{place}: {layout.problem}")
    return usable
