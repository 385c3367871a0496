"""Where the live table's parts go. The places depend on the window alone, so nothing moves under a finger."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRect

from tablekeeper_ui.kit.main_and_side import GAP, Areas, inside_page, main_and_side
from tablekeeper_ui.theme import px

_ROADS_SHARE = 0.2
_LOWEST_ROADS = 112
# The roads give up their share of the height before what is above them gets less than this.
_HEIGHT_ABOVE_ROADS = 560
_PICTURE_SHAPE = 16 / 9


class TableAreas(NamedTuple):
    """The places of the live table's four parts. `roads` is empty when there is no room for them."""

    felt: QRect
    keys: QRect
    side: QRect
    roads: QRect


def arrange(whole: QRect, has_room_for_roads: Callable[[Areas], bool]) -> TableAreas:
    """The felt, its keys and the roads on the left. The side column has the whole height, for a long pay list."""
    room = inside_page(whole)
    full_height = main_and_side(room)
    height = min(int(room.height() * _ROADS_SHARE), room.height() - px(_HEIGHT_ABOVE_ROADS))
    height = max(px(_LOWEST_ROADS), height)
    above = main_and_side(room.adjusted(0, 0, 0, -height - px(GAP)))
    if not has_room_for_roads(above):
        return TableAreas(full_height.main, full_height.keys, full_height.side, QRect())
    roads = QRect(room.left(), room.bottom() + 1 - height, above.main.width(), height)
    return TableAreas(above.main, above.keys, full_height.side, roads)


def with_camera(areas: TableAreas) -> tuple[TableAreas, QRect]:
    """The areas, and a place for the camera's picture: beside the roads, or without them, under the side column."""
    if areas.roads.isEmpty():
        side = areas.side.adjusted(0, 0, 0, -px(_LOWEST_ROADS + GAP))
        return areas._replace(side=side), areas.side.adjusted(0, side.height() + px(GAP), 0, 0)
    roads = areas.roads.adjusted(0, 0, -round(areas.roads.height() * _PICTURE_SHAPE) - px(GAP), 0)
    return areas._replace(roads=roads), areas.roads.adjusted(roads.width() + px(GAP), 0, 0, 0)
