"""What trainees leave in a laptop's training records."""

from pathlib import Path

from dealer import coup_of
from sitter import Clock
from tablekeeper.house.loading import load_rules
from tablekeeper.training import bank, events
from tablekeeper.training.exam.setting import ExamSettings
from tablekeeper.training.exam.sitting import Exam
from tablekeeper.training.questions import Question
from tablekeeper.training.skills import Skill
from tablekeeper.training.store import Attempt

SAMPLES = Path(__file__).parents[1] / "samples"
FIRST_RELEASE = [SAMPLES / "training-format-1.db", SAMPLES / "table-test-format-1.db"]
ONE_QUESTION = ExamSettings(coups=0, skills=(Skill.TOTAL,), questions=1, crafts=())


def answer(store, trainee, count, right=True):
    """Banker 3 against an 8, which stands."""
    posed = bank.pose(Question(Skill.THIRD_CARD, coup_of("2 K 3 3 8")), load_rules())
    store.answer(*[Attempt(trainee.id, posed, "none" if right else "banker", 2000)] * count)


def pass_a_test(store, trainee, keeper, right=True):
    """It adds one answer."""
    exam = Exam.start(store, trainee.id, ONE_QUESTION, load_rules(), Clock(), keeper)
    exam.answer(exam.progress.posed.answer if right else "")
    return exam.sign((), "", keeper)


def first_release_trainee(store, name):
    """Enrol as that release did, with no identity."""
    return store.trainee(store._write(events.Enrolled(name)))
