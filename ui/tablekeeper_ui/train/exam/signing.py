"""The instructor's part: a name or a PIN under a form, and the ticks that software cannot give."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QLayout, QVBoxLayout, QWidget

from tablekeeper.errors import Refusal, TablekeeperError
from tablekeeper.keeper import Signature
from tablekeeper.table.words import LONGEST_REASON
from tablekeeper.text import tr
from tablekeeper.training.exam.result import pace, scores
from tablekeeper.training.exam.setting import Craft
from tablekeeper.training.exam.sitting import Exam, Filed
from tablekeeper.training.exam.wording import show_ending, show_pace
from tablekeeper_ui.inputs.digit_pad import NumberPad
from tablekeeper_ui.kit.forms import button, field, label, name_label, tick_box
from tablekeeper_ui.kit.layouts import column, panel, row, scrolling
from tablekeeper_ui.kit.pages import FormPage
from tablekeeper_ui.kit.signing import Signing
from tablekeeper_ui.theme import px
from tablekeeper_ui.train.context import TrainingContext
from tablekeeper_ui.train.scores import ScoreBars


class Footer(QWidget):
    """`submit` may raise a `TablekeeperError`, which is shown here with the form left as it was."""

    def __init__(self, school: TrainingContext, caption: str, action: str, submit: Callable[[Signature], None]) -> None:
        super().__init__()
        self._school, self._submit = school, submit
        self.signing, self.message = Signing([], caption), label(role="refusal", wrap=True)
        self.primary = button(f"{action}  ⏎", self._press, "primary")
        self.primary.setMinimumWidth(px(240))
        self.signing.setFixedWidth(px(520))
        self._digits = NumberPad(self.signing.pin, 12)
        self.setLayout(column(self.message, row(None, self._digits), row(None, self.signing, self.primary)))
        self.message.hide()

    def showEvent(self, event: QShowEvent) -> None:
        # Supervisors may have been enrolled at the table meanwhile.
        self.signing.offer(self._school.controller.supervisors)
        self._digits.setVisible(bool(self._school.controller.supervisors))

    def under(self, body: QWidget | QLayout) -> QVBoxLayout:
        box = column(body, self)
        box.setContentsMargins(px(10), 0, px(10), px(8))
        box.setStretch(0, 1)
        return box

    def _press(self) -> None:
        if self.signing.pin.isVisible() and not self.signing.pin.text():
            # An empty PIN would count as a wrong one.
            self._refuse(tr("This needs a supervisor’s PIN."))
            return
        try:
            self._submit(self.signing.take())
        except TablekeeperError as problem:
            self._refuse(str(problem))

    def _refuse(self, words: str) -> None:
        self.message.setText(words)
        self.message.show()
        if self.signing.pin.isVisible():
            self.signing.pin.setFocus()


class Judging(FormPage):
    """Each craft must be judged one way or the other, so that a stray Enter cannot file a fail."""

    def __init__(self, school: TrainingContext, exam: Exam, filed: Callable[[Filed], None]) -> None:
        super().__init__()
        self._school, self._exam, self._filed = school, exam, filed
        progress = exam.progress
        assert progress.ending
        setting = progress.started.setting
        speed = [label(show_pace(pace(progress), setting), "strong", wrap=True)] if setting.coups else []
        title = label(tr("The test is over. Call the instructor."), "title", wrap=True)
        ending = label(show_ending(progress.ending, progress.length - progress.done), "muted", wrap=True)
        (name := name_label("strong")).setText(progress.started.name)
        marked = column(title, name, ending, ScoreBars(scores(progress)), *speed, None)
        self.verdicts: dict[Craft, tuple[QCheckBox, QCheckBox]] = {}
        self.remarks = field(tr("Remarks"), hint=tr("Remarks, if any"))
        self.remarks.setMaxLength(LONGEST_REASON)
        about = label(tr("Once it is filed, nothing in the result can be changed."), "muted", wrap=True)
        judged = column(label(tr("For the instructor"), "title"), about, *map(self._craft, setting.crafts))
        judged.addWidget(self.remarks)
        judged.addStretch(1)
        self.footer = Footer(school, tr("Instructor"), tr("File the result"), self._submit)
        self.primary = self.footer.primary
        halves = row(panel(column(scrolling(marked))), panel(judged))
        halves.setStretch(0, 1)
        halves.setStretch(1, 1)
        self.setLayout(self.footer.under(halves))
        # Keys still on their way to the test must not tick anything.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def _craft(self, craft: Craft) -> QLayout:
        self.verdicts[craft] = good, bad = tick_box(tr("Satisfactory")), tick_box(tr("Not yet"))
        for tick, other in ((good, bad), (bad, good)):
            tick.setAccessibleName(f"{craft.label}: {tick.accessibleName()}")
            tick.clicked.connect(partial(self._untick, other))
        return row(label(craft.label, "strong"), None, good, bad)

    def _untick(self, other: QCheckBox, *_: object) -> None:
        other.setChecked(False)
        self.footer.message.hide()

    def _submit(self, signature: Signature) -> None:
        if waiting := [
            craft.label for craft, ticks in self.verdicts.items() if not any(map(QCheckBox.isChecked, ticks))
        ]:
            raise Refusal(tr("Still to judge: {crafts}.", crafts=", ".join(waiting)))
        ticked = [craft for craft, (good, _) in self.verdicts.items() if good.isChecked()]
        self._filed(self._exam.sign(ticked, self.remarks.text(), self._school.controller.keeper, signature))
