"""The single writer of a journal. An append is on disk when it returns."""

import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path

from filelock import FileLock, Timeout

from tablekeeper.errors import JournalInUse
from tablekeeper.files import replacing
from tablekeeper.journal.format import (
    FIRST_HASH,
    SCHEMA,
    Record,
    chained_hash,
    explaining_errors,
    is_database,
    lock_file,
    not_this_kind,
    read_only,
    require_kind,
)
from tablekeeper.journal.reader import JournalReader
from tablekeeper.text import tr


def local_now() -> datetime:
    """The time here, with its offset from UTC."""
    return datetime.now().astimezone()


def stamp(moment: datetime) -> str:
    """A moment as a record stores it."""
    return moment.isoformat(timespec="milliseconds")


@contextmanager
def scratch_journal(target: Path) -> Iterator[Path]:
    """Yield a scratch path for a journal that becomes `target` if the block succeeds. No lock file is left."""
    with replacing(target) as scratch:
        try:
            yield scratch
        finally:
            lock_file(scratch.resolve()).unlink(missing_ok=True)


class JournalWriter(JournalReader):
    """The one connection that may append to a journal.

    It creates the file if it is missing, and never writes to a file of another kind or of a newer version.
    """

    _logging = False

    def _connect(self) -> sqlite3.Connection:
        path = self.path.resolve()
        path.parent.mkdir(parents=True, exist_ok=True)
        self._require_writable_file(path)
        self._lock(path)
        if path.exists() and path.stat().st_size and not is_database(path):
            raise not_this_kind(self.path, self.kind)
        self._connection = self._open(path.as_uri())
        self._connection.execute("PRAGMA synchronous = FULL")
        self._create_schema_if_blank()
        require_kind(self._connection, self.path, self.kind)
        return self._connection

    def _require_writable_file(self, path: Path) -> None:
        if not os.access(path.parent, os.W_OK):
            raise read_only(self.path)
        if not path.exists():
            return
        if not os.access(path, os.W_OK):
            raise read_only(self.path)
        if not path.is_file():
            raise not_this_kind(self.path, self.kind)

    def _lock(self, path: Path) -> None:
        lock = FileLock(lock_file(path), thread_local=False)
        try:
            lock.acquire(blocking=False)
        except Timeout as error:
            raise JournalInUse(
                tr("{file} is open in another Tablekeeper.", file=self.path), tr("Use that window, or close it.")
            ) from error
        self._resources.callback(lock.release)

    def _create_schema_if_blank(self) -> None:
        (definitions,) = self._connection.execute("SELECT count(*) FROM sqlite_master").fetchone()
        if definitions:
            return
        with self.transaction():
            self._connection.execute(f"PRAGMA application_id = {self.kind.application_id}")
            self._connection.execute(f"PRAGMA user_version = {self.kind.version}")
            for statement in SCHEMA:
                self._connection.execute(statement)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Store everything appended inside together, or none of it. A nested one joins the outer."""
        if self._connection.in_transaction:
            yield
            return
        with explaining_errors(self.path, self.kind):
            try:
                self._connection.execute("BEGIN IMMEDIATE")
                yield
                self._connection.execute("COMMIT")
            finally:
                if self._connection.in_transaction:
                    self._connection.execute("ROLLBACK")

    def start_logging(self) -> None:
        """Switch to the write-ahead log. This changes the file, so it waits until the file has proved readable."""
        if not self._logging and not self._connection.in_transaction:
            with explaining_errors(self.path, self.kind):
                self._connection.execute("PRAGMA journal_mode = WAL")
            self._logging = True

    def append(self, at: str, bodies: Iterable[tuple[bytes, bool]]) -> None:
        """Add records, each a body and whether it is a landmark."""
        self.start_logging()
        with self.transaction():
            self._declare_version()
            last = self._connection.execute("SELECT id, hash FROM records ORDER BY id DESC LIMIT 1").fetchone()
            number, last_hash = last or (0, FIRST_HASH)
            for body, landmark in bodies:
                number += 1
                last_hash = chained_hash(last_hash, number, at, int(landmark), body)
                self.put(Record(number, at, int(landmark), body, last_hash))

    def _declare_version(self) -> None:
        """Give an older file this version, so that an older program refuses it instead of misreading what is added."""
        (version,) = self._connection.execute("PRAGMA user_version").fetchone()
        if version < self.kind.version:
            self._connection.execute(f"PRAGMA user_version = {self.kind.version}")

    def put(self, record: Record) -> None:
        """Store a record as it is, hash and all. Call it inside a transaction."""
        self._connection.execute("INSERT INTO records VALUES (?, ?, ?, CAST(? AS TEXT), ?)", record)

    def close(self) -> None:
        if self._logging:
            # A closed journal is then one plain file, safe to copy. If a reader still has it, the log stays.
            with suppress(sqlite3.Error):
                self._connection.execute("PRAGMA busy_timeout = 0")
                self._connection.execute("PRAGMA journal_mode = DELETE")
            self._logging = False
        super().close()
