"""Every released format opens whole. Add samples; never remake one."""

import json
import shutil
from pathlib import Path

from tablekeeper.history import replay
from tablekeeper.journal.reader import JournalReader
from tablekeeper.keeper import Keeper, Signature

SAMPLE = Path(__file__).parents[1] / "samples" / "journal-1.db"
KINDS_OF_EVENT = 26


def test_every_record_of_a_version_1_journal_is_understood():
    with JournalReader(SAMPLE) as journal:
        records = list(journal.records())
        past = replay(records)
        assert (past.unreadable, journal.altered(records)) == ([], [])
    assert len({type(event) for _, event in past.events}) == KINDS_OF_EVENT


def test_a_version_1_journal_resumes_in_mid_coup(tmp_path):
    with Keeper(Path(shutil.copy(SAMPLE, tmp_path))) as keeper:
        table = keeper.table
        assert (table.shoe_number, table.rules.id, table.coup.cards) == (2, "standard", ("2", "Kh"))
        assert (table.pit.dealer, table.pit.owed, table.wagers[0].stake) == ("Dealer 12", {"1": 200}, 2500)
        assert keeper.authorise(Signature("Supervisor 1", "2468")) == "Supervisor 1"


def test_a_version_1_journal_audits_to_its_own_figures(cli):
    answer = json.loads(cli("audit", SAMPLE, "--json")[1])
    # Banker 100 wins 95; Player 50 wins 50 once amended; Banker 10 wins 9.50 once restored.
    assert (answer["coups"], answer["house_net"]) == (3, "-154.50")
