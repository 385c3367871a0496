"""Journals that cannot be used are refused with their cause, and never overwritten."""

import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from dealer import play, shuffled_coups
from process import as_ordinary_user, needs_folder_modes
from spoiling import copies_of
from tablekeeper.backups import rotate
from tablekeeper.errors import DamagedJournal, JournalError
from tablekeeper.journal.format import lock_file
from tablekeeper.journal.reader import JournalReader
from tablekeeper.keeper import Keeper
from tablekeeper.table.commands import NewShoe, TakeBack


def sql(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


@pytest.fixture
def journal(tmp_path):
    with Keeper(tmp_path / "table.db") as keeper:
        for seed in range(2):
            if seed:
                keeper.do(NewShoe())
            for coup in shuffled_coups(seed, left=200):
                play(keeper, " ".join(coup.cards), "1 banker 100")
    return tmp_path / "table.db"


def cut(path):
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 2 // 3])


def scribble(path):
    data = bytearray(path.read_bytes())
    data[-3 * 4096 : -2 * 4096] = b"\xff" * 4096
    path.write_bytes(data)


def other_database(path):
    path.unlink()
    sql(path, "CREATE TABLE records (id)")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (cut, "is damaged"),
        (scribble, "is damaged"),
        (lambda path: path.write_text("shoe,coup\n" * 50), "is not a Tablekeeper journal"),
        (lambda path: path.write_text("x"), "is not a Tablekeeper journal"),
        (other_database, "is not a Tablekeeper journal"),
        (lambda path: sql(path, "PRAGMA user_version = 99"), "newer Tablekeeper"),
    ],
)
def test_an_unusable_file_is_explained_and_left_alone(journal, cli, spoil, cause):
    spoil(journal)
    before = journal.read_bytes()
    with pytest.raises(JournalError, match=cause) as raised:
        Keeper(journal)
    assert cause in raised.value.headline
    assert raised.value.detail.startswith(("It was left as it is.", "Update this one"))
    status, _, error = cli("export", journal, "--to", journal.with_suffix(".csv"))
    assert (status, cause in error, journal.read_bytes()) == (2, True, before)


def test_a_second_writer_is_turned_away_until_the_first_closes(journal):
    with Keeper(journal) as first:
        with pytest.raises(JournalError, match="open in another Tablekeeper"):
            Keeper(journal)
        table = first.table
    with Keeper(journal) as second:
        assert second.table == table


@pytest.mark.parametrize("locked", ["file", pytest.param("folder", marks=needs_folder_modes)])
def test_a_read_only_journal_is_refused_for_play_and_can_still_be_read(journal, locked):
    target = journal if locked == "file" else journal.parent
    target.chmod(0o555)
    script = f"""
from pathlib import Path
from tablekeeper.errors import JournalError
from tablekeeper.journal.reader import JournalReader
from tablekeeper.keeper import Keeper
print(JournalReader(Path({str(journal)!r})).last().id > 100)
try:
    Keeper(Path({str(journal)!r}))
except JournalError as error:
    print(error)
"""
    said = as_ordinary_user(script)
    target.chmod(0o755)
    assert said.startswith("True")
    assert "read-only" in said


@needs_folder_modes
def test_the_latest_records_are_read_from_a_log_in_a_read_only_folder(tmp_path):
    folder = tmp_path / "copied"
    folder.mkdir()
    with Keeper(tmp_path / "table.db") as keeper:
        play(keeper, "9 K K K")
        for name in ("table.db", "table.db-wal"):
            shutil.copy(tmp_path / name, folder)
    folder.chmod(0o555)
    script = f"""
from pathlib import Path
from tablekeeper.journal.reader import JournalReader
print(JournalReader(Path({str(folder / "table.db")!r})).last().id)
"""
    said = as_ordinary_user(script)
    folder.chmod(0o755)
    # The shoe's opening, four cards and the settlement.
    assert said.strip() == "6"


def test_records_cannot_be_changed_in_passing(journal):
    for change in ("UPDATE records SET at = ''", "DELETE FROM records"):
        with pytest.raises(sqlite3.IntegrityError, match="append-only"):
            sql(journal, change)


