"""The row at the foot of Review: a task's progress, then what came of it."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from tablekeeper.text import tr
from tablekeeper_ui.widgets.files import open_elsewhere
from tablekeeper_ui.widgets.forms import button, column, label, row, set_role
from tablekeeper_ui.widgets.job_bar import JobBar


class Notice(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.job, self.words, self._message, self._file = JobBar(), label(wrap=True), QWidget(), Path()
        self._open = button(tr("Open it"), self._open_file)
        self._message.setLayout(box := row(self.words, self._open, button(tr("Close  Esc"), self.dismiss)))
        box.setStretch(0, 1)
        self.setLayout(column(self.job, self._message))
        self.job.failed.connect(self.refuse)
        self.dismiss()

    @property
    def saying(self) -> bool:
        return self._message.isVisible()

    def refuse(self, problem: object) -> None:
        self._say(f"✕ {problem}", "refusal")

    def warn(self, text: str) -> None:
        self._say(f"⚠ {text}", "warning")

    def saved(self, file: Path, warning: str = "") -> None:
        self._file = file
        self._say(f"✓ {tr('Saved as {file}.', file=file)} {warning}", "good")

    def _say(self, text: str, role: str) -> None:
        self.words.setText(text)
        set_role(self.words, role)
        self._open.setVisible(role == "good")
        self._message.show()

    def dismiss(self) -> None:
        self._message.hide()

    def _open_file(self) -> None:
        if problem := open_elsewhere(self._file):
            self.refuse(problem)
