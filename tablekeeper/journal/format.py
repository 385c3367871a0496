"""The file format: one append-only table of records, each hashed with the one before."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from tablekeeper.errors import DamagedJournal, JournalError
from tablekeeper.text import localise, mark, tr

SQLITE_HEADER = 100
FIRST_HASH = bytes(32)
COLUMNS = "id, CAST(at AS TEXT), landmark, CAST(coalesce(body, '') AS BLOB), CAST(hash AS BLOB)"
SCHEMA = (
    "CREATE TABLE records"
    " (id INTEGER PRIMARY KEY, at TEXT NOT NULL, landmark INTEGER NOT NULL, body TEXT NOT NULL, hash BLOB NOT NULL)",
    "CREATE INDEX landmarks ON records (id, at) WHERE landmark",
    "CREATE TRIGGER no_update BEFORE UPDATE ON records BEGIN SELECT RAISE(ABORT, 'append-only'); END",
    "CREATE TRIGGER no_delete BEFORE DELETE ON records BEGIN SELECT RAISE(ABORT, 'append-only'); END",
)


class FileKind(NamedTuple):
    """What a file holds. `application_id` and `version` are in its SQLite header; `what` is a marked noun phrase."""

    application_id: int
    version: int
    what: str


TABLE = FileKind(0x544B4A4C, 1, mark("a Tablekeeper journal"))
TRAINING = FileKind(0x544B5452, 1, mark("a file of training records"))


class Record(NamedTuple):
    """`at` is local ISO time with its offset. A reader can start at any `landmark`."""

    id: int
    at: str
    landmark: int
    body: bytes
    hash: bytes


def chained(previous: bytes, number: int, at: str, landmark: int, body: bytes) -> bytes:
    return sha256(b"%b%b%b" % (previous, f"{number}|{at}|{landmark}|".encode(), body)).digest()


def is_database(path: Path) -> bool:
    """Whether SQLite takes the file for one of its own. A journal is one; a spreadsheet is not.

    SQLite does the looking, because closing the file here would drop this process's locks on it.
    """
    with explained(path):
        if not path.is_file() or path.stat().st_size < SQLITE_HEADER:
            return False
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as connection:
            connection.execute("PRAGMA schema_version")
    except sqlite3.Error as error:
        return error.sqlite_errorcode != sqlite3.SQLITE_NOTADB
    return True


def require_kind(connection: sqlite3.Connection, path: Path, kind: FileKind) -> None:
    if connection.execute("PRAGMA application_id").fetchone()[0] != kind.application_id:
        raise not_this_kind(path, kind)
    if connection.execute("PRAGMA user_version").fetchone()[0] > kind.version:
        raise JournalError(tr("{file} was written by a newer Tablekeeper. Update this one to open it.", file=path))


def not_this_kind(path: Path, kind: FileKind) -> JournalError:
    return JournalError(tr("{file} is not {what}. It was left as it is.", file=path, what=localise(kind.what)))


def damaged(path: Path, cause: object) -> DamagedJournal:
    message = tr("{file} is damaged ({cause}). It was left as it is.", file=path, cause=cause)
    return DamagedJournal(f"{message} {tr('Rescue what is readable to a new journal, or open a backup.')}")


def read_only(path: Path) -> JournalError:
    return JournalError(tr("{file} or its folder is read-only. Allow writing, then try again.", file=path))


@contextmanager
def explained(path: Path, kind: FileKind = TABLE) -> Iterator[None]:
    """Turn what SQLite and the system report into a cause and a remedy."""
    try:
        yield
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF
        if code == sqlite3.SQLITE_FULL:
            raise JournalError(tr("The disk holding {file} is full. Make room, then try again.", file=path)) from error
        if code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_PERM):
            raise read_only(path) from error
        if code == sqlite3.SQLITE_NOTADB:
            raise not_this_kind(path, kind) from error
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_ERROR):
            raise damaged(path, error) from error
        raise _unusable(path, error) from error
    except FileNotFoundError as error:
        raise JournalError(tr("There is no file {file}.", file=path)) from error
    except OSError as error:
        raise _unusable(path, error.strerror or error) from error


def _unusable(path: Path, cause: object) -> JournalError:
    return JournalError(
        tr("{file} cannot be used: {cause}. Check the disk and its free space, then try again.", file=path, cause=cause)
    )
