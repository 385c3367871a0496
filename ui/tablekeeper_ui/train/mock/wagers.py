"""The wagers as the trainee works through them: a list beside the felt, and marks on the layout itself."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from tablekeeper.betting.bets import Outcome, Spot, Wager
from tablekeeper.text import tr
from tablekeeper.training.mock.marking import describe_handling
from tablekeeper.training.mock.trainee_coup import TraineeCoup
from tablekeeper.training.questions import show_wager
from tablekeeper_ui import theme
from tablekeeper_ui.felt.layout import LayoutView
from tablekeeper_ui.felt.overlay import Overlay
from tablekeeper_ui.felt.pieces import draw_chip
from tablekeeper_ui.felt.stacks import draw_stack
from tablekeeper_ui.kit.brush import LEFT, RIGHT, Brush, cut_left
from tablekeeper_ui.kit.canvas import ScrollingCanvas, TouchArea
from tablekeeper_ui.kit.forms import label
from tablekeeper_ui.kit.layouts import Margins, column, panel, row, scrolling

_LIST_MARGINS = Margins(8, 8, 8, 6)
# The wagers before and after the one in hand stay in view.
_KEPT_IN_VIEW = theme.TOUCH * 1.5
_CHIP_SIZE = 30
_CHIP_COLUMN = 44
_EMPTY_NOTE_HEIGHT = 96
_PAID_TAG_WIDTH = 36
_PAID_TAG_HEIGHT = 15


class WagerList(ScrollingCanvas):
    """The wagers seat by seat, whatever the result: sorting them into losers and winners is the trainee's work.

    With `hidden` stakes it gives no total, since reading the stacks is the trainee's work too.
    """

    def __init__(self, coup: TraineeCoup, hidden: bool = False) -> None:
        super().__init__(tr("Wagers"))
        self.coup = coup
        self.chosen: Wager | None = None
        self._hidden = hidden

    def show_coup(self, coup: TraineeCoup, chosen: Wager | None) -> None:
        self.coup = coup
        self.chosen = chosen
        self._fit_lines()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_lines()

    def _fit_lines(self) -> None:
        self.setMinimumHeight(theme.px(theme.TOUCH * len(self.coup.wagers)))

    @property
    def wagers(self) -> list[Wager]:
        """As they are listed."""
        return self.coup.layout

    def wager_after(self, wager: Wager | None, direction: int) -> Wager | None:
        """The next one down the list, or with -1, up it. Each end leads round to the other."""
        wagers = self.wagers[::direction]
        following = wagers.index(wager) + 1 if wager in wagers else 0
        return wagers[following % len(wagers)] if wagers else None

    def note_on(self, wager: Wager) -> str:
        handled = self.coup.handling(wager)
        return describe_handling(handled, self.coup.rules) if handled else ""

    def touch_areas(self) -> list[TouchArea]:
        return [
            TouchArea(wager, QRectF(0, index * theme.TOUCH, self.area.width(), theme.TOUCH))
            for index, wager in enumerate(self.wagers)
        ]

    def describe(self) -> str:
        lines = (f"{show_wager(wager, self.coup.rules, self._hidden)} {self.note_on(wager)}" for wager in self.wagers)
        return "; ".join(line.strip() for line in lines) or self._empty_note()

    def _empty_note(self) -> str:
        if self.coup.coup.size:
            return tr("No wagers on this coup.")
        return tr("No wagers yet.\n\nPick a chip and touch a box, or press B and type 3 banker 100.")

    def draw(self, brush: Brush) -> None:
        if not self.coup.wagers:
            place = QRectF(8, 0, self.area.width() - 16, _EMPTY_NOTE_HEIGHT)
            brush.text(place, self._empty_note(), 13, theme.MUTED, LEFT, wrap=True)
        for wager, line in zip(self.wagers, self.touch_areas(), strict=True):
            self.draw_wager(brush, line.place.adjusted(1, 2, -1, -2), wager)

    def draw_wager(self, brush: Brush, box: QRectF, wager: Wager) -> None:
        rules = self.coup.rules
        done = self.note_on(wager)
        ink = theme.MUTED if done else theme.TEXT
        brush.box(box, "" if done else theme.RAISED, theme.GOLD if wager == self.chosen else "", 2.5)
        chips, _ = cut_left(box, _CHIP_COLUMN)
        if self._hidden:
            draw_stack(brush, chips.adjusted(4, 3, -4, -3), wager.stake, rules, _CHIP_SIZE)
        else:
            draw_chip(brush, chips.center(), _CHIP_SIZE, wager.stake, rules)
        upper = box.adjusted(_CHIP_COLUMN, 2, -8, -box.height() / 2)
        lower = upper.translated(0, box.height() / 2 - 3)
        brush.text(upper, tr("Seat {seat}", seat=wager.seat), 14, ink, LEFT, bold=True)
        name = lower.adjusted(0, 0, -lower.width() * (0.6 if done else 0.35), 0)
        brush.text(name, rules.label(wager.bet), 13, theme.LIGHT_OF.get(wager.bet, ink), LEFT)
        stake = "" if self._hidden else rules.currency.brief(wager.stake)
        if done:
            brush.text(upper, stake, 14, ink, RIGHT, bold=True)
            brush.text(lower.adjusted(lower.width() * 0.4, 0, 0, 0), done, 13, theme.GOLD, RIGHT)
        else:
            brush.text(box.adjusted(box.width() * 0.68, 0, -8, 0), stake, 18, ink, RIGHT, bold=True)


class WagerPanel(QWidget):
    """A list of wagers that scrolls under its heading. `beside` goes at the heading's right."""

    def __init__(self, wagers: WagerList, *beside: QWidget) -> None:
        super().__init__()
        self._list = wagers
        self._scroll = scrolling(wagers)
        heading = row(label(tr("WAGERS"), "heading"), None, *beside)
        self.setLayout(column(panel(column(heading, self._scroll), margins=_LIST_MARGINS)))

    def keep_in_view(self, wager: Wager | None) -> None:
        for line in self._list.touch_areas():
            if line.key == wager:
                self._scroll.ensureVisible(0, theme.px(line.place.center().y()), 0, theme.px(_KEPT_IN_VIEW))


class LayoutMarks(Overlay):
    """A ring on the wager in hand, and a tag on each box that has been paid."""

    def __init__(self, layout: LayoutView, coup: TraineeCoup, hidden: bool) -> None:
        super().__init__(tr("Wager in hand"), layout)
        self._hidden = hidden
        self._coup = coup
        self._chosen: Wager | None = None

    def show_coup(self, coup: TraineeCoup, chosen: Wager | None) -> None:
        self._coup = coup
        self._chosen = chosen
        self.update()

    def describe(self) -> str:
        return show_wager(self._chosen, self._coup.rules, self._hidden) if self._chosen else ""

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
