"""The rows at the foot of a screen: a task's progress, then what came of it."""

from pathlib import Path

from PySide6.QtWidgets import QFrame

from tablekeeper.text import tr
from tablekeeper_ui.kit.forms import ESCAPE_KEY, button, label
from tablekeeper_ui.kit.job_bar import JobBar
from tablekeeper_ui.kit.layouts import Margins, row
from tablekeeper_ui.kit.saved_note import SavedNote

_MARGINS = Margins(12, 6, 6, 6)


class Foot(QFrame):
    """A saved file, a refusal or a warning, shown until it is closed. The screen lays out `job` above it."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "dialog")
        self.job = JobBar()
        self.job.failed.connect(self.refuse)
        self._note = SavedNote(tr("Open it"))
        self._warning = label(role="warning", wrap=True)
        close = button(tr("Close"), self.hide, key=ESCAPE_KEY, focus=False)
        self.setLayout(row(self._note, self._warning, close, margins=_MARGINS, stretch=(1, 1, 0)))
        self.hide()

    def saved(self, file: Path, warning: str = "") -> None:
        """Say that a file was saved, and offer to open it."""
        self._warning.hide()
        self._note.show_file(file, warning)
        self.show()

    def refuse(self, problem: object) -> None:
        self._warning.hide()
        self._note.refuse(f"✕ {problem}")
        self.show()

    def warn(self, message: str) -> None:
        self._note.hide()
        self._warning.setText(f"⚠ {message}")
        self._warning.show()
        self.show()
