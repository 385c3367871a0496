"""Records reach the podium's folder once, and the hub keeps what it was given."""

import json
import shutil
from pathlib import Path

import pytest

from audits import edit
from pits import copy_of, deal_at, identity_of, records_of
from tablekeeper.backups import rescue
from tablekeeper.hub import fetching, sending
from tablekeeper.journal.format import TRAINING
from tablekeeper.journal.hub_news import read_news
from tablekeeper.keeper import Keeper

SAMPLES = Path(__file__).parents[1] / "samples"
RETIME = "UPDATE records SET at = '2020-01-01T00:00:00.000+00:00' WHERE id = 4"


@pytest.fixture
def pit(tmp_path):
    return tmp_path / "pit"


@pytest.fixture
def audit(cli, hub, podium, pit):
    def fetch_and_audit():
        assert hub(podium, "fetch", pit)[0] == 0
        return json.loads(cli("audit", pit, "--json")[1])

    return fetch_and_audit


def test_only_what_is_lacking_is_sent_and_fetched(tmp_path, hub, table, podium, pit, monkeypatch):
    for module in (sending, fetching):
        monkeypatch.setattr(module, "RECORDS_A_STEP", 4)
    # One record opens the shoe. A coup is its wagers, four cards and the settlement.
    journal = deal_at(tmp_path / "table.db", 2)
    assert hub(table, "send", journal) == (0, {"sent": 13, "findings": []})
    assert hub(table, "send", copy_of(journal, "renamed.db"))[1]["sent"] == 0
    assert hub(podium, "fetch", pit)[1]["fetched"] == 13
    assert hub(table, "send", deal_at(journal, 1))[1]["sent"] == 6
    assert [hub(podium, "fetch", pit)[1]["fetched"] for _ in range(2)] == [6, 0]
    (copy,) = pit.glob("*.db")
    assert records_of(copy) == records_of(journal)
    (sender,) = read_news(pit).senders
    assert (sender.name, sender.copies, sender.heard is None) == ("Table 1", (copy.name,), False)


def test_files_of_the_first_release_travel_unchanged(tmp_path, hub, table, podium, pit):
    files = [Path(shutil.copy(SAMPLES / name, tmp_path)) for name in ("journal-1.db", "training-format-1.db")]
    assert hub(table, "send", *files)[0] == hub(podium, "fetch", pit)[0] == 0
    assert [file.read_bytes() for file in files] == [(SAMPLES / file.name).read_bytes() for file in files]
    (training,) = pit.glob("*-training-*.db")
    assert records_of(training, TRAINING) == records_of(files[1], TRAINING)


def test_simulated_journals_of_the_first_release_stay_apart(tmp_path, hub, table, audit):
    first = tmp_path / "a.db"
    Keeper(first, simulated=True).close()
    edit(first, "UPDATE records SET body = json_remove(body, '$.file')", rehash=True)
    second = deal_at(copy_of(first, "b.db"), 2, stake=20)
    start = copy_of(deal_at(first, 1), "start.db")
    assert hub(table, "send", deal_at(first, 2), second, start, first) == (0, {"sent": 19 + 13, "findings": []})
    assert audit()["coups"] == 5


@pytest.mark.parametrize(
    ("change", "rehash", "record"),
    [
        ("DELETE FROM records WHERE id > 7", False, 8),
        ("DELETE FROM records WHERE id = 5", False, 5),
        (RETIME, True, 4),
        (RETIME, False, 4),
        (RETIME.replace("id = 4", "id = 1"), True, 1),
    ],
)
def test_a_cut_or_rebuilt_journal_is_caught_at_both_ends(tmp_path, hub, table, audit, pit, change, rehash, record):
    journal = deal_at(tmp_path / "table.db", 2)
    honest = copy_of(journal, "honest.db")
    hub(table, "send", journal)
    edit(journal, change, rehash=rehash)
    status, answer = hub(table, "send", journal)
    assert (status, answer["sent"], answer["findings"][0]["record"]) == (1, 0, record)
    (finding,) = audit()["findings"]
    assert (finding["kind"], finding["record"], "Table 1" in finding["message"]) == ("altered", record, True)
    assert records_of(next(pit.glob("*.db"))) == records_of(honest)
    assert hub(table, "send", honest)[0] == 0
    assert audit()["findings"] == []


def test_sending_stops_at_a_record_that_does_not_follow(tmp_path, hub, table):
    journal = deal_at(tmp_path / "table.db", 1)
    edit(journal, RETIME)
    status, answer = hub(table, "send", journal)
    assert (status, answer["sent"], answer["findings"][0]["record"]) == (1, 3, 4)


def test_a_backup_that_was_played_on_is_carried_on_and_both_stay_visible(tmp_path, hub, table, audit):
    journal = deal_at(tmp_path / "table.db", 1)
    backup = copy_of(journal, "backup.db")
    hub(table, "send", deal_at(journal, 1, stake=20))
    assert hub(table, "send", deal_at(backup, 2, stake=50))[1]["findings"][0]["record"] == 8
    with Keeper(backup) as keeper:
        keeper.journal.carry_on_as_new(7, "Supervisor 1")
    assert hub(table, "send", backup)[0] == 0
    answer = audit()
    assert (answer["coups"], answer["house_net"], answer["findings"]) == (4, "-130.00", [])
    assert any("after record 7" in note and "Supervisor 1" in note for note in answer["notes"])


def test_a_rescued_journal_arrives_with_its_gap(tmp_path, hub, table, audit, pit):
    journal = deal_at(tmp_path / "table.db", 2)
    edit(journal, "DELETE FROM records WHERE id = 5")
    rescue(journal, rescued := tmp_path / "rescued.db")
    assert hub(table, "send", deal_at(rescued, 1))[0] == 0
    assert "altered" in [finding["kind"] for finding in audit()["findings"]]
    (copy,) = pit.glob("*.db")
    assert (records_of(copy), identity_of(copy)) == (records_of(rescued), identity_of(rescued))


@pytest.mark.parametrize(
    ("spoil", "findings"),
    [
        (lambda copy: copy.unlink(), 0),
        (lambda copy: copy.write_bytes(copy.read_bytes()[:5000]), 0),
        (lambda copy: edit(copy, RETIME, rehash=True), 1),
    ],
)
def test_a_spoilt_copy_is_fetched_afresh(tmp_path, hub, table, audit, pit, spoil, findings):
    hub(table, "send", journal := deal_at(tmp_path / "table.db", 1))
    audit()
    (copy,) = pit.glob("*.db")
    spoil(copy)
    assert len(audit()["findings"]) == findings
    assert records_of(copy) == records_of(journal)
