"""Reading what is left of a damaged journal. It works on a copy, and never touches the file."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

from tablekeeper.errors import DamagedJournal
from tablekeeper.journal.checks import require_kind
from tablekeeper.journal.format import (
    APPLICATION_IDS,
    FIRST_HASH,
    SCHEMA,
    TABLE,
    FileKind,
    Record,
    chained_hash,
    explaining_errors,
    is_database,
    log_file,
    not_this_kind,
    stated_application_id,
)

# Every journal has SQLite's usual page size, and the root of its records on the second page.
_PAGE_BYTES = 4096
# Where SQLite's header gives the size of its file. Without it, SQLite goes by the real size.
_PAGE_COUNT = slice(28, 32)
# In record ids: how far past the last good record the search goes, and the part of that distance that one step adds.
_LONGEST_SEARCH = 2**40
_STEP_DIVISOR = 64
_NO_LIMIT = -1
_FROM_ID = (
    "SELECT id, CAST(at AS BLOB), CAST(landmark AS INTEGER), CAST(body AS BLOB), CAST(hash AS BLOB)"
    " FROM records WHERE id >= ? ORDER BY id LIMIT ?"
)


def salvage(path: Path, kind: FileKind = TABLE) -> Iterator[Record]:
    """Every readable record, in order."""
    with explaining_errors(path, kind), TemporaryDirectory() as folder:
        if path.stat().st_size and not is_database(path):
            raise not_this_kind(path, kind)
        copy = Path(folder, "journal")
        _copy_with_log(path, copy)
        if not _has_sound_header(copy, path, kind):
            if _is_of_another_kind(copy, kind):
                raise not_this_kind(path, kind)
            _copy_with_log(path, copy)
            _replace_first_page(copy)
        with closing(sqlite3.connect(copy)) as connection:
            yield from _readable_records(connection)


def _copy_with_log(path: Path, copy: Path) -> None:
    with explaining_errors(copy.parent):
        shutil.copyfile(path, copy)
        with suppress(FileNotFoundError):
            shutil.copyfile(log_file(path), log_file(copy))


def _has_sound_header(copy: Path, path: Path, kind: FileKind) -> bool:
    """Whether the first page leads to the records. A sound file of another kind or version is refused."""
    if copy.stat().st_size < _PAGE_BYTES:
        return False
    try:
        with closing(sqlite3.connect(copy)) as connection:
            require_kind(connection, path, kind)
            first = next(_read_from(connection, 1, 1), None)
    except (sqlite3.Error, UnicodeError, DamagedJournal):
        return False
    return first is not None


def _is_of_another_kind(copy: Path, kind: FileKind) -> bool:
    with copy.open("rb") as file:
        stated = stated_application_id(file.read(_PAGE_BYTES))
    return stated in APPLICATION_IDS and stated != kind.application_id


def _replace_first_page(copy: Path) -> None:
    """Give the copy the header and schema of a new journal."""
    with closing(sqlite3.connect(":memory:")) as blank:
        blank.execute(f"PRAGMA page_size = {_PAGE_BYTES}")
        blank.execute(SCHEMA[0])
        page = bytearray(blank.serialize()[:_PAGE_BYTES])
    page[_PAGE_COUNT] = bytes(4)
    with copy.open("r+b") as file:
        file.write(page)


def _readable_records(connection: sqlite3.Connection) -> Iterator[Record]:
    last = Record(0, "", 0, b"", FIRST_HASH)
    start: int | None = 1
    while start is not None:
        # A long read looks one record ahead, so only a read of one gets the last before a damaged page.
        for found in chain(_read_from(connection, start, 1), _read_from(connection, start, _NO_LIMIT)):
            record = _with_true_id(found, last)
            if record.id > last.id:
                last = record
                yield record
        start = _next_readable_id(connection, max(start, last.id))


def _with_true_id(record: Record, before: Record) -> Record:
    """Mend a spoilt id, which would put the record out of order. The hash proves the right one."""
    number = before.id + 1
    if record.id == number:
        return record
    if chained_hash(before.hash, number, record.at, record.landmark, record.body) == record.hash:
        return record._replace(id=number)
    return record


def _read_from(connection: sqlite3.Connection, start: int, most: int) -> Iterator[Record]:
    """The records from id `start`, as far as the first damaged page."""
    with suppress(sqlite3.DatabaseError, UnicodeError):
        for number, at, landmark, body, record_hash in connection.execute(_FROM_ID, (start, most)):
            if at and record_hash:
                yield Record(number, at.decode(errors="replace"), landmark or 0, body or b"", record_hash)


def _next_readable_id(connection: sqlite3.Connection, last_id: int) -> int | None:
    """Where reading can go on after `last_id`. Growing steps get past any damage; bisection finds where it ends."""
    unreadable_id = last_id
    trial_id = last_id + 1
    while not _can_read_from(connection, trial_id):
        unreadable_id = trial_id
        # Short steps first, so that a good page between two bad ones is not passed over.
        trial_id += max(1, (trial_id - last_id) // _STEP_DIVISOR)
        if trial_id - last_id > _LONGEST_SEARCH:
            return None
    readable_id = trial_id
    while readable_id - unreadable_id > 1:
        middle = (unreadable_id + readable_id) // 2
        if _can_read_from(connection, middle):
            readable_id = middle
        else:
            unreadable_id = middle
    return readable_id


def _can_read_from(connection: sqlite3.Connection, start: int) -> bool:
    first = next(_read_from(connection, start, 1), None)
    # A damaged page can answer with an earlier record.
    return first is not None and first.id >= start
