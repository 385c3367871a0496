import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from audits import HEADER, audited, by_row, noted, sheet, tally
from dealer import house
from tablekeeper.audit.sources import AuditFile, open_source
from tablekeeper.audit.summary.filter import Filter
from tablekeeper.errors import TablekeeperError, Unreadable
from tablekeeper.house.loading import load_rules
from tablekeeper.spreadsheets import opening, text_file
from tablekeeper.spreadsheets.cells import read_bet, usual_winner
from tablekeeper.spreadsheets.hands import read_hand
from tablekeeper.spreadsheets.preview import preview
from tablekeeper.spreadsheets.reading import LAYOUT_FIELDS, Field

GOOD = "1,1,2 3 7,K 4 5,banker,1,banker,100,95"
NEXT = "1,2,4 5,K Q,player,1,banker,20,0"
ITALIAN = "Sabot;Colpo;Carte Punto;Carte Banco;Vincitore;Posto;Puntata;Importo;Pagato"


@pytest.mark.parametrize(
    ("lines", "encoding"),
    [
        (["Tavolo 3 – sera", "", ITALIAN, "1;1;2 3 7;K 4 5;Banco;1;Banco;1.250,00 €;1.187,50 €"], "cp1252"),
        (["靴,局,闲家牌,庄家牌,结果,座位,投注,金额,赔付", "1,1,2、3、7,K、4、5,庄赢,1,庄,1250,1187.5"], "gbk"),
        (["靴號,局數,閒家牌,莊家牌,結果,座位,投注,金額,賠付", "1,1,2 3 7,K 4 5,莊,1,莊家,1250,1187.5"], "big5"),
        ([HEADER.replace(",", "\t"), "1\t1\t2♣3♦7♠\tK♥4♠5♦\tB\t1\tB\t$1,250\t$1,187.50"], "utf-16"),
        ([HEADER.upper().replace(",", " | "), "1 | 1 | 2-3-7 | K-4-5 | B | 1 | B | 1250 | 1187.5"], "utf-16-le"),
        (
            ["sep=;", "Round #;PlayerHand;BankerHand;Outcome;Bet on;Bet;Payout", "7;2,3,7;K,4,5;B;b;1250;1187,5"],
            "utf-8",
        ),
        (["Hand,P1,P2,P3,B1,B2,B3,Winner (P/B/T),Side,Wager,Won\r1,2,3,7,K,4,5,B,Banker,1250,1187.50"], "utf-8-sig"),
        (["Player,,Banker,,Bet,Stake,Paid", "Cards,Score,Cards,Score,,,", "2 3 7,2,K 4 5,9,B,1250,1187.5"], "ascii"),
        (["player,banker,result,bet,amount,paid", "2 3 7,K 4 5,win,banker,1.25E+03,1187.5"], "ascii"),
    ],
)
def test_one_coup_as_people_save_it(tmp_path, lines, encoding):
    audit = sheet(tmp_path, *lines, encoding=encoding)
    assert (audit.coups, audit.findings, tally(audit).house_net) == (1, [], -118750)


@pytest.mark.parametrize(
    ("text", "winner"),
    [
        *[(text, "banker") for text in ("B", "Banco", "Banker wins!", "莊", "BANKER 9-2", "vince il banco", "庄 闲对")],
        *[(text, "player") for text in ("p", "Punta", "閒家勝", "PLAYER_WIN", "PlayerWin")],
        *[(text, "tie") for text in ("T", "Égalité", "Pareggio", "和局", "Draw")],
        *[(text, None) for text in ("Player loses", "Banker or Player", "1", "win", "Banker pair")],
    ],
)
def test_results(text, winner):
    assert usual_winner(text) == winner


def test_bets_and_hands():
    rules = load_rules("side-bets")
    named = [read_bet(text, rules) for text in ("Coppia Banco", "闲对", "PP", "Tie 7", "Pareggio", "dragon 7")]
    assert named == ["banker_pair", "player_pair", "player_pair", "tie_7", "tie", "dragon_7"]
    assert read_hand("['K', '10']") == read_hand("K + 10") == ("K", "T")
    assert read_hand("♠K♥10") == read_hand("ks10h") == read_hand("K of Spades, 10 of Hearts") == ("Ks", "Th")
    for unclear in ("K 5 (5)", "46", "2.1", "-5 2"):
        with pytest.raises(Unreadable):
            read_hand(unclear)
    with pytest.raises(Unreadable):
        read_bet("Banker 6", rules)


