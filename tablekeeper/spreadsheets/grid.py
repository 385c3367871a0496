"""A spreadsheet as rows of text, whatever kind of file holds it, and the limits on its size."""

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from tablekeeper.errors import Unreadable
from tablekeeper.money import show_number
from tablekeeper.text import tr

MEGABYTE = 2**20
LARGEST_FILE = 1024 * MEGABYTE
LARGEST_UNPACKED = 1024 * MEGABYTE
MOST_ROWS = 5_000_000
MOST_COLUMNS = 500


class Number(str):
    """A workbook's numeric cell. Its point is a decimal point, whatever the language."""

    __slots__ = ()


class GridRow(NamedTuple):
    """One row of text cells.

    `row` is the number that a spreadsheet program shows. `merged` has what cells merged from above display.
    """

    row: int
    cells: list[str]
    merged: Mapping[int, str] | None = None

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Grid(NamedTuple):
    """One sheet. `lines` starts afresh at each call and leaves out empty rows. `size` is about how many rows it has.

    In a `delimited` file, a stray separator shifts the rest of its row.
    """

    name: str
    lines: Callable[[], Iterator[GridRow]]
    size: int
    delimited: bool = False
    hidden: bool = False
    notes: tuple[str, ...] = ()


def too_many_rows(path: Path) -> Unreadable:
    return Unreadable(tr("{file} has more than {most} rows. Split it.", file=path, most=show_number(MOST_ROWS)))


def too_large(path: Path, most: int) -> Unreadable:
    return Unreadable(tr("{file} holds more than {most} MB. Split it.", file=path, most=show_number(most // MEGABYTE)))
