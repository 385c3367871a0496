import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import pytest
from msgspec.structs import replace

from sitter import LONG, Clock, dealt, staked, step, steps_made
from tablekeeper.errors import DamagedJournal, JournalError, NeedsSupervisor, Refusal
from tablekeeper.game.coup import deal
from tablekeeper.house.loading import load_rules
from tablekeeper.keeper import Keeper, Signature
from tablekeeper.pins import new_supervisor
from tablekeeper.table.commands import Enrol
from tablekeeper.training.bank import questions
from tablekeeper.training.exam.events import HowEnded
from tablekeeper.training.exam.filing import filed, finished, unfinished
from tablekeeper.training.exam.setting import Craft, ExamSettings, set_paper
from tablekeeper.training.exam.sitting import Exam, void_unreadable
from tablekeeper.training.mock.moves import TakenBack
from tablekeeper.training.skills import Skill
from tablekeeper.training.store import TrainingStore

STANDARD = load_rules()


class Room:
    def __init__(self, folder):
        self.store, self.keeper, self.clock = (
            TrainingStore(folder / "training.db"),
            Keeper(folder / "table.db"),
            Clock(),
        )
        self.trainee = self.store.enrol("Trainee 3").id

    def start(self, signature=None, **changes):
        setting = replace(LONG, **changes)
        return Exam.start(self.store, self.trainee, setting, STANDARD, self.clock, self.keeper, signature)

    def complete(self, exam):
        while exam.running:
            step(exam)
        return exam

    def restart(self, *statements, **options):
        self.store.close()
        with closing(sqlite3.connect(self.store.journal.path)) as file, file:
            for statement in statements:
                file.execute(statement)
        self.store, self.clock = TrainingStore(self.store.journal.path, **options), Clock()


@pytest.fixture
def room(tmp_path):
    made = Room(tmp_path)
    yield made
    made.store.close()
    made.keeper.close()


def test_a_seed_gives_a_class_the_same_paper_but_not_a_worksheets():
    paper = set_paper(LONG, STANDARD)
    assert paper == set_paper(LONG, STANDARD) != set_paper(replace(LONG, seed=2), STANDARD)
    assert list(paper.questions[:3]) != questions(Skill.TOTAL, 3, LONG.seed, STANDARD, LONG.level)


def test_at_least_half_the_virtual_coups_turn_on_players_third_card():
    coups = [deal(each.packet)[0] for each in set_paper(replace(LONG, coups=20), STANDARD).coups]
    assert sum(len(coup.player) == 3 and 3 <= sum(c.value for c in coup.banker[:2]) % 10 <= 6 for coup in coups) >= 10


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        (ExamSettings(coups=0), "nothing to test"),
        (ExamSettings(pass_paying=101), "Pass mark must be from 0 to 100"),
        (ExamSettings(coups=-1), "Coups must be"),
        (ExamSettings(virtual=True, own_wagers=True), "simulated bettors"),
    ],
)
def test_a_setting_that_makes_no_sense_is_refused(setting, message):
    with pytest.raises(Refusal, match=message):
        set_paper(setting, STANDARD)


@pytest.mark.parametrize(("needed", "ticks", "passed"), [(90, Craft, True), (91, Craft, False), (90, ["calls"], False)])
def test_a_pass_needs_the_pace_and_every_tick(room, needed, ticks, passed):
    exam = room.start(coups=3, pace=needed, crafts=tuple(Craft))
    step(exam)
    room.clock.now += 120_000
    while exam.progress.trainee_coup:
        step(exam)
    room.clock.now += 600_000
    result = room.complete(exam).sign(list(ticks), "", room.keeper).result
    assert (result.pace, result.used, result.errors, result.passed) == (90, 720_000, (), passed)


def test_a_move_after_time_is_up_does_not_count(room):
    exam = room.start(minutes=2)
    while not exam.progress.done:
        step(exam)
    made = steps_made(exam.progress)
    room.clock.now += 125_000
    step(exam)
    result = exam.sign((), "", room.keeper).result
    assert steps_made(exam.progress) == made
    assert (result.ending, result.used, result.not_reached, result.passed) == (HowEnded.TIME, 120_000, 11, False)
    scores = {score.part: (score.right, score.out_of) for score in result.scores}
    assert (scores["cards"], scores["result"], scores["total"]) == ((1, 6), (1, 6), (0, 3))


@pytest.mark.parametrize("year", [2001, 2101])
def test_the_clock_resumes_from_the_record_whatever_the_time_of_day(room, year):
    exam = room.start(minutes=10)
    step(exam)
    room.clock.now += 65_000
    exam.tick()
    room.restart(clock=lambda: datetime(year, 1, 1, tzinfo=UTC))
    exam = Exam(room.store, unfinished(room.store), room.clock)
    room.clock.now += 999_000
    with pytest.raises(Refusal, match="Carry on"):
        step(exam)
    exam.resume()
    room.clock.now += 5_000
    assert (exam.left, steps_made(exam.progress), exam.progress.restarts) == (530_000, 1, (0,))


