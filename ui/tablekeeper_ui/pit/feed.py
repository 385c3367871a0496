"""The window's end of the process that watches a folder."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from tablekeeper.pit.tiles import PitView
from tablekeeper.pit.watch import watch_folder
from tablekeeper.shifts import Shifts
from tablekeeper.text import tr
from tablekeeper_ui import jobs
from tablekeeper_ui.language import installed

_POLL_MILLISECONDS = 50
_RESTART_MILLISECONDS = 3000


class PitFeed(QObject):
    """`changed` carries each new `PitView`. If the process dies, the view says so, and another is started."""

    changed = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._watched: tuple[Path, Shifts] | None = None
        self._view = PitView()
        self._pipe: Any = None
        self._poller = QTimer(self, interval=_POLL_MILLISECONDS)
        self._poller.timeout.connect(self._poll)
        self._starter = QTimer(self, singleShot=True, interval=_RESTART_MILLISECONDS)
        self._starter.timeout.connect(self._start)

    def watch(self, folder: Path, shifts: Shifts) -> None:
        if self._watched != (folder, shifts):
            self.stop()
            self._watched = (folder, shifts)
            self._show(PitView())
            self._start()

    def _start(self) -> None:
        assert self._watched
        _, self._pipe = jobs.start(watch_folder, self._watched, installed())
        self._poller.start()

    def stop(self) -> None:
        self._watched = None
        self._starter.stop()
        self._close()

    def _close(self) -> None:
        self._poller.stop()
        if self._pipe:
            self._pipe.close()
            self._pipe = None

    def _poll(self) -> None:
        latest = None
        try:
            while self._pipe.poll():
                kind, value = self._pipe.recv()
                if kind == "news":
                    latest = value
                elif kind != "progress":
                    self._fail()
                    if kind == "crashed":
                        raise RuntimeError(value)
                    return
        except (EOFError, OSError):
            self._fail()
            return
        if latest:
            self._show(latest)

    def _fail(self) -> None:
        self._close()
        self._show(self._view._replace(problem=tr("The tiles have stopped following the tables. Trying again…")))
        self._starter.start()

    def _show(self, view: PitView) -> None:
        self._view = view
        self.changed.emit(view)
