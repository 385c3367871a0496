"""Backups beside the running table. SQLite copies without the interpreter's lock, so a thread is enough."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Thread
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from tablekeeper.errors import TablekeeperError
from tablekeeper.files import training_file
from tablekeeper.journal.format import TABLE, TRAINING, FileKind
from tablekeeper.journal.reader import JournalReader
from tablekeeper.journal.writer import local_now
from tablekeeper.text import tr
from tablekeeper_ui.controller import Controller

FIRST_MINUTES = 1
EVERY_MINUTES = 15
_MILLISECONDS_A_MINUTE = 60_000

_WriteCopy = Callable[[JournalReader], object]


class _RunningCopy(NamedTuple):
    thread: Thread
    source: JournalReader
    automatic: bool


class Copier(QObject):
    """Makes the automatic backups, and those that the user asks for. Both signals carry a message to show."""

    made = Signal(str)
    failed = Signal(str)

    def __init__(self, controller: Controller, parent: QObject) -> None:
        super().__init__(parent)
        self._controller = controller
        self._running: list[_RunningCopy] = []
        self._timer = QTimer(self, interval=FIRST_MINUTES * _MILLISECONDS_A_MINUTE)
        self._timer.timeout.connect(self.rotate)
        self._timer.start()

    def rotate(self) -> None:
        """Make the automatic copies of the journal and the training store, unless a copy is still being made."""
        from tablekeeper.backups import rotate

        self._timer.setInterval(EVERY_MINUTES * _MILLISECONDS_A_MINUTE)
        self._running = [copy for copy in self._running if copy.thread.is_alive()]
        if self._running:
            return
        write = partial(rotate, now=local_now())
        if self._controller.keeper:
            self._start(self._controller.journal, TABLE, write)
        if training_file().exists():
            self._start(training_file(), TRAINING, write)

    def back_up(self, target: Path) -> None:
        """Copy the journal to a file that the user chose, and say when it is done."""
        self._start(self._controller.journal, TABLE, partial(self._back_up_and_tell, target), automatic=False)

    def _back_up_and_tell(self, target: Path, journal: JournalReader) -> None:
        from tablekeeper.backups import back_up, changed_records

        back_up(journal, target)
        copied = tr("The journal is copied to {file}.", file=target)
        if damage := changed_records(journal):
            self.failed.emit(f"{copied} {damage}")
        else:
            self.made.emit(copied)

    def _start(self, file: Path, kind: FileKind, write: _WriteCopy, *, automatic: bool = True) -> None:
        try:
            source = JournalReader(file, kind)
        except TablekeeperError as error:
            self._report_failure(error)
            return
        thread = Thread(target=self._copy, args=(source, write))
        self._running.append(_RunningCopy(thread, source, automatic))
        thread.start()

    def _copy(self, source: JournalReader, write: _WriteCopy) -> None:
        """All that a copy's own thread does."""
        try:
            with source:
                write(source)
        except TablekeeperError as error:
            self._report_failure(error)

    def _report_failure(self, error: TablekeeperError) -> None:
        headline = tr("No backup was made.")
        self.failed.emit(f"{headline} {error}")

    def stop(self) -> None:
        """Give up an automatic copy, and wait for one that the user asked for."""
        self._timer.stop()
        for copy in self._running:
            if copy.automatic:
                with suppress(sqlite3.Error):
                    copy.source.interrupt()
            copy.thread.join()
