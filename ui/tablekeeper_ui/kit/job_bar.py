"""Progress and Cancel for one background job at a time."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from tablekeeper.text import tr
from tablekeeper_ui import jobs
from tablekeeper_ui.kit.forms import button, label
from tablekeeper_ui.kit.layouts import row
from tablekeeper_ui.language import installed

_POLL_MILLISECONDS = 40


class JobBar(QWidget):
    """The progress of a background job, hidden while idle. `failed` carries a message for the user."""

    failed = Signal(str)
    cancelled = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._words = label()
        self.bar = QProgressBar()
        self.cancel_button = button(tr("Cancel"), self.cancel)
        self.bar.setTextVisible(False)
        self.setLayout(row(self._words, self.bar, self.cancel_button))
        self._pipe: Any = None
        self._timer = QTimer(self, interval=_POLL_MILLISECONDS)
        self._timer.timeout.connect(self._poll)
        self.hide()

    @property
    def busy(self) -> bool:
        return self._pipe is not None

    def run(self, words: str, work: jobs.Work, *arguments: object, done: Callable[[Any], object]) -> None:
        """Call the module-level `work(*arguments, progress=...)` elsewhere. Arguments and result are pickled."""
        self._stop()
        self._done = done
        _, self._pipe = jobs.start(work, arguments, installed())
        self._words.setText(words)
        self.bar.setAccessibleName(words)
        self.bar.setRange(0, 0)
        self._timer.start()
        self.show()

    def cancel(self) -> None:
        if self.busy:
            self._stop()
            self.cancelled.emit()

    def _stop(self) -> None:
        self._timer.stop()
        self.hide()
        if self._pipe:
            self._pipe.close()
            self._pipe = None

    def _poll(self) -> None:
        while self._pipe:
            try:
                if not self._pipe.poll():
                    return
                kind, value = self._pipe.recv()
            except (EOFError, OSError):
                kind = "refused"
                value = tr("The work stopped before it was finished. Try again.")
            if kind == "progress":
                self.bar.setRange(0, jobs.PROGRESS_STEPS)
                self.bar.setValue(value)
                continue
            self._stop()
            if kind == "done":
                self._done(value)
            elif kind == "refused":
                self.failed.emit(value)
            else:
                self.failed.emit(tr("The work stopped before it was finished. Try again."))
                raise RuntimeError(value)
