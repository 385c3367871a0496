"""The single writer of a journal. An append is on disk, in the file at `path`, when it returns."""

import os
import sqlite3
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path

from filelock import FileLock, Timeout

from tablekeeper.errors import JournalError, JournalInUse
from tablekeeper.files import data_folder, may_write, numbered_name
from tablekeeper.journal.building import create, fill, mark_carried_on, new_file, set_aside_log
from tablekeeper.journal.checks import require_a_page
from tablekeeper.journal.footprint import Footprint, Loss
from tablekeeper.journal.format import (
    FIRST_HASH,
    TABLE,
    FileKind,
    Record,
    chained_hash,
    database_uri,
    explaining_errors,
    lock_file,
    log_file,
    not_this_kind,
    read_only,
    receipt_file,
    side_files,
)
from tablekeeper.journal.identity import CarryReason, carry_on
from tablekeeper.journal.log import has_log, write_receipt
from tablekeeper.journal.reader import JournalReader
from tablekeeper.journal.seal import SealState, read_seal, write_seal
from tablekeeper.notices import warn
from tablekeeper.text import tr

_COMMITS_BETWEEN_FOLDS = 300
# Many hours of play: far more than can pass between two automatic copies.
_RECORDS_HELD = 20_000
# Without a seal, only a check of every page shows a lost end. This is about a month of play.
_LARGEST_UNSEALED_CHECKED_BYTES = 32_000_000


def local_now() -> datetime:
    """The time here, with its offset from UTC."""
    return datetime.now().astimezone()


def stamp(moment: datetime) -> str:
    """A moment as a record stores it."""
    return moment.isoformat(timespec="milliseconds")


