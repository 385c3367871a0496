"""Check with a coup from the table or from Review, and with more than one bettor."""

import pytest

from dealer import bet, enter, play
from pdfs import pdf_text
from tablekeeper.betting.bets import Wager
from tablekeeper.house.loading import load_rules
from tablekeeper.keeper import Keeper
from tablekeeper.table import commands as c
from tablekeeper_ui.kit import files
from user import click, keys, words

BANKER_NINE = "2 K 3 4 7 5"
TYPED_BANKER_NINE = "237<Return>k45<Return>"


@pytest.fixture
def window(open_window):
    made = open_window()
    made.go("check")
    return made


@pytest.fixture
def screen(window):
    return window.screens["check"]


@pytest.fixture
def keeper(window):
    return window.controller.keeper


def verdict(screen):
    return screen.verdict.banner.describe()


def rows(screen):
    model = screen.felt.grid.model()
    return [[model.index(row, column).data() for column in range(4)] for row in range(model.rowCount() - 1)]


def report_text(window, tmp_path, monkeypatch):
    monkeypatch.setattr(files, "ask_to_save", lambda *_: tmp_path / "incident.pdf")
    keys(window, "<Ctrl+P>")
    click(window, "Save as PDF")
    text = pdf_text(tmp_path / "incident.pdf")
    return " ".join(text.split())


def test_one_key_loads_the_coup_just_dealt_with_its_payments(window, screen, keeper):
    play(keeper, BANKER_NINE, "3 banker 1250", "5 player 25", "6 tie 10")
    keeper.do(c.RecordPayment(1, "3", "banker", 125000))
    keeper.do(c.RecordPayment(1, "5", "player", -1500))
    keys(window, "<Ctrl+L>")
    assert rows(screen)[:2] == [["3", "Banker", "1,250", "paid 1,250"], ["5", "Player", "25", "took 15"]]
    assert screen.incident.debts == {"3": 6250, "5": 1000}
    assert "Shoe 1, coup 1" in words(screen)


def test_a_coup_that_is_still_being_paid_is_the_one_just_dealt(window, screen, keeper):
    play(keeper, "9 2 K 3", "1 player 50")
    bet(keeper, "2 banker 100")
    enter(keeper, BANKER_NINE)
    click(screen, "Last coup")
    assert verdict(screen) == "Due to the bettor 95.00"
    keys(window, "100")
    assert verdict(screen) == "Seat 2 owes the house 5.00"
    assert "Changed by hand" in words(screen)


def test_pressed_again_it_goes_back_into_the_shoe_before(window, screen, keeper):
    keys(window, "<Ctrl+L>")
    assert "No coup has been dealt" in screen.felt.prompt.prompt.detail
    play(keeper, "9 2 K 3", "1 player 50")
    keeper.do(c.NewShoe())
    play(keeper, BANKER_NINE, "2 banker 100")
    keys(window, "<Ctrl+L><Ctrl+L>")
    assert verdict(screen) == "Due to the bettor 50.00"
    keys(window, "<Ctrl+L>")
    assert "no earlier coup" in screen.felt.prompt.prompt.detail
    assert verdict(screen) == "Due to the bettor 50.00"


def test_what_was_typed_before_a_load_comes_back(window, screen, keeper):
    play(keeper, "9 2 K 3", "1 player 50")
    play(keeper, "9 2 K 3", "1 player 60")
    keys(window, TYPED_BANKER_NINE + "b 100 100<Ctrl+L>70<Ctrl+L><Escape>")
    assert verdict(screen) == "Seat 1 owes the house 10.00"
    keys(window, "<Escape>")
    assert verdict(screen) == "The bettor owes the house 5.00"


def test_money_paid_on_a_wager_that_was_amended_away_is_loaded(window, screen, keeper):
    played = play(keeper, BANKER_NINE, "1 player 50", "2 banker 100")
    keeper.do(c.Amend(1, played.coup, (Wager("1", "player", 5000),), "No such wager"))
    keys(window, "<Ctrl+L>")
    assert verdict(screen) == "Seat 2 owes the house 95.00"
    assert screen.entry.cell.row == 1
    assert "There is no wager here, so nothing is due." in words(screen)
    assert "minimum" not in words(screen)


def test_a_void_coup_stays_void_though_its_cards_are_complete(window, screen, keeper):
    bet(keeper, "2 banker 100")
    enter(keeper, BANKER_NINE)
    keeper.do(c.VoidCoup("Cards fell"))
    keys(window, "<Ctrl+L>95")
    assert verdict(screen) == "Seat 2 owes the house 95.00"
    assert "Cards fell" in words(screen)


def test_review_hands_over_any_coup_with_its_own_rules_and_particulars(window, screen, tmp_path, monkeypatch):
    with Keeper(tmp_path / "other.db", load_rules("half-on-six")) as other:
        other.do(c.SetDuty("Dealer 7", "Table 9"))
        played = play(other, "K K 5 6 K", "5 banker 100")
        other.do(c.RecordPayment(1, "5", "banker", 9500))
        other.do(c.SetDuty("Dealer 8", "Table 9"))
        play(other, BANKER_NINE)
    review = window.go("review")
    review.open_files([tmp_path / "other.db"])
    review.toolbar.audit_bar.cancel()
    keys(window, "<Up>c")
    assert window.place == "check"
    assert verdict(screen) == "Seat 5 owes the house 45.00"
    assert screen.entry.record.particulars[:5] == ("Table 9", "1", "1", played.at, "Dealer 7")
    text = report_text(window, tmp_path, monkeypatch)
    assert all(expected in text for expected in ("Table 9", "Dealer 7", "other.db", "last hash"))
    assert "by hand" not in text
    keys(window, "<Escape>50")
    assert "changed by hand" in report_text(window, tmp_path, monkeypatch)


def test_opposing_wagers_are_never_netted_and_their_seats_are_asked_for(window, screen):
    keys(window, TYPED_BANKER_NINE + "b 100 t<Return>p 100 100")
    assert verdict(screen) == (
        "Whose wagers? Give the seats The bettor on Banker is owed 195.00 The bettor on Player owes 200.00"
    )
    assert len(screen.incident.who_owes()) == 2
    keys(window, "<Return>")
    assert screen.felt.prompt.prompt.headline == "Which seat?"
    keys(window, "3<Return>5<Return>")
    assert verdict(screen) == "To put right The house owes seat 3 195.00 Seat 5 owes the house 200.00"
    assert screen.entry.awaiting_bet


def test_one_seat_given_for_both_hands_is_one_bettor(window, screen):
    keys(window, TYPED_BANKER_NINE + "b 100 t<Return>p 100 100<Return>3<Return>3<Return>")
    assert verdict(screen) == "Seat 3 owes the house 5.00"


def test_seats_that_are_not_given_are_not_asked_for_twice(window, screen):
    keys(window, TYPED_BANKER_NINE + "b 100 100<Return>b 100 90<Return><Return><Return>")
    assert screen.entry.awaiting_bet
    assert screen.incident.debts == {}
    assert [item.overpaid for item in screen.incident.separate_debts] == [500, -500]
