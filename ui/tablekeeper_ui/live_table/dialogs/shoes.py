"""Reaching a coup of any shoe: the open one, or a finished one read back from the journal."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QComboBox, QWidget

from tablekeeper.errors import Refusal, TablekeeperError
from tablekeeper.game.cards import show_cards
from tablekeeper.game.misdeal import show_result
from tablekeeper.history import finished_shoe
from tablekeeper.house.rules import HouseRules
from tablekeeper.table.commands import Amend, Command, InFinishedShoe, PutRight, RecordPayment, SignLateWagers
from tablekeeper.table.state import FinishedShoe, PlayedCoup, Table
from tablekeeper.text import tr
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.kit.choices import MOST_OPTIONS_SHOWN
from tablekeeper_ui.kit.forms import label
from tablekeeper_ui.kit.layouts import row
from tablekeeper_ui.kit.number_field import WholeNumber
from tablekeeper_ui.theme import px

_SHOE_NUMBER_WIDTH = 170


class ChosenShoe(NamedTuple):
    """A shoe as it stands now. `finished` is None for the open one."""

    table: Table
    finished: FinishedShoe | None = None

    def command(self, command: Amend | RecordPayment | PutRight | SignLateWagers) -> Command:
        """The command as the table must be given it for this shoe."""
        return InFinishedShoe(self.finished, command) if self.finished else command


def read_shoe(controller: Controller, number: int) -> ChosenShoe:
    """The shoe with this number. It raises if there is none that can be changed."""
    table = controller.table
    if number == table.shoe_number:
        return ChosenShoe(table)
    assert controller.keeper
    finished = finished_shoe(controller.keeper.journal, table, number)
    return ChosenShoe(finished.table, finished)


def cards_and_result(played: PlayedCoup, rules: HouseRules) -> str:
    result = tr("void") if played.void else show_result(played.coup, rules.names)
    return f"{show_cards(played.coup.cards)} · {result}" if played.coup.size else result


class _CoupDropDown(QComboBox):
    folded = Signal()

    def hidePopup(self) -> None:
        was_open = self.view().isVisible()
        super().hidePopup()
        if was_open:
            self.folded.emit()


class CoupChoice(QWidget):
    """A shoe's number, and a list of its coups. It starts on the latest coup.

    `coups_of` picks the coups on offer. If no shoe can have any, `nothing` is raised.
    A shoe that cannot be read is `refused`, and `played` is then None.
    """

    changed = Signal()
    # A coup was picked from the opened list, and not merely stepped to.
    picked = Signal()
    refused = Signal(object)

    def __init__(
        self, controller: Controller, coups_of: Callable[[Table], Sequence[PlayedCoup]], nothing: Refusal
    ) -> None:
        table = controller.table
        latest = table.shoe_number if coups_of(table) else table.shoe_number - 1
        if not latest:
            raise nothing
        super().__init__()
        self._controller = controller
        self._coups_of = coups_of
        self._coups: list[PlayedCoup] = []
        self.shoe = ChosenShoe(table)
        self.shoe_number = WholeNumber(tr("Shoe"), latest, 1, latest)
        self.shoe_number.setFixedWidth(px(_SHOE_NUMBER_WIDTH))
        self.coup = _CoupDropDown()
        self.coup.folded.connect(self.picked)
        self.coup.setAccessibleName(tr("Coup"))
        self.coup.setMaxVisibleItems(MOST_OPTIONS_SHOWN)
        self.coup.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.setLayout(row(label(tr("Shoe")), self.shoe_number, self.coup))
        self.shoe_number.box.valueChanged.connect(self.show_latest)
        self.coup.currentIndexChanged.connect(self.changed)

    @property
    def played(self) -> PlayedCoup | None:
        return self._coups[self.coup.currentIndex()] if self._coups else None

    def show_latest(self) -> None:
        """Choose the last coup of the shoe."""
        problem = self.read_again(0)
        self.changed.emit()
        if problem:
            self.refused.emit(problem)

    def read_again(self, index: int | None = None) -> TablekeeperError | None:
        """Take the shoe as it stands now, keeping the choice of coup unless an `index` is given."""
        index = self.coup.currentIndex() if index is None else index
        problem = None
        try:
            self.shoe = read_shoe(self._controller, self.shoe_number.box.value())
            self._coups = list(reversed(self._coups_of(self.shoe.table)))
        except TablekeeperError as error:
            problem = error
            self._coups = []
        with QSignalBlocker(self.coup):
            self.coup.clear()
            self.coup.addItems([self._title(played) for played in self._coups])
            self.coup.setCurrentIndex(min(index, len(self._coups) - 1))
        return problem

    def _title(self, played: PlayedCoup) -> str:
        title = f"{tr('Coup {number}', number=played.number)} · {cards_and_result(played, self.shoe.table.rules)}"
        return f"{title} ⚠" if played.differences else title
