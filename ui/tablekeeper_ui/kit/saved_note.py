"""What came of saving a file, with a way to open it."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from tablekeeper.text import tr
from tablekeeper_ui.kit import files
from tablekeeper_ui.kit.forms import button, label, row, say


class Saved(QWidget):
    """It takes no room until it has something to say. `opening` is the button's words."""

    def __init__(self, opening: str) -> None:
        super().__init__()
        self._file, self._words, self._open = Path(), label(wrap=True), button(opening, self._open_file)
        self._open.setAutoDefault(True)
        self.setLayout(box := row(self._words, self._open))
        box.setStretch(0, 1)
        self.hide()

    def show_file(self, file: Path) -> None:
        self._file = file
        self._say(f"✓ {tr('Saved as {file}.', file=file.name)}", "good")

    def refuse(self, problem: object) -> None:
        self._say(str(problem), "refusal")

    def _say(self, words: str, role: str) -> None:
        say(self._words, words, role)
        self._open.setVisible(role == "good")
        self.show()

    def _open_file(self) -> None:
        if problem := files.open_elsewhere(self._file):
            self.refuse(problem)
