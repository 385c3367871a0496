"""A journal's automatic copies, known by what they hold. Their names tell only when the clock said they were made."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from tablekeeper.errors import JournalError
from tablekeeper.journal.format import TABLE, FileKind, database_uri
from tablekeeper.journal.identity import read_identity
from tablekeeper.journal.log import read_receipt
from tablekeeper.journal.reader import JournalReader
from tablekeeper.journal.seal import SealState, read_seal

COPY_NAME = "%Y-%m-%d-%H%M%S.db"
COPIES_SUFFIX = ".backups"
_COPY_PATTERN = "????-??-??-??????.db"


class Copy(NamedTuple):
    """An automatic copy that opens. `last_at` is the time of its last record."""

    path: Path
    first_hash: bytes
    last_id: int
    last_at: str
    played_on: bool


def copies_folder(journal: Path) -> Path:
    """Where a journal's automatic copies go."""
    return journal.with_name(f"{journal.name}{COPIES_SUFFIX}")


def has_copies(journal: Path) -> bool:
    """Whether a journal of this name was ever copied."""
    return any(copies_folder(journal).glob(_COPY_PATTERN))


def read_copies(journal: Path, kind: FileKind = TABLE) -> list[Copy]:
    """The copies that open, the best last: of this journal rather than an earlier one, not played on, and fullest."""
    first_hash = first_hash_of(journal)

    def merit(copy: Copy) -> tuple[bool, bool, int]:
        return copy.first_hash == first_hash, not copy.played_on, copy.last_id

    copies = []
    for path in sorted(copies_folder(journal).glob(_COPY_PATTERN)):
        with suppress(JournalError):
            copies.append(_read_copy(path, kind))
    return sorted(copies, key=merit)


def _read_copy(path: Path, kind: FileKind) -> Copy:
    with JournalReader(path, kind) as copy:
        first = next(copy.records(stop=2), None)
        last = copy.last()
        played_on = copy.seal is not None and copy.seal.state != SealState.COPIED
    return Copy(path, first.hash if first else b"", last.id if last else 0, last.at if last else "", played_on)


def name_of_damaged(journal: Path) -> str:
    """The name in a file's identity, or nothing if that much cannot be read."""
    with suppress(sqlite3.Error, UnicodeError), closing(_open_damaged(journal)) as connection:
        return read_identity(connection).name
    return ""


def last_saved(journal: Path) -> int | None:
    """The id of the last record saved in a journal that may be damaged or missing, if that can be told."""
    with suppress(JournalError), JournalReader(journal) as sound:
        sound.verify()
        last = sound.last()
        return last.id if last else 0
    receipt = read_receipt(journal.resolve())
    seal = None
    with suppress(sqlite3.Error, UnicodeError), closing(_open_damaged(journal)) as connection:
        seal = read_seal(connection)
    if seal is None or seal.state == SealState.CONTINUED_IN_LOG:
        return receipt
    return max(seal.last_id, receipt or 0)


def _open_damaged(journal: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(f"{database_uri(journal)}?immutable=1&mode=ro", uri=True)
    # With this, SQLite reads a file that is shorter than its header says.
    connection.execute("PRAGMA writable_schema = ON")
    return connection


def first_hash_of(journal: Path) -> bytes | None:
    """The hash of the first record, if that much can be read of a journal that may be damaged or missing."""
    try:
        with closing(_open_damaged(journal)) as connection:
            row = connection.execute("SELECT CAST(coalesce(hash, '') AS BLOB) FROM records WHERE id = 1").fetchone()
    except (sqlite3.Error, UnicodeError):
        row = None
    if row:
        return bytes(row[0])
    # A young journal has all its records in the log.
    with suppress(JournalError), JournalReader(journal) as sound:
        return next((first.hash for first in sound.records(stop=2)), None)
    return None
