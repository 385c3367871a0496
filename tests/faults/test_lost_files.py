"""A journal that is deleted, replaced or missing, and the copies that stand in for it."""

import shutil
from datetime import UTC, datetime, timedelta

import pytest

from audits import audited
from dealer import play
from process import removes_an_open_file, stored_table
from spoiling import copies_of
from tablekeeper.backups import rotate
from tablekeeper.journal.format import lock_file
from tablekeeper.journal.reader import JournalReader
from tablekeeper.keeper import Keeper
from tablekeeper.table.commands import NewShoe
from tablekeeper.training.store import TrainingStore
from tablekeeper_ui import app
from tablekeeper_ui.desktop.journals import usual_journal
from tablekeeper_ui.preferences import remember
from user import click, keys, words

PLAYER_NINE = "9 K K K"
EVENING = datetime(2026, 10, 25, 2, 30, tzinfo=UTC)


def another_journal(folder):
    with Keeper(folder / "other.db") as other:
        play(other, "K 9 K K", "5 banker 20")
    return folder / "other.db"


REMOVALS = {
    "deleted": lambda journal, other: journal.unlink(),
    "deleted with its log": lambda journal, other: [file.unlink() for file in journal.parent.iterdir()],
    "deleted with its folder": lambda journal, other: shutil.rmtree(journal.parent),
    "moved": lambda journal, other: journal.rename(other.with_name("moved.db")),
    "replaced": lambda journal, other: other.replace(journal),
}
OVERWRITINGS = {
    "written over": lambda journal, other: shutil.copyfile(other, journal),
    "emptied": lambda journal, other: journal.write_bytes(b""),
}


@pytest.mark.parametrize(
    "loss", [*(pytest.param(each, marks=removes_an_open_file) for each in REMOVALS), *OVERWRITINGS]
)
def test_a_journal_lost_while_open_is_saved_again_by_the_next_entry(tmp_path, caplog, loss):
    journal = tmp_path / "table" / "table.db"
    other = another_journal(tmp_path)
    with Keeper(journal) as keeper:
        play(keeper, PLAYER_NINE, "1 player 100")
    with Keeper(journal) as keeper:
        keeper.do(NewShoe())
        play(keeper, PLAYER_NINE, "1 player 25")
        (REMOVALS | OVERWRITINGS)[loss](journal, other)
        play(keeper, PLAYER_NINE, "1 player 5")
        saved = keeper.journal.path
    assert f"Its records are saved again in {saved}" in caplog.text
    assert saved != journal
    audit = audited(saved)
    (totals,) = audit.totals.values()
    assert (audit.coups, totals.all.house_net, audit.findings) == (3, -13000, [])
    if loss in ("replaced", "written over"):
        assert (audited(journal).coups, audited(journal).findings) == (1, [])


@removes_an_open_file
def test_training_records_lost_while_open_keep_their_name(tmp_path, caplog):
    file = tmp_path / "training.db"
    with TrainingStore(file) as store:
        store.enrol("Trainee 1")
        file.unlink()
        store.enrol("Trainee 2")
    with TrainingStore(file) as store:
        assert [trainee.name for trainee in store.trainees] == ["Trainee 1", "Trainee 2"]
    assert "was deleted, moved or replaced" in caplog.text


@removes_an_open_file
def test_the_window_says_that_its_journal_was_lost_and_remembers_the_new_one(open_window, tmp_path):
    journal = tmp_path / "pit.db"
    remember("journal", str(journal))
    window = open_window(journal=journal)
    keys(window, "9kkk<Return>")
    journal.unlink()
    keys(window, "2")
    assert "pit.db was deleted, moved or replaced" in window.notice.words.text()
    assert window.controller.journal == usual_journal() == tmp_path / "pit-saved-again-1.db"
    table = stored_table(usual_journal())
    assert (len(table.played), table.coup.cards) == (1, ("2",))


def test_a_remembered_journal_that_is_missing_is_reported_and_never_made_afresh(qtbot, tmp_path):
    journal = tmp_path / "other.db"
    remember("journal", str(journal))
    window = app.open_window(None, None)
    qtbot.addWidget(window)
    window.show()
    assert f"There is no file {journal}." in words(window)
    click(window, "Try again")
    assert (window.controller.keeper, journal.exists()) == (None, False)
    another_journal(tmp_path)
    click(window, "Try again")
    assert len(window.controller.table.played) == 1
    window.controller.close()


def coups_in(copies):
    return [len(stored_table(copy).played) for copy in copies]


def test_after_the_clock_goes_back_the_fullest_copies_are_kept_and_offered(tmp_path):
    journal = tmp_path / "table.db"
    with Keeper(journal) as keeper, JournalReader(journal) as reader:
        for minutes in (0, 5, 10, 15, 20, 25, -30, -25, -20):
            play(keeper, PLAYER_NINE)
            rotate(reader, EVENING + timedelta(minutes=minutes))
    assert coups_in(copies_of(journal)) == [5, 6, 7, 8, 9]


def test_a_copy_that_was_played_on_is_not_offered_first_though_it_is_fuller(tmp_path):
    journal = tmp_path / "table.db"
    with Keeper(journal) as keeper, JournalReader(journal) as reader:
        rotate(reader, EVENING)
        play(keeper, PLAYER_NINE)
        second = rotate(reader, EVENING + timedelta(minutes=1))
    with Keeper(copies_of(journal)[0]) as other:
        for _ in range(3):
            play(other, "K 9 K K")
    lock_file(other.journal.path).unlink(missing_ok=True)
    assert copies_of(journal) == [other.journal.path, second]
