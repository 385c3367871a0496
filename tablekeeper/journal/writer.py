"""The single writer of a journal. An append is on disk when it returns."""

import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path

from filelock import FileLock, Timeout

from tablekeeper.errors import JournalInUse
from tablekeeper.journal.format import (
    FIRST_HASH,
    SCHEMA,
    Record,
    chained,
    explained,
    is_database,
    not_this_kind,
    read_only,
    require_kind,
)
from tablekeeper.journal.reader import JournalReader
from tablekeeper.text import tr


def local_now() -> datetime:
    return datetime.now().astimezone()


def stamp(moment: datetime) -> str:
    return moment.isoformat(timespec="milliseconds")


class JournalWriter(JournalReader):
    """Creates the file if it is missing. It never writes to a file of another kind or version."""

    _logging = False

    def _connect(self) -> sqlite3.Connection:
        path = self.path.resolve()
        path.parent.mkdir(parents=True, exist_ok=True)
        if not os.access(path.parent, os.W_OK) or (path.exists() and not os.access(path, os.W_OK)):
            raise read_only(self.path)
        if path.exists() and not path.is_file():
            raise not_this_kind(self.path, self.kind)
        self._lock(path)
        if path.exists() and path.stat().st_size and not is_database(path):
            raise not_this_kind(self.path, self.kind)
        self._connection = connection = self._open(path.as_uri())
        connection.execute("PRAGMA synchronous = FULL")
        if not connection.execute("SELECT count(*) FROM sqlite_master").fetchone()[0]:
            with self.transaction():
                connection.execute(f"PRAGMA application_id = {self.kind.application_id}")
                connection.execute(f"PRAGMA user_version = {self.kind.version}")
                for statement in SCHEMA:
                    connection.execute(statement)
        require_kind(connection, self.path, self.kind)
        return connection

    def _lock(self, path: Path) -> None:
        lock = FileLock(f"{path}.lock", thread_local=False)
        try:
            lock.acquire(blocking=False)
        except Timeout as error:
            message = tr("{file} is open in another Tablekeeper. Use that window, or close it.", file=self.path)
            raise JournalInUse(message) from error
        self._resources.callback(lock.release)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Everything appended inside is stored together or not at all."""
        if self._connection.in_transaction:
            yield
            return
        with explained(self.path, self.kind):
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
            with explained(self.path, self.kind):
                self._connection.execute("PRAGMA journal_mode = WAL")
            self._logging = True

    def append(self, at: str, bodies: Iterable[tuple[bytes, bool]]) -> None:
        """Add records, each a body and whether it is a landmark."""
        self.start_logging()
        with self.transaction():
            last = self._connection.execute("SELECT id, hash FROM records ORDER BY id DESC LIMIT 1").fetchone()
            number, previous = last or (0, FIRST_HASH)
            for body, landmark in bodies:
                number += 1
                previous = chained(previous, number, at, int(landmark), body)
                self.put(Record(number, at, int(landmark), body, previous))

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
