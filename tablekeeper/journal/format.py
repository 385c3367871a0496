"""The file format: one append-only table of records, each hashed with the one before."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from tablekeeper.errors import DamagedJournal, JournalError
from tablekeeper.text import localise, mark, tr

SQLITE_HEADER_BYTES = 100
FIRST_HASH = bytes(32)
# The low byte of an extended SQLite error code is its primary code.
_PRIMARY_CODE = 0xFF
# The casts give a record its usual types even if the file was edited by hand.
COLUMNS = "id, CAST(at AS TEXT), landmark, CAST(coalesce(body, '') AS BLOB), CAST(hash AS BLOB)"
SCHEMA = (
    "CREATE TABLE records"
    " (id INTEGER PRIMARY KEY, at TEXT NOT NULL, landmark INTEGER NOT NULL, body TEXT NOT NULL, hash BLOB NOT NULL)",
    "CREATE INDEX landmarks ON records (id, at) WHERE landmark",
    "CREATE TRIGGER no_update BEFORE UPDATE ON records BEGIN SELECT RAISE(ABORT, 'append-only'); END",
    "CREATE TRIGGER no_delete BEFORE DELETE ON records BEGIN SELECT RAISE(ABORT, 'append-only'); END",
)


class FileKind(NamedTuple):
    """What a file holds. `application_id` and `version` are in its SQLite header.

    `mismatch` is the marked sentence that says a {file} is not of this kind.
    """

    application_id: int
    version: int
    mismatch: str


# Version 2 has the layout of version 1, and kinds of record that a program which knows only version 1 cannot read.
TABLE = FileKind(0x544B4A4C, 2, mark("{file} is not a Tablekeeper journal."))
TRAINING = FileKind(0x544B5452, 1, mark("{file} is not a file of training records."))


class Record(NamedTuple):
    """One row of a journal. `at` is local ISO time with its offset. A reader can start at any `landmark`."""

    id: int
    at: str
    landmark: int
    body: bytes
    hash: bytes


def chained_hash(previous: bytes, number: int, at: str, landmark: int, body: bytes) -> bytes:
    """The hash of a record, which covers the hash of the one before."""
    return sha256(b"%b%b%b" % (previous, f"{number}|{at}|{landmark}|".encode(), body)).digest()


def log_file(path: Path) -> Path:
    """SQLite's write-ahead log, which holds the latest records of an open journal."""
    return Path(f"{path}-wal")


def lock_file(path: Path) -> Path:
    """The file that a journal's one writer locks."""
    return Path(f"{path}.lock")


def is_database(path: Path) -> bool:
    """Whether SQLite takes the file for one of its own. A journal is one; a spreadsheet is not.

    SQLite does the looking, because closing the file here would drop this process's locks on it.
    """
    with explaining_errors(path):
        if not path.is_file() or path.stat().st_size < SQLITE_HEADER_BYTES:
            return False
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as connection:
            connection.execute("PRAGMA schema_version")
    except sqlite3.Error as error:
        return error.sqlite_errorcode != sqlite3.SQLITE_NOTADB
    return True


def require_kind(connection: sqlite3.Connection, path: Path, kind: FileKind) -> None:
    """Refuse a file of another kind, or of a newer version."""
    if connection.execute("PRAGMA application_id").fetchone()[0] != kind.application_id:
        raise not_this_kind(path, kind)
    if connection.execute("PRAGMA user_version").fetchone()[0] > kind.version:
        raise JournalError(
            tr("{file} was written by a newer Tablekeeper.", file=path), tr("Update this one to open it.")
        )


def not_this_kind(path: Path, kind: FileKind) -> JournalError:
    """The error for a file that holds something else."""
    return JournalError(localise(kind.mismatch).format(file=path), tr("It was left as it is."))


def damaged(path: Path, cause: object) -> DamagedJournal:
    """The error for a file that can be read only in part."""
    remedy = tr("It was left as it is. Rescue what is readable to a new journal, or open a backup.")
    return DamagedJournal(tr("{file} is damaged ({cause}).", file=path, cause=cause), remedy)


def read_only(path: Path) -> JournalError:
    """The error for a file that may not be written."""
    return JournalError(tr("{file} or its folder is read-only.", file=path), tr("Allow writing, then try again."))


@contextmanager
def explaining_errors(path: Path, kind: FileKind = TABLE) -> Iterator[None]:
    """Turn what SQLite and the system report into a cause and a remedy."""
    try:
        yield
    except sqlite3.Error as error:
        raise _explain_sqlite_error(error, path, kind) from error
    except FileNotFoundError as error:
        raise JournalError(tr("There is no file {file}.", file=path)) from error
    except OSError as error:
        raise _unusable(path, error.strerror or error) from error


def _explain_sqlite_error(error: sqlite3.Error, path: Path, kind: FileKind) -> JournalError:
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & _PRIMARY_CODE
    if code == sqlite3.SQLITE_FULL:
        return JournalError(tr("The disk holding {file} is full.", file=path), tr("Make room, then try again."))
    if code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_PERM):
        return read_only(path)
    if code == sqlite3.SQLITE_NOTADB:
        return not_this_kind(path, kind)
    if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_ERROR):
        return damaged(path, error)
    return _unusable(path, error)


def _unusable(path: Path, cause: object) -> JournalError:
    return JournalError(
        tr("{file} cannot be used: {cause}.", file=path, cause=cause),
        tr("Check the disk and its free space, then try again."),
    )
