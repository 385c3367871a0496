"""The house file: what it carries, what it leaves alone, and who may take one in."""

import io
import json
from contextlib import ExitStack, contextmanager
from dataclasses import replace

import msgspec
import pytest

from laptops import ONE_QUESTION, SAMPLES, answer, first_release_trainee
from tablekeeper.dealers import read_dealers, store_dealers
from tablekeeper.house.available_rules import list_rules, save
from tablekeeper.house.loading import load_rules
from tablekeeper.house_file.contents import read_house_file, write_house_file
from tablekeeper.keeper import Keeper, Signature
from tablekeeper.pins import new_supervisor
from tablekeeper.supervisors.computer import Computer
from tablekeeper.table.commands import ChooseRules, Enrol, RemoveSupervisor
from tablekeeper.table.pit import Supervisor
from tablekeeper.training.exam.papers import save_paper, saved_papers
from tablekeeper.training.exam.sitting import Exam
from tablekeeper.training.progress import overall
from tablekeeper.training.school import SchoolSettings, keep_school, school_of
from tablekeeper.training.store import TrainingStore
from tablekeeper.training.whole_class.merging import gather_class

FINAL = msgspec.structs.replace(ONE_QUESTION, title="Final")
SCHOOL = SchoolSettings("School 1", ("Clears hands",), ("tie",))


def own_rules(base):
    return save(replace(load_rules(base), name="Salon")).rules


@pytest.fixture
def computer(tmp_path, monkeypatch):
    """Move to another computer, and open its journal and training records."""
    monkeypatch.setattr("tablekeeper.pins._SCRYPT_COST", 4)

    @contextmanager
    def sit_at(name):
        monkeypatch.setenv("TABLEKEEPER_HOME", str(tmp_path / name))
        with ExitStack() as files:
            keeper = files.enter_context(Keeper(tmp_path / name / "table.db", computer=Computer()))
            yield keeper, files.enter_context(TrainingStore())

    return sit_at


@pytest.fixture
def house(cli, monkeypatch):
    """Run the command with a PIN on its standard input."""

    def run(*arguments, pin=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(pin))
        status, out, error = cli("house", *arguments, "--json")
        return status, json.loads(out) if out else error

    return run


@pytest.fixture
def made(computer, house, tmp_path):
    """The instructor's house file, saved while their window is open."""
    with computer("instructor") as (keeper, store):
        keeper.do(ChooseRules(own_rules("half-on-six")))
        keeper.do(Enrol(new_supervisor("Supervisor 1", "2468")))
        store_dealers(["Dealer 12", "Dealer 3"])
        store.enrol("Trainee 1")
        first_release_trainee(store, "Night shift A")
        save_paper(store, FINAL, "")
        keep_school(store, SCHOOL)
        assert house("save", tmp_path / "a.house")[0] == 2
        assert house("save", tmp_path / "a.house", "--by", "Supervisor 1", pin="2468\n")[0] == 0
    return tmp_path / "a.house"


def test_one_step_sets_up_a_new_computer_and_is_on_record(made, computer, house, cli, tmp_path):
    with computer("laptop"):
        pass
    _, shown = house("show", made)
    assert (shown["taken"], read_dealers()) == (False, [])
    status, taken = house("take", made, "--by", "Instructor 1")
    assert (status, taken["taken"], taken["changes"]) == (0, True, shown["changes"])
    with computer("laptop") as (keeper, store):
        assert keeper.table.rules == load_rules("Salon")
        assert keeper.table.rules.bets == load_rules("half-on-six").bets
        assert read_dealers() == ["Dealer 3", "Dealer 12"]
        assert keeper.authorise(Signature("Supervisor 1", "2468")) == "Supervisor 1"
        assert [each.name for each in store.trainees] == ["Night shift A", "Trainee 1"]
        assert (saved_papers(store), school_of(store)) == ([FINAL], SCHOOL)
    assert len(gather_class([tmp_path]).members) == 2
    assert house("take", made) == (0, {"taken": False, "changes": [], "left": []})
    status, out, _ = cli("audit", tmp_path / "laptop" / "table.db", "--json")
    (record,) = [each for each in json.loads(out)["corrections"] if each["kind"] == "house_file"]
    assert (status, record["by"]) == (0, "Instructor 1")
    assert all(change in record["message"] for change in shown["changes"])


def test_it_takes_this_computers_pin_and_not_the_files(made, computer, house):
    with computer("laptop") as (keeper, _):
        keeper.do(Enrol(new_supervisor("Supervisor 2", "1357")))
    for by, pin in (("", ""), ("Supervisor 1", "2468"), ("Supervisor 2", "2468"), ("Supervisor 2", "")):
        assert house("take", made, "--by", by, pin=pin)[0] == 2
    assert (read_dealers(), len(list_rules()[0])) == ([], 5)
    assert house("take", made, "--by", "Supervisor 2", pin="1357")[0] == 0
    assert [each.name for each in Computer().read().supervisors] == ["Supervisor 2", "Supervisor 1"]


