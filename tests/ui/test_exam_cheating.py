"""Each way in which a trainee might get a pass that they have not earned."""

import csv
import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QWidget

from mock_user import aimed, wagers
from sitter import Clock
from tablekeeper.files import training_file
from tablekeeper.journal.writer import local_now
from tablekeeper.keeper import Signature
from tablekeeper.pin_reset import reset_pins
from tablekeeper.pins import new_supervisor
from tablekeeper.table.commands import Enrol
from tablekeeper.training.exam.filing import filed, unfinished
from tablekeeper.training.exam.setting import ExamSettings
from tablekeeper.training.progress import overall
from tablekeeper.training.roster import export_class, own_class
from tablekeeper.training.roster import tests_by_trainee as filed_by_trainee
from tablekeeper.training.skills import Skill
from tablekeeper_ui.kit import files
from tablekeeper_ui.kit.dialog import Dialog
from tablekeeper_ui.places import PLACES
from tablekeeper_ui.train.context import TrainPage
from user import click, keys, words

PIN = "2468<Return>"
ONE_COUP = ExamSettings(coups=1, own_wagers=True, crafts=())
HALF_DEALT = wagers("1 banker 100") + aimed("PK BK P7")
THE_REST = aimed("B8") + "<Return>b95<Return><Return>"


@pytest.fixture(autouse=True)
def quick_pins(monkeypatch):
    monkeypatch.setattr("tablekeeper.pins._SCRYPT_COST", 4)


@pytest.fixture
def guarded(open_window):
    window = open_window()
    window.controller.do(Enrol(new_supervisor("Supervisor 1", "2468")))
    window.go("train").context.enrol("Trainee 3")
    return window


def start(window, setting=ONE_COUP):
    train = window.go("train")
    train.go("exam")
    keys(window, PIN)
    page = train.pages["exam"]
    page.clock = Clock()
    page.show_setup(setting)
    keys(window, "<Return>")
    return page


@pytest.fixture
def sitting(guarded):
    """A window in the middle of a coup of a test."""
    start(guarded)
    keys(guarded, HALF_DEALT)
    return guarded


def exam_page(window):
    return window.screens["train"].pages["exam"]


def shut(window):
    window.close()
    window.screens["train"].context.close()
    window.controller.close()


def assert_locked(window):
    assert window.place == "train"
    assert exam_page(window).isVisible()
    assert not window.menu.isVisible()
    assert not any(dialog.isVisible() for dialog in window.findChildren(Dialog))
    assert not (window.menu.guests.display and window.menu.guests.display.isVisible())


def try_every_way_out(window):
    keys(
        window,
        "<F1><Escape><F10><F2><F3><Escape><Ctrl+1><Ctrl+3><Ctrl+4><Ctrl+5><Ctrl+6><Ctrl+G><Ctrl+N><Ctrl+O><Ctrl+B>",
    )
    assert_locked(window)
    for control in (*window.top_bar.findChildren(QAbstractButton), window.top_bar.status):
        QTest.mouseClick(control, Qt.MouseButton.LeftButton)
        assert_locked(window)
    for place in PLACES:
        window.go(place.id)
    for page in TrainPage:
        window.screens["train"].go(page)
    window.show_help()
    window.perform_action("staff")
    assert_locked(window)


@pytest.fixture(autouse=True)
def no_file_dialog(monkeypatch):
    monkeypatch.setattr(files, "_chosen", lambda _: pytest.fail("a file dialog was opened"))


def test_no_key_tab_menu_or_page_leads_out_of_a_test(sitting):
    try_every_way_out(sitting)
    assert [action.shortcut().toString() for action in sitting.actions() if action.isEnabled()] == ["F1"]
    keys(sitting, aimed("B8"))
    assert exam_page(sitting).exam.progress.trainee_coup.coup.size == 4


def test_no_key_gives_the_rule_during_a_question(guarded):
    page = start(guarded, ExamSettings(coups=0, skills=(Skill.THIRD_CARD,), crafts=()))
    showing = {each for each in guarded.findChildren(QWidget) if each.isVisible()}
    before = words(guarded)
    keys(guarded, "h?gsic<F2><F3><F4><F5><F6><F7><Backspace>")
    assert {each for each in guarded.findChildren(QWidget) if each.isVisible()} == showing
    assert (words(guarded), page.exam.progress.answers) == (before, ())


