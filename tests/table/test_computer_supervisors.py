"""Supervisors belong to the computer: no way of changing journals lifts a guard."""

import json
import shutil
from pathlib import Path

import pytest

from tablekeeper import pins
from tablekeeper.errors import NeedsSupervisor, Refusal
from tablekeeper.game.cards import CARDS
from tablekeeper.house.loading import load_rules
from tablekeeper.keeper import Keeper, Signature
from tablekeeper.supervisors.computer import Computer, UnusableSupervisorList
from tablekeeper.table import commands as c
from tablekeeper.training.guard import authorise
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.preferences import remember

RELEASED = Path(__file__).parents[1] / "samples" / "journal-1.db"
RELEASED_SUPERVISOR = Signature("Supervisor 1", "2468")
FIRST = Signature("First", "1111")
SECOND = Signature("Second", "2222")
TRAINEE_AS_FIRST = Signature("First", "9999")


@pytest.fixture(autouse=True)
def quick_hashes(monkeypatch):
    monkeypatch.setattr(pins, "_SCRYPT_COST", 2)


@pytest.fixture
def start(tmp_path):
    """Start the program on a journal, given by name or path."""
    controllers = []

    def build(journal, *rules, **options):
        controllers.append(Controller(tmp_path / journal, *rules, **options))
        return controllers[-1]

    yield build
    for controller in controllers:
        controller.close()


def enrolment(signature):
    return c.Enrol(pins.new_supervisor(*signature))


@pytest.fixture
def guarded(start):
    controller = start("main.db")
    assert controller.do(enrolment(FIRST)) is None
    return controller


def made_elsewhere(path, *signatures):
    with Keeper(path) as keeper:
        for signature in signatures:
            keeper.do(enrolment(signature), signatures[0])
    return path


def copy_of(controller, path):
    controller.keeper.journal.copy_to(path)
    return path


def void(controller, signature=None):
    """Why a void is refused, or None."""
    if not controller.table.coup.size:
        assert controller.do(c.DealCard(CARDS["2"])) is None
    return controller.do(c.VoidCoup("A test"), signature)


def corrections(cli, journal):
    answer = json.loads(cli("audit", journal, "--json")[1])
    return [(correction["kind"], correction.get("reason")) for correction in answer["corrections"]]


def test_a_new_journal_is_guarded_at_the_table_in_rules_and_in_train(guarded, start, tmp_path):
    guarded.open(tmp_path / "from-the-menu.db")
    for controller in (guarded, start("by-name.db")):
        assert isinstance(controller.do(c.ChooseRules(load_rules("half-on-six"))), NeedsSupervisor)
        assert isinstance(controller.do(enrolment(TRAINEE_AS_FIRST)), NeedsSupervisor)
        assert isinstance(void(controller), NeedsSupervisor)
        with pytest.raises(Refusal, match="not the PIN"):
            authorise(controller.keeper, TRAINEE_AS_FIRST)
        assert void(controller, FIRST) is None


def test_a_new_journal_is_no_way_to_change_the_rules(start, private_home):
    usual = start(private_home / "table.db", load_rules("half-on-six"))
    usual.do(enrolment(FIRST))
    assert start("new.db", load_rules("standard")).rules.id == "half-on-six"


def test_a_journal_that_will_not_open_leaves_train_guarded(guarded, start, tmp_path):
    (tmp_path / "letter.db").write_text("Not a journal. " * 20)
    controller = start("letter.db")
    assert (controller.keeper, controller.supervisors) == (None, ["First"])
    with pytest.raises(NeedsSupervisor):
        authorise(None, None)
    with pytest.raises(Refusal, match="not the PIN"):
        authorise(None, TRAINEE_AS_FIRST)
    assert authorise(None, FIRST) == "First"


def test_a_journal_made_elsewhere_brings_no_supervisor(guarded, tmp_path):
    guarded.open(made_elsewhere(tmp_path / "hers.db", TRAINEE_AS_FIRST, SECOND))
    assert guarded.supervisors == ["First"]
    assert "First, Second" in guarded.warning
    assert "not the PIN" in str(void(guarded, TRAINEE_AS_FIRST))
    assert "No supervisor is called" in str(void(guarded, SECOND))
    assert void(guarded, FIRST) is None


@pytest.mark.parametrize("where", ["usual", "remembered", "recent", "opened before", "cut short"])
def test_the_supervisors_of_a_released_journal_join(start, private_home, tmp_path, where):
    journal = private_home / "table.db" if where in ("usual", "cut short") else tmp_path / "released.db"
    shutil.copyfile(RELEASED, journal)
    if where == "remembered":
        remember("journal", str(journal))
    elif where == "recent":
        remember("recent", json.dumps([str(journal)]))
    elif where == "opened before":
        start(journal).close()
    elif where == "cut short":
        journal.write_bytes(journal.read_bytes()[:-4096])
    controller = start(made_elsewhere(tmp_path / "hers.db", SECOND))
    assert controller.supervisors == ["Supervisor 1"]
    assert void(controller, RELEASED_SUPERVISOR) is None


