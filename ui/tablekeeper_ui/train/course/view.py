"""One step of a stage: the drills' own question, with the course's teaching beside it."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QWidget

from tablekeeper.entry.intents import Aim, Intent, PointAtSpot, TurnPage
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr
from tablekeeper.training.course.roads import Guess
from tablekeeper.training.course.run import StageRun
from tablekeeper.training.course.steps import FeltShows, LessonStep
from tablekeeper.training.questions import show_wager
from tablekeeper_ui.felt.hands import Hands
from tablekeeper_ui.felt.prompt import Prompt, Tone
from tablekeeper_ui.felt.scene import Scene
from tablekeeper_ui.kit.forms import label
from tablekeeper_ui.kit.layouts import PANEL_MARGINS, Margins, clear, column, scrolling
from tablekeeper_ui.train.course.aids import StepDots, aid_for
from tablekeeper_ui.train.question.view import QuestionView

_BETWEEN_PARTS = 12


class TeachingPanel(QFrame):
    """The column beside a step: what it teaches while it is open, and why once it is answered."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.dots = StepDots()
        self._phase = label(role="heading")
        self._body = column(spacing=_BETWEEN_PARTS, margins=Margins(right=4))
        self._scroll = scrolling(self._body)
        self.setLayout(column(self._phase, self.dots, self._scroll, margins=PANEL_MARGINS, stretch=(0, 0, 1)))

    def show_progress(self, run: StageRun) -> None:
        self._phase.setText(tr("ON YOUR OWN") if run.checking else tr("LEARN"))
        self.dots.show_steps(run.done, len(run.steps))

    def show_teaching(self, step: LessonStep) -> None:
        self._show(label(step.teaching, "teaching", wrap=True), aid_for(step), *_lines(step.lines))

    def show_check(self, count: int) -> None:
        words = tr("Now with no help. Get {count} right in a row to master this stage.", count=count)
        self._show(label(words, "teaching", wrap=True))

    def show_why(self, step: LessonStep, note: str) -> None:
        posed = step.posed
        reason = label(posed.reason or step.teaching, "large", wrap=True)
        self._show(
            label(tr("WHY"), "heading"), reason, *_lines(posed.method), aid_for(step), label(note, "muted", wrap=True)
        )

    def show_problem(self, problem: str) -> None:
        self._body.insertWidget(0, label(problem, "refusal", wrap=True))

    def _show(self, *parts: QWidget | None) -> None:
        clear(self._body)
        for part in filter(None, parts):
            self._body.addWidget(part)
        self._body.addStretch(1)
        self._scroll.verticalScrollBar().setValue(0)

    def turn_page(self, pages: int) -> None:
        bar = self._scroll.verticalScrollBar()
        bar.setValue(bar.value() + pages * bar.pageStep() // 2)


def _lines(lines: tuple[str, ...]) -> list[QWidget]:
    return [label("\n".join(lines), "large-warning", wrap=True)] if lines else []


class LessonView(QuestionView):
    """Asks a step. A touch on a hand or on a wager answers too, where that is what the step asks for."""

    def __init__(self, rules: HouseRules) -> None:
        super().__init__(rules)
        self.step: LessonStep
        self.teaching = TeachingPanel()
        self.teaching.setParent(self)
        self.notes.hide()

    def ask_step(self, run: StageRun) -> None:
        self.step = run.step
        self.ask(run.step.posed)
        self.teaching.show_progress(run)
        if run.checking:
            self.teaching.show_check(len(run.steps))
        else:
            self.teaching.show_teaching(run.step)

    def reveal_step(self, given: str, note: str) -> None:
        """Show the answer and its reason, with a `note` on what follows."""
        self.reveal(given)
        self.teaching.show_why(self.step, note)
        prompt = self.stage.prompt.prompt
        if isinstance(self.posed, Guess):
            headline = tr("A lucky guess") if given == self.posed.answer else tr("Not this time")
            self.choices.reveal(None, None)
            self.stage.prompt.show_prompt(Prompt(headline, prompt.detail, Tone.CALL, prompt.actions))
        elif self.step.shows in (FeltShows.NO_CHANGE, FeltShows.NEXT_CARD):
            self.stage.show_question(self.posed, prompt)
            self._show_hands()

    def _refresh(self, problem: str = "") -> None:
        super()._refresh(problem)
        self._show_hands()

    def _show_hands(self) -> None:
        """Show what a beginner is given and a drill hides."""
        coup = self.posed.question.coup
        hands = next((each for each in self.stage.findChildren(Hands) if each.isVisibleTo(self.stage)), None)
        if hands and self.step.shows is FeltShows.TOTALS:
            hands.show_scene(Scene(self.posed.rules, coup))
        elif hands and self.step.shows is FeltShows.NEXT_CARD:
            hands.show_scene(Scene(self.posed.rules, coup, next=coup.next, concealed=True))

    def receive(self, intent: Intent) -> bool:
        if touched := self._touched_choice(intent):
            self.choices.chosen.emit(touched)
        elif isinstance(intent, TurnPage):
            self.teaching.turn_page(intent.pages)
        else:
            return super().receive(intent)
        return True

    def _touched_choice(self, intent: Intent) -> str:
        """The id of the choice that names what was touched, if one does."""
        names = []
        if isinstance(intent, Aim):
            names = [intent.hand.value]
        elif isinstance(intent, PointAtSpot):
            touched = [wager for wager in self.posed.question.wagers if wager.spot == intent.spot]
            names = [name for wager in touched for name in (wager.seat, show_wager(wager, self.posed.rules))]
        return next((choice.id for choice in self.posed.choices if choice.id in names), "")

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        # The teaching is read first, so it goes on the left.
        side = self.notes.geometry()
        self.teaching.setGeometry(side.translated(-side.left(), 0))
        for part in (self.stage, self._pads):
            part.move(self.width() - part.width(), part.y())
