"""A spreadsheet file opened by what is in it, not by its name."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tablekeeper.errors import Unreadable
from tablekeeper.spreadsheets.grid import LARGEST_FILE, Grid, too_large
from tablekeeper.spreadsheets.text_file import text_grid
from tablekeeper.text import tr

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


@contextmanager
def open_spreadsheet(path: Path) -> Iterator[list[Grid]]:
    """Yield a file's sheets, which can be read until the block ends."""
    try:
        if path.is_dir():
            raise Unreadable(tr("{file} is a folder. Give the files in it.", file=path))
        if not path.is_file():
            raise Unreadable(tr("There is no file {file}.", file=path))
        if path.stat().st_size > LARGEST_FILE:
            raise too_large(path, LARGEST_FILE)
        with path.open("rb") as file:
            start = file.read(len(_ZIP))
        if start == _OLD_OFFICE:
            message = tr("{file} is an old .xls workbook, or has a password. Save it as plain .xlsx.", file=path)
            raise Unreadable(message)
        if start == _ZIP:
            from tablekeeper.spreadsheets.workbook import workbook_grids

            with workbook_grids(path) as grids:
                yield grids
        else:
            yield [text_grid(path)]
    except OSError as error:
        raise Unreadable(tr("{file} cannot be read: {cause}.", file=path, cause=error.strerror or error)) from error
