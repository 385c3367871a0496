"""What guests see: the last coup, the roads, the counts and the limits. Nothing here knows what the shoe holds."""

from typing import NamedTuple

from PySide6.QtCore import QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QResizeEvent

from tablekeeper.game.coup import Hand, Winner
from tablekeeper.house.rules import HouseRules
from tablekeeper.roads.boards import CAPTION, LETTERS, NAMES, CoupScore, build_roads, next_marks
from tablekeeper.table.state import PlayedCoup
from tablekeeper.table.words import table_title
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
from tablekeeper_ui.guest.layout import NARROW_GAP, GuestLayout, lay_out, split_across, split_down, zoom_for
from tablekeeper_ui.kit.brush import LEFT, RIGHT, Brush, cut_left, text_width
from tablekeeper_ui.kit.canvas import Canvas

_WINNERS = (Winner.BANKER, Winner.PLAYER, Winner.TIE)
_THIRDS = (1, 1, 1)
_PANEL_RADIUS = 14
_CAPTION_SIZE = 28

_HANDS_MARGINS = QMarginsF(8, 34, 8, 8)
_COUP_TITLE_MARGINS = QMarginsF(16, 4, 16, 0)
_COUP_TITLE_HEIGHT = 30
_COUP_TITLE_SIZE = 22
_AFTER_TABLE_NAME = 28
_CLOSING_HINT_SIZE = 14
_CLOSING_HINT_WIDTH = 200

_COUNTS_MARGINS = QMarginsF(16, 10, 18, 10)
_COUNT_BEAD_SIZE = 48
_COUNT_NAME_MARGINS = QMarginsF(58, 0, 96, 0)
_COUNT_NAME_SIZE = 28
_COUNT_WIDTH = 92
_COUNT_SIZE = 64

_LIMITS_MARGINS = QMarginsF(16, 8, 16, 10)
# As shares of one limit's height.
_LIMITS_TITLE_SHARE = 0.6
_GAP_UNDER_LIMIT_SHARE = 0.06
_BETS_AND_AMOUNTS_SHARES = (2, 3)
_LIMITS_TITLE_SIZE = 20
_LIMIT_BETS_SIZE = 22
_LIMIT_AMOUNTS_SIZE = 36

_ASK_MARGINS = QMarginsF(16, 10, 12, 6)
_ASK_WORDS_MARGINS = QMarginsF(0, 0, 140, 0)
_ASK_WORDS_SIZE = 20
_ASK_PAPER_WIDTH = 132
_ASK_PAPER_RADIUS = 6
_ASK_MARK_SIZE = 30
_ASK_NOTE_SIZE = 17


class ShownShoe(NamedTuple):
    """All that guests are shown of the table."""

    rules: HouseRules
    number: int = 1
    played: tuple[PlayedCoup, ...] = ()
    table_name: str = ""


def _right_end(place: QRectF, width: float) -> QRectF:
    return place.adjusted(place.width() - width, 0, 0, 0)


