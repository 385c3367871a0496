"""How far a trainee has come in the course and at the mock table. It is kept in the training store."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from msgspec import Struct

from tablekeeper.house.rules import HouseRules
from tablekeeper.training import progress
from tablekeeper.training.course.outline import stages
from tablekeeper.training.course.steps import CourseStage
from tablekeeper.training.figures import Grade
from tablekeeper.training.skills import Skill
from tablekeeper.training.store import TrainingStore
from tablekeeper.training.summary import Trainee

# So many coups without a fault, first with corrections and then unaided, come before the table test.
FAULTLESS_COUPS = 5
COURSE = "course/"


class StagesEnded(Struct, frozen=True, tag="stages-ended"):
    """Stages were mastered, or else skipped."""

    stages: tuple[str, ...]
    mastered: bool


class FaultlessCoup(Struct, frozen=True, tag="faultless-coup"):
    """A coup was dealt and settled at the mock table with no fault."""

    unaided: bool


class StageState(Enum):
    """Where a stage stands for a trainee. One that is `KNOWN` was never played, but its drill is sound."""

    LOCKED = auto()
    NEXT = auto()
    SKIPPED = auto()
    KNOWN = auto()
    MASTERED = auto()


class StageStanding(NamedTuple):
    """A stage, and where it stands."""

    stage: CourseStage
    state: StageState

    @property
    def behind(self) -> bool:
        """Whether the trainee is past it."""
        return self.state not in (StageState.LOCKED, StageState.NEXT)


def _kept(store: TrainingStore, trainee: Trainee | None) -> list[StagesEnded | FaultlessCoup]:
    if trainee is None:
        return []
    kept = store.kept(_topic(trainee), StagesEnded | FaultlessCoup, passing_over_damage=True)
    return [each.value for each in kept]


def _topic(trainee: Trainee) -> str:
    return f"{COURSE}{trainee.id}"


def is_accurate(trainee: Trainee | None, skill: Skill) -> bool:
    """Whether a round or more of the latest answers is right often enough. Speed comes with the mock table."""
    if trainee is None:
        return False
    score = progress.recent(trainee, skill)
    return score.asked >= skill.round_length and score.figure.grade in (Grade.SOUND, Grade.SLOW)


def mastered_stages(store: TrainingStore, trainee: Trainee | None) -> set[str]:
    """Their ids, under whichever rules they were played."""
    ended = [value for value in _kept(store, trainee) if isinstance(value, StagesEnded)]
    return {stage for value in ended if value.mastered for stage in value.stages}


def course_standing(store: TrainingStore, trainee: Trainee | None, rules: HouseRules) -> list[StageStanding]:
    """Every stage in order. The first that is not behind the trainee is the next, and opens the one after it."""
    ended = [value for value in _kept(store, trainee) if isinstance(value, StagesEnded)]
    mastered = mastered_stages(store, trainee)
    skipped = {stage for value in ended if not value.mastered for stage in value.stages}
    standings = []
    not_yet_done = StageState.NEXT
    for stage in stages(rules):
        if stage.id in mastered:
            state = StageState.MASTERED
        elif stage.id in skipped:
            state = StageState.SKIPPED
        elif is_accurate(trainee, stage.skill):
            state = StageState.KNOWN
        else:
            state = not_yet_done
            not_yet_done = StageState.LOCKED
        standings.append(StageStanding(stage, state))
    return standings


def end_stages(store: TrainingStore, trainee: Trainee, ended: Iterable[CourseStage], *, mastered: bool) -> None:
    store.keep(_topic(trainee), StagesEnded(tuple(stage.id for stage in ended), mastered), trainee.id)


def faultless_coups(store: TrainingStore, trainee: Trainee | None, *, unaided: bool) -> int:
    """How many there have been, up to `FAULTLESS_COUPS`."""
    return _kept(store, trainee).count(FaultlessCoup(unaided))


def count_faultless_coup(store: TrainingStore, trainee: Trainee, *, unaided: bool) -> None:
    if faultless_coups(store, trainee, unaided=unaided) < FAULTLESS_COUPS:
        store.keep(_topic(trainee), FaultlessCoup(unaided), trainee.id)
