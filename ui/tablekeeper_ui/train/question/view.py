"""Asks any question, by keyboard or touch.

    view = QuestionView(rules)
    view.answered.connect(lambda given, milliseconds: ...)
    view.ask(posed)

It never judges by itself, so nothing on it depends on the right answer unless `reveal` is called. After `answered`
it takes no more input until the next `ask`, or `reopen`. Esc and unused keys go to its parent.
"""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from tablekeeper.betting.bets import Wager
from tablekeeper.errors import TablekeeperError
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr
from tablekeeper.training.questions import AnswerForm, PosedQuestion, SettlingStep, show_wager, write_steps
from tablekeeper.training.settling import taken
from tablekeeper.training.skills import Skill
from tablekeeper_ui.felt.prompt import Action, Prompt, Tone
from tablekeeper_ui.theme import px
from tablekeeper_ui.train import keys
from tablekeeper_ui.train.clock import milliseconds
from tablekeeper_ui.train.question.amounts import LEAVE, TAKE, AmountPad
from tablekeeper_ui.train.question.choices import ChoicePad
from tablekeeper_ui.train.question.felt import QuestionFelt
from tablekeeper_ui.train.question.notes import QuestionNotes
from tablekeeper_ui.train.question.wagers import LayoutLetters, LetteredWagers

# A longer answer, such as a whole call, would shrink the headline.
_LONGEST_IN_HEADLINE = 45


