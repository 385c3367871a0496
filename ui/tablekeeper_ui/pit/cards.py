"""Drawn cards in a grid, each opened by a touch or by the arrows and Enter."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QScrollArea

from tablekeeper_ui import theme
from tablekeeper_ui.kit.brush import Brush
from tablekeeper_ui.kit.canvas import ScrollingCanvas, TouchArea
from tablekeeper_ui.kit.dialog import ENTER_KEYS
from tablekeeper_ui.kit.layouts import scrolling
from tablekeeper_ui.theme import px

_Item = TypeVar("_Item")
GAP = 6
RADIUS = 9


class CardGrid(ScrollingCanvas, Generic[_Item]):
    """Lay out `scroller`, not the grid itself. `opened` carries the item chosen, and the cursor follows its item."""

    opened = Signal(object)

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.items: Sequence[_Item] = ()
        self.current = 0
        self.scroller: QScrollArea = scrolling(self)
        self.scroller.installEventFilter(self)
        self.touched.connect(self._touched)

    def shape(self, room: QRectF) -> tuple[int, float]:
        """How many columns there are in this room, and the height of a row."""
        raise NotImplementedError

    def identify(self, item: _Item) -> object:
        raise NotImplementedError

    def draw_item(self, brush: Brush, place: QRectF, item: _Item) -> None:
        raise NotImplementedError

    def words_of(self, item: _Item) -> str:
        """All that the card stands for, for a tooltip and a screen reader."""
        raise NotImplementedError

    def show_items(self, items: Sequence[_Item]) -> None:
        if self.current and self.items:
            followed = self.identify(self.items[self.current])
            self.current = next((index for index, item in enumerate(items) if self.identify(item) == followed), 0)
        self.items = items
        self._fit()
        self.update()

    def _shape(self) -> tuple[int, float]:
        room = self.scroller.maximumViewportSize()
        return self.shape(QRectF(0, 0, room.width() / self.zoom + GAP, room.height() / self.zoom + GAP))

    def _fit(self) -> None:
        columns, height = self._shape()
        rows = -(-len(self.items) // columns)
        # One less, so that rounding never brings a scroll bar to a grid that just fits.
        self.setMinimumHeight(max(0, px(rows * height - GAP) - 1))

    def places(self) -> list[QRectF]:
        columns, height = self._shape()
        width = (self.area.width() + GAP) / columns
        cells = (divmod(index, columns) for index in range(len(self.items)))
        return [QRectF(column * width, row * height, width - GAP, height - GAP) for row, column in cells]

    def draw(self, brush: Brush) -> None:
        for index, (place, item) in enumerate(zip(self.places(), self.items, strict=True)):
            if self.needs(place):
                self.draw_item(brush, place, item)
                if index == self.current and self.hasFocus():
                    brush.box(place.adjusted(1, 1, -1, -1), "", theme.TEXT, 2, RADIUS)

    def describe(self) -> str:
        """From the cursor on, so that a screen reader starts with the card that Enter opens."""
        return "\n".join(map(self.words_of, [*self.items[self.current :], *self.items[: self.current]]))

    def touch_areas(self) -> list[TouchArea]:
        return [self._area_of(index, place) for index, place in enumerate(self.places())]

    def _area_of(self, index: int, place: QRectF) -> TouchArea:
        return TouchArea(index, place, explain=lambda: self.words_of(self.items[index]))

    def _touched(self, key: object) -> None:
        if isinstance(key, int):
            self.current = key
            self.opened.emit(self.items[key])

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # The room can change while the grid, which is as high as its rows, does not.
        if event.type() == QEvent.Type.Resize:
            self._fit()
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        columns, _ = self._shape()
        steps: dict[int, int] = {
            Qt.Key.Key_Left: -1,
            Qt.Key.Key_Right: 1,
            Qt.Key.Key_Up: -columns,
            Qt.Key.Key_Down: columns,
        }
        if self.items and event.key() in ENTER_KEYS:
            self.opened.emit(self.items[self.current])
        elif self.items and event.key() in steps:
            self.current = max(0, min(self.current + steps[event.key()], len(self.items) - 1))
            place = self.places()[self.current]
            self.scroller.ensureVisible(0, px(place.center().y()), 0, px(place.height() / 2))
            self.update()
        else:
            event.ignore()
