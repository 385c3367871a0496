"""Simulated trainees, for the drills' tests and benchmarks."""

from collections import Counter
from datetime import UTC, datetime, timedelta
from itertools import count
from random import Random

from dealer import shuffled_coups
from tablekeeper.house.loading import load_rules
from tablekeeper.training import bank
from tablekeeper.training.coups import DECISIONS, Decision
from tablekeeper.training.questions import AnswerForm
from tablekeeper.training.scheduling import Scheduler
from tablekeeper.training.skills import Skill

WEAK_CELLS = 4
REPEATS = 3


class Calendar:
    """A clock that moves only when told."""

    def __init__(self):
        self.now = datetime(2026, 3, 2, 9, tzinfo=UTC)

    def __call__(self):
        return self.now

    def skip(self, days):
        self.now += timedelta(days=days)


def wrong_answer(posed):
    if posed.form is AnswerForm.CHOICE:
        return next(choice.id for choice in posed.choices if choice.id != posed.answer)
    return "1.00" if posed.form is AnswerForm.AMOUNT and posed.answer != "1.00" else ""


class Learner:
    """Misses its weak Banker decisions 7 times in 10, and any other question 1 time in 50. It never improves."""

    def __init__(self, seed):
        self._rng = Random(f"learner:{seed}")
        self.weak = [decision.cell for decision in self._rng.sample(DECISIONS, WEAK_CELLS)]
        self._since_found = Counter()

    def answers_rightly(self, cell):
        right = self._rng.random() >= (0.7 if cell in self.weak else 0.02)
        if cell in self._since_found or not right:
            self._since_found[cell] += 1
        return right

    @property
    def drilled(self):
        """Every weak cell has been missed once, and then met `REPEATS` more times."""
        return all(self._since_found[cell] > REPEATS for cell in self.weak)


def questions_in_a_drill(seed):
    """How many questions it takes until the learner's weak cells are drilled."""
    learner = Learner(seed)
    scheduler = Scheduler(bank.cells(Skill.THIRD_CARD, load_rules()), {}, 1, Random(seed))
    for asked in count(1):
        cell = scheduler.next()
        scheduler.record(cell, learner.answers_rightly(cell), slow=False)
        if learner.drilled:
            return asked
    return None


def coups_from_shoes(seed):
    """How many coups it takes, and how many of them reach a Banker decision."""
    learner = Learner(seed)
    decisions = 0
    dealt = (coup for shoe in count() for coup in shuffled_coups(f"{seed}:{shoe}"))
    for coups, coup in enumerate(dealt, 1):
        if decision := Decision.of(coup):
            decisions += 1
            learner.answers_rightly(decision.cell)
        if learner.drilled:
            return coups, decisions
    return None
