"""The base of every drawn widget."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QHelpEvent, QMouseEvent, QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QToolTip, QWidget

from tablekeeper_ui import theme
from tablekeeper_ui.kit.brush import Brush
from tablekeeper_ui.kit.forms import plain_tooltip


class TouchArea(NamedTuple):
    """A part of a canvas that answers to a touch (`press`), a right click (`clear`) or pointing (`explain`)."""

    key: object
    place: QRectF
    press: Callable[[], object] | None = None
    clear: Callable[[], object] | None = None
    explain: Callable[[], str] | None = None


class Canvas(QWidget):
    """Subclasses `draw` within `area`, in theme pixels, and list their `spots`. `own_zoom` overrides the theme's."""

    own_zoom = 0.0

    def __init__(self, name: str, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAccessibleName(name)
        self._stale = QRegion()

    @property
    def zoom(self) -> float:
        return self.own_zoom or theme.scale()

    @property
    def area(self) -> QRectF:
        zoom = self.zoom
        return QRectF(0, 0, self.width() / zoom, self.height() / zoom)

    def draw(self, brush: Brush) -> None:
        raise NotImplementedError

    def touch_areas(self) -> list[TouchArea]:
        return []

    def touch_area_at(self, position: QPointF) -> TouchArea | None:
        return next((spot for spot in self.touch_areas() if spot.place.contains(position / self.zoom)), None)

    def _pixels(self, place: QRectF) -> QRect:
        zoom = self.zoom
        return QRectF(place.topLeft() * zoom, place.size() * zoom).toAlignedRect()

    def redraw(self, place: QRectF) -> None:
        """As `update`, for one part. A card key repaints only what it changed."""
        self.update(self._pixels(place))

    @property
    def stale_area(self) -> QRectF:
        """While drawing: the bounds of what is being repainted."""
        bounds = QRectF(self._stale.boundingRect())
        return QRectF(bounds.topLeft() / self.zoom, bounds.size() / self.zoom)

    def needs(self, place: QRectF) -> bool:
        """While drawing: whether any of this part is being repainted."""
        return self._stale.intersects(self._pixels(place))

    def paintEvent(self, event: QPaintEvent) -> None:
        self._stale = QRegion(event.region())
        with QPainter(self) as painter:
            painter.scale(self.zoom, self.zoom)
            self.draw(Brush(painter, self.zoom * self.devicePixelRatioF()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        spot = self.touch_area_at(event.position())
        act = spot and (spot.clear if event.button() is Qt.MouseButton.RightButton else spot.press)
        if act:
            act()
        else:
            event.ignore()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (spot := self.touch_area_at(QPointF(event.pos()))) and spot.explain:
            QToolTip.showText(event.globalPos(), plain_tooltip(spot.explain()), self)
            return True
        return super().event(event)
