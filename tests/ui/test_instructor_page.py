"""The instructor's page: its PIN, and settings that reach the drills."""

import pytest

from learner import wrong_answer
from tablekeeper.pins import new_supervisor
from tablekeeper.table.commands import Enrol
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
    assert "Always drilled: Player · Banker" in words(screen)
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


def test_the_page_needs_the_pin_each_time_and_its_pages_lead_back_to_it(train):
    window, screen = train
    window.controller.do(Enrol(new_supervisor("Supervisor 1", "1234")))
    keys(window, "wi9999<Return>")
    assert screen.page == "" and "not the PIN" in words(screen)
    keys(window, "1234<Return>c")
    assert screen.page == "roster"
    keys(window, "<Escape>")
    assert screen.page == "instructor"
    window.go("table")
    assert window.focusWidget() is window.screens["table"]
    window.go("train")
    keys(window, "i")
    assert screen.page == "" and "needs a supervisor’s PIN" in words(screen)