def test_nothing_that_a_computer_had_is_lost(made, computer, house, tmp_path):
    with computer("laptop") as (keeper, store):
        own = own_rules("side-bets")
        keeper.do(Enrol(new_supervisor("supervisor 1", "1357")))
        store_dealers(["dealer 12", "Dealer 9"])
        for name in ("Trainee 1", "night shift a", "Trainee 9"):
            answer(store, store.enrol(name), 2)
        save_paper(store, msgspec.structs.replace(FINAL, minutes=5), "")
        keep_school(store, SchoolSettings(judged=("Shuffle",)))
    _, taken = house("take", made, "--by", "supervisor 1", pin="1357")
    assert "Supervisor 1 keeps the PIN that they have on this computer." in taken["left"]
    with computer("laptop") as (keeper, store):
        assert (load_rules("Salon"), keeper.table.rules.name) == (own, "Salon 2")
        assert read_dealers() == ["Dealer 3", "Dealer 9", "dealer 12"]
        assert [(paper.title, paper.minutes) for paper in saved_papers(store)] == [("Final", 30), ("Final (2)", 5)]
        assert school_of(store).judged == ("Shuffle", "Clears hands")
        assert [each.name for each in store.trainees] == ["Night shift A", "Trainee 1", "Trainee 1 (2)", "Trainee 9"]
    merged = sorted((each.trainee.name, overall(each.trainee).asked) for each in gather_class([tmp_path]).members)
    assert merged == [("Night shift A", 2), ("Trainee 1", 0), ("Trainee 1", 2), ("Trainee 9", 2)]
    assert house("show", made)[1]["changes"] == []


def test_an_old_file_does_not_bring_back_a_withdrawn_pin(made, computer, house):
    with computer("instructor") as (keeper, _):
        keeper.do(RemoveSupervisor("Supervisor 1"), Signature("Supervisor 1", "2468"))
    _, taken = house("take", made)
    assert (taken["changes"], Computer().read().supervisors) == ([], ())
    assert "withdrawn" in taken["left"][0]


def test_a_corrected_name_is_carried_to_the_same_person(made, computer, house):
    with computer("laptop"):
        pass
    house("take", made)
    with computer("instructor") as (keeper, store):
        store.rename(store.trainees[1].id, "Trainee 11", keeper, Signature("Supervisor 1", "2468"))
        house("save", made, "--by", "Supervisor 1", pin="2468")
    with computer("laptop"):
        pass
    assert house("take", made, "--by", "Supervisor 1", pin="2468")[1]["changes"] == ["Trainee 1 is renamed Trainee 11."]


def test_it_is_refused_during_a_test_and_while_the_window_is_open(made, computer, house):
    with computer("laptop") as (keeper, store):
        assert "open in another Tablekeeper" in house("take", made)[1]
        Exam.start(store, store.enrol("Trainee 9").id, FINAL, load_rules(), int, keeper)
    assert "A table test is in progress" in house("take", made)[1]


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (lambda text: text[: len(text) // 2], "damaged"),
        (lambda text: text.replace(b"Dealer 12", b"Dealer 13"), "damaged"),
        (lambda text: text.replace(b'"format":1', b'"format":2', 1), "newer Tablekeeper"),
        (lambda text: b"", "not a house file"),
        (lambda text: b"name = 'Rules'", "not a house file"),
    ],
)
def test_a_spoilt_file_is_refused(tmp_path, house, spoil, why):
    (tmp_path / "a.house").write_bytes(spoil((SAMPLES / "house-format-1.house").read_bytes()))
    status, error = house("take", tmp_path / "a.house")
    assert (status, read_dealers()) == (2, [])
    assert why in error


@pytest.mark.parametrize(
    "change",
    [{"supervisors": (Supervisor("Supervisor 1", "plain"),)}, {"dealers": ("x" * 61,)}, {"papers": (ONE_QUESTION,)}],
)
def test_a_file_made_with_unusable_contents_is_refused(tmp_path, house, change):
    sample = read_house_file(SAMPLES / "house-format-1.house")
    write_house_file(msgspec.structs.replace(sample, **change), tmp_path / "a.house")
    assert "damaged" in house("take", tmp_path / "a.house")[1]


def test_format_1_is_taken_in_whole(computer, house):
    with computer("laptop"):
        pass
    assert house("take", SAMPLES / "house-format-1.house")[0] == 0
    with computer("laptop") as (keeper, store):
        assert (keeper.table.rules.name, read_dealers()) == ("Salon", ["Dealer 3", "Dealer 12"])
        assert keeper.authorise(Signature("Supervisor 1", "2468")) == "Supervisor 1"
        assert [each.name for each in store.trainees] == ["Night shift A", "Trainee 1"]
        assert (saved_papers(store), school_of(store)) == ([FINAL], SCHOOL)
