"""Training records and table tests of format 2 open whole."""

import shutil

import pytest

from laptops import SAMPLES
from learner import wrong_answer
from sitter import Clock, step, steps_made
from tablekeeper.training.course.standing import faultless_coups
from tablekeeper.training.exam.filing import filed, unfinished
from tablekeeper.training.exam.papers import saved_papers
from tablekeeper.training.exam.sitting import Exam
from tablekeeper.training.progress import overall
from tablekeeper.training.school import SchoolSettings, school_of
from tablekeeper.training.store import TrainingStore
from tablekeeper.training.whole_class.merging import gather_class


@pytest.fixture
def opened(tmp_path):
    return lambda name: TrainingStore(shutil.copyfile(SAMPLES / name, tmp_path / name))


def test_training_records(opened):
    """For each of nine skills, a right and a wrong answer with real chips; and one of each kind of kept value."""
    with opened("training-format-2.db") as store:
        (trainee,) = store.trainees
        assert (trainee.name, trainee.person, store.unreadable) == ("Trainee 3", "two", [])
        assert (overall(trainee).asked, overall(trainee).right) == (18, 9)
        assert all(each.given == wrong_answer(each.posed) for each in map(store.mistake, trainee.mistakes))
        assert school_of(store) == SchoolSettings("School 1", ("Clears hands",), ("tie",))
        assert [paper.title for paper in saved_papers(store)] == ["Final"]
        assert faultless_coups(store, trainee, unaided=True) == 1
    whole = gather_class([SAMPLES / "training-format-2.db"])
    (member,) = whole.members
    assert ([link.other for link in member.links], len(member.mastered), whole.problems) == (["other"], 1, [])


def test_table_tests(opened, keeper_of):
    """One faultless coup filed in each of the three ways, an assessor's test that was ended, and one half sat."""
    with opened("table-test-format-2.db") as store:
        results = [filed(store, number).result for number in (1, 2, 3)]
        assert [(each.filing, each.passed, each.attempt) for each in results] == [
            ("marks", True, 1),
            ("misconduct", False, 2),
            ("void", False, 3),
        ]
        first = results[0]
        assert (first.school, first.setting.title, first.by_pin) == ("School 1", "Final", True)
        assert first.take_backs == first.restarts == first.absences == ("Coup 1",)
        assert (first.away, first.satisfactory) == (90, ("manner", "Clears hands"))
        assert Exam(store, 1, Clock()).preview().scores == first.scores
        assessed = Exam(store, 4, Clock()).preview()
        assert {score.part for score in assessed.scores} >= {"shoe", "irregularities"}
        assert assessed.scores == filed(store, 4).result.scores
        exam = Exam(store, unfinished(store), Clock())
        assert steps_made(exam.progress) == 3
        exam.resume()
        while exam.running:
            step(exam)
        assert exam.sign((), "", keeper_of()).result.passed
