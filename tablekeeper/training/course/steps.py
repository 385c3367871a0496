"""What a stage is made of. Nothing here is stored, so a stage can be rewritten freely."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from tablekeeper.training.questions import PosedQuestion
from tablekeeper.training.skills import Skill


class FeltShows(Enum):
    """What the felt gives away while a step's question is open."""

    CARDS = auto()
    # Where the next card goes, for a trainee who is dealing their first four.
    NEXT_CARD = auto()
    TOTALS = auto()
    # No more after the answer than before it.
    NO_CHANGE = auto()


class DrawingRow(NamedTuple):
    """One row of a drawing rule: of the values from 0 to `highest`, those on which the hand draws."""

    caption: str
    draws: frozenset[int]
    highest: int
    ringed: int


class RuleChart(Enum):
    """A picture of a whole rule."""

    CARD_VALUES = auto()
    CHIP_VALUES = auto()
    TABLEAU = auto()


class LessonStep(NamedTuple):
    """Something to do, and the sentence or two that teach it. A step of a stage's check has no `teaching`.

    `aid` is a picture of the rule, and `lines` a pay table or a worked example. In a check they follow a miss.
    """

    posed: PosedQuestion
    teaching: str = ""
    shows: FeltShows = FeltShows.CARDS
    aid: DrawingRow | RuleChart | None = None
    lines: tuple[str, ...] = ()

    def taught(self, teaching: str, *lines: str) -> "LessonStep":
        return self._replace(teaching=teaching, lines=lines or self.lines)


class CourseStage(NamedTuple):
    """One thing to learn. `id` is stored. `skill` is the drill that practises it.

    `lesson` makes the steps that teach, and `check` those that must then be answered rightly in a row.
    """

    id: str
    title: str
    skill: Skill
    lesson: Callable[[Random], Sequence[LessonStep]]
    check: Callable[[Random], Sequence[LessonStep]]


class Chapter(NamedTuple):
    """Stages that belong together."""

    title: str
    stages: tuple[CourseStage, ...]
