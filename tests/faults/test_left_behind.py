"""No change of journal loses play in silence: not a new one, another, a backup or a rescue."""

import os

import pytest

from audits import audited
from dealer import bet, enter, play
from tablekeeper.backups import back_up, rescue, restore
from tablekeeper.errors import JournalError
from tablekeeper.journal.reader import JournalReader
from tablekeeper.keeper import Keeper
from tablekeeper_ui.kit import files
from user import keys

BANKER_WINS = "K K 6 7"


def found(journal):
    return [(finding.kind, finding.message) for finding in audited(journal).findings if finding.kind != "repeated_run"]


def copy_of(journal, target):
    with JournalReader(journal) as reader:
        back_up(reader, target)
    return target


def cut(journal, count):
    os.truncate(journal, journal.stat().st_size - count)


@pytest.fixture
def long_journal(cli, tmp_path):
    cli("simulate", "--shoes", 2, "--seed", 1, "--journal", tmp_path / "table.db")
    return tmp_path / "table.db"


@pytest.mark.parametrize("count", [1, 2000, 4096, 12288, 50000])
def test_a_rescue_that_lost_its_end_is_never_clean(long_journal, tmp_path, count):
    with JournalReader(long_journal) as whole:
        records = whole.count()
    cut(long_journal, count)
    saved = rescue(long_journal, tmp_path / "rescued.db").saved
    messages = " ".join(message for _, message in found(tmp_path / "rescued.db"))
    assert ("was rescued from table.db" in messages) is (saved < records)
    assert messages


def test_a_rescue_that_lost_nothing_is_clean(long_journal, tmp_path):
    with long_journal.open("r+b") as file:
        file.seek(68)
        file.write(b"\xff")
    assert rescue(long_journal, tmp_path / "rescued.db").damage
    assert found(tmp_path / "rescued.db") == []


@pytest.mark.parametrize("shortcut", ["New journal…", "Open a journal…"])
def test_the_journal_is_not_changed_while_cards_are_out(open_window, monkeypatch, shortcut):
    window = open_window()
    for ask in ("ask_to_save", "ask_to_open"):
        monkeypatch.setattr(files, ask, lambda *_, **__: pytest.fail("a file was asked for"))
    keys(window, "b1p100<Return>kk67")
    next(action for action in window.actions() if action.text() == shortcut).trigger()
    assert "Settle it or void it" in window.notice.words.text()


def test_cards_taken_back_follow_the_table_to_another_journal(open_window, tmp_path):
    window = open_window()
    keys(window, "kk6<Backspace><Backspace><Backspace>")
    window.controller.open(tmp_path / "new.db")
    play(window.controller.keeper, BANKER_WINS, "1 banker 500")
    assert found(tmp_path / "new.db") == [("late_wager", "Seat 1: Banker 500.00 was placed late. 3 cards were known.")]


def test_a_coup_left_in_a_journal_that_cannot_be_written_is_a_finding_in_the_next(open_window, tmp_path):
    controller = open_window(journal=tmp_path / "full.db").controller
    bet(controller.keeper, "1 player 100")
    enter(controller.keeper, BANKER_WINS)
    controller.failure = JournalError("The disk is full.")
    assert controller.refusal_to_leave() is None
    controller.open(tmp_path / "new.db")
    left = "Coup 1 of shoe 1 in full.db was left unsettled, with K K 6 7 out and 100.00 staked."
    assert found(tmp_path / "new.db") == [("unchecked", left)]
    assert audited(tmp_path / "full.db").notes[0].startswith("Coup 1 of shoe 1 has K K 6 7 out and is not settled")


@pytest.mark.parametrize("played_on", [False, True])
def test_going_back_to_a_backup_is_a_finding_if_play_had_gone_further(open_window, tmp_path, played_on):
    controller = open_window().controller
    play(controller.keeper, "9 K K K")
    backup = copy_of(controller.journal, tmp_path / "backup.db")
    if played_on:
        play(controller.keeper, BANKER_WINS, "1 player 100")
    controller.open(backup)
    # A wager, four cards and a settlement.
    assert ["6 later records are missing" in message for _, message in found(backup)] == [True] * played_on


def test_a_restore_in_place_of_an_emptied_journal_says_what_cannot_be_known(open_window, tmp_path):
    with Keeper(tmp_path / "table.db") as keeper:
        play(keeper, BANKER_WINS)
    restore(copy_of(tmp_path / "table.db", tmp_path / "backup.db"), tmp_path / "restored.db")
    (tmp_path / "table.db").write_bytes(b"")
    open_window(journal=tmp_path / "table.db").controller.open(tmp_path / "restored.db")
    assert ["Any later coups are missing" in message for _, message in found(tmp_path / "restored.db")] == [True]


def test_a_second_window_abandons_no_coup_of_the_first(open_window, tmp_path):
    keys(open_window(journal=tmp_path / "first.db"), "kk6")
    open_window(journal=tmp_path / "first.db").controller.open(tmp_path / "second.db")
    assert found(tmp_path / "second.db") == []
