"""The checks that tell a damaged file. Each raises `DamagedJournal`, unless the file is simply of another kind."""

import sqlite3
from pathlib import Path

from tablekeeper.errors import JournalError
from tablekeeper.journal.format import APPLICATION_IDS, FileKind, damaged, not_this_kind, starts_as_a_database
from tablekeeper.journal.log import has_log, log_is_spoilt, read_receipt
from tablekeeper.journal.seal import SealState, read_seal
from tablekeeper.text import tr

_SMALLEST_PAGE_BYTES = 512
# The name, type and place in the primary key of each column.
_COLUMNS = [
    ("id", "INTEGER", 1),
    ("at", "TEXT", 0),
    ("landmark", "INTEGER", 0),
    ("body", "TEXT", 0),
    ("hash", "BLOB", 0),
]


def require_a_page(path: Path, kind: FileKind) -> None:
    """Refuse a file too short to give to SQLite, which would take it for a new one and delete its log."""
    size = path.stat().st_size
    if not path.is_file():
        raise not_this_kind(path, kind)
    if not size:
        raise damaged(path, tr("it is empty"))
    if size < _SMALLEST_PAGE_BYTES:
        raise damaged(path, tr("its end is cut off")) if starts_as_a_database(path) else not_this_kind(path, kind)


def require_kind(connection: sqlite3.Connection, path: Path, kind: FileKind) -> None:
    """Refuse a file of another kind or a newer version, or one whose header or columns are spoilt."""
    (application_id,) = connection.execute("PRAGMA application_id").fetchone()
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    columns = connection.execute("SELECT name, type, pk FROM pragma_table_info('records')").fetchall()
    if application_id != kind.application_id:
        if application_id in APPLICATION_IDS or columns != _COLUMNS:
            raise not_this_kind(path, kind)
        raise damaged(path, tr("its header is spoilt"))
    if version > kind.version:
        raise JournalError(
            tr("{file} was written by a newer Tablekeeper.", file=path),
            tr("Update this one to open it. If there is no newer one, the file is damaged: open a backup."),
        )
    if version < 1 or columns != _COLUMNS:
        raise damaged(path, tr("its header is spoilt"))


def require_whole_pages(connection: sqlite3.Connection, path: Path) -> None:
    """Refuse a file that stops within a page, which SQLite would fill with zeros. A log may hold that page."""
    (page_bytes,) = connection.execute("PRAGMA page_size").fetchone()
    if path.stat().st_size % page_bytes and not has_log(path):
        raise damaged(path, tr("its end is cut off"))


def require_last_record(connection: sqlite3.Connection, path: Path) -> None:
    """Refuse a file that ends before the last record known to have been saved."""
    # A table may be adding records, so the claims are read before the records.
    receipt = _receipt(connection, path)
    seal = read_seal(connection)
    saved = max(receipt or 0, seal.last_id if seal else 0)
    if last_id(connection) < saved:
        raise damaged(path, tr("record {number} was saved, and is missing", number=saved))
    if receipt is not None:
        return
    log_is_lost = seal is not None and seal.state == SealState.CONTINUED_IN_LOG
    # A table may have opened the file just now.
    if (log_is_lost or log_is_spoilt(path)) and _receipt(connection, path) is None:
        raise damaged(path, tr("its latest records were in a -wal file that is lost or spoilt"))


def _receipt(connection: sqlite3.Connection, path: Path) -> int | None:
    """A receipt beside a file that uses no log was left by another file of that name."""
    (mode,) = connection.execute("PRAGMA journal_mode").fetchone()
    return read_receipt(path.resolve()) if mode == "wal" else None


def last_id(connection: sqlite3.Connection) -> int:
    """The id of the last record, or 0."""
    return int(connection.execute("SELECT coalesce(max(id), 0) FROM records").fetchone()[0])


def require_sound_pages(connection: sqlite3.Connection, path: Path) -> None:
    """Have SQLite check every page, and the index against the records. This reads the whole file."""
    (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise damaged(path, tr("part of it cannot be read"))
