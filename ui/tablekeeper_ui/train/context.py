"""What every page of the Train place is given."""

from collections.abc import Sequence
from enum import StrEnum
from itertools import count
from random import randrange

from PySide6.QtCore import QCoreApplication, QObject, Signal

from tablekeeper.errors import JournalError, JournalInUse
from tablekeeper.files import training_file
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import person_key, tr
from tablekeeper.training.course.path import Leg, TraineePath, path_of
from tablekeeper.training.course.steps import CourseStage
from tablekeeper.training.exam.filing import unfinished
from tablekeeper.training.exam.watch import OpenTestWatch
from tablekeeper.training.questions import PosedQuestion
from tablekeeper.training.rescue import rescue
from tablekeeper.training.school import SchoolSettings, drilled_rules, keep_school, school_of
from tablekeeper.training.sitting import Drill, OwnCoups, Sitting
from tablekeeper.training.skills import Level, Skill
from tablekeeper.training.store import TrainingStore
from tablekeeper.training.summary import Trainee
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.preferences import recall, remember
from tablekeeper_ui.train.instructor_pin import InstructorPin

_DRILL_SEEDS = 2**32


class TrainPage(StrEnum):
    """The pages of the Train place."""

    HOME = ""
    COURSE = "course"
    LESSON = "lesson"
    DRILL_LIST = "drill-list"
    DRILLS = "drills"
    EXAM = "exam"
    INSTRUCTOR = "instructor"
    MOCK = "mock"
    PAPER = "paper"
    PREDICTION = "prediction"
    PROGRESS = "progress"
    ROSTER = "roster"


