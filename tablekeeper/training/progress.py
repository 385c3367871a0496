"""A trainee's scores, trends and weak points, and what to practise next."""

from collections.abc import Iterable
from datetime import date
from decimal import Decimal
from math import ceil
from typing import NamedTuple

from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr
from tablekeeper.training import bank
from tablekeeper.training.coups import DECISIONS, Decision
from tablekeeper.training.figures import Grade
from tablekeeper.training.memory import Memory
from tablekeeper.training.skills import Skill
from tablekeeper.training.summary import BLOCK, AnswerTally, Trainee

RECENT_ANSWERS = 50
_MOST_POINTS = 40
# Chips are read before they are paid.
TEACHING_ORDER = dict.fromkeys([Skill.TOTAL, Skill.THIRD_CARD, Skill.CALL, Skill.STACK, *Skill])


class Point(NamedTuple):
    """One point of a progress chart.

    `at` is a day's ordinal, or how many answers had been given by then.
    """

    at: int
    tally: AnswerTally


def total(tallies: Iterable[AnswerTally]) -> AnswerTally:
    return sum(tallies, AnswerTally())


def seconds(milliseconds: int) -> Decimal:
    """Milliseconds as seconds, to one decimal place."""
    return round(Decimal(milliseconds).scaleb(-3), 1)


def overall(trainee: Trainee, skills: Iterable[Skill] = Skill) -> AnswerTally:
    """Every answer that the trainee has given in these skills."""
    return total(tally for skill in skills for tally in trainee.days.get(skill, {}).values())


def recent(trainee: Trainee, skill: Skill) -> AnswerTally:
    """The latest answers, up to `RECENT_ANSWERS` of them, in whole blocks."""
    return total(trainee.blocks.get(skill, [])[-RECENT_ANSWERS // BLOCK :])


def days_practised(trainee: Trainee) -> list[str]:
    """ISO dates, oldest first."""
    return sorted({day for days in trainee.days.values() for day in days})


def by_day(trainee: Trainee, skill: Skill) -> list[Point]:
    """One point for each day on which the skill was practised."""
    days = trainee.days.get(skill, {})
    return [Point(date.fromisoformat(day).toordinal(), days[day]) for day in sorted(days)]


def by_answers(trainee: Trainee, skill: Skill) -> list[Point]:
    """Equal runs of answers. A short last run joins the one before, since one answer alone is 0 or 100%."""
    blocks = trainee.blocks.get(skill, [])
    size = max(1, ceil(len(blocks) / _MOST_POINTS))
    runs = [total(blocks[start : start + size]) for start in range(0, len(blocks), size)]
    if len(runs) > 1 and (runs[-1].asked * 2 < runs[0].asked or not runs[-1].figure.judged):
        runs[-2:] = [total(runs[-2:])]
    return [Point(total(runs[: place + 1]).asked, run) for place, run in enumerate(runs)]


def heat_map(trainee: Trainee) -> dict[Decision, Memory]:
    """The trainee's history on each of the 88 Banker decisions."""
    cells = trainee.cells.get(Skill.THIRD_CARD, {})
    return {decision: cells.get(decision.cell, Memory()) for decision in DECISIONS}


def weakest(trainee: Trainee, count: int = 3) -> list[Decision]:
    """The Banker decisions missed most often."""
    missed = {decision: memory for decision, memory in heat_map(trainee).items() if memory.missed}
    return sorted(missed, key=lambda decision: (-missed[decision].missed, missed[decision].asked))[:count]


def show_decision(decision: Decision) -> str:
    if decision.third is None:
        return tr("{total} against no card", total=decision.total)
    return tr("{total} against {third}", total=decision.total, third=decision.third)


def due(trainee: Trainee, skill: Skill, rules: HouseRules, today: date) -> int:
    """How many of the skill's cells have come up for review, among those that these rules can ask."""
    memories = trainee.cells.get(skill, {})
    due_cells = {cell for cell, memory in memories.items() if memory.is_due(today.toordinal())}
    if not due_cells or bank.why_unavailable(skill, rules):
        return 0
    return len(due_cells.intersection(bank.cells(skill, rules)))


def mistakes(trainee: Trainee, skill: Skill | None = None) -> list[int]:
    """The record numbers of the wrong answers in one skill, or in all, the latest first."""
    return [number for number, missed_skill in reversed(trainee.mistakes.items()) if skill in (None, missed_skill)]


def suggestion(trainee: Trainee | None, rules: HouseRules, today: date) -> Skill:
    """What is most due; else the first skill, in teaching order, that is not yet sound; else the weakest."""
    skills = [skill for skill in TEACHING_ORDER if not bank.why_unavailable(skill, rules)]
    if trainee is None:
        return skills[0]
    most_due = max(skills, key=lambda skill: due(trainee, skill, rules, today))
    if due(trainee, most_due, rules, today):
        return most_due
    scores = {skill: recent(trainee, skill) for skill in skills}
    for skill, score in scores.items():
        if score.asked < skill.round_length or score.figure.grade is not Grade.SOUND:
            return skill
    return min(skills, key=lambda skill: scores[skill].percent)
