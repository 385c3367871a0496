"""The wagers as the trainee works through them: a list beside the felt, and marks on the layout itself."""

from PySide6.QtCore import QPointF, QRectF

from tablekeeper.betting.bets import Outcome, Spot, Wager
from tablekeeper.text import tr
from tablekeeper.training.mock.marking import describe_handling
from tablekeeper.training.mock.trainee_coup import TraineeCoup
from tablekeeper.training.questions import show_wager
from tablekeeper_ui import theme
from tablekeeper_ui.felt.layout import LayoutView
from tablekeeper_ui.felt.overlay import Overlay
from tablekeeper_ui.felt.pieces import draw_chip
from tablekeeper_ui.kit.brush import LEFT, RIGHT, Brush
from tablekeeper_ui.kit.canvas import ScrollingCanvas, TouchArea

_CHIP_SIZE = 30
_CHIP_COLUMN = 44
_EMPTY_NOTE_HEIGHT = 96
_PAID_TAG_WIDTH = 36
_PAID_TAG_HEIGHT = 15


class WagerList(ScrollingCanvas):
    """The wagers seat by seat, whatever the result: sorting them into losers and winners is the trainee's work."""

    def __init__(self, coup: TraineeCoup) -> None:
        super().__init__(tr("Wagers"))
        self._coup = coup
        self._chosen: Wager | None = None

    def show_coup(self, coup: TraineeCoup, chosen: Wager | None) -> None:
        self._coup = coup
        self._chosen = chosen
        self.setMinimumHeight(theme.px(theme.TOUCH * len(coup.wagers)))
        self.update()

    def _done_with(self, wager: Wager) -> str:
        handled = self._coup.handling(wager)
        return describe_handling(handled, self._coup.rules) if handled else ""

    def touch_areas(self) -> list[TouchArea]:
        return [
            TouchArea(wager, QRectF(0, index * theme.TOUCH, self.area.width(), theme.TOUCH))
            for index, wager in enumerate(self._coup.layout)
        ]

    def describe(self) -> str:
        lines = (f"{show_wager(wager, self._coup.rules)} {self._done_with(wager)}" for wager in self._coup.layout)
        return "; ".join(line.strip() for line in lines) or self._empty_note()

    def _empty_note(self) -> str:
        if self._coup.coup.size:
            return tr("No wagers on this coup.")
        return tr("No wagers yet.\n\nPick a chip and touch a box, or press B and type 3 banker 100.")

    def draw(self, brush: Brush) -> None:
        if not self._coup.wagers:
            place = QRectF(8, 0, self.area.width() - 16, _EMPTY_NOTE_HEIGHT)
            brush.text(place, self._empty_note(), 13, theme.MUTED, LEFT, wrap=True)
        for wager, line in zip(self._coup.layout, self.touch_areas(), strict=True):
            self._draw_wager(brush, line.place.adjusted(1, 2, -1, -2), wager)

    def _draw_wager(self, brush: Brush, box: QRectF, wager: Wager) -> None:
        rules = self._coup.rules
        done = self._done_with(wager)
        ink = theme.MUTED if done else theme.TEXT
        brush.box(box, "" if done else theme.RAISED, theme.GOLD if wager == self._chosen else "", 2.5)
        draw_chip(brush, QPointF(box.left() + _CHIP_COLUMN / 2, box.center().y()), _CHIP_SIZE, wager.stake, rules)
        upper = box.adjusted(_CHIP_COLUMN, 2, -8, -box.height() / 2)
        lower = upper.translated(0, box.height() / 2 - 3)
        brush.text(upper, tr("Seat {seat}", seat=wager.seat), 14, ink, LEFT, bold=True)
        name = lower.adjusted(0, 0, -lower.width() * (0.6 if done else 0.35), 0)
        brush.text(name, rules.label(wager.bet), 13, theme.LIGHT_OF.get(wager.bet, ink), LEFT)
        stake = rules.currency.brief(wager.stake)
        if done:
            brush.text(upper, stake, 14, ink, RIGHT, bold=True)
            brush.text(lower.adjusted(lower.width() * 0.4, 0, 0, 0), done, 13, theme.GOLD, RIGHT)
        else:
            brush.text(box.adjusted(box.width() * 0.68, 0, -8, 0), stake, 18, ink, RIGHT, bold=True)


class LayoutMarks(Overlay):
    """A ring on the wager in hand, and a tag on each box that has been paid."""

    def __init__(self, layout: LayoutView, coup: TraineeCoup) -> None:
        super().__init__(tr("Wager in hand"), layout)
        self._coup = coup
        self._chosen: Wager | None = None

    def show_coup(self, coup: TraineeCoup, chosen: Wager | None) -> None:
        self._coup = coup
        self._chosen = chosen
        self.update()

    def describe(self) -> str:
        return show_wager(self._chosen, self._coup.rules) if self._chosen else ""

    def draw(self, brush: Brush) -> None:
        for handled in self._coup.handled:
            if handled.outcome is Outcome.WIN:
                self._draw_paid_tag(brush, handled.spot)
        if self._chosen:
            self.ring(brush, self._chosen.spot)

    def _draw_paid_tag(self, brush: Brush, spot: Spot) -> None:
        tag = QRectF(0, 0, _PAID_TAG_WIDTH, _PAID_TAG_HEIGHT)
        tag.moveBottomRight(self.box_of(spot).bottomRight() - QPointF(2, 2))
        brush.box(tag, theme.PAPER, radius=6)
        brush.text(tag, tr("paid"), 11, theme.INK, bold=True)
