"""Cards as they come from a real shoe: corner indices, pips, and a figure on each court card."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QPixmap, QPolygonF, QTransform

from tablekeeper.game.cards import ANY_TEN, RED_SUITS, Card, rank_face
from tablekeeper_ui import theme
from tablekeeper_ui.felt.pieces import draw_card, picture, suit_path
from tablekeeper_ui.kit.brush import Brush, colour_of, pen_of

# A card is drawn this size, centred on the origin, and then scaled.
_WIDTH = 100
_HEIGHT = 140
_INDEX = QPointF(-38, -54)
_INDEX_SIZE = 23
_INDEX_WIDTH = 18
_PIP = 10
_ACE_PIP = 24
# How far the outer pips lie from the middle.
_PIP_REACH = QPointF(17, 46)
_PORTRAIT = QRectF(-26, -56, 52, 112)


def _in_pairs(*rows: float) -> list[tuple[float, float]]:
    return [(side, row) for row in rows for side in (-1, 1)]


_PIPS: dict[str, list[tuple[float, float]]] = {
    "A": [(0, 0)],
    "2": [(0, -1), (0, 1)],
    "3": [(0, -1), (0, 0), (0, 1)],
    "4": _in_pairs(-1, 1),
    "5": [*_in_pairs(-1, 1), (0, 0)],
    "6": _in_pairs(-1, 0, 1),
    "7": [*_in_pairs(-1, 0, 1), (0, -0.5)],
    "8": [*_in_pairs(-1, 0, 1), (0, -0.5), (0, 0.5)],
    "9": [*_in_pairs(-1, -1 / 3, 1 / 3, 1), (0, 0)],
    "T": [*_in_pairs(-1, -1 / 3, 1 / 3, 1), (0, -2 / 3), (0, 2 / 3)],
}
# The outline of what each court figure wears on its head.
_HEADWEAR = {
    "K": ((-9, -37), (-13, -52), (-6, -45), (0, -54), (6, -45), (13, -52), (9, -37)),
    "Q": ((-9, -37), (-11, -46), (-6, -43), (-4, -49), (0, -44), (4, -49), (6, -43), (11, -46), (9, -37)),
    "J": ((-10, -36), (-14, -44), (2, -48), (15, -53), (11, -44), (10, -36)),
}
_ROBE = ((-26, 0), (-22, -13), (-8, -20), (8, -20), (22, -13), (26, 0))
_COLLAR = ((-12, -18), (-8, -20), (0, -12), (8, -20), (12, -18), (0, -4))
_BEARD = ((-8, -27), (0, -24), (8, -27), (5, -19), (0, -15), (-5, -19))


def draw_pip_card(brush: Brush, place: QRectF, card: Card | None) -> None:
    """A card in a wide place lies on its side. One that is face down, or not fully known, is drawn plainly."""
    if card is None or not card.suit or card.rank == ANY_TEN:
        draw_card(brush, place, card)
    else:
        brush.stamp(_pip_card(card, round(place.width()), round(place.height()), brush.density), place.center())


@lru_cache(maxsize=128)
def _pip_card(card: Card, width: int, height: int, density: float) -> QPixmap:
    with picture(width + 4, height + 6, density) as (made, brush):
        face = QRectF(2, 3, width, height)
        short, long = sorted((width, height))
        brush.box(face.translated(1, 2), theme.SHADOW, radius=short * 0.07)
        brush.box(face, theme.PAPER, radius=short * 0.07)
        painter = brush.painter
        painter.translate(face.center())
        painter.rotate(90 if width > height else 0)
        painter.scale(short / _WIDTH, long / _HEIGHT)
        _draw_face(brush, card)
    return made


def _draw_face(brush: Brush, card: Card) -> None:
    ink = theme.RED if card.suit in RED_SUITS else theme.INK
    for across, down in _PIPS.get(card.rank, ()):
        centre = QPointF(across * _PIP_REACH.x(), down * _PIP_REACH.y())
        size = _ACE_PIP if card.rank == "A" else _PIP
        _draw_pip(brush, card.suit, centre, -size if down > 0 else size, ink)
    if card.rank in _HEADWEAR:
        brush.box(_PORTRAIT, theme.GOLD_TINT, ink, radius=2)
    # A card reads the same from either end.
    for _ in range(2):
        _draw_index(brush, card, ink)
        if card.rank in _HEADWEAR:
            _draw_figure(brush, card, ink)
        brush.painter.rotate(180)


def _draw_pip(brush: Brush, suit: str, centre: QPointF, size: float, ink: str) -> None:
    """A negative `size` stands the pip on its head."""
    placed = QTransform(size, 0, 0, size, centre.x(), centre.y())
    brush.painter.fillPath(placed.map(suit_path(suit)), colour_of(ink))


def _draw_index(brush: Brush, card: Card, ink: str) -> None:
    letters = QPainterPath()
    letters.addText(0, 0, theme.font(_INDEX_SIZE, True), rank_face(card.rank))
    bounds = letters.boundingRect()
    narrowed = QTransform(min(1, _INDEX_WIDTH / max(1, bounds.width())), 0, 0, 1, _INDEX.x(), _INDEX.y())
    brush.painter.fillPath(narrowed.map(letters.translated(-bounds.center())), colour_of(ink))
    _draw_pip(brush, card.suit, _INDEX + QPointF(0, 20), 7, ink)


def _draw_figure(brush: Brush, card: Card, ink: str) -> None:
    """The upper half of a king, a queen or a jack."""
    hair_ends = -17 if card.rank == "Q" else -25
    brush.box(QRectF(QPointF(-11.5, -40), QPointF(11.5, hair_ends)), theme.ORANGE, theme.INK, 0.7, 5)
    _draw_shape(brush, _ROBE, theme.RED if ink == theme.RED else theme.CARD_BACK)
    _draw_shape(brush, _COLLAR, theme.GOLD)
    brush.box(QRectF(-8, -39, 16, 20), theme.PAPER, theme.INK, 0.7, 7.5)
    if card.rank == "K":
        _draw_shape(brush, _BEARD, theme.GRID)
    for side in (-1, 1):
        brush.disc(QPointF(3.3 * side, -31.5), 1, theme.INK)
    brush.line(QPointF(-1.8, -23.5), QPointF(1.8, -23.5), theme.RED, 1.1)
    _draw_shape(brush, _HEADWEAR[card.rank], ink if card.rank == "J" else theme.GOLD)
    _draw_pip(brush, card.suit, QPointF(-19, -27), 5, ink)


def _draw_shape(brush: Brush, corners: tuple[tuple[int, int], ...], fill: str) -> None:
    brush.painter.setPen(pen_of(theme.INK, 0.7))
    brush.painter.setBrush(colour_of(fill))
    brush.painter.drawPolygon(QPolygonF([QPointF(x, y) for x, y in corners]))
