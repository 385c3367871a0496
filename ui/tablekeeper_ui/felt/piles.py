"""One pile of chips, seen from where the dealer stands.

Colour never tells chips apart alone: each value has its own edge spots, and is printed on any rim that has the room.
"""

from functools import lru_cache
from math import cos, radians, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QLinearGradient, QPainterPath, QPixmap, QPolygonF

from tablekeeper.betting.chips import Chip
from tablekeeper.betting.stacks import Pile
from tablekeeper.house.rules import HouseRules
from tablekeeper_ui import theme
from tablekeeper_ui.felt.pieces import chip_text, is_pale, picture
from tablekeeper_ui.kit.brush import Brush, colour_of, pen_of

# In chip widths: the depth of a chip's face as it is seen, and the chip's thickness.
FACE_DEPTH = 0.36
THICKNESS = 0.125
_MARGIN = 0.08
# No two chips in a row lie alike, which is what lets the eye count them: degrees turned, and chip widths shifted.
_TURNS = (0, 17, -12, 8, -19, 13, -5)
_SHIFTS = (0, 0.012, -0.01, 0.016, -0.004, -0.015, 0.007, -0.012)
# Each kind of edge spot as its stripes, in degrees from the spot's middle. Neighbouring values never share one.
_SPOTS = (
    ((-9, 9),),
    ((-11, -3), (3, 11)),
    ((-4, 4),),
    ((-13, -8), (-2.5, 2.5), (8, 13)),
    ((-14, 14),),
    ((-13, -9), (-5, 5), (9, 13)),
)
# Degrees from the printed value.
_SPOTS_AT = (45, 90, 135, -45, -90, -135)
_SMALLEST_PRINT = 6.5
_INLAY = 0.62
_RING = 0.84


def pile_height(chips: int) -> float:
    """In chip widths, from the front of the lowest chip to the back of the top one."""
    return FACE_DEPTH + chips * THICKNESS


def draw_pile(brush: Brush, foot: QPointF, width: float, pile: Pile, rules: HouseRules) -> None:
    """`foot` is the middle of the lowest chip's front edge."""
    values = sorted(chip.value for chip in rules.chips)
    looks = tuple((chip, chip_text(chip.value, rules), sum(value < chip.value for value in values)) for chip in pile)
    whole_width = max(1, int(width))
    centre = foot - QPointF(0, whole_width * pile_height(len(pile)) / 2)
    brush.stamp(_pile_picture(looks, whole_width, brush.density), centre)


@lru_cache(maxsize=96)
def _pile_picture(looks: tuple[tuple[Chip, str, int], ...], width: int, density: float) -> QPixmap:
    margin = width * _MARGIN
    height = width * pile_height(len(looks))
    with picture(width + 2 * margin, height + 2 * margin, density) as (made, brush):
        base = QPointF(margin + width / 2, margin + height - width * FACE_DEPTH / 2)
        _oval(brush, base + QPointF(margin / 3, margin / 3), width / 2 + margin / 2, theme.SHADOW)
        for level, (chip, text, rank) in enumerate(looks):
            middle = base + QPointF(width * _SHIFTS[level % len(_SHIFTS)], -(level + 1) * width * THICKNESS)
            drawing = _ChipDrawing(brush, middle, width / 2, chip, rank, _TURNS[level % len(_TURNS)])
            drawing.draw_rim(text)
            drawing.draw_face(text if level == len(looks) - 1 else "")
    return made


def _oval(brush: Brush, centre: QPointF, radius: float, fill: str, line: str = "", stroke: float = 1) -> None:
    brush.painter.setPen(pen_of(line, stroke) if line else Qt.PenStyle.NoPen)
    brush.painter.setBrush(colour_of(fill) if fill else Qt.BrushStyle.NoBrush)
    brush.painter.drawEllipse(centre, radius, radius * FACE_DEPTH)


