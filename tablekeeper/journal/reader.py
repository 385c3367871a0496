"""Reading a journal, also while its table is open. Nothing here can write to it."""

import os
import shutil
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Self

from tablekeeper.journal.format import (
    COLUMNS,
    FIRST_HASH,
    TABLE,
    FileKind,
    Record,
    chained_hash,
    explaining_errors,
    log_file,
    not_this_kind,
    require_kind,
)

_LARGEST_ID = 2**63 - 1
_RECORDS_A_READ = 2000
# As `Record._make`, without a Python call for each of a year's two million rows.
_as_record = partial(tuple.__new__, Record)


class JournalReader:
    """A read-only connection to a journal."""

    def __init__(self, path: Path, kind: FileKind = TABLE) -> None:
        self.path = path
        self.kind = kind
        with ExitStack() as self._resources, explaining_errors(path, kind):
            self._connection = self._connect()
            # Connected: from here on `close` releases the resources, not the end of this block.
            self._resources = self._resources.pop_all()

    def _connect(self) -> sqlite3.Connection:
        if not self.path.stat().st_size or not self.path.is_file():
            raise not_this_kind(self.path, self.kind)
        connection = self._open(self._read_only_uri())
        require_kind(connection, self.path, self.kind)
        return connection

    def _read_only_uri(self) -> str:
        """Where and how to open the file. SQLite reads a log through an index file, which it must find or create."""
        uri = self.path.resolve().as_uri()
        if os.access(self.path.parent, os.W_OK) or Path(f"{self.path}-shm").exists():
            return f"{uri}?mode=ro"
        if not log_file(self.path).exists():
            return f"{uri}?immutable=1"
        # Ignoring the log would lose the latest records.
        return f"{self._copy_to_writable_folder().resolve().as_uri()}?mode=ro"

    def _copy_to_writable_folder(self) -> Path:
        # Imported here because it is seldom needed and would slow every launch.
        from tempfile import TemporaryDirectory

        copy = Path(self._resources.enter_context(TemporaryDirectory())) / "journal"
        shutil.copyfile(self.path, copy)
        shutil.copyfile(log_file(self.path), log_file(copy))
        return copy

    def _open(self, uri: str) -> sqlite3.Connection:
        connection = sqlite3.connect(uri, uri=True, isolation_level=None, check_same_thread=False)
        self._resources.callback(connection.close)
        return connection

    def _select(self, clauses: str, *values: object) -> list[Record]:
        with explaining_errors(self.path, self.kind):
            rows = self._connection.execute(f"SELECT {COLUMNS} FROM records {clauses}", values)
            return list(map(_as_record, rows))

    def _select_last(self, condition: str, *values: object) -> Record | None:
        found = self._select(f"WHERE {condition} ORDER BY id DESC LIMIT 1", *values)
        return found[0] if found else None

    def records(self, start: int = 0, stop: int | None = None) -> Iterator[Record]:
        """Records from id `start` up to, and without, `stop`. Short reads keep memory flat and the writer free."""
        stop = _LARGEST_ID if stop is None else stop
        while batch := self._select(f"WHERE id >= ? AND id < ? ORDER BY id LIMIT {_RECORDS_A_READ}", start, stop):
            yield from batch
            if len(batch) < _RECORDS_A_READ:
                return
            start = batch[-1].id + 1

    def records_beginning(self, text: bytes, start: int = 0, stop: int | None = None) -> list[Record]:
        """The records whose body begins with `text`, from id `start` up to, and without, `stop`."""
        stop = _LARGEST_ID if stop is None else stop
        clauses = "WHERE id >= ? AND id < ? AND substr(CAST(body AS BLOB), 1, ?) = ? ORDER BY id"
        return self._select(clauses, start, stop, len(text), text)

    def last(self, before: int = _LARGEST_ID) -> Record | None:
        """The last record, or the last with an id below `before`."""
        return self._select_last("id < ?", before)

    def last_landmark(self) -> Record | None:
        return self._select_last("landmark")

    def landmarks(self) -> list[tuple[int, str]]:
        """The id and time of each landmark, from the index alone."""
        with explaining_errors(self.path, self.kind):
            return self._connection.execute("SELECT id, at FROM records WHERE landmark ORDER BY id").fetchall()

    def altered(self, records: Iterable[Record]) -> list[Record]:
        """The records that were changed, or that follow a removed one. Those given must be consecutive."""
        found = []
        previous: bytes | None = None
        for record in records:
            if previous is None:
                before = self.last(record.id)
                previous = before.hash if before else FIRST_HASH
            if chained_hash(previous, record.id, record.at, record.landmark, record.body) != record.hash:
                found.append(record)
            previous = record.hash or b""
        return found

    def copy_to(self, empty_file: Path) -> None:
        """Write a consistent copy of all that is committed now."""
        with explaining_errors(self.path, self.kind):
            self._connection.execute("VACUUM INTO ?", (str(empty_file),))

    def interrupt(self) -> None:
        """Stop a copy that another thread is making."""
        self._connection.interrupt()

    def close(self) -> None:
        self._resources.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
