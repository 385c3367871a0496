"""One skill at a time, beside the heat map."""

from functools import partial

from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QGridLayout, QPushButton, QSizePolicy

from tablekeeper.entry.intents import Confirm, Intent, MoveCursor, Shortcut
from tablekeeper.errors import TablekeeperError
from tablekeeper.text import tr
from tablekeeper.training import bank, progress
from tablekeeper.training.sitting import MistakeReplay
from tablekeeper.training.skills import Skill
from tablekeeper.training.summary import Trainee
from tablekeeper_ui.inputs.route import Receiver
from tablekeeper_ui.kit.forms import ENTER_KEY, button, label, name_label, sharing_button
from tablekeeper_ui.kit.layouts import SPACING, column, panel, row
from tablekeeper_ui.kit.pages import page_layout
from tablekeeper_ui.theme import px
from tablekeeper_ui.train.context import TrainingContext
from tablekeeper_ui.train.frame import heading
from tablekeeper_ui.train.progress.charts import AccuracyChart, PaceChart
from tablekeeper_ui.train.progress.heat_map import HeatMap
from tablekeeper_ui.train.progress.mistakes import REPLAY_KEY, MistakesPanel

_DAYS_FOR_A_TREND = 4
_CHARTS_SHARE_OF_HEIGHT = 0.37
_BY_DAY_KEY = "D"


class ProgressPage(Receiver):
    """The chosen trainee's charts and mistakes in one skill, and their heat map."""

    def __init__(self, context: TrainingContext) -> None:
        super().__init__()
        self._context = context
        self.skill = Skill.THIRD_CARD
        # None until the user chooses.
        self._daily: bool | None = None
        self.accuracy = AccuracyChart()
        self.pace = PaceChart()
        self.heat_map = HeatMap()
        self.mistakes = MistakesPanel(context.store, self._replay)
        self._title = name_label("title")
        self._heat_reading = label(role="muted", wrap=True)
        self._by_day_button = button(tr("By day"), self._switch_axis, key=_BY_DAY_KEY, focus=False)
        self._by_day_button.setCheckable(True)
        self._drill_button = button(tr("Drill this"), self._start_drill, "primary", key=ENTER_KEY, focus=False)
        self._tabs = {skill: self._make_tab(skill) for skill in Skill}
        self._buttons_by_key = {str(number): tab for number, tab in enumerate(self._tabs.values(), 1)}
        self._buttons_by_key |= {_BY_DAY_KEY: self._by_day_button, REPLAY_KEY: self.mistakes.replay_button}
        self._lay_out()
        context.skill_wanted.connect(self.show_skill)

    def _make_tab(self, skill: Skill) -> QPushButton:
        tab = sharing_button(skill.label, partial(self.show_skill, skill), "tab", focus=False)
        tab.setCheckable(True)
        return tab

    def _lay_out(self) -> None:
        heat_title = label(tr("The 88 Banker decisions"), "strong")
        heat = panel(column(heat_title, self.heat_map, self._heat_reading, stretch=(0, 1)))
        quarters = QGridLayout()
        quarters.setSpacing(px(SPACING))
        for index, part in enumerate((self.accuracy, self.pace, heat, self.mistakes)):
            part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
            quarters.addWidget(part, *divmod(index, 2))
        top = heading(self._context, self._title, self._by_day_button, self._drill_button, widest=self._title)
        self.setLayout(page_layout(column(top, row(*self._tabs.values())), quarters))

    def resizeEvent(self, event: QResizeEvent) -> None:
        for chart in (self.accuracy, self.pace):
            chart.setFixedHeight(int(self.height() * _CHARTS_SHARE_OF_HEIGHT))

    @property
    def _trainee(self) -> Trainee:
        """The chosen trainee, or while the class is empty, one with no answers."""
        return self._context.trainee or Trainee(0, "")

    def showEvent(self, event: QShowEvent) -> None:
        practised = [skill for skill in Skill if skill in self._trainee.days]
        if practised and self.skill not in practised:
            self.skill = practised[0]
        self.show_skill(self.skill)

    def show_skill(self, skill: Skill) -> None:
        self.skill = skill
        trainee = self._trainee
        self._title.setText(tr("Progress: {name}", name=trainee.name) if trainee.id else tr("Progress"))
        for tab_skill, tab in self._tabs.items():
            tab.setChecked(tab_skill is skill)
        self._show_charts(trainee, skill)
        self._show_heat_map(trainee)
        self.mistakes.show_mistakes(progress.mistakes(trainee, skill), trainee.mended)

    def _show_charts(self, trainee: Trainee, skill: Skill) -> None:
        days = progress.by_day(trainee, skill)
        daily = self._daily
        if daily is None:
            daily = len(days) >= _DAYS_FOR_A_TREND
        points = days if daily else progress.by_answers(trainee, skill)
        self._by_day_button.setChecked(daily)
        self.accuracy.show_points(points, daily)
        self.pace.show_points(points, daily, skill)
        refusal = bank.why_unavailable(skill, self._context.rules)
        self._drill_button.setEnabled(not refusal)
        if refusal:
            self.accuracy.read_as(refusal)
            self.pace.read_as("")

    def _show_heat_map(self, trainee: Trainee) -> None:
        self.heat_map.show_memories(progress.heat_map(trainee), self._context.rules.names)
        self._heat_reading.setText(_heat_reading(trainee, self.heat_map.decisions_met))

    def _switch_axis(self) -> None:
        self._daily = self._by_day_button.isChecked()
        self.show_skill(self.skill)

    def _step_skill(self, by: int) -> None:
        skills = list(Skill)
        self.show_skill(skills[(skills.index(self.skill) + by) % len(skills)])

    def _start_drill(self) -> None:
        try:
            self._context.drill(self.skill)
        except TablekeeperError as problem:
            self.accuracy.read_as(str(problem))

    def _replay(self, numbers: list[int]) -> None:
        self._context.sit(MistakeReplay(self._context.store, self._trainee, numbers))

    def receive(self, intent: Intent) -> bool:
        match intent:
            case MoveCursor(right=tabs) if tabs:
                self._step_skill(tabs)
            case MoveCursor(down=rows):
                self.mistakes.step(rows)
            case Confirm() if self.mistakes.has_choice:
                self.mistakes.replay_choice()
            case Confirm():
                self._drill_button.click()
            case Shortcut(key) if key in self._buttons_by_key:
                self._buttons_by_key[key].click()
            case _:
                return False
        return True


def _heat_reading(trainee: Trainee, decisions_met: int) -> str:
    if not decisions_met:
        return tr("The drill “Who draws next” and the mock table fill this in.")
    sentences = [tr("{seen} of 88 met. Figures are right out of asked.", seen=decisions_met)]
    sentences.append(tr("Green takes three quick right answers in a row, and no miss."))
    if weakest := progress.weakest(trainee):
        sentences.append(tr("Weakest: {decisions}.", decisions=", ".join(map(progress.show_decision, weakest))))
    return " ".join(sentences)
