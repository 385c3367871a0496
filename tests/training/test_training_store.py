"""The training file: what it keeps, what it refuses, and what survives damage."""

import csv
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from msgspec import Struct

from dealer import coup_of, house
from learner import Calendar, wrong_answer
from tablekeeper.betting.bets import Wager
from tablekeeper.errors import DamagedJournal, JournalError, NeedsSupervisor, Refusal
from tablekeeper.house.loading import load_rules
from tablekeeper.journal.format import TRAINING
from tablekeeper.journal.writer import JournalWriter
from tablekeeper.keeper import Keeper, Signature
from tablekeeper.pins import new_supervisor
from tablekeeper.table.commands import Enrol
from tablekeeper.training import bank, events, progress
from tablekeeper.training import store as store_module
from tablekeeper.training.questions import Question
from tablekeeper.training.rescue import rescue
from tablekeeper.training.roster import export_class, own_class
from tablekeeper.training.sitting import MistakeReplay
from tablekeeper.training.skills import Skill
from tablekeeper.training.store import Attempt, TrainingStore

RULES = load_rules()
THREE_AGAINST_EIGHT = bank.pose(Question(Skill.THIRD_CARD, coup_of("2 K 3 3 8")), RULES)


class Note(Struct):
    words: str


@pytest.fixture
def path(tmp_path):
    return tmp_path / "training.db"


def practise(path, answers, calendar=None):
    """Banker 3 against an 8, for Trainee 1: `none` is right."""
    with TrainingStore(path, calendar or Calendar()) as store:
        trainee = next(iter(store.trainees), None) or store.enrol("Trainee 1")
        for given in answers:
            store.answer(Attempt(trainee.id, THREE_AGAINST_EIGHT, given, 2000))
        return trainee


def overwrite(path, number, body):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("DROP TRIGGER IF EXISTS no_update")
        connection.execute("UPDATE records SET body = ? WHERE id = ?", (body, number))


def test_each_answer_is_in_the_file_before_it_is_closed(path, tmp_path):
    with TrainingStore(path) as store:
        store.answer(Attempt(store.enrol("Trainee 1").id, THREE_AGAINST_EIGHT, "banker", 1500))
        store.journal.copy_to(tmp_path / "copy.db")
    with TrainingStore(tmp_path / "copy.db") as copy:
        assert progress.overall(copy.trainees[0]).asked == 1
        assert progress.weakest(copy.trainees[0]) == [(3, 8)]


def test_names(path, keeper_of):
    keeper = keeper_of()
    with TrainingStore(path) as store:
        for name in ("Trainee 10", " trainee\n2 "):
            last = store.enrol(name)
        assert [each.name for each in store.trainees] == ["trainee 2", "Trainee 10"]
        for name, why in (("TRAINEE 10", "already"), (" ", "Type"), ("x" * 61, "too long")):
            with pytest.raises(Refusal, match=why):
                store.rename(last.id, name, keeper)
        store.rename(last.id, "Trainee 2", keeper)
        assert last.name == "Trainee 2"


def test_removing_takes_a_pin_once_a_supervisor_is_enrolled(path, tmp_path):
    with TrainingStore(path) as store, Keeper(tmp_path / "table.db") as keeper:
        first, second = store.enrol("Trainee 1").id, store.enrol("Trainee 2").id
        with pytest.raises(Refusal, match="journal is not open"):
            store.remove(first, None, Signature("Supervisor 1", "1234"))
        store.remove(first, keeper)
        keeper.do(Enrol(new_supervisor("Supervisor 1", "1234")))
        with pytest.raises(NeedsSupervisor):
            store.remove(second, keeper)
        with pytest.raises(Refusal, match="not the PIN"):
            store.remove(second, keeper, Signature("Supervisor 1", "4321"))
        assert [each.id for each in store.trainees] == [second]
        store.remove(second, keeper, Signature("Supervisor 1", "1234"))
        assert store.trainees == []


def test_a_mistake_is_replayed_under_the_rules_of_its_day_and_counts_in_no_score(path, tmp_path):
    rules = house(tmp_path, '[bets.banker]\ncommission = "4%"')
    posed = bank.pose(Question(Skill.PAYOUT, coup_of("K K 7 9"), (Wager("1", "banker", 10000),)), rules)
    with TrainingStore(path) as store:
        store.answer(Attempt(store.enrol("Trainee 1").id, posed, "95.00", 3000, events.AnswerSource.MOCK))
    (tmp_path / "house.toml").unlink()
    with TrainingStore(path) as store:
        (trainee,) = store.trainees
        replay = MistakeReplay(store, trainee, progress.mistakes(trainee))
        assert replay.answer(replay.next(), "96.00", 1000).right
        assert trainee.mended == set(trainee.mistakes)
        assert (progress.overall(trainee).asked, progress.overall(trainee).right) == (1, 0)


def test_other_records_are_kept_by_topic_and_show_an_edit(path):
    with TrainingStore(path) as store:
        number = store.keep("test/1", Note("failed"))
        store.keep("test/2", Note("other"))
    overwrite(path, number, '{"type":"kept","topic":"test/1","value":{"words":"passed"}}')
    with TrainingStore(path) as store:
        assert [(each.value.words, each.altered) for each in store.kept("test/1", Note)] == [("passed", True)]
        assert [(each.value.words, each.altered) for each in store.kept("test/2", Note)] == [("other", False)]


