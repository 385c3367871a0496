"""A question's wagers with their printed prices; in a layout, also what has been done with each."""

from functools import partial
from math import ceil

from PySide6.QtCore import QRectF

from tablekeeper.betting.bets import Wager, printed_odds
from tablekeeper.entry.intents import Shortcut
from tablekeeper.house.chip_words import show_stack
from tablekeeper.text import tr
from tablekeeper.training.money_answer import MoneyAnswer
from tablekeeper.training.questions import AnswerForm, show_move, show_wager
from tablekeeper_ui import theme
from tablekeeper_ui.felt.layout import LayoutView
from tablekeeper_ui.felt.overlay import Overlay
from tablekeeper_ui.felt.stacks import draw_stack
from tablekeeper_ui.inputs.route import send
from tablekeeper_ui.kit.brush import LEFT, RIGHT, Brush, cut_top
from tablekeeper_ui.kit.canvas import Canvas, TouchArea
from tablekeeper_ui.kit.tile import KEY_CAP, draw_key_cap

_ROW_HEIGHT = 52
_TILE_HEIGHT = 200
_LOWEST_TILE = 136
_TILES_ABREAST = 2
_WIDEST_CHIP = 84
_LINE_HEIGHT = 20
_INSET = 9
_LETTER_TAG = 18


class LetteredWagers(Canvas):
    """A list of the question's wagers. In a layout, each has the letter that picks it.

    Real stacks are too small to read in their boxes, so here each has a tile of its own.
    """

    def __init__(self, answer: MoneyAnswer) -> None:
        super().__init__(tr("Wagers"))
        self._answer = answer
        self._rules = answer.posed.rules
        self._in_layout = answer.posed.form is AnswerForm.STEPS
        self._real = answer.posed.question.real
        self._abreast = _TILES_ABREAST if self._real else 1
        self._rows = ceil(len(answer.lettered) / self._abreast)
        # Tiles give way to the rule beneath them, as far as their chips can still be counted.
        self.setMinimumHeight(theme.px(self._rows * (_LOWEST_TILE if self._real else _ROW_HEIGHT)))
        self.setMaximumHeight(theme.px(self._rows * (_TILE_HEIGHT if self._real else _ROW_HEIGHT)))

    def touch_areas(self) -> list[TouchArea]:
        areas = []
        for index, letter in enumerate(self._answer.lettered):
            row, column = divmod(index, self._abreast)
            width = self.area.width() / self._abreast
            height = self.area.height() / self._rows
            place = QRectF(column * width, row * height, width, height)
            areas.append(TouchArea(letter, place, partial(send, self, Shortcut(letter))))
        return areas

    def _done_with(self, wager: Wager) -> str:
        for number, step in enumerate(self._answer.steps, 1):
            if step.spot == wager.spot:
                return f"{number}. {show_move(step.amount, self._rules, self._real)}"
        return ""

    def _in_words(self, wager: Wager) -> str:
        name = show_wager(wager, self._rules, self._real)
        return f"{name} ({show_stack(wager.stake, self._rules)})" if self._real else name

    def describe(self) -> str:
        return "; ".join(
            f"{letter}: {self._in_words(wager)} {self._done_with(wager)}".strip()
            for letter, wager in self._answer.lettered.items()
        )

    def draw(self, brush: Brush) -> None:
        for (letter, wager), line in zip(self._answer.lettered.items(), self.touch_areas(), strict=True):
            box = line.place.adjusted(2, 2, -2, -2)
            fill = theme.FELT if self._real else theme.RAISED
            brush.box(box, fill, theme.GOLD if wager == self._answer.chosen else "", 2)
            draw = self._draw_tile if self._real else self._draw_line
            draw(brush, box, letter, wager)

    def _draw_line(self, brush: Brush, box: QRectF, letter: str, wager: Wager) -> None:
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

    def _draw_tile(self, brush: Brush, box: QRectF, letter: str, wager: Wager) -> None:
        name, rest = cut_top(box.adjusted(4, 2, -4, -2), _LINE_HEIGHT)
        stack, foot = cut_top(rest, rest.height() - _LINE_HEIGHT)
        brush.text(name, show_wager(wager, self._rules, hidden=True), 14, bold=True, narrow=True)
        draw_stack(brush, stack.adjusted(0, 2, 0, -3), wager.stake, self._rules, _WIDEST_CHIP)
        if self._in_layout:
            draw_key_cap(brush, QRectF(stack.left(), stack.top() + 2, KEY_CAP, KEY_CAP), letter)
        if done := self._done_with(wager):
            brush.text(foot, done, 14, theme.FELT_GOLD, bold=True, narrow=True)
        else:
            brush.text(foot, printed_odds(self._rules.bets[wager.bet]), 13, theme.FELT_TEXT, narrow=True)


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
        if not answer or not answer.chosen:
            return ""
        return show_wager(answer.chosen, answer.posed.rules, answer.posed.question.real)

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
            # At the foot, because a side bet's name runs along the top.
            tag = QRectF(box.left(), box.bottom() - _LETTER_TAG, _LETTER_TAG, _LETTER_TAG)
            brush.box(tag, theme.PAPER if settled else theme.GOLD, radius=5)
            brush.text(tag, "✓" if settled else letter, 12, theme.INK, bold=True)
