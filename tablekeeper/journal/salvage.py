"""Reading what is left of a damaged journal. It works on a copy, and never touches the file."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from tablekeeper.journal.format import (
    COLUMNS,
    SQLITE_HEADER_BYTES,
    TABLE,
    FileKind,
    Record,
    explaining_errors,
    log_file,
    require_kind,
)

# Where SQLite's header gives the size of its file.
_PAGE_SIZE_BYTES = slice(16, 18)
_PAGE_COUNT_BYTES = slice(28, 32)
# A header that claims more is itself damaged.
_LARGEST_FILE = 2**40
# In record ids: how far past the last good record the search goes, and the part of that distance that one step adds.
_LONGEST_SEARCH = 2**40
_STEP_DIVISOR = 64


def salvage(path: Path, kind: FileKind = TABLE) -> Iterator[Record]:
    """Every readable record, in order."""
    with explaining_errors(path, kind), TemporaryDirectory() as folder:
        copy = Path(folder, "journal")
        shutil.copyfile(path, copy)
        with suppress(FileNotFoundError):
            shutil.copyfile(log_file(path), log_file(copy))
        _pad_to_stated_size(copy)
        with closing(sqlite3.connect(copy)) as connection:
            require_kind(connection, path, kind)
            yield from _readable_records(connection)


def _pad_to_stated_size(copy: Path) -> None:
    """Add blank pages, because SQLite refuses the whole of a file that is shorter than its header says."""
    with copy.open("r+b") as file:
        header = file.read(SQLITE_HEADER_BYTES)
        stated_size = int.from_bytes(header[_PAGE_SIZE_BYTES]) * int.from_bytes(header[_PAGE_COUNT_BYTES])
        if header.startswith(b"SQLite format 3") and copy.stat().st_size < stated_size < _LARGEST_FILE:
            file.truncate(stated_size)


def _readable_records(connection: sqlite3.Connection) -> Iterator[Record]:
    last_id = 0
    while record := _next_readable(connection, last_id):
        last_id = record.id
        if isinstance(record.at, str) and isinstance(record.landmark, int) and record.hash:
            yield record


def _next_readable(connection: sqlite3.Connection, last_id: int) -> Record | None:
    """The first readable record after `last_id`. Growing steps get past any damage; bisection finds where it ends."""
    unreadable_id = last_id
    trial_id = last_id + 1
    while (record := _first_from(connection, trial_id)) is None:
        unreadable_id = trial_id
        # Short steps first, so that a good page between two bad ones is not passed over.
        trial_id += max(1, (trial_id - last_id) // _STEP_DIVISOR)
        if trial_id - last_id > _LONGEST_SEARCH:
            return None
    readable_id = trial_id
    while readable_id - unreadable_id > 1:
        middle = (unreadable_id + readable_id) // 2
        if earlier := _first_from(connection, middle):
            readable_id = middle
            record = earlier
        else:
            unreadable_id = middle
    return record


def _first_from(connection: sqlite3.Connection, start: int) -> Record | None:
    """The first record with an id of `start` or more, or None if there is none or its page is damaged."""
    try:
        row = connection.execute(f"SELECT {COLUMNS} FROM records WHERE id >= ? LIMIT 1", (start,)).fetchone()
    except sqlite3.DatabaseError:
        return None
    if row is None:
        return None
    record = Record._make(row)
    # A damaged page can answer with an earlier record.
    return record if record.id >= start else None
