"""After a test: the instructor sees how it went, judges what software cannot, and files the result."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QLabel, QLayout, QWidget

from tablekeeper.keeper import Signature
from tablekeeper.table.words import LONGEST_REASON
from tablekeeper.text import tr
from tablekeeper.training.exam import wording
from tablekeeper.training.exam.filing import Filed
from tablekeeper.training.exam.result import ExamResult, Filing, meets_the_marks
from tablekeeper.training.exam.setting import craft_label
from tablekeeper.training.exam.sitting import Exam
from tablekeeper_ui.kit.forms import ENTER_KEY, captioned, field, label, name_label, relabel, tick_box
from tablekeeper_ui.kit.layouts import column, ignore_width_hint, panel, row, scrolling
from tablekeeper_ui.kit.pages import FormPage
from tablekeeper_ui.train.context import TrainingContext
from tablekeeper_ui.train.exam.footer import SigningFooter
from tablekeeper_ui.train.exam.paging import scroll_by_page_keys
from tablekeeper_ui.train.scores import ScoreBars, error_list

_SHARES = (3, 4, 4)


class _CraftTicks(NamedTuple):
    satisfactory: QCheckBox
    not_yet: QCheckBox

    @property
    def judged(self) -> bool:
        return self.satisfactory.isChecked() or self.not_yet.isChecked()


class JudgingForm(FormPage):
    """The test's scores, conduct and errors, beside the instructor's part. `on_filed` is given the filed result."""

    def __init__(self, context: TrainingContext, exam: Exam, on_filed: Callable[[Filed], None]) -> None:
        super().__init__()
        self._context = context
        self._exam = exam
        self._on_filed = on_filed
        result = exam.preview()
        marks = scrolling(_marks(result))
        errors = error_list(result.errors, wording.show_no_errors(result))
        scroll_by_page_keys(self, lambda: [marks, errors])
        self.verdicts: dict[str, _CraftTicks] = {}
        errors_panel = panel(column(label(tr("ERRORS"), "heading"), errors))
        panels = row(panel(column(marks)), errors_panel, self._instructors_panel(result), stretch=_SHARES)
        self.footer = SigningFooter(context, tr("Instructor"), tr("File the result"), self._submit)
        self.footer.note.setText(tr("Once it is filed, nothing in the result can be changed."))
        self.footer.signing.name.setText("" if result.pins_changed else result.set_by)
        self.primary = self.footer.primary
        self.setLayout(self.footer.under(panels))
        # Keys still on their way to the test must not tick anything.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def _instructors_panel(self, result: ExamResult) -> QWidget:
        crafts = [self._craft_row(craft) for craft in result.setting.crafts]
        self.filing = ignore_width_hint(QComboBox())
        self.filing.setAccessibleName(tr("Verdict"))
        self.filing.addItems([tr("By the marks"), tr("Failed for conduct"), tr("Void: it does not count")])
        self.filing.currentIndexChanged.connect(self._follow_filing)
        self.remarks = field(tr("Remarks"), hint=tr("Remarks, if any"))
        self.remarks.setMaxLength(LONGEST_REASON)
        title = label(tr("For the instructor"), "title")
        return panel(
            column(title, scrolling(column(*crafts, None)), captioned(tr("Verdict"), self.filing), self.remarks)
        )

    def _craft_row(self, craft: str) -> QLayout:
        ticks = _CraftTicks(tick_box(tr("Satisfactory")), tick_box(tr("Not yet")))
        for tick in ticks:
            tick.setAccessibleName(f"{craft_label(craft)}: {tick.accessibleName()}")
        ticks.satisfactory.clicked.connect(partial(self._untick, ticks.not_yet))
        ticks.not_yet.clicked.connect(partial(self._untick, ticks.satisfactory))
        self.verdicts[craft] = ticks
        return row(ignore_width_hint(label(craft_label(craft), "strong", wrap=True)), *ticks, stretch=(1,))

    def _untick(self, other: QCheckBox, *_: object) -> None:
        other.setChecked(False)
        self.footer.message.hide()

    @property
    def _filing(self) -> Filing:
        return list(Filing)[self.filing.currentIndex()]

    def _follow_filing(self) -> None:
        actions = {
            Filing.MARKS: tr("File the result"),
            Filing.MISCONDUCT: tr("Fail for conduct"),
            Filing.VOID: tr("Void the test"),
        }
        relabel(self.primary, actions[self._filing], ENTER_KEY)
        self.remarks.setPlaceholderText(tr("Remarks, if any") if self._filing is Filing.MARKS else tr("Give a reason."))
        self.footer.message.hide()

    def _submit(self, signature: Signature) -> None:
        verdicts = {craft: ticks.satisfactory.isChecked() for craft, ticks in self.verdicts.items() if ticks.judged}
        keeper = self._context.controller.keeper
        self._on_filed(self._exam.judge_and_sign(verdicts, self.remarks.text(), keeper, signature, self._filing))


def _outlook(result: ExamResult) -> QLabel:
    """Filing cannot be undone, so the instructor is told first what it would say."""
    if not meets_the_marks(result.scores, result.pace, result.setting):
        return label(f"✕ {tr('By the marks, this is not a pass.')}", "refusal", wrap=True)
    if result.setting.crafts:
        return label(tr("By the marks, this is a pass if you find every item satisfactory."), "good", wrap=True)
    return label(f"✓ {tr('By the marks, this is a pass.')}", "good", wrap=True)


def _marks(result: ExamResult) -> QLayout:
    warnings = [wording.altered()] if result.altered else []
    warnings += wording.conduct(result)
    parts = column(
        name_label("title", result.name),
        _outlook(result),
        label(wording.show_ending(result.ending, result.not_reached), "muted", wrap=True),
        *(label(words, "warning", wrap=True) for words in warnings),
    )
    if not warnings:
        parts.addWidget(label(tr("Nothing was taken back, and the test was never left."), "muted", wrap=True))
    parts.addWidget(ScoreBars(result.scores))
    if result.setting.coups:
        parts.addWidget(label(wording.show_pace(result.pace, result.setting), "strong", wrap=True))
    parts.addStretch(1)
    return parts
