"""Asks any question, by keyboard or touch.

    view = QuestionView(rules)
    view.answered.connect(lambda given, milliseconds: ...)
    view.ask(posed)

It never judges by itself, so nothing on it depends on the right answer unless `reveal` is called. After `answered`
it takes no more input until the next `ask`, or `reopen`. Esc and unused keys go to its parent.
"""

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QStackedWidget

from tablekeeper.entry import intents
from tablekeeper.entry.intents import Intent
from tablekeeper.entry.keys import LEAVE_KEY, Expecting
from tablekeeper.errors import TablekeeperError
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr
from tablekeeper.training.money_answer import MoneyAnswer
from tablekeeper.training.questions import AnswerForm, PosedQuestion, show_wager
from tablekeeper_ui.editors.paying import PayingPad
from tablekeeper_ui.felt.prompt import Action, Prompt, Tone, confirming
from tablekeeper_ui.inputs.route import Receiver
from tablekeeper_ui.kit.main_and_side import TWO_ROWS_OF_KEYS, main_and_side
from tablekeeper_ui.train.clock import milliseconds
from tablekeeper_ui.train.question.choices import ChoicePad
from tablekeeper_ui.train.question.felt import QuestionFelt
from tablekeeper_ui.train.question.notes import QuestionNotes
from tablekeeper_ui.train.question.wagers import LayoutLetters, LetteredWagers

# A longer answer, such as a whole call, would shrink the headline.
_LONGEST_IN_HEADLINE = 45


