"""One class over the training files of several computers."""

import json
import shutil
import sqlite3
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import pytest

from laptops import FIRST_RELEASE, answer, first_release_trainee, pass_a_test
from learner import Calendar
from tablekeeper.house.loading import load_rules
from tablekeeper.journal.building import mark_carried_on
from tablekeeper.journal.format import TRAINING
from tablekeeper.journal.identity import CarryReason
from tablekeeper.training import events, progress
from tablekeeper.training.course.outline import stages
from tablekeeper.training.course.standing import end_stages
from tablekeeper.training.skills import Skill
from tablekeeper.training.store import Attempt, TrainingStore
from tablekeeper.training.whole_class.handing_in import hand_in
from tablekeeper.training.whole_class.merging import class_seen_from, gather_class
from tablekeeper.training.whole_class.people import SAME_PERSON, SamePerson

COURSE = stages(load_rules())


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "class").mkdir()
    return tmp_path / "class"


@pytest.fixture
def laptop(folder):
    """Open a laptop's records in the class's folder. Each opening is a minute later than the last."""
    calendar = Calendar()

    def open_store(name):
        calendar.now += timedelta(minutes=1)
        return TrainingStore(folder / f"{name}.db", calendar)

    return open_store


def rows(whole):
    return [(each.trainee.name, progress.overall(each.trainee).asked, len(each.tests)) for each in whole.members]


def test_one_person_on_three_laptops_is_one_row_with_answers_in_the_order_given(laptop, folder, keeper_of):
    for name, right in (("c", False), ("a", False), ("b", True)):
        with laptop(name) as store:
            trainee = store.enrol("Trainee 7", "seven")
            answer(store, trainee, 30, right)
            end_stages(store, trainee, COURSE[: ord(name) - ord("a") + 1], mastered=name != "c")
            if right:
                pass_a_test(store, trainee, keeper_of())
    whole = gather_class([folder])
    assert (rows(whole), whole.problems) == ([("Trainee 7", 91, 1)], [])
    assert whole.members[0].mastered == {stage.id for stage in COURSE[:2]}
    lately = progress.recent(whole.members[0].trainee, Skill.THIRD_CARD)
    assert (lately.asked, lately.right) == (50, 30)


def test_copies_and_a_file_that_carries_on_double_nothing(laptop, folder, keeper_of):
    with laptop("a") as store:
        trainee = store.enrol("Trainee 7")
        answer(store, trainee, 3)
        pass_a_test(store, trainee, keeper_of())
    for copy in ("old copy", "restored"):
        shutil.copy(folder / "a.db", folder / f"{copy}.db")
    mark_carried_on(folder / "restored.db", TRAINING, CarryReason.RESTORED)
    for name, count in (("a", 10), ("restored", 100)):
        with laptop(name) as store:
            answer(store, trainee, count)
    whole = gather_class([folder, folder / "a.db"])
    assert (rows(whole), whole.problems) == ([("Trainee 7", 114, 1)], [])


def test_a_replayed_mistake_is_mended_and_counts_in_no_score(laptop, folder):
    for name in "ab":
        with laptop(name) as store:
            trainee = store.enrol("Trainee 7", "seven")
            answer(store, trainee, 1, right=False)
    with laptop("b") as store:
        (number,) = store.trainees[0].mistakes
        posed = store.mistake(number).posed
        store.answer(Attempt(trainee.id, posed, posed.answer, 1, events.AnswerSource.REPLAY, number))
    merged = gather_class([folder]).members[0].trainee
    assert (progress.overall(merged).asked, len(merged.mistakes), merged.mended) == (2, 2, {max(merged.mistakes)})


@pytest.mark.parametrize(
    ("one", "other", "expected"),
    [
        (["Night shift A"], ["night  SHIFT a"], ["Night shift A"]),
        (["Trainee 1"], ["Trainee 1"], ["Trainee 1", "Trainee 1"]),
        (["Allievo 1"], ["Allievo 1"], ["Allievo 1", "Allievo 1"]),
        (["Trainee 1", "Trainee 2"], ["Trainee 1", "Trainee 2"], ["Trainee 1", "Trainee 1", "Trainee 2", "Trainee 2"]),
        (["Trainee 3"], ["Trainee 3"], ["Trainee 3"]),
    ],
)
def test_the_first_releases_trainees_merge_by_name_unless_it_was_the_one_offered(laptop, folder, one, other, expected):
    for name, trainees in (("a", one), ("b", other)):
        with laptop(name) as store:
            for trainee in trainees:
                first_release_trainee(store, trainee)
    assert [name for name, *_ in rows(gather_class([folder]))] == expected


def test_the_released_samples_join_a_later_namesake_and_are_left_as_they_are(laptop, folder):
    for sample in FIRST_RELEASE:
        shutil.copy(sample, folder)
    alone = [rows(gather_class([sample]))[0] for sample in FIRST_RELEASE]
    assert alone[0] == ("Trainee 3", 16, 0)
    with laptop("new") as store:
        answer(store, store.enrol("trainee 3"), 5)
    assert rows(gather_class([folder])) == [("Trainee 3", 16 + alone[1][1] + 5, 1)]
    assert all((folder / sample.name).read_bytes() == sample.read_bytes() for sample in FIRST_RELEASE)


