"""How much sooner drills find weak spots than shoes do, and how quickly a year of answers opens.

python tests/benchmarks/drills.py
"""

import sys
import tempfile
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

sys.path.insert(0, str(Path(__file__).parents[1] / "support"))

from learner import Calendar, coups_from_shoes, questions_in_a_drill, wrong_answer
from tablekeeper.house.loading import load_rules
from tablekeeper.training import bank
from tablekeeper.training.skills import Skill
from tablekeeper.training.store import Attempt, TrainingStore

LEARNERS = 300
TRAINEES, DAYS, ANSWERS_A_DAY = 20, 250, 1000


def adaptation():
    drill = [questions_in_a_drill(seed) for seed in range(LEARNERS)]
    coups, decisions = zip(*map(coups_from_shoes, range(LEARNERS)), strict=True)
    print(f"{LEARNERS} learners, medians: {median(drill):.0f} drill questions (most {max(drill)})")
    for name, counts in (("coups", coups), ("Banker decisions", decisions)):
        print(f"  shoes: {median(counts):.0f} {name} (most {max(counts)}), {median(counts) / median(drill):.1f} times")


def timed(act):
    start = perf_counter()
    act()
    return (perf_counter() - start) * 1000


def a_year(path):
    rules, rng, calendar = load_rules(), Random(1), Calendar()
    asked = [bank.pose(question, rules) for skill in Skill for question in bank.questions(skill, 200, 1, rules)]
    with TrainingStore(path, calendar) as records:
        trainees = [records.enrol(f"Trainee {number}").id for number in range(1, TRAINEES + 1)]

        def attempt():
            posed = rng.choice(asked)
            return Attempt(
                rng.choice(trainees), posed, posed.answer if rng.random() < 0.9 else wrong_answer(posed), 3000
            )

        for _ in range(DAYS):
            records.answer(*(attempt() for _ in range(ANSWERS_A_DAY)))
            calendar.skip(1)
        saving = median(timed(lambda: records.answer(attempt())) for _ in range(200))
    opening = median(timed(lambda: TrainingStore(path).close()) for _ in range(5))
    print(f"{DAYS * ANSWERS_A_DAY} answers, {path.stat().st_size / 1e6:.0f} MB")
    print(f"  open {opening:.0f} ms; save one answer {saving:.1f} ms (medians)")


if __name__ == "__main__":
    adaptation()
    with tempfile.TemporaryDirectory() as folder:
        a_year(Path(folder) / "training.db")
