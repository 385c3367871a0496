"""The worked examples of the users' pages, played in the real window with the keys that they print."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from mock_user import OWN_WAGERS, mock_table
from tablekeeper.betting.bets import Spot
from tablekeeper.table.commands import CountTray
from tablekeeper.table.outstanding import money_owed
from tablekeeper.training.mock.report import coup_errors
from tablekeeper_ui.editors.chip_rack import KEY_IN
from user import click, keys, touch

FIRST_COUP = "b1p50 2b100 2t10 5b35<Return>2k3475<Return>"


def owed(window):
    return {debt.seat: debt.overpaid for debt in money_owed(window.controller.table)}


def test_the_dealers_coup(open_window):
    window = open_window()
    keys(window, "u7" + FIRST_COUP)
    (coup,) = window.controller.table.played
    assert [(payout.seat, payout.due) for payout in coup.payouts] == [
        ("1", -50_00),
        ("2", -10_00),
        ("2", 95_00),
        ("5", 33_25),
    ]


def by_bet_line(window):
    keys(window, "rb1b 5b75<Return>")


def by_keypad(window):
    keys(window, "<KP+Plus><KP+Plus><KP+Asterisk><KP+Enter><KP+Enter><KP+7><KP+5><KP+Enter><KP+0>")


def by_touch(window):
    screen = window.screens["table"]
    layout = screen.felt.bets
    start, end = ((layout.place_of(Spot("1", bet)).center() * layout.zoom).toPoint() for bet in ("player", "banker"))
    QTest.mousePress(layout, Qt.MouseButton.LeftButton, pos=start)
    QTest.mouseMove(layout, end)
    QTest.mouseRelease(layout, Qt.MouseButton.LeftButton, pos=end)
    touch(screen.strip.rack, KEY_IN)
    for digit in "75":
        click(screen.strip.stake_keys.digits, digit)
    touch(layout, Spot("5", "banker"))


@pytest.mark.parametrize("enter_changes", [by_bet_line, by_keypad, by_touch])
def test_the_dealers_next_coup(open_window, enter_changes):
    window = open_window()
    keys(window, FIRST_COUP)
    enter_changes(window)
    assert {(wager.seat, wager.bet): wager.stake for wager in window.controller.table.wagers} == {
        ("1", "banker"): 50_00,
        ("2", "banker"): 100_00,
        ("2", "tie"): 10_00,
        ("5", "banker"): 75_00,
    }


def test_the_trainees_coup(open_window):
    window = open_window()
    page = mock_table(window, "F3", *OWN_WAGERS)
    keys(window, "b1p50 2b100<Return>2k34<Left>7<Right>5<Return>b")
    keys(window, "t95<Return><Return>")
    assert page.table.run.finished
    assert not coup_errors(page.table.run.finished)


def test_a_wrong_payment(open_window):
    window = open_window()
    keys(window, "b2b100<Return>2k3475<Return>p100")
    click(window, "Record it")
    assert owed(window) == {"2": 5_00}
    keys(window, "<Escape>")
    window.perform_action("owed")
    click(window, "This seat was put right")
    assert owed(window) == {}


@pytest.mark.parametrize(("paid", "debts"), [("As the felt showed", {}), ("As the screen showed", {"3": -47_50})])
def test_an_amendment(open_window, paid, debts):
    window = open_window()
    keys(window, "b3b100<Return>2k3475<Return>eb3b150<Return>")
    click(window, paid)
    keys(window, "Typed wrongly<Return>")
    assert window.controller.table.played[0].wagers[0].stake == 150_00
    assert owed(window) == debts


def test_paying_a_difference_from_before_the_opening_count(open_window):
    window = open_window()
    keys(window, "b3b100<Return>2k3475<Return>")
    window.controller.do(CountTray(((1000_00, 50),)))
    keys(window, "eb3b150<Return>")
    click(window, "As the screen showed")
    keys(window, "Typed wrongly<Return>")
    assert window.controller.table.pit.tray.expected_win == 0
    window.perform_action("owed")
    click(window, "This seat was put right")
    assert window.controller.table.pit.tray.expected_win == -47_50
