"""A list of any length as a table, with no widget for a row."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import QAbstractTableModel, QEvent, QModelIndex, QPersistentModelIndex, QRect, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from tablekeeper_ui import theme
from tablekeeper_ui.kit.brush import CENTRE, LEFT, RIGHT, colour_of
from tablekeeper_ui.kit.dialog import ENTER_KEYS
from tablekeeper_ui.kit.fitting import draw_fitted, is_too_wide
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
_AROUND_SENTENCES = 4
_BOLD_SIZE = 14
_HEADING_SIZE = 13
# In the window's pixels: the theme's padding of a cell, and Qt's own margin.
_CELL_INSET = 9
_LEAST_INSET = 3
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

    def __init__(self, columns: Sequence[Column[Any]]) -> None:
        super().__init__()
        self.columns = columns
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
            return column.alignment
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


def _inside(cell: QRect, align: int) -> QRect:
    """Centred words need not line up with those above, so they may use more of the cell."""
    inset = _LEAST_INSET if align == CENTRE else _CELL_INSET
    return cell.adjusted(inset, 0, -inset, 0)


class FittingCells(QStyledItemDelegate):
    """Draws a cell's words smaller, where Qt would cut them short."""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        cell = QStyleOptionViewItem(option)
        self.initStyleOption(cell, index)
        words = str(index.data() or "")
        if not is_too_wide(words, cell.font, _inside(cell.rect, LEFT)):
            super().paint(painter, option, index)
            return
        cell.text = ""
        cell.widget.style().drawControl(QStyle.ControlElement.CE_ItemViewItem, cell, painter, cell.widget)
        colour = theme.INK if cell.state & QStyle.StateFlag.State_Selected else cell.palette.text().color().name()
        align = index.data(_Role.TextAlignmentRole)
        draw_fitted(painter, _inside(cell.rect, align), words, cell.font, colour, align)


class FittingHeadings(QHeaderView):
    """Headings that wrap, and are condensed where one word is wider than its column."""

    def paintSection(self, painter: QPainter, place: QRect, section: int) -> None:
        painter.fillRect(place, colour_of(theme.RAISED))
        words = self.model().headerData(section, self.orientation())
        align = self.model().headerData(section, self.orientation(), _Role.TextAlignmentRole)
        font = theme.font(px(_HEADING_SIZE * theme.text_size()))
        draw_fitted(painter, _inside(place, align), words, font, theme.MUTED, align)


class RowsView(QTableView):
    """The one table of rows and columns. `chosen` carries the index of the row that was clicked or entered.

    With `two_lines`, a cell has room for two lines of text and the headings wrap.
    A `growing` row is as tall as its sentences need. Any other row's words are fitted to their cells.
    """

    chosen = Signal(int)
    current_changed = Signal()

    def __init__(
        self, name: str, columns: Sequence[Column[Any]], *, two_lines: bool = False, growing: bool = False
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._two_lines = two_lines
        self._growing = growing
        if two_lines:
            self.setHorizontalHeader(FittingHeadings(Qt.Orientation.Horizontal, self))
        if not growing:
            self.setItemDelegate(FittingCells(self))
        self.rows = RowsModel(columns)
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
        if growing:
            self.verticalScrollBar().valueChanged.connect(self._grow_rows_in_view)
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
                # Where columns are many, those of a set width leave the others their room.
                self.setColumnWidth(section, px(column.width * (1 if self._two_lines else theme.text_size())))

    def updateGeometries(self) -> None:
        super().updateGeometries()
        if self._growing:
            self._grow_rows_in_view()

    def _grow_rows_in_view(self) -> None:
        """Qt's own way measures every row of the list."""
        usual = self.verticalHeader().defaultSectionSize()
        row = self.rowAt(0)
        while 0 <= row < self.rows.rowCount() and self.rowViewportPosition(row) < self.viewport().height():
            self.setRowHeight(row, max(usual, self.sizeHintForRow(row) + px(_AROUND_SENTENCES)))
            row += 1

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.StyleChange and self.model():
            self._fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and self.currentIndex().isValid():
            self.chosen.emit(self.currentIndex().row())
        else:
            super().keyPressEvent(event)
