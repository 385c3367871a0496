"""What guests see: the last coup, the roads, the counts and the limits. Nothing here knows what the shoe holds."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QResizeEvent

from tablekeeper.game.coup import Hand, Winner
from tablekeeper.house.rules import HouseRules
from tablekeeper.roads.boards import CAPTION, LETTERS, NAMES, CoupScore, ask, build_roads
from tablekeeper.table.state import PlayedCoup
from tablekeeper.text import localise, tr
from tablekeeper_ui import theme
from tablekeeper_ui.felt.hands import HandView
from tablekeeper_ui.felt.road_marks import (
    DERIVED_SHAPES,
    BeadStyle,
    RoadMark,
    Shape,
    derived_mark,
    draw_board,
    hidden_columns,
    mark_picture,
    marks_of,
)
from tablekeeper_ui.felt.scene import Scene
from tablekeeper_ui.kit.brush import LEFT, RIGHT, Brush
from tablekeeper_ui.kit.canvas import Canvas

_LONG, _SHORT = 1366, 768
_GAP = 10
_SIDES = (Winner.BANKER, Winner.PLAYER, Winner.TIE)


class Showing(NamedTuple):
    rules: HouseRules
    shoe_number: int = 1
    played: tuple[PlayedCoup, ...] = ()


class _Places(NamedTuple):
    last_coup: QRectF
    roads: list[QRectF]
    counts: QRectF
    limits: QRectF
    ask: QRectF
    caption: QRectF


def _split(place: QRectF, shares: Sequence[float], *, down: bool, gap: float = _GAP) -> list[QRectF]:
    """A share of 0 gets an empty place, and no gap."""
    length = (place.height() if down else place.width()) - gap * (sum(map(bool, shares)) - 1)
    parts, at = [], 0.0
    for share in shares:
        size = length * share / sum(shares)
        box = (0, at, place.width(), size) if down else (at, 0, size, place.height())
        parts.append(QRectF(*box).translated(place.topLeft()))
        at += size + gap * bool(share)
    return parts


class Board(Canvas):
    """It scales with its own monitor, lying or upright, and not with the dealer's window."""

    def __init__(self, showing: Showing) -> None:
        super().__init__(tr("Guest display"))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.over_table = False
        self._style, self._asking = BeadStyle.LETTERS, False
        self.hands = [HandView(hand, Scene(showing.rules)) for hand in Hand]
        for view in self.hands:
            view.setParent(self)
            view.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.show_shoe(showing)

    def show_shoe(self, showing: Showing) -> None:
        self.showing, last = showing, showing.played[-1] if showing.played else None
        self.scores = [CoupScore.of(each.coup) for each in showing.played if not each.void]
        self._roads = build_roads(self.scores)
        for view in self.hands:
            view.show_scene(Scene(showing.rules, last.coup, result=last) if last else Scene(showing.rules))
        counts = ", ".join(f"{showing.rules.names.of(side)} {self._roads.wins(side)}" for side in _SIDES)
        self.setAccessibleDescription(f"{counts}. {localise(CAPTION)}")
        self.update()

    def set_style(self, style: BeadStyle) -> None:
        self._style = style
        self.update()

    def set_ask_road(self, shown: bool) -> None:
        self._asking = shown
        self.update()

    def _places(self) -> _Places:
        room, asking = self.area.adjusted(12, 12, -12, -4), self._asking
        if room.width() >= room.height():
            body, caption = _split(room, (705, 40), down=True, gap=4)
            left, right = _split(body, (1020, 312), down=False)
            last_coup, big, rest = _split(left, (214, 228, 246), down=True)
            beads, derived = _split(rest, (58, 42), down=False)
            counts, limits, asked = _split(right, (290, 220, 180 * asking), down=True)
        else:
            last_coup, facts, asked, beads, big, derived, caption = _split(
                room, (170, 240, 150 * asking, 264, 228, 250, 44), down=True
            )
            counts, limits = _split(facts, (1, 1), down=False)
        roads = [beads, big, *_split(derived, (1, 1, 1), down=True, gap=4)]
        return _Places(last_coup, roads, counts, limits, asked, caption)

    def resizeEvent(self, event: QResizeEvent) -> None:
        short, long = sorted((self.width(), self.height()))
        self.own_zoom = zoom = max(0.1, min(long / _LONG, short / _SHORT))
        room = self._places().last_coup.adjusted(8, 34, -8, -8)
        for view, place in zip(self.hands, _split(room, (1, 1), down=False), strict=True):
            view.own_zoom = zoom
            view.setGeometry(QRectF(place.topLeft() * zoom, place.size() * zoom).toRect())

    def draw(self, brush: Brush) -> None:
        places = self._places()
        brush.painter.fillRect(self.area.adjusted(0, 0, 1, 1), theme.BACKGROUND)
        self._draw_last_coup(brush, places.last_coup)
        for name, place, cells in zip(NAMES, places.roads, marks_of(self._roads, self._style), strict=True):
            draw_board(brush, place, localise(name), cells, hidden_columns(place, cells))
        self._draw_counts(brush, places.counts)
        self._draw_limits(brush, places.limits)
        if self._asking:
            self._draw_ask_road(brush, places.ask)
        brush.text(places.caption, localise(CAPTION), 28, theme.GOLD, bold=True)

    def _draw_last_coup(self, brush: Brush, place: QRectF) -> None:
        shoe, played = self.showing.shoe_number, self.showing.played
        brush.box(place, theme.FELT, radius=14)
        title = QRectF(place.left() + 16, place.top() + 4, place.width() - 32, 30)
        if played:
            words = tr("Shoe {shoe} · Coup {coup}", shoe=shoe, coup=played[-1].number)
            words += f" · {tr('amended')}" if played[-1].original else ""
        else:
            words = tr("Shoe {shoe} · No coups yet", shoe=shoe)
        brush.text(title, words, 22, theme.TEXT, LEFT, bold=True)
        if self.over_table:
            brush.text(title, tr("Esc or a touch closes this"), 14, theme.FELT_TEXT, RIGHT)

    def _draw_counts(self, brush: Brush, place: QRectF) -> None:
        brush.box(place, theme.PANEL, radius=14)
        rows = _split(place.adjusted(16, 10, -18, -10), (1, 1, 1), down=True, gap=0)
        for side, line in zip(_SIDES, rows, strict=True):
            bead = mark_picture(RoadMark(Shape.DISC, theme.INK_OF[side], LETTERS[side]), 48, brush.density)
            brush.stamp(bead, QPointF(line.left() + 24, line.center().y()))
            name = self.showing.rules.names.of(side)
            brush.text(line.adjusted(58, 0, -96, 0), name, 28, theme.LIGHT_OF[side], LEFT, bold=True)
            figure = line.adjusted(line.width() - 92, 0, 0, 0)
            brush.text(figure, str(self._roads.wins(side)), 64, theme.TEXT, RIGHT, bold=True)

    def _draw_limits(self, brush: Brush, place: QRectF) -> None:
        brush.box(place, theme.PANEL, radius=14)
        rules, limits = self.showing.rules, limit_lines(self.showing.rules)
        title, *rows = _split(place.adjusted(16, 8, -16, -10), (0.6, *[1] * len(limits)), down=True, gap=0)
        brush.text(title, f"{tr('Limits').upper()} {rules.currency.symbol}", 20, theme.GOLD, LEFT, bold=True)
        for (name, span), line in zip(limits, rows, strict=True):
            above, below = _split(line.adjusted(0, 0, 0, -line.height() * 0.06), (2, 3), down=True, gap=0)
            brush.text(above, name, 22, theme.MUTED, LEFT)
            brush.text(below, span, 36, theme.TEXT, LEFT, bold=True)

    def _draw_ask_road(self, brush: Brush, place: QRectF) -> None:
        brush.box(place, theme.PANEL, radius=14)
        *rows, note = _split(place.adjusted(16, 10, -12, -6), (1, 1, 1), down=True, gap=4)
        for side, line in zip(_SIDES, rows, strict=False):
            words = tr("If {hand} wins", hand=self.showing.rules.names.of(side))
            brush.text(line.adjusted(0, 0, -140, 0), words, 20, theme.LIGHT_OF[side], LEFT, bold=True)
            paper = line.adjusted(line.width() - 132, 0, 0, 0)
            brush.box(paper, theme.PAPER, radius=6)
            cells = _split(paper, (1, 1, 1), down=False, gap=0)
            for shape, colour, cell in zip(DERIVED_SHAPES, ask(self.scores, side), cells, strict=True):
                if colour:
                    brush.stamp(mark_picture(derived_mark(shape, colour), 30, brush.density), cell.center())
        brush.text(note, tr("Ask road: a drawing rule, not a forecast."), 17, theme.GOLD, LEFT, wrap=True)


def limit_lines(rules: HouseRules) -> list[tuple[str, str]]:
    """Bets with the same limits share a line. Side bets whose limits differ are left to the layout."""
    names: dict[str, list[str]] = {}
    for bet in rules.bets.values():
        if bet.main:
            names.setdefault(rules.limits_of(bet), []).append(rules.label(bet.id))
    sides = {rules.limits_of(bet) for bet in rules.bets.values() if not bet.main}
    if sides:
        names.setdefault(sides.pop() if len(sides) == 1 else tr("Ask the dealer"), []).append(tr("Side bets"))
    return [(" · ".join(bets), span) for span, bets in names.items()]
