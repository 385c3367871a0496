"""One skill at a time, beside the heat map."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QGridLayout, QListView, QScroller, QSizePolicy, QWidget

from tablekeeper.errors import TablekeeperError
from tablekeeper.text import tr
from tablekeeper.training import bank, progress
from tablekeeper.training.sitting import MistakeReplay
from tablekeeper.training.skills import Skill
from tablekeeper.training.summary import Trainee
from tablekeeper_ui.kit.forms import button, label, name_label
from tablekeeper_ui.kit.layouts import column, panel, row
from tablekeeper_ui.kit.pages import page_layout
from tablekeeper_ui.theme import px
from tablekeeper_ui.train import keys
from tablekeeper_ui.train.context import TrainingContext
from tablekeeper_ui.train.frame import heading
from tablekeeper_ui.train.progress.charts import AccuracyChart, PaceChart
from tablekeeper_ui.train.progress.heat_map import HeatMap
from tablekeeper_ui.train.progress.mistakes import Mistakes

_DAYS_FOR_A_TREND = 4


class ProgressPage(QWidget):
    def __init__(self, school: TrainingContext) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.school, self.skill = school, Skill.THIRD_CARD
        self._daily: bool | None = None
        self.accuracy, self.pace, self.heat_map, self.mistakes = (
            AccuracyChart(),
            PaceChart(),
            HeatMap(),
            Mistakes(school.records),
        )
        self._title, self._weakest, self._count = (
            name_label("title"),
            label(role="muted", wrap=True),
            label(role="strong"),
        )
        self._by_day = button(tr("By day  D"), self._switch_axis, focus=False)
        self._by_day.setCheckable(True)
        self._drill = button(tr("Drill this  ⏎"), self._start_drill, "primary", focus=False)
        self._replay = button(tr("Replay all  R"), self._replay_all, focus=False)
        self._tabs = {
            skill: button(skill.label, partial(self.show_skill, skill), "tab", focus=False) for skill in Skill
        }
        for tab in self._tabs.values():
            tab.setCheckable(True)
            tab.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            tab.setStyleSheet("padding: 0")
        self.list = self._mistake_list()
        self._arrange()
        school.skill_wanted.connect(self.show_skill)

    def _mistake_list(self) -> QListView:
        view = QListView()
        view.setAccessibleName(tr("Mistakes"))
        view.setModel(self.mistakes)
        view.setUniformItemSizes(True)
        view.setAlternatingRowColors(True)
        view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        QScroller.grabGesture(view.viewport(), QScroller.ScrollerGestureType.TouchGesture)
        view.clicked.connect(lambda index: self._sit([self.mistakes.numbers[index.row()]]))
        return view

    def _arrange(self) -> None:
        heat = column(label(tr("The 88 Banker decisions"), "strong"), self.heat_map, self._weakest)
        heat.setStretch(1, 1)
        self._how = how = label(
            tr("Touch one to try it again, or choose it with ↑ ↓ and press Enter."), "muted", wrap=True
        )
        mistakes = column(row(words := column(self._count, how), self._replay), self.list)
        words.setSpacing(0)
        how.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        grid = QGridLayout()
        grid.setSpacing(px(8))
        for place, part in enumerate((self.accuracy, self.pace, panel(heat), panel(mistakes))):
            part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
            grid.addWidget(part, *divmod(place, 2))
        top = heading(self.school, self._title, self._by_day, self._drill)
        top.setStretch(1, 1)
        self.setLayout(page_layout(column(top, row(*self._tabs.values())), grid))

    def resizeEvent(self, event: QResizeEvent) -> None:
        for chart in (self.accuracy, self.pace):
            chart.setFixedHeight(int(self.height() * 0.37))

    @property
    def _trainee(self) -> Trainee:
        return self.school.trainee or Trainee(0, "")

    def showEvent(self, event: QShowEvent) -> None:
        practised = [skill for skill in Skill if skill in self._trainee.days]
        self.show_skill(self.skill if self.skill in practised or not practised else practised[0])

    def show_skill(self, skill: Skill) -> None:
        self.skill, trainee = skill, self._trainee
        self._title.setText(tr("Progress: {name}", name=trainee.name) if trainee.id else tr("Progress"))
        for each, tab in self._tabs.items():
            tab.setChecked(each is skill)
        days = progress.by_day(trainee, skill)
        daily = len(days) >= _DAYS_FOR_A_TREND if self._daily is None else self._daily
        points = days if daily else progress.by_answers(trainee, skill)
        self._by_day.setChecked(daily)
        self.accuracy.show_points(points, daily)
        self.pace.show_points(points, daily, skill)
        if refusal := bank.why_not(skill, self.school.rules):
            self.accuracy.read_as(refusal)
            self.pace.read_as("")
        self._drill.setEnabled(not refusal)
        self._show_heat(trainee)
        numbers = progress.mistakes(trainee, skill)
        self.mistakes.show_mistakes(numbers, trainee.mended)
        mended = len(trainee.mended.intersection(numbers))
        counts = tr("Mistakes: {count}, of which {mended} put right", count=len(numbers), mended=mended)
        self._count.setText(counts if numbers else tr("No mistakes in this skill"))
        self._replay.setEnabled(bool(numbers))
        self._how.setVisible(bool(numbers))

    def _show_heat(self, trainee: Trainee) -> None:
        memories = progress.heat_map(trainee)
        self.heat_map.show_memories(memories, self.school.rules.names)
        seen = sum(bool(memory.asked) for memory in memories.values())
        reading = tr("{seen} of 88 met. Figures are right out of asked.", seen=seen)
        if weakest := progress.weakest(trainee):
            reading += f" {tr('Weakest: {decisions}.', decisions=', '.join(map(progress.show_decision, weakest)))}"
        self._weakest.setText(reading if seen else tr("The drill “Who draws next” and the mock table fill this in."))
        self.heat_map.setAccessibleDescription(self._weakest.text())

    def _switch_axis(self) -> None:
        self._daily = self._by_day.isChecked()
        self.show_skill(self.skill)

    def _start_drill(self) -> None:
        try:
            self.school.drill(self.skill)
        except TablekeeperError as problem:
            self.accuracy.read_as(str(problem))

    def _replay_all(self) -> None:
        """Those not yet put right, or once they all are, every one."""
        numbers = self.mistakes.numbers
        self._sit([number for number in numbers if number not in self.mistakes.mended] or numbers)

    def _sit(self, numbers: list[int]) -> None:
        self.school.sit(MistakeReplay(self.school.records, self._trainee, numbers))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, skills, chosen = keys.typed(event), list(Skill), self.list.currentIndex().row()
        buttons = {str(number): tab for number, tab in enumerate(self._tabs.values(), 1)}
        buttons |= {"D": self._by_day, "R": self._replay, keys.ENTER: self._drill}
        if key in (keys.LEFT, keys.RIGHT):
            self.show_skill(skills[(skills.index(self.skill) + (1 if key == keys.RIGHT else -1)) % len(skills)])
        elif key in (keys.UP, keys.DOWN) and self.mistakes.numbers:
            place = min(max(0, chosen + (1 if key == keys.DOWN else -1)), len(self.mistakes.numbers) - 1)
            self.list.setCurrentIndex(self.mistakes.index(place))
        elif key == keys.ENTER and chosen >= 0:
            self._sit([self.mistakes.numbers[chosen]])
        elif key in buttons:
            buttons[key].click()
        else:
            event.ignore()
