"""The instructor's page: its PIN, and settings that reach the drills."""

import pytest

from learner import wrong_answer
from tablekeeper.training.skills import Skill
from user import click, keys, words


@pytest.fixture
def train(open_window):
    window = open_window("side-bets")
    screen = window.go("train")
    yield window, screen
    screen.context.close()


def test_only_the_ticked_bets_are_drilled_also_after_a_restart(train, open_window):
    window, screen = train
    keys(window, "ib")
    for words_on_button in ("Tick none", "Dragon 7", "Save"):
        click(screen, words_on_button)
    screen.context.close()
    context = open_window("side-bets").go("train").context
    sittings = []
    context.sitting_started.connect(sittings.append)
    drilled = set()
    for skill in (Skill.PAYOUT, Skill.LAYOUT, Skill.SPOT_ERROR):
        context.drill(skill)
        drilled |= {wager.bet for _ in range(25) for wager in sittings[-1].next().question.wagers}
    assert drilled == {"player", "banker", "dragon_7"}
    posed = sittings[-1].next()
    sittings[-1].answer(posed, wrong_answer(posed), 1)
    assert context.store.mistake(*context.trainee.mistakes).posed.rules.bets.keys() == drilled
    assert f"(3 of {len(context.controller.rules.bets)} bets)" in context.rules.title
    context.close()


def test_the_name_and_the_judged_items_are_tidied_and_kept(train):
    window, screen = train
    keys(window, "is  School   1<Return>jClears hands<Tab><Tab>Clears hands<Tab>Posture<Return>")
    assert (screen.context.school.name, screen.context.school.judged) == ("School 1", ("Clears hands", "Posture"))
    keys(window, "s" + "x" * 61 + "<Return>")
    assert "too long" in words(screen) and screen.context.school.name == "School 1"