def test_answers_reach_progress_only_with_the_result(room):
    exam = room.start(coups=0, skills=(Skill.TOTAL,), questions=2)
    exam.answer(str((int(exam.progress.posed.answer) + 1) % 10))
    room.complete(exam)
    assert not room.store.trainee(room.trainee).mistakes
    exam.sign((), "", room.keeper)
    (mistake,) = room.store.trainee(room.trainee).mistakes
    assert room.store.mistake(mistake).source == "test"


def test_a_finished_test_cannot_be_changed(room):
    exam = room.complete(room.start(coups=1))
    with pytest.raises(Refusal, match="over"):
        exam.play(TakenBack())
    first = exam.sign((), "Steady.", room.keeper)
    with pytest.raises(Refusal, match="filed"):
        Exam(room.store, exam.number, room.clock).sign((), "Better.", room.keeper)
    assert filed(room.store, exam.number) == first
    assert not first.altered


def test_a_result_edited_in_the_file_says_so(room):
    room.complete(room.start(coups=1)).sign((), "Slow.", room.keeper)
    room.restart("DROP TRIGGER no_update", "UPDATE records SET body = replace(body, 'Slow.', 'Fast.')")
    assert filed(room.store, 1).altered


def test_so_does_one_whose_paper_was_edited_before_it_was_filed(room):
    room.complete(room.start(coups=1))
    room.restart("DROP TRIGGER no_update", """UPDATE records SET body = replace(body, 'paying":90', 'paying":10')""")
    assert Exam(room.store, 1, room.clock).sign((), "", room.keeper).altered


def test_one_test_is_open_at_a_time_and_a_damaged_one_is_voided(room):
    step(room.start())
    with pytest.raises(Refusal, match="in progress"):
        room.start()
    room.restart("DROP TRIGGER no_update", "UPDATE records SET body = replace(body, 'Dealt', 'Lost')")
    with pytest.raises(DamagedJournal):
        Exam(room.store, 1, room.clock)
    with pytest.raises(Refusal, match="in progress"):
        room.start()
    void_unreadable(room.store, "Damaged.", room.keeper, None)
    void = filed(room.store, 1)
    assert (void.is_void, void.result.name, void.result.passed) == (True, "Trainee 3", False)
    room.complete(room.start()).sign((), "", room.keeper)
    assert (finished(room.store), unfinished(room.store)) == ([2, 1], None)


def test_setting_and_filing_need_a_pin_where_supervisors_are_enrolled(room):
    room.keeper.do(Enrol(new_supervisor("Supervisor 1", "2468")))
    with pytest.raises(NeedsSupervisor):
        room.start()
    with pytest.raises(Refusal, match="not the PIN"):
        room.start(Signature("Supervisor 1", "1111"))
    assert unfinished(room.store) is None
    exam = room.complete(room.start(Signature("Supervisor 1", "2468"), coups=1))
    with pytest.raises(NeedsSupervisor):
        exam.sign((), "", room.keeper)
    result = exam.sign((), "", room.keeper, Signature("Supervisor 1", "2468")).result
    assert result.set_by == result.signed_by == "Supervisor 1"


def test_set_wagers_cannot_be_changed_and_own_wagers_cannot_be_skipped(room):
    exam = room.start()
    with pytest.raises(Refusal, match="sets its own wagers"):
        exam.play(staked(STANDARD, "1 tie 5"))
    room.complete(exam).sign((), "", room.keeper)
    with pytest.raises(Refusal, match="Place the wagers first"):
        room.start(virtual=False, own_wagers=True).play(*dealt("P2"))


def test_a_failed_write_that_reached_the_disk_is_not_made_twice(room, monkeypatch):
    exam, keep = room.start(), room.store.keep

    def keep_and_fail(*arguments):
        keep(*arguments)
        raise JournalError("The disk failed.")

    with monkeypatch.context() as patch, pytest.raises(JournalError):
        patch.setattr(room.store, "keep", keep_and_fail)
        step(exam)
    step(exam)
    assert steps_made(exam.progress) == steps_made(Exam(room.store, 1, room.clock).progress) == 1


def test_format_1_opens_whole(tmp_path, keeper_of):
    """The sample holds a filed test with every kind of event and move, and a second test that is half sat."""
    shutil.copy(Path(__file__).parents[1] / "samples" / "table-test-format-1.db", tmp_path / "sample.db")
    with TrainingStore(tmp_path / "sample.db") as store:
        assert not store.unreadable
        assert not store.journal.altered(store.journal.records())
        assert (finished(store), unfinished(store)) == ([1], 2)
        result, progress = filed(store, 1).result, Exam(store, 1, Clock()).progress
        assert [(score.part, score.right, score.out_of) for score in result.scores] == [
            ("cards", 1, 1),
            ("result", 1, 1),
            ("wagers", 2, 3),
            ("order", 1, 1),
            ("total", 1, 1),
        ]
        assert (result.name, result.pace, result.slips, result.interruptions) == ("Trainee 3", 60, 1, 1)
        assert (result.absences, result.satisfactory, result.passed) == (("Coup 1",), (Craft.MANNER,), False)
        assert [error.due for error in result.errors] == ["It loses: take it."]
        assert progress.trainee_coups[0].coup.cards == ("2h", "K", "3", "4", "7", "5")
        exam = Exam(store, 2, Clock())
        assert steps_made(exam.progress) == 3
        exam.resume()
        while exam.running:
            step(exam)
        assert exam.sign((), "", keeper_of()).result.passed
