import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tablekeeper.errors import JournalError
from tablekeeper.game.misdeal import show_result
from tablekeeper.house.loading import load_rules
from tablekeeper.table.commands import ChooseRules
from user import click, keys, words

ENROL = "w<Tab><Tab>Supervisor 1<Tab>2468<Tab>2468<Return>"


def cell(view, row, column):
    return view.model().index(row, column).data()


def dialog(window):
    return window.screens["table"].dialog


@pytest.mark.parametrize(
    ("entered", "told", "then", "result", "over"),
    [
        ("k263", "4<Left>", "", "Banker wins 9–6", []),
        ("kk67", "5", "", "Banker wins 7–6", []),
        ("2k338", "5p", "", "Tie 3–3", [9500]),
        ("2k366", "p", "4", "Player wins 1–0", [19500]),
    ],
)
def test_the_four_classic_misdeals(open_window, entered, told, then, result, over):
    keys(window := open_window(), f"b1 b 100<Return>{entered}m{told}<Return><Down><Return>{then}<Return>")
    [played] = window.controller.table.played
    assert (show_result(played.coup, window.controller.rules.names), len(played.corrections)) == (result, 1)
    assert [each.overpaid for each in played.differences] == over


def test_a_void_needs_the_pin_once_a_supervisor_is_enrolled(open_window):
    keys(window := open_window(), f"{ENROL}2kvDropped<Return>1111<Return>")
    assert ("not the PIN" in words(dialog(window)), window.controller.table.played) == (True, ())
    keys(window, "2468<Return>")
    [played] = window.controller.table.played
    assert (played.void, played.corrections[0].event.by, dialog(window)) == (True, "Supervisor 1", None)


def test_an_amendment_redraws_the_roads(open_window):
    keys(window := open_window(), "b1 b 100<Return>kk67<Return>e<Backspace><Backspace>87<Return>2")
    assert cell(dialog(window).money, 0, 5) == "195.00 over"
    keys(window, "Slip<Return>")
    assert window.screens["table"].roads.scores[0].winner == "player"
    keys(window, "e")
    assert "Before it was amended: K K 6 7 · Banker wins 7–6" in words(dialog(window))


def test_a_wrong_payment_shows_at_once(open_window):
    keys(window := open_window(), "b1 b 100<Return>b2 p 25<Return>kk67p<Return>100<Return>")
    assert "The bettor owes the house 5.00." in words(dialog(window))
    click(dialog(window), "The differences")
    keys(window, "<Return>")
    assert window.controller.table.played[0].differences == []


def test_commission_is_called_for_at_the_end_of_the_shoe_and_collected_in_part(open_window):
    keys(window := open_window("commission-boxes"), "ab1 b 100<Return>xkk67<Return>")
    assert "collect the commission" in window.screens["table"].felt.prompt.prompt.headline
    keys(window, "o2<Return>")
    click(dialog(window), "Bettor leaves")
    assert "owes 3.00 in commission" in words(dialog(window))
    click(dialog(window), "Write off")
    keys(window, "Left<Return>")
    assert window.controller.table.pit.owed == {}


def test_the_tray_is_counted_by_denomination(open_window):
    keys(window := open_window(), "y2<Tab>10")
    click(dialog(window), "Record the opening")
    keys(window, "<Escape>b1 p 1000<Return>kk67<Return>y2<Tab>11")
    assert "The count agrees with the journal." in words(dialog(window))
    click(dialog(window), "Record the closing")
    assert window.controller.table.pit.tray.closing == 2_100_000


def test_rules_are_chosen_between_shoes(open_window):
    keys(window := open_window(), "9kkk<Return>n<Down><Return>")
    assert (window.controller.table.shoe_number, window.controller.rules.id) == (2, "half-on-six")
    assert "Half on six · 6 decks" in window.top_bar.status.words


def test_a_face_up_card_is_played(open_window):
    keys(window := open_window(), "2f7h<Return>")
    assert window.controller.table.coup.cards == ("2", "7h")


def test_a_name_with_markup_stays_text(open_window):
    window = open_window()
    keys(window, "w")
    dialog(window).dealer.box.setEditText("<b>=SUM(A1)")
    keys(window, "<Return>")
    assert "<b>=SUM(A1)" in window.top_bar.status.words


def test_a_second_touch_on_the_opening_count_does_not_close_the_tray(open_window):
    keys(window := open_window(), "y2<Return>10")
    click(dialog(window), "Record the opening")
    assert "Recorded. Opening count: 20,000.00" in words(dialog(window))
    click(dialog(window), "Closing count")
    click(dialog(window), "Record the closing")
    assert window.controller.table.pit.open_tray.opening == 2_000_000
    assert "Win by the count" not in words(dialog(window))


def test_a_payment_can_be_recorded_on_a_coup_voided_before_its_cards_were_out(open_window):
    keys(window := open_window(), "b1 pp 10<Return>2vDropped<Return>p")
    assert "The stake of 10.00 goes back." in words(dialog(window))
    click(dialog(window), "The stake was taken")
    keys(window, "<Return>")
    assert "The house owes the bettor 10.00." in words(dialog(window))


