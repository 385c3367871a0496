"""A table test so far: a pure fold of its events."""

from dataclasses import dataclass, replace

from tablekeeper.errors import Refusal
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr
from tablekeeper.training.bank import pose
from tablekeeper.training.exam import events as e
from tablekeeper.training.exam.camera_use import CameraUse
from tablekeeper.training.mock import moves as m
from tablekeeper.training.mock.answers import Answer
from tablekeeper.training.mock.supply import new_coup
from tablekeeper.training.mock.trainee_coup import TraineeCoup
from tablekeeper.training.questions import PosedQuestion


@dataclass(frozen=True)
class ExamState:
    """Where a test has got to.

    The coups come first, then the questions. `absences`, `take_backs` and `restarts` are the places in the paper at
    which each happened. `away` is how many seconds the program was closed.
    """

    started: e.Started
    trainee_coups: tuple[TraineeCoup, ...]
    answers: tuple[Answer, ...] = ()
    altered: bool = False
    serial: int = 0
    used: int = 0
    asked_at: int = 0
    take_backs: tuple[int, ...] = ()
    restarts: tuple[int, ...] = ()
    away: int = 0
    absences: tuple[int, ...] = ()
    ending: e.HowEnded | None = None
    camera: CameraUse = CameraUse()  # noqa: RUF009

    @classmethod
    def of(cls, started: e.Started, altered: bool) -> "ExamState":
        """The state before the first move."""
        rules = started.rules.load()
        coups = tuple(
            new_coup(rules, coup.wagers, coup.packet, coup.staging, assessor=started.setting.assessor)
            for coup in started.paper.coups
        )
        return cls(started, coups, altered=altered)

    @property
    def rules(self) -> HouseRules:
        return self.started.rules.load()

    @property
    def coups_done(self) -> int:
        return sum(1 for trainee_coup in self.trainee_coups if trainee_coup.closed)

    @property
    def done(self) -> int:
        """How many coups and questions are finished."""
        return self.coups_done + len(self.answers)

    @property
    def length(self) -> int:
        """How many coups and questions the paper has."""
        return len(self.trainee_coups) + len(self.started.paper.questions)

    @property
    def trainee_coup(self) -> TraineeCoup | None:
        """The coup in play."""
        return next((trainee_coup for trainee_coup in self.trainee_coups if not trainee_coup.closed), None)

    @property
    def posed(self) -> PosedQuestion | None:
        """The question being asked."""
        waiting = self.started.paper.questions[len(self.answers) :]
        return pose(waiting[0], self.rules) if waiting and not self.trainee_coup else None

    def name_item(self, index: int) -> str:
        """`Coup 3` or `Question 1`, for a place in the paper."""
        coups = len(self.trainee_coups)
        if index < coups:
            return tr("Coup {number}", number=index + 1)
        return tr("Question {number}", number=index - coups + 1)

    def after(self, event: e.Event) -> "ExamState":
        """The state once the event has happened. Raises a `Refusal` for one that cannot come now."""
        if self.ending:
            raise Refusal(tr("This test is over."), tr("Its answers cannot be changed."))
        now = replace(self, serial=event.serial, used=event.used)
        match event:
            case e.MoveMade(move=move):
                return now._moved(move)
            case e.QuestionAnswered(given=given):
                return now._answered(given)
            case e.Left():
                return replace(now, absences=(*self.absences, self.done))
            case e.Resumed(away=away):
                return replace(now, restarts=(*self.restarts, self.done), away=self.away + away)
            case e.Stopped(ending=ending):
                return replace(now, ending=ending)
        return now

    def _answered(self, given: str) -> "ExamState":
        posed = self.posed
        if posed is None:
            raise Refusal(tr("No question is being asked."))
        answer = Answer(posed, given, self.used - self.asked_at)
        return replace(self, answers=(*self.answers, answer), asked_at=self.used)

    def _moved(self, move: m.Move) -> "ExamState":
        in_play = self.trainee_coup
        if in_play is None:
            raise Refusal(tr("No coup is in play."))
        if isinstance(move, m.Staked) and not self.started.setting.own_wagers:
            raise Refusal(tr("This test sets its own wagers."))
        if isinstance(move, m.Dealt | m.DealtOut) and not in_play.wagers:
            raise Refusal(tr("Place the wagers first."), tr("Every coup of a test needs at least one."))
        coups = list(self.trainee_coups)
        index = self.coups_done
        coups[index] = in_play.after(move, self.used)
        if coups[index].closed and index + 1 < len(coups):
            # The next coup's clock starts as this one closes.
            coups[index + 1] = replace(coups[index + 1], at=self.used)
        take_backs = (*self.take_backs, index) if isinstance(move, m.TakenBack) else self.take_backs
        camera = self.camera.after(move, in_play)
        return replace(self, trainee_coups=tuple(coups), asked_at=self.used, take_backs=take_backs, camera=camera)
