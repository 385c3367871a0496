"""Every released format opens whole. Add samples; never remake one."""

import json
import shutil
from collections import Counter
from pathlib import Path

from tablekeeper.history import replay
from tablekeeper.journal.reader import JournalReader
from tablekeeper.keeper import Keeper, Signature
from tablekeeper.table.outstanding import money_owed, unsigned_coups

SAMPLE = Path(__file__).parents[1] / "samples" / "journal-1.db"
KINDS_OF_EVENT = 26
SAMPLE_2 = SAMPLE.with_name("journal-2.db")
NEW_IN_VERSION_2 = {
    "HandsCarriedOver",
    "LateWagersSet",
    "LateWagersSigned",
    "CardReplaced",
    "CardsWithdrawn",
    "FinishedShoeChanged",
}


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


def test_every_record_of_a_version_2_journal_is_understood():
    with JournalReader(SAMPLE_2) as journal:
        records = list(journal.records())
        past = replay(records)
        assert (past.unreadable, journal.altered(records)) == ([], [])
        assert journal.seal.last_id == len(records)
    assert {type(event).__struct_config__.tag for _, event in past.events} >= NEW_IN_VERSION_2


def test_a_version_2_journal_resumes_with_what_is_outstanding(tmp_path):
    with Keeper(Path(shutil.copy(SAMPLE_2, tmp_path))) as keeper:
        table = keeper.table
        assert (table.shoe_number, table.coup.cards, table.wagers[0].stake) == (3, ("2", "Kh"), 2500)
        assert (money_owed(table), unsigned_coups(table)) == ([(1, 2, "3", "player", 2500)], [(1, 6)])
        assert keeper.authorise(Signature("Supervisor 1", "2468")) == "Supervisor 1"


def test_a_version_2_journal_audits_to_its_own_figures(cli):
    answer = json.loads(cli("audit", SAMPLE_2, "--json")[1])
    # Banker 120, 60 and 20 win 114, 57 and 19. Player 200, 40 and 35 win as much, and Player 50 loses.
    assert (answer["coups"], answer["void_coups"], answer["house_net"]) == (6, 1, "-415.00")
    findings = [(found["kind"], found["coup"], found["seat"], found.get("difference")) for found in answer["findings"]]
    assert findings == [("overpaid", "2", "3", "25.00"), ("late_wager", "6", "7", None)]
    assert Counter(listed["kind"] for listed in answer["corrections"]) == {
        "enrolment": 1,
        "late_wager": 2,
        "cards_retyped": 2,
        "payment_retyped": 1,
        "amendment": 2,
        "void": 1,
        "put_right": 2,
    }
    # The tray went from 10,000 to 10,200 with a fill of 500. It should have lost 415, and 25 that was overpaid.
    assert [(tray["expected_win"], tray["gap"]) for tray in answer["trays"]] == [("-440.00", "140.00")]
