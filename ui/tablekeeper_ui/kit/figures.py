"""A short list with columns, for a dialog."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QScroller, QTreeWidget, QTreeWidgetItem

from tablekeeper_ui.kit.brush import RIGHT


class Figures(QTreeWidget):
    """The first `words` columns are text; the rest are figures, set to the right."""

    def __init__(self, name: str, header: Sequence[str], words: int = 1) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._words = words
        self.setHeaderItem(self._item(header))
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.header().setSectionResizeMode(words - 1, QHeaderView.ResizeMode.Stretch)
        QScroller.grabGesture(self.viewport(), QScroller.ScrollerGestureType.TouchGesture)

    def _item(self, cells: Sequence[str]) -> QTreeWidgetItem:
        item = QTreeWidgetItem(list(cells))
        for index in range(self._words, len(cells)):
            item.setTextAlignment(index, Qt.AlignmentFlag(RIGHT))
        return item

    def fill(self, rows: Iterable[Sequence[str]], chosen: int | None = None) -> None:
        self.clear()
        self.addTopLevelItems([self._item(cells) for cells in rows])
        if chosen is not None:
            self.choose(chosen)

    @property
    def chosen(self) -> int:
        """The current row, or -1."""
        return self.currentIndex().row()

    def choose(self, row: int) -> None:
        if item := self.topLevelItem(max(0, min(row, self.topLevelItemCount() - 1))):
            self.setCurrentItem(item)
