"""Practice, Unaided and Assessor: the table, a run that marks it, and a note of how it is going."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtWidgets import QWidget

from tablekeeper.errors import TablekeeperError
from tablekeeper.game.calls import calls
from tablekeeper.text import tr, trn
from tablekeeper.training.events import AnswerSource
from tablekeeper.training.method import payout_method
from tablekeeper.training.mock.answers import Answer, slow_decisions
from tablekeeper.training.mock.marking import MoveMark, payout_of
from tablekeeper.training.mock.moves import Move, Staked, TakenBack, WaitedForCamera
from tablekeeper.training.mock.run import Help, MockRun, MockSettings
from tablekeeper.training.mock.tasks import Task
from tablekeeper.training.mock.trainee_coup import Stage
from tablekeeper_ui.felt.prompt import Prompt, Tone, confirming
from tablekeeper_ui.felt.scene import Scene
from tablekeeper_ui.kit.dialog import Dialog
from tablekeeper_ui.kit.forms import label, name_label, say
from tablekeeper_ui.kit.layouts import column, panel, row
from tablekeeper_ui.kit.pages import keyed_button
from tablekeeper_ui.train.clock import milliseconds
from tablekeeper_ui.train.context import TrainingContext
from tablekeeper_ui.train.course.goal import MockGoal
from tablekeeper_ui.train.mock.marks_dialog import open_marks, show_slow
from tablekeeper_ui.train.mock.tables import table_for
from tablekeeper_ui.train.mock.view import MockTableView


class UnaidedTable(QWidget):
    """A mock table whose moves are marked: at once in Practice, and otherwise on request."""

    def __init__(self, context: TrainingContext, choices: MockSettings) -> None:
        super().__init__()
        self._context = context
        self._trainee = context.ensure_trainee().id
        self._practice = choices.help is Help.PRACTICE
        self.run = MockRun(context.rules, choices, milliseconds, self._keep)
        self.dialog: Dialog | None = None
        self._coup_number = name_label("strong")
        self.note = label(wrap=True)
        marks = keyed_button(self, "F8", self.show_marks, tr("Marks"))
        # An assessor's screen shows every answer, so its coups bring nobody nearer to the test.
        self.goal = None if choices.help is Help.ASSESSED else MockGoal(context, self, unaided=not self._practice)
        goal = [self.goal] if self.goal else []
        notes = panel(column(row(self._coup_number, marks, stretch=(1, 0)), self.note, *goal))
        # A staged wager needs a spot that stays free, so set wagers are then not to be changed.
        betting = not choices.level or not (choices.virtual or choices.stacked or choices.irregularities)
        camera = None if choices.virtual else context.controller.camera
        self.table_view = table_for(self.run.trainee_coup, notes, camera, betting=betting, real=choices.real_stacks)
        self.table_view.moved.connect(self._play)
        self.setLayout(column(self.table_view))
        self.setFocusProxy(self.table_view)
        self._refresh()

    def _keep(self, answers: Sequence[Answer]) -> None:
        if answers:
            self._context.store.answer(*(answer.by(self._trainee, AnswerSource.MOCK) for answer in answers))

    def _play(self, move: Move) -> None:
        number = self.run.number
        try:
            wrong = self.run.play(move)
        except TablekeeperError as refused:
            self.table_view.show_refusal(refused)
        else:
            self._refresh(wrong, decided=not isinstance(move, TakenBack | Staked | WaitedForCamera))
            if self.goal and self.run.number > number:
                self.goal.count_coup(self.run.finished[-1])

    def _refresh(self, wrong: MoveMark | None = None, *, decided: bool = False) -> None:
        trainee_coup = self.run.trainee_coup
        self.table_view.show_coup(trainee_coup)
        self._coup_number.setText(self._name_coup())
        if wrong:
            self._correct(wrong)
        elif self.run.choices.help is Help.ASSESSED:
            say(self.note, tr("Keep this screen from the trainee. Touch a wager that was settled wrongly."), "muted")
        elif not self._practice:
            say(self.note, tr("No help, and no marks until you ask. Backspace takes back a typing slip."), "muted")
        elif trainee_coup.stage is Stage.SETTLED:
            self._reveal()
        elif decided and trainee_coup.coup.opened:
            say(self.note, f"✓ {tr('That is right.')}", "good")
        else:
            say(self.note, tr("You decide. A wrong move is corrected at once, with the rule."), "muted")

    def _name_coup(self) -> str:
        if self.run.stack is None:
            return tr("Coup {number}", number=self.run.number)
        count = len(self.run.stack.coups)
        place = (self.run.number - 1) % count + 1
        return tr("List {list}: coup {number} of {count}", list=self.run.stack.seed, number=place, count=count)

    def _correct(self, wrong: MoveMark) -> None:
        """Show what was due, and why."""
        fault = wrong.fault
        trainee_coup = wrong.step.before
        bar = self.table_view.felt.prompt
        assert fault
        money = wrong.task is Task.WAGERS
        # The working is too long for the bar, and must stay in sight while the amount is typed again.
        detail = fault.did if money else fault.why
        bar.show_prompt(Prompt(f"{tr('Missed.')} {fault.due}", detail, Tone.REFUSAL, bar.prompt.actions))
        method = payout_method(payout_of(wrong.step), trainee_coup.coup, trainee_coup.rules) if money else ()
        say(self.note, "\n".join([f"✕ {fault.did}", fault.why, *method]), "warning")

    def _reveal(self) -> None:
        """The coup is settled, so it can be shown as the live table would show it."""
        trainee_coup = self.run.trainee_coup
        felt = self.table_view.felt
        faults = len([mark for mark in self.run.first_tries if mark.fault])
        verdict = trn("{n} move was corrected.", "{n} moves were corrected.", faults) if faults else tr("No errors.")
        verdict = f"{verdict} {show_slow(slow_decisions(self.run.first_tries))}".strip()
        felt.show_scene(replace(Scene.of(trainee_coup.table), owed=felt.scene.owed, real=felt.scene.real))
        assert isinstance(self.table_view, MockTableView)
        self.table_view.marks.hide()
        call = calls(trainee_coup.coup, trainee_coup.rules.names, trainee_coup.rules.script)[-1]
        felt.prompt.show_prompt(Prompt(f"“{call}”", verdict, Tone.RIGHT, (confirming(tr("Next coup")),)))
        say(self.note, verdict, "warning" if faults else "good")

    def show_marks(self) -> None:
        if not self.run.finished:
            self.table_view.tell(tr("No marks yet."), tr("Finish a coup first."), Tone.WARNING)
            return
        self.dialog = open_marks(self, self.run)