def test_an_answer_cannot_be_taken_back(guarded):
    page = start(guarded, ExamSettings(coups=0, skills=(Skill.TOTAL,), crafts=()))
    keys(guarded, "4<Backspace><Ctrl+Z>")
    assert [answer.given for answer in page.exam.progress.answers] == ["4"]


def test_a_virtual_card_that_was_seen_stays_where_it_was_dealt(guarded):
    page = start(guarded, ExamSettings(coups=1, virtual=True, crafts=()))
    keys(guarded, "<Right><Backspace><Ctrl+Z>")
    assert len(page.exam.progress.trainee_coup.coup.banker) == 1
    keys(guarded, "<F8><Return>")
    assert [error.item for error in page.exam.preview().errors] == ["Coup 1"]


def test_a_guest_display_left_open_is_closed(guarded):
    guarded.menu.guests.toggle()
    start(guarded)
    assert_locked(guarded)


def test_ending_early_opens_nothing_and_shows_no_marks(sitting):
    keys(sitting, "<F8><Return>")
    try_every_way_out(sitting)
    keys(sitting, "<Return>1357<Return>")
    assert "not the PIN" in words(sitting)
    assert "ERRORS" not in words(sitting)
    assert unfinished(exam_page(sitting).context.store) == 1


def test_filing_unlocks_everything(sitting):
    keys(sitting, THE_REST + "<Return>" + PIN + "<Return>")
    assert "Filed by Supervisor 1, with their PIN." in words(sitting)
    keys(sitting, "<Ctrl+3>")
    assert sitting.place == "check"
    assert all(action.isEnabled() for action in sitting.actions())


@pytest.mark.parametrize("journal", ["the same", "a new one", "one that will not open"])
def test_a_restart_stays_locked_and_waits_for_the_pin(sitting, open_window, tmp_path, journal):
    (tmp_path / "bad.db").write_text("not a journal")
    paths = {"the same": sitting.controller.journal, "a new one": tmp_path / "new.db"}
    shut(sitting)
    window = open_window(journal=paths.get(journal, tmp_path / "bad.db"))
    try_every_way_out(window)
    keys(window, "<Return>1357<Return>")
    assert not exam_page(window).exam.running
    exam_page(window).context.store.clock = lambda: local_now() + timedelta(minutes=6, seconds=10)
    keys(window, PIN + THE_REST)
    assert "The test is over" in words(window)
    keys(window, "<Return>" + PIN)
    assert "restarted 1 time. During: Coup 1.\nIt was closed for up to 7 minutes." in words(window)


def test_a_new_journal_does_not_let_a_trainee_file_their_own_test(sitting, tmp_path):
    keys(sitting, THE_REST)
    sitting.controller.open(tmp_path / "new.db")
    keys(sitting, "<Return>1357<Return>")
    assert "not the PIN" in words(sitting)
    keys(sitting, PIN + "<Return>")
    assert unfinished(exam_page(sitting).context.store) is None


def test_a_second_window_is_locked_until_the_test_is_filed(open_window, guarded):
    earlier = open_window()
    earlier.go("check")
    guarded.activateWindow()
    QTest.qWaitForWindowActive(guarded)
    page = start(guarded)
    earlier.lock.look()
    later = open_window()
    for window in (earlier, later):
        try_every_way_out(window)
        keys(window, "<Return>")
        assert "A table test is open in another window" in words(window)
    page.exam.end_early()
    result = page.exam.sign((), "", guarded.controller.keeper, Signature("Supervisor 1", "2468")).result
    assert result.absences == ("Coup 1",)
    later.lock.look()
    assert later.go("check") is later.screens["check"]


def test_closing_the_first_window_does_not_free_the_second(sitting, open_window):
    second = open_window()
    shut(sitting)
    second.lock.look()
    keys(second, "<Return>")
    assert "This test was interrupted" in words(second)
    try_every_way_out(second)


def test_a_damaged_test_stays_locked_until_the_instructor_voids_it(sitting, open_window):
    shut(sitting)
    with closing(sqlite3.connect(training_file())) as file, file:
        file.execute("DROP TRIGGER no_update")
        file.execute("UPDATE records SET body = replace(body, 'Dealt', 'Lost')")
    window = open_window()
    try_every_way_out(window)
    keys(window, "<Return>" + PIN)
    assert "Test voided" in words(window)
    assert "No errors" not in words(window)
    assert not window.lock.is_on


