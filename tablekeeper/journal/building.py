"""Making a new journal file. It gets its name only when it is whole, so an empty file is always a damaged one."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from tablekeeper.errors import JournalError, TablekeeperError
from tablekeeper.files import replacing
from tablekeeper.journal.format import SCHEMA, FileKind, Record, explaining_errors, lock_file, side_files
from tablekeeper.journal.identity import CarriedOn, CarryReason, carry_on, write_carried
from tablekeeper.journal.seal import SealState, write_seal


@contextmanager
def scratch_journal(target: Path) -> Iterator[Path]:
    """Yield a free path for a journal that becomes `target` if the block succeeds. No side file is left."""
    with replacing(target) as scratch:
        scratch.unlink()
        try:
            yield scratch
        except JournalError as error:
            # The user knows the file by the name that it was to have.
            headline = error.headline.replace(scratch.name, target.name)
            raise type(error)(headline, error.detail) from error
        finally:
            for leftover in (lock_file(scratch.resolve()), *side_files(scratch)):
                leftover.unlink(missing_ok=True)


def create(target: Path, kind: FileKind, carried: CarriedOn | None = None) -> None:
    """Make a journal with no records yet."""
    with new_file(target) as scratch:
        fill(scratch, kind, ())
        if carried:
            with _editing(scratch, kind) as connection:
                write_carried(connection, carried)


@contextmanager
def new_file(target: Path) -> Iterator[Path]:
    """As `scratch_journal`, for a free name. Every failure is a `JournalError`."""
    try:
        with scratch_journal(target) as scratch:
            yield scratch
            set_aside_log(target)
    except JournalError:
        raise
    except TablekeeperError as error:
        raise JournalError(error.headline, error.detail) from error


def set_aside_log(path: Path) -> None:
    """SQLite would read a new file through the log of an earlier one. That log is kept: it may hold records."""
    log, *others = side_files(path)
    if log.exists() and log.stat().st_size:
        log.replace(f"{log}.old")
    for leftover in others:
        leftover.unlink(missing_ok=True)


def fill(scratch: Path, kind: FileKind, records: Iterable[Record]) -> None:
    """Write a whole journal at a scratch path, hashes and all. Of two records with one id, the first is kept."""
    with _editing(scratch, kind) as connection:
        connection.execute(f"PRAGMA application_id = {kind.application_id}")
        connection.execute(f"PRAGMA user_version = {kind.version}")
        for statement in SCHEMA:
            connection.execute(statement)
        connection.executemany("INSERT OR IGNORE INTO records VALUES (?, ?, ?, CAST(? AS TEXT), ?)", records)
        write_seal(connection, SealState.WRITTEN)


def seal_as_copy(scratch: Path, kind: FileKind) -> None:
    """Mark a fresh copy, so that it can be told from one that was played on."""
    with _editing(scratch, kind) as connection:
        write_seal(connection, SealState.COPIED)


def mark_carried_on(scratch: Path, kind: FileKind, reason: CarryReason, parent: str = "") -> None:
    """Make a fresh copy a file of its own. `parent` names the file that it came from, if the copy does not say."""
    with _editing(scratch, kind) as connection:
        carry_on(connection, reason, parent)


@contextmanager
def _editing(scratch: Path, kind: FileKind) -> Iterator[sqlite3.Connection]:
    """One transaction, with no safeguards: a scratch file is flushed when it gets its name, or else thrown away."""
    with explaining_errors(scratch, kind), closing(sqlite3.connect(scratch, isolation_level=None)) as connection:
        connection.execute("PRAGMA journal_mode = MEMORY")
        connection.execute("PRAGMA synchronous = OFF")
        connection.execute("BEGIN")
        yield connection
        connection.execute("COMMIT")
