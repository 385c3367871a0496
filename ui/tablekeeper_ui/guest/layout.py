"""Where each part of the guest display goes, on a lying or an upright monitor."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QMarginsF, QRectF

GAP = 10
NARROW_GAP = 4
_MARGINS = QMarginsF(12, 12, 12, 4)
# The shares below are roughly theme pixels on a monitor of this size.
_LONG_SIDE = 1366
_SHORT_SIDE = 768
_LEAST_ZOOM = 0.1

_LYING_BODY_AND_CAPTION = (705, 40)
_LYING_LEFT_AND_RIGHT = (1020, 312)
_LYING_COUP_BIG_ROAD_AND_REST = (214, 228, 246)
_LYING_BEADS_AND_DERIVED = (58, 42)
_LYING_COUNTS_AND_LIMITS = (290, 220)
_LYING_ASK_ROAD = 180

_UPRIGHT_COUP_AND_FIGURES = (170, 240)
_UPRIGHT_ASK_ROAD = 150
_UPRIGHT_BEADS_BIG_AND_DERIVED = (264, 228, 250)
_UPRIGHT_CAPTION = 44


class GuestLayout(NamedTuple):
    """The place of each part. `roads` is the bead plate, the big road and the three derived roads."""

    last_coup: QRectF
    roads: list[QRectF]
    counts: QRectF
    limits: QRectF
    ask_road: QRectF
    caption: QRectF


def zoom_for(width: int, height: int) -> float:
    """The zoom at which the display fills a monitor, whichever way up it is."""
    fitting = min(max(width, height) / _LONG_SIDE, min(width, height) / _SHORT_SIDE)
    return max(_LEAST_ZOOM, fitting)


def lay_out(area: QRectF, *, with_ask_road: bool) -> GuestLayout:
    room = area.marginsRemoved(_MARGINS)
    if room.width() >= room.height():
        return _lying(room, _LYING_ASK_ROAD if with_ask_road else 0)
    return _upright(room, _UPRIGHT_ASK_ROAD if with_ask_road else 0)


def _lying(room: QRectF, ask_road_share: int) -> GuestLayout:
    body, caption = split_down(room, _LYING_BODY_AND_CAPTION, NARROW_GAP)
    left, right = split_across(body, _LYING_LEFT_AND_RIGHT)
    last_coup, big_road, rest = split_down(left, _LYING_COUP_BIG_ROAD_AND_REST)
    beads, derived = split_across(rest, _LYING_BEADS_AND_DERIVED)
    counts, limits, ask_road = split_down(right, (*_LYING_COUNTS_AND_LIMITS, ask_road_share))
    return GuestLayout(last_coup, _roads(beads, big_road, derived), counts, limits, ask_road, caption)


def _upright(room: QRectF, ask_road_share: int) -> GuestLayout:
    shares = (*_UPRIGHT_COUP_AND_FIGURES, ask_road_share, *_UPRIGHT_BEADS_BIG_AND_DERIVED, _UPRIGHT_CAPTION)
    last_coup, figures, ask_road, beads, big_road, derived, caption = split_down(room, shares)
    counts, limits = split_across(figures, (1, 1))
    return GuestLayout(last_coup, _roads(beads, big_road, derived), counts, limits, ask_road, caption)


def _roads(beads: QRectF, big_road: QRectF, derived: QRectF) -> list[QRectF]:
    return [beads, big_road, *split_down(derived, (1, 1, 1), NARROW_GAP)]


def split_down(place: QRectF, shares: Sequence[float], gap: float = GAP) -> list[QRectF]:
    """Divide a place into parts one above another."""
    spans = _spans(place.height(), shares, gap)
    return [QRectF(place.left(), place.top() + start, place.width(), height) for start, height in spans]


def split_across(place: QRectF, shares: Sequence[float], gap: float = GAP) -> list[QRectF]:
    """Divide a place into parts side by side."""
    spans = _spans(place.width(), shares, gap)
    return [QRectF(place.left() + start, place.top(), width, place.height()) for start, width in spans]


def _spans(length: float, shares: Sequence[float], gap: float) -> Iterator[tuple[float, float]]:
    """Where each share starts, and how long it is. A share of 0 takes no room, and has no gap after it."""
    gap_count = len([share for share in shares if share]) - 1
    usable = length - gap * gap_count
    start = 0.0
    for share in shares:
        size = usable * share / sum(shares)
        yield start, size
        if share:
            start += size + gap
