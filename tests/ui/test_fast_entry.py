"""Wagers at table speed, and slips, in the window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from busy_table import generate_play, keypad_keys, line_keys, recorded_play, touches
from mock_user import OWN_WAGERS, mock_table
from tablekeeper.betting.bets import Spot, Wager
from tablekeeper.entry.intents import MoveWager, PlaceWagers, PointAtCard
from tablekeeper.game.coup import CardPlace, Hand
from tablekeeper_ui.editors.chip_rack import KEY_IN
from tablekeeper_ui.felt.prompt import Tone
from user import click, keys, touch

KEYPAD_NAMES = {".": "Period", "/": "Slash", "*": "Asterisk", "-": "Minus", "+": "Plus", "\n": "Enter"}


def typed(window, text):
    keys(window, text.replace("\n", "<Return>"))
    return len(text)


def keypad(window, text):
    keys(window, "".join(f"<KP+{KEYPAD_NAMES.get(key, key)}>" for key in text))
    return len(text)


def touched(window, strokes):
    count = 0
    for start, end in strokes:
        QTest.mousePress(window.windowHandle(), Qt.MouseButton.LeftButton, pos=start)
        QTest.mouseMove(window.windowHandle(), end)
        QTest.mouseRelease(window.windowHandle(), Qt.MouseButton.LeftButton, pos=end)
        QApplication.processEvents()
        count += 1
    return count


def shown(wagers):
    return " ".join(sorted(f"{wager.seat}:{wager.bet}:{wager.stake // 100}" for wager in wagers))


def state(window):
    table = window.controller.table
    return shown(table.wagers), "".join(table.coup.cards), len(table.played)


def screen(window):
    return window.screens["table"]


def prompt(window):
    return screen(window).felt.prompt.prompt


WAYS = {
    "line": lambda window, played, earlier: typed(window, line_keys(played, earlier)),
    "keypad": lambda window, played, earlier: keypad(window, keypad_keys(played, earlier)),
    "touch": lambda window, played, earlier: touched(window, touches(played, earlier, screen(window))),
}


@pytest.mark.parametrize(("way", "most"), [("line", 33), ("keypad", 25), ("touch", 28)])
def test_a_busy_table_is_entered_exactly_in_few_keys(open_window, way, most):
    window = open_window()
    play = generate_play(seed=2, count=12)
    counts = [WAYS[way](window, played, play[:index]) for index, played in enumerate(play)]
    assert recorded_play(window.controller.table) == play
    assert sum(counts) <= most * len(play)


def test_a_line_shows_on_the_felt_and_is_placed_whole_or_not_at_all(open_window):
    typed(window := open_window(), "b1p100 4b50 2b5\n")
    scene = screen(window).felt.scene
    assert (shown(scene.pending), scene.betting, state(window)[0]) == ("1:player:100 2:banker:5", True, "")
    assert screen(window).bet_line.line.selectedText() == "4b50"
    typed(window, "3b50\n")
    assert (state(window)[0], screen(window).felt.scene.betting) == ("1:player:100 2:banker:5 3:banker:50", False)


def test_a_repeated_wager_moves_but_two_that_were_typed_both_stand(open_window):
    typed(window := open_window(), "b1b50 2b50\n9kkk\nrb1p 2b50\nb2p\n")
    assert state(window)[0] == "1:player:50 2:banker:50 2:player:50"


@pytest.mark.parametrize(
    ("text", "after"),
    [
        ("6 t 25\n", ("6:tie:25", "", 0)),
        ("8 b 500\n\n2", ("8:banker:500", "2", 0)),
        ("8 b 500<Escape>", ("", "", 0)),
        ("9kkk\n1 p 100 2b5\n", ("1:player:100 2:banker:5", "", 1)),
        ("1 p 100\n0", ("1:player:100", "0", 0)),
        ("6 t 2 5\n", ("", "", 1)),
        ("6t25\n", ("", "", 1)),
        ("2kb34", ("", "2K34", 0)),
        ("2kb3 b 100\n", ("", "2K", 0)),
        ("2kb3b100\nl\n", ("3:banker:100", "2K", 0)),
    ],
)
def test_a_wager_is_never_taken_for_cards(open_window, text, after):
    typed(window := open_window(), text)
    assert state(window) == after


@pytest.mark.parametrize(("rules", "text"), [("seven-pushes", "8 b"), ("standard", "u8 b")])
def test_a_burn_is_never_withdrawn(open_window, rules, text):
    typed(window := open_window(rules), text)
    assert (window.controller.table.burn.turned, screen(window).wagers.line) == ("8", "")


def test_b_after_a_card_offers_l_which_works_until_the_coup_is_settled(open_window):
    typed(window := open_window(), "9kkkb")
    assert (prompt(window).tone, "press L" in prompt(window).detail) == (Tone.REFUSAL, True)
    typed(window, "l3p100\n")
    assert state(window) == ("3:player:100", "9KKK", 0)
    typed(window, "\nl")
    assert (prompt(window).headline, len(window.controller.table.late_in(1))) == ("This coup is settled.", 1)


def test_a_late_wager_by_touch_or_seat_by_seat(open_window):
    typed(window := open_window(), "9k")
    touch(screen(window).felt.bets, ("3", "banker"))
    assert state(window)[0] == ""
    click(window, "Late wager")
    touch(screen(window).felt.bets, ("3", "banker"))
    touch(screen(window).felt.bets, ("3", "banker"))
    click(screen(window).bet_line, "Place")
    typed(window, "l")
    keypad(window, "+5/0--")
    assert state(window) == ("1:player:5 3:banker:50", "9KKK", 0)
    assert len(window.controller.table.late_in(1)) == 2


def test_one_plus_or_a_second_enter_leaves_the_keypad_on_cards(open_window):
    keypad(window := open_window(), "+9---\n\n")
    assert (state(window), prompt(window).tone) == (("", "", 1), Tone.CALL)
    keypad(window, "++5/0" + "9---\n\n" + "+2+3")
    assert state(window) == ("1:player:5", "3", 2)


def test_the_walk_shows_the_seat_in_hand_and_loses_nothing_to_a_card(open_window):
    keypad(window := open_window(), "++25/")
    assert (screen(window).felt.scene.seat_in_hand, prompt(window).headline) == ("2", "Seat 2: no wager")
    typed(window, "k")
    assert (prompt(window).headline, state(window)) == ("The table is taking bets.", ("", "", 0))
    keypad(window, "0")
    assert state(window)[0] == "1:player:25"


def test_any_stake_is_keyed_moved_and_undone_by_touch(open_window):
    table = screen(window := open_window())
    touch(table.strip.rack, KEY_IN)
    for digit in "275":
        click(table.strip, digit)
    touch(table.felt.bets, ("3", "banker"))
    click(table.strip, "Done")
    table.deliver(MoveWager(Spot("3", "banker"), Spot("5", "player")))
    table.deliver(MoveWager(Spot("5", "player"), None))
    for layout in ("", "5:player:275", "3:banker:275"):
        assert state(window)[0] == layout
        click(table, "Undo")
    assert state(window)[0] == ""


def test_one_card_is_corrected_by_key_or_by_touch(open_window):
    typed(window := open_window(), "2k34gg")
    assert screen(window).felt.scene.chosen_card == CardPlace(Hand.PLAYER, 1)
    typed(window, "ah")
    screen(window).deliver(PointAtCard(CardPlace(Hand.BANKER, 0)))
    typed(window, "107")
    assert state(window)[1] == "2TAh47"


def test_enter_refused_for_a_missing_suit_still_says_which_card(open_window):
    typed(window := open_window("side-bets"), "b1 perfect 5\n494k\n")
    assert (prompt(window).headline, prompt(window).tone) == ("Player, card 1: which suit?", Tone.REFUSAL)
    assert state(window)[2] == 0


@pytest.mark.parametrize(
    ("text", "asked", "cards"),
    [
        ("494k", "Player, card 1", "4d49K"),
        ("49s4hk", "Banker, card 2", "44h9sKd"),
        ("49s4hkc", "Player, card 1", "4d4h9sKc"),
        ("494kgq", "Banker, card 2", "449Qd"),
    ],
)
def test_a_suit_goes_to_the_card_that_the_bar_names(open_window, text, asked, cards):
    typed(window := open_window("side-bets"), f"b1 perfect 5\n{text}")
    assert prompt(window).headline == f"{asked}: which suit?"
    typed(window, "d")
    coup = window.controller.table.coup
    assert "".join(coup.player + coup.banker) == cards


def test_no_more_bets_is_called_only_when_the_cards_start(open_window):
    typed(window := open_window(), "b1p25\n")
    assert "No more bets" not in prompt(window).headline
    typed(window, "2")
    assert "No more bets" in prompt(window).headline


def test_enter_shows_every_payment_before_it_settles(open_window):
    window = open_window("commission-boxes")
    seats = window.controller.table.rules.seats
    bets = ("player", "tie", "player_bonus", "banker_bonus")
    screen(window).deliver(PlaceWagers(tuple(Wager(seat, bet, 2500) for seat in seats for bet in bets)))
    typed(window, "q9kkk" if window.controller.table.must_burn else "9kkk")
    assert screen(window).settlement.unseen_below
    for _ in seats:
        if screen(window).settlement.unseen_below:
            typed(window, "\n")
            assert state(window)[2] == 0
    typed(window, "\n")
    assert state(window)[2] == 1


def test_the_mock_table_takes_its_own_wagers_in_the_same_ways(open_window):
    window = open_window()
    mock_table(window, "F3", *OWN_WAGERS)
    view = window.focusWidget()
    typed(window, "b1p25 2b50\n\n<Left>8 b 500\n")
    keypad(window, "++*-0")
    touch(view.felt.bets, ("3", "tie"))
    touch(view.felt.bets, ("5", "tie"))
    typed(window, "z")
    assert (shown(view.trainee_coup.wagers), view.trainee_coup.coup.size) == ("1:banker:25 3:tie:25 8:banker:500", 0)
