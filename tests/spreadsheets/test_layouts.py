"""The same play, kept in each ordinary layout."""

import pytest

from audits import audited, by_row, noted, sheet, tally
from tablekeeper.errors import Unreadable
from tablekeeper.spreadsheets.preview import preview
from tablekeeper.spreadsheets.reading import Field

# Banker wins 9-2, then Player wins 9-0.
COUP = "Hand,Player,Banker,Result"
FIRST = "1,2 3 7,K 4 5,B"
SECOND = "2,4 5,K Q,P"


def differences(audit):
    return [(finding.kind, finding.difference) for finding in audit.findings]


def matched_by_hand(folder):
    """The audit with every column named as the preview shows it, as the window does."""
    path = folder / "sheet.csv"
    seen = preview(path)
    columns = tuple((field, seen.name_for(place)) for field, places in seen.matched.items() for place in places)
    return audited(path, columns=columns, only_these=True)


@pytest.mark.parametrize(
    "header",
    [
        f"{COUP},Player bet,Banker bet,Tie bet,Paid",
        f"{COUP},Player,Banker,Tie,Payout",
        f"{COUP},Player $,Banker $,Tie $,Winnings",
        f"{COUP},Bet on Player,Bet on Banker,Bet on Tie,Paid",
        f"{COUP},Amount on P,Amount on B,Amount on T,Total paid",
        f"{COUP},stake_player,stake_banker,stake_tie,paid",
        "Colpo,Carte Punto,Carte Banco,Vincitore,Puntata Punto,Puntata Banco,Puntata Égalité,Pagato",
        "局,闲家牌,庄家牌,结果,闲注,庄注,和注,派彩",
        f",Cards,,,Stakes,,,\n{COUP},Player,Banker,Tie,Paid",
    ],
)
def test_a_stake_column_for_each_bet(tmp_path, header):
    audit = sheet(tmp_path, header, f"{FIRST},25,100,5,100", f"{SECOND},10,20,,10")
    # The house takes 25 + 5 + 20, and pays 95 + 10.
    for each in (audit, matched_by_hand(tmp_path)):
        assert (differences(each), tally(each).wagers, tally(each).house_net) == ([("overpaid", 500)], 5, -5500)


SEATS = ("Banker,100,100,Player,25,0", "Player,10,10,,,")


@pytest.mark.parametrize(
    ("header", "rows"),
    [
        (f"{COUP},Seat 1 Bet,Seat 1 Stake,Seat 1 Paid,Seat 2 Bet,Seat 2 Stake,Seat 2 Paid", SEATS),
        (f"{COUP},S1 Bet,S1 Amt,S1 Paid,S2 Bet,S2 Amt,S2 Paid", SEATS),
        (f"{COUP},Seat 1,Stake,Paid,Seat 2,Stake,Paid", SEATS),
        (f"{COUP},bet1,stake1,paid1,bet2,stake2,paid2", SEATS),
        (f",,,,Box 1,,,Box 2,,\n{COUP},Bet,Amount,Won,Bet,Amount,Won", SEATS),
        (f"{COUP},Posto 1,Pagato posto 1,Posto 2,Pagato posto 2", ("B 100,100,P25,0", "10 Punto,10,,")),
        (f"{COUP},Seat 1 Player,Seat 1 Banker,Seat 2 Player,Seat 1 paid,Seat 2 paid", (",100,25,100,0", "10,,,10,")),
        (f"{COUP},Seat 1,Seat 1 net,Seat 2,Seat 2 net", ("B 100,100,P 25,-25", "P 10,10,,")),
    ],
)
def test_columns_for_each_seat(tmp_path, header, rows):
    audit = sheet(tmp_path, header, f"{FIRST},{rows[0]}", f"{SECOND},{rows[1]}")
    for each in (audit, matched_by_hand(tmp_path)):
        (totals,) = each.totals.values()
        assert {seat: part.house_net for seat, part in totals.by_seat.items()} == {"1": -10500, "2": 2500}
        assert (differences(each), each.findings[0].seat) == ([("overpaid", 500)], "1")


def test_rows_that_repeat_their_coup_are_each_read(tmp_path):
    wagers = ["1,B,100,95", "2,B,100,100", "3,B,lots,0", "4,P,25,25"]
    audit = sheet(tmp_path, f"{COUP},Seat,Bet,Stake,Paid", *(f"{FIRST},{wager}" for wager in wagers))
    assert (audit.coups, by_row(audit)) == (1, [("overpaid", 3), ("unreadable", 4), ("overpaid", 5)])


def test_a_line_that_sums_every_column_is_no_coup(tmp_path):
    rows = ["20:00,1,B,25,100", "20:01,2,P,10,20", "Total,3,,35,120"]
    audit = sheet(tmp_path, "Time,Hand,Result,Player bet,Banker bet", *rows)
    assert (audit.findings, tally(audit).wagers) == ([], 4)


