"""A list of any length as a table, with no widget for a row."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import QAbstractTableModel, QEvent, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from tablekeeper_ui import theme
from tablekeeper_ui.kit.brush import CENTRE, LEFT, RIGHT, colour_of
from tablekeeper_ui.kit.dialog import ENTER_KEYS
from tablekeeper_ui.kit.forms import plain_tooltip
from tablekeeper_ui.kit.layouts import scroll_by_touch
from tablekeeper_ui.theme import px

_Row = TypeVar("_Row")
_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_Role = Qt.ItemDataRole
# A column's width: what the others leave, or what its words need.
STRETCH = 0
FIT = -1
_TINT_OPACITY = 36
_BOLD_SIZE = 14
_TWO_LINE_ROW_HEIGHT = 46
_TWO_LINE_HEADING_HEIGHT = 52


class Column(NamedTuple, Generic[_Row]):
    """One column of a `RowsView`. Its `width` is in theme pixels, or `STRETCH` or `FIT`.

    `figures` are set to the right. `tint` gives a colour to lay faintly behind a cell, or "" for none.
    """

    name: str
    width: int
    text: Callable[[_Row], str]
    colour: Callable[[_Row], str] | None = None
    figures: bool = False
    centred: bool = False
    bold: bool = False
    tint: Callable[[_Row], str] | None = None

    @property
    def alignment(self) -> int:
        if self.centred:
            return CENTRE
        return RIGHT if self.figures else LEFT


def _faint(colour: str) -> QColor | None:
    if not colour:
        return None
    faint = QColor(colour)
    faint.setAlpha(_TINT_OPACITY)
    return faint


class RowsModel(QAbstractTableModel):
    """Any values as rows, worded by their columns only when they come into view."""

    def __init__(self, columns: Sequence[Column[Any]], *, wrap_headings: bool = False) -> None:
        super().__init__()
        self.columns = columns
        self._heading_flags = int(Qt.TextFlag.TextWordWrap) if wrap_headings else 0
        self.rows: Sequence[Any] = ()

    def show_rows(self, rows: Sequence[Any]) -> None:
        self.beginResetModel()
        self.rows = rows
        self.endResetModel()

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> object:
        if orientation is Qt.Orientation.Vertical or not 0 <= section < len(self.columns):
            return None
        column = self.columns[section]
        if role == _Role.TextAlignmentRole:
            return column.alignment | self._heading_flags
        return column.name if role == _Role.DisplayRole else None

    def data(self, index: _Index, role: int = _Role.DisplayRole) -> object:
        if not index.isValid():
            return None
        column = self.columns[index.column()]
        row = self.rows[index.row()]
        if role == _Role.DisplayRole:
            return column.text(row)
        if role == _Role.ToolTipRole:
            return plain_tooltip(column.text(row))
        if role == _Role.ForegroundRole and column.colour:
            return colour_of(column.colour(row))
        if role == _Role.BackgroundRole and column.tint:
            return _faint(column.tint(row))
        if role == _Role.FontRole and column.bold:
            return theme.font(px(_BOLD_SIZE * theme.text_size()), bold=True)
        return column.alignment if role == _Role.TextAlignmentRole else None


class RowsView(QTableView):
    """The one table of rows and columns. `chosen` carries the index of the row that was clicked or entered.

    With `two_lines`, a cell has room for two lines of text and the headings wrap.
    """

    chosen = Signal(int)
    current_changed = Signal()

    def __init__(self, name: str, columns: Sequence[Column[Any]], *, two_lines: bool = False) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._two_lines = two_lines
        self.rows = RowsModel(columns, wrap_headings=two_lines)
        self.rows.setParent(self)
        self.setModel(self.rows)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setAlternatingRowColors(True)
        self.verticalHeader().hide()
        self.horizontalHeader().setSectionsClickable(False)
        self.horizontalHeader().setHighlightSections(False)
        if two_lines:
            # Narrow columns need all their width for the words of their headings.
            self.horizontalHeader().setProperty("role", "narrow")
        scroll_by_touch(self)
        self.selectionModel().currentRowChanged.connect(self.current_changed)
        self.clicked.connect(lambda index: self.chosen.emit(index.row()))
        self._fit()

    def show_rows(self, rows: Sequence[Any], current: int | None = None) -> None:
        self.rows.show_rows(rows)
        if current is not None:
            self.choose(current)

    @property
    def current(self) -> int:
        """The index of the highlighted row, or -1."""
        return self.currentIndex().row()

    def choose(self, index: int) -> None:
        """Highlight this row, or the nearest that there is."""
        if count := self.rows.rowCount():
            self.setCurrentIndex(self.rows.index(max(0, min(index, count - 1)), 0))

    def _fit(self) -> None:
        header = self.horizontalHeader()
        row_height = _TWO_LINE_ROW_HEIGHT if self._two_lines else theme.TOUCH
        self.verticalHeader().setDefaultSectionSize(px(row_height * theme.text_size()))
        if self._two_lines:
            header.setMinimumHeight(px(_TWO_LINE_HEADING_HEIGHT))
        for section, column in enumerate(self.rows.columns):
            if column.width == STRETCH:
                header.setSectionResizeMode(section, QHeaderView.ResizeMode.Stretch)
            elif column.width == FIT:
                header.setSectionResizeMode(section, QHeaderView.ResizeMode.ResizeToContents)
            else:
                header.setSectionResizeMode(section, QHeaderView.ResizeMode.Fixed)
                self.setColumnWidth(section, px(column.width * theme.text_size()))

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.StyleChange and self.model():
            self._fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and self.currentIndex().isValid():
            self.chosen.emit(self.currentIndex().row())
        else:
            super().keyPressEvent(event)
