"""The window's one way to the live table. Screens redraw when it says that something changed."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal

from tablekeeper.errors import JournalError, TablekeeperError
from tablekeeper.house.loading import load_rules
from tablekeeper.house.rules import HouseRules
from tablekeeper.keeper import Keeper, Signature
from tablekeeper.table.commands import Command
from tablekeeper.table.state import Table


class Controller(QObject):
    """Carries out commands on the open journal, and signals when the table has changed.

    `keeper` is None if the journal would not open. `failure` says why, or why the last write failed.
    """

    changed = Signal()
    # Another journal has been opened. `changed` follows.
    opened = Signal()

    def __init__(self, journal: Path, rules: HouseRules | None = None) -> None:
        super().__init__()
        self.journal = journal
        self.keeper: Keeper | None = None
        self.failure: JournalError | None = None
        self.open(journal, rules)

    def open(self, journal: Path, rules: HouseRules | None = None) -> JournalError | None:
        """Switch journals. If the new one will not open, a working table stays as it is."""
        if self.keeper and journal.resolve() == self.journal.resolve():
            return None
        try:
            keeper = Keeper(journal, rules)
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
        if self.keeper is None:
            return []
        return [supervisor.name for supervisor in self.keeper.table.pit.supervisors]

    def do(self, command: Command, signature: Signature | None = None) -> TablekeeperError | None:
        """Carry out a command, or return why not."""
        if self.keeper is None:
            return self.failure
        try:
            self.keeper.do(command, signature)
            self.failure = None
        except JournalError as error:
            self.failure = error
        except TablekeeperError as refused:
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
