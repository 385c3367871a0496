"""The window's one way to the live table. Screens redraw when it says that something changed."""

import json
import os
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from tablekeeper.errors import JournalError, JournalInUse, Refusal, TablekeeperError
from tablekeeper.files import data_folder
from tablekeeper.handover import lacking_from_backup, left_behind
from tablekeeper.house.loading import load_rules
from tablekeeper.house.rules import HouseRules
from tablekeeper.keeper import Keeper, Signature
from tablekeeper.supervisors.computer import Computer, UnusableSupervisorList
from tablekeeper.supervisors.journals import last_table, take_over
from tablekeeper.table.commands import Command
from tablekeeper.table.state import Table
from tablekeeper.text import tr
from tablekeeper_ui.camera_feed.switch import CameraSwitch
from tablekeeper_ui.preferences import recall


def _has_contents(file: Path) -> bool:
    try:
        return file.is_file() and file.stat().st_size > 0
    except OSError:
        return False


def _remembered_journals() -> list[Path]:
    """The journals lately opened on this computer, the latest first, and then the usual one."""
    journals = []
    with suppress(ValueError, TypeError):
        journals = [Path(name) for name in json.loads(recall("recent", "[]"))]
    return [*journals, Path(recall("journal")), data_folder() / "table.db"]


def known_journals() -> list[Path]:
    """The journals used on this computer, the usual one first and then the oldest."""
    journals = [*reversed(_remembered_journals()), *sorted(data_folder().glob("*.db"))]
    return list(dict.fromkeys(journal.resolve() for journal in journals if _has_contents(journal)))


class Controller(QObject):
    """Carries out commands on the open journal, and signals when the table has changed.

    `keeper` is None if the journal would not open. `failure` says why, or why the last write failed.
    A `scratch` journal is for practice, and has nothing to do with the computer's supervisors.
    """

    changed = Signal()
    # Another journal has been opened. `changed` follows.
    opened = Signal()

    def __init__(
        self, journal: Path, rules: HouseRules | None = None, *, scratch: bool = False, must_exist: bool = False
    ) -> None:
        super().__init__()
        self._computer = None if scratch else Computer()
        self.camera = CameraSwitch()
        self.journal = journal
        self.keeper: Keeper | None = None
        self.failure: JournalError | None = None
        self.open(journal, rules, must_exist=must_exist)

    def open(self, journal: Path, rules: HouseRules | None = None, *, must_exist: bool = False) -> JournalError | None:
        """Switch journals. If the new one will not open, a working table stays as it is."""
        if self.keeper and journal.resolve() == self.journal.resolve():
            return None
        try:
            keeper = self._keeper_for(journal, rules, must_exist)
            self._hand_over(keeper)
        except JournalError as error:
            if not self.keeper:
                self.journal = journal
                self.failure = error
                self.changed.emit()
            return error
        self.close()
        self.journal = journal
        self.keeper = keeper
        self.failure = None
        self.opened.emit()
        self.changed.emit()
        return None

    def _keeper_for(self, journal: Path, rules: HouseRules | None, must_exist: bool) -> Keeper:
        if self._computer:
            # The keeper meets the same problem, and reports it.
            with suppress(UnusableSupervisorList):
                take_over(self._computer, known_journals(), journal)
        if must_exist and not os.path.lexists(journal):
            cause = tr("It was moved or deleted, or its disk is not connected.")
            raise JournalError(tr("There is no file {file}.", file=journal), cause)
        return Keeper(journal, self._rules_allowed(journal, rules), computer=self._computer)

    def _hand_over(self, keeper: Keeper) -> None:
        """Record in the journal just opened what it lacks, and what the last one leaves unfinished."""
        if self._computer is None:
            return
        # A journal that another window has open is still being played there.
        is_another = keeper.journal.path.resolve() != self.journal.resolve()
        is_left = is_another and not isinstance(self.failure, JournalInUse)
        failed = self.journal if is_left and self.keeper is None else None
        try:
            events = lacking_from_backup(keeper.journal, [self.journal, *known_journals()], failed)
            if is_left and (left := self.keeper.table if self.keeper else last_table(self.journal)):
                events += left_behind(self.journal, left, keeper.table)
            keeper.record(events)
        except BaseException:
            keeper.close()
            raise

    def refusal_to_leave(self) -> Refusal | None:
        """Why the table may not go to another journal now. One that cannot be written may always be left."""
        if self.keeper is None or self.failure or not self.table.coup.size:
            return None
        return Refusal(tr("A coup is in play."), tr("Settle it or void it before you change the journal."))

    def _rules_allowed(self, journal: Path, wanted: HouseRules | None) -> HouseRules | None:
        """The rules for a new journal. Where a change of rules takes a PIN, they are those last in force."""
        if _has_contents(journal) or not self._computer_is_guarded():
            return wanted
        if self.keeper:
            return self.rules
        for earlier in (self.journal, *_remembered_journals()):
            if table := last_table(earlier):
                return table.coming_rules
        return None

    def _computer_is_guarded(self) -> bool:
        try:
            return bool(self._computer and self._computer.read().supervisors)
        except UnusableSupervisorList:
            return True

    @property
    def table(self) -> Table:
        """The live table. It raises if no journal is open."""
        if self.keeper is None:
            raise JournalError(str(self.failure))
        return self.keeper.table

    @property
    def rules(self) -> HouseRules:
        """The rules in force, also when no journal is open."""
        return self.keeper.table.rules if self.keeper else load_rules()

    @property
    def supervisors(self) -> list[str]:
        """The names of the enrolled supervisors."""
        if self.keeper:
            return [supervisor.name for supervisor in self.keeper.table.pit.supervisors]
        with suppress(UnusableSupervisorList):
            if self._computer:
                return [supervisor.name for supervisor in self._computer.read().supervisors]
        return []

    @property
    def warning(self) -> str:
        """What users must be told about the supervisors of the journal just opened, if anything."""
        if self.keeper is None:
            return ""
        if self.keeper.list_problem:
            return str(self.keeper.list_problem)
        if self.keeper.strangers:
            return tr(
                "This journal held a PIN that does not count on this computer, for: {names}. "
                "Only the computer’s own supervisors and PINs are accepted.",
                names=", ".join(dict.fromkeys(self.keeper.strangers)),
            )
        return ""

    def do(self, command: Command, signature: Signature | None = None) -> TablekeeperError | None:
        """Carry out a command, or return why not."""
        if self.keeper is None:
            return self.failure
        supervisors = self.supervisors
        try:
            self.keeper.do(command, signature)
            self.failure = None
        except JournalError as error:
            self.failure = error
        except TablekeeperError as refused:
            if self.supervisors != supervisors:
                # Another window has changed the computer's list.
                self.changed.emit()
            return refused
        self.changed.emit()
        return self.failure

    def reload(self) -> None:
        """Read the table from the journal again, and have every screen redraw."""
        if self.keeper:
            try:
                self.keeper.reload()
            except JournalError as error:
                self.failure = error
            self.changed.emit()

    def close(self) -> None:
        if self.keeper:
            self.keeper.close()
