"""A folder of record files is a pit: each coup counts once, and no file is passed over in silence."""

import json
import shutil
from datetime import UTC, datetime
from pathlib import Path

import pytest

from audits import edit
from dealer import enter, play, rule
from pits import NATURAL, copy_of, deal_at, identity_of, records_of
from process import removes_an_open_file
from tablekeeper.backups import rescue, restore
from tablekeeper.house.loading import load_rules
from tablekeeper.journal.folder import gather_records
from tablekeeper.journal.format import TRAINING
from tablekeeper.journal.identity import CarryReason
from tablekeeper.keeper import Keeper
from tablekeeper.table import commands as c
from tablekeeper.training.store import TrainingStore

SAMPLES = Path(__file__).parents[1] / "samples"
NOON = datetime(2026, 3, 14, 12, tzinfo=UTC)


@pytest.fixture
def audit(cli, tmp_path):
    def run(*options):
        status, out, error = cli("audit", tmp_path, "--json", *options)
        assert out, error
        answer = json.loads(out)
        assert status == bool(answer["findings"])
        return answer

    return run


def kinds(answer):
    return [finding["kind"] for finding in answer["findings"]]


def overpay(keeper, number, *seats):
    for seat in seats:
        keeper.do(c.RecordPayment(number, seat, "player", 9900))


def test_tables_are_added_up_and_can_be_picked_out(tmp_path, audit, cli):
    deal_at(tmp_path / "one" / "table.db", 2, "Table 1")
    deal_at(tmp_path / "two" / "table.db", 3, "Table 2", "Dealer 7", stake=20)
    with TrainingStore(tmp_path / "two" / "training.db") as store:
        store.enrol("Trainee 1")
    answer = audit()
    by_table = answer["totals"][0]["by_table"]
    assert {name: tally["house_net"] for name, tally in by_table.items()} == {"Table 1": "-20.00", "Table 2": "-60.00"}
    assert (answer["coups"], kinds(answer)) == (5, [])
    assert list(audit("--table", "table 2")["dealers"]) == ["Dealer 7"]
    status, out, _ = cli("report", tmp_path, "--table", "Table 1", "--to", tmp_path / "shift.pdf", "--json")
    assert (status, json.loads(out)["coups"]) == (0, 2)


def test_the_longest_copy_counts_once_under_any_name(tmp_path, audit):
    journal = deal_at(tmp_path / "table.db", 1)
    copy_of(journal, "a.db")
    copy_of(deal_at(journal, 2), "renamed.bak")
    journal.unlink()
    answer = audit()
    assert (answer["coups"], kinds(answer)) == (3, [])
    assert [Path(file["file"]).name for file in answer["files"]] == ["renamed.bak"]


def test_files_begun_in_the_same_instant_are_two(tmp_path):
    for name in ("a", "b"):
        Keeper(tmp_path / f"{name}.db", clock=lambda: NOON).close()
        with TrainingStore(tmp_path / f"training-{name}.db", lambda: NOON) as store:
            store.enrol("Trainee 1", "same person")
    assert len(gather_records([tmp_path]).files) == len(gather_records([tmp_path], TRAINING).files) == 2


def test_a_file_of_the_first_release_is_known_by_its_first_hash(tmp_path, audit):
    old = Path(shutil.copy(SAMPLES / "journal-1.db", tmp_path))
    copy_of(old, "again.db")
    assert identity_of(old).name == records_of(old)[0].hash.hex()
    assert audit()["coups"] == 3


def test_simulated_journals_of_the_first_release_are_one_only_if_one_begins_with_the_other(tmp_path, audit):
    first = tmp_path / "a.db"
    Keeper(first, load_rules(), simulated=True).close()
    edit(first, "UPDATE records SET body = json_remove(body, '$.file')", rehash=True)
    deal_at(copy_of(first, "b.db"), 2, stake=20)
    copy_of(deal_at(first, 1), "start-of-a.db")
    deal_at(first, 2)
    answer = audit()
    assert (answer["coups"], answer["house_net"], kinds(answer)) == (5, "-70.00", [])


@pytest.mark.parametrize("rehash", [True, False])
@pytest.mark.parametrize("name", ["a.db", "z.db"])
def test_copies_that_disagree_are_reported(tmp_path, audit, rehash, name):
    journal = deal_at(tmp_path / "table.db", 2)
    edit(copy_of(journal, name), "UPDATE records SET at = '2020-01-01T00:00:00.000+00:00' WHERE id = 4", rehash=rehash)
    answer = audit()
    (finding,) = answer["findings"]
    assert (answer["coups"], finding["kind"], finding["record"]) == (2, "altered", 4)
    assert name in finding["message"] and "table.db" in finding["message"]


