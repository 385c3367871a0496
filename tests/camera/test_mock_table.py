"""The camera at the mock table and in a table test."""

import pytest

from camera_felt import CameraFelt
from mock_user import mock_table, open_page
from sitter import Clock
from tablekeeper.game.coup import Hand
from tablekeeper.training.exam.setting import ExamSettings
from tablekeeper.training.exam.wording import conduct
from tablekeeper.training.mock.moves import Faulted
from tablekeeper.training.mock.tasks import Task
from tablekeeper_ui.train.mock import camera as mock_camera
from user import keys

# Player has 5, and is owed the next card.
OPENING = "p:2c b:Kh p:3d b:4s"


@pytest.fixture
def school(open_window, monkeypatch):
    window = open_window()
    return window, CameraFelt(window, monkeypatch)


def prompt_of(view):
    return view.felt.prompt.describe()


def test_practice_marks_a_wrong_draw_with_no_key_and_takes_the_card_once_it_is_moved(school):
    window, felt = school
    table = mock_table(window, "F3").table
    felt.lay(f"{OPENING} b:7s")
    assert "Missed." in prompt_of(table.table_view)
    assert "Take the 7♠ from Banker." in prompt_of(table.table_view)
    assert [mark.task for mark in table.run.first_tries if mark.fault] == [Task.CARDS]
    felt.change(4, hand=Hand.PLAYER)
    assert table.run.trainee_coup.coup.player == ("2c", "3d", "7s")
    assert window.controller.table.coup.size == 0


def test_unaided_a_wrong_draw_stands_with_no_hint(school):
    window, felt = school
    table = mock_table(window, "F4").table
    felt.lay(OPENING)
    before = prompt_of(table.table_view)
    felt.lay("b:7s")
    assert table.run.trainee_coup.coup.banker == ("Kh", "4s", "7s")
    assert prompt_of(table.table_view) == before


def test_cards_cleared_while_the_trainee_pays_are_not_entered_for_the_next_coup(school):
    window, felt = school
    table = mock_table(window, "F4").table
    felt.lay("p:9h b:2c p:Ks b:3d")
    keys(window, "<Return><Left>")
    felt.clear()
    keys(window, "t" * len(table.run.trainee_coup.wagers) + "<Return>")
    felt.lay("p:4c")
    assert (table.run.number, table.run.trainee_coup.coup.cards) == (2, ("4c",))


def test_an_assessor_has_a_card_too_many_marked_for_them(school):
    window, felt = school
    table = mock_table(window, "F9").table
    felt.lay("p:9h b:2c p:Ks b:3d b:4s")
    assert table.run.trainee_coup.faults == (Faulted(Task.CARDS),)


def test_the_coached_table_follows_the_camera(school):
    window, felt = school
    table = mock_table(window, "F2").table
    felt.lay(OPENING)
    assert table.table.coup.cards == ("2c", "Kh", "3d", "4s")


def test_a_doubtful_read_costs_a_trainee_no_time_and_the_record_names_the_camera(school, monkeypatch):
    window, felt = school
    window.go("train").context.enrol("Trainee 3")
    page = open_page(window, "exam")
    page.clock = clock = Clock()
    monkeypatch.setattr(mock_camera, "milliseconds", clock)
    page.show_setup(ExamSettings(coups=1, minutes=1, own_wagers=False, virtual=False))
    keys(window, "<Return>")
    felt.lay("p:9h b:2c p:Ks?")
    clock.now += 40_000
    keys(window, "<Return>")
    felt.lay("b:3d")
    keys(window, "<Backspace>3")
    exam = page.exam
    coup = exam.progress.trainee_coup
    assert coup.coup.cards == ("9h", "2c", "Ks", "3")
    assert (exam.left, coup.dealing_time(exam.used), max(step.took for step in coup.steps)) == (60_000, 0, 0)
    exam.end_early()
    assert conduct(exam.preview())[-3:] == [
        "The camera entered 3 cards.",
        "1 card that the camera saw was taken back.",
        "The camera’s questions took 40 seconds, which were not counted.",
    ]
