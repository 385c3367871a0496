"""The file format: one append-only table of records, each hashed with the one before."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from tablekeeper.errors import DamagedJournal, JournalError
from tablekeeper.files import NO_ROOM, disk_full, has_no_room, may_write
from tablekeeper.text import localise, mark, tr

_HEADER_BYTES = 100
_SIGNATURE = b"SQLite format 3\0"
_APPLICATION_ID = slice(68, 72)
FIRST_HASH = bytes(32)
# The low byte of an extended SQLite error code is its primary code.
_PRIMARY_CODE = 0xFF
# The casts give a record its usual types even if the file was edited by hand.
COLUMNS = (
    "id, CAST(coalesce(at, '') AS TEXT), landmark, CAST(coalesce(body, '') AS BLOB), CAST(coalesce(hash, '') AS BLOB)"
)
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


# Version 2 of each has kinds of record that a program which knows only version 1 cannot read.
TABLE = FileKind(0x544B4A4C, 2, mark("{file} is not a Tablekeeper journal."))
TRAINING = FileKind(0x544B5452, 2, mark("{file} is not a file of training records."))
APPLICATION_IDS = (TABLE.application_id, TRAINING.application_id)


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


def receipt_file(path: Path) -> Path:
    """Where the writer of an open journal notes the last record that it saved."""
    return Path(f"{path}-receipt")


def side_files(path: Path) -> tuple[Path, ...]:
    """The files that belong to an open journal, its log first."""
    return log_file(path), Path(f"{path}-shm"), receipt_file(path)


def lock_file(path: Path) -> Path:
    """The file that a journal's one writer locks."""
    return Path(f"{path}.lock")


def database_uri(path: Path) -> str:
    """A file's address for SQLite, which takes a network drive's server only as the start of the path."""
    uri = path.resolve().as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def is_database(path: Path) -> bool:
    """Whether the file is SQLite's, even if damaged. A journal is; a spreadsheet is not.

    SQLite looks first, because closing a sound file here would drop this process's locks on it.
    """
    with explaining_errors(path):
        if not path.is_file():
            return False
        if path.stat().st_size < _HEADER_BYTES:
            return starts_as_a_database(path)
    try:
        with closing(sqlite3.connect(f"{database_uri(path)}?mode=ro", uri=True)) as connection:
            connection.execute("PRAGMA schema_version")
    except sqlite3.Error as error:
        return error.sqlite_errorcode != sqlite3.SQLITE_NOTADB or starts_as_a_database(path)
    return True


def starts_as_a_database(path: Path) -> bool:
    """Whether a file that SQLite cannot open has what is left of a header, or is a .db file with a blank one."""
    try:
        with path.open("rb") as file:
            header = file.read(_HEADER_BYTES)
    except OSError:
        return False
    if not any(header):
        return path.suffix.lower() == ".db"
    return _SIGNATURE.startswith(header[: len(_SIGNATURE)]) or stated_application_id(header) in APPLICATION_IDS


def stated_application_id(header: bytes) -> int:
    """The kind of file that the first bytes of a database name."""
    return int.from_bytes(header[_APPLICATION_ID])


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
    except UnicodeDecodeError as error:
        # SQLite's own message quotes the spoilt text.
        raise damaged(path, tr("its header is spoilt")) from error
    except FileNotFoundError as error:
        raise JournalError(tr("There is no file {file}.", file=path)) from error
    except OSError as error:
        if error.errno in NO_ROOM:
            raise JournalError(*disk_full(path).args) from error
        raise _unusable(path, error.strerror or error) from error


def _explain_sqlite_error(error: sqlite3.Error, path: Path, kind: FileKind) -> JournalError:
    if isinstance(error, sqlite3.ProgrammingError):
        return _unusable(path, error)
    extended_code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR)
    code = extended_code & _PRIMARY_CODE
    # SQLite reports no room for a side file as some other failure.
    could_be_full = code in (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN)
    if code == sqlite3.SQLITE_FULL or (could_be_full and has_no_room(path)):
        return JournalError(*disk_full(path).args)
    if extended_code == sqlite3.SQLITE_READONLY and _is_writable(path):
        return damaged(path, tr("its header is spoilt"))
    if code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_PERM):
        return read_only(path)
    if code == sqlite3.SQLITE_NOTADB:
        return damaged(path, tr("its header is spoilt")) if starts_as_a_database(path) else not_this_kind(path, kind)
    if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_TOOBIG):
        return damaged(path, tr("part of it cannot be read"))
    return _unusable(path, error)


def _is_writable(path: Path) -> bool:
    return all(may_write(file) for file in (path.parent, path, *side_files(path)) if file.exists())


def _unusable(path: Path, cause: object) -> JournalError:
    return JournalError(
        tr("{file} cannot be used: {cause}.", file=path, cause=cause),
        tr("Check the disk and its free space, then try again."),
    )
