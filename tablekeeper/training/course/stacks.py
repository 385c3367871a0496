"""Reading the house's chips, as they stand in a stack."""

from functools import partial
from random import Random

from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr
from tablekeeper.training import bank
from tablekeeper.training.course.asking import from_drill
from tablekeeper.training.course.steps import CourseStage, LessonStep, RuleChart
from tablekeeper.training.skills import Skill


def stack_stage(rules: HouseRules) -> CourseStage:
    return CourseStage("stacks", tr("Stacks of chips"), Skill.STACK, partial(_lesson, rules), partial(_check, rules))


def _stack(hardness: int, rules: HouseRules, rng: Random) -> LessonStep:
    """0 is a stack with the fewest colours that the house's chips and limits allow."""
    cells = sorted(bank.cells(Skill.STACK, rules))
    step = from_drill(Skill.STACK, cells[min(hardness, len(cells) - 1)], rules, rng)
    return step._replace(aid=RuleChart.CHIP_VALUES)


def _lesson(rules: HouseRules, rng: Random) -> list[LessonStep]:
    return [
        _stack(0, rules, rng).taught(
            tr("A real wager has no total on it. Each colour has a value: count the chips, and multiply.")
        ),
        _stack(1, rules, rng).taught(
            tr("The highest value is at the bottom. Work out one colour at a time, and add them up.")
        ),
    ]


def _check(rules: HouseRules, rng: Random) -> list[LessonStep]:
    return [_stack(hardness, rules, rng) for hardness in (0, 1, 1)]
