"""Keeping watch on the files while the window is open."""

import logging
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from tablekeeper.errors import JournalError
from tablekeeper.notices import NOTICES
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.desktop.journals import note_recent, usual_journal
from tablekeeper_ui.preferences import remember

_EVERY_MILLISECONDS = 2000


class FileWatch(QObject):
    """Passes on the library's warnings, and follows the journal to a new file if its own is lost."""

    warned = Signal(str)
    journal_moved = Signal()

    def __init__(self, controller: Controller, parent: QObject) -> None:
        super().__init__(parent)
        self._controller = controller
        relay = _Relay(self)
        self._relay = relay
        NOTICES.addHandler(relay)
        self.destroyed.connect(lambda: NOTICES.removeHandler(relay))
        controller.changed.connect(self._follow_writer)
        # The writer looks at every entry. This is for a table that stands idle.
        self._timer = QTimer(self, interval=_EVERY_MILLISECONDS)
        self._timer.timeout.connect(self.look)
        self._timer.start()

    def look(self) -> None:
        """Have the journal saved again if it has gone, or else show that it is not saved."""
        controller = self._controller
        if controller.keeper is None:
            return
        try:
            controller.keeper.journal.follow()
        except JournalError as error:
            if controller.failure is None:
                controller.failure = error
                self.warned.emit(str(error))
                controller.changed.emit()
            return
        if controller.keeper.journal.path != controller.journal:
            controller.failure = None
            controller.changed.emit()

    def _follow_writer(self) -> None:
        keeper = self._controller.keeper
        if keeper and keeper.journal.path != self._controller.journal:
            self._move_to(keeper.journal.path)

    def _move_to(self, journal: Path) -> None:
        if self._controller.journal.resolve() == usual_journal().resolve():
            remember("journal", str(journal.resolve()))
        self._controller.journal = journal
        note_recent(journal)
        self.journal_moved.emit()

    def stop(self) -> None:
        """Look one last time. Later warnings go to standard error."""
        self._timer.stop()
        NOTICES.removeHandler(self._relay)
        self.look()


class _Relay(logging.Handler):
    def __init__(self, watch: FileWatch) -> None:
        super().__init__()
        self._watch = watch

    def emit(self, record: logging.LogRecord) -> None:
        self._watch.warned.emit(record.getMessage())