def test_resetting_the_pins_to_file_ones_own_pass_is_on_the_record(sitting, open_window):
    keys(sitting, THE_REST)
    shut(sitting)
    reset_pins(sitting.controller.journal, "Lost.", [])
    window = open_window(journal=sitting.controller.journal)
    keys(window, "<Return>")
    assert "The supervisors or their PINs were changed during the test." in words(window)
    assert "Filed with no PIN." in words(window)


def test_the_instructor_sees_take_backs_and_errors_before_filing(sitting):
    keys(sitting, "<Backspace>" + aimed("P7 B9") + "<Backspace>" + THE_REST.replace("95", "100") + "<Return>" + PIN)
    assert "2 entries were taken back. During: Coup 1 (×2)." in words(sitting)
    assert "Pay 95." in words(sitting).replace(".00", "")
    assert unfinished(exam_page(sitting).context.store) == 1


@pytest.mark.parametrize(("choice", "verdict", "counts"), [(1, "Failed for conduct", True), (2, "Test voided", False)])
def test_full_marks_can_be_failed_for_conduct_or_voided_with_a_reason(sitting, choice, verdict, counts):
    keys(sitting, THE_REST + "<Return>" + PIN)
    page = exam_page(sitting)
    store = page.context.store
    page.view.filing.setCurrentIndex(choice)
    keys(sitting, "<Return>")
    assert "Give a reason." in words(page)
    page.view.remarks.setFocus()
    keys(sitting, "Used a phone.<Return>")
    assert verdict in words(page)
    assert "Used a phone." in words(page)
    assert all(score.passed for score in filed(store, 1).result.scores)
    assert not filed(store, 1).result.passed
    assert bool(filed_by_trainee(store)) is counts
    assert overall(store.trainees[0]).asked == 0


def test_choosing_another_trainee_does_not_move_the_test(sitting):
    context = exam_page(sitting).context
    sitter = context.trainee
    context.enrol("Trainee 4")
    keys(sitting, THE_REST + "<Return>" + PIN + "<Return>")
    test = filed(context.store, 1)
    assert (test.trainee, test.result.name, test.result.passed) == (sitter.id, "Trainee 3", True)


def test_renaming_does_not_hand_a_pass_on(sitting, tmp_path):
    keys(sitting, THE_REST + "<Return>" + PIN + "<Return>")
    context = exam_page(sitting).context
    context.store.rename(context.trainee.id, "Trainee 9", sitting.controller.keeper, Signature("Supervisor 1", "2468"))
    rows = sitting.screens["train"].go("roster").table.rows
    assert rows.index(0, rows.columnCount() - 1).data() == "✓ Passed\nas Trainee 3"
    export_class(own_class(context.store), tmp_path / "class.csv")
    (row,) = csv.DictReader((tmp_path / "class.csv").read_text("utf-8-sig").splitlines())
    assert (row["trainee"], row["last_test"], row["last_test_name"]) == ("Trainee 9", "passed", "Trainee 3")


@pytest.mark.parametrize("page", ["instructor", "exam", "paper", "roster"])
@pytest.mark.parametrize("leaving", ["home", "another place", "walking away"])
def test_results_and_answer_keys_need_the_pin_again_once_the_instructor_has_gone(guarded, page, leaving):
    train = guarded.go("train")
    assert train.go(page) is train.home
    keys(guarded, PIN)
    assert train.currentWidget() is train.pages[page]
    if leaving == "home":
        train.context.go_home()
    elif leaving == "another place":
        keys(guarded, "<Ctrl+1><Ctrl+2>")
    else:
        train.context.instructor.timer.timeout.emit()
    assert train.currentWidget() is train.home
    assert train.go(page) is train.home


def test_a_missing_journal_does_not_lock_a_computer_for_good(open_window, tmp_path):
    window = open_window()
    window.go("train").go("exam").show_setup(ONE_COUP)
    keys(window, "<Return><F8><Return>")
    shut(window)
    (tmp_path / "bad.db").write_text("not a journal")
    window = open_window(journal=tmp_path / "bad.db")
    click(window, "File the result")
    assert not window.lock.is_on
