"""One trainee over all the computers: their charts in one skill, or their tests. Nothing here changes anything."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QComboBox, QGridLayout, QSizePolicy, QWidget

from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr, trn
from tablekeeper.training import progress
from tablekeeper.training.course.outline import stages
from tablekeeper.training.roster import ClassMember
from tablekeeper.training.skills import Skill
from tablekeeper_ui.kit.forms import ESCAPE_KEY, button, label, name_label
from tablekeeper_ui.kit.layouts import PAGE_MARGINS, SPACING, column, group, panel, row, scrolling
from tablekeeper_ui.kit.pages import top_line
from tablekeeper_ui.theme import px
from tablekeeper_ui.train.exam.results import ResultsView

_TRENDS_SHARE_OF_HEIGHT = 0.42


class MemberView(QWidget):
    """Shows the trainee's tests if `skill` is None. `closed` asks for the class again."""

    closed = Signal()

    def __init__(self, member: ClassMember, skill: Skill | None, rules: HouseRules) -> None:
        super().__init__()
        back = button(f"‹ {tr('The class')}", self.closed.emit, key=ESCAPE_KEY, focus=False)
        course = {stage.id for stage in stages(rules)}
        mastered = tr(
            "Course stages mastered: {done} of {count}", done=len(course & member.mastered), count=len(course)
        )
        line = row(back, name_label("title", member.trainee.name), label(mastered, "muted"), stretch=(0, 1))
        self._trends: list[QWidget] = []
        self.body: QWidget
        if skill is None:
            self.body = ResultsView(member.tests)
            self.setFocusProxy(self.body)
        else:
            self.skills = QComboBox()
            self.skills.setAccessibleName(tr("Skill"))
            self.skills.addItems([each.label for each in Skill])
            self.skills.setCurrentIndex(list(Skill).index(skill))
            line.addWidget(self.skills)
            self.body = self._charts(member, rules)
            self.setFocusProxy(self.skills)
        self.setLayout(column(top_line(line), self.body, stretch=(0, 1)))

    def _charts(self, member: ClassMember, rules: HouseRules) -> QWidget:
        # Imported here because the charts take a moment to load.
        from tablekeeper_ui.train.progress.charts import AccuracyChart, PaceChart
        from tablekeeper_ui.train.progress.heat_map import HeatMap

        accuracy = AccuracyChart()
        pace = PaceChart()
        heat_map = HeatMap()
        heat_map.show_memories(progress.heat_map(member.trainee), rules.names)

        def show_skill() -> None:
            skill = list(Skill)[self.skills.currentIndex()]
            points = progress.by_answers(member.trainee, skill)
            accuracy.show_points(points, daily=False)
            pace.show_points(points, daily=False, skill=skill)
            if not points:
                accuracy.read_as(tr("not tried"))
                pace.read_as("")

        self.skills.currentIndexChanged.connect(show_skill)
        show_skill()
        heat = panel(column(label(tr("The 88 Banker decisions"), "strong"), heat_map, stretch=(0, 1)))
        quarters = QGridLayout()
        quarters.setSpacing(px(SPACING))
        for index, part in enumerate((accuracy, pace, heat, _files_panel(member))):
            part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
            quarters.addWidget(part, *divmod(index, 2))
        self._trends = [accuracy, pace]
        return group(column(quarters, margins=PAGE_MARGINS))

    def resizeEvent(self, event: QResizeEvent) -> None:
        for chart in self._trends:
            chart.setFixedHeight(int(self.height() * _TRENDS_SHARE_OF_HEIGHT))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # No key reaches the class behind.
        if event.key() == Qt.Key.Key_Escape:
            self.closed.emit()


def _files_panel(member: ClassMember) -> QWidget:
    lines = [
        row(
            name_label("", f"{path.parent.name}/{path.name}"),
            label(trn("{n} answer", "{n} answers", count), "strong"),
            stretch=(1,),
        )
        for path, count in member.answers_in.most_common()
    ]
    where = label(tr("Mistakes are replayed on the computer where they were made."), "muted", wrap=True)
    return panel(column(label(tr("Where the answers are"), "strong"), scrolling(column(*lines, None)), where))
