"""Every skill's questions, through one door.

for question in questions(Skill.PAYOUT, 20, seed=7, rules=rules):
    posed = pose(question, rules)
    posed.prompt, posed.show(posed.answer), posed.reason, posed.method, posed.is_right("128.25")
"""

from collections.abc import Mapping
from random import Random
from typing import Protocol

from tablekeeper.errors import Refusal
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import quote, tr
from tablekeeper.training.kinds import call, commission, layout, payout, roads, spot_error, third_card, total
from tablekeeper.training.questions import PosedQuestion, Question
from tablekeeper.training.skills import Level, Skill


class _QuestionMaker(Protocol):
    def cells(self, rules: HouseRules) -> Mapping[str, int]: ...
    def make(self, cell: str, rules: HouseRules, level: Level, rng: Random) -> Question: ...
    def pose(self, question: Question, rules: HouseRules) -> PosedQuestion: ...


_KINDS: dict[Skill, _QuestionMaker] = {
    Skill.TOTAL: total,
    Skill.THIRD_CARD: third_card,
    Skill.CALL: call,
    Skill.COMMISSION: commission,
    Skill.PAYOUT: payout,
    Skill.LAYOUT: layout,
    Skill.SPOT_ERROR: spot_error,
    Skill.ROADS: roads,
}


def why_not(skill: Skill, rules: HouseRules) -> str:
    """Why the skill has no questions under these rules; empty if it has."""
    if skill is Skill.COMMISSION and not commission.cells(rules):
        return tr("The rules {rules} charge no commission.", rules=quote(rules.title))
    return ""


def cells(skill: Skill, rules: HouseRules) -> Mapping[str, int]:
    """The decisions that the skill tests, each with its weight: the harder, the heavier."""
    if reason := why_not(skill, rules):
        raise Refusal(reason)
    return _KINDS[skill].cells(rules)


def make(skill: Skill, cell: str, rules: HouseRules, level: Level, rng: Random) -> Question:
    """A fresh question on one of the skill's `cells`."""
    return _KINDS[skill].make(cell, rules, level, rng)


def pose(question: Question, rules: HouseRules) -> PosedQuestion:
    return _KINDS[question.skill].pose(question, rules)


def questions(skill: Skill, count: int, seed: int, rules: HouseRules, level: Level = Level.MIXED) -> list[Question]:
    """The same questions for the same seed, leaning to the hard cells.

    Cells come in rounds. Each round asks every cell once, the heavier ones tending to come first, and then the
    heavier ones again. So a paper as long as the skill has cells covers them all.
    """
    rng, weights = Random(f"{skill}:{seed}"), cells(skill, rules)
    order: list[str] = []
    while len(order) < count:
        for floor in sorted(set(weights.values())):
            asked = [cell for cell, weight in weights.items() if weight >= floor]
            order += sorted(asked, key=lambda cell: rng.expovariate(weights[cell]))
    del order[count:]
    rng.shuffle(order)
    return [make(skill, cell, rules, level, rng) for cell in order]
