"""A right answer brings the next question at once. A wrong one stops for its lesson."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from tablekeeper.errors import TablekeeperError
from tablekeeper.text import tr
from tablekeeper.training.sitting import Drill, Sitting
from tablekeeper_ui.felt.felt import Cloth
from tablekeeper_ui.felt.prompt import Action, Prompt, PromptBar, Tone
from tablekeeper_ui.kit.forms import button, label, name_label
from tablekeeper_ui.kit.layouts import column
from tablekeeper_ui.kit.pages import page_layout
from tablekeeper_ui.theme import px
from tablekeeper_ui.train import keys
from tablekeeper_ui.train.context import TrainingContext
from tablekeeper_ui.train.drills.score import Beads, RoundCard
from tablekeeper_ui.train.frame import Levels, heading
from tablekeeper_ui.train.question.view import QuestionView


class DrillPage(QWidget):
    def __init__(self, school: TrainingContext) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.school = school
        self.sitting: Sitting
        self._drill: Drill | None = None
        self.view, self.beads, self.card, self.closing = QuestionView(school.rules), Beads(), RoundCard(), PromptBar()
        self._title, self._who, self._levels = label(role="title"), name_label("muted"), Levels(school)
        self._rule = button(tr("Show the rule  H"), self._switch_rule, focus=False)
        self._rule.setCheckable(True)
        self._primer: QWidget | None = None
        self._end, self._stack = Cloth(), QStackedWidget()
        self._end.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._end.setLayout(box := column(self.card, self.closing))
        box.setContentsMargins(px(14), px(12), px(14), px(12))
        self.view.notes.footer.addWidget(self.beads)
        for each in (self.view, self._end):
            self._stack.addWidget(each)
        self.setLayout(
            page_layout(top := heading(school, self._title, self._who, self._levels, self._rule), self._stack)
        )
        top.setStretch(2, 1)
        self.view.answered.connect(self._answered)
        self.view.moved_on.connect(self._next)
        self.closing.chosen.connect(self._after_round)
        school.sitting_started.connect(self._start)
        school.changed.connect(self._follow_level)

    def _start(self, sitting: Sitting) -> None:
        self.sitting, self._drill = sitting, sitting if isinstance(sitting, Drill) else None
        self._title.setText(self._drill.skill.label if self._drill else tr("Mistakes again"))
        self._levels.setVisible(bool(self._drill and self._drill.skill.has_stakes))
        # A beginner cannot answer before reading the rule, so it is open until the skill has been tried.
        self._rule.setChecked(bool(self._drill and self._drill.skill not in sitting.trainee.days))
        self._next()

    def _follow_level(self) -> None:
        drill = self._drill
        if drill and self.isVisible() and drill.level is not self.school.level:
            drill.level = self.school.level
            if self._stack.currentWidget() is self.view:
                self._next()

    def _next(self) -> None:
        self.beads.show_sitting(self.sitting)
        if self.sitting.over and self.sitting.length == 1:
            self.school.show_progress()
            return
        if self.sitting.over:
            self._close_round()
            return
        try:
            posed = self.sitting.next()
        except TablekeeperError as problem:
            self._close_round(str(problem))
            return
        self._who.setText(f"{self.sitting.trainee.name} · {posed.rules.title}")
        self.view.ask(posed)
        self._primer = self.view.notes.add_primer(posed)
        self._switch_rule()
        self._show(self.view)

    def _answered(self, given: str, milliseconds: int) -> None:
        try:
            marked = self.sitting.answer(self.view.posed, given, milliseconds)
        except TablekeeperError as problem:
            self.view.reopen(f"{tr('Not saved, so not counted.')} {problem}")
            return
        # A replay is for study, so it shows the reason for a right answer too.
        if marked.right and self._drill:
            self._next()
        else:
            self.beads.show_sitting(self.sitting, lesson=True)
            self._primer = None
            self.view.reveal(given)

    def _switch_rule(self) -> None:
        if self._primer:
            self._primer.setVisible(self._rule.isChecked())

    def _close_round(self, problem: str = "") -> None:
        headline, detail = tr("End of the replay"), tr("Those you got right are ticked off in your progress.")
        actions = [Action("progress", tr("Progress  ⏎"), True)]
        if self._drill:
            headline, detail = tr("End of the round"), tr("What you missed or were slow on will come back.")
            if all(each.right and not each.slow for each in self.sitting.marked):
                detail = tr("All quick and right.")
            actions = [Action("progress", tr("Progress  G")), Action("again", tr("Another round  ⏎"), True)]
        self.card.show_sitting(self.sitting)
        self.closing.show_prompt(
            Prompt(headline, problem or detail, Tone.REFUSAL if problem else Tone.CALL, (*actions,))
        )
        self._show(self._end)

    def _after_round(self, action: str) -> None:
        if action == "again" and self._drill and self._drill.rules != self.school.rules:
            # A round ends under the rules it began with. The new ones may not even have this drill.
            self.school.go_home()
        elif action == "again" and self._drill:
            self._drill.new_round()
            self._rule.setChecked(False)
            self._next()
        else:
            self.school.show_progress(self._drill.skill if self._drill else None)

    def _show(self, part: QWidget) -> None:
        self._stack.setCurrentWidget(part)
        self._rule.setVisible(part is self.view)
        self.setFocusProxy(part)
        part.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.closing.setFixedHeight(px(68))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, ended = keys.typed(event), self._stack.currentWidget() is self._end
        if key == "S" and self._levels.isVisible():
            self._levels.step()
        elif key == "H":
            self._rule.click()
        elif ended and key in (keys.ENTER, "G"):
            self._after_round("again" if key == keys.ENTER else "progress")
        else:
            event.ignore()
