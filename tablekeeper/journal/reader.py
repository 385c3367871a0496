"""Reading a journal, also while its table is open. Nothing here can write to it.

Any call raises `DamagedJournal` rather than give too few records. Opening makes only the checks that are quick on a
large file; `verify` checks every page, and `altered` the hashes.
"""

import shutil
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Self

from tablekeeper.files import may_write
from tablekeeper.journal import checks
from tablekeeper.journal.format import (
    COLUMNS,
    FIRST_HASH,
    TABLE,
    FileKind,
    Record,
    chained_hash,
    database_uri,
    explaining_errors,
    log_file,
)
from tablekeeper.journal.identity import Identity, read_identity
from tablekeeper.journal.seal import read_seal

_LARGEST_ID = 2**63 - 1
_RECORDS_A_READ = 2000
_BOTH = "FROM other.records AS theirs JOIN main.records AS ours USING (id)"
_DIFFERENT = (
    "(ours.at, ours.landmark, ours.body, ours.hash) IS NOT (theirs.at, theirs.landmark, theirs.body, theirs.hash)"
)
_FINGERPRINT = (
    "SELECT count(*), total(id), total(id * landmark), CAST(group_concat(at) AS BLOB),"
    " CAST(group_concat(body, char(10)) AS BLOB), CAST(group_concat(hex(hash)) AS BLOB)"
    " FROM records WHERE id >= ? AND id < ?"
)
# A file up to this size takes only milliseconds to verify, so that is done as it opens.
SMALL_FILE_BYTES = 2_000_000
# As `Record._make`, without a Python call for each of a year's two million rows.
_as_record = partial(tuple.__new__, Record)


