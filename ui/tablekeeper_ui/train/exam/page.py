"""The table test: set it, sit it, judge it, and read the results. One test is open at a time."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QPushButton, QWidget

from tablekeeper.errors import TablekeeperError
from tablekeeper.keeper import Signature
from tablekeeper.text import tr
from tablekeeper.training.exam.filing import Filed, finished, readable_tests, unfinished
from tablekeeper.training.exam.setting import Craft, ExamSettings
from tablekeeper.training.exam.sitting import Exam, void_unreadable
from tablekeeper.training.exam.wording import show_clock
from tablekeeper.training.roster import next_to_sit
from tablekeeper.training.summary import Trainee
from tablekeeper_ui.kit.forms import label
from tablekeeper_ui.kit.layouts import column
from tablekeeper_ui.kit.pages import Holder, keyed_button, message_page, top_line
from tablekeeper_ui.train.clock import milliseconds
from tablekeeper_ui.train.context import TrainingContext
from tablekeeper_ui.train.exam.judging import JudgingForm
from tablekeeper_ui.train.exam.paper_bar import new_seed
from tablekeeper_ui.train.exam.results import ResultsView
from tablekeeper_ui.train.exam.running import RunningExam
from tablekeeper_ui.train.exam.setup import SetupForm
from tablekeeper_ui.train.frame import heading


class ExamPage(QWidget):
    """Shows the view for the stage that the table test has reached. While a test is open it offers no way out."""

    def __init__(self, context: TrainingContext) -> None:
        super().__init__()
        self.setAccessibleName(tr("Table test"))
        self.context = context
        self.clock = milliseconds
        self.exam: Exam | None = None
        self._next_to_sit: Trainee | None = None
        self._shows_open_test = False
        self._setup_tab = keyed_button(self, "F2", self.show_setup, tr("Set a test"), "tab")
        self._results_tab = keyed_button(self, "F3", self.show_results, tr("Results"), "tab")
        title = label(tr("Table test"), "title")
        self._top_line = top_line(heading(context, title, self._setup_tab, self._results_tab, None))
        self._holder = Holder()
        self.setLayout(column(self._top_line, self._holder))
        self.setFocusProxy(self._holder)
        context.results_wanted.connect(self._show_trainees_results)
        context.instructor.lapsed.connect(self._cover_judging)

    @property
    def view(self) -> QWidget | None:
        return self._holder.held

    def showEvent(self, event: QShowEvent) -> None:
        if self.exam is None and (self.view is None or self._shows_open_test):
            self._show_first_view()
        elif isinstance(self.view, SetupForm) and not event.spontaneous():
            # The class or the rules may have changed meanwhile.
            self.show_setup()
        self._holder.setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        self._next_to_sit = None

    def _show(self, view: QWidget, chosen_tab: QPushButton | None = None) -> None:
        """Only the views of an open test have no tab."""
        self._shows_open_test = chosen_tab is None
        self._top_line.setVisible(not self._shows_open_test)
        for tab in (self._setup_tab, self._results_tab):
            tab.setCheckable(True)
            tab.setChecked(tab is chosen_tab)
        self._holder.hold(view)
        self.context.test_changed.emit()

    def _wait_for_instructor(self, title: str, words: str, action: str, act: Callable[[], object]) -> None:
        self._show(message_page(title, words, action, partial(self.context.instructor.ask, self, act)))

    def _show_first_view(self) -> None:
        """Take up a test that was open when the program last stopped, or else offer to set one."""
        if self.context.failure:
            words = tr(
                "This window stays locked until the instructor has filed it. If that window is closed, go on here."
            )
            self._show(message_page(tr("A table test is open in another window"), words, tr("Go on"), self._take_over))
            return
        try:
            if number := unfinished(self.context.store):
                self.exam = Exam(self.context.store, number, self.clock)
        except TablekeeperError as problem:
            self._offer_to_void(str(problem))
            return
        if self.exam is None:
            self.show_setup()
        elif self.exam.progress.ending:
            self._call_instructor()
        else:
            self._offer_to_resume(self.exam, _how_far(self.exam))

    def _take_over(self) -> None:
        self.context.open()
        if self.context.test_is_open:
            self._show_first_view()
        else:
            self.context.test_changed.emit()

    def _offer_to_void(self, words: str) -> None:
        void = partial(self._void, words)
        self._wait_for_instructor(tr("The last test cannot be opened"), words, tr("Void the test"), void)

    def _void(self, reason: str) -> None:
        context = self.context
        try:
            void_unreadable(context.store, reason, context.controller.keeper, context.instructor.signature)
        except TablekeeperError as problem:
            self._offer_to_void(str(problem))
        else:
            self.show_results()

    def _offer_to_resume(self, exam: Exam, words: str) -> None:
        self._wait_for_instructor(tr("This test was interrupted"), words, tr("Carry on"), partial(self._resume, exam))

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
        self._show_form(trainee, setting or self._latest_setting())

    def _show_form(self, trainee: Trainee | None, setting: ExamSettings) -> SetupForm:
        form = SetupForm(self.context, trainee, setting, self._start)
        form.papers.chosen.connect(lambda paper: self._show_form(form.who, paper).papers.choice.setFocus())
        self._show(form, self._setup_tab)
        return form

    def _latest_setting(self) -> ExamSettings:
        if isinstance(self.view, SetupForm):
            return self.view.setting
        settings = (test.result.setting for test in readable_tests(self.context.store) if test.result.scores)
        return next(settings, None) or ExamSettings(seed=new_seed(), crafts=(*Craft, *self.context.school.judged))

    def _start(self, trainee: int, setting: ExamSettings, signature: Signature) -> None:
        context = self.context
        keeper = context.controller.keeper
        school = context.school.name
        self._run(Exam.start(context.store, trainee, setting, context.rules, self.clock, keeper, signature, school))

    def _run(self, exam: Exam) -> None:
        self.exam = exam
        # The trainee has the keyboard from here on.
        self.context.instructor.forget()
        if exam.progress.ending:
            self._call_instructor()
            return
        running = RunningExam(exam, self.context.controller.camera)
        self._show(running)
        running.ended.connect(self._call_instructor)

    def _call_instructor(self) -> None:
        """Where there is a PIN, the marks and the right answers wait for it."""
        if self.context.instructor.is_needed:
            words = tr("Call the instructor, who will go through the marks and file the result.")
            self._wait_for_instructor(tr("The test is over"), words, tr("See the marks"), self._show_judging)
        else:
            self._show_judging()

    def _cover_judging(self) -> None:
        if isinstance(self.view, JudgingForm):
            self._call_instructor()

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
        if not self.context.test_is_open:
            self.show_results(self.context.trainee)

    def show_results(self, whose: Trainee | None = None) -> None:
        if finished(self.context.store):
            self._show(ResultsView.of_store(self.context.store, whose), self._results_tab)
        else:
            words = tr("Each finished test is listed here, to read and to print.")
            nothing = message_page(tr("No test has been finished yet"), words, tr("Set a test"), self.show_setup)
            self._show(nothing, self._results_tab)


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
