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
    chained,
    explained,
    not_this_kind,
    require_kind,
)

_LAST_ID = 2**63 - 1
_PAGE = 2000
# As `Record._make`, without a Python call for each of a year's two million rows.
_as_record = partial(tuple.__new__, Record)


class JournalReader:
    def __init__(self, path: Path, kind: FileKind = TABLE) -> None:
        self.path = path
        self.kind = kind
        with ExitStack() as self._resources, explained(path, kind):
            self._connection = self._connect()
            self._resources = self._resources.pop_all()

    def _connect(self) -> sqlite3.Connection:
        source, mode = self.path, "mode=ro"
        if not source.stat().st_size or not source.is_file():
            raise not_this_kind(source, self.kind)
        if not os.access(source.parent, os.W_OK) and not Path(f"{source}-shm").exists():
            source, mode = self._out_of_read_only_folder()
        connection = self._open(f"{source.resolve().as_uri()}?{mode}")
        require_kind(connection, self.path, self.kind)
        return connection

    def _out_of_read_only_folder(self) -> tuple[Path, str]:
        """SQLite cannot read a write-ahead log there, and ignoring the log would lose the latest records."""
        from tempfile import TemporaryDirectory

        if not Path(f"{self.path}-wal").exists():
            return self.path, "immutable=1"
        copy = Path(self._resources.enter_context(TemporaryDirectory())) / "journal"
        for suffix in ("", "-wal"):
            shutil.copyfile(f"{self.path}{suffix}", f"{copy}{suffix}")
        return copy, "mode=ro"

    def _open(self, uri: str) -> sqlite3.Connection:
        connection = sqlite3.connect(uri, uri=True, isolation_level=None, check_same_thread=False)
        self._resources.callback(connection.close)
        return connection

    def _query(self, sql: str, *values: object) -> list[Record]:
        with explained(self.path, self.kind):
            return list(map(_as_record, self._connection.execute(f"SELECT {COLUMNS} FROM records {sql}", values)))

    def records(self, start: int = 0, stop: int | None = None) -> Iterator[Record]:
        """Records from id `start` up to, and without, `stop`. Short reads keep memory flat and the writer free."""
        stop = _LAST_ID if stop is None else stop
        while page := self._query(f"WHERE id >= ? AND id < ? ORDER BY id LIMIT {_PAGE}", start, stop):
            yield from page
            if len(page) < _PAGE:
                return
            start = page[-1].id + 1

    def last(self, before: int = _LAST_ID) -> Record | None:
        return next(iter(self._query("WHERE id < ? ORDER BY id DESC LIMIT 1", before)), None)

    def last_landmark(self) -> Record | None:
        return next(iter(self._query("WHERE landmark ORDER BY id DESC LIMIT 1")), None)

    def landmarks(self) -> list[tuple[int, str]]:
        """The id and time of each landmark, from the index alone."""
        with explained(self.path, self.kind):
            return self._connection.execute("SELECT id, at FROM records WHERE landmark ORDER BY id").fetchall()

    def altered(self, records: Iterable[Record]) -> list[Record]:
        """Those of consecutive records that were changed, or that follow a removed one."""
        found = []
        previous: bytes | None = None
        for record in records:
            if previous is None:
                before = self.last(record.id)
                previous = before.hash if before else FIRST_HASH
            if chained(previous, record.id, record.at, record.landmark, record.body) != record.hash:
                found.append(record)
            previous = record.hash or b""
        return found

    def copy_to(self, empty_file: Path) -> None:
        """A consistent copy of all that is committed now."""
        with explained(self.path, self.kind):
            self._connection.execute("VACUUM INTO ?", (str(empty_file),))

    def interrupt(self) -> None:
        """From another thread: stop a copy."""
        self._connection.interrupt()

    def close(self) -> None:
        self._resources.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
