"""Review's survey comes from remembered shoes. Whatever befalls a journal, it must equal a plain audit's."""

import os
import shutil

import pytest

from dealer import bet, coup_of, enter, play, rules_of
from eventful import eventful_shift
from pits import NATURAL, deal_at, edit, figures_of
from tablekeeper.audit.findings import FindingKind
from tablekeeper.audit.journals.source import JournalSource
from tablekeeper.audit.review.remembered.store import memory_folder
from tablekeeper.audit.review.survey import PARTS, Survey, WinCurve, survey_files
from tablekeeper.audit.review.theory import Theory
from tablekeeper.audit.sources import AuditFile
from tablekeeper.audit.summary.files import Audit
from tablekeeper.audit.summary.filter import Filter
from tablekeeper.history import finished_shoe
from tablekeeper.keeper import Keeper
from tablekeeper.simulation import simulate
from tablekeeper.table import commands as c

FILTERS = [
    Filter(),
    Filter(dealer="dealer 7"),
    Filter(seat="3"),
    Filter(bet="tie"),
    Filter(seat="2", bet="banker", dealer="Dealer 12"),
    Filter(kind=FindingKind.OVERPAID),
    Filter(kind=FindingKind.COMMISSION),
    Filter(shoe="2"),
    Filter(table="practice table"),
    Filter(since="2026-01-05T18:30", until="2026-01-05T19:20"),
    Filter(since="2026-01-05", until="2026-01-05"),
    Filter(since="2031-01-01"),
]


def plain_survey(path, wanted):
    survey = Survey(Audit(wanted))
    theories = {}
    for shoe in survey.audit.read([AuditFile(path)]):
        if shoe.rules and shoe.coups:
            if shoe.rules not in theories:
                theories[shoe.rules] = Theory(shoe.rules, PARTS)
            survey.add(shoe, theories[shoe.rules])
    return survey


def checked(path, wanted=FILTERS[0]):
    survey = survey_files([AuditFile(path)], wanted)
    assert figures_of(survey) == figures_of(plain_survey(path, wanted))
    return survey


@pytest.fixture(scope="module")
def pit(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pit")
    simulate(folder / "a.db", 3, 1, rules_of("commission-boxes"), True)
    eventful_shift(folder / "b.db")
    return folder


@pytest.fixture
def audits(monkeypatch):
    """The indexes of the shoes that are audited."""
    indexes = []
    audit = JournalSource.shoe
    monkeypatch.setattr(JournalSource, "shoe", lambda source, index: indexes.append(index) or audit(source, index))
    return indexes


def test_every_filter_gives_a_plain_audits_figures_without_auditing_again(pit, audits):
    assert checked(pit).audit.coups > 200
    for wanted in FILTERS:
        audits.clear()
        survey = survey_files([AuditFile(pit)], wanted)
        assert audits == []
        assert figures_of(survey) == figures_of(plain_survey(pit, wanted)), wanted


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE records SET body = replace(body, 'Dealer 12', 'Dealer 13') WHERE id = 2",
        "UPDATE records SET at = '2020' || substr(at, 5) WHERE id = 5",
        "UPDATE records SET hash = zeroblob(32) WHERE id = 5",
        "UPDATE records SET landmark = 1 WHERE id = 5",
        "DELETE FROM records WHERE id = 5",
    ],
)
def test_a_changed_record_is_caught_though_the_files_date_is_put_back(tmp_path, statement):
    path = deal_at(tmp_path / "t.db", 2, "4")
    for _ in range(3):
        with Keeper(path) as keeper:
            keeper.do(c.NewShoe())
            play(keeper, NATURAL)
    assert not checked(path).audit.found
    before = path.stat()
    edit(path, statement)
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert checked(path).audit.found[FindingKind.ALTERED]


def test_new_records_bring_earlier_shoes_up_to_date(tmp_path, audits):
    path = tmp_path / "t.db"
    with Keeper(path, rules_of('[commission]\ncollect = "boxes"')) as keeper:
        play(keeper, "K 9 K K", "1 banker 100")
        for _ in range(4):
            keeper.do(c.NewShoe())
            checked(path)
            play(keeper, NATURAL, "2 player 10")
        assert not checked(path).audit.findings[0].collected_at
        keeper.do(c.CollectCommission("1", 500))
        assert checked(path).audit.findings[0].collected_at
        bet(keeper, "2 player 10")
        enter(keeper, "9 K")
        audits.clear()
        survey_files([AuditFile(path)], Filter())
        assert audits == [3, 4]
        second = finished_shoe(keeper.journal, keeper.table, 2)
        amend = c.Amend(1, coup_of("K 9 K K"), second.table.played[0].wagers, "Slip", money_moved=False)
        keeper.do(c.InFinishedShoe(second, amend))
        assert checked(path).audit.winners["banker"] == 2


def test_a_spoilt_memory_costs_only_time(tmp_path):
    path = deal_at(tmp_path / "t.db", 3, "4")
    checked(path)
    (kept,) = memory_folder().iterdir()
    kept.write_bytes(kept.read_bytes().replace(b"Dealer 12", b"Dealer 13"))
    assert list(checked(path).choices.dealers) == ["Dealer 12"]
    shutil.rmtree(memory_folder())
    memory_folder().write_text("not a folder")
    assert checked(path).audit.coups == 3


def test_stakes_whose_squares_overflow_an_array_stay_exact(tmp_path):
    path = deal_at(tmp_path / "t.db", 3, stake=900_000_000)
    (totals,) = checked(path).audit.totals.values()
    assert totals.all.staked == 270_000_000_000


@pytest.mark.parametrize("lengths", [(1999, 1, 1), (2000,), (700, 9000, 3, 6301)])
def test_a_curve_is_the_same_in_runs_as_coup_by_coup(lengths):
    singly = WinCurve()
    in_runs = WinCurve()
    for length in lengths:
        for _ in range(length):
            singly.add(3, PARTS, PARTS)
        for run in in_runs.runs_for(length):
            in_runs.add(3 * run, PARTS * run, PARTS * run, run)
    assert in_runs.points == singly.points
