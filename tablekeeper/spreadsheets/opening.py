"""A spreadsheet file opened by what is in it, not by its name."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path

from tablekeeper.errors import Unreadable
from tablekeeper.spreadsheets.grid import LARGEST_FILE, Grid, too_large
from tablekeeper.spreadsheets.text_file import text_grid
from tablekeeper.spreadsheets.workbooks.common import checked_parts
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
        with _open_by_kind(path, start) as grids:
            yield grids
    except OSError as error:
        raise Unreadable(tr("{file} cannot be read: {cause}.", file=path, cause=error.strerror or error)) from error


def _open_by_kind(path: Path, start: bytes) -> AbstractContextManager[list[Grid]]:
    """Each library is imported only for a file that needs it."""
    if start not in (_ZIP, _OLD_OFFICE):
        return nullcontext([text_grid(path)])
    if start == _ZIP and "content.xml" not in checked_parts(path):
        from tablekeeper.spreadsheets.workbooks.xlsx import xlsx_grids

        return xlsx_grids(path)
    from tablekeeper.spreadsheets.workbooks.xls_and_ods import ods_grids, xls_grids

    return nullcontext(ods_grids(path) if start == _ZIP else xls_grids(path))
