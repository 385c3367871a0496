"""The table test: set it, sit it, judge it, and read the results. One test is open at a time."""

from functools import partial

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QPushButton, QWidget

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
from tablekeeper_ui.train.exam.judging import JudgingForm
from tablekeeper_ui.train.exam.results import ResultsView
from tablekeeper_ui.train.exam.running import RunningExam
from tablekeeper_ui.train.exam.setup import SetupForm
from tablekeeper_ui.train.frame import heading


class ExamPage(QWidget):
    """Shows the view for the stage that the table test has reached."""

    def __init__(self, context: TrainingContext) -> None:
        super().__init__()
        self.setAccessibleName(tr("Table test"))
        self.context = context
        self.clock = milliseconds
        self.exam: Exam | None = None
        self._next_to_sit: Trainee | None = None
        self._setup_tab = keyed_button(self, "F2", self.show_setup, tr("Set a test"), "tab")
        self._results_tab = keyed_button(self, "F3", self.show_results, tr("Results"), "tab")
        title = label(tr("Table test"), "title")
        self._top_line = top_line(heading(context, title, self._setup_tab, self._results_tab, None))
        self._holder = Holder()
        self.setLayout(column(self._top_line, self._holder))
        self.setFocusProxy(self._holder)
        context.results_wanted.connect(self._show_trainees_results)

    @property
    def view(self) -> QWidget | None:
        return self._holder.held

    def showEvent(self, event: QShowEvent) -> None:
        if self.view is None:
            self._show_first_view()
        elif isinstance(self.view, SetupForm) and not event.spontaneous():
            # The class or the rules may have changed meanwhile.
            self.show_setup()
        self._holder.setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        self._next_to_sit = None

    def _show(self, view: QWidget, chosen_tab: QPushButton | None = None) -> None:
        self._top_line.setVisible(not isinstance(view, RunningExam))
        for tab in (self._setup_tab, self._results_tab):
            tab.setVisible(self.exam is None)
            tab.setCheckable(True)
            tab.setChecked(tab is chosen_tab)
        self._holder.hold(view)

    def _message_offering_setup(self, title: str, words: str) -> QWidget:
        return message_page(title, words, tr("Set a test"), self.show_setup)

    def _show_first_view(self) -> None:
        """Take up a test that was open when the program last stopped, or else offer to set one."""
        try:
            if number := unfinished(self.context.store):
                self.exam = Exam(self.context.store, number, self.clock)
        except TablekeeperError as problem:
            self._show(self._message_offering_setup(tr("The last test cannot be opened"), str(problem)))
            return
        if self.exam is None:
            self.show_setup()
        elif self.exam.progress.ending:
            self._show_judging()
        else:
            self._offer_to_resume(self.exam, _how_far(self.exam))

    def _offer_to_resume(self, exam: Exam, words: str) -> None:
        self._show(message_page(tr("This test was interrupted"), words, tr("Carry on"), partial(self._resume, exam)))

    def _resume(self, exam: Exam) -> None:
        try:
            exam.resume()
        except TablekeeperError as problem:
            self._offer_to_resume(exam, str(problem))
        else:
            self._run(exam)

    def show_setup(self, setting: ExamSettings | None = None) -> None:
        """Show the form. It starts as it was last filled in, so that the next trainee gets the same paper."""
        trainee = self._next_to_sit or self.context.trainee
        self._show(SetupForm(self.context, trainee, setting or self._latest_setting(), self._start), self._setup_tab)

    def _latest_setting(self) -> ExamSettings:
        if isinstance(self.view, SetupForm):
            return self.view.setting
        try:
            numbers = finished(self.context.store)
            return filed(self.context.store, numbers[0]).result.setting if numbers else ExamSettings()
        except TablekeeperError:
            return ExamSettings()

    def _start(self, trainee: int, setting: ExamSettings, signature: Signature) -> None:
        context = self.context
        keeper = context.controller.keeper
        self._run(Exam.start(context.store, trainee, setting, context.rules, self.clock, keeper, signature))

    def _run(self, exam: Exam) -> None:
        self.exam = exam
        if exam.progress.ending:
            self._show_judging()
            return
        running = RunningExam(exam)
        self._show(running)
        running.ended.connect(self._show_judging)

    def _show_judging(self) -> None:
        assert self.exam
        self._show(JudgingForm(self.context, self.exam, self._after_filing))

    def _after_filing(self, test: Filed) -> None:
        self.exam = None
        # A test cannot be withdrawn, so the form must not offer the same trainee to a hurried Enter.
        self._next_to_sit = next_to_sit(self.context.store, test)
        self.show_results()

    def _show_trainees_results(self) -> None:
        # A test that is open stays in front.
        if self.exam is None:
            self.show_results(self.context.trainee)

    def show_results(self, whose: Trainee | None = None) -> None:
        if finished(self.context.store):
            self._show(ResultsView(self.context.store, whose), self._results_tab)
        else:
            words = tr("Each finished test is listed here, to read and to print.")
            self._show(self._message_offering_setup(tr("No test has been finished yet"), words), self._results_tab)


def _how_far(exam: Exam) -> str:
    progress = exam.progress
    reached = tr(
        "{name} has finished {done} of the {count} coups and questions, in {time}.",
        name=progress.started.name,
        done=progress.done,
        count=progress.length,
        time=show_clock(exam.used),
    )
    saved = tr("Every move was saved, and the clock is stopped.")
    return f"{reached} {saved}"