def test_a_stake_is_amended_by_touch_alone(open_window):
    keys(window := open_window(), "b1 b 100<Return>kk67<Return>e")
    money = dialog(window).money
    QTest.mouseClick(
        money.viewport(), Qt.MouseButton.LeftButton, pos=money.visualRect(money.model().index(0, 0)).center()
    )
    for text in ("2", "0", "0", "Change", "As the screen"):
        click(dialog(window), text)
    dialog(window).reason.box.setCurrentIndex(1)
    click(dialog(window), "Amend")
    assert [(each.payout.stake, each.overpaid) for each in window.controller.table.played[0].differences] == [
        (20000, -9500)
    ]


def test_a_sheet_closes_if_the_rules_change_behind_it(open_window, qtbot):
    keys(window := open_window(), "y5")
    window.go("check")
    window.controller.do(ChooseRules(load_rules("half-on-six")))
    window.go("table")
    qtbot.waitUntil(lambda: dialog(window) is None)
    keys(window, "2")
    assert window.controller.table.coup.cards == ("2",)


def test_a_sheet_keeps_what_was_typed_when_a_write_fails(open_window, monkeypatch):
    def fail(*_):
        raise JournalError("The disk is full.")

    keys(window := open_window(), "2vDropped")
    with monkeypatch.context() as patch:
        patch.setattr(window.controller.keeper.journal, "append", fail)
        keys(window, "<Return>")
    assert "Not saved, so not entered. The disk is full." in words(dialog(window))
    keys(window, "<Return>")
    assert window.controller.table.played[0].corrections[0].event.reason == "Dropped"


def test_a_refused_change_of_rules_is_never_applied_later(open_window):
    keys(window := open_window(), f"{ENROL}y1")
    click(dialog(window), "Record the opening")
    keys(window, "<Escape>9kkk<Return>n<Down><Return>2468<Return>")
    assert "another currency" in words(dialog(window))
    keys(window, "<Escape>n<Return>")
    assert (window.controller.table.shoe_number, window.controller.rules.id) == (2, "standard")


def test_the_digits_on_screen_go_to_the_field_that_was_touched(open_window):
    keys(window := open_window(), "y")
    QTest.mouseClick(dialog(window).counts[2500], Qt.MouseButton.LeftButton)
    for text in ("4", "0", "Record the opening"):
        click(dialog(window), text)
    assert window.controller.table.pit.tray.opening == 100_000


def test_enter_goes_round_the_boxes_at_the_end_of_a_shoe(open_window):
    keys(window := open_window("commission-boxes"), "ab1 b 100<Return>b2 b 12<Return>xkk67<Return>o<Return><Return>")
    assert window.controller.table.pit.owed == {}
    assert "Collected 0.75 from seat 2." in words(dialog(window))


def test_commission_that_an_amendment_cancels_is_given_back(open_window):
    keys(window := open_window("commission-boxes"), "ab1 b 100<Return>kk67<Return>o<Return><Escape>")
    keys(window, "e<Backspace><Backspace>87<Return>2Slip<Return>o")
    click(dialog(window), "Bettor leaves")
    assert "Seat 1 is owed 5.00 in commission." in words(dialog(window))
    click(dialog(window), "Give back")
    assert "Gave 5.00 back to seat 1." in words(dialog(window))
    assert window.controller.table.pit.owed == {}


def test_after_a_ruling_with_money_moved_only_the_differences_are_called_for(open_window):
    keys(window := open_window(), "b1 pp 10<Return>b2 b 100<Return>2k338m5p")
    assert cell(dialog(window).money, 0, 5) == "95.00 over"
    for step in ("<Return><Down><Return>", "<Return>"):
        keys(window, step)
        assert "only the differences" in window.screens["table"].felt.prompt.prompt.detail


def test_a_count_begun_in_mid_coup_is_warned_at_its_first_figure(open_window):
    keys(window := open_window(), "2y1")
    assert "A coup is in play." in words(dialog(window))


def test_enter_goes_down_the_tray_and_then_records_it(open_window):
    keys(window := open_window(), "y2<Return>10" + "<Return>" * 10)
    assert window.controller.table.pit.tray is None
    keys(window, "<Return>")
    assert window.controller.table.pit.tray.opening == 2_000_000


def test_a_fill_has_its_own_page_and_a_slip_number(open_window):
    keys(window := open_window(), "y2")
    click(dialog(window), "Record the opening")
    keys(window, "500<Return>F-7<Return><Return>")
    assert "Fill: 500.00 · slip F-7" in words(dialog(window))
    assert not dialog(window).counts[2500].isVisible()
    keys(window, "500<Return>F-7<Return><Return>")
    assert "Slip F-7 is already entered." in words(dialog(window))
    assert window.controller.table.pit.tray.fills == 50_000


def test_the_closing_count_is_offered_as_the_next_opening(open_window):
    keys(window := open_window(), "y2")
    click(dialog(window), "Record the opening")
    keys(window, "<F6>2<Tab>10")
    click(dialog(window), "Record the closing")
    keys(window, "<Escape>9kkk<Return>n<Return>y")
    click(dialog(window), "Use the last closing count: 20,000.00")
    assert window.controller.table.pit.open_tray is None
    keys(window, "<Return>")
    assert window.controller.table.pit.open_tray.opening == 2_000_000
