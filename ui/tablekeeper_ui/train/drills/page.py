"""A right answer brings the next question at once. A wrong one stops for its lesson."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from tablekeeper.entry.intents import Confirm, Intent, Shortcut
from tablekeeper.errors import TablekeeperError
from tablekeeper.text import tr
from tablekeeper.training.course.path import NextStep
from tablekeeper.training.sitting import Drill, Sitting
from tablekeeper_ui.felt.felt import Cloth
from tablekeeper_ui.felt.prompt import Action, Prompt, PromptBar, Tone, confirming
from tablekeeper_ui.inputs.route import Receiver
from tablekeeper_ui.kit.forms import button, label, name_label
from tablekeeper_ui.kit.layouts import PANEL_MARGINS, column
from tablekeeper_ui.kit.pages import page_layout
from tablekeeper_ui.theme import px
from tablekeeper_ui.train.context import TrainingContext
from tablekeeper_ui.train.drills.beads import Beads
from tablekeeper_ui.train.drills.round_card import RoundCard
from tablekeeper_ui.train.frame import LEVEL_KEY, PROGRESS_KEY, PROMPT_HEIGHT, LevelTabs, heading
from tablekeeper_ui.train.question.view import QuestionView

_RULE_KEY = "H"


class DrillPage(Receiver):
    """Asks the questions of a drill or a replay, and then shows the round's score."""

    def __init__(self, context: TrainingContext) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._context = context
        self.sitting: Sitting
        # The sitting if it is a drill, and None if it is a replay.
        self._drill: Drill | None = None
        self._primer: QWidget | None = None
        self.view = QuestionView(context.rules)
        self.beads = Beads()
        self.card = RoundCard()
        self.closing = PromptBar()
        self._title = label(role="title")
        self._who = name_label("muted")
        self._levels = LevelTabs(context)
        self._rule_button = button(tr("Show the rule"), self._show_or_hide_rule, key=_RULE_KEY, focus=False)
        self._rule_button.setCheckable(True)
        self._round_end = Cloth()
        self._round_end.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._stack = QStackedWidget()
        self._lay_out()
        self.view.answered.connect(self._mark_answer)
        self.view.moved_on.connect(self._go_on)
        context.sitting_started.connect(self._start)
        context.changed.connect(self._follow_level)

    def _lay_out(self) -> None:
        self.view.notes.footer.addWidget(self.beads)
        self._round_end.setLayout(column(self.card, self.closing, margins=PANEL_MARGINS))
        self._stack.addWidget(self.view)
        self._stack.addWidget(self._round_end)
        top = heading(self._context, self._title, self._who, self._levels, self._rule_button, widest=self._who)
        self.setLayout(page_layout(top, self._stack))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.closing.setFixedHeight(px(PROMPT_HEIGHT))

    @property
    def _round_has_ended(self) -> bool:
        return self._stack.currentWidget() is self._round_end

    def _start(self, sitting: Sitting) -> None:
        self.sitting = sitting
        if isinstance(sitting, Drill):
            self._drill = sitting
            self._title.setText(sitting.skill.label)
            self._levels.setVisible(sitting.skill.has_stakes)
            # A beginner cannot answer before reading the rule, so it is open until the skill has been tried.
            self._rule_button.setChecked(sitting.skill not in sitting.trainee.days)
        else:
            self._drill = None
            self._title.setText(tr("Mistakes again"))
            self._levels.hide()
            self._rule_button.setChecked(False)
        self._go_on()

    def _follow_level(self) -> None:
        drill = self._drill
        if drill and self.isVisible() and drill.level is not self._context.level:
            drill.level = self._context.level
            # A lesson on show, or an answer half made, is not thrown away: the new stakes wait for the next question.
            if not self._round_has_ended and self.view.untouched:
                self._go_on()

    def _go_on(self) -> None:
        """Ask the next question, or end the round."""
        self.beads.show_sitting(self.sitting)
        if not self.sitting.over:
            self._ask()
        elif self.sitting.length == 1:
            # One replayed mistake needs no score.
            self._context.show_progress()
        else:
            self._end_round()

    def _ask(self) -> None:
        try:
            posed = self.sitting.next()
        except TablekeeperError as problem:
            self._end_round(str(problem))
            return
        self._who.setText(f"{self.sitting.trainee.name} · {posed.rules.title}")
        self.view.ask(posed)
        self._primer = self.view.notes.add_primer(posed)
        self._show_or_hide_rule()
        self._show(self.view)

    def _mark_answer(self, given: str, milliseconds: int) -> None:
        try:
            marked = self.sitting.answer(self.view.posed, given, milliseconds)
        except TablekeeperError as problem:
            self.view.reopen(f"{tr('Not saved, so not counted.')} {problem}")
            return
        # A replay is for study, so it shows the reason for a right answer too.
        if marked.right and self._drill:
            self._go_on()
        else:
            self.beads.show_sitting(self.sitting, beside_lesson=True)
            self._primer = None
            self.view.reveal(given)

    def _show_or_hide_rule(self) -> None:
        if self._primer:
            self._primer.setVisible(self._rule_button.isChecked())

    def _end_round(self, problem: str = "") -> None:
        prompt = _end_of_drill(self._drill) if self._drill else _end_of_replay()
        if step := self._step_after_drill():
            prompt = Prompt(tr("Next: {step}", step=step.title), step.why, Tone.CALL, (confirming(tr("Go on")),))
        if problem:
            prompt = Prompt(prompt.headline, problem, Tone.REFUSAL, prompt.actions)
        self.card.show_sitting(self.sitting)
        self.closing.show_prompt(prompt)
        self._show(self._round_end)

    def _step_after_drill(self) -> NextStep | None:
        """For a trainee who came by Start: what follows, once this drill has done its work."""
        if not (self._drill and self._context.on_path):
            return None
        step = self._context.path().next
        return None if step.skill is self._drill.skill else step

    def _show_progress(self) -> None:
        self._context.show_progress(self._drill.skill if self._drill else None)

    def _start_another_round(self, drill: Drill) -> None:
        if drill.rules != self._context.rules:
            # A round ends under the rules it began with. The new ones may not even have this drill.
            self._context.go_home()
            return
        drill.new_round()
        self._rule_button.setChecked(False)
        self._go_on()

    def _show(self, part: QWidget) -> None:
        self._stack.setCurrentWidget(part)
        self._rule_button.setVisible(part is self.view)
        self.setFocusProxy(part)
        part.setFocus()

    def receive(self, intent: Intent) -> bool:
        if intent == Shortcut(LEVEL_KEY) and self._levels.isVisible():
            self._levels.choose_next()
        elif intent == Shortcut(_RULE_KEY):
            self._rule_button.click()
        elif not self._round_has_ended:
            return False
        elif intent == Confirm() and self._step_after_drill():
            self._context.start_next()
        elif intent == Confirm() and self._drill:
            self._start_another_round(self._drill)
        elif intent in (Confirm(), Shortcut(PROGRESS_KEY)):
            self._show_progress()
        else:
            return False
        return True


def _end_of_drill(drill: Drill) -> Prompt:
    if all(answer.right and not answer.slow for answer in drill.marked):
        detail = tr("All quick and right.")
    else:
        detail = tr("What you missed or were slow on will come back.")
    actions = (Action(Shortcut(PROGRESS_KEY), tr("Progress"), key=PROGRESS_KEY), confirming(tr("Another round")))
    return Prompt(tr("End of the round"), detail, Tone.CALL, actions)


def _end_of_replay() -> Prompt:
    detail = tr("Those you got right are ticked off in your progress.")
    return Prompt(tr("End of the replay"), detail, Tone.CALL, (confirming(tr("Progress")),))
