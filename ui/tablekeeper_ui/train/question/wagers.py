"""A question's wagers with their printed prices; in a layout, also what has been done with each."""

from functools import partial
from string import ascii_uppercase

from PySide6.QtCore import QRectF, Signal

from tablekeeper.betting.bets import Wager, printed_odds
from tablekeeper.text import tr
from tablekeeper.training.questions import AnswerForm, PosedQuestion, SettlingStep, show_move, show_wager
from tablekeeper_ui import theme
from tablekeeper_ui.felt.layout import LayoutView
from tablekeeper_ui.felt.overlay import Overlay
from tablekeeper_ui.kit.brush import LEFT, RIGHT, Brush
from tablekeeper_ui.kit.canvas import Canvas, TouchArea
from tablekeeper_ui.kit.tile import draw_key_cap
from tablekeeper_ui.train.question.amounts import LEAVE, TAKE

# H and S belong to the drill: the rule and the stakes.
_LETTERS = [letter for letter in ascii_uppercase if letter not in (TAKE, LEAVE, "H", "S")]
_ROW = 52


class LetteredWagers(Canvas):
    """Listed bet by bet, as the rows of the layout run, so that the order of work is left to the trainee."""

    picked = Signal(object)

    def __init__(self, posed: PosedQuestion) -> None:
        super().__init__(tr("Wagers"))
        self.posed = posed
        ordered = sorted(posed.question.wagers, key=lambda wager: posed.rules.layout_order(wager)[::-1])
        self.wagers = dict(zip(_LETTERS, ordered, strict=False))
        self.steps: list[SettlingStep] = []
        self.chosen: Wager | None = None
        self.setMinimumHeight(theme.px(_ROW * len(self.wagers)))
        listed = (f"{key}: {show_wager(wager, posed.rules)}" for key, wager in self.wagers.items())
        self.setAccessibleDescription("; ".join(listed))

    def touch_areas(self) -> list[TouchArea]:
        return [
            TouchArea(key, QRectF(0, n * _ROW, self.area.width(), _ROW), partial(self.picked.emit, wager))
            for n, (key, wager) in enumerate(self.wagers.items())
        ]

    def draw(self, brush: Brush) -> None:
        rules, done = self.posed.rules, {step[:2]: (n, step.amount) for n, step in enumerate(self.steps, 1)}
        for (key, wager), spot in zip(self.wagers.items(), self.touch_areas(), strict=True):
            box, left = spot.place.adjusted(1, 2, -1, -2), 10
            brush.box(box, theme.RAISED, theme.GOLD if wager == self.chosen else "", 2)
            if self.posed.form is AnswerForm.STEPS:
                draw_key_cap(brush, QRectF(9, box.center().y() - 14, 28, 28), key)
                left = 46
            top = QRectF(left, box.top() + 3, box.width() - left - 8, 22)
            brush.text(top, show_wager(wager, rules), 15, align=LEFT, bold=True)
            if step := done.get((wager.seat, wager.bet)):
                brush.text(
                    top.translated(0, 20), f"{step[0]}. {show_move(step[1], rules)}", 14, theme.GOLD, RIGHT, bold=True
                )
            else:
                brush.text(top.translated(0, 20), printed_odds(rules.bets[wager.bet]), 13, theme.MUTED, LEFT)


class LayoutLetters(Overlay):
    """Each wager's letter, ticked once it is settled, and a ring on the one in hand."""

    def __init__(self, layout: LayoutView) -> None:
        super().__init__(tr("The wagers’ letters"), layout)
        self._list: LetteredWagers | None = None

    def show_list(self, wagers: LetteredWagers | None) -> None:
        self._list = wagers
        self.update()

    def draw(self, brush: Brush) -> None:
        if self._list is None:
            return
        done = [step[:2] for step in self._list.steps]
        for key, wager in self._list.wagers.items():
            box, settled = self.box_of(wager.seat, wager.bet), (wager.seat, wager.bet) in done
            if settled:
                brush.box(box, theme.FELT_SHADE, radius=9)
            if wager == self._list.chosen:
                self.ring(brush, wager.seat, wager.bet)
            brush.box(tag := QRectF(box.left(), box.top(), 18, 18), theme.PAPER if settled else theme.GOLD, radius=5)
            brush.text(tag, "✓" if settled else key, 12, theme.INK, bold=True)
