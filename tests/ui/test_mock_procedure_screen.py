"""The assessor's keys, the staged shoe, real stacks and the dealer's side, in the window."""

from itertools import count, repeat

from dealer import house
from mock_user import OWN_WAGERS, aimed, mock_table, open_page, wagers
from sitter import Clock, staked
from tablekeeper.betting.bets import Spot
from tablekeeper.game.cards import read_cards
from tablekeeper.training.exam.setting import ExamSettings
from tablekeeper.training.mock import run as mock_run
from tablekeeper.training.mock.report import coup_errors
from tablekeeper.training.mock.run import Help, MockRun, MockSettings
from tablekeeper.training.mock.staging import Irregularity
from tablekeeper.training.mock.trainee_coup import Stage
from tablekeeper.training.paper.stacking import make_stack
from tablekeeper.training.skills import Level
from tablekeeper_ui.felt.layout import LayoutView
from tablekeeper_ui.felt.list_lines import Heading
from tablekeeper_ui.felt.settlement import SettlementList
from tablekeeper_ui.felt.stakes import shown_stakes
from tablekeeper_ui.kit import files
from user import click, keys, touch, words

THREE_WAGERS = wagers("1 player 50", "2 banker 100", "3 tie 10")


def said(page):
    return page.table.table_view.felt.prompt.describe()


def errors(page):
    assert page.table.run.finished
    return [error.due for error in coup_errors(page.table.run.finished)]


def chosen(window, seed=1, **choices):
    page = open_page(window, "mock")
    page.choose(seed=seed, **choices)
    return page


def test_an_assessor_takes_seven_keys_for_six_cards_and_three_wagers(open_window):
    window = open_window()
    page = mock_table(window, "F9", *OWN_WAGERS)
    keys(window, THREE_WAGERS + "2k3475")
    assert "Banker, nine over two" in said(page)
    due = "Seat 1, Player 50 Take; Seat 3, Tie 10 Take; Seat 2, Banker 100 Pay 95.00"
    assert page.table.table_view.list.describe() == due
    keys(window, "<Return>")
    assert errors(page) == []
    keys(window, "r2k3475<Up>xn<Return>")
    assert errors(page) == ["Pay 95.00.", "Banker wins 9–2."]


def test_an_assessor_marks_by_touch(open_window):
    window = open_window()
    page = mock_table(window, "F9")
    view = page.table.table_view
    for card in "9KK8":
        click(view.strip, card)
    click(view, "Wrong card")
    touch(view.list, view.list.wagers[0])
    click(view, "Finish: 2 faults")
    assert len(errors(page)) == 2


def test_a_lone_trainee_needs_no_arrow_for_the_first_four_cards(open_window):
    window = open_window()
    page = mock_table(window, "F4", *OWN_WAGERS)
    keys(window, THREE_WAGERS + "2k34" + aimed("P7 B5") + "<Return>bt<Down>t<Return>")
    assert "1 wager is still open" in said(page)
    keys(window, "95<Return><Return>")
    assert errors(page) == []


def test_the_same_coup_from_a_virtual_shoe_takes_twelve_keys(open_window, monkeypatch):
    window = open_window()
    laid = staked(window.controller.rules, "1 player 50", "2 banker 100", "3 tie 10").wagers
    monkeypatch.setattr(mock_run, "suggested", lambda *_: laid)
    monkeypatch.setattr(mock_run, "packets", lambda *_: repeat(tuple(read_cards("2c Kh 3d 4s 7s 5d 2h 2d"))))
    page = chosen(window, help=Help.TEST, virtual=True)
    keys(window, "<Return><Left><Right><Return>bt<Down>t95<Return><Return>")
    assert errors(page) == []


def test_with_a_stacking_list_no_card_is_typed(open_window, monkeypatch, tmp_path):
    window = open_window()
    page = mock_table(window, "F9", "F5", "F7")
    monkeypatch.setattr(files, "ask_to_save", lambda *_: tmp_path / "list.pdf")
    click(page.dialog, "Save the stacking list")
    assert (tmp_path / "list.pdf").read_bytes().startswith(b"%PDF")
    keys(window, "<Escape><F6>" + "<Return>" * 4)
    listed = make_stack(20, page.choices.seed, window.controller.rules).coups
    assert tuple(coup.coup for coup, _ in page.table.run.finished) == listed[:2]