class QuestionView(QWidget):
    """`moved_on` is Enter or Next after `reveal`. Put a score or a clock in `notes.footer`."""

    answered = Signal(str, int)
    moved_on = Signal()

    def __init__(self, rules: HouseRules) -> None:
        super().__init__()
        self.setAccessibleName(tr("Question"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.stage, self.notes, self._pads = QuestionFelt(rules), QuestionNotes(), QStackedWidget()
        self.choices, self.amounts = ChoicePad(), AmountPad(rules)
        self._marks = LayoutLetters(self.stage.felt.bets)
        for pad in (self.choices, self.amounts):
            self._pads.addWidget(pad)
        for part in (self.stage, self.notes, self._pads):
            part.setParent(self)
        self.posed: PosedQuestion
        self.wagers: LetteredWagers
        self._open = self._revealed = False
        self._spent, self._since = 0, milliseconds()
        self.choices.chosen.connect(self._answer)
        self.amounts.pressed.connect(self.press)
        self.stage.chosen.connect(lambda action: self._finish() if action == "done" else self.press(keys.ENTER))
        self.stage.touched.connect(self._touch)

    def ask(self, posed: PosedQuestion) -> None:
        self.posed, self._revealed = posed, False
        self.wagers = LetteredWagers(posed)
        self.wagers.picked.connect(self._pick)
        self.notes.show_question(posed, self.wagers)
        self.choices.offer(posed.choices)
        self.amounts.start(posed.rules, settling=posed.question.skill is not Skill.COMMISSION)
        self._pads.setCurrentWidget(self.choices if posed.form is AnswerForm.CHOICE else self.amounts)
        self._spent, self._since = 0, milliseconds()
        self.reopen()

    def reopen(self, problem: object = None) -> None:
        """Take an answer again, as after one that could not be saved. `problem` is shown in place."""
        self._open = True
        self._pads.setEnabled(True)
        self._prompt(str(problem or ""))

    def reveal(self, given: str) -> None:
        """Show the right answer with its reason and method, and wait for Enter."""
        posed, self._open, self._revealed = self.posed, False, True
        self._pads.setEnabled(False)
        self.choices.reveal(given, posed.answer)
        self.notes.show_lesson(posed, given)
        self._marks.show_list(None)
        said = tr("You answered: {answer}", answer=posed.show(given))
        if posed.is_right(given):
            headline, tone = tr("Right"), Tone.RIGHT
        elif posed.form is AnswerForm.STEPS:
            headline, tone = tr("That is not how it settles"), Tone.REFUSAL
        elif len(answer := posed.show(posed.answer)) > _LONGEST_IN_HEADLINE:
            headline, said, tone = tr("Missed."), tr("The answer: {answer}", answer=answer), Tone.REFUSAL
        else:
            headline, tone = tr("Missed. The answer: {answer}", answer=answer), Tone.REFUSAL
        prompt = Prompt(headline, said, tone, (Action("next", tr("Next  ⏎"), True),))
        self.stage.show_question(posed, prompt, revealed=True)

    def press(self, key: str) -> bool:
        """Act on a key as `keys.typed` names it. False if it means nothing now."""
        if key in (keys.UP, keys.DOWN) and (self._revealed or self.posed.form is not AnswerForm.CHOICE):
            self.notes.turn_page(1 if key == keys.DOWN else -1)
        elif self._revealed and key == keys.ENTER:
            self.moved_on.emit()
        elif not self._open:
            return False
        elif self.posed.form is AnswerForm.CHOICE:
            return self.choices.press(key)
        elif self.amounts.edit(key):
            self._prompt()
        else:
            return (self.posed.form is AnswerForm.STEPS and self._layout_key(key)) or self._settle(key)
        return True

    def _layout_key(self, key: str) -> bool:
        wagers = self.wagers
        if key in wagers.wagers:
            self._pick(wagers.wagers[key])
        elif key == keys.BACK:
            wagers.steps, wagers.chosen = wagers.steps if wagers.chosen else wagers.steps[:-1], None
            self._prompt()
        elif key == keys.ENTER and not wagers.chosen and not self.amounts.display.shown and wagers.steps:
            self._finish()
        elif key in (keys.ENTER, TAKE, LEAVE) and not wagers.chosen:
            self._prompt(tr("Pick a wager first: press its letter, or touch it."))
        else:
            return False
        return True

    def _settle(self, key: str) -> bool:
        rules, wager = self.posed.rules, self.wagers.chosen or self.posed.question.wagers[0]
        moves = {TAKE: taken(wager, rules), LEAVE: 0}
        if key != keys.ENTER and (key not in moves or self.posed.question.skill is Skill.COMMISSION):
            return False
        try:
            amount = moves[key] if key in moves else self.amounts.amount()
        except TablekeeperError as problem:
            self._prompt(str(problem))
            return True
        if self.posed.form is AnswerForm.AMOUNT:
            self._answer(rules.currency.plain(amount))
            return True
        others = [step for step in self.wagers.steps if step[:2] != (wager.seat, wager.bet)]
        self.wagers.steps, self.wagers.chosen = [*others, SettlingStep(wager.seat, wager.bet, amount)], None
        self.amounts.display.set_to()
        self._prompt()
        return True

    def _touch(self, bettor: str, bet: str) -> None:
        """`bet` is empty for a seat's box of side bets."""
        if not bet and self.posed.form is not AnswerForm.STEPS:
            self.stage.felt.side_bets.toggle(bettor)
        seats, bets = self.posed.rules.bettors, self.posed.rules.bets
        for wager in self.posed.question.wagers:
            if seats.get(wager.seat) == seats[bettor] and (wager.bet == bet if bet else not bets[wager.bet].main):
                self._pick(wager)
                return

    def _pick(self, wager: Wager) -> None:
        if self._open and self.posed.form is AnswerForm.STEPS:
            self.wagers.chosen = wager
            self._prompt()

    def _finish(self) -> None:
        self._answer(write_steps(self.wagers.steps, self.posed.rules))

    def _prompt(self, problem: str = "") -> None:
        posed, chosen = self.posed, self.wagers.chosen
        headline, detail, actions = posed.prompt, posed.hint, list[Action]()
        if chosen:
            headline = tr("{wager}: take, leave or pay?", wager=show_wager(chosen, posed.rules))
            detail = tr("Press T to take it, or type the winnings and press Enter.")
        elif posed.form is AnswerForm.STEPS:
            early = "" if self.wagers.steps else tr("Settle a wager first.")
            actions.append(Action("done", tr("All done  ⏎"), True, early))
        tone = Tone.WARNING if problem else Tone.CALL
        self.stage.show_question(posed, Prompt(headline, problem or detail, tone, tuple(actions)))
        self.wagers.update()
        self._marks.show_list(self.wagers if posed.form is AnswerForm.STEPS else None)

    def _answer(self, given: str) -> None:
        if self._open:
            self._open = False
            self.answered.emit(given, self._spent + milliseconds() - self._since)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.press(keys.typed(event)):
            event.ignore()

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
        gap, pad, side = px(7), px(116), max(px(326), int(self.width() * 0.245))
        left = self.width() - side - gap
        self.stage.setGeometry(0, 0, left, self.height() - pad - gap)
        self._pads.setGeometry(0, self.height() - pad, left, pad)
        self.notes.setGeometry(left + gap, 0, side, self.height())
