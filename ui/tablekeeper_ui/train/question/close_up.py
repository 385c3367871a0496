"""The one wager that a question is about, large enough to read chip by chip."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import QRectF

from tablekeeper.betting.bets import printed_odds
from tablekeeper.betting.stacks import ChipCounts, counted
from tablekeeper.house.chip_words import show_chips, show_stack, staked_chips
from tablekeeper.text import tr
from tablekeeper.training.questions import PosedQuestion, read_amount, show_wager
from tablekeeper.training.skills import Skill
from tablekeeper_ui import theme
from tablekeeper_ui.felt.pieces import draw_chip, draw_frame
from tablekeeper_ui.felt.stacks import draw_cut_chips, draw_paid_stack
from tablekeeper_ui.kit.brush import LEFT, Brush, centred_in, cut_left, cut_top
from tablekeeper_ui.kit.canvas import Canvas

_WORDS_WIDTH = 210
_WORDS_HEIGHT = 150
_SEAT_LINE = 28
_BET_LINE = 62
_PRICE_LINE = 26
_DISC = 150
_WIDEST_CHIP = 130
_WIDEST_CHIP_ALONE = 220


class WagerInQuestion(Canvas):
    """A wager in its box. Beside it are the chips offered so far or, once revealed, the right ones."""

    def __init__(self) -> None:
        super().__init__(tr("The wager"))
        self._posed: PosedQuestion | None = None
        self._revealed = False
        self._beside: ChipCounts = ()

    def show_question(self, posed: PosedQuestion, revealed: bool) -> None:
        self._posed = posed
        self._revealed = revealed
        self._beside = _right_chips(posed) if revealed else ()
        self.update()

    def show_offer(self, values: Sequence[int]) -> None:
        """The chips that have been touched."""
        if self._posed:
            touched = Counter(values)
            chips = sorted(self._posed.rules.chips, reverse=True)
            self._beside = tuple((chip, touched[chip.value]) for chip in chips if touched[chip.value])
            self.update()

    def describe(self) -> str:
        posed = self._posed
        if posed is None:
            return ""
        question = posed.question
        (wager,) = question.wagers
        rules = posed.rules
        parts = [show_stack(wager.stake, rules)] if question.real else []
        if question.skill is not Skill.STACK:
            parts = [show_wager(wager, rules, question.real), printed_odds(rules.bets[wager.bet]), *parts]
        if self._beside:
            parts.append(tr("beside it: {chips}", chips=show_chips(self._beside, rules)))
        return "; ".join(parts)

    def draw(self, brush: Brush) -> None:
        posed = self._posed
        if posed is None:
            return
        (wager,) = posed.question.wagers
        box = self.area.adjusted(2, 2, -2, -2)
        room = box.adjusted(20, 8, -20, -10)
        if posed.question.skill is Skill.STACK:
            draw_paid_stack(brush, room, wager.stake, self._beside, posed.rules, _WIDEST_CHIP_ALONE)
            return
        draw_frame(brush, box, "", theme.FELT_LINE, radius=12)
        words, chips = cut_left(room, _WORDS_WIDTH)
        self._draw_words(brush, centred_in(words, _WORDS_WIDTH, min(_WORDS_HEIGHT, words.height())), posed)
        if not self._beside:
            # Alone, the stake stands in the middle of the box.
            chips.setRight(chips.right() - _WORDS_WIDTH)
        if posed.question.real:
            draw_paid_stack(brush, chips, wager.stake, self._beside, posed.rules, _WIDEST_CHIP)
            return
        size = min(_DISC, chips.height())
        disc, rest = cut_left(chips, size * 1.25 if self._beside else chips.width())
        draw_chip(brush, disc.center(), size, wager.stake, posed.rules)
        draw_cut_chips(brush, rest, self._beside, posed.rules, _WIDEST_CHIP)

    def _draw_words(self, brush: Brush, place: QRectF, posed: PosedQuestion) -> None:
        (wager,) = posed.question.wagers
        rules = posed.rules
        seat, rest = cut_top(place, _SEAT_LINE)
        name, rest = cut_top(rest, _BET_LINE)
        price, total = cut_top(rest, _PRICE_LINE)
        brush.text(seat, tr("Seat {seat}", seat=wager.seat), 18, theme.FELT_TEXT, LEFT)
        ink = theme.LIGHT_OF.get(wager.bet, theme.TEXT)
        brush.text(name, rules.label(wager.bet).upper(), 30, ink, LEFT, bold=True, wrap=True)
        brush.text(price, printed_odds(rules.bets[wager.bet]), 18, theme.FELT_TEXT, LEFT)
        if self._revealed and posed.question.real:
            stake = tr("Stake {stake}", stake=rules.currency.brief(wager.stake))
            brush.text(total, stake, 20, theme.FELT_GOLD, LEFT, bold=True)


def _right_chips(posed: PosedQuestion) -> ChipCounts:
    """The payment or the commission; for a stack that was to be read, its own chips broken down."""
    amount = max(0, read_amount(posed.answer, posed.rules))
    if posed.question.skill is Skill.STACK:
        return staked_chips(amount, posed.rules)
    return counted(posed.rules.change(amount))
