import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from pdfs import pdf_text
from tablekeeper.audit.dispute_entry.entry import DisputeEntry
from tablekeeper.audit.dispute_entry.hands import DisputedHands
from tablekeeper.betting.bets import MissingDetail
from tablekeeper.entry.intents import EnterCard
from tablekeeper.game.cards import CARDS
from tablekeeper.game.coup import CardPlace, Coup, Hand
from tablekeeper.house.loading import load_rules
from tablekeeper_ui.kit import files
from user import click, keys, touch, words

BANKER_NINE = "237<Return>k45<Return>"


@pytest.fixture
def window(open_window):
    made = open_window()
    made.go("check")
    return made


@pytest.fixture
def screen(window):
    return window.screens["check"]


def verdict(screen):
    return screen.verdict.banner.describe()


def rows(screen):
    model = screen.felt.grid.model()
    return [[model.index(row, column).data() for column in range(6)] for row in range(model.rowCount())]


def paste(window, text):
    QGuiApplication.clipboard().setText(text)
    keys(window, "<Ctrl+V>")


def touch_cell(screen, row, column):
    grid = screen.felt.grid
    middle = grid.visualRect(grid.model().index(row, column)).center()
    QTest.mouseClick(grid.viewport(), Qt.MouseButton.LeftButton, pos=middle)


def test_a_one_wager_dispute_takes_under_twenty_presses(window, screen):
    presses = BANKER_NINE + "b<Return>100<Return>100"
    keys(window, presses)
    assert verdict(screen) == "The bettor owes the house 5.00"
    # One more press, Ctrl+3, reaches the screen.
    assert len(re.findall(r"<\w+>|.", presses)) + 1 < 20
    assert "Commission of 5% is 5.00." in words(screen)
    assert "Dealt rightly" in words(screen)


def test_the_live_table_is_left_alone(window):
    before = window.controller.keeper.journal.last()
    keys(window, BANKER_NINE + "b 100 95<Return>")
    assert window.controller.keeper.journal.last() == before


def test_touch_alone(screen):
    for hand, cards in ((Hand.PLAYER, "237"), (Hand.BANKER, "K45")):
        touch(screen.felt.hands.views[hand], hand)
        for card in cards:
            click(screen.card_keys, card)
    touch(screen.felt.bets, "banker")
    for text in ("2", "0", "Next", "Take"):
        click(screen, text)
    assert verdict(screen) == "The house owes the bettor 39.00"


@pytest.mark.parametrize(
    ("wager", "answer"),
    [
        ("", "✓ Dealt rightly Banker 9–2"),
        ("b 35", "Due to the bettor 33.25"),
        ("b 35 33.25", "Settled rightly: nobody owes anything ✓ 0.00"),
        ("p 25 l", "The bettor owes the house 25.00"),
        ("p 25 t", "Settled rightly: nobody owes anything ✓ 0.00"),
        ("b 100 95t", "The house owes the bettor 100.00"),
        ("b<Return><KP+End><KP+Insert><KP+Enter><KP+Minus>", "The house owes the bettor 19.50"),
        ("b 10.005", "A wager cannot be read"),
        ("b 100 9<Backspace>95", "Settled rightly: nobody owes anything ✓ 0.00"),
        ("b 100 95t<Backspace>", "Settled rightly: nobody owes anything ✓ 0.00"),
        ("b 100 t95", "Settled rightly: nobody owes anything ✓ 0.00"),
        ("b 100<Tab><Shift+Tab>20", "Due to the bettor 19.00"),
        ("b 100<Tab><Backspace><Backspace>", "Due to the bettor 9.50"),
        ("b 100<Left>p<Return>", "Due to the house 100.00"),
        ("b 100<Left>x", "A wager cannot be read"),
        ("b 1x0", "Due to the bettor 9.50"),
        ("b 100 100<Return>p 25 l<Up><Delete>", "The bettor owes the house 25.00"),
        ("b 100 100<Delete>", "✓ Dealt rightly Banker 9–2"),
        ("b 20<Up><Right><Backspace>4<Down><Right>", "Due to the bettor 19.00"),
        ("<Left>3<Return>b 20 20", "Seat 3 owes the house 1.00"),
    ],
)
def test_the_answer_shows_as_it_is_typed(window, screen, wager, answer):
    keys(window, BANKER_NINE + wager)
    assert verdict(screen) == answer


