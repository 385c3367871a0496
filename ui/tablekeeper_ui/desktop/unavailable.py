"""The screen shown instead of the table when its journal will not open."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from tablekeeper.backups import Rescued, rescue, restore
from tablekeeper.errors import DamagedJournal, JournalInUse, TablekeeperError
from tablekeeper.journal.copies import Copy, read_copies
from tablekeeper.text import tr
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.desktop.journals import ask_for_journal, ask_for_new_name, switch_to
from tablekeeper_ui.kit.forms import button, label, relabel
from tablekeeper_ui.kit.job_bar import JobBar
from tablekeeper_ui.kit.layouts import centred, column, panel
from tablekeeper_ui.language import show_moment
from tablekeeper_ui.theme import px

_PANEL_WIDTH = 680


class UnavailableTable(QWidget):
    """Says why the journal will not open, and offers to rescue it, restore it or use another."""

    def __init__(self, controller: Controller, warn: Callable[[object], object]) -> None:
        super().__init__()
        self._controller = controller
        self._warn = warn
        self._damaged_backups: set[Path] = set()
        self._cause = label(role="strong", wrap=True)
        self._job = JobBar()
        self._rescue_button = button(tr("Rescue what is readable…"), self._rescue, "primary")
        self._restore_button = button("", self._restore)
        try_again = button(tr("Try again"), self._try_again)
        contents = column(
            label(tr("The table cannot open"), "title"),
            self._cause,
            self._rescue_button,
            self._restore_button,
            try_again,
            button(tr("Open another journal…"), self._open_another),
            button(tr("Start a new journal…"), self._start_new),
            self._job,
            label(tr("Check, Review, Train and Rules work meanwhile."), "muted"),
        )
        frame = panel(contents)
        frame.setFixedWidth(px(_PANEL_WIDTH))
        self.setLayout(centred(frame))
        self.setFocusProxy(try_again)
        self._job.failed.connect(warn)
        controller.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        if self._controller.keeper:
            return
        failure = self._controller.failure
        backup = self._best_backup()
        self._cause.setText(str(failure))
        self._rescue_button.setVisible(isinstance(failure, DamagedJournal))
        self._restore_button.setVisible(backup is not None and not isinstance(failure, JournalInUse))
        if backup:
            moment = show_moment(backup.last_at)
            relabel(self._restore_button, tr("Go on from the backup of {moment}…", moment=moment))

    def _best_backup(self) -> Copy | None:
        backups = [copy for copy in read_copies(self._controller.journal) if copy.path not in self._damaged_backups]
        return backups[-1] if backups else None

    def _try_again(self) -> None:
        self._controller.open(self._controller.journal, must_exist=True)

    def _open_another(self) -> None:
        if journal := ask_for_journal(self):
            switch_to(self._controller, journal)

    def _start_new(self) -> None:
        if journal := ask_for_new_name(self, tr("New journal"), "table.db"):
            switch_to(self._controller, journal, new=True)

    def _rescue(self) -> None:
        if target := ask_for_new_name(self, tr("Rescue to a new journal"), "rescued.db"):
            open_it = partial(self._open_rescued, target)
            self._job.run(tr("Rescuing"), rescue, self._controller.journal, target, done=open_it)

    def _open_rescued(self, journal: Path, result: Rescued) -> None:
        self._warn(result.words)
        switch_to(self._controller, journal)

    def _restore(self) -> None:
        target = ask_for_new_name(self, tr("Restore to a new journal"), "restored.db")
        backup = self._best_backup()
        if target is None or backup is None:
            return
        try:
            restore(backup.path, target)
        except TablekeeperError as error:
            self._warn(error)
            if isinstance(error, DamagedJournal):
                self._damaged_backups.add(backup.path)
                self._refresh()
        else:
            switch_to(self._controller, target)
