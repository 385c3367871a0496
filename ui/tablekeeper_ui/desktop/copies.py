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


class _Copy(NamedTuple):
    thread: Thread
    source: JournalReader
    automatic: bool


class Copier(QObject):
    made = Signal(str)
    failed = Signal(str)

    def __init__(self, controller: Controller, parent: QObject) -> None:
        super().__init__(parent)
        self._controller = controller
        self._copies: list[_Copy] = []
        self._timer = QTimer(self, interval=FIRST_MINUTES * 60_000)
        self._timer.timeout.connect(self.rotate)
        self._timer.start()

    def rotate(self) -> None:
        """Make the automatic copies of the journal and the training records."""
        from tablekeeper.backups import rotate

        self._timer.setInterval(EVERY_MINUTES * 60_000)
        self._copies = [copy for copy in self._copies if copy.thread.is_alive()]
        if self._copies:
            return
        if self._controller.keeper:
            self._start(self._controller.journal, TABLE, partial(rotate, now=local_now()))
        if training_file().exists():
            self._start(training_file(), TRAINING, partial(rotate, now=local_now()))

    def back_up(self, target: Path) -> None:
        from tablekeeper.backups import back_up

        done = tr("The journal is copied to {file}.", file=target)
        self._start(self._controller.journal, TABLE, partial(back_up, target=target), done)

    def _start(self, path: Path, kind: FileKind, copy: Callable[[JournalReader], object], done: str = "") -> None:
        def work() -> None:
            try:
                with source:
                    copy(source)
            except TablekeeperError as error:
                self._fail(error)
            else:
                if done:
                    self.made.emit(done)

        try:
            source = JournalReader(path, kind)
        except TablekeeperError as error:
            self._fail(error)
        else:
            self._copies.append(_Copy(Thread(target=work), source, automatic=not done))
            self._copies[-1].thread.start()

    def _fail(self, error: TablekeeperError) -> None:
        self.failed.emit(f"{tr('No backup was made.')} {error}")

    def stop(self) -> None:
        """Give up an automatic copy, and wait for one that the user asked for."""
        self._timer.stop()
        for copy in self._copies:
            if copy.automatic:
                with suppress(sqlite3.Error):
                    copy.source.interrupt()
            copy.thread.join()
