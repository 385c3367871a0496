"""What every page of the Train place is given."""

from itertools import count
from random import randrange

from PySide6.QtCore import QCoreApplication, QObject, Signal

from tablekeeper.errors import JournalError
from tablekeeper.files import training_file
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr
from tablekeeper.training.rescue import rescue
from tablekeeper.training.sitting import Drill, Sitting
from tablekeeper.training.skills import Level, Skill
from tablekeeper.training.store import TrainingStore
from tablekeeper.training.summary import Trainee
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.preferences import recall, remember


class TrainingContext(QObject):
    """A page is `train/<id>/page.py` with a widget `Page(school)`. It is built on its first visit and then kept.

    It fills the whole place, gets the focus and a `showEvent` at each visit, and offers its own way home. An Esc
    that it ignores goes home too. `changed` means that the rules, the class, the trainee or the level has changed.
    """

    changed = Signal()
    going = Signal(str)
    sitting_started = Signal(object)
    skill_wanted = Signal(object)
    results_wanted = Signal()

    def __init__(self, controller: Controller, parent: QObject) -> None:
        super().__init__(parent)
        self.controller = controller
        self.failure: JournalError | None = None
        self._records: TrainingStore | None = None
        self._rules = controller.rules
        self._chosen = recall("trainee")
        self.level = next((level for level in Level if level == recall("level")), Level.ROUND)
        controller.changed.connect(self._follow_rules)
        self.open()

    def open(self) -> None:
        """Open the records, or set `failure`. While it is set, home opens no page that needs them."""
        try:
            self._records = records = self._records or TrainingStore()
        except JournalError as error:
            self.failure = error
        else:
            self.failure = None
            self.destroyed.connect(lambda: records.close())
            if app := QCoreApplication.instance():
                app.aboutToQuit.connect(self.close)
        self.changed.emit()

    def rescue(self) -> None:
        """After damage: carry on with what can be read."""
        rescue(training_file())
        self.open()

    def close(self) -> None:
        if self._records:
            self._records.close()

    @property
    def rules(self) -> HouseRules:
        return self.controller.rules

    @property
    def records(self) -> TrainingStore:
        if self._records is None:
            raise JournalError(str(self.failure))
        return self._records

    @property
    def trainee(self) -> Trainee | None:
        """None while the class is empty or the records are not open."""
        trainees = self._records.trainees if self._records else []
        return next((each for each in trainees if str(each.id) == self._chosen), trainees[0] if trainees else None)

    def ensure_trainee(self) -> Trainee:
        """The trainee. A newcomer who gave no name is enrolled under a number, and can be renamed later."""
        return self.trainee or self.enrol(self.spare_name())

    def spare_name(self) -> str:
        taken = {each.name.casefold() for each in self.records.trainees}
        return next(name for n in count(1) if (name := tr("Trainee {number}", number=n)).casefold() not in taken)

    def enrol(self, name: str) -> Trainee:
        self.choose(trainee := self.records.enrol(name))
        return trainee

    def choose(self, trainee: Trainee) -> None:
        self._chosen = str(trainee.id)
        remember("trainee", self._chosen)
        self.changed.emit()

    def choose_level(self, level: Level) -> None:
        self.level = level
        remember("level", level.value)
        self.changed.emit()

    def go(self, page: str) -> None:
        self.going.emit(page)

    def sit(self, sitting: Sitting) -> None:
        """Start a drill or a replay."""
        self.go("drills")
        self.sitting_started.emit(sitting)

    def drill(self, skill: Skill) -> None:
        """Raises a `TablekeeperError` that says why not."""
        self.sit(Drill(self.records, self.ensure_trainee(), skill, self.rules, self.level, randrange(2**32)))

    def show_progress(self, skill: Skill | None = None) -> None:
        self.go("progress")
        if skill:
            self.skill_wanted.emit(skill)

    def show_results(self) -> None:
        self.go("exam")
        self.results_wanted.emit()

    def go_home(self) -> None:
        self.go("")

    def _follow_rules(self) -> None:
        if self.rules is not self._rules:
            self._rules = self.rules
            self.changed.emit()