class TrainingContext(QObject):
    """What the pages share: the training store, the chosen trainee and stakes, and the way to each other.

    `rules` are the house's, with only the bets that the instructor has chosen to drill.
    `changed` means that the rules, the school, the class, the trainee or the level has changed.
    """

    changed = Signal()
    page_wanted = Signal(object)
    sitting_started = Signal(object)
    stage_started = Signal(object)
    # Whether it is to be unaided.
    virtual_shoe_wanted = Signal(bool)
    skill_wanted = Signal(object)
    results_wanted = Signal()
    test_changed = Signal()

    def __init__(self, controller: Controller, parent: QObject) -> None:
        super().__init__(parent)
        self.controller = controller
        self.instructor = InstructorPin(controller, self)
        self._other_windows_test = OpenTestWatch()
        self.failure: JournalError | None = None
        self._store: TrainingStore | None = None
        self._way_back = TrainPage.HOME
        # Whether the page in use was reached by Start, and so should lead on when its work is done.
        self.on_path = False
        self.school = SchoolSettings()
        self._house_rules = controller.rules
        self.rules: HouseRules = controller.rules
        self._chosen_id = recall("trainee")
        self.level = next((level for level in Level if level == recall("level")), Level.ROUND)
        controller.changed.connect(self._follow_rules)
        self.open()

    def open(self) -> None:
        """Open the store, or set `failure`. While that is set, home opens no page that needs the store."""
        try:
            store = self._store or TrainingStore()
        except JournalError as error:
            self.failure = error
        else:
            self._store = store
            self.failure = None
            self.destroyed.connect(lambda: store.close())
            if app := QCoreApplication.instance():
                app.aboutToQuit.connect(self.close)
        self.read_school()

    def read_school(self) -> None:
        """Take up the class and the school's settings as the store now has them."""
        if self._store:
            self.school = school_of(self._store)
        self._follow_school()

    def change_school(self, school: SchoolSettings) -> None:
        """Store the instructor's choices, or raise a `TablekeeperError` that says why not."""
        self.school = keep_school(self.store, school)
        self._follow_school()

    def _follow_school(self) -> None:
        self._house_rules = self.controller.rules
        self.rules = drilled_rules(self._house_rules, self.school)
        self.changed.emit()

    def rescue(self) -> None:
        """Carry on with what can be read of a damaged store."""
        rescue(training_file())
        self.open()

    def close(self) -> None:
        if self._store:
            self._store.close()

    @property
    def store(self) -> TrainingStore:
        """The open store. Raises the `failure` if there is none."""
        if self._store is None:
            raise JournalError(str(self.failure))
        return self._store

    @property
    def trainee(self) -> Trainee | None:
        """Who is training. None while the class is empty or the store is not open."""
        trainees = self._store.trainees if self._store else []
        if not trainees:
            return None
        return next((trainee for trainee in trainees if str(trainee.id) == self._chosen_id), trainees[0])

    @property
    def test_is_open(self) -> bool:
        """Whether a table test has been started on this computer and not yet filed."""
        if self._store:
            return unfinished(self._store) is not None
        return isinstance(self.failure, JournalInUse) and self._other_windows_test.test_is_open()

    def ensure_trainee(self) -> Trainee:
        """The trainee. A newcomer who gave no name is enrolled under a number, and can be renamed later."""
        return self.trainee or self.enrol(self.spare_name())

    def spare_name(self) -> str:
        """The first numbered name that nobody in the class has."""
        taken = {trainee.name.casefold() for trainee in self.store.trainees}
        names = (tr("Trainee {number}", number=number) for number in count(1))
        return next(name for name in names if name.casefold() not in taken)

    def enrol(self, name: str) -> Trainee:
        """Add a trainee to the class, and choose them."""
        trainee = self.store.enrol(name)
        self.choose(trainee)
        return trainee

    def choose(self, trainee: Trainee) -> None:
        self._chosen_id = str(trainee.id)
        remember("trainee", self._chosen_id)
        self.changed.emit()

    def choose_level(self, level: Level) -> None:
        self.level = level
        remember("level", level.value)
        self.changed.emit()

    def go(self, page: TrainPage, way_back: TrainPage = TrainPage.HOME) -> None:
        self._way_back = way_back
        self.on_path = False
        self.page_wanted.emit(page)

    def path(self) -> TraineePath:
        """How far the trainee has come on the way to a pass."""
        return path_of(self.store, self.trainee, self.rules)

    def start_next(self) -> None:
        """Start the next right thing, or raise a `TablekeeperError` that says why not."""
        self.ensure_trainee()
        step = self.path().next
        if step.stage:
            self.learn(step.stage)
        elif step.skill:
            self.drill(step.skill)
        elif step.leg is Leg.MOCK:
            self.go(TrainPage.MOCK)
            self.virtual_shoe_wanted.emit(step.unaided)
        else:
            self.go(TrainPage.EXAM)
        self.on_path = True

    def learn(self, stage: CourseStage, way_back: TrainPage = TrainPage.HOME) -> None:
        """Play a stage of the course."""
        self.ensure_trainee()
        self.go(TrainPage.LESSON, way_back)
        self.stage_started.emit(stage)

    def sit(self, sitting: Sitting, way_back: TrainPage = TrainPage.HOME) -> None:
        """Start a drill or a replay."""
        self.go(TrainPage.DRILLS, way_back)
        self.sitting_started.emit(sitting)

    def drill(self, skill: Skill, way_back: TrainPage = TrainPage.HOME) -> None:
        """Start a drill, or raise a `TablekeeperError` that says why not."""
        seed = randrange(_DRILL_SEEDS)
        self.sit(Drill(self.store, self.ensure_trainee(), skill, self.rules, self.level, seed), way_back)

    def drill_coups(self, dealer: str, questions: Sequence[PosedQuestion]) -> None:
        """Drill a dealer's own coups under their name, which joins the class if it is new."""
        known = next((each for each in self.store.trainees if person_key(each.name) == person_key(dealer)), None)
        trainee = known or (self.store.enrol(dealer) if dealer else self.ensure_trainee())
        self.choose(trainee)
        self.sit(OwnCoups(self.store, trainee, questions))

    def show_progress(self, skill: Skill | None = None) -> None:
        self.go(TrainPage.PROGRESS)
        if skill:
            self.skill_wanted.emit(skill)

    def show_results(self) -> None:
        """Show the chosen trainee's latest table test."""
        self.go(TrainPage.EXAM)
        self.results_wanted.emit()

    def go_back(self) -> None:
        """Leave the page for the one that offered it."""
        self.go(self._way_back)

    def go_home(self) -> None:
        self.go(TrainPage.HOME)

    def _follow_rules(self) -> None:
        if self.controller.rules is not self._house_rules:
            self._follow_school()
