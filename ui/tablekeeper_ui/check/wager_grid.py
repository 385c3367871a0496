"""The grid of wagers in dispute. The entry owns the cursor, and the grid keeps an editor open under it."""

from PySide6.QtCore import QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QLineEdit, QTableView

from tablekeeper.audit.dispute_entry.answer import WagerAnswer
from tablekeeper.audit.dispute_entry.entry import DisputeEntry, WagerCell
from tablekeeper.entry.intents import Intent, TakeBackLast, TypeDigit
from tablekeeper.errors import TablekeeperError
from tablekeeper.text import tr
from tablekeeper_ui import theme
from tablekeeper_ui.check.wager_cells import TEXT_INSET, TEXT_SIZE, WagerDelegate
from tablekeeper_ui.check.wager_model import AnswerColumn, Index, WagerModel, cell_at
from tablekeeper_ui.inputs.digit_pad import type_into
from tablekeeper_ui.kit.layouts import scroll_by_touch
from tablekeeper_ui.theme import TOUCH, px

HEADER_HEIGHT = 22
_HEADER_TEXT_SIZE = 12
# Seat, bet, stake, what the dealer did, due and difference.
_WIDTH_SHARES = (7, 20, 18, 21, 17, 17)


class WagerGrid(QTableView):
    """The wagers, on the felt. `cell_touched` carries a `WagerCell`, and `remove_touched` a row."""

    cell_touched = Signal(object)
    remove_touched = Signal(int)

    def __init__(self, entry: DisputeEntry) -> None:
        super().__init__()
        self.setAccessibleName(tr("Wagers in dispute"))
        self.wagers = WagerModel(entry)
        self.wagers.setParent(self)
        self.setModel(self.wagers)
        self.setItemDelegate(WagerDelegate(self.wagers, self))
        self._editing = QPersistentModelIndex()
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.verticalHeader().hide()
        self.horizontalHeader().setSectionsClickable(False)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        scroll_by_touch(self)
        self.clicked.connect(self._touched)

    @property
    def editor(self) -> QLineEdit | None:
        """The field in the cursor's cell. There is none while a card is wanted."""
        editor = self.indexWidget(self._editing)
        return editor if isinstance(editor, QLineEdit) else None

    def show_entry(self, entry: DisputeEntry, answers: tuple[WagerAnswer, ...]) -> None:
        self.wagers.show_entry(entry, answers)
        self.clearSpans()
        for row, answer in enumerate(answers):
            if isinstance(answer, TablekeeperError):
                self.setSpan(row, AnswerColumn.DUE, 1, 2)
        self._move_editor(entry.cell)
        if self.editor and entry.overtyping:
            self.editor.selectAll()

    def _move_editor(self, cell: WagerCell | None) -> None:
        if cell != cell_at(self._editing):
            self.closePersistentEditor(self._editing)
            self._editing = QPersistentModelIndex()
            if cell:
                self._editing = QPersistentModelIndex(self.wagers.index(cell.row, cell.field))
                self.openPersistentEditor(self._editing)
                if self.editor:
                    self.editor.deselect()
        if cell:
            self.setCurrentIndex(self._editing)
            self.scrollTo(self._editing)

    def edit_text(self, intent: Intent) -> bool:
        """Type a digit in the cursor's cell, or erase a character there. False if the intent does neither."""
        editor = self.editor
        entry = self.wagers.entry
        erasing = isinstance(intent, TakeBackLast) and entry.erases_a_character
        if not editor or not (erasing or isinstance(intent, TypeDigit)):
            return False
        if erasing and editor.selectedText() == editor.text():
            # A cell's text is selected on arrival, but one Backspace still takes only one character.
            editor.end(False)
        return type_into(editor, intent)

    def _touched(self, index: Index) -> None:
        if cell := cell_at(index):
            self.cell_touched.emit(cell)
        elif index.column() == AnswerColumn.REMOVE:
            self.remove_touched.emit(index.row())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The screen moves the cursor, since it also goes through the hands."""
        event.ignore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        look = _style_sheet()
        if look != self.styleSheet():
            self.setStyleSheet(look)
            self.horizontalHeader().setFixedHeight(px(HEADER_HEIGHT))
            self.verticalHeader().setDefaultSectionSize(px(TOUCH))
        room = self.viewport().width() - px(TOUCH)
        for column, share in enumerate(_WIDTH_SHARES):
            self.setColumnWidth(column, room * share // sum(_WIDTH_SHARES))
        self.setColumnWidth(AnswerColumn.REMOVE, px(TOUCH))


def _style_sheet() -> str:
    """The felt shows through, and the delegate draws the editor's box."""
    return f"""
    QTableView, QHeaderView, QLineEdit {{ background: transparent; border: none; }}
    QHeaderView::section {{ background: transparent; color: {theme.FELT_TEXT}; padding: 0 0 0 {px(TEXT_INSET - 3)}px; }}
    QHeaderView, QHeaderView::section {{ font-size: {px(_HEADER_TEXT_SIZE)}px; font-weight: bold; }}
    QLineEdit {{ padding: 0; min-height: 0; font-size: {px(TEXT_SIZE * theme.text_size())}px; font-weight: bold; }}
    QScrollBar::handle {{ background: {theme.FELT_LINE}; }}
    """
