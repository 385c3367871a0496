"""A table test under way: its clock over the mock table, and then over the questions."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from tablekeeper.errors import TablekeeperError
from tablekeeper.text import tr
from tablekeeper.training.exam.sitting import Exam
from tablekeeper.training.exam.wording import show_clock
from tablekeeper.training.mock.trainee_coup import TraineeCoup
from tablekeeper.training.skills import Level
from tablekeeper_ui.camera_feed.switch import CameraSwitch
from tablekeeper_ui.kit.dialog import Dialog
from tablekeeper_ui.kit.forms import label, name_label, set_role
from tablekeeper_ui.kit.layouts import PAGE_MARGINS, column, group, panel, row
from tablekeeper_ui.kit.pages import Holder, keyed_button, top_line
from tablekeeper_ui.kit.problems import as_shown
from tablekeeper_ui.theme import px
from tablekeeper_ui.train.mock.coup_view import CoupView
from tablekeeper_ui.train.mock.tables import table_for
from tablekeeper_ui.train.question.view import QuestionView

_LAST_MINUTE = 60_000
_TICK_MILLISECONDS = 250
_TOP_LINE_SPACING = 16
_END_DIALOG_WIDTH = 520


class RunningExam(QWidget):
    """Shows the coup or question that is due, gives no help, and records any absence from the screen."""

    ended = Signal()

    def __init__(self, exam: Exam, camera: CameraSwitch) -> None:
        super().__init__()
        self._camera = camera
        self.exam = exam
        self.table_view: CoupView | None = None
        self.question: QuestionView | None = None
        self.item = label(role="title")
        self.clock = label(role="strong")
        self.clock.setAccessibleName(tr("Clock"))
        self._holder = Holder()
        self._lay_out()
        self.setFocusProxy(self._holder)
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._tick)
        self._timer.start(_TICK_MILLISECONDS)
        self._show_item()

    def _lay_out(self) -> None:
        who = name_label("muted", f"{tr('Table test')} · {self.exam.progress.started.name}")
        end_button = keyed_button(self, "F8", self._ask_to_end, tr("End the test"))
        line = row(self.item, who, self.clock, end_button, stretch=(0, 1))
        self.setLayout(column(top_line(line), self._holder))
        line.setSpacing(px(_TOP_LINE_SPACING))

    def _show_item(self) -> None:
        progress = self.exam.progress
        if coup := progress.trainee_coup:
            self.item.setText(
                tr("Coup {number} of {count}", number=progress.done + 1, count=len(progress.trainee_coups))
            )
            table = self.table_view or self._open_table(coup)
            table.show_coup(coup)
        elif posed := progress.posed:
            number = len(progress.answers) + 1
            count = len(progress.started.paper.questions)
            self.item.setText(tr("Question {number} of {count}", number=number, count=count))
            question = self.question or self._open_questions()
            question.ask(posed)
        self._show_clock()

    def _open_table(self, coup: TraineeCoup) -> CoupView:
        words = tr("The instructor will see each entry that is taken back, and each time that this window is left.")
        notes = panel(column(label(words, "muted", wrap=True)))
        setting = self.exam.progress.started.setting
        real = setting.virtual and setting.level is Level.CHIPS
        camera = None if setting.virtual else self._camera
        self.table_view = table_for(coup, notes, camera, betting=setting.own_wagers, real=real)
        self.table_view.moved.connect(lambda move: self._do(partial(self.exam.play, move)))
        self._holder.hold(self.table_view)
        return self.table_view

    def _open_questions(self) -> QuestionView:
        self.table_view = None
        self.question = QuestionView(self.exam.progress.rules)
        self.question.answered.connect(lambda given, _: self._do(partial(self.exam.answer, given)))
        frame = group(column(self.question, margins=PAGE_MARGINS))
        frame.setFocusProxy(self.question)
        self._holder.hold(frame)
        return self.question

    def _do(self, act: Callable[[], object]) -> None:
        """Act on the test, and show where it then stands.

        A move can be saved and the stop after it fail, so the screen follows the test, not the error.
        """
        before = self.exam.progress
        problem = _problem_of(act)
        now = self.exam.progress
        if now.ending:
            self._timer.stop()
            self.ended.emit()
            return
        if now.trainee_coups is not before.trainee_coups or now.answers is not before.answers:
            self._show_item()
        if problem and self.table_view:
            self.table_view.show_refusal(problem)
        elif problem and self.question:
            self.question.reopen(as_shown(problem))

    def _tick(self) -> None:
        self._do(self.exam.tick)
        self._show_clock()

    def _show_clock(self) -> None:
        left = self.exam.left
        if left is None:
            self.clock.setText(show_clock(self.exam.used))
        else:
            self.clock.setText(tr("{time} left", time=show_clock(left)))
            set_role(self.clock, "title" if left <= _LAST_MINUTE else "strong")

    def _ask_to_end(self) -> None:
        dialog = Dialog(self, tr("End the test now?"), _END_DIALOG_WIDTH)
        warning = tr("What has not been answered counts as wrong. This cannot be undone.")
        dialog.body.addWidget(label(warning, wrap=True))
        dialog.add_button(tr("End the test"), lambda: self._end(dialog), primary=True)
        dialog.open()

    def _end(self, dialog: Dialog) -> None:
        dialog.dismiss()
        self._do(self.exam.end_early)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # A stray Esc must not leave the test.
        event.accept()

    def event(self, event: QEvent) -> bool:
        # Tablekeeper's own help is locked, but another program could give the answer.
        if event.type() is QEvent.Type.WindowDeactivate and self.isVisible():
            self._leave()
        return super().event(event)

    def _leave(self) -> None:
        if self.exam.running:
            self._do(self.exam.leave)


def _problem_of(act: Callable[[], object]) -> TablekeeperError | None:
    """Act, and return what went wrong, if anything did."""
    try:
        act()
    except TablekeeperError as problem:
        return problem
    return None
