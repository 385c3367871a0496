"""Scores and errors as they are shown and filed. A table test stores them: add to them, never change them."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from tablekeeper.game.misdeal import show_hands
from tablekeeper.text import localise, tr
from tablekeeper.training.figures import Figure
from tablekeeper.training.mock.marking import MoveMark, tally
from tablekeeper.training.mock.tasks import TASK_NAMES, Task
from tablekeeper.training.mock.trainee_coup import TraineeCoup
from tablekeeper.training.skills import Skill

_HOUR = 3_600_000
MarkedCoup = tuple[TraineeCoup, list[MoveMark]]


class TaskScore(Struct, frozen=True):
    """The score on one part of a test or practice run.

    `part` is a task of the table or a drill's skill. What was not reached counts in `out_of`.
    """

    part: str
    right: int
    out_of: int
    pass_mark: int = 0

    @property
    def label(self) -> str:
        if self.part in tuple(Task):
            return localise(TASK_NAMES[Task(self.part)])
        return Skill(self.part).label

    @property
    def figure(self) -> Figure:
        return Figure(self.right, self.out_of)

    @property
    def percent(self) -> int:
        """Rounded down, so that a fail never shows as the pass mark."""
        return self.figure.percent

    @property
    def passed(self) -> bool:
        return self.percent >= self.pass_mark


class ReportedError(Struct, frozen=True):
    """One mistake in words, in the language in use when it was marked."""

    item: str
    cards: str
    did: str
    due: str
    why: str


def coup_scores(coups: Iterable[MarkedCoup], pass_dealing: int = 0, pass_paying: int = 0) -> list[TaskScore]:
    """A score for each task that the coups offered points for."""
    pass_marks = {
        Task.CARDS: pass_dealing,
        Task.RESULT: pass_dealing,
        Task.WAGERS: pass_paying,
        Task.ORDER: pass_paying,
        Task.SHOE: pass_dealing,
        Task.IRREGULARITIES: pass_dealing,
    }
    return [
        TaskScore(task.value, right, out_of, pass_marks[task])
        for task, (right, out_of) in tally(coups).items()
        if out_of
    ]


def pace_of(coups: Sequence[TraineeCoup], now: int) -> int:
    """Coups an hour: those finished, over the time from each one's first card to its close."""
    finished = sum(coup.closed for coup in coups)
    return finished * _HOUR // max(1, sum(coup.dealing_time(now) for coup in coups))


def coup_errors(coups: Iterable[MarkedCoup]) -> list[ReportedError]:
    """Every fault, coup by coup, with the cards as they lay when it was made."""
    errors = []
    for number, (trainee_coup, move_marks) in enumerate(coups, 1):
        for _, step, fault in move_marks:
            if fault:
                cards = show_hands(step.before.coup, trainee_coup.rules.names, "\n")
                errors.append(ReportedError(tr("Coup {number}", number=number), cards, fault.did, fault.due, fault.why))
    return errors
