"""The wagers in dispute as a table: four columns to fill in, and what each wager comes to."""

from enum import IntEnum
from typing import NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal

from tablekeeper.audit.checks.incident import DisputedWager
from tablekeeper.audit.dispute_entry.answer import WagerAnswer
from tablekeeper.audit.dispute_entry.entry import DisputeEntry, WagerCell
from tablekeeper.audit.dispute_entry.wagers import NOTHING_PAID, TypedWager, WagerField
from tablekeeper.errors import TablekeeperError
from tablekeeper.house.payment_words import show_difference, show_due
from tablekeeper.text import tr
from tablekeeper_ui import theme
from tablekeeper_ui.kit.brush import LEFT, colour_of
from tablekeeper_ui.kit.forms import plain_tooltip

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_Role = Qt.ItemDataRole


class AnswerColumn(IntEnum):
    """The columns after those of `WagerField`."""

    DUE = 4
    DIFFERENCE = 5
    REMOVE = 6


class CellWords(NamedTuple):
    """What a cell shows while it is not being edited."""

    text: str = ""
    colour: str = theme.TEXT


def cell_at(index: Index) -> WagerCell | None:
    """The cell to fill in at an index, if it is one."""
    if index.isValid() and index.column() < len(WagerField):
        return WagerCell(index.row(), WagerField(index.column()))
    return None


class WagerModel(QAbstractTableModel):
    """A dispute's wagers, a row each. `edited` says that typing has changed the entry."""

    edited = Signal()

    def __init__(self, entry: DisputeEntry) -> None:
        super().__init__()
        self.entry = entry
        self.answers: tuple[WagerAnswer, ...] = (None,)
        self._headers = (tr("SEAT"), tr("BET"), tr("STAKE"), tr("THE DEALER"), tr("DUE"), tr("DIFFERENCE"), "")

    def show_entry(self, entry: DisputeEntry, answers: tuple[WagerAnswer, ...]) -> None:
        """Rows come and go at the end, because a reset would close the editor in the middle of typing."""
        self.entry = entry
        before = len(self.answers)
        if len(answers) > before:
            self.beginInsertRows(_ROOT, before, len(answers) - 1)
            self.answers = answers
            self.endInsertRows()
        elif len(answers) < before:
            self.beginRemoveRows(_ROOT, len(answers), before - 1)
            self.answers = answers
            self.endRemoveRows()
        else:
            self.answers = answers
        self.dataChanged.emit(self.index(0, 0), self.index(len(answers) - 1, AnswerColumn.REMOVE))

    def wager(self, row: int) -> TypedWager:
        """The wager in a row. A row that is about to be removed is blank."""
        wagers = self.entry.wagers
        return wagers[row] if row < len(wagers) else TypedWager()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.answers)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._headers)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> object:
        if orientation is Qt.Orientation.Vertical or not 0 <= section < len(self._headers):
            return None
        if role == _Role.TextAlignmentRole:
            return LEFT
        return self._headers[section] if role == _Role.DisplayRole else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags | Qt.ItemFlag.ItemIsEditable if cell_at(index) else flags

    def data(self, index: Index, role: int = _Role.DisplayRole) -> object:
        if not index.isValid():
            return None
        cell = cell_at(index)
        words = self.words(index)
        if role == _Role.EditRole and cell:
            return self.wager(cell.row).text(cell.field, self.entry.rules)
        if role == _Role.DisplayRole:
            return words.text
        if role == _Role.ForegroundRole:
            return colour_of(words.colour)
        removes = index.column() == AnswerColumn.REMOVE and words.text
        said = tr("Take this wager off") if removes else words.text
        if role == _Role.ToolTipRole:
            return plain_tooltip(said)
        return said if role == _Role.AccessibleTextRole else None

    def setData(self, index: Index, value: object, role: int = _Role.EditRole) -> bool:
        cell = cell_at(index)
        if not cell or role != _Role.EditRole:
            return False
        self.entry.write(cell, str(value))
        self.edited.emit()
        return True

    def words(self, index: Index) -> CellWords:
        wager = self.wager(index.row())
        match index.column():
            case WagerField.SEAT:
                return CellWords(wager.seat)
            case WagerField.BET:
                name = wager.text(WagerField.BET, self.entry.rules)
                return CellWords(name, theme.LIGHT_OF.get(wager.bet, theme.TEXT))
            case WagerField.STAKE:
                return CellWords(wager.stake)
            case WagerField.PAID:
                return CellWords(_what_was_done(wager))
            case AnswerColumn.DUE:
                return self._due(self.answers[index.row()])
            case AnswerColumn.DIFFERENCE:
                return self._difference(self.answers[index.row()])
        return CellWords("✕" if index.row() < len(self.answers) - 1 else "")

    def _due(self, answer: WagerAnswer) -> CellWords:
        if isinstance(answer, TablekeeperError):
            return CellWords(f"✕ {answer}", theme.FELT_BAD)
        if answer and answer.payout:
            return CellWords(show_due(answer.payout.due, self.entry.rules))
        return CellWords()

    def _difference(self, answer: WagerAnswer) -> CellWords:
        if not isinstance(answer, DisputedWager) or answer.gain is None:
            return CellWords()
        difference = show_difference(answer.overpaid, self.entry.rules)
        if answer.overpaid:
            return CellWords(f"⚠ {difference}", theme.FELT_GOLD)
        return CellWords(f"✓ {difference}", theme.LIGHT_OF["tie"])


def done_with_stake(wager: TypedWager) -> str:
    """What the dealer did that an amount alone does not say."""
    if wager.taken and wager.amount_taken not in ("", wager.stake):
        return tr("took {amount}", amount=wager.amount_taken)
    if wager.taken:
        return tr("took the stake")
    return tr("left it alone") if wager.paid == NOTHING_PAID else ""


def _what_was_done(wager: TypedWager) -> str:
    if wager.paid in ("", NOTHING_PAID):
        return done_with_stake(wager)
    if wager.taken:
        return tr("paid {amount}, took the stake", amount=wager.paid)
    return tr("paid {amount}", amount=wager.paid)