def test_a_misdeal_shows_the_coup_as_it_should_have_been(window, screen):
    keys(window, "k64<Right>23")
    assert verdict(screen) == "✕ Misdealt. The right result is Banker 9–6"
    assert screen.verdict.restored.describe() == "Player K 6, Banker 2 3 4"


def test_ranks_are_asked_for_only_when_a_bet_depends_on_them(window, screen):
    keys(window, "00<Return>45<Return>b 10<Return><Return>")
    assert verdict(screen) == "Due to the bettor 9.50"
    keys(window, "pp<Return>")
    assert screen.felt.prompt.prompt.headline == "Player, card 1: 10, J, Q or K?"
    keys(window, "kk10<Return>0")
    assert verdict(screen) == "The house owes the bettor 110.00"


def test_other_rules_settle_the_same_entry_their_way(window, screen):
    keys(window, "k5k<Return>k6<Return>b 100")
    assert verdict(screen) == "Due to the bettor 95.00"
    screen.use_rules(load_rules("half-on-six"))
    assert verdict(screen) == "Due to the bettor 50.00"


def test_a_cleared_check_can_be_brought_back(window, screen):
    keys(window, BANKER_NINE + "b 100 100<Escape>")
    assert verdict(screen) == "Enter the hands as they lie"
    keys(window, "<Escape>")
    assert verdict(screen) == "The bettor owes the house 5.00"


def test_the_incident_report_holds_every_particular(window, tmp_path, monkeypatch):
    monkeypatch.setattr(files, "ask_to_save", lambda parent, title, name, kinds: tmp_path / name)
    keys(window, "k64<Return>23<Return>p 100 100<Ctrl+P>")
    keys(window, "MB 7<Tab>31<Tab>44<Tab><Tab>=Dealer 12<Tab>5<Tab><Tab>Supervisor 2<Return>")
    (saved,) = tmp_path.glob("????-??-?? *MB 7 Shoe 31 Coup 44 Incident report.pdf")
    text = pdf_text(saved)
    for expected in ("MB 7", "31", "44", "=Dealer 12", "Supervisor 2", "Player: K 6 4 = 0", "Banker: 2 3 4 = 9"):
        assert expected in text
    for expected in ("take 100.00", "paid 100.00", "200.00 over", "Player stands on 6", "Witness", "Page 1 of 1"):
        assert expected in text


PRESSES = [*"0159akhsbptl .,-", "<Return>", "<Backspace>", "<Left>", "<Right>", "<Tab>", "<Up>", "<Down>", "<Delete>"]


@settings(max_examples=12)
@given(st.lists(st.sampled_from(PRESSES), min_size=25, max_size=40))
def test_random_presses_always_leave_a_spare_row_and_an_answer(window, screen, presses):
    screen.entry = DisputeEntry(load_rules("side-bets"))
    screen.refresh()
    keys(window, "00<Return>45<Return>" + "".join(presses))
    assert verdict(screen)
    assert screen.entry.wagers[-1].blank
    assert len(rows(screen)) == len(screen.entry.wagers)


def test_a_card_drawn_afterwards_leaves_the_misdeal_on_the_report(window, screen):
    keys(window, "236<Return>k6<Return>b 100 95<Return>")
    assert screen.felt.prompt.prompt.headline == "Banker is owed a card."
    keys(window, "<Return>9<Backspace>4h<Return>")
    incident = screen.incident
    assert (incident.dealt_rightly, incident.laid.banker, incident.coup.banker) == (False, ("K", "6"), ("K", "6", "4h"))
    assert "Banker was owed a card, and the 4♥ was drawn afterwards." in incident.ruling
    assert verdict(screen) == "The bettor owes the house 195.00"


def test_a_rank_is_given_to_a_card_that_lies_in_the_wrong_hand():
    hands = DisputedHands()
    hands.laid = Coup(tuple(CARDS[rank] for rank in "K60"), (CARDS["2"], CARDS["3"]))
    # Player stands on 6, so the fifth card was Banker's.
    missing = MissingDetail(CardPlace(Hand.BANKER, 2), rank=True)
    hands.give_detail(missing, EnterCard(CARDS["Q"]))
    assert hands.laid == Coup(("K", "6", "Q"), ("2", "3"))


