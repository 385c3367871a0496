"""Dragging the two hands' areas on the camera's picture."""

from math import dist
from typing import NamedTuple

from PySide6.QtCore import QPointF, Signal
from PySide6.QtGui import QMouseEvent

from tablekeeper.camera.sight import HandAreas, Region
from tablekeeper.game.calls import Names
from tablekeeper.game.coup import Hand
from tablekeeper_ui import theme
from tablekeeper_ui.camera.picture import CameraPicture
from tablekeeper_ui.camera_feed.feed import CameraFeed
from tablekeeper_ui.kit.brush import Brush

_Point = tuple[float, float]

_HANDLE_RADIUS = 8
# Handles stand inside their corners, so that those of areas that touch stay apart.
_HANDLE_INSET = 12
_LEAST_SIDE = 0.1


class _Drag(NamedTuple):
    """An area being moved, or with a `corner`, stretched."""

    hand: Hand
    start: _Point
    region: Region
    corner: int | None


class AreaEditor(CameraPicture):
    """Drag an area to move it, or a corner to resize it. The two never overlap."""

    # The `HandAreas`, when a drag ends.
    dragged = Signal(object)

    def __init__(self, feed: CameraFeed, names: Names) -> None:
        super().__init__(feed, names)
        self._drag: _Drag | None = None
        self._draft: HandAreas | None = None

    @property
    def areas(self) -> HandAreas:
        return self._draft or self.feed.areas

    @property
    def advice(self) -> str:
        # The dialog has room to say it beside the picture.
        return ""

    def _handles(self, hand: Hand) -> list[QPointF]:
        """Clockwise from the top left."""
        place = self.place_of(self.areas[hand]).adjusted(_HANDLE_INSET, _HANDLE_INSET, -_HANDLE_INSET, -_HANDLE_INSET)
        return [place.topLeft(), place.topRight(), place.bottomRight(), place.bottomLeft()]

    def draw(self, brush: Brush) -> None:
        super().draw(brush)
        if not self.feed.picture.isNull():
            for hand in Hand:
                # The area's name stands at the first corner.
                for handle in self._handles(hand)[1:]:
                    brush.disc(handle, _HANDLE_RADIUS, theme.LIGHT_OF[hand], theme.INK, 2)

    def _share_at(self, event: QMouseEvent) -> _Point:
        frame = self.frame
        point = event.position() / self.zoom - frame.topLeft()
        return point.x() / frame.width(), point.y() / frame.height()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.feed.picture.isNull():
            return
        start = self._share_at(event)
        touch = event.position() / self.zoom
        reach, hand, corner = min(
            (dist((touch.x(), touch.y()), (handle.x(), handle.y())), hand, corner)
            for hand in Hand
            for corner, handle in enumerate(self._handles(hand))
        )
        if reach <= theme.TOUCH / 2:
            self._drag = _Drag(hand, start, self.areas[hand], corner)
        elif inside := next((hand for hand in Hand if self.areas[hand].holds(*start)), None):
            self._drag = _Drag(inside, start, self.areas[inside], None)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if drag := self._drag:
            x, y = self._share_at(event)
            region = _dragged(drag, x - drag.start[0], y - drag.start[1])
            if not any(region.overlaps(other) for hand, other in self.areas.items() if hand is not drag.hand):
                self._draft = self.areas | {drag.hand: region}
                self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._draft:
            self.dragged.emit(self._draft)
        self._drag = None
        self._draft = None


def _within(value: float, least: float, most: float) -> float:
    return min(max(value, least), most)


def _dragged(drag: _Drag, across: float, down: float) -> Region:
    """The area after a drag, still within the picture and large enough for a card."""
    left, top, right, bottom = drag.region
    if drag.corner is None:
        across = _within(across, -left, 1 - right)
        down = _within(down, -top, 1 - bottom)
        return Region(left + across, top + down, right + across, bottom + down)
    if drag.corner in (0, 3):
        left = _within(left + across, 0, right - _LEAST_SIDE)
    else:
        right = _within(right + across, left + _LEAST_SIDE, 1)
    if drag.corner in (0, 1):
        top = _within(top + down, 0, bottom - _LEAST_SIDE)
    else:
        bottom = _within(bottom + down, top + _LEAST_SIDE, 1)
    return Region(left, top, right, bottom)