@pytest.mark.parametrize(
    ("bad", "named"),
    [
        ("1,3,4 Z,K Q,,1,banker,20,0", "“Z”"),
        ("1,3,4 5,K Q,maybe,,,,", "“maybe”"),
        ("1,3,4 5,K Q,player,1,bankr,20,0", "“bankr”"),
        ("1,3,4 5,K Q,player,1,banker,-5,0", "“-5”"),
        ("1,3,4 5,K Q,player,1,banker,10.001,0", "“10.001”"),
        ("1,3,4 5,K Q,player,1,banker,,20", "no stake"),
        ("1,3,4 5,K Q,player,1,player,1,250,1,250", "more cells"),
        ('1,3,"4 5,K Q,player,1,banker,20,0', "not a card"),
        ("1,1,4 5,K Q,player,1,banker,20,0", "same coup as row 3"),
    ],
)
def test_a_bad_row_is_reported_and_the_rest_checked(tmp_path, bad, named):
    audit = sheet(tmp_path, HEADER, "", GOOD, bad, NEXT + "5")
    assert by_row(audit) == [("unreadable", 4), ("overpaid", 5)]
    assert named in audit.findings[0].message


def test_headings_totals_and_repeated_headers_are_not_coups(tmp_path):
    rows = [GOOD, "Subtotal,,,,,,,100,95", HEADER, NEXT, ",,,,,,,120,95", "Signed by the supervisor", "1,3"]
    audit = sheet(tmp_path, HEADER, *rows)
    assert (audit.coups, audit.findings, tally(audit).staked) == (2, [], 12000)
    assert noted(audit, "Rows 3, 6, 7, 8.")


def test_one_stray_byte_does_not_change_the_encoding(tmp_path):
    (path := tmp_path / "sheet.csv").write_bytes("player,banker,note\n4♠ 5♥,K♦ Q♣,caf".encode() + b"\xe9\n")
    audit = audited(path)
    assert (audit.winners["player"], audit.findings) == (1, [])


def test_rows_of_one_coup_need_not_repeat_it(tmp_path):
    audit = sheet(tmp_path, HEADER, GOOD, ",,,,,2,player,10,0", "1,1,,,,3,tie,5,0", ",2,4 5,K Q,,,,,")
    assert (audit.coups, audit.findings, tally(audit).house_net) == (2, [], -8000)
    assert [shoe.where.shoe for totals in audit.totals.values() for shoe in totals.by_shoe] == ["1"]


def test_a_round_that_numbers_shoes_is_not_taken_for_the_coup(tmp_path):
    audit = sheet(tmp_path, "Round,Hand,Player,Banker", "1,1,4 5,K Q", "1,2,K Q,4 4", "1,3,9 K,9 Q")
    assert (audit.coups, audit.findings, noted(audit, "“Round”")) == (3, [], True)


def test_ranks_from_1_to_13_are_read_only_where_the_sheet_proves_them(tmp_path):
    assert sheet(tmp_path, "player,banker,winner", "4 5,13 12,P", "11 1,10 8,B").findings == []
    assert by_row(sheet(tmp_path, "player,banker,winner", "4 5,10 10,P", "11 1,10 8,B")) == [("unreadable", 3)]


def test_a_third_card_of_0_is_no_card_only_where_it_cannot_be_a_ten(tmp_path):
    header = "P1,P2,P3,B1,B2,B3"
    audit = sheet(tmp_path, header, *["4,5,0,K,Q,0"] * 20)
    assert (audit.winners["player"], audit.findings) == (20, [])
    with pytest.raises(Unreadable, match="a ten or no card"):
        sheet(tmp_path, header, *["4,5,0,0,0,0"] * 20)


def test_an_amount_in_doubt_follows_the_rest_of_the_sheet_or_the_user(tmp_path):
    doubtful = "1;2;4 5;K Q;Punto;1;Banco;1.250;0"
    alone = sheet(tmp_path, ITALIAN, doubtful)
    assert by_row(alone) == [("unreadable", 2)]
    assert "“1.250”" in alone.findings[0].message
    assert tally(sheet(tmp_path, ITALIAN, doubtful, decimal_mark=",")).staked == 125000
    assert tally(sheet(tmp_path, ITALIAN, doubtful, ";;;;;2;Banco;7,50;0")).staked == 125750


def test_several_currency_signs_are_pointed_out(tmp_path):
    assert noted(sheet(tmp_path, HEADER, NEXT.replace("20", "$20"), ",,,,,2,banker,€20,0"), "several currencies")


@pytest.mark.parametrize(
    ("cells", "reading", "first"),
    [
        (["14/03/2026,8:05 pm"], {}, "2026-03-14T20:05:00"),
        (["2026年3月4日,20:05"], {}, "2026-03-04T20:05:00"),
        (['"Mar 4, 2026",'], {}, "2026-03-04"),
        (["03/04/2026,20:05", "03/14/2026,20:06"], {}, "2026-03-04T20:05:00"),
        (["03/04/2026,20:05"], {"day_first": True}, "2026-04-03T20:05:00"),
        (["03/04/2026,20:05"], {}, ""),
    ],
)
def test_dates(tmp_path, cells, reading, first):
    audit = sheet(tmp_path, "date,time,winner", *(f"{each},B" for each in cells), **reading)
    assert (audit.first, noted(audit, "day or the month")) == (first, not first)
    assert audited(tmp_path / "sheet.csv", Filter(since="2026-01-01"), **reading).coups == len(cells) * bool(first)


