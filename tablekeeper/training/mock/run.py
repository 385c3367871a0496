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
from tablekeeper.training.mock.answers import Answer, answers, layout_answers, slow_decisions
from tablekeeper.training.mock.marking import MoveMark, mark_step, marks
from tablekeeper.training.mock.report import MarkedCoup, pace_of
from tablekeeper.training.mock.staging import Stager
from tablekeeper.training.mock.supply import new_coup, stacked_packets
from tablekeeper.training.mock.tasks import Task
from tablekeeper.training.mock.trainee_coup import MadeMove, TraineeCoup
from tablekeeper.training.mock.virtual import packets, suggested
from tablekeeper.training.paper.stacking import make_stack, most_coups
from tablekeeper.training.skills import Level


class Help(StrEnum):
    """How much the mock table helps: it shows each move, corrects it, marks afterwards, or serves an assessor."""

    COACHED = "coached"
    PRACTICE = "practice"
    TEST = "test"
    ASSESSED = "assessed"


HELP_NAMES = {
    Help.COACHED: mark("Coached"),
    Help.PRACTICE: mark("Practice"),
    Help.TEST: mark("Unaided"),
    Help.ASSESSED: mark("Assessor"),
}


class MockSettings(NamedTuple):
    """How the mock table is set up.

    `level` is that of the suggested wagers; None leaves the wagers to the table. A `stacked` shoe holds real cards
    in the order of the stacking list that has this `seed` and `listed` coups.
    """

    help: Help = Help.COACHED
    virtual: bool = False
    level: Level | None = Level.ROUND
    seed: int = 1
    stacked: bool = False
    listed: int = 20
    burn_and_cut: bool = False
    irregularities: bool = False

    @property
    def real_stacks(self) -> bool:
        """Whether the felt draws stacks and pip cards. Beside a real table there is no need."""
        return self.virtual and self.level is Level.CHIPS


class _DecisionKey(NamedTuple):
    """What identifies one decision of a coup, however many tries it takes."""

    task: Task
    cards: Coup
    about: Spot | m.Referred | None


def _about(move: m.Move) -> Spot | m.Referred | None:
    """What tells apart the decisions that are made on the same cards."""
    if isinstance(move, m.Handled):
        return move.spot
    return move if isinstance(move, m.Referred) else None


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
        self.stack = (
            make_stack(min(choices.listed, most_coups(rules)), choices.seed, rules) if choices.stacked else None
        )
        unstacked = packets(rules, choices.seed) if choices.virtual else repeat(())
        self._packets = stacked_packets(self.stack) if self.stack else unstacked
        self._stager = Stager(
            rules,
            choices.seed,
            burn_and_cut=choices.burn_and_cut,
            irregularities=choices.irregularities,
            stack=self.stack,
        )
        self._start_coup()

    @property
    def number(self) -> int:
        """The number of the coup in play, from 1."""
        return len(self.finished) + 1

    @property
    def pace(self) -> int:
        """Coups an hour, over the finished ones."""
        return pace_of([coup for coup, _ in self.finished], self._clock())

    @property
    def slow(self) -> int:
        """How many decisions of the finished coups were right but slow."""
        return sum(slow_decisions(move_marks) for _, move_marks in self.finished)

    @property
    def first_tries(self) -> list[MoveMark]:
        """What Practice marks. Wagers handled on cards that were later taken back are left out."""
        return [
            move_mark
            for decision, move_mark in self._first_tries.items()
            if decision.task not in (Task.WAGERS, Task.ORDER) or decision.cards == self.trainee_coup.coup
        ]

    def _start_coup(self) -> None:
        wagers = suggested(self.rules, self.choices.level, self.choices.seed, self.number)
        packet = next(self._packets)
        staging = self._stager.next(packet, wagers)
        assessor = self.choices.help is Help.ASSESSED
        self.trainee_coup = new_coup(self.rules, wagers, packet, staging, assessor=assessor, at=self._clock())
        self._first_tries: dict[_DecisionKey, MoveMark] = {}

    def play(self, move: m.Move) -> MoveMark | None:
        """Make a move. In Practice a wrong one comes back marked, and is not made. Otherwise it stands."""
        before = self.trainee_coup
        before.require_allowed(move)
        after = before.after(move, self._clock())
        new_steps = (*after.steps[len(before.steps) :], *after.referrals[len(before.referrals) :])
        if self.choices.help is Help.PRACTICE and new_steps:
            wrong = self._mark_at_once(new_steps[0], after)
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

    def _mark_at_once(self, step: MadeMove, after: TraineeCoup) -> MoveMark | None:
        """Mark the latest move, and save it if it is a first try. Returns its mark if it was wrong."""
        move_marks = mark_step(step, after.waiting)
        first_tries = {}
        for move_mark in move_marks:
            decision = _DecisionKey(move_mark.task, step.before.coup, _about(step.move))
            if decision not in self._first_tries:
                first_tries[decision] = move_mark
        self._keep(answers(list(first_tries.values())))
        self._first_tries |= first_tries
        return next((move_mark for move_mark in move_marks if move_mark.fault), None)
