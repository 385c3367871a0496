"""Where the other computers' training records come from: a folder that the instructor chose, and the hub's."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from tablekeeper.errors import TablekeeperError
from tablekeeper.hub.membership import podium_folder
from tablekeeper.text import tr
from tablekeeper.training.store import TrainingStore
from tablekeeper.training.whole_class.handing_in import hand_in
from tablekeeper_ui.kit import files
from tablekeeper_ui.kit.dialog import Dialog
from tablekeeper_ui.kit.forms import button, label, say
from tablekeeper_ui.kit.layouts import ignore_width_hint, row
from tablekeeper_ui.preferences import recall, remember

_FOLDER = "class/folder"
_WIDTH = 760


def chosen_folder() -> Path | None:
    return Path(recall(_FOLDER)) if recall(_FOLDER) else None


def hub_folder() -> Path | None:
    folder = podium_folder()
    return folder if folder.is_dir() else None


class SourcesDialog(Dialog):
    """Chooses the class's folder, and copies this computer's records to one. `changed` is called after a choice."""

    def __init__(self, over: QWidget, store: TrainingStore, changed: Callable[[], object]) -> None:
        super().__init__(over, tr("Other computers"), _WIDTH)
        self._store = store
        self._changed = changed
        self._copied = ignore_width_hint(label(wrap=True))
        folder = chosen_folder()
        copy = button(tr("Copy to a folder…"), self._hand_in)
        choose = button(tr("Choose the folder…"), self._choose, "primary")
        self._add_step(
            tr("1  On each trainee’s computer"), tr("Copy its records to a USB stick or a shared folder."), copy
        )
        self.body.addWidget(self._copied)
        reading = tr("Reading {folder}.", folder=folder) if folder else tr("Read the whole class from that folder.")
        self._add_step(tr("2  On your own"), reading, choose)
        if hub_folder():
            self.body.addWidget(
                label(tr("The computers that send to the hub are included already."), "good", wrap=True)
            )
        if folder:
            self.add_button(tr("Stop reading that folder"), lambda: self._use(""))
        self._copied.hide()
        self.open(choose)

    def _add_step(self, title: str, words: str, control: QWidget) -> None:
        self.body.addWidget(label(title, "strong"))
        self.body.addLayout(row(ignore_width_hint(label(words, wrap=True)), control, stretch=(1,)))

    def _hand_in(self) -> None:
        folder = files.ask_for_folder(self, tr("Copy to a folder…"))
        if not folder:
            return
        try:
            say(self._copied, tr("Saved {file}.", file=hand_in(self._store, folder)), "good")
        except TablekeeperError as problem:
            say(self._copied, str(problem), "refusal")
        self._copied.show()

    def _choose(self) -> None:
        if folder := files.ask_for_folder(self, tr("Choose the folder…")):
            self._use(str(folder.resolve()))

    def _use(self, folder: str) -> None:
        remember(_FOLDER, folder)
        self.dismiss()
        self._changed()
