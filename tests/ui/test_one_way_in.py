"""Every screen that takes cards reads them the same way, and every drawn widget can be read aloud."""

import pytest

from mock_user import mock_table
from tablekeeper.entry.intents import EnterCard
from tablekeeper.game.cards import CARDS
from tablekeeper.game.coup import Hand
from tablekeeper_ui.felt.prompt import PromptBar
from tablekeeper_ui.inputs.route import send
from user import keys, words

WAYS_TO_CARDS = {
    "table": lambda window: None,
    "amend": lambda window: keys(window, "kk67<Return>e"),
    "misdeal": lambda window: keys(window, "m"),
    "face up": lambda window: keys(window, "f"),
    "check": lambda window: window.go("check"),
    "mock table": lambda window: mock_table(window, "F3"),
}


@pytest.mark.parametrize("way", WAYS_TO_CARDS)
def test_a_lone_one_gets_the_same_hint_everywhere(open_window, way):
    window = open_window()
    WAYS_TO_CARDS[way](window)
    keys(window, "1")
    prompts = [bar.describe() for bar in window.findChildren(PromptBar) if bar.isVisible()]
    assert "Press 0 for a ten. For an ace, press A." in " ".join([words(window), *prompts])


def test_any_source_reaches_whatever_has_the_keys(open_window):
    window = open_window()
    send(window.focusWidget(), EnterCard(CARDS["Kh"], Hand.PLAYER))
    assert window.controller.table.coup.cards == ("Kh",)
    keys(window, "v")
    assert not send(window.focusWidget(), EnterCard(CARDS["2"]))
    assert window.controller.table.coup.cards == ("Kh",)


def test_a_screen_reader_is_told_the_cards_the_wagers_and_the_amounts_to_pay(open_window, qtbot):
    window = open_window()
    table = window.screens["table"]
    keys(window, "b3 banker 100<Return>b5 player 25<Return>2k3475")
    qtbot.waitUntil(lambda: "pay" in table.settlement.list.accessibleDescription())
    assert table.settlement.list.accessibleDescription() == "Seat 5: Player, take 25.00; Seat 3: Banker, pay 95.00"
    assert table.felt.bets.describe() == "Seat 3: Banker 100; Seat 5: Player 25"
    assert table.felt.hands.views[Hand.BANKER].describe() == "K 4 5, total 9, WINS"
