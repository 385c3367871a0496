"""`simulate`, `audit`, `export` and `report`, from the command line."""

import json

import pytest

from audits import HEADER, audited, edit
from dealer import house, play
from tablekeeper.house.loading import SHIPPED
from tablekeeper.journal.reader import JournalReader
from tablekeeper.keeper import Keeper
from tablekeeper.table import commands as c
from tablekeeper_ui.paper import pages, shift_report

OWN = """name = "=Room <2>"
decks = 1
[table]
entry_order = "face-down"
[limits]
over_maximum = "up-to-maximum"
[bets.big_six]
lines = [{ when = { winner = "banker", banker_total = 6 }, pays = "12.5:1" }]
"""


@pytest.fixture
def run(cli):
    def answer(*arguments, status=0):
        got, out, error = cli(*arguments, "--json")
        assert got == status, error
        return error if status == 2 else json.loads(out)

    return answer


@pytest.fixture
def journal(tmp_path):
    with Keeper(path := tmp_path / "table.db") as keeper:
        keeper.do(c.SetDuty("<b>Dealer 1", "Table 2"))
        play(keeper, "2 K 3 4 7 5", "1 banker 100")
        play(keeper, "4 K 5 Q")
    return path


@pytest.fixture
def printed(monkeypatch):
    """The text of each page set that is written."""
    texts, write = [], pages.Pages.write

    def watched(self, *arguments):
        texts.append(self.html())
        return write(self, *arguments)

    monkeypatch.setattr(pages.Pages, "write", watched)
    return texts


def test_a_seed_gives_the_same_clean_journal(run, tmp_path):
    hashes = []
    for name, seed in (("a.db", 5), ("b.db", 5), ("c.db", 6)):
        made = run("simulate", "--shoes", 1, "--seed", seed, "--journal", tmp_path / name)
        audit = run("audit", tmp_path / name)
        assert audit["simulated"] and 76 <= audit["coups"] == made["coups"] <= 88
        assert 9 <= made["wagers"] / made["coups"] <= 11
        hashes.append(audit["files"][0]["last_hash"])
    assert hashes[0] == hashes[1] != hashes[2]
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.db", "b.db", "c.db"]


def test_simulate_refuses_an_existing_file(run, journal):
    before = journal.read_bytes()
    assert "already exists" in run("simulate", "--journal", journal, status=2)
    assert journal.read_bytes() == before


@pytest.mark.parametrize(
    ("rules", "suffix"),
    [*zip(SHIPPED, [".csv", ".xlsx", ".csv", ".csv", ".csv"], strict=True), ("own", ".xlsx"), ("own", ".csv")],
)
def test_an_export_audits_to_the_same_totals(run, tmp_path, rules, suffix):
    given = []
    if rules == "own":
        house(tmp_path, OWN)
        given = ["--rules", rules := tmp_path / "house.toml"]
    journal, target = tmp_path / "sample.db", tmp_path / f"out{suffix}"
    run("simulate", "--shoes", 3 if given else 2, "--errors", "--rules", rules, "--journal", journal)
    run("export", journal, "--to", target)
    before, after = run("audit", journal, status=1), run("audit", target, *given, status=1)
    for key in ("rules", "coups", "winners", "house_net", "simulated"):
        assert before[key] == after[key]
    for key in ("by_bet", "by_seat", "by_dealer"):
        assert before["totals"][0][key] == after["totals"][0][key]
    kinds = [[each["kind"] for each in audit["findings"] if each["kind"] != "commission"] for audit in (before, after)]
    assert kinds[0] == kinds[1]
    assert not any("ignored" in note for note in after["notes"])
    if given:
        assert "=Room <2>" in run("audit", target, status=2)


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_names_come_back_unchanged(run, tmp_path, suffix):
    names = ["=SUM(A1)", "<b>", "'quoted", "'=both", "-", "@home", 'a,"b"', "#N/A", "007", "Total", "荷官 1"]
    with Keeper(journal := tmp_path / "table.db") as keeper:
        for name in names:
            keeper.do(c.SetDuty(name, ""))
            play(keeper, "4 K 5 Q", "1 player 10")
        run("export", journal, "--to", tmp_path / f"out{suffix}")
    assert list(run("audit", tmp_path / f"out{suffix}")["totals"][0]["by_dealer"]) == names


def test_nothing_is_written_over_a_journal(run, journal, tmp_path):
    for command, name in (("export", "table.csv"), ("report", "table.pdf")):
        journal = journal.rename(tmp_path / name)
        assert "never written over" in run(command, journal, "--to", journal, status=2)
    assert audited(journal).coups == 2


def test_an_export_owns_up_to_broken_records(run, journal, tmp_path):
    edit(journal, "UPDATE records SET body = 'x' WHERE id = 15")
    done = run("export", journal, "--to", tmp_path / "out.csv", status=1)
    assert done["coups"] == 1
    assert [(each["kind"], each["record"]) for each in done["findings"]] == [("altered", 15), ("unreadable", 15)]


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["audit", "absent.csv"], "absent.csv"),
        (["audit", "table.db", "--column", "winer=x"], "“winner”"),
        (["audit", "table.db", "--since", "March"], "March"),
        (["export", "absent.db", "--to", "out.csv"], "absent.db"),
        (["export", "table.db", "--to", "out.txt"], ".xlsx"),
        (["export", "table.db", "--to", "nowhere/out.csv"], "nowhere"),
        (["report", "table.db", "--to", "out.pdf", "--shoe", "9"], "shoe 9"),
        (["simulate", "--shoes", "0", "--journal", "new.db"], "shoes"),
    ],
)
def test_unusable_input_names_its_cause(run, journal, monkeypatch, arguments, named):
    monkeypatch.chdir(journal.parent)
    assert named in run(*arguments, status=2)


def test_an_audit_for_a_person(cli, tmp_path):
    (path := tmp_path / "coups.csv").write_text(f"{HEADER}\n1,11,2 3 7,K 4 5,banker,1,banker,100,100")
    status, out, _ = cli("audit", path)
    assert status == 1
    assert "Rules: Standard" in out and "! Overpaid (shoe 1, coup 11, row 2)." in out


def test_a_shoe_report(qapp, run, journal, tmp_path, printed):
    done = run("report", journal, "--to", tmp_path / "out.pdf", "--paper", "letter", "--shoe", 1, "--detail")
    assert done["pages"] >= 1 and (tmp_path / "out.pdf").read_bytes().startswith(b"%PDF")
    with JournalReader(journal) as reader:
        wanted = ["Report of shoe 1", "&lt;b&gt;Dealer 1", "−95.00", "does not predict", reader.last().hash.hex()]
    assert [words for words in wanted if words not in printed[0]] == []
    assert "SIMULATED" not in printed[0]


def test_a_long_report_keeps_the_gravest_findings(qapp, run, tmp_path, printed, monkeypatch):
    monkeypatch.setattr(shift_report, "MOST_LINES", 1)
    monkeypatch.setattr("tablekeeper.audit.review.shift.MOST_SHOES_KEPT", 1)
    run("simulate", "--shoes", 2, "--errors", "--rules", "half-on-six", "--journal", tmp_path / "sample.db")
    done = run("report", tmp_path / "sample.db", "--to", tmp_path / "out.pdf", "--detail", status=1)
    small, large = sorted(done["findings"], key=lambda each: float(each["difference"]))
    detail = printed[0].partition("Findings: the gravest 1 of 2")[2]
    assert large["message"] in detail and small["message"] not in detail
    for words in ("Shift report: SIMULATED", "* An example price", "last 1 of 2 shoes", "Tray"):
        assert words in printed[0]