class JournalReader:
    """A read-only connection to a journal."""

    verifies_on_opening = True

    def __init__(self, path: Path, kind: FileKind = TABLE) -> None:
        self.path = path
        self.kind = kind
        self._start()

    def _start(self) -> None:
        self._verified = False
        with ExitStack() as self._resources, explaining_errors(self.path, self.kind):
            self._connection = self._connect()
            self._check()
            # Connected: from here on `close` releases the resources, not the end of this block.
            self._resources = self._resources.pop_all()

    def _connect(self) -> sqlite3.Connection:
        checks.require_a_page(self.path, self.kind)
        return self._open(self._read_only_uri())

    def _check(self) -> None:
        checks.require_kind(self._connection, self.path, self.kind)
        checks.require_whole_pages(self._connection, self.path)
        checks.require_last_record(self._connection, self.path)
        self.seal = read_seal(self._connection)
        self._last_id_at_opening = checks.last_id(self._connection)
        if self.verifies_on_opening and self.path.stat().st_size <= SMALL_FILE_BYTES:
            self.verify()

    def verify(self) -> None:
        """Check every page and the index, once. This takes seconds on a year's journal."""
        if not self._verified:
            with explaining_errors(self.path, self.kind):
                checks.require_sound_pages(self._connection, self.path)
            self._verified = True

    def _read_only_uri(self) -> str:
        """Where and how to open the file. SQLite reads a log through an index file, which it must find or create."""
        uri = database_uri(self.path)
        if Path(f"{self.path}-shm").exists() or may_write(self.path.parent):
            return f"{uri}?mode=ro"
        if not log_file(self.path).exists():
            return f"{uri}?immutable=1"
        # Ignoring the log would lose the latest records.
        return f"{database_uri(self._copy_to_writable_folder())}?mode=ro"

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
        while True:
            batch = self._select(f"WHERE id >= ? AND id < ? ORDER BY id LIMIT {_RECORDS_A_READ}", start, stop)
            if not self._is_complete(batch, start, stop):
                # Either a damaged page hides records, or they were removed, which their hashes show.
                self.verify()
            yield from batch
            if len(batch) < _RECORDS_A_READ:
                return
            start = batch[-1].id + 1

    def _is_complete(self, batch: list[Record], start: int, stop: int) -> bool:
        """Whether a batch has as many records as the ids that it should span."""
        following = max(start, 1) + len(batch)
        if batch and batch[-1].id != following - 1:
            return False
        return len(batch) == _RECORDS_A_READ or following >= stop or following > self._last_id_at_opening

    def records_beginning(self, text: bytes, start: int = 0, stop: int | None = None) -> list[Record]:
        """The records whose body begins with `text`, from id `start` up to, and without, `stop`."""
        stop = _LARGEST_ID if stop is None else stop
        clauses = "WHERE id >= ? AND id < ? AND substr(CAST(body AS BLOB), 1, ?) = ? ORDER BY id"
        return self._select(clauses, start, stop, len(text), text)

    def records_beginning_any(self, texts: Sequence[bytes], stop: int) -> list[Record]:
        """The records before id `stop` whose body begins with any of the `texts`, in one pass."""
        shortest = min(map(len, texts))
        marks = ", ".join("?" * len(texts))
        clauses = f"WHERE id < ? AND substr(CAST(body AS BLOB), 1, ?) IN ({marks}) ORDER BY id"
        alike = self._select(clauses, stop, shortest, *(text[:shortest] for text in texts))
        return [record for record in alike if record.body.startswith(tuple(texts))]

    def last(self, before: int = _LARGEST_ID) -> Record | None:
        """The last record, or the last with an id below `before`."""
        return self._select_last("id < ?", before)

    def version(self) -> int:
        with explaining_errors(self.path, self.kind):
            return int(self._connection.execute("PRAGMA user_version").fetchone()[0])

    def identity(self) -> Identity:
        with explaining_errors(self.path, self.kind):
            return read_identity(self._connection)

    def count(self) -> int:
        """How many records there are. It is less than the last id if some were lost."""
        with explaining_errors(self.path, self.kind):
            return int(self._connection.execute("SELECT count(*) FROM records").fetchone()[0])

    def fingerprint(self, start: int, stop: int) -> bytes:
        """A digest that changes with anything in the records from id `start` up to, and without, `stop`."""
        with explaining_errors(self.path, self.kind):
            *numbers, times, bodies, hashes = self._connection.execute(_FINGERPRINT, (start, stop)).fetchone()
        digest = sha256(repr(numbers).encode())
        for text in (times, bodies, hashes):
            digest.update(text or b"")
        return digest.digest()

    def last_landmark(self) -> Record | None:
        return self._select_last("landmark")

    def landmarks(self) -> list[tuple[int, str]]:
        """The id and time of each landmark, from the index alone."""
        with explaining_errors(self.path, self.kind):
            return self._connection.execute(
                "SELECT id, CAST(coalesce(at, '') AS TEXT) FROM records WHERE landmark ORDER BY id"
            ).fetchall()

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
            previous = record.hash
        return found

    def copy_to(self, empty_file: Path) -> None:
        """Write a consistent copy of all that is committed now."""
        self.verify()
        # The journal has just proved readable, so a failure is the copy's.
        with explaining_errors(empty_file, self.kind):
            self._connection.execute("VACUUM INTO ?", (str(empty_file),))

    def holds_all_of(self, other: Path) -> bool:
        """Whether every record of another file is in this one, unchanged. False if that cannot be told."""
        every = "FROM other.records AS theirs LEFT JOIN main.records AS ours USING (id)"
        differing = f"SELECT 1 {every} WHERE {_DIFFERENT} LIMIT 1"
        try:
            return self._ask_with(other, differing) is None
        except (sqlite3.Error, UnicodeError):
            return False

    def first_difference(self, other: Path) -> int | None:
        """The first id under which this file and another hold different records."""
        return self._compare(other, f"SELECT id {_BOTH} WHERE {_DIFFERENT} ORDER BY id LIMIT 1")

    def first_lacking(self, other: Path, until: int) -> int | None:
        """The first id, up to `until`, under which only the other file holds a record."""
        only_theirs = "SELECT id FROM other.records WHERE id NOT IN (SELECT id FROM main.records)"
        return self._compare(other, f"{only_theirs} AND id <= {until:d} ORDER BY id LIMIT 1")

    def last_shared(self, other: Path) -> int:
        """The last id under which this file and another hold the same hash, or 0."""
        return self._compare(other, f"SELECT id {_BOTH} WHERE ours.hash = theirs.hash ORDER BY id DESC LIMIT 1") or 0

    def _compare(self, other: Path, query: str) -> int | None:
        with JournalReader(other, self.kind) as opened, explaining_errors(other, self.kind):
            return self._ask_with(other, query, opened._read_only_uri())

    def _ask_with(self, other: Path, query: str, uri: str = "") -> int | None:
        """The number that a query on both files gives, if any."""
        self._connection.execute("ATTACH ? AS other", (uri or f"{database_uri(other)}?mode=ro",))
        try:
            rows = self._connection.execute(query).fetchall()
        finally:
            self._connection.execute("DETACH other")
        return rows[0][0] if rows else None

    def interrupt(self) -> None:
        """Stop a copy that another thread is making."""
        self._connection.interrupt()

    def close(self) -> None:
        self._resources.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
