"""The base of every drawn widget."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QHelpEvent, QMouseEvent, QPaintEvent, QRegion
from PySide6.QtWidgets import QToolTip, QWidget

from tablekeeper_ui import theme
from tablekeeper_ui.kit.brush import Brush, drawing_on
from tablekeeper_ui.kit.forms import plain_tooltip

_DESCRIBE_AFTER_MILLISECONDS = 100


class TouchArea(NamedTuple):
    """A part of a canvas that answers to a touch (`press`), a right click (`clear`) or pointing (`explain`)."""

    key: object
    place: QRectF
    press: Callable[[], object] | None = None
    clear: Callable[[], object] | None = None
    explain: Callable[[], str] | None = None


class Canvas(QWidget):
    """A drawn widget. Subclasses `draw` within `area`, in theme pixels, and `describe` what they show."""

    # Overrides the theme's scale.
    own_zoom = 0.0

    def __init__(self, name: str, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAccessibleName(name)
        self._stale = QRegion()
        # Describing waits until after painting, so that it never comes between a key and its picture.
        self._describing = QTimer(self, singleShot=True, interval=_DESCRIBE_AFTER_MILLISECONDS)
        self._describing.timeout.connect(self._tell_screen_reader)

    @property
    def zoom(self) -> float:
        return self.own_zoom or theme.scale()

    @property
    def area(self) -> QRectF:
        zoom = self.zoom
        return QRectF(0, 0, self.width() / zoom, self.height() / zoom)

    def draw(self, brush: Brush) -> None:
        raise NotImplementedError

    def describe(self) -> str:
        """What the widget shows, in words, for a screen reader."""
        raise NotImplementedError

    def _tell_screen_reader(self) -> None:
        description = self.describe()
        if description != self.accessibleDescription():
            self.setAccessibleDescription(description)

    def touch_areas(self) -> list[TouchArea]:
        return []

    def touch_area_at(self, position: QPointF) -> TouchArea | None:
        return next((part for part in self.touch_areas() if part.place.contains(position / self.zoom)), None)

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
        with drawing_on(self, self.zoom) as (brush, _):
            self.draw(brush)
        self._describing.start()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        touched = self.touch_area_at(event.position())
        act = None
        if touched:
            act = touched.clear if event.button() is Qt.MouseButton.RightButton else touched.press
        if act:
            act()
        else:
            event.ignore()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            pointed = self.touch_area_at(QPointF(event.pos()))
            if pointed and pointed.explain:
                QToolTip.showText(event.globalPos(), plain_tooltip(pointed.explain()), self)
                return True
        return super().event(event)


class ScrollingCanvas(Canvas):
    """A canvas in a scroll area. `touched` carries the key of the area touched, or None."""

    touched = Signal(object)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        # A press may start a scroll, so only the release is a touch.
        event.accept()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        area = self.touch_area_at(event.position())
        self.touched.emit(area.key if area else None)
