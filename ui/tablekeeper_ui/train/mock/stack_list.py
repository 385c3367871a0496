"""Saving the stacking list that a mock table or a table test follows."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from tablekeeper.errors import TablekeeperError
from tablekeeper.text import tr
from tablekeeper.training.paper.stacking import Stack
from tablekeeper_ui.kit import files
from tablekeeper_ui.kit.forms import button
from tablekeeper_ui.kit.layouts import column
from tablekeeper_ui.kit.saved_note import SavedNote


class StackListSaver(QWidget):
    """A button that saves a list as a PDF, and what came of it. `stack` gives the list as it is then set."""

    def __init__(self, stack: Callable[[], Stack]) -> None:
        super().__init__()
        self._stack = stack
        self.saved = SavedNote(tr("Open it to print"))
        self.setLayout(column(button(tr("Save the stacking list as a PDF"), self.save), self.saved))

    def save(self) -> None:
        from tablekeeper_ui.paper.worksheet import booklet_of

        try:
            stack = self._stack()
            name = f"{stack.title} {stack.seed}.pdf"
            if target := files.ask_to_save(self, tr("Save as PDF"), name, tr("PDF documents (*.pdf)")):
                booklet_of(stack).write(target)
                self.saved.show_file(target)
        except TablekeeperError as problem:
            self.saved.refuse(problem)
