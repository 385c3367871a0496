"""The instructor's verdicts on what software cannot judge."""

import pytest

from sitter import Clock, step
from tablekeeper.errors import Refusal
from tablekeeper.house.loading import load_rules
from tablekeeper.training.exam.filing import unfinished
from tablekeeper.training.exam.setting import Craft, ExamSettings
from tablekeeper.training.exam.sitting import Exam
from tablekeeper.training.store import TrainingStore


@pytest.fixture
def store():
    with TrainingStore() as opened:
        yield opened


def sat_without_error(store, keeper):
    setting = ExamSettings(coups=1, virtual=True, minutes=0, crafts=(Craft.CARDS, Craft.CALLS, Craft.MANNER))
    exam = Exam.start(store, store.enrol("Trainee 3").id, setting, load_rules(), Clock(), keeper)
    while exam.running:
        step(exam)
    return exam


def test_nothing_is_filed_while_a_craft_is_unjudged(store, keeper_of):
    keeper = keeper_of()
    exam = sat_without_error(store, keeper)
    with pytest.raises(Refusal, match=r"^Still to judge: Card handling, Manner\.$"):
        exam.judge_and_sign({Craft.CALLS: False, Craft.CHIPS: True}, "", keeper)
    assert unfinished(store) == exam.number


@pytest.mark.parametrize(
    ("manner", "satisfactory"),
    [(True, (Craft.CARDS, Craft.CALLS, Craft.MANNER)), (False, (Craft.CARDS, Craft.CALLS))],
)
def test_either_verdict_counts_as_judged_and_only_satisfactory_passes(store, keeper_of, manner, satisfactory):
    keeper = keeper_of()
    exam = sat_without_error(store, keeper)
    result = exam.judge_and_sign({Craft.CARDS: True, Craft.CALLS: True, Craft.MANNER: manner}, "", keeper).result
    assert (result.satisfactory, result.passed) == (satisfactory, manner)
