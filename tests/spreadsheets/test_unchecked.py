"""An audit says what it passed over, and its advice is right."""

import re

import pytest

from audits import HEADER, by_row, noted, sheet, tally
from tablekeeper.errors import Unreadable
from tablekeeper.spreadsheets.reading import Field, read_column


def advised(folder, *lines):
    """The audit under each set of options that a refusal suggests."""
    with pytest.raises(Unreadable) as refusal:
        sheet(folder, *lines)
    choices = re.findall(r"give ((?:--column \w+=#\d+ ?)+)", str(refusal.value))
    return [sheet(folder, *lines, columns=tuple(map(read_column, choice.split()[1::2]))) for choice in choices]


def test_a_sheet_with_no_coup_is_never_clean(tmp_path):
    assert by_row(sheet(tmp_path, HEADER)) == [("unchecked", None)]


@pytest.mark.parametrize(
    ("header", "first", "second"),
    [
        ("Chips down", "100", "37"),
        ("Left", "25", "150"),
        ("Left", "€3", "€7"),
        ("Left", "K 4 5", "K Q"),
        ("Left", "2 K 3 4 7 5", "4 K 5 Q"),
        ("Stake", "3", "7"),
        ("Seat 2", "37", "12"),
        ("Tie", "17", "12"),
    ],
)
def test_a_column_of_cards_or_money_is_a_finding_unless_it_is_ignored(tmp_path, header, first, second):
    lines = (f"Winner,{header}", f"B,{first}", f"P,{second}")
    audit = sheet(tmp_path, *lines)
    assert by_row(audit) == [("unchecked", 1)]
    assert header in audit.findings[0].message
    assert sheet(tmp_path, *lines, ignored=(header.upper(),)).findings == []
    assert sheet(tmp_path, *lines, ignored=("#2",)).findings == []


def test_other_columns_are_only_noted(tmp_path):
    audit = sheet(tmp_path, "Winner,Row,Streak,Remark,Seconds", "B,1,1,late,41", "B,2,2,,38", "P,3,1,,52")
    assert (audit.findings, noted(audit, "“Row”, “Streak”, “Remark”, “Seconds”")) == ([], True)


def test_any_figures_beside_bets_with_no_stake_may_be_the_stakes(tmp_path):
    assert by_row(sheet(tmp_path, "Winner,Side,Left", "B,B,2", "P,B,1", "P,P,3")) == [("unchecked", 1)]


def test_odd_figures_under_a_bet_beside_other_stakes_are_money(tmp_path):
    assert by_row(sheet(tmp_path, "Winner,Banker bet,Tie", "B,100,6", "P,20,")) == [("unchecked", 1)]


def test_money_that_starts_far_down_is_noticed(tmp_path):
    assert by_row(sheet(tmp_path, "Winner,Left", *["B,"] * 2100, "P,$50")) == [("unchecked", 1)]


def test_leaving_a_field_out_is_meant(tmp_path):
    audit = sheet(tmp_path, "Winner,Bet,Stake,Paid", "B,B,100,100", columns=((Field.PAID, ""),))
    checked = audit.checked
    assert (audit.findings, checked.cards, checked.results, checked.wagers, checked.payments) == ([], 0, 0, 1, 0)


def test_one_of_two_payment_columns_is_never_chosen_in_silence(tmp_path):
    audits = advised(tmp_path, "Winner,Bet,Stake,Winnings,Payout", "B,B,100,95,100")
    assert list(map(by_row, audits)) == [[], [("overpaid", 2)]]
    own_name = sheet(tmp_path, "Winner,Bet,Stake,Payout,Paid", "B,B,100,100,95")
    assert by_row(own_name) == [("unchecked", 1)]


@pytest.mark.parametrize("counter", ["Bet #", "Bet", "Wager no."])
def test_a_row_counter_is_never_the_stake(tmp_path, counter):
    rows = ("1,B,B,100", "2,P,B,20", "3,P,P,20")
    audit = sheet(tmp_path, f"{counter},Winner,Side,Wager", *rows)
    assert (audit.findings, tally(audit).house_net) == ([], -9500)
    unknown_stake = sheet(tmp_path, f"{counter},Winner,Side,Left", *rows)
    assert (by_row(unknown_stake), tally(unknown_stake).wagers) == ([("unchecked", 1)], 0)


def test_advice_about_a_third_card_keeps_the_first_two(tmp_path):
    audits = advised(tmp_path, "P1,P2,P3,Player third,B1,B2,B3", "2,3,7,6,K,4,5", "4,5,,,K,Q,")
    assert [(audit.checked.cards, audit.winners["banker"], audit.findings) for audit in audits] == [(2, 1, [])] * 2


def test_whether_a_hand_drew_is_not_its_third_card(tmp_path):
    audit = sheet(tmp_path, "P1,P2,P3,Player third,B1,B2,B3,Winner", "2,3,7,1,K,4,5,B", "4,5,,0,K,Q,,P")
    assert (audit.checked.cards, audit.findings) == (2, [])


@pytest.mark.parametrize("header", ["Settled", "Given", "Out", "To player"])
def test_figures_the_size_of_the_stakes_may_be_the_payments(tmp_path, header):
    rows = ("B,B,100,97", "P,P,35,36", "P,B,35,0")
    assert by_row(sheet(tmp_path, f"Winner,Bet,Stake,{header}", *rows)) == [("unchecked", 1)]
    assert by_row(sheet(tmp_path, "Winner,Bet,Stake,Badge", "B,B,100,4711", "P,P,35,4711", "P,B,35,4712")) == []


@pytest.mark.parametrize(
    "header", ["Paid (incl. stake)", "Payout with stake", "Pagato (posta inclusa)", "赔付(含本金)"]
)
def test_a_payment_that_includes_the_stake_is_read_as_such(tmp_path, header):
    rows = ("B,B,100,195", "P,B,35,0", "T,P,50,50", "B,B,100,200")
    audit = sheet(tmp_path, f"Winner,Bet,Stake,{header}", *rows)
    assert (by_row(audit), audit.findings[0].difference, audit.checked.payments) == ([("overpaid", 5)], 500, 4)


def test_one_seats_column_is_never_advised_as_the_whole_rows(tmp_path):
    header = "Winner,Seat 1 bet,Seat 1 stake,Seat 1 paid,Seat 2 bet,Seat 2 stake,Seat 2 {}"
    (finding,) = sheet(tmp_path, header.format("handed"), "B,B,100,95,B,200,200").findings
    assert "“Seat 2 paid”" in finding.message
    assert by_row(sheet(tmp_path, header.format("paid"), "B,B,100,95,B,200,200")) == [("overpaid", 2)]


def test_a_note_names_a_row_of_many_coups_once(tmp_path):
    assert noted(sheet(tmp_path, "Shoe,Results", "1,BPPBTBPP", "2,PPBBP"), "recorded. Rows 2, 3.")
