"""After a test: the instructor judges what software cannot, and files the result."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QLayout, QWidget

from tablekeeper.keeper import Signature
from tablekeeper.table.words import LONGEST_REASON
from tablekeeper.text import tr
from tablekeeper.training.exam.result import pace, scores
from tablekeeper.training.exam.setting import Craft
from tablekeeper.training.exam.sitting import Exam, Filed
from tablekeeper.training.exam.state import ExamState
from tablekeeper.training.exam.wording import show_ending, show_pace
from tablekeeper_ui.kit.forms import field, label, name_label, tick_box
from tablekeeper_ui.kit.layouts import column, panel, row, scrolling
from tablekeeper_ui.kit.pages import FormPage
from tablekeeper_ui.train.context import TrainingContext
from tablekeeper_ui.train.exam.footer import SigningFooter
from tablekeeper_ui.train.scores import ScoreBars


class _CraftTicks(NamedTuple):
    satisfactory: QCheckBox
    not_yet: QCheckBox

    @property
    def judged(self) -> bool:
        return self.satisfactory.isChecked() or self.not_yet.isChecked()


class JudgingForm(FormPage):
    """The test's scores, beside a pair of ticks for each craft. `on_filed` is given the filed result."""

    def __init__(self, context: TrainingContext, exam: Exam, on_filed: Callable[[Filed], None]) -> None:
        super().__init__()
        self._context = context
        self._exam = exam
        self._on_filed = on_filed
        self.verdicts: dict[Craft, _CraftTicks] = {}
        self.remarks = field(tr("Remarks"), hint=tr("Remarks, if any"))
        self.remarks.setMaxLength(LONGEST_REASON)
        halves = row(_scores_panel(exam.progress), self._instructors_panel(), stretch=(1, 1))
        self.footer = SigningFooter(context, tr("Instructor"), tr("File the result"), self._submit)
        self.primary = self.footer.primary
        self.setLayout(self.footer.under(halves))
        # Keys still on their way to the test must not tick anything.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def _instructors_panel(self) -> QWidget:
        title = label(tr("For the instructor"), "title")
        about = label(tr("Once it is filed, nothing in the result can be changed."), "muted", wrap=True)
        crafts = [self._craft_row(craft) for craft in self._exam.progress.started.setting.crafts]
        return panel(column(title, about, *crafts, self.remarks, None))

    def _craft_row(self, craft: Craft) -> QLayout:
        ticks = _CraftTicks(tick_box(tr("Satisfactory")), tick_box(tr("Not yet")))
        for tick in ticks:
            tick.setAccessibleName(f"{craft.label}: {tick.accessibleName()}")
        ticks.satisfactory.clicked.connect(partial(self._untick, ticks.not_yet))
        ticks.not_yet.clicked.connect(partial(self._untick, ticks.satisfactory))
        self.verdicts[craft] = ticks
        return row(label(craft.label, "strong"), None, *ticks)

    def _untick(self, other: QCheckBox, *_: object) -> None:
        other.setChecked(False)
        self.footer.message.hide()

    def _submit(self, signature: Signature) -> None:
        verdicts = {craft: ticks.satisfactory.isChecked() for craft, ticks in self.verdicts.items() if ticks.judged}
        keeper = self._context.controller.keeper
        self._on_filed(self._exam.judge_and_sign(verdicts, self.remarks.text(), keeper, signature))


def _scores_panel(progress: ExamState) -> QWidget:
    assert progress.ending
    setting = progress.started.setting
    parts = column(
        label(tr("The test is over. Call the instructor."), "title", wrap=True),
        name_label("strong", progress.started.name),
        label(show_ending(progress.ending, progress.length - progress.done), "muted", wrap=True),
        ScoreBars(scores(progress)),
    )
    if setting.coups:
        parts.addWidget(label(show_pace(pace(progress), setting), "strong", wrap=True))
    parts.addStretch(1)
    return panel(column(scrolling(parts)))
