"""Hands, headers, results and amounts in the many ways that people keep them."""

import pytest

from audits import by_row, noted, sheet, tally
from tablekeeper.errors import Unreadable
from tablekeeper.house.loading import load_rules
from tablekeeper.spreadsheets.cells import read_total, usual_winner
from tablekeeper.spreadsheets.hands import read_hand
from tablekeeper.spreadsheets.reading import Field

# Banker wins 9-2, then Player wins 9-0, which is wrongly recorded as Banker's.
WRONG = [("wrong_winner", 3)]


@pytest.mark.parametrize(
    "text",
    [
        *["K ♠, 5 ♥", "Spades K, Hearts 5", "K_S|5_H", "K-S 5-H", "[Ks][5h]", "黑桃K红心5", "SK H05", "SKH5"],
        *["King of Spades and Five of Hearts", "[('K', 'Spades'), ('5', 'Hearts')]", "Ks.5h", "Ks 5h -"],
        '[{"rank": "K", "suit": "spades"}, {"rank": "5", "suit": "hearts"}]',
    ],
)
def test_a_king_of_spades_and_a_five_of_hearts(text):
    assert read_hand(text) == ("Ks", "5h")


@pytest.mark.parametrize("text", ["K♠ 5♥ (5)", "K ♠ 5", "K♠ 5♥ ?", "K ♠ Z ♥", "4.1", "8.0"])
def test_a_hand_in_doubt_is_not_read(text):
    with pytest.raises(Unreadable):
        read_hand(text)


def test_what_a_spreadsheet_program_made_of_a_hand():
    assert read_hand("2.4") == ("2", "4")
    for text in ("2026-02-04T00:00:00", "04-Feb", "2月4日"):
        with pytest.raises(Unreadable, match="is a date"):
            read_hand(text)


@pytest.mark.parametrize(
    "lines",
    [
        ["Player,,,Banker,,,Won by", "2,3,7,K,4,5,B", "4,5,,K,Q,,B"],
        ["p0,p1,p2,b0,b1,b2,res", "2,3,7,K,4,5,B", "4,5,,K,Q,,B"],
        ["P1,P2,P3,B1,B2,B3,B/P/T", "2.0,3.0,7.0,K,4.0,5.0,B", "4.0,5.0,x,K,Q,-1,B"],
        ["P1,P2,P3,B1,B2,B3,Chi vince", "2,3,7,K,4,5,B", "4,5,0,K,Q,0,B"],
        ["Player,Banker,Verdict", "237,K45,B", "9K,KQ,B"],
        ["Player’s lot,Banker’s lot,Result", "2 3 7,K 4 5,B", "4 5,K Q,B"],
        ["玩家牌,莊家牌,開牌結果", "2 3 7,K 4 5,莊", "4 5,K Q,莊"],
        ["Advice,Player,Banker,Result", "Banker,2,9,", "Banker,9,0,B"],
    ],
    ids=lambda lines: lines[0],
)
def test_two_coups_under_other_headers(tmp_path, lines):
    audit = sheet(tmp_path, *lines)
    assert (by_row(audit), audit.winners) == (WRONG, {"player": 1, "banker": 1, "tie": 0})


def test_a_repeated_header_is_of_the_hand_before_it(tmp_path):
    audit = sheet(tmp_path, "Player,Total,Banker,Total", "2 3 7,2,K 4 5,9", "4 5,9,K Q,1")
    assert by_row(audit) == [("wrong_total", 3)]


def test_a_total_after_every_hand_is_checked_and_is_no_card(tmp_path):
    assert by_row(sheet(tmp_path, "Player,Banker", "4 5 = 9,K Q = 1")) == [("wrong_total", 2)]
    rows = ["4 5 (9),K Q (0)"] * 10
    assert by_row(sheet(tmp_path, "Player,Banker", *rows, "4 5 (8),K Q (0)")) == [("wrong_total", 12)]
    assert {kind for kind, _ in by_row(sheet(tmp_path, "player_cards,banker_cards", rows[0]))} == {"unreadable"}


@pytest.mark.parametrize("counts", ["Player cards,Banker cards", "Player card count,Banker card count"])
def test_how_many_cards_a_hand_held_is_neither_its_cards_nor_its_total(tmp_path, counts):
    audit = sheet(tmp_path, f"Player,Banker,{counts},Result", *["2,9,3,3,B", "9,0,2,2,P"] * 6)
    assert (audit.findings, audit.winners["banker"], noted(audit, "ignored")) == ([], 6, True)


def test_counts_of_wins_below_the_coups_are_passed_over_and_said_so(tmp_path):
    audit = sheet(tmp_path, "Hand,Player,Banker,Result", "1,4 5,K Q,P", "Player wins,1,100%", ",Banker,0", "Ties,0")
    assert (audit.coups, audit.findings, noted(audit, "Rows 3, 4, 5.")) == (1, [], True)


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman", "cp850"])
def test_older_western_encodings(tmp_path, encoding):
    assert sheet(tmp_path, "Vincitore", "Égalité", "Parità", encoding=encoding).winners["tie"] == 2


def test_more_words_for_results_and_totals():
    assert {usual_winner(text) for text in ("平手", "Stand-off", "Push", "E", "It's a tie")} == {"tie"}
    assert {read_total(text) for text in ("Natural 8", "8N", "8 (nat)", "8 punti")} == {8}


@pytest.mark.parametrize(
    "header", ["Giocata;Puntata;Pagamento", "Wagered on;Bet size;Pay", "Bet placed;Amount wagered;Win amount"]
)
def test_a_dash_in_an_amount_is_no_minus(tmp_path, header):
    audit = sheet(tmp_path, f"Result;{header}", "P;Punto;1.250,-;1.250,-", "P;Banco;20 euro;€ -")
    assert (audit.findings, tally(audit).house_net) == ([], -123000)


def test_a_sheet_that_writes_10_for_court_cards_holds_no_impossible_card(tmp_path):
    rows = [f"1,10 9,10 {value}" for value in range(1, 10)] * 2
    audit = sheet(tmp_path, "shoe,player,banker", *rows)
    assert (audit.coups, audit.findings, noted(audit, "each 10")) == (18, [], True)
    with_a_king = sheet(tmp_path, "shoe,player,banker", *rows, "1,K 9,4 4")
    assert {kind for kind, _ in by_row(with_a_king)} == {"impossible_card"}


def test_no_bet_is_no_wager_unless_it_has_a_stake(tmp_path):
    rows = ["8,0,No bet,,", "8,0,skip,0,0", "8,0,Numero 8,5,15", "8,0,No bet,5,0"]
    audit = sheet(tmp_path, "player,banker,bet,stake,paid", *rows, rules=(load_rules("half-on-six"),))
    assert (by_row(audit), tally(audit).house_net) == ([("unreadable", 5)], -1500)


def test_columns_given_by_place_do_not_make_a_row_of_numbers_the_header(tmp_path):
    columns = ((Field.PLAYER_TOTAL, "#1"), (Field.BANKER_TOTAL, "#2"))
    rows = [f"{totals},a,b,c,d,e" for totals in ("9,5", "8,7", "1,2", "3,4")]
    assert sheet(tmp_path, "left,right,f,g,h,i,j", *rows, columns=columns).coups == 4
    assert sheet(tmp_path, *rows, columns=columns).coups == 4


def test_coups_above_the_header_are_pointed_out(tmp_path):
    audit = sheet(tmp_path, "Table 3", "4 5,K Q", "Player,Banker", "4 4,K Q")
    assert (audit.coups, noted(audit, "not read: 2.")) == (1, True)
