"""Drills lean to what is hard, and bring back what went badly."""

from random import Random
from statistics import median

from learner import Calendar, coups_from_shoes, questions_in_a_drill, wrong_answer
from tablekeeper.house.loading import load_rules
from tablekeeper.training import bank, progress
from tablekeeper.training.memory import Memory
from tablekeeper.training.scheduling import Scheduler
from tablekeeper.training.sitting import Drill
from tablekeeper.training.skills import Level, Skill
from tablekeeper.training.store import TrainingStore

RULES = load_rules()
CELLS = bank.cells(Skill.THIRD_CARD, RULES)


def run(scheduler, count, right=True):
    asked = []
    for _ in range(count):
        asked.append(scheduler.next())
        scheduler.record(asked[-1], right, slow=False)
    return asked


def test_weak_cells_are_found_and_repeated_several_times_sooner_than_from_shoes():
    drill = median(questions_in_a_drill(seed) for seed in range(21))
    coups, decisions = map(median, zip(*map(coups_from_shoes, range(21)), strict=True))
    assert coups > 4 * drill
    assert decisions > 2.5 * drill


def test_most_questions_are_on_bankers_rows_3_to_6():
    """In a shoe, 24% of coups are."""
    asked = run(Scheduler(CELLS, {}, 1, Random(1)), 600)
    assert sum(cell.startswith(("banker:3", "banker:4", "banker:5", "banker:6")) for cell in asked) > 0.55 * len(asked)
    assert set(asked) == set(CELLS)


def test_a_miss_comes_back_twice_within_the_sitting_and_a_slow_answer_once():
    for seed in range(20):
        scheduler = Scheduler(CELLS, {}, 1, Random(seed))
        scheduler.record("banker:0:1", right=True, slow=True)
        scheduler.record("banker:3:8", right=False, slow=False)
        asked = run(scheduler, 14)
        assert asked.index("banker:3:8") in (2, 3)
        assert asked.count("banker:3:8") >= 2 and "banker:0:1" in asked


def test_a_beginner_who_misses_everything_still_meets_new_cells():
    assert len(set(run(Scheduler(CELLS, {}, 1, Random(1)), 60, right=False))) >= 18


def test_reviews_spread_out_and_end():
    memory, days = Memory().after(False, False, 100).after(True, False, 100), []
    while memory.due:
        days.append(memory.due - 100)
        memory = memory.after(True, False, memory.due)
    assert days == [1, 4, 11, 32]


def test_yesterdays_miss_is_the_first_question_today(tmp_path):
    calendar = Calendar()
    with TrainingStore(tmp_path / "t.db", calendar) as store:
        drill = Drill(store, store.enrol("Trainee 1"), Skill.THIRD_CARD, RULES, Level.ROUND, 1)
        missed = drill.next()
        drill.answer(missed, wrong_answer(missed), 900)
        assert progress.due(drill.trainee, Skill.THIRD_CARD, RULES, store.today) == 0
    calendar.skip(1)
    with TrainingStore(tmp_path / "t.db", calendar) as store:
        (trainee,) = store.trainees
        assert progress.suggestion(trainee, RULES, store.today) is Skill.THIRD_CARD
        again = Drill(store, trainee, Skill.THIRD_CARD, RULES, Level.ROUND, 2).next()
        assert again.cell == missed.cell and again.question != missed.question


def test_a_round_runs_on_until_its_last_miss_has_come_back_as_the_same_sum(tmp_path):
    with TrainingStore(tmp_path / "t.db") as store:
        drill = Drill(store, store.enrol("Trainee 1"), Skill.COMMISSION, RULES, Level.AWKWARD, 1)
        while not drill.over:
            posed = drill.next()
            drill.answer(posed, wrong_answer(posed) if len(drill.marked) == 9 else posed.answer, 900)
        assert len(drill.marked) in (13, 14)
        assert drill.marked[-1].posed == drill.marked[9].posed