class GuestBoard(Canvas):
    """The guest display's picture. It scales with its own monitor, and not with the dealer's window."""

    def __init__(self, shoe: ShownShoe) -> None:
        super().__init__(tr("Guest display"))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.over_table = False
        self._bead_style = BeadStyle.LETTERS
        self._with_ask_road = False
        self.hands = [HandView(hand, Scene(shoe.rules)) for hand in Hand]
        for view in self.hands:
            view.setParent(self)
            view.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.show_shoe(shoe)

    def show_shoe(self, shoe: ShownShoe) -> None:
        self.shoe = shoe
        self.scores = [CoupScore.of(played.coup) for played in shoe.played if not played.void]
        self._roads = build_roads(self.scores)
        if shoe.played:
            last = shoe.played[-1]
            scene = Scene(shoe.rules, last.coup, result=last)
        else:
            scene = Scene(shoe.rules)
        for view in self.hands:
            view.show_scene(scene)
        self.update()

    def set_style(self, style: BeadStyle) -> None:
        self._bead_style = style
        self.update()

    def set_ask_road(self, shown: bool) -> None:
        self._with_ask_road = shown
        self.update()

    def describe(self) -> str:
        names = self.shoe.rules.names
        counts = ", ".join(f"{names.of(winner)} {self._roads.wins(winner)}" for winner in _WINNERS)
        limits = [f"{bets}: {amounts}" for bets, amounts in limit_lines(self.shoe.rules)]
        facts = [table_title(self.shoe.table_name), self._coup_title(), counts, *limits, localise(CAPTION)]
        return ". ".join(filter(None, facts))

    def _layout(self) -> GuestLayout:
        return lay_out(self.area, with_ask_road=self._with_ask_road)

    def resizeEvent(self, event: QResizeEvent) -> None:
        zoom = zoom_for(self.width(), self.height())
        self.own_zoom = zoom
        room = self._layout().last_coup.marginsRemoved(_HANDS_MARGINS)
        for view, place in zip(self.hands, split_across(room, (1, 1)), strict=True):
            view.own_zoom = zoom
            view.setGeometry(QRectF(place.topLeft() * zoom, place.size() * zoom).toRect())

    def draw(self, brush: Brush) -> None:
        layout = self._layout()
        brush.painter.fillRect(self.area.adjusted(0, 0, 1, 1), theme.BACKGROUND)
        self._draw_last_coup(brush, layout.last_coup)
        marks = marks_of(self._roads, self._bead_style)
        for name, place, cells in zip(NAMES, layout.roads, marks, strict=True):
            draw_board(brush, place, localise(name), cells, hidden_columns(place, cells))
        self._draw_counts(brush, layout.counts)
        self._draw_limits(brush, layout.limits)
        if self._with_ask_road:
            self._draw_ask_road(brush, layout.ask_road)
        brush.text(layout.caption, localise(CAPTION), _CAPTION_SIZE, theme.GOLD, bold=True)

    def _coup_title(self) -> str:
        shoe = self.shoe
        if not shoe.played:
            return tr("Shoe {shoe} · No coups yet", shoe=shoe.number)
        last = shoe.played[-1]
        if last.original:
            return tr("Shoe {shoe} · Coup {coup} · amended", shoe=shoe.number, coup=last.number)
        return tr("Shoe {shoe} · Coup {coup}", shoe=shoe.number, coup=last.number)

    def _draw_last_coup(self, brush: Brush, place: QRectF) -> None:
        """The felt and its title. The hands on it are widgets of their own."""
        brush.box(place, theme.FELT, radius=_PANEL_RADIUS)
        title = place.marginsRemoved(_COUP_TITLE_MARGINS)
        title.setHeight(_COUP_TITLE_HEIGHT)
        if self.over_table:
            title, hint = cut_left(title, title.width() - _CLOSING_HINT_WIDTH)
            brush.text(hint, tr("Esc or a touch closes this"), _CLOSING_HINT_SIZE, theme.FELT_TEXT, RIGHT, narrow=True)
        if name := table_title(self.shoe.table_name):
            wanted = text_width(name, _COUP_TITLE_SIZE, bold=True) + _AFTER_TABLE_NAME
            name_place, title = cut_left(title, min(wanted, title.width() / 2))
            name_place.setWidth(name_place.width() - _AFTER_TABLE_NAME / 2)
            brush.text(name_place, name, _COUP_TITLE_SIZE, theme.FELT_GOLD, LEFT, bold=True, narrow=True)
        brush.text(title, self._coup_title(), _COUP_TITLE_SIZE, theme.TEXT, LEFT, bold=True, narrow=True)

    def _draw_counts(self, brush: Brush, place: QRectF) -> None:
        brush.box(place, theme.PANEL, radius=_PANEL_RADIUS)
        lines = split_down(place.marginsRemoved(_COUNTS_MARGINS), _THIRDS, gap=0)
        for winner, line in zip(_WINNERS, lines, strict=True):
            bead = RoadMark(Shape.DISC, theme.INK_OF[winner], LETTERS[winner])
            bead_centre = QPointF(line.left() + _COUNT_BEAD_SIZE / 2, line.center().y())
            brush.stamp(mark_picture(bead, _COUNT_BEAD_SIZE, brush.density), bead_centre)
            name = self.shoe.rules.names.of(winner)
            name_place = line.marginsRemoved(_COUNT_NAME_MARGINS)
            brush.text(name_place, name, _COUNT_NAME_SIZE, theme.LIGHT_OF[winner], LEFT, bold=True)
            wins = str(self._roads.wins(winner))
            brush.text(_right_end(line, _COUNT_WIDTH), wins, _COUNT_SIZE, theme.TEXT, RIGHT, bold=True)

    def _draw_limits(self, brush: Brush, place: QRectF) -> None:
        brush.box(place, theme.PANEL, radius=_PANEL_RADIUS)
        rules = self.shoe.rules
        limits = limit_lines(rules)
        shares = [_LIMITS_TITLE_SHARE] + [1] * len(limits)
        title_place, *lines = split_down(place.marginsRemoved(_LIMITS_MARGINS), shares, gap=0)
        title = f"{tr('Limits').upper()} {rules.currency.symbol}"
        brush.text(title_place, title, _LIMITS_TITLE_SIZE, theme.GOLD, LEFT, bold=True)
        for (bets, amounts), line in zip(limits, lines, strict=True):
            used = line.adjusted(0, 0, 0, -line.height() * _GAP_UNDER_LIMIT_SHARE)
            above, below = split_down(used, _BETS_AND_AMOUNTS_SHARES, gap=0)
            brush.text(above, bets, _LIMIT_BETS_SIZE, theme.MUTED, LEFT)
            brush.text(below, amounts, _LIMIT_AMOUNTS_SIZE, theme.TEXT, LEFT, bold=True)

    def _draw_ask_road(self, brush: Brush, place: QRectF) -> None:
        brush.box(place, theme.PANEL, radius=_PANEL_RADIUS)
        banker_line, player_line, note = split_down(place.marginsRemoved(_ASK_MARGINS), _THIRDS, NARROW_GAP)
        self._draw_ask_line(brush, banker_line, Winner.BANKER)
        self._draw_ask_line(brush, player_line, Winner.PLAYER)
        brush.text(note, tr("Ask road: a drawing rule, not a forecast."), _ASK_NOTE_SIZE, theme.GOLD, LEFT, wrap=True)

    def _draw_ask_line(self, brush: Brush, line: QRectF, winner: Winner) -> None:
        """The marks that the three derived roads would get if this hand won next."""
        words = tr("If {hand} wins", hand=self.shoe.rules.names.of(winner))
        words_place = line.marginsRemoved(_ASK_WORDS_MARGINS)
        brush.text(words_place, words, _ASK_WORDS_SIZE, theme.LIGHT_OF[winner], LEFT, bold=True)
        paper = _right_end(line, _ASK_PAPER_WIDTH)
        brush.box(paper, theme.PAPER, radius=_ASK_PAPER_RADIUS)
        cells = split_across(paper, _THIRDS, gap=0)
        for shape, colour, cell in zip(DERIVED_SHAPES, next_marks(self.scores, winner), cells, strict=True):
            if colour:
                brush.stamp(mark_picture(derived_mark(shape, colour), _ASK_MARK_SIZE, brush.density), cell.center())


def limit_lines(rules: HouseRules) -> list[tuple[str, str]]:
    """The bets and the amounts of each line of limits. Bets with the same limits share a line."""
    bets_by_limits: dict[str, list[str]] = {}
    for bet in rules.bets.values():
        if bet.main:
            bets_by_limits.setdefault(rules.limits_of(bet), []).append(rules.label(bet.id))
    side_limits = {rules.limits_of(bet) for bet in rules.bets.values() if not bet.main}
    if side_limits:
        # There is no room to list side bets one by one.
        amounts = side_limits.pop() if len(side_limits) == 1 else tr("Ask the dealer")
        bets_by_limits.setdefault(amounts, []).append(tr("Side bets"))
    return [(" · ".join(bets), amounts) for amounts, bets in bets_by_limits.items()]
