"""The mock table shows a refusal's headline large and its detail small, so the two must come apart."""

import pytest

from sitter import dealt
from tablekeeper.errors import Refusal
from tablekeeper.house.loading import load_rules
from tablekeeper.table.events import StoredRules
from tablekeeper.training.exam import events as e
from tablekeeper.training.exam.setting import ExamSettings, set_paper
from tablekeeper.training.exam.state import ExamState


@pytest.fixture
def state():
    rules = load_rules()
    setting = ExamSettings(coups=1, own_wagers=True)
    started = e.Started(e.FORMAT, "Trainee 3", "", setting, StoredRules.of(rules), set_paper(setting, rules))
    return ExamState.of(started, altered=False)


def refusal_of_a_card(state):
    (move,) = dealt("P2")
    with pytest.raises(Refusal) as refused:
        state.after(e.MoveMade(move))
    return refused.value.headline, refused.value.detail


def test_a_card_before_any_wager(state):
    assert refusal_of_a_card(state) == ("Place the wagers first.", "Every coup of a test needs at least one.")


def test_a_card_after_the_end(state):
    stopped = state.after(e.Stopped(e.HowEnded.EARLY))
    assert refusal_of_a_card(stopped) == ("This test is over.", "Its answers cannot be changed.")