def test_a_pin_withdrawn_under_the_release_does_not_join_from_an_old_copy(start, private_home, tmp_path):
    usual = made_elsewhere(private_home / "table.db", FIRST, SECOND)
    remember("journal", str(shutil.copyfile(usual, tmp_path / "old.db")))
    with Keeper(usual) as keeper:
        keeper.do(c.RemoveSupervisor("Second"), FIRST)
    controller = start("new.db")
    assert controller.supervisors == ["First"]
    controller.do(c.RemoveSupervisor("First"), FIRST)
    controller.open(tmp_path / "old.db")
    assert controller.supervisors == []


def test_a_backup_brings_back_no_removed_supervisor_and_no_old_pin(guarded, tmp_path):
    guarded.do(enrolment(SECOND), FIRST)
    backup = copy_of(guarded, tmp_path / "backup.db")
    renewed = Signature("First", "3333")
    guarded.do(c.RemoveSupervisor("Second"), FIRST)
    guarded.do(enrolment(renewed), FIRST)
    guarded.open(backup)
    assert "No supervisor is called" in str(void(guarded, SECOND))
    assert "not the PIN" in str(void(guarded, FIRST))
    assert void(guarded, renewed) is None


def test_the_wait_after_wrong_pins_goes_with_the_computer(guarded, start):
    for _ in range(3):
        void(guarded, TRAINEE_AS_FIRST)
    assert "Too many wrong PINs" in str(void(start("other.db"), FIRST))
    with pytest.raises(Refusal, match="Too many wrong PINs"):
        authorise(None, FIRST)


def test_a_right_pin_ends_the_run_of_wrong_ones(guarded):
    for signature in (TRAINEE_AS_FIRST, TRAINEE_AS_FIRST, FIRST, TRAINEE_AS_FIRST):
        void(guarded, signature)
    assert Computer().read().wrong_pins == 1


def test_a_window_that_was_already_open_is_guarded_too(start):
    earlier = start("earlier.db")
    start("main.db").do(enrolment(FIRST))
    with pytest.raises(NeedsSupervisor):
        authorise(earlier.keeper, None)
    assert isinstance(void(earlier), NeedsSupervisor)


def test_practice_journals_neither_follow_nor_change_the_list(guarded, start, cli, tmp_path):
    practice = start("mock.db", scratch=True)
    assert void(practice) is None
    practice.do(enrolment(SECOND))
    assert cli("simulate", "--shoes", 1, "--seed", 1, "--journal", tmp_path / "simulated.db")[0] == 0
    with Keeper(tmp_path / "simulated.db") as simulated:
        assert simulated.table.pit.supervisors == ()
    assert [supervisor.name for supervisor in Computer().read().supervisors] == ["First"]


def test_no_cut_or_flipped_bit_in_the_list_goes_unnoticed(guarded):
    path = Computer().path
    whole = path.read_bytes()
    for index, byte in enumerate(whole):
        flipped = whole[:index] + bytes([byte ^ 1 << index % 8]) + whole[index + 1 :]
        for damaged in (whole[:index], flipped):
            path.write_bytes(damaged)
            with pytest.raises(UnusableSupervisorList, match="is damaged"):
                Computer().read()


def test_a_damaged_list_is_named_lifts_no_guard_and_is_cured_by_a_reset(guarded, start, cli, tmp_path):
    guarded.close()
    Computer().path.write_text("{}")
    controller = start("new.db")
    assert "supervisors.json, is damaged" in controller.warning
    assert "is damaged" in str(void(controller))
    assert "is damaged" in str(controller.do(enrolment(TRAINEE_AS_FIRST)))
    with pytest.raises(Refusal, match="is damaged"):
        authorise(controller.keeper, None)
    assert cli("reset-pins", tmp_path / "main.db", "--reason", "Damaged")[0] == 0
    assert void(controller) is None


def test_a_list_deleted_while_the_table_is_open_is_written_again(guarded, start):
    Computer().path.unlink()
    assert isinstance(void(guarded), NeedsSupervisor)
    assert start("new.db").supervisors == ["First"]


def test_a_reset_through_another_journal_shows_in_the_audit_of_each(guarded, start, cli, tmp_path):
    guarded.close()
    other = made_elsewhere(tmp_path / "other.db")
    status, output, _ = cli("reset-pins", other, "--reason", "Lost", "--json")
    assert (status, json.loads(output)) == (0, {"removed": ["First"]})
    reopened = start("main.db")
    assert reopened.supervisors == []
    assert reopened.do(enrolment(SECOND)) is None
    assert corrections(cli, other) == [("pin_reset", "Lost")]
    assert corrections(cli, reopened.journal) == [("enrolment", None), ("pin_reset", "Lost"), ("enrolment", None)]


def test_a_reset_with_nobody_enrolled_is_refused(cli, tmp_path):
    status, _, error = cli("reset-pins", made_elsewhere(tmp_path / "plain.db"), "--reason", "Lost")
    assert (status, "No supervisor is enrolled" in error) == (2, True)
