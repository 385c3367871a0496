"""Coup after coup at the mock table, corrected at once or marked afterwards."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from itertools import repeat
from typing import NamedTuple

from tablekeeper.betting.bets import Spot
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
    """How much the mock table helps: it shows each move, corrects each move, or marks afterwards."""

    COACHED = "coached"
    PRACTICE = "practice"
    TEST = "test"


HELP_NAMES = {Help.COACHED: mark("Coached"), Help.PRACTICE: mark("Practice"), Help.TEST: mark("Test")}


class MockSettings(NamedTuple):
    """How the mock table is set up.

    `level` is that of the suggested wagers; None leaves the wagers to the table.
    """

    help: Help = Help.COACHED
    virtual: bool = False
    level: Level | None = Level.ROUND
    seed: int = 1


class _DecisionKey(NamedTuple):
    """What identifies one decision of a coup, however many tries it takes."""

    task: Task
    cards: Coup
    spot: Spot | None


class MockRun:
    """A series of coups at the mock table.

    `clock` gives milliseconds. `keep` saves answers; if it raises, the move is not made.
    """

    def __init__(
        self,
        rules: HouseRules,
        choices: MockSettings,
        clock: Callable[[], int],
        keep: Callable[[Sequence[Answer]], None],
    ) -> None:
        self.rules = rules
        self.choices = choices
        self.finished: list[MarkedCoup] = []
        self._clock = clock
        self._keep = keep
        self._packets = packets(rules, choices.seed) if choices.virtual else repeat(())
        self._start_coup()

    @property
    def number(self) -> int:
        """The number of the coup in play, from 1."""
        return len(self.finished) + 1

    @property
    def first_tries(self) -> list[MoveMark]:
        """What Practice marks. Wagers handled on cards that were later taken back are left out."""
        return [
            move_mark
            for decision, move_mark in self._first_tries.items()
            if decision.task in (Task.CARDS, Task.RESULT) or decision.cards == self.trainee_coup.coup
        ]

    def _start_coup(self) -> None:
        wagers = suggested(self.rules, self.choices.level, self.choices.seed, self.number)
        self.trainee_coup = TraineeCoup(self.rules, wagers, next(self._packets), self._clock())
        self._first_tries: dict[_DecisionKey, MoveMark] = {}

    def play(self, move: m.Move) -> MoveMark | None:
        """Make a move. In Practice a wrong one comes back marked, and is not made. In Test it stands."""
        after = self.trainee_coup.after(move, self._clock())
        is_new_step = len(after.steps) > len(self.trainee_coup.steps)
        if self.choices.help is Help.PRACTICE and is_new_step:
            wrong = self._mark_at_once(after)
            if wrong:
                return wrong
        if after.closed:
            self._finish_coup(after)
        else:
            self.trainee_coup = after
        return None

    def _finish_coup(self, closed: TraineeCoup) -> None:
        if self.choices.help is Help.PRACTICE:
            # Each decision was saved as it was made. Only their order is left.
            move_marks = self.first_tries
            self._keep(layout_answers(move_marks))
        else:
            move_marks = marks(closed)
            self._keep([*answers(move_marks), *layout_answers(move_marks)])
        self.finished.append((closed, move_marks))
        self._start_coup()

    def _mark_at_once(self, after: TraineeCoup) -> MoveMark | None:
        """Mark the latest move, and save it if it is a first try. Returns its mark if it was wrong."""
        step = after.steps[-1]
        move_marks = mark_step(step, after.waiting)
        spot = step.move.spot if isinstance(step.move, m.Handled) else None
        first_tries = {}
        for move_mark in move_marks:
            decision = _DecisionKey(move_mark.task, step.before.coup, spot)
            if decision not in self._first_tries:
                first_tries[decision] = move_mark
        self._keep(answers(list(first_tries.values())))
        self._first_tries |= first_tries
        return next((move_mark for move_mark in move_marks if move_mark.fault), None)
