"""Writing what real felts print in the Rules screen: bets on the cards, and prices."""

import pytest

from rules_user import bets, named, price_tie, retype
from tablekeeper.betting.conditions import CONDITIONS, Topic
from tablekeeper_ui.felt.prompt import PromptBar
from tablekeeper_ui.rules.condition_rows import ConditionRow
from user import click, keys, touch, words


@pytest.fixture
def screen(open_window):
    return open_window().go("rules")


def test_a_bet_on_two_suited_ranks_is_made_by_touch(screen):
    click(screen, "+  Add a bet")
    keys(screen.window(), "Royals<Return>")
    click(screen, "First two cards")
    touch(named(screen, "Banker is suited"), "Yes")
    ranks = named(screen, "Banker’s two ranks")
    for key in ("Q", "K", "7", "7", "A"):
        touch(ranks, key)
    click(screen, "Done")
    assert "Only one of two ranks is chosen" in words(screen)
    ranks.setFocus()
    keys(screen.window(), "t")
    touch(ranks, "7-7 ✕")
    assert "Banker starts with suited A-10 or K-Q" in words(screen)
    click(screen, "Done")
    when = screen.editing.draft.rules.bets["royals"].lines[0].when
    assert when == {"banker_suited": (True,), "banker_ranks": ("AT", "KQ")}


def test_every_condition_is_on_the_page_of_its_topic(screen):
    click(screen, "+  Add a line")
    for topic, page in zip(Topic, ("The result", "First two cards", "Third cards"), strict=True):
        named(screen, f"Conditions: {page}").click()
        shown = {row.accessibleName() for row in screen.findChildren(ConditionRow) if row.isVisible()}
        assert shown == {condition.label for condition in CONDITIONS.values() if condition.topic is topic}


def test_royal_match_is_added_in_one_step_and_the_table_asks_for_its_suits(screen):
    window = screen.window()
    click(screen, "+  Add a bet")
    click(screen, "Royal Match")
    assert bets(screen).currentItem().text() == "Player Royal Match, 6.46%"
    click(screen, "Save and use")
    window.go("table")
    keys(window, "b3 banker royal 10<Return>4050")
    assert "Banker, card 1: which suit?" in " ".join(
        bar.describe() for bar in window.findChildren(PromptBar) if bar.isVisible()
    )
    keys(window, "hhkq<Return>")
    (payout,) = window.controller.table.played[-1].payouts
    assert (payout.bet, payout.net) == ("banker_royal_match", 250_00)


def test_both_dragon_bonus_bets_are_added_in_one_step(screen):
    click(screen, "+  Add a bet")
    click(screen, "Dragon Bonus")
    last_two = [bets(screen).item(row).text() for row in (5, 6)]
    assert last_two == ["Player bonus, 2.65%", "Banker bonus, 9.37%"]


def test_a_backwards_price_is_warned_of_and_9_for_1_is_8_to_1(screen):
    price_tie(screen, "1:8")
    assert "Did you mean 8 to 1?" in words(screen)
    retype(screen, "Price of line 1", "9 for 1")
    assert bets(screen).currentItem().text() == "Tie, 14.36%"
    assert "backwards" not in words(screen)