def test_an_assessed_table_test(open_window):
    window = open_window()
    page = open_page(window, "exam")
    page.show_setup(ExamSettings(coups=1, assessor=True, crafts=()))
    keys(window, "<Return>9kk8w<Return>")
    assert [error.due for error in page.exam.preview().errors] == ["The coup takes 4 cards."]


def test_marks_are_not_thrown_away_without_asking(open_window):
    window = open_window()
    page = mock_table(window, "F4", *OWN_WAGERS)
    keys(window, "9kk8<Return>p<Return><F3>")
    assert "throws these marks away" in words(page.dialog)
    keys(window, "<Escape>")
    assert (page.choices.help, len(page.table.run.finished)) == (Help.TEST, 1)
    keys(window, "<F3><Return>")
    assert (page.choices.help, page.table.run.finished) == (Help.PRACTICE, [])


def test_the_burn_is_counted_by_keys(open_window):
    window = open_window()
    page = chosen(window, help=Help.PRACTICE, burn_and_cut=True)
    keys(window, "q<Return>")
    assert "whole number" in said(page)
    keys(window, "0<Return>")
    assert "Burn 10 cards" in said(page)
    keys(window, "10<Return>")
    assert page.table.run.trainee_coup.stage is Stage.DEALING


def test_a_bet_outside_the_limits_has_no_flag_and_is_referred_by_keys(open_window):
    window = open_window()
    choices = (MockSettings(Help.PRACTICE, virtual=True, irregularities=True, seed=seed) for seed in count())
    runs = (MockRun(window.controller.rules, each, Clock(), list) for each in choices)
    run = next(each for each in runs if each.trainee_coup.irregularity is Irregularity.OUTSIDE_LIMITS)
    page = chosen(window, **run.choices._asdict())
    view = page.table.table_view
    assert not any(stake.outside_limits for stake in shown_stakes(view.felt.scene))
    keys(window, "<Return>")
    assert ("Refer it before the first card" in said(page), view.trainee_coup.coup.size) == (True, 0)
    keys(window, "i<Escape>i2")
    assert "The supervisor returns the wager" in said(page)
    keys(window, "<Return><Backspace>")
    assert ("has been seen" in said(page), view.trainee_coup.coup.size) == (True, 4)


def test_real_stacks_give_no_total(open_window):
    window = open_window()
    page = chosen(window, help=Help.TEST, virtual=True, level=Level.CHIPS)
    keys(window, "<Return><Return>p")
    view = page.table.table_view
    wager = view.paying.chosen
    named = f"Seat {wager.seat}, {window.controller.rules.label(wager.bet)}"
    assert view.felt.scene.real and view.close_up.isVisible()
    assert said(page).startswith(f"{named}: take")
    assert (view.marks.describe(), view.list.describe().split("; ")[0]) == (named, named)


def test_the_coached_virtual_shoe_has_real_stacks_too(open_window):
    assert chosen(open_window(), virtual=True, level=Level.CHIPS).table.felt.scene.real


def test_from_the_dealers_side_the_first_seat_is_at_the_top_right(open_window):
    window = open_window()
    live = window.go("table").findChild(LayoutView)
    page = mock_table(window, "F4", "F7")
    click(page.dialog, "Layout from")
    click(page.dialog, "Apply")
    for layout in (page.table.table_view.felt.bets, live):
        first, last, tie = map(layout.place_of, (Spot("1", "player"), Spot("8", "player"), Spot("1", "tie")))
        assert first.left() > last.left() and first.top() < tie.top()


def test_the_pay_list_follows_the_houses_order(open_window, tmp_path):
    window = open_window(house(tmp_path, '[settling]\norder = "winners-first"\ntake_from = "left"'))
    keys(window, THREE_WAGERS + "2k3475")
    lines = [line for line, _ in window.go("table").findChild(SettlementList).lines]
    shown = [line.text if isinstance(line, Heading) else line.payout.seat for line in lines]
    assert shown == ["1  PAY", "2", "2  TAKE", "3", "1"]
