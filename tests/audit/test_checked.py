import pytest

from audits import HEADER, audited, sheet
from tablekeeper import api
from tablekeeper.audit.summary.checked import Checked
from tablekeeper.audit.summary.filter import Filter
from tablekeeper.audit.summary.wording import verdict_words
from tablekeeper.errors import Unreadable
from tablekeeper.house.loading import load_rules
from tablekeeper.keeper import Keeper
from tablekeeper.simulation import simulate
from tablekeeper.table.commands import PutRight, RecordPayment
from tray_shifts import shift_at

TWO_TABLES = ["table,dealer,date,player,banker", "T1,D12,2026-03-14,4 5,K Q", "T2,D14,2026-03-15,K Q,4 5"]


@pytest.mark.parametrize(
    ("lines", "checked"),
    [
        ([HEADER, "1,1,2 3 7,K 4 5,B,1,banker,100,95", ",,,,,2,tie,5,", "1,2,4 5,K Q,,,,,"], Checked(2, 1, 2, 1)),
        (["player_total,banker_total,winner", "2,9,B", "9,2,", ",,P"], Checked(0, 1, 0, 0)),
        (["player_cards,banker_cards,player_total,banker_total", "4 5,K Q,9,0", "4 5,K Q,9,"], Checked(2, 1, 0, 0)),
        (["winner,bet,stake,paid", "P,player,10,10", "void,player,10,0"], Checked(0, 0, 1, 1)),
    ],
)
def test_only_what_could_have_been_found_wrong_counts_as_checked(tmp_path, lines, checked):
    assert sheet(tmp_path, *lines).checked == checked


def test_the_last_line_and_the_json_say_the_same(tmp_path):
    audit = sheet(tmp_path, HEADER, "1,1,2 3 7,K 4 5,B,1,banker,100,95", ",,,,,2,tie,5,", "1,2,4 5,K Q,,,,,")
    assert verdict_words(audit) == (
        "No findings. Coups checked: 2 for cards, 1 for results. Wagers checked: 2. Payments checked: 1."
    )
    counts = {"cards": 2, "results": 1, "wagers": 2, "payments": 1, "assumed_paid": 0}
    assert api.audit(tmp_path / "sheet.csv")["checked"] == counts
    assert verdict_words(sheet(tmp_path, "winner", "B")).startswith("No findings, but nothing could be checked.")


def test_a_payment_that_nobody_recorded_is_not_called_checked(tmp_path):
    path = shift_at(tmp_path / "table.db", coups=4, overpaid=2)
    with Keeper(path) as keeper:
        keeper.do(PutRight(1))
        keeper.do(RecordPayment(3, "1", "banker", 9_500))
    assert verdict_words(audited(path)).endswith(
        "Wagers checked: 8. Payments checked: 3. Not recorded, so assumed paid as shown: 5."
    )
    assert audited(path, Filter(seat="2")).checked == Checked(4, 4, 4, payments=1, assumed_paid=3)


def test_all_of_a_journal_is_checked_and_its_unknown_dealer_refused(tmp_path):
    path = tmp_path / "table.db"
    made = simulate(path, 1, 1, load_rules())
    assert audited(path).checked == Checked(made.coups, made.coups, made.wagers, 0, made.wagers)
    (totals,) = audited(path).totals.values()
    dealer = next(iter(totals.by_dealer))
    assert audited(path, Filter(dealer=dealer, until="1999-01-01")).coups == 0
    with pytest.raises(Unreadable, match=dealer):
        audited(path, Filter(dealer="Nobody", until="1999-01-01"))


def test_an_unknown_dealer_or_table_is_refused_with_the_known_ones(tmp_path):
    sheet(tmp_path, *TWO_TABLES)
    path = tmp_path / "sheet.csv"
    assert audited(path, Filter(table="t2")).winners["banker"] == audited(path, Filter(table="t2")).coups == 1
    assert audited(path, Filter(table="T2", dealer="d12")).coups == 0
    with pytest.raises(Unreadable, match=r"“D13”.*“D12”, “D14”"):
        audited(path, Filter(dealer="D13"))
    with pytest.raises(Unreadable, match=r"“T3”.*“T1”, “T2”"):
        audited(path, Filter(table="T3"))
