"""The five scoreboards drawn on paper, for a screen or a page."""

from collections.abc import Sequence
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPixmap

from tablekeeper.game.coup import Winner
from tablekeeper.roads.boards import LETTERS, ROWS, BigCell, Colour, CoupScore, Roads
from tablekeeper_ui import theme
from tablekeeper_ui.felt.pieces import picture
from tablekeeper_ui.kit.brush import RIGHT, Brush, text_width
from tablekeeper_ui.preferences import recall

_CHINESE = {Winner.PLAYER: "闲", Winner.BANKER: "庄", Winner.TIE: "和"}


class BeadStyle(StrEnum):
    """What is printed on the bead plate's marks."""

    LETTERS = "letters"
    CHINESE = "chinese"
    TOTALS = "totals"


def chosen_bead_style() -> BeadStyle:
    """What the user has chosen to have printed on the beads."""
    chosen = recall("beads")
    return next((style for style in BeadStyle if style == chosen), BeadStyle.LETTERS)


class Shape(StrEnum):
    """The form of a mark."""

    DISC = "disc"
    RING = "ring"
    SLASH = "slash"


DERIVED_SHAPES = (Shape.RING, Shape.DISC, Shape.SLASH)


class RoadMark(NamedTuple):
    """What one cell shows. An `odd` mark differs in form as well as colour: squared off, or leaning the other way."""

    shape: Shape
    colour: str
    text: str = ""
    odd: bool = False
    ties: int = 0
    player_pair: bool = False
    banker_pair: bool = False


Cells = Sequence[tuple[int, int, RoadMark]]


def derived_mark(shape: Shape, colour: Colour) -> RoadMark:
    return RoadMark(shape, theme.RED if colour is Colour.RED else theme.BLUE, odd=colour is Colour.BLUE)


def _bead_mark(score: CoupScore, style: BeadStyle) -> RoadMark:
    winner, total, player_pair, banker_pair = score
    mark = RoadMark(Shape.DISC, theme.INK_OF[winner], player_pair=player_pair, banker_pair=banker_pair)
    if style is not BeadStyle.TOTALS or total is None:
        return mark._replace(text=_CHINESE[winner] if style is BeadStyle.CHINESE else LETTERS[winner])
    # With no letter, the form must tell the three results apart.
    shape = Shape.RING if winner is Winner.TIE else Shape.DISC
    return mark._replace(shape=shape, text=str(total), odd=winner is Winner.PLAYER)


def _big_road_mark(cell: BigCell) -> RoadMark:
    _, _, winner, ties, player_pair, banker_pair = cell
    mark = RoadMark(Shape.RING, "", ties=ties, player_pair=player_pair, banker_pair=banker_pair)
    return mark._replace(colour=theme.INK_OF[winner], text=LETTERS[winner]) if winner else mark


def marks_of(roads: Roads, style: BeadStyle = BeadStyle.LETTERS) -> list[Cells]:
    """The cells of the five boards, in the order of `boards.NAMES`."""
    beads = [(bead.column, bead.row, _bead_mark(bead.score, style)) for bead in roads.bead_plate]
    big = [(cell.column, cell.row, _big_road_mark(cell)) for cell in roads.big_road]
    derived = [
        [(cell.column, cell.row, derived_mark(shape, cell.colour)) for cell in road]
        for shape, road in zip(DERIVED_SHAPES, roads.derived, strict=True)
    ]
    return [beads, big, *derived]


@lru_cache(maxsize=512)
def mark_picture(mark: RoadMark, size: float, density: float) -> QPixmap:
    with picture(size, size, density) as (made, brush):
        stroke = max(1.3, size * 0.1)
        body = QRectF(0, 0, size, size).adjusted(size * 0.07, size * 0.07, -size * 0.07, -size * 0.07)
        inner = body.adjusted(stroke / 2, stroke / 2, -stroke / 2, -stroke / 2)
        radius = size * (0.16 if mark.odd else 0.5)
        if mark.shape is Shape.SLASH:
            ends = (inner.topLeft(), inner.bottomRight()) if mark.odd else (inner.bottomLeft(), inner.topRight())
            brush.line(*ends, mark.colour, stroke * 1.15)
        elif mark.shape is Shape.DISC:
            brush.box(body, mark.colour, radius=radius)
        elif mark.colour:
            brush.box(inner, "", mark.colour, stroke, radius)
        filled = mark.shape is Shape.DISC
        if mark.ties:
            brush.line(inner.bottomLeft(), inner.topRight(), theme.GREEN, stroke)
        brush.text(
            body, mark.text, size * (0.58 if filled else 0.48), theme.WHITE if filled else mark.colour, bold=True
        )
        if mark.ties > 1:
            count = QRectF(size * 0.5, 0, size * 0.5, size * 0.5)
            brush.box(count, theme.GREEN, radius=size * 0.15)
            brush.text(count, str(mark.ties), size * 0.44, theme.WHITE, bold=True)
        for paired, colour, at in ((mark.banker_pair, theme.RED, 0.18), (mark.player_pair, theme.BLUE, 0.82)):
            if paired:
                brush.disc(QPointF(size * at, size * at), size * 0.15, colour, theme.WHITE, size * 0.05)
    return made


def columns_in(place: QRectF) -> int:
    return max(1, int(place.width() * ROWS / place.height() + 1e-6))


def hidden_columns(place: QRectF, cells: Cells) -> int:
    """How many columns must scroll off to the left for the latest to show."""
    return max(0, max((column + 1 for column, _, _ in cells), default=0) - columns_in(place))


def draw_board(brush: Brush, place: QRectF, name: str, cells: Cells, first: int = 0) -> None:
    """One board from column `first` on."""
    size = place.height() / ROWS
    columns = columns_in(place)
    brush.box(place, theme.PAPER, radius=4)
    step = 1 if size > 14 else 2
    for column in range(step, columns + 1, step):
        left = place.left() + column * size
        brush.painter.fillRect(QRectF(left, place.top(), 1 / brush.density, place.height()), theme.GRID)
    for row in range(step, ROWS, step):
        top = place.top() + row * size
        brush.painter.fillRect(QRectF(place.left(), top, place.width(), 1 / brush.density), theme.GRID)
    marked = []
    for column, row, mark in cells:
        if first <= column < first + columns:
            cell = QRectF(place.left() + (column - first) * size, place.top() + row * size, size, size)
            marked.append(cell)
            brush.stamp(mark_picture(mark, size, brush.density), cell.center())
    _draw_name(brush, place, name, marked)


def _draw_name(brush: Brush, place: QRectF, name: str, marked: list[QRectF]) -> None:
    """In the last gap along the foot that is wide enough, if there is one."""
    size = round(max(11, place.height() / ROWS * 0.42))
    words = QRectF(0, 0, text_width(name, size) + 4, size + 2)
    words.moveBottomRight(place.bottomRight() - QPointF(4, 1))
    for cell in sorted(marked, key=QRectF.left, reverse=True):
        if cell.intersects(words.adjusted(0, 2, 0, 0)):
            words.moveRight(cell.left() - 2)
    if words.left() >= place.left():
        brush.text(words, name, size, theme.INK_MUTED, RIGHT)
