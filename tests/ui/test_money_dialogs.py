"""The dialogs that change money after the cards, by keys and by touch."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QScrollArea

from dealer import bet, enter, play
from tablekeeper import pins
from tablekeeper.betting.bets import Wager
from tablekeeper.house.loading import SHIPPED, load_rules
from tablekeeper.keeper import Signature
from tablekeeper.table import commands as c
from tablekeeper.table.outstanding import money_owed, unsigned_coups
from tablekeeper_ui.live_table.dialogs import factories
from user import click, keys, touch, words

BANKER_WINS = "K K 6 7"
SIGNED = Signature("Supervisor 1", "2468")


@pytest.fixture(autouse=True)
def quick_hashes(monkeypatch):
    monkeypatch.setattr(pins, "_SCRYPT_COST", 2)


@pytest.fixture
def window(open_window):
    return open_window()


@pytest.fixture
def keeper(window):
    return window.controller.keeper


def enrol(keeper):
    keeper.do(c.Enrol(pins.new_supervisor(*SIGNED)))


def show(window, factory):
    dialog = factory(window.screens["table"], window.controller)
    QApplication.processEvents()
    return dialog


def press(dialog, *buttons):
    for text in buttons:
        click(dialog, text)


def cells(view, row):
    return [view.model().index(row, column).data() for column in range(view.model().columnCount())]


def owed(keeper):
    return [(debt.shoe, debt.seat, debt.overpaid) for debt in money_owed(keeper.table)]


def two_wrong_payments_in_the_last_shoe(keeper):
    """Each was due 95: seat 1 got 5 too much, and seat 2 got 45 too little."""
    play(keeper, BANKER_WINS, "1 banker 100", "2 banker 100")
    keeper.do(c.RecordPayment(1, "1", "banker", 10000))
    keeper.do(c.RecordPayment(1, "2", "banker", 5000))
    keeper.do(c.NewShoe())


@pytest.mark.parametrize(("answer", "debts"), [("1", []), ("2", [(1, "1", 19500)])])
def test_an_amendment_waits_to_be_told_how_the_bettors_were_paid(window, keeper, answer, debts):
    play(keeper, BANKER_WINS, "1 banker 100")
    dialog = show(window, factories.amend)
    dialog.reason.box.setEditText("Slip")
    keys(window, "<Left><Left>8<Return><Return><Return>")
    assert ("Say how the bettors were paid" in words(dialog), keeper.table.played[0].original) == (True, None)
    keys(window, f"{answer}<Return>")
    assert (keeper.table.played[0].coup.cards, owed(keeper)) == (("K", "K", "8", "7"), debts)


def test_one_card_is_corrected_by_touch_and_takes_its_suit(window, keeper):
    play(keeper, BANKER_WINS)
    dialog = show(window, factories.amend)
    touch(dialog.cards.picture, 0)
    keys(window, "qh<Return>Slip<Return>")
    assert keeper.table.played[0].coup.cards == ("Qh", "K", "6", "7")


def test_a_card_that_a_correction_leaves_over_is_not_dropped_unseen(window, keeper):
    play(keeper, "2 K 3 7 4")
    dialog = show(window, factories.amend)
    touch(dialog.cards.picture, 0)
    keys(window, "5<Return>Slip<Return>")
    assert ("The coup ends before the 4." in words(dialog), keeper.table.played[0].original) == (True, None)


def test_a_line_of_wagers_amends_all_or_none(window, keeper):
    play(keeper, BANKER_WINS, "1 banker 100", "2 player 50")
    dialog = show(window, factories.amend)
    keys(window, "b1x 99b10 3t5<Return>")
    assert (dialog.wagers.line.selectedText(), len(dialog.wagers.wagers)) == ("99b10", 2)
    keys(window, "3b100<Return><Return>2Wrong seat<Return>")
    assert {*keeper.table.played[0].wagers} == {
        Wager("2", "player", 5000),
        Wager("3", "banker", 10000),
        Wager("3", "tie", 500),
    }
    # Seat 1 was paid 95 on no wager. Seat 3 was due 95, and its Tie was never taken.
    assert sorted(owed(keeper)) == [(1, "1", 9500), (1, "3", -9500), (1, "3", 500)]


def test_a_side_is_switched_in_two_keys(window, keeper):
    play(keeper, BANKER_WINS, "1 banker 100")
    keys(window, "eb1p<Return><Return>1Wrong side<Return>")
    assert (keeper.table.played[0].wagers, owed(keeper)) == ((Wager("1", "player", 10000),), [])


def test_a_coup_of_a_finished_shoe_is_amended_by_touch_under_its_own_rules(window, keeper):
    play(keeper, BANKER_WINS, "1 banker 100")
    keeper.do(c.NewShoe(load_rules("side-bets")))
    play(keeper, "9 K K K")
    enrol(keeper)
    dialog = show(window, factories.amend)
    press(dialog, "−")
    dialog.wagers.seat.setCurrentIndex(1)
    dialog.wagers.bet.setCurrentIndex(dialog.wagers.bet.findData("banker"))
    dialog.wagers.bet.activated.emit(0)
    press(dialog, "2", "0", "Change", "As the screen")
    dialog.reason.box.setCurrentIndex(1)
    press(dialog, "Amend", *"2468", "Amend")
    assert owed(keeper) == [(1, "2", -1900)]


def test_a_coup_that_was_never_dealt_gives_its_cards_back(window, keeper):
    play(keeper, BANKER_WINS)
    show(window, factories.amend)
    keys(window, "n<Return>Typed by mistake<Return>")
    enter(keeper, "6 T 2")
    press(show(window, factories.void), "The coup was never dealt")
    keys(window, "<Return>Typed by mistake<Return>")
    assert ([played.void for played in keeper.table.played], keeper.table.shoe.left) == ([True, True], 416)


def test_money_owed_from_an_earlier_shoe_is_put_right_seat_by_seat_with_the_pin(window, keeper):
    two_wrong_payments_in_the_last_shoe(keeper)
    enrol(keeper)
    dialog = show(window, factories.money_owed)
    assert cells(dialog.debts, 1) == ["1", "1", "2", "Banker", "The house owes the bettor 45.00."]
    keys(window, "<Down><Return>1111<Return>")
    assert len(owed(keeper)) == 2
    keys(window, "2468<Return>")
    assert owed(keeper) == [(1, "1", 500)]
    press(dialog, *"2468", "This seat")
    keys(window, "<Return>")
    assert owed(keeper) == []


def test_the_pin_for_putting_right_does_not_record_a_payment_instead(window, keeper):
    two_wrong_payments_in_the_last_shoe(keeper)
    enrol(keeper)
    press(show(window, factories.paid), "This seat")
    keys(window, "2468<Return>")
    assert owed(keeper) == [(1, "2", -4500)]


def test_new_shoe_warns_of_money_still_owed(window, keeper):
    two_wrong_payments_in_the_last_shoe(keeper)
    assert "The house owes bettors 45.00. Bettors owe the house 5.00." in words(show(window, factories.new_shoe))


def test_late_wagers_are_signed_coup_by_coup_also_after_their_shoe(window, keeper):
    enrol(keeper)
    for stake in (2500, 7500):
        enter(keeper, "K K 6")
        keeper.do(c.EnterLateWagers((Wager("3", "banker", stake),)))
        play(keeper, "7")
        keeper.do(c.NewShoe())
    dialog = show(window, factories.sign_late_wagers)
    assert cells(dialog.wagers, 0) == ["3", "Banker", "–", "75", "3"]
    keys(window, "<Return>1111<Return>2468<Return>")
    assert (unsigned_coups(keeper.table), cells(dialog.wagers, 0)[3]) == ([(1, 1)], "25")
    press(dialog, *"2468", "Sign for")
    assert unsigned_coups(keeper.table) == []


def test_a_fill_and_a_closing_count_with_a_gap_take_the_pin(window, keeper):
    keeper.do(c.CountTray(((500000, 1),)))
    enrol(keeper)
    dialog = show(window, factories.tray)
    keys(window, "<F6>100")
    press(dialog, "Add a fill")
    assert keeper.table.pit.tray.fills == 0
    keys(window, "2468<Return>")
    assert keeper.table.pit.tray.fills == 10000
    keys(window, "<F6>1")
    press(dialog, "Record the closing")
    assert keeper.table.pit.tray.closing is None
    press(dialog, *"2468", "Record the closing")
    assert keeper.table.pit.tray.closing == 500000


def test_a_pin_typed_to_enrol_does_not_finish_an_abandoned_removal(window, keeper):
    enrol(keeper)
    dialog = show(window, factories.staff)
    press(dialog, "Remove")
    QTest.mouseClick(dialog.name, Qt.MouseButton.LeftButton)
    keys(window, "Supervisor 2<Tab>1357<Tab>1357<Return>2468<Return>")
    assert window.controller.supervisors == ["Supervisor 1", "Supervisor 2"]


@pytest.mark.parametrize("size", [(1366, 690), (1920, 1080)])
def test_no_dialog_scrolls_at_a_full_guarded_table(open_window, size):
    window = open_window(size=size)
    keeper = window.controller.keeper
    wagers = [f"{seat} {name} 100" for seat in keeper.table.rules.seats for name in ("banker", "tie")]
    keeper.do(c.CountTray(((500000, 1),)))
    play(keeper, BANKER_WINS, *wagers)
    keeper.do(c.RecordPayment(1, "1", "banker", 0))
    enrol(keeper)
    bet(keeper, *wagers)
    for name in ("new_shoe", "tray", "amend", "paid", "money_owed", "misdeal", "void", "staff"):
        dialog = show(window, getattr(factories, name))
        dialog.say("A refusal takes a line.")
        keys(window, "<Down>")
        # A change of size reaches one more layout with each round of events.
        for _ in range(10):
            QApplication.processEvents()
        assert (name, dialog.findChild(QScrollArea).verticalScrollBar().maximum()) == (name, 0)
        if name == "new_shoe":
            assert (dialog.arrow_list.rows.rowCount(), dialog.arrow_list.verticalScrollBar().maximum()) == (
                len(SHIPPED),
                0,
            )
        dialog.dismiss()


def test_a_wrong_payment_is_retyped_only_with_the_pin(window, keeper):
    play(keeper, BANKER_WINS, "1 banker 100")
    enrol(keeper)
    show(window, factories.paid)
    keys(window, "100<Return>95<Return>")
    assert owed(keeper) == [(1, "1", 500)]
    keys(window, "2468<Return>")
    assert owed(keeper) == []


def test_the_notice_of_money_owed_opens_the_owed_coup_and_not_the_latest(window, keeper):
    two_wrong_payments_in_the_last_shoe(keeper)
    keys(window, "b3p50<Return>9kkk<Return>")
    table = window.screens["table"]
    touch(table.column.owed, "")
    assert cells(table.dialog.debts, 0) == ["1", "1", "1", "Banker", "The bettor owes the house 5.00."]
