"""The table test: set it, sit it, judge it, and read the results. One test is open at a time."""

from contextlib import suppress

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from tablekeeper.errors import TablekeeperError
from tablekeeper.keeper import Signature
from tablekeeper.text import tr
from tablekeeper.training.exam.setting import ExamSettings
from tablekeeper.training.exam.sitting import Exam, Filed, filed, finished, unfinished
from tablekeeper.training.exam.wording import show_clock
from tablekeeper.training.roster import next_to_sit
from tablekeeper.training.summary import Trainee
from tablekeeper_ui.kit.forms import label
from tablekeeper_ui.kit.layouts import column
from tablekeeper_ui.kit.pages import Holder, keyed_button, message_page, top_line
from tablekeeper_ui.train.clock import milliseconds
from tablekeeper_ui.train.context import TrainingContext
from tablekeeper_ui.train.exam.results import Results
from tablekeeper_ui.train.exam.running import Running
from tablekeeper_ui.train.exam.setup import Setup
from tablekeeper_ui.train.exam.signing import Judging
from tablekeeper_ui.train.frame import heading


class ExamPage(QWidget):
    def __init__(self, school: TrainingContext) -> None:
        super().__init__()
        self.setAccessibleName(tr("Table test"))
        self.school, self.clock = school, milliseconds
        self.exam: Exam | None = None
        self._next: Trainee | None = None
        self._tabs = (
            keyed_button(self, "F2", self.show_setup, tr("Set a test"), "tab"),
            keyed_button(self, "F3", self.show_results, tr("Results"), "tab"),
        )
        self._top = top_line(heading(school, label(tr("Table test"), "title"), *self._tabs, None))
        self._holder = Holder()
        self.setLayout(column(self._top, self._holder))
        self.setFocusProxy(self._holder)
        school.results_wanted.connect(self._show_their_results)

    @property
    def view(self) -> QWidget | None:
        return self._holder.held

    def showEvent(self, event: QShowEvent) -> None:
        if self.view is None:
            self._take_up()
        elif isinstance(self.view, Setup) and not event.spontaneous():
            # The class or the rules may have changed meanwhile.
            self.show_setup(self.view.setting)
        self._holder.setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        self._next = None

    def _show(self, view: QWidget, tab: int | None = None) -> None:
        self._top.setVisible(not isinstance(view, Running))
        for index, each in enumerate(self._tabs):
            each.setVisible(self.exam is None)
            each.setCheckable(True)
            each.setChecked(index == tab)
        self._holder.hold(view)

    def _take_up(self) -> None:
        """Find a test that was open when the program last stopped."""
        try:
            number = unfinished(self.school.records)
            self.exam = exam = Exam(self.school.records, number, self.clock) if number else None
        except TablekeeperError as problem:
            self._show(
                message_page(tr("The last test cannot be opened"), str(problem), tr("Set a test"), self.show_setup)
            )
            return
        if exam is None:
            self.show_setup()
        elif exam.progress.ending:
            self._judge()
        else:
            self._offer_to_resume(exam)

    def _offer_to_resume(self, exam: Exam, problem: str = "") -> None:
        progress = exam.progress
        words = tr(
            "{name} has finished {done} of the {count} coups and questions, in {time}.",
            name=progress.started.name,
            done=progress.done,
            count=progress.length,
            time=show_clock(exam.used),
        )
        words += f" {tr('Every move was saved, and the clock is stopped.')}"
        self._show(
            message_page(tr("This test was interrupted"), problem or words, tr("Carry on"), lambda: self._resume(exam))
        )

    def _resume(self, exam: Exam) -> None:
        try:
            exam.resume()
        except TablekeeperError as problem:
            self._offer_to_resume(exam, str(problem))
        else:
            self._run(exam)

    def show_setup(self, setting: ExamSettings | None = None) -> None:
        """The form starts as the last test was set, so the next trainee gets the same paper."""
        if setting is None and isinstance(self.view, Setup):
            setting = self.view.setting
        with suppress(TablekeeperError, IndexError):
            setting = setting or filed(self.school.records, finished(self.school.records)[0]).result.setting
        self._show(Setup(self.school, self._next or self.school.trainee, setting or ExamSettings(), self._start), 0)

    def _start(self, trainee: int, setting: ExamSettings, signature: Signature) -> None:
        school = self.school
        keeper = school.controller.keeper
        self._run(Exam.start(school.records, trainee, setting, school.rules, self.clock, keeper, signature))

    def _run(self, exam: Exam) -> None:
        self.exam = exam
        if exam.progress.ending:
            self._judge()
        else:
            self._show(running := Running(exam))
            running.ended.connect(self._judge)

    def _judge(self) -> None:
        assert self.exam
        self._show(Judging(self.school, self.exam, self._filed))

    def _filed(self, test: Filed) -> None:
        """A test cannot be withdrawn, so the form must not offer the same trainee to a hurried Enter."""
        self.exam, self._next = None, next_to_sit(self.school.records, test)
        self.show_results()

    def _show_their_results(self) -> None:
        """A test that is open stays in front."""
        if self.exam is None:
            self.show_results(self.school.trainee)

    def show_results(self, whose: Trainee | None = None) -> None:
        if finished(self.school.records):
            self._show(Results(self.school.records, whose), 1)
        else:
            words = tr("Each finished test is listed here, to read and to print.")
            self._show(message_page(tr("No test has been finished yet"), words, tr("Set a test"), self.show_setup), 1)
