"""How the wager grid's cells look on the felt, and the field in which one is edited."""

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter
from PySide6.QtWidgets import QLineEdit, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from tablekeeper.audit.checks.incident import DisputedWager
from tablekeeper.audit.dispute_entry.entry import WagerCell
from tablekeeper.audit.dispute_entry.wagers import LONGEST_CELL, WagerField
from tablekeeper.entry.keys import KeyKind, KeyPress
from tablekeeper.errors import TablekeeperError
from tablekeeper.text import tr
from tablekeeper_ui import theme
from tablekeeper_ui.check.wager_model import AnswerColumn, Index, WagerModel, cell_at, done_with_stake
from tablekeeper_ui.felt.pieces import draw_chip
from tablekeeper_ui.inputs.keyboard import read_key
from tablekeeper_ui.kit.brush import LEFT, RIGHT, Brush, text_width
from tablekeeper_ui.theme import px

TEXT_SIZE = 18
TEXT_INSET = 11
_SMALL_TEXT_SIZE = 13
_BOX_INSET = 2
_CHIP_SIZE = 34
_CHIP_ROOM = 35
_REMOVE_RADIUS = 16


class CellEditor(QLineEdit):
    """The field in the cursor's cell. It types names itself, and leaves every other key to the screen.

    Digits come back from there as intents, so that a keypad with NumLock off and the keys on screen type them too.
    """

    def __init__(self, field: WagerField, parent: QWidget) -> None:
        super().__init__(parent)
        self._field = field
        self.setMaxLength(LONGEST_CELL)
        # The grid's own menu pastes whole rows as well.
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        press = read_key(event)
        if event.matches(QKeySequence.StandardKey.Paste) or (press and not self._types(press)):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def _types(self, press: KeyPress) -> bool:
        if press.kind is not KeyKind.CHARACTER or press.character.isdecimal():
            return False
        if self._field is WagerField.SEAT:
            return press.character.isalpha()
        return self._field is WagerField.BET


class WagerDelegate(QStyledItemDelegate):
    """Paints the cells, and hands each change in an editor to the model at once."""

    def __init__(self, model: WagerModel, parent: QObject) -> None:
        super().__init__(parent)
        self._model = model

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        editor = CellEditor(WagerField(index.column()), parent)
        editor.setAccessibleName(str(self._model.headerData(index.column(), Qt.Orientation.Horizontal)))
        editor.textEdited.connect(lambda: self.commitData.emit(editor))
        return editor

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        """Text that is already there is left alone, so that the caret stays where it is."""
        text = index.data(Qt.ItemDataRole.EditRole)
        if isinstance(editor, QLineEdit) and editor.text() != text:
            editor.setText(text)

    def updateEditorGeometry(self, editor: QWidget, option: QStyleOptionViewItem, index: Index) -> None:
        # A field has a margin of its own, as wide as the box's inset.
        left = _text_left(index) - _BOX_INSET
        editor.setGeometry(option.rect.adjusted(px(left), 0, -px(TEXT_INSET), 0))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Qt would close the editor on Enter, Tab or Esc. Here the screen decides what they do."""
        return False

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        zoom = theme.scale()
        place = QRectF(0, 0, option.rect.width() / zoom, option.rect.height() / zoom)
        painter.save()
        painter.translate(option.rect.topLeft())
        painter.scale(zoom, zoom)
        brush = Brush(painter, zoom * painter.device().devicePixelRatioF())
        if cell := cell_at(index):
            self._draw_field(brush, place, index, cell)
        else:
            self._draw_answer(brush, place, index)
        painter.restore()

    def _draw_field(self, brush: Brush, place: QRectF, index: Index, cell: WagerCell) -> None:
        entry = self._model.entry
        answer = self._model.answers[cell.row]
        being_edited = cell == entry.cursor and cell == entry.cell
        box = place.adjusted(_BOX_INSET, _BOX_INSET, -_BOX_INSET, -_BOX_INSET)
        if being_edited:
            brush.box(box, theme.GOLD_TINT, theme.GOLD, 3)
        else:
            brush.box(box, theme.SHADE, theme.FELT_LINE)
        if cell.field is WagerField.STAKE and isinstance(answer, DisputedWager):
            centre = QPointF(box.left() + box.height() / 2, box.center().y())
            draw_chip(brush, centre, _CHIP_SIZE, answer.wager.stake, entry.rules)
        room = box.adjusted(_text_left(index) - _BOX_INSET, 0, -TEXT_INSET / 2, 0)
        words = self._model.words(index)
        if being_edited and cell.field is WagerField.PAID:
            wager = self._model.wager(cell.row)
            beside_amount = room.adjusted(text_width(f"{wager.paid} ", TEXT_SIZE, True) * theme.text_size(), 0, -4, 0)
            brush.text(beside_amount, done_with_stake(wager), _SMALL_TEXT_SIZE + 2, align=RIGHT, bold=True, wrap=True)
        elif words.text and not being_edited:
            wrap = cell.field in (WagerField.BET, WagerField.PAID)
            brush.text(room, words.text, TEXT_SIZE, words.colour, LEFT, bold=True, wrap=wrap)
        elif not words.text and cell.field is WagerField.BET:
            invitation = tr("+ another wager") if cell.row else tr("+ a wager")
            brush.text(room.adjusted(_BOX_INSET, 0, 0, 0), invitation, _SMALL_TEXT_SIZE, theme.FELT_TEXT, LEFT)

    def _draw_answer(self, brush: Brush, place: QRectF, index: Index) -> None:
        words = self._model.words(index)
        room = place.adjusted(TEXT_INSET, 0, 0, 0)
        if not words.text:
            return
        if index.column() == AnswerColumn.REMOVE:
            brush.disc(place.center(), _REMOVE_RADIUS, theme.FELT_SHADE)
            brush.text(place, words.text, _SMALL_TEXT_SIZE)
        elif isinstance(self._model.answers[index.row()], TablekeeperError):
            brush.text(room, words.text, _SMALL_TEXT_SIZE, words.colour, LEFT, wrap=True)
        else:
            brush.text(room, words.text, TEXT_SIZE, words.colour, LEFT, bold=True)


def _text_left(index: Index) -> int:
    """Where a cell's text starts. A stake's is after its chip."""
    return TEXT_INSET + _CHIP_ROOM if index.column() == WagerField.STAKE else TEXT_INSET
