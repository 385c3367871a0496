"""A list that is drawn like the table, and still has Qt's scrolling, keys and accessibility."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QListWidget,
    QScroller,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from tablekeeper_ui import theme
from tablekeeper_ui.kit.brush import Brush
from tablekeeper_ui.kit.forms import ignore_width_hint
from tablekeeper_ui.theme import px


class DrawnList(QListWidget):
    """A list whose rows `draw_row` paints, in theme pixels. Each item's text is for screen readers."""

    row_height = 52

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setStyleSheet("QListWidget { background: transparent; }")
        self.setItemDelegate(_Rows(self))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        ignore_width_hint(self)
        QScroller.grabGesture(self.viewport(), QScroller.ScrollerGestureType.TouchGesture)

    def show_rows(self, texts: Sequence[str], current: int) -> None:
        self.blockSignals(True)
        while self.count() > len(texts):
            self.takeItem(self.count() - 1)
        self.addItems(texts[self.count() :])
        for index, text in enumerate(texts):
            self.item(index).setText(text)
        self.setCurrentRow(current)
        self.blockSignals(False)
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scrollTo(self.currentIndex())

    def draw_row(self, brush: Brush, place: QRectF, index: int, chosen: bool) -> None:
        raise NotImplementedError


class _Rows(QStyledItemDelegate):
    def __init__(self, rows: DrawnList) -> None:
        super().__init__(rows)
        self._rows = rows

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return QSize(1, px(self._rows.row_height))

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        rows, zoom = self._rows, theme.scale()
        place = QRectF(0, 0, option.rect.width() / zoom, option.rect.height() / zoom).adjusted(2, 2, -2, -2)
        chosen = index.row() == rows.currentRow()
        painter.save()
        painter.translate(option.rect.topLeft())
        painter.scale(zoom, zoom)
        brush = Brush(painter, zoom * rows.devicePixelRatioF())
        rows.draw_row(brush, place, index.row(), chosen)
        if chosen:
            brush.box(place, "", theme.TEXT if rows.hasFocus() else theme.GOLD, 2)
        painter.restore()
