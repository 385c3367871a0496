"""Generate and word the drill questions for each skill.

for question in questions(Skill.PAYOUT, 20, seed=7, rules=rules):
    posed = pose(question, rules)
    print(posed.prompt, posed.show(posed.answer), posed.reason)
"""

from collections.abc import Mapping
from random import Random
from typing import Protocol

from msgspec.structs import replace

from tablekeeper.errors import Refusal
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import quote, tr
from tablekeeper.training.kinds import call, commission, layout, payout, roads, spot_error, stack, third_card, total
from tablekeeper.training.questions import PosedQuestion, Question
from tablekeeper.training.skills import Level, Skill


class _QuestionMaker(Protocol):
    """What each module of `kinds` provides."""

    def cells(self, rules: HouseRules) -> Mapping[str, int]: ...
    def make(self, cell: str, rules: HouseRules, level: Level, rng: Random) -> Question: ...
    def pose(self, question: Question, rules: HouseRules) -> PosedQuestion: ...


_MAKERS: dict[Skill, _QuestionMaker] = {
    Skill.TOTAL: total,
    Skill.THIRD_CARD: third_card,
    Skill.CALL: call,
    Skill.COMMISSION: commission,
    Skill.PAYOUT: payout,
    Skill.LAYOUT: layout,
    Skill.SPOT_ERROR: spot_error,
    Skill.ROADS: roads,
    Skill.STACK: stack,
}


def why_unavailable(skill: Skill, rules: HouseRules) -> str:
    """Why the skill has no questions under these rules; empty if it has."""
    if skill is Skill.COMMISSION and not commission.cells(rules):
        return tr("The rules {rules} charge no commission.", rules=quote(rules.title))
    return ""


def cells(skill: Skill, rules: HouseRules) -> Mapping[str, int]:
    """The decisions that the skill tests, each with its weight: the harder, the heavier."""
    if reason := why_unavailable(skill, rules):
        raise Refusal(reason)
    return _MAKERS[skill].cells(rules)


def make(skill: Skill, cell: str, rules: HouseRules, level: Level, rng: Random) -> Question:
    """A fresh question on one of the skill's `cells`."""
    question = _MAKERS[skill].make(cell, rules, level, rng)
    return replace(question, real=True) if level is Level.CHIPS and skill.has_stakes else question


def pose(question: Question, rules: HouseRules) -> PosedQuestion:
    """Put the question into words and work out its answer under these rules."""
    return _MAKERS[question.skill].pose(question, rules)


def questions(skill: Skill, count: int, seed: int, rules: HouseRules, level: Level = Level.MIXED) -> list[Question]:
    """Make `count` questions, more of them on the hard cells. The same seed gives the same questions."""
    rng = Random(f"{skill}:{seed}")
    weights = cells(skill, rules)
    chosen: list[str] = []
    while len(chosen) < count:
        chosen += _round_of_cells(weights, rng)
    del chosen[count:]
    rng.shuffle(chosen)
    return [make(skill, cell, rules, level, rng) for cell in chosen]


def _round_of_cells(weights: Mapping[str, int], rng: Random) -> list[str]:
    """Every cell once, the heavier ones tending to come first, and then the heavier ones again.

    So a worksheet with as many questions as the skill has cells covers them all.
    """
    order: list[str] = []
    for least_weight in sorted(set(weights.values())):
        heavy_enough = [cell for cell, weight in weights.items() if weight >= least_weight]
        order += sorted(heavy_enough, key=lambda cell: rng.expovariate(weights[cell]))
    return order
