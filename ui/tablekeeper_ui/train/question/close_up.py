"""The one wager that a question is about, large enough to read chip by chip."""

from PySide6.QtCore import QRectF

from tablekeeper.betting.bets import printed_odds
from tablekeeper.betting.stacks import ChipCounts, counted
from tablekeeper.entry.amounts import AmountSoFar
from tablekeeper.house.chip_words import show_chips, show_stack, staked_chips
from tablekeeper.text import tr
from tablekeeper.training.money_answer import offered_chips
from tablekeeper.training.questions import PosedQuestion, read_amount, show_wager
from tablekeeper.training.skills import Skill
from tablekeeper_ui import theme
from tablekeeper_ui.felt.pieces import draw_chip, draw_frame
from tablekeeper_ui.felt.stacks import CAPTION_HEIGHT, draw_cut_chips, draw_paid_stack, draw_stack
from tablekeeper_ui.kit.brush import LEFT, Brush, centred_in, cut_left, cut_top
from tablekeeper_ui.kit.canvas import Canvas

_WORDS_WIDTH = 190
_STAKE_WIDTH = 200
_BESIDE_STAKE = 40
_WORDS_HEIGHT = 150
_SEAT_LINE = 28
_BET_LINE = 62
_PRICE_LINE = 26
_DISC = 150
_WIDEST_CHIP = 120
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

    def show_offer(self, amount: AmountSoFar) -> None:
        """Cut the answer so far beside the stake. A stack that is to be read gets no such help."""
        if self._posed and self._posed.question.skill is not Skill.STACK:
            self._beside = offered_chips(amount, self._posed.rules)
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
        stake, beside = cut_left(chips, _STAKE_WIDTH)
        stake.setBottom(stake.bottom() - CAPTION_HEIGHT)
        ground = self._draw_stake(brush, stake.adjusted(0, 0, -_BESIDE_STAKE, 0), posed)
        if self._beside:
            beside.setBottom(ground + CAPTION_HEIGHT)
            draw_cut_chips(brush, beside, self._beside, posed.rules, _WIDEST_CHIP)
        elif not self._revealed:
            place = centred_in(beside, beside.width(), min(beside.height(), _DISC))
            brush.box(place, "", theme.FELT_RIM, 1.5, 12, dashed=True)
            brush.text(place, tr("Your answer is cut here"), 15, theme.FELT_TEXT)

    def _draw_stake(self, brush: Brush, room: QRectF, posed: PosedQuestion) -> float:
        """Gives how far down the stake stands."""
        stake = posed.question.wagers[0].stake
        if posed.question.real:
            return draw_stack(brush, room, stake, posed.rules, _WIDEST_CHIP).bottom()
        size = min(_DISC, room.height())
        draw_chip(brush, room.center(), size, stake, posed.rules)
        return room.center().y() + size / 2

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
