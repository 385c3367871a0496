"""A journal's header names the oldest program that can read all of its records."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tablekeeper.journal.reader import JournalReader
from tablekeeper.journal.writer import JournalWriter
from tablekeeper.training.store import TrainingStore

FIRST_RELEASE = Path(__file__).parents[1] / "samples" / "journal-1.db"
AT = "2026-01-01T10:00:00.000+00:00"


def version_of(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("PRAGMA user_version").fetchone()[0]


@pytest.fixture
def old_journal(tmp_path):
    return Path(shutil.copyfile(FIRST_RELEASE, tmp_path / "old.db"))


def test_a_new_journal_is_version_2(tmp_path):
    JournalWriter(tmp_path / "new.db").close()
    assert version_of(tmp_path / "new.db") == 2


def test_reading_leaves_a_version_1_journal_as_it_is(old_journal):
    with JournalReader(old_journal) as journal:
        assert list(journal.records())
    assert old_journal.read_bytes() == FIRST_RELEASE.read_bytes()


def test_the_version_changes_with_the_first_new_record_and_not_before(old_journal):
    with JournalWriter(old_journal) as journal:
        journal.start_logging()
        assert version_of(old_journal) == 1
        journal.append(AT, [(b"{}", False)])
        assert version_of(old_journal) == 2


def test_training_records_change_version_in_the_same_way(tmp_path):
    path = Path(shutil.copyfile(FIRST_RELEASE.with_name("training-format-1.db"), tmp_path / "training.db"))
    with TrainingStore(path) as store:
        assert version_of(path) == 1
        store.enrol("Trainee 9")
        assert version_of(path) == 2
