"""A list that is drawn like the table, and still has Qt's scrolling, keys and accessibility."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QListWidget,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from tablekeeper_ui import theme
from tablekeeper_ui.kit.brush import Brush
from tablekeeper_ui.kit.layouts import ignore_width_hint, scroll_by_touch
from tablekeeper_ui.theme import px


class DrawnList(QListWidget):
    """A list whose rows `draw_row` paints, in theme pixels. Each item's text is for screen readers."""

    row_height = 52

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setProperty("role", "drawn")
        self.setItemDelegate(_RowPainter(self))
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        ignore_width_hint(self)
        scroll_by_touch(self)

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


class _RowPainter(QStyledItemDelegate):
    def __init__(self, rows: DrawnList) -> None:
        super().__init__(rows)
        self._rows = rows

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return QSize(1, px(self._rows.row_height))

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        rows = self._rows
        zoom = theme.scale()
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