class JournalWriter(JournalReader):
    """The one connection that may append to a journal.

    It creates the file if it is missing, and never writes to one that is damaged, of another kind or newer.
    If the file is deleted, moved or replaced, the writer saves its records again, warns, and goes on in the new file.
    That has a new `path`, unless the writer `keeps_name`: then any file that took the name is set aside.
    """

    most_held = _RECORDS_HELD

    def __init__(self, path: Path, kind: FileKind = TABLE, *, keeps_name: bool = False) -> None:
        self._keeps_name = keeps_name
        self._footprint: Footprint | None = None
        # The first record and the latest ones, in case the file is written over.
        self._first: Record | None = None
        self._held: deque[Record] = deque(maxlen=self.most_held)
        super().__init__(path, kind)

    def _connect(self) -> sqlite3.Connection:
        path = self.path.resolve()
        path.parent.mkdir(parents=True, exist_ok=True)
        self._require_writable_file(path)
        self._lock(path)
        if not path.exists():
            create(path, self.kind)
        require_a_page(self.path, self.kind)
        if has_log(path):
            # A connection that can write folds the log in as it closes, which would hide any damage to the log.
            JournalReader(self.path, self.kind).close()
        self._logging = False
        self._commits_until_fold = 0
        self._footprint = Footprint(path)
        self._resources.callback(self._footprint.close)
        connection = self._open(database_uri(path))
        connection.execute("PRAGMA synchronous = FULL")
        # Without this, a commit on macOS may still be in the drive's cache. Other systems ignore it.
        connection.execute("PRAGMA fullfsync = ON")
        connection.execute("PRAGMA wal_autocheckpoint = 0")
        return connection

    def _check(self) -> None:
        super()._check()
        if self.seal is None and self.path.stat().st_size <= _LARGEST_UNSEALED_CHECKED_BYTES:
            self.verify()
        self._hold_new_records()
        self._hold_name()
        self._take_footprint()

    def _hold_name(self) -> None:
        """A name that the first record does not give, in case the file is written over."""
        carried = self.identity().carried
        self._carried_name = carried.file if carried else ""

    def _require_writable_file(self, path: Path) -> None:
        if not may_write(path.parent):
            raise read_only(self.path)
        if not path.exists():
            return
        if not may_write(path):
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

    def last_landmark(self) -> Record | None:
        # Whoever reads the open shoe again must not be given that of a file which took this one's place.
        self.follow()
        return super().last_landmark()

    def append(self, at: str, bodies: Iterable[tuple[bytes, bool]]) -> None:
        """Add records, each a body and whether it is a landmark."""
        with self.transaction():
            self._declare_version()
            last = self.last()
            number = last.id if last else 0
            last_hash = last.hash if last else FIRST_HASH
            for body, landmark in bodies:
                number += 1
                last_hash = chained_hash(last_hash, number, at, int(landmark), body)
                record = Record(number, at, int(landmark), body, last_hash)
                self._connection.execute("INSERT INTO records VALUES (?, ?, ?, CAST(? AS TEXT), ?)", record)

    def carry_on_as_new(self, record: int, by: str) -> None:
        """Make this a file of its own, which parts from what it was after `record`."""
        with self.transaction():
            self._declare_version()
            carry_on(self._connection, CarryReason.RULED, record=record, by=by)
        self._hold_name()

    def _declare_version(self) -> None:
        """Give an older file this version, so that an older program refuses it instead of misreading what is added."""
        if self.version() < self.kind.version:
            self._connection.execute(f"PRAGMA user_version = {self.kind.version}")

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Store everything appended inside together, or none of it. A nested one joins the outer."""
        if self._is_in_transaction():
            yield
            return
        self.follow()
        self.start_logging()
        with explaining_errors(self.path, self.kind):
            if not self._commits_until_fold:
                self._fold_log()
            with self._sealing(SealState.WRITTEN):
                yield
        self._commits_until_fold -= 1
        self._hold_new_records()
        # The file may have gone during the commit.
        self.follow()
        self._write_receipt()

    def _is_in_transaction(self) -> bool:
        with explaining_errors(self.path, self.kind):
            return self._connection.in_transaction

    @contextmanager
    def _sealing(self, state: SealState) -> Iterator[None]:
        """One commit, which ends by sealing the file."""
        try:
            self._connection.execute("BEGIN IMMEDIATE")
            yield
            write_seal(self._connection, state)
            self._connection.execute("COMMIT")
        finally:
            if self._connection.in_transaction:
                self._connection.execute("ROLLBACK")

    def _seal(self, state: SealState) -> None:
        with self._sealing(state):
            pass

    def start_logging(self) -> None:
        """Switch to the write-ahead log. This changes the file, so it waits until the file has proved readable."""
        if self._logging or self._is_in_transaction():
            return
        with explaining_errors(self.path, self.kind):
            try:
                self._connection.execute("PRAGMA journal_mode = WAL")
                self._write_receipt()
            finally:
                self._take_footprint()
        self._logging = True

    def _fold_log(self) -> None:
        """Move the log's records into the main file, and leave word there that more follow in the log."""
        self._seal(SealState.CONTINUED_IN_LOG)
        # If there is no room, the records are safe in the log.
        with suppress(sqlite3.OperationalError):
            self._connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
        self._take_footprint()
        self._commits_until_fold = _COMMITS_BETWEEN_FOLDS

    def _take_footprint(self) -> None:
        if self._footprint:
            self._footprint.take()

    def _write_receipt(self) -> None:
        if self._footprint:
            write_receipt(self._footprint.path, self._held[-1].id if self._held else 0)

    def _hold_new_records(self) -> None:
        if self._held:
            self._held.extend(self.records(self._held[-1].id + 1))
            return
        landmark = super().last_landmark()
        self._held.extend(self.records(landmark.id if landmark else 0))
        self._first = next(self.records(stop=2), None) or next(iter(self._held), None)

    def follow(self) -> None:
        """If the file is no longer under its name, save the records again and go on there."""
        loss = self._footprint.loss() if self._footprint else None
        if loss is None or self._is_in_transaction():
            return
        lost = tr("{file} was deleted, moved or replaced while it was open.", file=self.path)
        try:
            saved = self._save_again(loss)
            self._abandon(loss)
            self.path = self._take_back_name(saved) if self._keeps_name else saved
            self._start()
        except JournalError as error:
            raise JournalError(lost, str(error)) from error
        warn(lost, tr("Its records are saved again in {file}, which is now in use.", file=self.path))
        if missing := self._last_id_at_opening - self.count():
            warn(tr("Earlier records that could not be found: {count}. Look for them in a backup.", count=missing))

    def _save_again(self, loss: Loss) -> Path:
        """Write a new file beside the old one, or failing that in the data folder."""
        with suppress(JournalError):
            return self._save_in(self.path.parent, loss)
        with explaining_errors(data_folder()):
            data_folder().mkdir(parents=True, exist_ok=True)
        return self._save_in(data_folder(), loss)

    def _save_in(self, folder: Path, loss: Loss) -> Path:
        # Imported here because it is seldom needed and would slow every launch.
        from tablekeeper.journal.recovery import gather

        target = numbered_name(folder / self.path.name, "saved-again")
        if loss is Loss.UNLINKED:
            # If its disk has gone too, the file cannot be read.
            with suppress(JournalError):
                with new_file(target) as scratch:
                    self.copy_to(scratch)
                    mark_carried_on(scratch, self.kind, CarryReason.SAVED_AGAIN)
                return target
        with new_file(target) as scratch:
            fill(scratch, self.kind, gather(self.path, self.kind, self._first, self._held))
            mark_carried_on(scratch, self.kind, CarryReason.SAVED_AGAIN, self._carried_name)
        return target

    def _take_back_name(self, saved: Path) -> Path:
        try:
            if self.path.exists():
                self.path.rename(numbered_name(self.path, "set-aside"))
            set_aside_log(self.path)
            return saved.rename(self.path)
        except OSError:
            return saved

    def _abandon(self, loss: Loss) -> None:
        """Let go of a lost file. One that was moved is left whole, and one that took its name is left unharmed."""
        assert self._footprint
        path = self._footprint.path
        owns_log = self._footprint.owns_log()
        with suppress(sqlite3.Error, OSError):
            if loss is Loss.UNLINKED:
                self._connection.execute("PRAGMA busy_timeout = 0")
                self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
            elif owns_log:
                # Otherwise closing would fold this log into the other file.
                os.truncate(log_file(path), 0)
        self._release()
        if owns_log:
            for leftover in side_files(path):
                with suppress(OSError):
                    leftover.unlink()

    def _release(self) -> None:
        self._footprint = None
        self._logging = False
        super().close()

    def close(self) -> None:
        if self._footprint is None:
            return
        if loss := self._footprint.loss():
            self._abandon(loss)
            return
        if self._logging:
            # A closed journal is then one plain file, safe to copy. If a reader still has it, the log stays.
            with suppress(sqlite3.Error, OSError):
                self._stop_logging(self._footprint.path)
        self._release()

    def _stop_logging(self, path: Path) -> None:
        self._connection.execute("PRAGMA busy_timeout = 0")
        seal = read_seal(self._connection)
        if seal and seal.state == SealState.CONTINUED_IN_LOG:
            self._seal(SealState.WRITTEN)
        self._connection.execute("PRAGMA journal_mode = DELETE")
        receipt_file(path).unlink()