def test_a_bet_and_its_stake_in_one_cell(tmp_path):
    audit = sheet(tmp_path, f"{COUP},Bet,Paid", f"{FIRST},Banker 100,100", f"{SECOND},Player 10,10")
    assert (differences(audit), tally(audit).house_net) == ([("overpaid", 500)], -10500)


def test_stakes_that_are_not_round(tmp_path):
    audit = sheet(tmp_path, "Result,Player,Banker,House win/loss", "B,23,40,-15", "P,22,37,15", "P,31,21,-9")
    assert (differences(audit), tally(audit).house_net) == ([("underpaid", 100)], -1000)


def test_counts_of_wins_beside_the_coups_are_no_stakes(tmp_path):
    rows = [f"{coup},B,12,{20 + coup},3" for coup in range(1, 6)]
    audit = sheet(tmp_path, "Hand,Result,Player,Banker,Tie", *rows)
    assert (audit.coups, tally(audit).wagers, audit.findings) == (5, 0, [])


@pytest.mark.parametrize(
    ("header", "first", "second"),
    [
        ("Cards", "P: 2 3 7 / B: K 4 5", "P: 4 5 / B: K Q"),
        ("Cards", "Banker K 4 5 Player 2 3 7", "Player 4 5 Banker K Q"),
        ("Cards", "P(2 3 7) B(K 4 5)", "P(4 5) B(K Q)"),
        ("Cards (P-B)", "2 3 7 - K 4 5", "4 5 - K Q"),
        ("Banco vs Punto", "K 4 5 vs 2 3 7", "K Q vs 4 5"),
        ("牌", "闲 2 3 7 庄 K 4 5", "闲 4 5 庄 K Q"),
        ("Player-Banker", "2-9", "9-0"),
    ],
)
def test_both_hands_in_one_cell(tmp_path, header, first, second):
    audit = sheet(tmp_path, f"{header},Result", f"{first},B", f"{second},B")
    for each in (audit, matched_by_hand(tmp_path)):
        assert (by_row(each), each.winners) == ([("wrong_winner", 3)], {"player": 1, "banker": 1, "tie": 0})


def test_the_order_of_unnamed_hands_is_proven_or_asked_for(tmp_path):
    rows = ["K 4 5 / 2 3 7,B", "K Q / 4 5,P"]
    assert by_row(sheet(tmp_path, "Cards,Result", *rows)) == [("unchecked", 1)]
    told = sheet(tmp_path, "Cards,Result", *rows, columns=((Field.BANKER_PLAYER, "Cards"),))
    assert (told.findings, told.checked.cards) == ([], 2)
    proven = sheet(tmp_path, "Cards,Result", *rows * 3)
    assert (proven.findings, proven.checked.cards, noted(proven, "Banker comes first")) == ([], 6, True)


@pytest.mark.parametrize(
    "text",
    [
        "BPPBTBBP\nPPBBT",
        "b,p,p,b,t,b,b,p\np,p,b,b,t",
        "Table 3\nShoe 1: B P P B T B B P\nShoe 2: P P B B T",
        "Shoe 1\nBPPBT BBP\nShoe 2\nPPBBT",
        "Shoe,Sequence,Hands\n1,B-P-P-B-T-B-B-P,8\n2,P-P-B-B-T,5",
        "Date,Shoe,Results,B,P,T\n2026-03-14,1,BPPBTBBP,4,3,1\n2026-03-14,2,PPBBT,2,2,1",
        "靴,结果\n1,庄闲闲庄和庄庄闲\n2,閒閒莊莊和",
        "Shoe,1,2,3,4,5,6,7,8\n1,B,P,P,B,T,B,B,P\n2,P,P,B,B,T",
        "Shoe 1,Shoe 2\nB,P\nP,P\nP,B\nB,B\nT,T\nB\nB\nP",
    ],
)
def test_a_shoe_as_a_string_of_results(tmp_path, text):
    audit = sheet(tmp_path, text)
    for each in (audit, matched_by_hand(tmp_path)):
        assert (each.winners, each.findings) == ({"player": 5, "banker": 6, "tie": 2}, [])
        assert not each.checked


def test_a_slip_in_a_string_is_reported_and_a_drawn_road_is_refused(tmp_path):
    audit = sheet(tmp_path, "BPPBXBBP")
    assert (audit.coups, by_row(audit), audit.findings[0].where.coup) == (7, [("unreadable", 1)], "5")
    with pytest.raises(Unreadable, match="drawing of a road"):
        sheet(tmp_path, "B,P,B,P,B,P", "B,,B,,B,P", ",,B,,,")