def test_opening_starts_at_a_checkpoint_and_does_without_a_spoilt_one(path, monkeypatch):
    monkeypatch.setattr(store_module, "CHECKPOINT_EVERY", 10)
    before, read, decode = practise(path, ["none", "banker", "none"] * 15), [], events.decode
    monkeypatch.setattr(events, "decode", lambda body: read.append(body) or decode(body))
    with TrainingStore(path) as store:
        assert store.trainees == [before] and len(read) <= 11
        checkpoint = store.journal.last_landmark().id
    overwrite(path, checkpoint, "{}")
    with TrainingStore(path) as store:
        assert store.trainees == [before] and not store.unreadable


def test_an_unreadable_record_is_reported_and_the_rest_count(path):
    practise(path, ["none"] * 3)
    overwrite(path, 4, "not json")
    with TrainingStore(path) as store:
        assert store.unreadable == [4]
        assert progress.overall(store.trainees[0]).asked == 2


def test_a_locked_foreign_or_newer_file_is_refused_and_left_alone(path, tmp_path):
    with TrainingStore(path), pytest.raises(JournalError, match="open in another Tablekeeper"):
        TrainingStore(path)
    Keeper(tmp_path / "table.db").close()
    JournalWriter(tmp_path / "newer.db", TRAINING._replace(version=TRAINING.version + 1)).close()
    for name, why in (("table.db", "not a file of training records"), ("newer.db", "newer Tablekeeper")):
        before = (tmp_path / name).read_bytes()
        with pytest.raises(JournalError, match=why):
            TrainingStore(tmp_path / name)
        assert (tmp_path / name).read_bytes() == before


@pytest.mark.parametrize(("pages_lost", "least"), [(1, 180), (1000, 0)])
def test_a_damaged_file_is_kept_whole_and_its_readable_answers_carry_on(path, pages_lost, least):
    practise(path, ["none"] * 200)
    whole = path.read_bytes()
    path.write_bytes(cut := whole[: max(200, len(whole) - 4096 * pages_lost)])
    with pytest.raises(DamagedJournal):
        TrainingStore(path)
    assert rescue(path).read_bytes() == cut
    assert least < progress.overall(practise(path, ["none"])).asked <= 200
    assert not list(path.parent.glob(".*"))


def test_a_full_disk_counts_nothing_and_the_next_answer_is_saved(path):
    with TrainingStore(path) as store:
        trainee = store.enrol("Trainee 1")
        attempts = [Attempt(trainee.id, THREE_AGAINST_EIGHT, "none", 1000)] * 200
        store.answer(attempts[0])
        store.journal._connection.execute("PRAGMA max_page_count = 1")
        with pytest.raises(JournalError, match="is full"):
            store.answer(*attempts)
        assert progress.overall(trainee).asked == 1
        store.journal._connection.execute("PRAGMA max_page_count = 10000")
        store.answer(*attempts)
        assert progress.overall(trainee).asked == 201


def test_progress_by_day_by_answers_and_for_the_class(path, tmp_path):
    calendar = Calendar()
    practise(path, ["banker"] * 6 + ["none"] * 4, calendar)
    calendar.skip(2)
    trainee = practise(path, ["none"] * 11, calendar)
    assert [(at, tally.percent) for at, tally in progress.by_answers(trainee, Skill.THIRD_CARD)] == [
        (10, 40),
        (21, 100),
    ]
    first, last = progress.by_day(trainee, Skill.THIRD_CARD)
    assert (last.at - first.at, last.tally.asked, last.tally.mean_milliseconds) == (2, 11, 2000)
    with TrainingStore(path) as store:
        export_class(own_class(store), tmp_path / "class.csv")
    (row,) = csv.DictReader((tmp_path / "class.csv").read_text("utf-8-sig").splitlines())
    assert list(row.values())[:7] == ["Trainee 1", "2", "2026-03-04", "21", "15", "6", "3 against 8"]
    assert (row["third_card_recent_percent"], row["third_card_recent_seconds"]) == ("71", "2.0")
    assert row["payout_recent_percent"] == ""


def test_a_format_1_file_opens_whole(path):
    """It has, for each skill, one right and one wrong answer; a replay, a rename, a removal and a checkpoint."""
    shutil.copy(Path(__file__).parents[1] / "samples" / "training-format-1.db", path)
    with TrainingStore(path) as store:
        (trainee,) = store.trainees
        assert (trainee.name, store.unreadable) == ("Trainee 3", [])
        assert not store.journal.altered(stored := list(store.journal.records()))
        assert {type(events.decode(each.body)) for each in stored} == set(events.Event.__args__)
        skills = [skill for skill in Skill if skill is not Skill.STACK]
        assert {skill: progress.overall(trainee, [skill]).percent for skill in skills} == dict.fromkeys(skills, 50)
        mistakes = [store.mistake(number) for number in trainee.mistakes]
        assert [each.posed.question.skill for each in mistakes] == skills
        assert all(each.given == wrong_answer(each.posed) for each in mistakes)
        assert len(trainee.mended) == 1
        assert [each.value for each in store.kept("sample", Note)] == [Note("kept")]