def test_one_then_zero_is_a_ten_and_one_alone_is_no_ace(window, screen):
    keys(window, "1")
    assert screen.felt.prompt.prompt.detail == "Press 0 for a ten. For an ace, press A."
    keys(window, "0h")
    assert screen.entry.hands.laid.player == ("Th",)


def test_the_grid_is_a_sound_model_as_rows_come_and_go(window, screen, qtmodeltester):
    keys(window, BANKER_NINE + "b 135 130<Return>p 25 t<Return>1<Return>2<Return>t 5 l")
    qtmodeltester.check(screen.felt.grid.model())
    keys(window, "<Delete>")
    assert rows(screen) == [
        ["1", "Banker", "135", "paid 130", "pay 128.25", "⚠ 1.75 over"],
        ["2", "Player", "25", "took the stake", "take 25.00", "✓ none"],
        [""] * 6,
    ]


def test_cells_are_changed_and_wagers_removed_by_touch(window, screen):
    keys(window, BANKER_NINE + "b 100 95<Return>t 25 l")
    touch_cell(screen, 0, 2)
    for key in ("2", "0", "5", "⌫", "0"):
        click(screen.paying_keys, key)
    assert verdict(screen) == "The house owes the bettor 70.00"
    touch_cell(screen, 0, 6)
    assert verdict(screen) == "The bettor owes the house 25.00"


def test_an_amount_is_pasted_into_a_cell(window, screen):
    keys(window, BANKER_NINE + "b<Return>")
    paste(window, "1,000.00\r\n")
    assert verdict(screen) == "Due to the bettor 950.00"


def test_rows_are_pasted_after_the_wagers_already_there(window, screen):
    keys(window, BANKER_NINE + "b 20 19")
    paste(
        window, "Seat\tBet\tStake\tPaid\r\n1\tBanker\t100\t100\r\n2\tplayer\t25\tL\r\n3\tb\t40\t38 T\r\n4\ttie\t5\t\r\n"
    )
    assert screen.incident.debts == {"1": 500, "2": 2500, "3": -4000}
    assert [cells[1] for cells in rows(screen)] == ["Banker", "Banker", "Player", "Banker", "Tie", ""]


def test_a_column_is_pasted_down_from_the_cursor(window, screen):
    keys(window, BANKER_NINE + "b 20 1<Return>p 25 1<Up>")
    paste(window, "19\nT\n")
    assert verdict(screen) == "Settled rightly: nobody owes anything ✓ 0.00"


@pytest.mark.parametrize(
    ("row", "why"),
    [
        ("2\tBonker\t100\t95", "No bet is called “Bonker”."),
        ("2\t\t100\t95", "Choose the bet."),
        ("2\tBanker\t\t95", "Enter the stake."),
        ("2\tBanker\tlots\t95", "“lots” is not an amount."),
        ("2\tPlayer\t25\t-25", "For a stake that was taken, type T."),
    ],
)
def test_a_pasted_row_that_cannot_be_read_is_never_left_out_of_the_answer(window, screen, row, why):
    keys(window, BANKER_NINE)
    paste(window, f"1\tBanker\t100\t95\n{row}")
    assert verdict(screen) == "A wager cannot be read"
    assert why in words(screen)


@pytest.mark.parametrize(
    ("copied", "why"),
    [("", "nothing to paste"), ("1\tb\t5\t5\t5", "do not fit"), ("1\tb\t5\t5\n" * 101, "too much")],
    ids=["empty", "wide", "long"],
)
def test_a_paste_that_is_refused_changes_nothing(window, screen, copied, why):
    keys(window, BANKER_NINE + "b 100 100")
    paste(window, copied)
    assert why in screen.felt.prompt.prompt.detail
    assert verdict(screen) == "The bettor owes the house 5.00"


def test_typing_goes_on_after_the_report_is_closed_and_after_a_visit_elsewhere(window, screen):
    keys(window, BANKER_NINE + "b 100 1<Ctrl+P><Escape>0")
    window.go("table")
    window.go("check")
    keys(window, "0")
    assert verdict(screen) == "The bettor owes the house 5.00"