class QuestionView(Receiver):
    """One question at a time. `moved_on` is Enter or Next after `reveal`. Put a score or a clock in `notes.footer`."""

    answered = Signal(str, int)
    moved_on = Signal()

    def __init__(self, rules: HouseRules) -> None:
        super().__init__()
        self.setAccessibleName(tr("Question"))
        self.stage = QuestionFelt(rules)
        self.notes = QuestionNotes()
        self.choices = ChoicePad()
        self.amounts = PayingPad(rules)
        self._letters = LayoutLetters(self.stage.felt.bets)
        self._pads = QStackedWidget()
        self._pads.addWidget(self.choices)
        self._pads.addWidget(self.amounts)
        for part in (self.stage, self.notes, self._pads):
            part.setParent(self)
        self.posed: PosedQuestion
        self.money: MoneyAnswer
        self.wagers: LetteredWagers
        self._open = False
        self._revealed = False
        self._restart_clock()
        self.choices.chosen.connect(self._answer)

    def _restart_clock(self) -> None:
        self._spent = 0
        self._since = milliseconds()

    def ask(self, posed: PosedQuestion) -> None:
        self.posed = posed
        self._revealed = False
        self.money = MoneyAnswer(posed)
        self.wagers = LetteredWagers(self.money)
        self.notes.show_question(posed, self.wagers)
        self.wagers.setVisible(posed.form is not AnswerForm.AMOUNT)
        self.choices.offer(posed.choices)
        self._pads.setCurrentWidget(self.choices if posed.form is AnswerForm.CHOICE else self.amounts)
        self._restart_clock()
        self.reopen()

    def reopen(self, problem: object = None) -> None:
        """Take an answer again, as after one that could not be saved. `problem` is shown in place."""
        self._open = True
        self._pads.setEnabled(True)
        self._refresh(str(problem or ""))

    def reveal(self, given: str) -> None:
        """Show the right answer with its reason and method, and wait for Enter."""
        self._open = False
        self._revealed = True
        self._pads.setEnabled(False)
        self.choices.reveal(given, self.posed.answer, self.posed.correction)
        self.notes.show_lesson(self.posed, given)
        self._letters.show_answer(None)
        headline, detail = _verdict(self.posed, given)
        tone = Tone.RIGHT if self.posed.is_right(given) else Tone.REFUSAL
        self.stage.show_question(self.posed, Prompt(headline, detail, tone, (confirming(tr("Next")),)), revealed=True)

    @property
    def untouched(self) -> bool:
        """Whether the question is open, and nothing of an answer has been entered."""
        return self._open and self.money.amount.empty and not self.money.steps

    @property
    def expecting(self) -> Expecting:
        takes_money = self._open and self.posed.form is not AnswerForm.CHOICE
        return Expecting.AMOUNT if takes_money else Expecting.CHOICE

    def receive(self, intent: Intent) -> bool:
        choosing = self._open and self.posed.form is AnswerForm.CHOICE
        if isinstance(intent, intents.PointAtSpot) and self.posed.form is not AnswerForm.STEPS:
            self.stage.show_side_bets(intent.spot)
        elif choosing:
            return self.choices.press(intent)
        elif isinstance(intent, intents.MoveCursor) and intent.down:
            self.notes.turn_page(intent.down)
        elif self._revealed and isinstance(intent, intents.Confirm):
            self.moved_on.emit()
        else:
            return self._open and self._enter_money(intent)
        return True

    def _enter_money(self, intent: Intent) -> bool:
        if not self.money.accept(intent):
            return False
        self._refresh()
        if (given := self.money.take_answer()) is not None:
            self._answer(given)
        return True

    def show_refusal(self, problem: TablekeeperError) -> None:
        self._refresh(str(problem))

    def _refresh(self, problem: str = "") -> None:
        posed = self.posed
        prompt = self._prompt()
        if problem:
            prompt = Prompt(prompt.headline, problem, Tone.WARNING, prompt.actions)
        self.stage.show_question(posed, prompt)
        self.amounts.show_amount(
            self.money.amount, posed.rules, settling=self.money.settling, chips=self.money.takes_chips
        )
        self.stage.close_up.wager.show_offer(self.money.amount)
        self.wagers.update()
        self._letters.show_answer(self.money if posed.form is AnswerForm.STEPS else None)

    def _prompt(self) -> Prompt:
        posed = self.posed
        if chosen := self.money.chosen:
            headline = tr("{wager}: take, leave or pay?", wager=show_wager(chosen, posed.rules, posed.question.real))
            return Prompt(headline, tr("Press T to take it, or type the winnings and press Enter."))
        if posed.form is not AnswerForm.STEPS:
            return Prompt(posed.prompt, posed.hint)
        done = confirming(tr("All done"), self.money.why_unfinished)
        if self.money.steps and self.money.open_letters:
            leave = Action(intents.LeaveStake(), tr("Leave the rest"), key=LEAVE_KEY)
            return Prompt(posed.prompt, posed.hint, actions=(leave, done))
        return Prompt(posed.prompt, posed.hint, actions=(done,))

    def _answer(self, given: str) -> None:
        if self._open:
            self._open = False
            self.answered.emit(given, self._spent + milliseconds() - self._since)

    def focusNextPrevChild(self, forward: bool) -> bool:
        # Tab must not carry the answer keys away.
        return False

    def hideEvent(self, event: QHideEvent) -> None:
        # Time spent in another place is not thinking time.
        self._spent += milliseconds() - self._since
        self._since = milliseconds()

    def showEvent(self, event: QShowEvent) -> None:
        self._since = milliseconds()

    def resizeEvent(self, event: QResizeEvent) -> None:
        areas = main_and_side(self.rect(), TWO_ROWS_OF_KEYS)
        self.stage.setGeometry(areas.main)
        self._pads.setGeometry(areas.keys)
        self.notes.setGeometry(areas.side)


def _verdict(posed: PosedQuestion, given: str) -> tuple[str, str]:
    """The headline and the detail that follow an answer."""
    said = tr("You answered: {answer}", answer=posed.show(given))
    if posed.is_right(given):
        return tr("Right"), posed.correction or said
    if posed.correction:
        return tr("Missed."), posed.correction
    if posed.form is AnswerForm.STEPS:
        return tr("That is not how it settles"), said
    answer = posed.solution
    if len(answer) > _LONGEST_IN_HEADLINE:
        return tr("Missed."), tr("The answer: {answer}", answer=answer)
    return tr("Missed. The answer: {answer}", answer=answer), said