def test_unknown_headers_are_listed_and_can_be_matched(tmp_path):
    lines = ["My notes", "Links,Rechts,Sieger", "4 5,K Q,B"]
    with pytest.raises(Unreadable, match="“Links”, “Rechts”, “Sieger”"):
        sheet(tmp_path, *lines)
    shown = preview(tmp_path / "sheet.csv")
    assert (shown.header_row, shown.rows, shown.matched) == (2, [["4 5", "K Q", "B"]], {})
    columns = ((Field.PLAYER_CARDS, "links"), (Field.BANKER_CARDS, "#2"), (Field.WINNER, "Sieger"))
    assert by_row(sheet(tmp_path, *lines, columns=columns)) == [("wrong_winner", 3)]
    assert by_row(
        sheet(tmp_path, "4 5,K Q,B", columns=((Field.PLAYER_CARDS, "#1"), columns[1], (Field.WINNER, "#3")))
    ) == [("wrong_winner", 1)]


def test_rival_columns_and_absent_ones_are_refused(tmp_path):
    with pytest.raises(Unreadable, match="Several columns could give winner"):
        sheet(tmp_path, "Result,Outcome", "B,P")
    with pytest.raises(Unreadable, match="No column is headed “paid out”"):
        sheet(tmp_path, HEADER, GOOD, columns=((Field.PAID, "paid out"),))
    unnamed = sheet(tmp_path, "player,banker,tip", "4 5,K Q,B")
    assert (unnamed.findings, noted(unnamed, "--column winner=#3")) == ([], True)
    assert noted(sheet(tmp_path, "Predicted winner,Winner", "B,P"), "ignored: “Predicted winner”")


def test_the_rules_column_is_followed_and_never_falls_back(tmp_path):
    lines = ["rules,player,banker,bet,stake", "Half on six,K 5 K,K 6,banker,100"]
    assert tally(sheet(tmp_path, *lines, rules=(load_rules(),))).house_net == -5000
    lines[1] = lines[1].replace("Half on six", "Room 2")
    with pytest.raises(Unreadable, match="“Room 2”"):
        sheet(tmp_path, *lines)
    own = house(tmp_path, 'name = "Room 2"\n[bets.banker]\ncommission = "4%"')
    assert tally(sheet(tmp_path, *lines, rules=(load_rules(), own))).house_net == -9600


def test_a_loaded_sheet_can_cross_processes(tmp_path):
    sheet(tmp_path, HEADER, GOOD, "2" + NEXT[1:] + "5")
    source = pickle.loads(pickle.dumps(open_source(AuditFile(tmp_path / "sheet.csv"))))
    assert [(each.kind, each.where.row) for each in source.shoe(source.find("2")).findings] == [("overpaid", 3)]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "empty"),
        (b"\xd0\xcf\x11\xe0" + bytes(600), r"\.xls"),
        (b"PK\x03\x04 cut short", "damaged"),
        (bytes(range(256)) * 4, "not a journal"),
        (b"winner\n" + b"B" * 200_000, "too long"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_files_that_are_no_spreadsheet_are_refused(tmp_path, content, words):
    (path := tmp_path / "file.csv").write_bytes(content)
    with pytest.raises(Unreadable, match=words):
        audited(path)


@pytest.mark.parametrize(("module", "limit"), [(opening, "LARGEST_FILE"), (text_file, "MOST_ROWS")])
def test_limits_on_size(tmp_path, monkeypatch, module, limit):
    monkeypatch.setattr(module, limit, 2)
    with pytest.raises(Unreadable, match="Split it"):
        sheet(tmp_path, HEADER, GOOD, NEXT, NEXT)


_CELLS = st.text(max_size=12) | st.sampled_from(
    [*GOOD.split(","), "", "0 0", "K", "2 3 4 5 6", "1,250", "9e99", "void", "total", "tie", "1/2/3", "99:99", "yes"]
)
_FIELDS = [field.value for field in Field if field not in (Field.RULES, *LAYOUT_FIELDS)]


@settings(max_examples=80)
@given(st.lists(st.lists(_CELLS, min_size=len(_FIELDS), max_size=len(_FIELDS)), max_size=4))
def test_random_cells_spoil_only_their_own_rows(tmp_path, rows):
    quoted = [",".join('"' + cell.replace('"', '""') + '"' for cell in row) for row in rows]
    last = {"shoe": "last", "coup": "1", "player_cards": "4 5", "banker_cards": "K Q", "winner": "B"}
    audit = sheet(tmp_path, ",".join(_FIELDS), *quoted, ",".join(last.get(field, "") for field in _FIELDS))
    assert ("wrong_winner", len(rows) + 2) in by_row(audit)


@settings(max_examples=150)
@given(st.sampled_from([b"", HEADER.encode() + b"\n", b"\xff\xfe", b"sep="]), st.binary() | st.text().map(str.encode))
def test_random_files_give_an_audit_or_a_clear_refusal(tmp_path, start, content):
    (path := tmp_path / "random.csv").write_bytes(start + content)
    try:
        assert audited(path).files
    except TablekeeperError as refusal:
        assert "random.csv" in str(refusal)