class _ChipDrawing:
    """One chip whose face is centred on `middle`. Angles are in degrees round it, from the point nearest the eye."""

    def __init__(self, brush: Brush, middle: QPointF, radius: float, chip: Chip, rank: int, turn: int) -> None:
        self._brush = brush
        self._middle = middle
        self._radius = radius
        self._turn = turn
        self._down = QPointF(0, 2 * radius * THICKNESS)
        self._body = theme.CHIP_COLOURS[chip.colour]
        self._spot = theme.CARD_BACK if is_pale(self._body) else theme.PAPER
        self._ink = theme.INK if is_pale(self._body) else theme.WHITE
        # Black chips are parted by light lines, which show where dark ones would not.
        self._seam = theme.FAINT_LINE if chip.colour == "black" else theme.CHIP_SEAM
        spot = _SPOTS[rank % len(_SPOTS)]
        self._stripes = [(turn + at + start, turn + at + end) for at in _SPOTS_AT for start, end in spot]

    def _arc(self, start: float, end: float, reach: float = 1) -> list[QPointF]:
        steps = max(2, int(end - start) // 5)
        angles = (radians(start + (end - start) * step / steps) for step in range(steps + 1))
        radius = self._radius * reach
        return [self._middle + QPointF(radius * sin(angle), radius * FACE_DEPTH * cos(angle)) for angle in angles]

    def _band(self, start: float, end: float) -> QPainterPath:
        upper = self._arc(start, end)
        return _outline([*upper, *(point + self._down for point in reversed(upper))])

    def draw_rim(self, text: str) -> None:
        painter = self._brush.painter
        rim = self._band(-90, 90)
        painter.fillPath(rim, colour_of(self._body))
        for start, end in self._stripes:
            if start < 90 and end > -90:
                painter.fillPath(self._band(max(start, -90), min(end, 90)), colour_of(self._spot))
        light = QLinearGradient(self._middle.x() - self._radius, 0, self._middle.x() + self._radius, 0)
        for stop, colour in theme.CHIP_LIGHT:
            light.setColorAt(stop, colour_of(colour))
        painter.fillPath(rim, light)
        painter.strokePath(rim, pen_of(self._seam, max(0.6, self._radius / 50)))
        thickness = self._down.y()
        if thickness >= _SMALLEST_PRINT:
            front = self._arc(self._turn, self._turn)[0] + self._down / 2
            slope = -FACE_DEPTH * sin(radians(self._turn))
            self._print(text, front, self._radius * 0.8, thickness * 0.68, self._ink, slope)

    def draw_face(self, text: str) -> None:
        """Only the top chip has `text`. Of the others no more than a sliver shows."""
        brush = self._brush
        _oval(brush, self._middle, self._radius, self._body, self._seam, max(0.6, self._radius / 50))
        if not text:
            return
        _oval(brush, self._middle, self._radius, theme.WHITE_TINT)
        for start, end in self._stripes:
            spot = _outline([*self._arc(start, end), *reversed(self._arc(start, end, _RING))])
            brush.painter.fillPath(spot, colour_of(self._spot))
        _oval(brush, self._middle, self._radius * _INLAY, theme.PAPER, theme.CHIP_SEAM, max(0.5, self._radius / 70))
        self._print(text, self._middle, self._radius * _INLAY * 1.4, self._radius * FACE_DEPTH * 0.78, theme.INK)

    def _print(self, text: str, centre: QPointF, widest: float, height: float, ink: str, slope: float = 0) -> None:
        """Figures as outlines, so that they follow the rim and fit at any size."""
        figures = QPainterPath()
        figures.addText(0, 0, theme.font(40, True), text)
        bounds: QRectF = figures.boundingRect()
        if bounds.isEmpty():
            return
        scale = height / bounds.height()
        painter = self._brush.painter
        painter.save()
        painter.translate(centre)
        painter.shear(0, slope)
        painter.scale(min(scale * 1.15, widest / bounds.width()), scale)
        painter.fillPath(figures.translated(-bounds.center()), colour_of(ink))
        painter.restore()


def _outline(points: list[QPointF]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF(points))
    path.closeSubpath()
    return path
