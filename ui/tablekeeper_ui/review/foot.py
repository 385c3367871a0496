"""The row at the foot of Review: a task's progress, then what came of it."""

from pathlib import Path

from PySide6.QtWidgets import QBoxLayout, QWidget

from tablekeeper.text import tr
from tablekeeper_ui.kit.files import open_elsewhere
from tablekeeper_ui.kit.forms import button
from tablekeeper_ui.kit.job_bar import JobBar
from tablekeeper_ui.kit.notice import Notice


class Foot(Notice):
    """A notice that takes a row of the screen and can open what was saved. `job` goes in the row above."""

    def __init__(self, screen: QWidget) -> None:
        super().__init__(screen)
        self.job, self._file = JobBar(), Path()
        self._open = button(tr("Open it"), self._open_file)
        if isinstance(box := self.layout(), QBoxLayout):
            box.insertWidget(1, self._open)
        self.job.failed.connect(self.refuse)

    def refuse(self, problem: object) -> None:
        self._show(f"✕ {problem}", "refusal")

    def saved(self, file: Path, warning: str = "") -> None:
        self._file = file
        self._show(f"✓ {tr('Saved as {file}.', file=file)} {warning}", "good")

    def _show(self, text: str, role: str) -> None:
        self._open.setVisible(role == "good")
        super()._show(text, role)

    def place(self) -> None:
        """The screen's layout does that."""

    def _open_file(self) -> None:
        if problem := open_elsewhere(self._file):
            self.refuse(problem)
