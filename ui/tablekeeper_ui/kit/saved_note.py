"""What came of saving a file, with a way to open it."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from tablekeeper.text import tr
from tablekeeper_ui.kit import files
from tablekeeper_ui.kit.forms import button, label, say
from tablekeeper_ui.kit.layouts import row


class SavedNote(QWidget):
    """Says that a file was saved, or why not. It takes no room until then. `opening` is the button's words."""

    def __init__(self, opening: str) -> None:
        super().__init__()
        self._file = Path()
        self.words = label(wrap=True)
        self.open_button = button(opening, self._open_file)
        self.open_button.setAutoDefault(True)
        self.setLayout(row(self.words, self.open_button, stretch=(1, 0)))
        self.hide()

    def show_file(self, file: Path, warning: str = "") -> None:
        self._file = file
        saved = tr("Saved as {file}.", file=file)
        self._show(f"✓ {saved} {warning}".strip(), "good")

    def refuse(self, problem: object) -> None:
        self._show(str(problem), "refusal")

    def _show(self, words: str, role: str) -> None:
        say(self.words, words, role)
        self.open_button.setVisible(role == "good")
        self.show()

    def _open_file(self) -> None:
        if problem := files.open_elsewhere(self._file):
            self.refuse(problem)
