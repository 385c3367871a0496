"""The next right thing for a trainee: the course, then the drills, the mock table and the table test."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr, trn
from tablekeeper.training import bank, progress
from tablekeeper.training.course.standing import (
    FAULTLESS_COUPS,
    StageStanding,
    course_standing,
    faultless_coups,
    is_accurate,
)
from tablekeeper.training.course.steps import CourseStage
from tablekeeper.training.exam.result import ExamResult
from tablekeeper.training.figures import SOUND_PERCENT
from tablekeeper.training.roster import tests_by_trainee
from tablekeeper.training.skills import Skill
from tablekeeper.training.store import TrainingStore
from tablekeeper.training.summary import Trainee


class Leg(Enum):
    """The four parts of the way to a pass."""

    COURSE = auto()
    DRILLS = auto()
    MOCK = auto()
    TEST = auto()


class NextStep(NamedTuple):
    """What Start begins: a `stage` of the course, the drill of a `skill`, the mock table, or the test."""

    leg: Leg
    title: str
    why: str
    stage: CourseStage | None = None
    skill: Skill | None = None
    unaided: bool = False


@dataclass(frozen=True)
class TraineePath:
    """How far one trainee has come. `drills` says of each that is needed whether it is accurate yet."""

    course: list[StageStanding]
    drills: dict[Skill, bool]
    practice_coups: int
    unaided_coups: int
    passed: ExamResult | None
    # What to drill once there is nothing left to reach, and how many of its weak spots are due.
    upkeep: Skill
    due: int

    @property
    def next(self) -> NextStep:
        if self.passed:
            return self._after_passing()
        for number, standing in enumerate(self.course, 1):
            if not standing.behind:
                why = tr("Stage {number} of {count} in the course.", number=number, count=len(self.course))
                if number == 1:
                    why = tr("The course starts from nothing. You need not know the game.")
                return NextStep(Leg.COURSE, standing.stage.title, why, stage=standing.stage)
        for skill, accurate in self.drills.items():
            if not accurate:
                why = tr("A drill. Practise until {percent}% of your latest answers are right.", percent=SOUND_PERCENT)
                return NextStep(Leg.DRILLS, skill.label, why, skill=skill)
        return self._at_the_table()

    def _at_the_table(self) -> NextStep:
        if self.unaided_coups >= FAULTLESS_COUPS:
            return NextStep(Leg.TEST, tr("Table test"), tr("You are ready. Ask your instructor to set the test."))
        unaided = self.practice_coups >= FAULTLESS_COUPS
        left = FAULTLESS_COUPS - (self.unaided_coups if unaided else self.practice_coups)
        why = trn("Deal and settle {n} coup with no fault.", "Deal and settle {n} coups with no fault.", left)
        title = tr("Mock table, unaided") if unaided else tr("Mock table, with corrections")
        return NextStep(Leg.MOCK, title, why, unaided=unaided)

    def _after_passing(self) -> NextStep:
        why = tr("You have passed the table test. This drill keeps you sharp.")
        if self.due:
            why = trn(
                "{n} weak spot from an earlier day is due.", "{n} weak spots from earlier days are due.", self.due
            )
        return NextStep(Leg.DRILLS, self.upkeep.label, why, skill=self.upkeep)


def path_of(store: TrainingStore, trainee: Trainee | None, rules: HouseRules) -> TraineePath:
    # A display marks the roads at most tables, so a pass does not wait for that drill.
    needed = [skill for skill in progress.TEACHING_ORDER if skill is not Skill.ROADS]
    tests = tests_by_trainee(store).get(trainee.id, []) if trainee else []
    upkeep = progress.suggestion(trainee, rules, store.today)
    return TraineePath(
        course=course_standing(store, trainee, rules),
        drills={skill: is_accurate(trainee, skill) for skill in needed if not bank.why_unavailable(skill, rules)},
        practice_coups=faultless_coups(store, trainee, unaided=False),
        unaided_coups=faultless_coups(store, trainee, unaided=True),
        passed=next((test.result for test in tests if test.result.passed and not test.altered), None),
        upkeep=upkeep,
        due=progress.due(trainee, upkeep, rules, store.today) if trainee else 0,
    )
