"""Scores and errors as they are shown and filed. A table test stores them: add to them, never change them."""

from collections.abc import Iterable

from msgspec import Struct

from tablekeeper.game.misdeal import show_hands
from tablekeeper.text import localise, tr
from tablekeeper.training.mock.marking import TASK_NAMES, MoveMark, Task, tally
from tablekeeper.training.mock.trainee_coup import TraineeCoup
from tablekeeper.training.skills import Skill

MarkedCoup = tuple[TraineeCoup, list[MoveMark]]


class TaskScore(Struct, frozen=True):
    """`part` is a task of the table or a drill's skill. What was not reached counts in `out_of`."""

    part: str
    right: int
    out_of: int
    pass_mark: int = 0

    @property
    def label(self) -> str:
        return localise(TASK_NAMES[Task(self.part)]) if self.part in tuple(Task) else Skill(self.part).label

    @property
    def right_of(self) -> str:
        return tr("{right} of {count}", right=self.right, count=self.out_of)

    @property
    def percent(self) -> int:
        """Rounded down, so that a fail never shows as the pass mark."""
        return 100 * self.right // self.out_of

    @property
    def passed(self) -> bool:
        return self.percent >= self.pass_mark


class Error(Struct, frozen=True):
    """In words, in the language of the day."""

    item: str
    cards: str
    did: str
    due: str
    why: str


def coup_scores(coups: Iterable[MarkedCoup], pass_dealing: int = 0, pass_paying: int = 0) -> list[TaskScore]:
    return [
        TaskScore(task.value, right, out_of, pass_dealing if task in (Task.CARDS, Task.RESULT) else pass_paying)
        for task, (right, out_of) in tally(coups).items()
        if out_of
    ]


def coup_errors(coups: Iterable[MarkedCoup]) -> list[Error]:
    return [
        Error(
            tr("Coup {number}", number=number), show_hands(each.step.before.coup, trial.rules.names, "\n"), *each.fault
        )
        for number, (trial, found) in enumerate(coups, 1)
        for each in found
        if each.fault
    ]