def test_a_later_renaming_keeps_the_person_and_hands_nothing_to_a_namesake(laptop, folder, keeper_of):
    keeper = keeper_of()
    with laptop("a") as store:
        answer(store, first_release_trainee(store, "Trainee 7"), 1)
    with laptop("b") as store:
        trainee = first_release_trainee(store, "Trainee 7")
        pass_a_test(store, trainee, keeper)
        store.rename(trainee.id, "Trainee 8", keeper)
    with laptop("c") as store:
        store.enrol("Trainee 8")
    whole = gather_class([folder])
    assert sorted(rows(whole)) == [("Trainee 8", 0, 0), ("Trainee 8", 2, 1)]
    assert [test.result.name for member in whole.members for test in member.tests] == ["Trainee 7"]


def test_namesakes_who_were_enrolled_apart_count_apart_until_the_instructor_says(laptop, folder):
    for name in "ab":
        with laptop(name) as store:
            answer(store, store.enrol("Trainee 7", name), 2)
    whole = gather_class([folder])
    assert whole.namesakes(whole.members[0]) == [whole.members[1]]
    for parted, expected in ((False, [("Trainee 7", 4, 0)]), (True, [("Trainee 7", 2, 0)] * 2)):
        with laptop("a") as store:
            store.keep(SAME_PERSON, SamePerson("a", "b", parted=parted))
        assert rows(gather_class([folder])) == expected


def test_a_trainee_leaves_the_page_when_removed_here_or_everywhere(laptop, folder, keeper_of):
    for name in "ab":
        with laptop(name) as store:
            answer(store, store.enrol("Trainee 7", "seven"), 2)
    with laptop("a") as store:
        store.remove(store.trainees[0].id, keeper_of())
    assert rows(class_seen_from(folder / "b.db", [folder])) == [("Trainee 7", 4, 0)]
    assert rows(class_seen_from(folder / "a.db", [folder])) == []
    with laptop("b") as store:
        store.remove(store.trainees[0].id, keeper_of())
    assert rows(gather_class([folder])) == []


def test_handing_in_replaces_only_a_copy_that_it_wholly_holds(tmp_path, folder):
    with TrainingStore(tmp_path / "own.db") as store:
        trainee = store.enrol("Trainee 7")
        first = hand_in(store, folder)
        answer(store, trainee, 2)
        assert hand_in(store, folder) == first
        assert rows(gather_class([folder])) == [("Trainee 7", 2, 0)]
        with TrainingStore(first) as copy:
            copy.enrol("Trainee 8")
        assert hand_in(store, folder) != first
    assert len(gather_class([first]).members) == 2


def test_the_command_gives_json_and_a_spreadsheet(cli, laptop, folder, keeper_of, tmp_path):
    with laptop("a") as store:
        trainee = store.enrol("Trainee 7")
        answer(store, trainee, 3, right=False)
        pass_a_test(store, trainee, keeper_of())
    Path(folder / "notes.txt").write_text("Not records.")
    status, out, _ = cli("class", folder, "--json", "--to", tmp_path / "class.csv")
    (found,) = json.loads(out)["trainees"]
    assert (status, found["name"], found["answers"], found["right"]) == (0, "Trainee 7", 4, 1)
    assert [(test["passed"], test["name"]) for test in found["tests"]] == [(True, "Trainee 7")]
    assert "Trainee 7,1,2026-03-02,4,1," in (tmp_path / "class.csv").read_text()
    assert "Trainee 7: 1 right out of 4\n    ✓ Passed · 2026-03-02 · as Trainee 7" in cli("class", folder)[1]


def test_a_pass_that_was_edited_in_is_no_pass_and_a_damaged_file_is_named(cli, laptop, folder, keeper_of):
    with laptop("a") as store:
        pass_a_test(store, store.enrol("Trainee 7"), keeper_of(), right=False)
    with closing(sqlite3.connect(folder / "a.db")) as file, file:
        file.execute("DROP TRIGGER no_update")
        file.execute("""UPDATE records SET body = replace(body, '"passed":false', '"passed":true')""")
    (folder / "cut.db").write_bytes(FIRST_RELEASE[0].read_bytes()[:5000])
    status, out, _ = cli("class", folder, "--json")
    found = json.loads(out)
    assert [(test["passed"], test["verdict"]) for test in found["trainees"][0]["tests"]] == [(False, "altered")]
    assert (status, sorted(Path(each["file"]).name for each in found["findings"])) == (1, ["a.db", "cut.db"])


def test_the_command_refuses_what_holds_no_class(cli, folder, keeper_of):
    journal = keeper_of().journal.path
    for path, why in (
        (folder, "no training records"),
        (folder / "gone.db", "no file"),
        (journal, "not a file of training"),
    ):
        status, out, error = cli("class", path)
        assert (status, out) == (2, "")
        assert why in error
