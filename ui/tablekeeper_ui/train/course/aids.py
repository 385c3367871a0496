"""Small pictures beside a step: what cards and chips count, a row of a drawing rule, and the steps done."""

from math import ceil

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QWidget

from tablekeeper.game.cards import CARDS, RANKS, SUITS
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr
from tablekeeper.training.coups import Decision
from tablekeeper.training.course.steps import DrawingRow, LessonStep, RuleChart
from tablekeeper_ui import theme
from tablekeeper_ui.felt.pieces import draw_card, draw_chip
from tablekeeper_ui.kit.brush import LEFT, Brush, centred_in, cut_top, split_across
from tablekeeper_ui.kit.canvas import Canvas
from tablekeeper_ui.theme import px
from tablekeeper_ui.train.tableau_grid import TableauGrid

_TABLEAU_HEIGHT = 204
_CARDS_IN_ROWS = (RANKS[:5], RANKS[5:9], RANKS[9:])
_CARD_WIDTH = 40
_CARD_HEIGHT = 54
_VALUE_HEIGHT = 26
_CHIPS_ABREAST = 4
_CHIP_SIZE = 56
_CHIP_ROW_HEIGHT = 62
_CAPTION_HEIGHT = 24
_CELL_HEIGHT = 44
_KEY_HEIGHT = 30
_DOT_PITCH = 26
_DOT_RADIUS = 9


def aid_for(step: LessonStep) -> QWidget | None:
    if isinstance(step.aid, DrawingRow):
        return RowStrip(step.aid)
    if step.aid is RuleChart.TABLEAU:
        grid = TableauGrid(tr("The tableau"), step.posed.rules.names, Decision.of(step.posed.question.coup))
        grid.setFixedHeight(px(_TABLEAU_HEIGHT))
        return grid
    if step.aid is RuleChart.CHIP_VALUES:
        return ChipValues(step.posed.rules)
    return CardValues() if step.aid else None


class CardValues(Canvas):
    """A card of each rank, over what it counts."""

    def __init__(self) -> None:
        super().__init__(tr("What cards count"))
        self.setFixedHeight(px(len(_CARDS_IN_ROWS) * (_CARD_HEIGHT + _VALUE_HEIGHT) + 4))

    def describe(self) -> str:
        return ", ".join(f"{CARDS[rank].face} = {CARDS[rank].value}" for rank in RANKS)

    def draw(self, brush: Brush) -> None:
        pitch = self.area.width() / len(_CARDS_IN_ROWS[0])
        for line, ranks in enumerate(_CARDS_IN_ROWS):
            for index, rank in enumerate(ranks):
                top = 3 + line * (_CARD_HEIGHT + _VALUE_HEIGHT)
                face, under = cut_top(QRectF(index * pitch, top, pitch, _CARD_HEIGHT + _VALUE_HEIGHT), _CARD_HEIGHT)
                card = CARDS[rank + SUITS[index % len(SUITS)]]
                draw_card(brush, centred_in(face, _CARD_WIDTH, _CARD_HEIGHT), card)
                brush.text(under, f"= {card.value}", 16, theme.GOLD, bold=True)


class ChipValues(Canvas):
    """One of each of the house's chips, face up."""

    def __init__(self, rules: HouseRules) -> None:
        super().__init__(tr("What each colour is worth"))
        self._rules = rules
        self._values = sorted(chip.value for chip in rules.chips)
        self.setFixedHeight(px(_CAPTION_HEIGHT + _CHIP_ROW_HEIGHT * ceil(len(self._values) / _CHIPS_ABREAST)))

    def describe(self) -> str:
        return "; ".join(map(self._rules.currency.brief, self._values))

    def draw(self, brush: Brush) -> None:
        caption, rest = cut_top(self.area, _CAPTION_HEIGHT)
        brush.text(caption, self.accessibleName(), 14, theme.MUTED, LEFT)
        for first in range(0, len(self._values), _CHIPS_ABREAST):
            line, rest = cut_top(rest, _CHIP_ROW_HEIGHT)
            for place, value in zip(split_across(line, _CHIPS_ABREAST), self._values[first:], strict=False):
                draw_chip(brush, place.center(), min(_CHIP_SIZE, place.width()), value, self._rules)


class RowStrip(Canvas):
    """The values of one row of a drawing rule: green where the hand draws, with the one on the felt ringed."""

    def __init__(self, row: DrawingRow) -> None:
        super().__init__(row.caption)
        self._row = row
        self.setFixedHeight(px(_CAPTION_HEIGHT + _CELL_HEIGHT + _KEY_HEIGHT))

    def describe(self) -> str:
        draws = ", ".join(map(str, sorted(self._row.draws)))
        return f"{tr('Draws a card')}: {draws}" if draws else tr("Stands")

    def draw(self, brush: Brush) -> None:
        row = self._row
        caption, rest = cut_top(self.area.adjusted(2, 0, -2, 0), _CAPTION_HEIGHT)
        cells, key = cut_top(rest, _CELL_HEIGHT)
        brush.text(caption, row.caption, 14, theme.MUTED, LEFT)
        for value, place in enumerate(split_across(cells, row.highest + 1)):
            _draw_cell(brush, place.adjusted(1, 1, -1, -1), str(value), draws=value in row.draws)
            if value == row.ringed:
                brush.box(place, line=theme.GOLD, width=3, radius=5)
        legend = {tr("Draws a card"): True, tr("Stands"): False}
        for place, (words, draws) in zip(split_across(key, len(legend)), legend.items(), strict=True):
            brush.box(QRectF(place.left(), place.top() + 8, 18, 18), theme.FELT if draws else theme.RAISED, radius=4)
            brush.text(QRectF(place.left(), place.top() + 8, 18, 18), "●" if draws else "", 9)
            brush.text(place.adjusted(24, 4, 0, 0), words, 14, theme.TEXT, LEFT)


def _draw_cell(brush: Brush, place: QRectF, value: str, *, draws: bool) -> None:
    number, dot = cut_top(place, place.height() * 0.66)
    brush.box(place, theme.FELT if draws else theme.RAISED, radius=4)
    brush.text(number, value, 18, theme.TEXT if draws else theme.MUTED, bold=True)
    if draws:
        brush.text(dot.translated(0, -2), "●", 9)


class StepDots(Canvas):
    """A dot for each step of the lesson or the check, filled once it is done."""

    def __init__(self) -> None:
        super().__init__(tr("Steps"))
        self._done = 0
        self._count = 0
        self.setFixedHeight(px(_DOT_PITCH))

    def show_steps(self, done: int, count: int) -> None:
        self._done = done
        self._count = count
        self.update()

    def describe(self) -> str:
        return tr("{right} of {count}", right=self._done, count=self._count)

    def draw(self, brush: Brush) -> None:
        for index in range(self._count):
            centre = QPointF(_DOT_RADIUS + 2 + index * _DOT_PITCH, self.area.center().y())
            if index < self._done:
                brush.disc(centre, _DOT_RADIUS, theme.GOOD)
            else:
                brush.disc(centre, _DOT_RADIUS - 1, line=theme.GOLD if index == self._done else theme.OUTLINE, width=2)
