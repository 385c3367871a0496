"""A table test so far: a pure fold of its events."""

from dataclasses import dataclass, replace

from tablekeeper.errors import Refusal
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr
from tablekeeper.training.bank import pose
from tablekeeper.training.exam import events as e
from tablekeeper.training.mock import moves as m
from tablekeeper.training.mock.answers import Answer
from tablekeeper.training.mock.trainee_coup import TraineeCoup
from tablekeeper.training.questions import PosedQuestion


@dataclass(frozen=True)
class ExamState:
    """The coups come first, then the questions. `absences` are the places in the paper at which the test was left."""

    started: e.Started
    trials: tuple[TraineeCoup, ...]
    answers: tuple[Answer, ...] = ()
    altered: bool = False
    serial: int = 0
    used: int = 0
    asked_at: int = 0
    slips: int = 0
    interruptions: int = 0
    absences: tuple[int, ...] = ()
    ending: e.HowEnded | None = None

    @classmethod
    def of(cls, started: e.Started, altered: bool) -> "ExamState":
        rules = started.rules.load()
        return cls(
            started,
            tuple(TraineeCoup(rules, each.wagers, each.packet) for each in started.paper.coups),
            altered=altered,
        )

    @property
    def rules(self) -> HouseRules:
        return self.started.rules.load()

    @property
    def coups_done(self) -> int:
        return sum(trial.closed for trial in self.trials)

    @property
    def done(self) -> int:
        return self.coups_done + len(self.answers)

    @property
    def length(self) -> int:
        return len(self.trials) + len(self.started.paper.questions)

    @property
    def trial(self) -> TraineeCoup | None:
        """The coup in play."""
        return next((trial for trial in self.trials if not trial.closed), None)

    @property
    def posed(self) -> PosedQuestion | None:
        """The question being asked."""
        waiting = self.started.paper.questions[len(self.answers) :]
        return pose(waiting[0], self.rules) if waiting and not self.trial else None

    def name_item(self, index: int) -> str:
        coups = len(self.trials)
        return (
            tr("Coup {number}", number=index + 1)
            if index < coups
            else tr("Question {number}", number=index - coups + 1)
        )

    def after(self, event: e.Event) -> "ExamState":
        """Raises a `Refusal` for an event that cannot come now."""
        if self.ending:
            raise Refusal(tr("This test is over. Its answers cannot be changed."))
        now = replace(self, serial=event.serial, used=event.used)
        match event:
            case e.MoveMade(move=move):
                return now._moved(move)
            case e.QuestionAnswered(given=given):
                if not (posed := self.posed):
                    raise Refusal(tr("No question is being asked."))
                answer = Answer(posed, given, now.used - self.asked_at)
                return replace(now, answers=(*self.answers, answer), asked_at=now.used)
            case e.Left():
                return replace(now, absences=(*self.absences, self.done))
            case e.Resumed():
                return replace(now, interruptions=self.interruptions + 1)
            case e.Stopped(ending=ending):
                return replace(now, ending=ending)
        return now

    def _moved(self, move: m.Move) -> "ExamState":
        trial, index, trials = self.trial, self.coups_done, list(self.trials)
        if trial is None:
            raise Refusal(tr("No coup is in play."))
        if isinstance(move, m.Staked) and not self.started.setting.own_wagers:
            raise Refusal(tr("This test sets its own wagers."))
        if isinstance(move, m.Dealt) and not trial.wagers:
            raise Refusal(tr("Place the wagers first. Every coup of a test needs at least one."))
        trials[index] = trial.after(move, self.used)
        if trials[index].closed and trials[index + 1 :]:
            trials[index + 1] = replace(trials[index + 1], at=self.used)
        return replace(self, trials=tuple(trials), asked_at=self.used, slips=self.slips + isinstance(move, m.TakenBack))