def test_a_restored_file_and_its_parent_both_count_and_what_they_share_counts_once(tmp_path, audit):
    journal = deal_at(tmp_path / "table.db", 2)
    with Keeper(journal) as keeper:
        overpay(keeper, 1, "1")
    parting = records_of(journal)[-1].id
    restore(copy_of(journal, "backup.db"), tmp_path / "restored.db")
    with Keeper(deal_at(journal, 1, stake=20)) as keeper:
        overpay(keeper, 2, "1")
    deal_at(tmp_path / "restored.db", 2, stake=50)
    carried = identity_of(tmp_path / "restored.db").carried
    assert (carried.parent, carried.record) == (identity_of(journal).name, parting)
    answer = audit()
    assert (answer["coups"], answer["house_net"]) == (5, "-140.00")
    assert sorted((finding["kind"], finding["coup"]) for finding in answer["findings"]) == [
        ("overpaid", "1"),
        ("overpaid", "2"),
    ]
    assert any(f"part after record {parting}" in note for note in answer["notes"])


@pytest.mark.parametrize("lost", ["id = 1", "id BETWEEN 4 AND 9"])
def test_a_backup_fills_the_gap_of_a_rescued_file(tmp_path, tmp_path_factory, audit, lost):
    journal = deal_at(tmp_path_factory.mktemp("table") / "table.db", 2)
    with Keeper(journal) as keeper:
        keeper.do(c.NewShoe())
    shutil.copy(journal, tmp_path / "backup.db")
    edit(deal_at(journal, 1), f"DELETE FROM records WHERE {lost}")
    rescue(journal, tmp_path / "rescued.db")
    deal_at(tmp_path / "rescued.db", 1)
    answer = audit()
    assert (answer["coups"], kinds(answer)) == (4, [])


@removes_an_open_file
def test_a_file_saved_again_names_the_one_that_was_moved(tmp_path, audit):
    with Keeper(tmp_path / "table.db") as keeper:
        play(keeper, NATURAL)
        (tmp_path / "table.db").rename(tmp_path / "moved.db")
        play(keeper, NATURAL)
    carried = identity_of(keeper.journal.path).carried
    assert (carried.parent, carried.reason) == (identity_of(tmp_path / "moved.db").name, CarryReason.SAVED_AGAIN)
    assert audit()["coups"] == 2


@pytest.mark.parametrize("spoil", [lambda data: b"", lambda data: data[:5000], lambda data: b"not a journal" * 99])
def test_a_damaged_file_is_named_and_the_rest_is_still_audited(tmp_path, audit, spoil):
    journal = deal_at(tmp_path / "table.db", 2, "Table 1")
    (tmp_path / "spoilt.db").write_bytes(spoil(journal.read_bytes()))
    (tmp_path / "shift.csv").write_text("winner\nB\n")
    answer = audit("--table", "Table 1")
    assert (answer["coups"], kinds(answer)) == (2, ["unreadable"])
    assert "spoilt.db" in answer["findings"][0]["message"]
    assert any("shift.csv" in note for note in answer["notes"])


def test_a_folder_without_journals_is_refused(tmp_path, cli):
    status, _, error = cli("audit", tmp_path)
    assert (status, "no journal" in error) == (2, True)


def test_a_dealers_errors_count_also_when_put_right(tmp_path, audit):
    with Keeper(tmp_path / "table.db") as keeper:
        keeper.do(c.SetDuty("Dealer 12", "Table 1"))
        play(keeper, NATURAL, "1 player 10", "2 player 10")
        overpay(keeper, 1, "1", "2")
        keeper.do(c.PutRight(1))
        play(keeper, NATURAL, "1 player 10")
        overpay(keeper, 2, "1")
        keeper.do(c.SetDuty("Dealer 7", "Table 1"))
        enter(keeper, "9 K")
        keeper.do(c.VoidCoup("Cards fell"))
        rule(keeper, "9p Kb Kp 5b 2p")
    dealers = audit()["dealers"]
    assert dealers["Dealer 12"] == {"coups": 2, "misdeals": 0, "voids": 0, "payment_errors": 3, "late_wagers": 0}
    assert (dealers["Dealer 7"]["misdeals"], dealers["Dealer 7"]["voids"]) == (1, 1)
    assert audit("--seat", "2")["dealers"]["Dealer 12"]["payment_errors"] == 1
