"""A list in a dialog."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from tablekeeper_ui.kit.rows import Column, RowsView

_FEWEST_ROWS = 2


class DialogList(RowsView):
    """A list that takes no keys.

    It asks for the height of all its rows, or of `rows`, and gives way in a short window.
    """

    def __init__(self, name: str, columns: Sequence[Column[Any]], rows: int) -> None:
        super().__init__(name, columns)
        self._rows_wanted = rows
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_rows(self, rows: Sequence[Any], current: int | None = None) -> None:
        # It never shrinks again, so that keys do not keep moving under a finger.
        self._rows_wanted = max(self._rows_wanted, len(rows))
        self.updateGeometry()
        super().show_rows(rows, current)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scrollTo(self.currentIndex())

    def _size_for(self, rows: int) -> QSize:
        header = self.horizontalHeader().sizeHint().height()
        return QSize(0, header + rows * self.verticalHeader().defaultSectionSize() + 2 * self.frameWidth())

    def sizeHint(self) -> QSize:
        return self._size_for(self._rows_wanted)

    def minimumSizeHint(self) -> QSize:
        return self._size_for(_FEWEST_ROWS)
