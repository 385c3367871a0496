"""What all kinds of workbook share: their limits, their damage, and cells that are typed or merged."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import date, time
from pathlib import Path
from zipfile import ZipFile

from tablekeeper.errors import TablekeeperError, Unreadable
from tablekeeper.spreadsheets import grid
from tablekeeper.spreadsheets.grid import MEGABYTE, MOST_COLUMNS, GridRow, Number, too_large, too_many_rows
from tablekeeper.text import tr

# Anything but an XLSX sheet is held in memory whole.
LARGEST_PART = 128 * MEGABYTE
# For each row, the columns in which a merge starts, with the row where it ends.
Merges = dict[int, dict[int, int]]


@contextmanager
def reporting_damage(path: Path) -> Iterator[None]:
    """A damaged workbook can make a library raise almost anything. One written in Rust may not raise an `Exception`."""
    try:
        yield
    except (TablekeeperError, KeyboardInterrupt, SystemExit, GeneratorExit):
        raise
    except BaseException as error:
        message = tr("{file} is damaged, has a password, or is not a workbook. Save it as plain .xlsx.", file=path)
        raise Unreadable(message) from error


def checked_parts(path: Path) -> list[str]:
    """The names of a zipped workbook's parts. Raises if they would unpack to too much."""
    with reporting_damage(path), ZipFile(path) as archive:
        parts = archive.infolist()
    if sum(part.file_size for part in parts) > grid.LARGEST_UNPACKED:
        raise too_large(path, grid.LARGEST_UNPACKED)
    if any(part.file_size > LARGEST_PART for part in parts if "worksheets/" not in part.filename):
        raise too_large(path, LARGEST_PART)
    return [part.filename for part in parts]


def uncalculated_note() -> str:
    return tr("Some formulas have no saved result, and were read as blank. Open the workbook and save it again.")


def grid_rows(path: Path, rows: Iterable[Sequence[object]], merges: Merges) -> Iterator[GridRow]:
    """A sheet's values, from its first row and column, as text."""
    # For each column, the last row and the text of its latest merge.
    latest_merges: dict[int, tuple[int, str]] = {}
    with reporting_damage(path):
        for row, values in enumerate(rows, 1):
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
