"""Backups beside the running table. SQLite copies without the interpreter's lock, so a thread is enough."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from sqlite3 import Error
from threading import Thread

from PySide6.QtCore import QObject, QTimer, Signal

from tablekeeper.errors import TablekeeperError
from tablekeeper.journal.reader import Reader
from tablekeeper.journal.writer import local_now
from tablekeeper.text import tr
from tablekeeper_ui.controller import Controller

FIRST_MINUTES = 1
EVERY_MINUTES = 15


class Copier(QObject):
    made = Signal(str)
    failed = Signal(str)

    def __init__(self, controller: Controller, parent: QObject) -> None:
        super().__init__(parent)
        self._controller = controller
        self._running: dict[Thread, Reader] = {}
        self._timer = QTimer(self, interval=FIRST_MINUTES * 60_000)
        self._timer.timeout.connect(self.rotate)
        self._timer.start()

    def rotate(self) -> None:
        from tablekeeper.backups import rotate

        self._timer.setInterval(EVERY_MINUTES * 60_000)
        if self._controller.keeper and not any(thread.is_alive() for thread in self._running):
            self._start(lambda journal: rotate(journal, local_now()), "")

    def back_up(self, target: Path) -> None:
        from tablekeeper.backups import back_up

        self._start(lambda journal: back_up(journal, target), tr("The journal is copied to {file}.", file=target))

    def _start(self, copy: Callable[[Reader], object], done: str) -> None:
        def work() -> None:
            try:
                with journal:
                    copy(journal)
            except TablekeeperError as error:
                self.failed.emit(f"{tr('No backup was made.')} {error}")
            else:
                if done:
                    self.made.emit(done)

        try:
            journal = Reader(self._controller.journal)
        except TablekeeperError as error:
            self.failed.emit(f"{tr('No backup was made.')} {error}")
            return
        self._running = {thread: reader for thread, reader in self._running.items() if thread.is_alive()}
        self._running[thread := Thread(target=work, name=done or "rotation")] = journal
        thread.start()

    def stop(self) -> None:
        """Give up an automatic copy, and wait for one that the user asked for."""
        self._timer.stop()
        for thread, journal in self._running.items():
            if thread.name == "rotation":
                with suppress(Error):
                    journal.interrupt()
            thread.join()
