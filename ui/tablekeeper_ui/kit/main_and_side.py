"""The geometry of every screen that has a felt, keys under it, and a column on the right."""

from typing import NamedTuple

from PySide6.QtCore import QMargins, QRect

from tablekeeper_ui.kit.layouts import PAGE_MARGINS
from tablekeeper_ui.theme import px

GAP = 7
ONE_ROW_OF_KEYS = 54
TWO_ROWS_OF_KEYS = 112


class SideWidth(NamedTuple):
    """The right-hand column takes a `share` of the width, and at `least` so many theme pixels."""

    least: int
    share: float


USUAL_SIDE = SideWidth(326, 0.245)
WIDE_SIDE = SideWidth(420, 0.32)


class Areas(NamedTuple):
    """Where a screen's three parts go."""

    main: QRect
    keys: QRect
    side: QRect


def inside_page(whole: QRect) -> QRect:
    """A screen's rectangle less the page's margins."""
    return whole.marginsRemoved(QMargins(*map(px, PAGE_MARGINS)))


def main_and_side(room: QRect, keys_height: int = ONE_ROW_OF_KEYS, side_width: SideWidth = USUAL_SIDE) -> Areas:
    side = max(px(side_width.least), int(room.width() * side_width.share))
    keys = px(keys_height)
    left = room.adjusted(0, 0, -side - px(GAP), 0)
    return Areas(
        main=left.adjusted(0, 0, 0, -keys - px(GAP)),
        keys=left.adjusted(0, left.height() - keys, 0, 0),
        side=room.adjusted(room.width() - side, 0, 0, 0),
    )
