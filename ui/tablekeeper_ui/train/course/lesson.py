"""A stage being played, and the card that ends it."""

from random import randrange

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from tablekeeper.entry.intents import Confirm, Intent
from tablekeeper.errors import TablekeeperError
from tablekeeper.text import tr
from tablekeeper.training.course.run import StageRun
from tablekeeper.training.course.standing import StageStanding, end_stages
from tablekeeper.training.course.steps import CourseStage
from tablekeeper.training.summary import Trainee
from tablekeeper_ui import theme
from tablekeeper_ui.felt.felt import Cloth
from tablekeeper_ui.felt.prompt import Prompt, PromptBar, Tone, confirming
from tablekeeper_ui.inputs.route import Receiver
from tablekeeper_ui.kit.brush import Brush, centred_in
from tablekeeper_ui.kit.canvas import Canvas
from tablekeeper_ui.kit.forms import label, name_label
from tablekeeper_ui.kit.layouts import PANEL_MARGINS, column
from tablekeeper_ui.kit.pages import keyed_button, page_layout
from tablekeeper_ui.theme import px
from tablekeeper_ui.train.context import TrainingContext
from tablekeeper_ui.train.course.view import LessonView
from tablekeeper_ui.train.frame import PROMPT_HEIGHT, SKIP_KEY, heading

_SEEDS = 2**32
_TICK_RADIUS = 56
_WIDEST_DOT_PITCH = 34


class _StageCard(Canvas):
    """The stage's name under a tick, and a dot for each stage of the course."""

    def __init__(self) -> None:
        super().__init__(tr("Course"))
        self._title = ""
        self._course: list[StageStanding] = []

    def show_stage(self, title: str, course: list[StageStanding]) -> None:
        self._title = title
        self._course = course
        self.update()

    def describe(self) -> str:
        return tr("Mastered: {stage}", stage=self._title)

    def draw(self, brush: Brush) -> None:
        area = self.area
        tick = area.center() - QPointF(0, 80)
        brush.disc(tick, _TICK_RADIUS, theme.GOOD)
        brush.text(centred_in(QRectF(tick, tick), 100, 100), "✓", 64, theme.INK, bold=True)
        brush.text(centred_in(area, area.width() - 40, 50).translated(0, 25), self.describe(), 34, bold=True)
        pitch = min(_WIDEST_DOT_PITCH, area.width() / (len(self._course) + 1))
        for index, standing in enumerate(self._course):
            centre = area.center() + QPointF((index - (len(self._course) - 1) / 2) * pitch, 95)
            brush.disc(centre, pitch / 3.4, theme.GOOD if standing.behind else "", theme.FELT_LINE, 1.5)


class LessonPage(Receiver):
    """Plays a stage. While it teaches, each answer stops for its reason; in its check, only a miss does."""

    def __init__(self, context: TrainingContext) -> None:
        super().__init__()
        self.setAccessibleName(tr("Course"))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._context = context
        self._trainee: Trainee
        self._saved = False
        self.run: StageRun
        self.view = LessonView(context.rules)
        self.closing = PromptBar()
        self._card = _StageCard()
        self._title = label(role="title")
        self._who = name_label("muted")
        self._skip_button = keyed_button(self, SKIP_KEY, self._skip, tr("Skip this stage"))
        self._end = Cloth()
        self._end.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._end.setLayout(column(self._card, self.closing, margins=PANEL_MARGINS))
        self._stack = QStackedWidget()
        self._stack.addWidget(self.view)
        self._stack.addWidget(self._end)
        top = heading(context, self._title, self._who, self._skip_button, widest=self._who)
        self.setLayout(page_layout(top, self._stack))
        self.view.answered.connect(self._mark_answer)
        self.view.moved_on.connect(self._go_on)
        context.stage_started.connect(self._start)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.closing.setFixedHeight(px(PROMPT_HEIGHT))

    def _start(self, stage: CourseStage) -> None:
        self._trainee = self._context.ensure_trainee()
        self.run = StageRun(stage, randrange(_SEEDS))
        self._saved = False
        self._title.setText(stage.title)
        self._who.setText(f"{tr('Course')} · {self._trainee.name}")
        self._go_on()

    def _go_on(self) -> None:
        if self.run.mastered:
            self._finish()
        else:
            self.view.ask_step(self.run)
            self._show(self.view)

    def _mark_answer(self, given: str) -> None:
        run = self.run
        step = run.step
        was_checking = run.checking
        right = run.answer(given)
        if right and (was_checking or not step.posed.reason):
            self._go_on()
        elif right:
            self.view.reveal_step(given, "")
        elif was_checking:
            self.view.teaching.show_progress(run)
            self.view.reveal_step(given, tr("The count starts again, with new cards."))
        else:
            self.view.reveal_step(given, tr("You will try this one again."))

    def _finish(self) -> None:
        context = self._context
        try:
            end_stages(context.store, self._trainee, [self.run.stage], mastered=True)
            self._saved = True
            path = context.path()
        except TablekeeperError as problem:
            self._card.show_stage(self.run.stage.title, [])
            self.show_refusal(problem)
        else:
            self._card.show_stage(self.run.stage.title, path.course)
            headline = tr("Next: {step}", step=path.next.title)
            self.closing.show_prompt(Prompt(headline, path.next.why, Tone.CALL, (confirming(tr("Go on")),)))
        self._show(self._end)

    def show_refusal(self, problem: TablekeeperError) -> None:
        headline = tr("That could not be done") if self._saved else tr("Not saved, so not counted.")
        self.closing.show_prompt(Prompt(headline, str(problem), Tone.REFUSAL, (confirming(tr("Try again")),)))

    def _skip(self) -> None:
        try:
            end_stages(self._context.store, self._trainee, [self.run.stage], mastered=False)
            self._context.start_next()
        except TablekeeperError as problem:
            self.view.teaching.show_problem(str(problem))

    def _show(self, part: QWidget) -> None:
        self._stack.setCurrentWidget(part)
        self._skip_button.setVisible(part is self.view)
        self.setFocusProxy(part)
        part.setFocus()

    def receive(self, intent: Intent) -> bool:
        if intent != Confirm() or self._stack.currentWidget() is not self._end:
            return False
        if self._saved:
            self._context.start_next()
        else:
            self._finish()
        return True