@pytest.mark.parametrize(
    ("change", "place"),
    [("UPDATE records SET at = '2020' WHERE id = 40", 40), ("DELETE FROM records WHERE id = 40", 41)],
)
def test_a_changed_or_removed_record_is_found_in_its_place(journal, cli, change, place):
    sql(journal, f"DROP TRIGGER no_update; DROP TRIGGER no_delete; {change}")
    with JournalReader(journal) as reader:
        assert [record.id for record in reader.altered(reader.records())] == [place]
    status, said, _ = cli("audit", journal, "--json")
    assert (status, '"altered"' in said) == (1, True)


@pytest.mark.parametrize("spoil", [cut, scribble])
def test_what_is_readable_is_rescued_to_a_journal_that_plays_on(journal, cli, spoil):
    with JournalReader(journal) as reader:
        whole = set(reader.records())
    spoil(journal)
    before, rescued = journal.read_bytes(), journal.with_name("rescued.db")
    assert cli("rescue", journal, "--to", rescued)[0] == 0
    with Keeper(rescued) as keeper:
        assert len(whole & set(keeper.journal.records())) > len(whole) * (0.55 if spoil is cut else 0.9)
        while keeper.table.coup.size:
            keeper.do(TakeBack())
        assert play(keeper, "9 K K K").coup.winner == "player"
    assert journal.read_bytes() == before


def test_an_unreadable_record_in_the_open_shoe_is_not_passed_over_in_silence(journal):
    sql(journal, "DROP TRIGGER no_update; UPDATE records SET body = '{' WHERE id = (SELECT max(id) FROM records)")
    with pytest.raises(DamagedJournal, match="unreadable"):
        Keeper(journal)


def test_a_backup_of_a_table_in_use_restores_it(journal, cli):
    copy = journal.with_name("copy.db")
    with Keeper(journal) as keeper:
        play(keeper, "9 K K K", "2 player 5")
        assert cli("backup", journal, "--to", copy)[0] == 0
        with Keeper(copy) as restored:
            assert restored.table == keeper.table
    for taken in (copy, journal):
        status, _, error = cli("backup", journal, "--to", taken)
        assert (status, "already exists" in error) == (2, True)


def test_automatic_copies_keep_the_last_five_and_each_recent_days_last(tmp_path):
    start = datetime(2026, 3, 1, tzinfo=UTC)
    with Keeper(tmp_path / "table.db") as keeper, JournalReader(tmp_path / "table.db") as reader:
        for hours, coup in zip(range(0, 240, 6), shuffled_coups(1), strict=False):
            play(keeper, " ".join(coup.cards))
            assert rotate(reader, start + timedelta(hours=hours))
        assert rotate(reader, start + timedelta(days=11)) is None
    kept = [copy.stem[8:13] for copy in copies_of(tmp_path / "table.db")]
    assert kept == [*(f"0{day}-18" for day in range(4, 10)), "10-00", "10-06", "10-12", "10-18"]


def test_a_copy_that_was_played_on_is_never_rotated_away(tmp_path):
    start = datetime(2026, 3, 1, tzinfo=UTC)
    with Keeper(tmp_path / "table.db") as keeper, JournalReader(tmp_path / "table.db") as reader:
        first = rotate(reader, start)
        with Keeper(first) as other:
            play(other, "K 9 K K")
        lock_file(first).unlink(missing_ok=True)
        for minutes in range(1, 8):
            play(keeper, "9 K K K")
            rotate(reader, start + timedelta(minutes=minutes))
    assert first.exists()


def test_a_clock_set_back_reorders_nothing(tmp_path):
    moments = (datetime(2026, 3, 1, tzinfo=UTC) - timedelta(hours=step) for step in range(99))
    with Keeper(tmp_path / "table.db", clock=lambda: next(moments)) as keeper:
        first, second = play(keeper, "9 K K K"), play(keeper, "K 9 K K")
        keeper.reload()
        assert (keeper.table.played, keeper.altered) == ((first, second), [])


def test_a_closed_journal_is_one_file(journal):
    assert list(journal.parent.glob("table.db-*")) == []
