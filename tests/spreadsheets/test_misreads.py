"""Rows and cells that look like what they are not."""

import pytest

from audits import HEADER, audited, by_row, noted, sheet, tally
from tablekeeper.audit.summary.filter import Filter
from tablekeeper.errors import TablekeeperError, Unreadable
from tablekeeper.spreadsheets.reading import Field

WINNERS = ("Hand,Winner", "1,B", "2,P", "3,B", "4,B")
TOTALS = ("Hand,Player,Banker,Winner", "1,2,9,B", "2,9,0,P", "3,1,7,B", "4,0,6,B")


@pytest.mark.parametrize(
    ("coups", "below"),
    [
        (WINNERS, "\nSummary\nBanker,3\nPlayer,1\nTie,0"),
        (WINNERS, "\n3,Banker\n1,Player\n0,Tie"),
        (WINNERS, ",Banco: 3\n,Punto: 1"),
        (WINNERS, "\n,Result,Count\n,Banker,3\n,Player,1"),
        (("Winner,Note", "B", "P", "B", "B"), "Banker,3\nPlayer,1\nTie,0"),
        (TOTALS, "Wins,1,3,"),
        (TOTALS, "\n,1,3,"),
        (("BPBB",), "Total: B 3, P 1, T 0"),
        (("BPBB",), "Banker 3\nPlayer 1"),
        (TOTALS, "Total,12,22,"),
        (TOTALS, "\n,Player,Banker,Tie\n,1,3,0\n,25%,75%,0%"),
        (TOTALS, "Player wins,1,25%\nBanker wins,3,75%"),
    ],
)
def test_a_tally_is_no_coup(tmp_path, coups, below):
    audit = sheet(tmp_path, *coups, below)
    assert (audit.winners, audit.findings) == ({"player": 1, "banker": 3, "tie": 0}, [])
    assert noted(audit, "passed over")


def test_the_first_coups_after_an_empty_row_are_no_tally(tmp_path):
    audit = sheet(tmp_path, *WINNERS, "", "1,Banker", "2,Player", "3,Tie")
    assert audit.winners == {"player": 2, "banker": 4, "tie": 1}


@pytest.mark.parametrize(
    "text",
    [
        "Outcome,Hands,Percent\nBanker,36,45%\nPlayer,35,44%\nTie,9,11%",
        "Winner,Share\nBanker,0.46\nPlayer,0.45\nTie,0.09",
        "Shoe,Winner,Count\n1,B,5\n1,P,4\n2,B,3\n2,P,6",
        "Bet,Result,Count\nBanker,Banker,400\nBanker,Player,380\nPlayer,Banker,10",
        "Shoe,Player,Banker,Tie\n1,4,5,1\n2,6,3,2",
    ],
)
def test_a_summary_is_refused(tmp_path, text):
    with pytest.raises(Unreadable, match="lists no coups"):
        sheet(tmp_path, text)


def test_a_remark_or_name_that_holds_total_or_sum_drops_no_coup(tmp_path):
    rows = ["Sum Yi,1,2,9,total called late", "Tot,2,9,0,Total", ",3,4,4,sum checked", "Total,,15,13,"]
    audit = sheet(tmp_path, "Dealer,Hand,Player,Banker,Remark", *rows)
    assert (audit.winners, audit.findings) == ({"player": 1, "banker": 1, "tie": 1}, [])
    rows = ["1,B,B,100,95,Total", "Sum,,P,25,25,total wrong", "Total,,,125,120,"]
    assert by_row(sheet(tmp_path, "Seat,Winner,Bet,Stake,Paid,Note", *rows)) == [("overpaid", 3)]


def test_a_first_row_that_is_no_header_is_never_lost(tmp_path):
    assert sheet(tmp_path, "Banker", "Player", "Tie").coups == 3
    assert sheet(tmp_path, "P: 2 3 7 / B: K 4 5", "P: 4 5 / B: K Q").checked.cards == 2
    rows = ["1,2 3 7,K 4 5,player", "2,4 5,K Q,player"]
    with pytest.raises(Unreadable, match="no header"):
        sheet(tmp_path, *rows)
    by_place = ((Field.PLAYER_CARDS, "#2"), (Field.BANKER_CARDS, "#3"), (Field.WINNER, "#4"))
    assert by_row(sheet(tmp_path, *rows, columns=by_place)) == [("wrong_winner", 1)]
    by_first_cell = ((Field.PLAYER_CARDS, "2 3 7"), (Field.BANKER_CARDS, "K 4 5"))
    assert by_row(sheet(tmp_path, *rows, columns=by_first_cell)) == [("unchecked", 1)]


@pytest.mark.parametrize(
    "text",
    [
        "Date,Time,Dealer,Winner\n2026-03-14,23:58,Dealer 12,B\n,23:59,,B\n,00:02,Dealer 7,P\n,00:03,,P",
        "Time,Dealer,Winner\n14/03/2026 23:58,Dealer 12,B\n23:59,,B\n00:02,Dealer 7,P\n00:03,,P",
        "Time,Dealer,Winner\n14/03/2026,Dealer 12,\n11:58 pm,,B\n11:59 pm,,B\n,Dealer 7,\n12:02 am,,P\n12:03 am,,P",
        "Date: 14/03/2026\nDealer: Dealer 12\nTime,Winner\n23:58,B\n23:59,B\nDealer: Dealer 7\n00:02,P\n00:03,P",
    ],
)
def test_the_dealer_and_the_date_are_carried_down_and_past_midnight(tmp_path, text):
    audit = sheet(tmp_path, text)
    assert (audit.first, audit.last) == ("2026-03-14T23:58:00", "2026-03-15T00:03:00")
    path = tmp_path / "sheet.csv"
    assert audited(path, Filter(dealer="Dealer 12")).winners == {"player": 0, "banker": 2, "tie": 0}
    assert audited(path, Filter(since="2026-03-15")).winners == {"player": 2, "banker": 0, "tie": 0}
    with pytest.raises(TablekeeperError, match="Dealer 12"):
        audited(path, Filter(dealer="Dealer 21"))


def test_binary_noise_and_bookkeepers_brackets(tmp_path):
    rows = ["B;B;43;40.849999999999994", "P;B;$1,000.00;$(1,000.00)", "P;B;1.000,00 €;(1.000,00) €"]
    audit = sheet(tmp_path, "Winner;Bet;Stake;Paid", *rows)
    assert (audit.findings, tally(audit).house_net) == ([], 200000 - 4085)
    assert by_row(sheet(tmp_path, "Winner,Bet,Stake,Paid", "B,B,43,40.8512")) == [("unreadable", 2)]


def test_a_repeated_row_and_a_gap_are_mentioned(tmp_path):
    row = "1,1,2 3 7,K 4 5,banker,1,banker,100,95"
    audit = sheet(tmp_path, HEADER, row, row, "1,4,4 5,K Q,player,,,,")
    assert noted(audit, "repeat an earlier row exactly, and were read like any other. Row 3.")
    assert noted(audit, "from 1 to 4: coups may be missing. Row 4.")
    assert sheet(tmp_path, HEADER, row, "1,2,4 5,K Q,player,,,,", "2,1,4 4,K Q,player,,,,").notes == []
