"""Reading what is left of a damaged journal. It works on a copy, and never touches the file."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from tablekeeper.journal.format import COLUMNS, TABLE, FileKind, Record, explained, require_kind

_PAGE_SIZE, _PAGE_COUNT = slice(16, 18), slice(28, 32)
_LARGEST_STEP = 2**40


def salvage(path: Path, kind: FileKind = TABLE) -> Iterator[Record]:
    """Every readable record, in order."""
    with explained(path, kind), TemporaryDirectory() as folder:
        copy = Path(folder, "journal")
        shutil.copyfile(path, copy)
        with suppress(FileNotFoundError):
            shutil.copyfile(f"{path}-wal", f"{copy}-wal")
        _pad(copy)
        with closing(sqlite3.connect(copy)) as connection:
            require_kind(connection, path, kind)
            yield from _readable(connection)


def _pad(copy: Path) -> None:
    """SQLite refuses the whole of a file that is shorter than its header says, so give it blank pages."""
    with copy.open("r+b") as file:
        header = file.read(100)
        whole = int.from_bytes(header[_PAGE_SIZE]) * int.from_bytes(header[_PAGE_COUNT])
        if header.startswith(b"SQLite format 3") and copy.stat().st_size < whole < _LARGEST_STEP:
            file.truncate(whole)


def _readable(connection: sqlite3.Connection) -> Iterator[Record]:
    """Row by row. At a damaged page, the step doubles until it is past, then closes in on the first good row."""
    last = 0
    while found := _next(connection, last):
        last = found.id
        if isinstance(found.at, str) and isinstance(found.landmark, int) and found.hash:
            yield found


def _next(connection: sqlite3.Connection, last: int) -> Record | None:
    def first_from(start: int) -> Record | None:
        try:
            row = connection.execute(f"SELECT {COLUMNS} FROM records WHERE id >= ? LIMIT 1", (start,)).fetchone()
        except sqlite3.DatabaseError:
            return None
        return Record._make(row) if row and row[0] >= start else None

    bad, good = last, last + 1
    while (found := first_from(good)) is None:
        # Short steps first, so that a good page between two bad ones is not passed over.
        bad, good = good, good + max(1, (good - last) // 64)
        if good - last > _LARGEST_STEP:
            return None
    while good - bad > 1:
        middle = (bad + good) // 2
        if earlier := first_from(middle):
            good, found = middle, earlier
        else:
            bad = middle
    return found
