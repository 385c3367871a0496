"""Picking the dealer from the computer's list. A name that is typed joins the list."""

from PySide6.QtWidgets import QComboBox, QWidget

from tablekeeper.dealers import as_listed, read_dealers, store_dealers
from tablekeeper.errors import TablekeeperError
from tablekeeper.notices import warn
from tablekeeper.text import tr
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.kit.forms import button, label, say
from tablekeeper_ui.kit.layouts import ignore_width_hint, row

_ROWS_SHOWN = 12


class DealerChoice(QWidget):
    """The dealer's name. `note` says when it is a new one, or why there is no list."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._dealers: list[str] = []
        self._problem: TablekeeperError | None = None
        try:
            self._dealers = read_dealers(controller.keeper.journal if controller.keeper else None)
        except TablekeeperError as problem:
            self._problem = problem
        self.note = label(wrap=True)
        self.box = ignore_width_hint(QComboBox(editable=True, maxVisibleItems=_ROWS_SHOWN))
        self.box.setAccessibleName(tr("Dealer on duty"))
        self.box.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        # It would turn Dealer 1 into Dealer 12.
        self.box.setCompleter(None)  # type: ignore[arg-type]
        self._remove_button = button(tr("Take off the list"), self._remove, focus=False)
        self.setLayout(row(self.box, self._remove_button, stretch=(1,)))
        self.setFocusProxy(self.box)
        self.box.editTextChanged.connect(self._follow_name)
        self._offer(controller.table.pit.dealer)

    @property
    def name(self) -> str:
        typed = self.box.currentText()
        return as_listed(typed, self._dealers) or typed

    def keep_on_list(self, name: str) -> None:
        """The dealer is on duty whether or not this works. A list that cannot be read is not written over."""
        if name and not self._problem:
            self._store([*self._dealers, name])

    def _offer(self, name: str) -> None:
        listed = as_listed(name, self._dealers)
        self.box.clear()
        self.box.addItems(self._dealers)
        self.box.setCurrentIndex(self._dealers.index(listed) if listed else -1)
        self.box.setEditText(listed or name)
        if line := self.box.lineEdit():
            line.selectAll()
        self._follow_name()

    def _follow_name(self) -> None:
        is_listed = self.name in self._dealers
        self._remove_button.setEnabled(is_listed)
        if self._problem:
            say(self.note, str(self._problem), "warning")
        elif self.name.strip() and not is_listed:
            say(self.note, tr("This name is new, and will join the list of dealers."), "muted")
        else:
            say(self.note, tr("Pick the dealer with ↑ and ↓, or type a new name."), "muted")

    def _remove(self) -> None:
        name = self.name
        self._store([dealer for dealer in self._dealers if dealer != name])
        self._offer("")

    def _store(self, dealers: list[str]) -> None:
        try:
            store_dealers(dealers)
        except TablekeeperError as problem:
            warn(str(problem))
        else:
            self._dealers = dealers
