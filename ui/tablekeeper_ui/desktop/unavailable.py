"""What stands in for the table when its journal will not open: the cause, and the ways on."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from tablekeeper.backups import Rescued, copies_of, made_at, rescue, restore
from tablekeeper.errors import DamagedJournal, JournalInUse, TablekeeperError
from tablekeeper.text import tr
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.desktop.journals import ask_for_journal, ask_for_new_name, switch_to
from tablekeeper_ui.kit.forms import button, label
from tablekeeper_ui.kit.job_bar import JobBar
from tablekeeper_ui.kit.layouts import column, panel, row
from tablekeeper_ui.language import show_moment
from tablekeeper_ui.theme import px


class Unavailable(QWidget):
    def __init__(self, controller: Controller, warn: Callable[[object], object]) -> None:
        super().__init__()
        self._controller, self._warn = controller, warn
        self.cause, self._job = label(role="strong", wrap=True), JobBar()
        self._rescue_button = button(tr("Rescue what is readable…"), self._rescue, "primary")
        self._restore_button = button("", self._restore)
        ways = [
            self._rescue_button,
            self._restore_button,
            again := button(tr("Try again"), lambda: controller.open(controller.journal)),
            button(tr("Open another journal…"), lambda: switch_to(controller, ask_for_journal(self))),
            button(tr("Start a new journal…"), lambda: switch_to(controller, self._ask(tr("New journal"), "table"))),
        ]
        others = label(tr("Check, Review, Train and Rules work meanwhile."), "muted")
        card = panel(column(label(tr("The table cannot open"), "title"), self.cause, *ways, self._job, others))
        card.setFixedWidth(px(680))
        self.setLayout(column(None, row(None, card, None), None))
        self.setFocusProxy(again)
        self._job.failed.connect(warn)
        controller.changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        self.cause.setText(str(self._controller.failure))
        damaged, copies = isinstance(self._controller.failure, DamagedJournal), copies_of(self._controller.journal)
        self._rescue_button.setVisible(damaged)
        self._restore_button.setVisible(bool(copies) and not isinstance(self._controller.failure, JournalInUse))
        if copies:
            self._restore_button.setText(
                tr("Go on from the backup of {moment}…", moment=show_moment(made_at(copies[-1])))
            )

    def _ask(self, title: str, word: str) -> Path | None:
        return ask_for_new_name(self, title, f"{word}.db")

    def _rescue(self) -> None:
        def rescued(result: Rescued) -> None:
            self._warn(result.words)
            switch_to(self._controller, target)

        if target := self._ask(tr("Rescue to a new journal"), "rescued"):
            self._job.run(tr("Rescuing"), rescue, self._controller.journal, target, done=rescued)

    def _restore(self) -> None:
        if target := self._ask(tr("Restore to a new journal"), "restored"):
            try:
                restore(copies_of(self._controller.journal)[-1], target)
            except TablekeeperError as error:
                self._warn(error)
            else:
                switch_to(self._controller, target)
