"""The wagers as the trainee works through them: a list beside the felt, and marks on the layout itself."""

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QMouseEvent

from tablekeeper.betting.bets import Outcome, Wager
from tablekeeper.text import tr
from tablekeeper.training.mock.marking import describe_handling
from tablekeeper.training.mock.trainee_coup import TraineeCoup
from tablekeeper.training.questions import show_wager
from tablekeeper_ui import theme
from tablekeeper_ui.felt.layout import LayoutView
from tablekeeper_ui.felt.overlay import Overlay
from tablekeeper_ui.felt.pieces import draw_chip
from tablekeeper_ui.kit.brush import LEFT, RIGHT, Brush
from tablekeeper_ui.kit.canvas import Canvas, TouchArea


class WagerList(Canvas):
    """Seat by seat, whatever the result: sorting it into losers and winners is the trainee's work."""

    touched = Signal(object)

    def __init__(self, trial: TraineeCoup) -> None:
        super().__init__(tr("Wagers"))
        self.trial = trial
        self.chosen: Wager | None = None

    def show_trial(self, trial: TraineeCoup, chosen: Wager | None) -> None:
        self.trial, self.chosen = trial, chosen
        self.setMinimumHeight(theme.px(theme.TOUCH * len(trial.wagers)))
        lines = (f"{show_wager(wager, trial.rules)} {self._done(wager)}".strip() for wager in trial.layout)
        self.setAccessibleDescription("; ".join(lines))
        self.update()

    def _done(self, wager: Wager) -> str:
        handled = self.trial.handling(wager)
        return describe_handling(handled, self.trial.rules) if handled else ""

    def touch_areas(self) -> list[TouchArea]:
        return [
            TouchArea(wager, QRectF(0, index * theme.TOUCH, self.area.width(), theme.TOUCH))
            for index, wager in enumerate(self.trial.layout)
        ]

    def mousePressEvent(self, event: QMouseEvent) -> None:
        # A press may start a scroll, so only the release is a touch.
        event.accept()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if spot := self.touch_area_at(event.position()):
            self.touched.emit(spot.key)

    def draw(self, brush: Brush) -> None:
        rules = self.trial.rules
        if not self.trial.wagers:
            empty = tr("No wagers yet.\n\nPick a chip and touch a box, or press B and type 3 banker 100.")
            words = tr("No wagers on this coup.") if self.trial.coup.size else empty
            brush.text(QRectF(8, 0, self.area.width() - 16, 96), words, 13, theme.MUTED, LEFT, wrap=True)
        for wager, spot in zip(self.trial.layout, self.touch_areas(), strict=True):
            box, done = spot.place.adjusted(1, 2, -1, -2), self._done(wager)
            ink = theme.MUTED if done else theme.TEXT
            brush.box(box, "" if done else theme.RAISED, theme.GOLD if wager == self.chosen else "", 2.5)
            draw_chip(brush, QPointF(box.left() + 22, box.center().y()), 30, wager.stake, rules)
            top, half = box.adjusted(44, 2, -8, -box.height() / 2), box.height() / 2 - 3
            brush.text(top, tr("Seat {seat}", seat=wager.seat), 14, ink, LEFT, bold=True)
            name = top.translated(0, half).adjusted(0, 0, -top.width() * (0.6 if done else 0.35), 0)
            brush.text(name, rules.label(wager.bet), 13, theme.LIGHT_OF.get(wager.bet, ink), LEFT)
            stake = top if done else box.adjusted(box.width() * 0.68, 0, -8, 0)
            brush.text(stake, rules.currency.brief(wager.stake), 14 if done else 18, ink, RIGHT, bold=True)
            brush.text(top.translated(0, half).adjusted(top.width() * 0.4, 0, 0, 0), done, 13, theme.GOLD, RIGHT)


class LayoutMarks(Overlay):
    """A ring on the wager in hand, and a tag on each box that has been paid."""

    def __init__(self, layout: LayoutView, trial: TraineeCoup) -> None:
        super().__init__(tr("Wager in hand"), layout)
        self._trial = trial
        self._chosen: Wager | None = None

    def show_trial(self, trial: TraineeCoup, chosen: Wager | None) -> None:
        self._trial, self._chosen = trial, chosen
        self.update()

    def draw(self, brush: Brush) -> None:
        for handled in self._trial.handled:
            if handled.outcome is Outcome.WIN:
                place = self.box_of(handled.seat, handled.bet)
                tag = QRectF(place.right() - 38, place.bottom() - 17, 36, 15)
                brush.box(tag, theme.PAPER, radius=6)
                brush.text(tag, tr("paid"), 11, theme.INK, bold=True)
        if self._chosen:
            self.ring(brush, self._chosen.seat, self._chosen.bet)
