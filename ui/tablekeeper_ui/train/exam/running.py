"""A table test under way: its clock over the desk, and then over the questions."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from tablekeeper.errors import JournalError, TablekeeperError
from tablekeeper.text import tr
from tablekeeper.training.exam.sitting import Exam
from tablekeeper.training.exam.wording import show_clock
from tablekeeper.training.mock.trainee_coup import TraineeCoup
from tablekeeper_ui.kit.dialog import Dialog
from tablekeeper_ui.kit.forms import label, name_label, set_role
from tablekeeper_ui.kit.layouts import column, panel, row
from tablekeeper_ui.kit.pages import Holder, keyed_button, top_line
from tablekeeper_ui.theme import px
from tablekeeper_ui.train.mock.view import MockTableView
from tablekeeper_ui.train.question.view import QuestionView

_LAST_MINUTE = 60_000
_LOOK_EVERY = 250


class Running(QWidget):
    ended = Signal()

    def __init__(self, exam: Exam) -> None:
        super().__init__()
        self.exam = exam
        self.desk: MockTableView | None = None
        self.question: QuestionView | None = None
        self.item, self.clock, self._holder = label(role="title"), label(role="strong"), Holder()
        self.clock.setAccessibleName(tr("Clock"))
        who = name_label("muted")
        who.setText(f"{tr('Table test')} · {exam.progress.started.name}")
        line = row(self.item, who, self.clock, keyed_button(self, "F8", self._ask_to_end, tr("End the test")))
        line.setStretchFactor(who, 1)
        self.setLayout(column(top_line(line), self._holder))
        line.setSpacing(px(16))
        self.setFocusProxy(self._holder)
        self._timer = QTimer(self)
        self._timer.timeout.connect(self.tick)
        self._timer.start(_LOOK_EVERY)
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusChanged.connect(self._focus_moved)
        self._show_item()

    def _show_item(self) -> None:
        progress = self.exam.progress
        if trial := progress.trial:
            self.item.setText(tr("Coup {number} of {count}", number=progress.done + 1, count=len(progress.trials)))
            (self.desk or self._open_desk(trial)).show_trial(trial)
        elif posed := progress.posed:
            number, count = len(progress.answers) + 1, len(progress.started.paper.questions)
            self.item.setText(tr("Question {number} of {count}", number=number, count=count))
            (self.question or self._open_questions()).ask(posed)
        self._show_clock()

    def _open_desk(self, trial: TraineeCoup) -> MockTableView:
        words = tr("Backspace takes back a typing slip. Leaving this screen goes on record, and the clock runs on.")
        notes = panel(column(label(words, "muted", wrap=True)))
        self.desk = MockTableView(trial, notes, betting=self.exam.progress.started.setting.own_wagers)
        self.desk.moved.connect(lambda move: self._do(partial(self.exam.play, move)))
        self._holder.hold(self.desk)
        return self.desk

    def _open_questions(self) -> QuestionView:
        self.desk, self.question, frame = None, QuestionView(self.exam.progress.rules), QWidget()
        self.question.answered.connect(lambda given, _: self._do(partial(self.exam.answer, given)))
        frame.setLayout(box := column(self.question))
        box.setContentsMargins(px(10), 0, px(10), px(8))
        frame.setFocusProxy(self.question)
        self._holder.hold(frame)
        return self.question

    def _do(self, act: Callable[[], object]) -> None:
        """A move can be saved and the stop after it fail, so the screen follows the test, not the error."""
        before = self.exam.progress
        problem = self._problem_of(act)
        now = self.exam.progress
        if now.ending:
            self._timer.stop()
            self.ended.emit()
            return
        if now.trials is not before.trials or now.answers is not before.answers:
            self._show_item()
        if problem and self.desk:
            self.desk.tell(problem)
        elif problem and self.question:
            self.question.reopen(problem)

    def _problem_of(self, act: Callable[[], object]) -> str:
        try:
            act()
        except JournalError as error:
            return f"{tr('Not saved, so not entered.')} {error}"
        except TablekeeperError as refused:
            return str(refused)
        return ""

    def tick(self) -> None:
        self._do(self.exam.tick)
        self._show_clock()

    def _show_clock(self) -> None:
        left = self.exam.left
        self.clock.setText(show_clock(self.exam.used) if left is None else tr("{time} left", time=show_clock(left)))
        set_role(self.clock, "title" if left is not None and left <= _LAST_MINUTE else "strong")

    def _ask_to_end(self) -> None:
        dialog = Dialog(self, tr("End the test now?"), 520)
        dialog.body.addWidget(
            label(tr("What has not been answered counts as wrong. This cannot be undone."), wrap=True)
        )
        dialog.add_button(tr("End the test"), lambda: self._end(dialog), primary=True)
        dialog.open()

    def _end(self, dialog: Dialog) -> None:
        dialog.dismiss()
        self._do(self.exam.end_early)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # A stray Esc must not leave the test.
        event.accept()

    def event(self, event: QEvent) -> bool:
        # F1 would show the tableau.
        if isinstance(event, QKeyEvent) and event.type() is QEvent.Type.ShortcutOverride:
            event.setAccepted(event.key() == Qt.Key.Key_F1)
            return event.isAccepted()
        return super().event(event)

    def _focus_moved(self, old: QWidget | None, new: QWidget | None) -> None:
        """The menu can still lay a dialog over the test, and that is leaving it too."""
        while new and not isinstance(new, Dialog):
            new = new.parentWidget()
        if new and self.isVisible() and not self.isAncestorOf(new):
            self._leave()

    def hideEvent(self, event: QHideEvent) -> None:
        # The records may be closed once the window has gone.
        if self.window().isVisible():
            self._leave()

    def _leave(self) -> None:
        if self.exam.running:
            self._do(self.exam.leave)
