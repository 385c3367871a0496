"""A question's wagers with their printed prices; in a layout, also what has been done with each."""

from functools import partial

from PySide6.QtCore import QRectF

from tablekeeper.betting.bets import Wager, printed_odds
from tablekeeper.entry.intents import Shortcut
from tablekeeper.text import tr
from tablekeeper.training.money_answer import MoneyAnswer
from tablekeeper.training.questions import AnswerForm, show_move, show_wager
from tablekeeper_ui import theme
from tablekeeper_ui.felt.layout import LayoutView
from tablekeeper_ui.felt.overlay import Overlay
from tablekeeper_ui.inputs.route import send
from tablekeeper_ui.kit.brush import LEFT, RIGHT, Brush
from tablekeeper_ui.kit.canvas import Canvas, TouchArea
from tablekeeper_ui.kit.tile import KEY_CAP, draw_key_cap

_ROW_HEIGHT = 52
_LINE_HEIGHT = 20
_INSET = 9
_LETTER_TAG = 18


class LetteredWagers(Canvas):
    """A list of the question's wagers. In a layout, each has the letter that picks it."""

    def __init__(self, answer: MoneyAnswer) -> None:
        super().__init__(tr("Wagers"))
        self._answer = answer
        self._rules = answer.posed.rules
        self._in_layout = answer.posed.form is AnswerForm.STEPS
        self.setMinimumHeight(theme.px(_ROW_HEIGHT * len(answer.lettered)))

    def touch_areas(self) -> list[TouchArea]:
        areas = []
        for index, letter in enumerate(self._answer.lettered):
            place = QRectF(0, index * _ROW_HEIGHT, self.area.width(), _ROW_HEIGHT)
            areas.append(TouchArea(letter, place, partial(send, self, Shortcut(letter))))
        return areas

    def _done_with(self, wager: Wager) -> str:
        for number, step in enumerate(self._answer.steps, 1):
            if step.spot == wager.spot:
                return f"{number}. {show_move(step.amount, self._rules)}"
        return ""

    def describe(self) -> str:
        return "; ".join(
            f"{letter}: {show_wager(wager, self._rules)} {self._done_with(wager)}".strip()
            for letter, wager in self._answer.lettered.items()
        )

    def draw(self, brush: Brush) -> None:
        for (letter, wager), line in zip(self._answer.lettered.items(), self.touch_areas(), strict=True):
            box = line.place.adjusted(1, 2, -1, -2)
            brush.box(box, theme.RAISED, theme.GOLD if wager == self._answer.chosen else "", 2)
            upper = QRectF(_INSET + 1, box.top() + 3, box.width() - 2 * _INSET, _LINE_HEIGHT + 2)
            if self._in_layout:
                draw_key_cap(brush, QRectF(_INSET, box.center().y() - KEY_CAP / 2, KEY_CAP, KEY_CAP), letter)
                upper.setLeft(2 * _INSET + KEY_CAP)
            lower = upper.translated(0, _LINE_HEIGHT)
            brush.text(upper, show_wager(wager, self._rules), 15, align=LEFT, bold=True)
            if done := self._done_with(wager):
                brush.text(lower, done, 14, theme.GOLD, RIGHT, bold=True)
            else:
                brush.text(lower, printed_odds(self._rules.bets[wager.bet]), 13, theme.MUTED, LEFT)


class LayoutLetters(Overlay):
    """Each wager's letter, ticked once it is settled, and a ring on the one in hand."""

    def __init__(self, layout: LayoutView) -> None:
        super().__init__(tr("The wagers’ letters"), layout)
        self._answer: MoneyAnswer | None = None

    def show_answer(self, answer: MoneyAnswer | None) -> None:
        self._answer = answer
        self.update()

    def describe(self) -> str:
        answer = self._answer
        return show_wager(answer.chosen, answer.posed.rules) if answer and answer.chosen else ""

    def draw(self, brush: Brush) -> None:
        if self._answer is None:
            return
        settled_spots = {step.spot for step in self._answer.steps}
        for letter, wager in self._answer.lettered.items():
            box = self.box_of(wager.spot)
            settled = wager.spot in settled_spots
            if settled:
                brush.box(box, theme.FELT_SHADE, radius=9)
            if wager == self._answer.chosen:
                self.ring(brush, wager.spot)
            tag = QRectF(box.left(), box.top(), _LETTER_TAG, _LETTER_TAG)
            brush.box(tag, theme.PAPER if settled else theme.GOLD, radius=5)
            brush.text(tag, "✓" if settled else letter, 12, theme.INK, bold=True)
