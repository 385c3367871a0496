"""Coup after coup at the mock table, corrected at once or marked afterwards."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from itertools import repeat
from typing import NamedTuple

from tablekeeper.game.coup import Coup
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import mark
from tablekeeper.training.mock import moves as m
from tablekeeper.training.mock.answers import Answer, answers, layout_answers
from tablekeeper.training.mock.marking import MoveMark, Task, mark_step, marks
from tablekeeper.training.mock.report import MarkedCoup
from tablekeeper.training.mock.trainee_coup import TraineeCoup
from tablekeeper.training.mock.virtual import packets, suggested
from tablekeeper.training.skills import Level


class Help(StrEnum):
    COACHED = "coached"
    PRACTICE = "practice"
    TEST = "test"


HELP_NAMES = {Help.COACHED: mark("Coached"), Help.PRACTICE: mark("Practice"), Help.TEST: mark("Test")}


class Choices(NamedTuple):
    """`level` is that of the suggested wagers; None leaves the wagers to the table."""

    help: Help = Help.COACHED
    virtual: bool = False
    level: Level | None = Level.ROUND
    seed: int = 1


class Run:
    """`clock` gives milliseconds. `keep` saves answers; if it raises, the move is not made."""

    def __init__(
        self, rules: HouseRules, choices: Choices, clock: Callable[[], int], keep: Callable[[Sequence[Answer]], None]
    ) -> None:
        self.rules, self.choices = rules, choices
        self.finished: list[MarkedCoup] = []
        self._clock, self._keep = clock, keep
        self._packets = packets(rules, choices.seed) if choices.virtual else repeat(())
        self._start_coup()

    @property
    def number(self) -> int:
        return len(self.finished) + 1

    @property
    def first_tries(self) -> list[MoveMark]:
        """What Practice marks. Wagers handled on cards that were later taken back are left out."""
        tries, money = self._first_tries.values(), (Task.WAGERS, Task.ORDER)
        return [each for each in tries if each.task not in money or each.step.before.coup == self.trial.coup]

    def _start_coup(self) -> None:
        wagers = suggested(self.rules, self.choices.level, self.choices.seed, self.number)
        self.trial = TraineeCoup(self.rules, wagers, next(self._packets), self._clock())
        self._first_tries: dict[tuple[Task, Coup, tuple[str, str] | None], MoveMark] = {}

    def play(self, move: m.Move) -> MoveMark | None:
        """In Practice a wrong move comes back marked, and is not made. In Test it stands."""
        after = self.trial.after(move, self._clock())
        practice = self.choices.help is Help.PRACTICE
        if practice and len(after.steps) > len(self.trial.steps) and (wrong := self._correct(after)):
            return wrong
        if not after.closed:
            self.trial = after
            return None
        found = self.first_tries if practice else marks(after)
        self._keep([*([] if practice else answers(found)), *layout_answers(found)])
        self.finished.append((after, found))
        self._start_coup()
        return None

    def _correct(self, after: TraineeCoup) -> MoveMark | None:
        step = after.steps[-1]
        found = mark_step(step, after.waiting)
        wager = (step.move.seat, step.move.bet) if isinstance(step.move, m.Handled) else None
        tries = {(each.task, step.before.coup, wager): each for each in found}
        first = {decision: each for decision, each in tries.items() if decision not in self._first_tries}
        self._keep(answers(list(first.values())))
        self._first_tries |= first
        return next((each for each in found if each.fault), None)
