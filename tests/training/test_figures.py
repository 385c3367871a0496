"""A score says no more than its answers show."""

import pytest

from learner import wrong_answer
from tablekeeper.house.loading import load_rules
from tablekeeper.training import progress
from tablekeeper.training.figures import Figure, Grade
from tablekeeper.training.sitting import Drill
from tablekeeper.training.skills import Level, Skill
from tablekeeper.training.store import TrainingStore


@pytest.mark.parametrize(
    ("figure", "grade", "words"),
    [
        (Figure(0, 0), Grade.UNTRIED, "not tried"),
        (Figure(1, 1), Grade.TOO_FEW, "1 of 1 · too few answers"),
        (Figure(9, 9), Grade.TOO_FEW, "9 of 9 · too few answers"),
        (Figure(9, 10), Grade.SOUND, "9 of 10 · 90%"),
        (Figure(10, 10, slow=2), Grade.SOUND, "10 of 10 · 100%, 2 slow"),
        (Figure(10, 10, slow=3), Grade.SLOW, "10 of 10 · 100%, 3 slow"),
        (Figure(26, 29), Grade.FAIR, "26 of 29 · 89%"),
        (Figure(7, 10), Grade.FAIR, "7 of 10 · 70%"),
        (Figure(9, 13), Grade.WEAK, "9 of 13 · 69%"),
    ],
)
def test_the_words_and_grade_of_a_score(figure, grade, words):
    assert (figure.grade, figure.words) == (grade, words)


def test_slow_answers_are_counted_and_keep_a_skill_suggested(tmp_path):
    rules = load_rules("standard")
    with TrainingStore(tmp_path / "training.db") as store:
        drill = Drill(store, store.enrol("Trainee 3"), Skill.TOTAL, rules, Level.ROUND, 1)
        for number in range(20):
            posed = drill.next()
            drill.answer(posed, posed.answer if number else wrong_answer(posed), 4001 if number < 10 else 4000)
        assert drill.tally.figure == Figure(19, 20, slow=9)
    with TrainingStore(tmp_path / "training.db") as store:
        (trainee,) = store.trainees
        assert progress.recent(trainee, Skill.TOTAL).figure == Figure(19, 20, slow=9)
        assert progress.suggestion(trainee, rules, store.today) is Skill.TOTAL
