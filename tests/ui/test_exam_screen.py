import csv
import re
from itertools import islice

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QScrollArea

from mock_user import aimed, open_page, wagers
from pdfs import pdf_text
from sitter import Clock
from tablekeeper.pins import new_supervisor
from tablekeeper.table.commands import Enrol
from tablekeeper.training.exam.filing import filed
from tablekeeper.training.exam.setting import Craft, ExamSettings
from tablekeeper.training.mock.supply import stacked_packets
from tablekeeper.training.paper.stacking import make_stack
from tablekeeper.training.school import SchoolSettings
from tablekeeper.training.skills import Skill
from tablekeeper_ui import theme
from tablekeeper_ui.kit import files
from tablekeeper_ui.train.scores import ScoreBars
from user import click, keys, words


def tab_to(window, name):
    for _ in range(60):
        if window.focusWidget().accessibleName() == name:
            return
        keys(window, "<Tab>")
    raise AssertionError(f"Tab never reaches {name}")


def fill(window, *entries):
    for name, typed in entries:
        tab_to(window, name)
        keys(window, typed)


def exam_page(window, setting=None):
    page = open_page(window, "exam")
    page.clock = Clock()
    if setting:
        page.show_setup(setting)
    return page


def report_text(window, monkeypatch, target):
    monkeypatch.setattr(files, "ask_to_save", lambda *_: target)
    keys(window, "<Return>")
    text = pdf_text(target, "-raw")
    return " ".join(text.split())


def test_a_whole_table_test_by_keyboard(open_window, monkeypatch, tmp_path):
    window = open_window(size=theme.SMALLEST_WINDOW.toTuple())
    window.go("train").context.enrol("<b>Trainee 3</b>")
    page = exam_page(window)
    fill(window, ("Coups", "3"), ("Table", "<Down>"), ("Hand totals", " "), ("Questions on each", "2"))
    fill(
        window, ("Dealing, %", "60"), ("Questions, %", "50"), ("Chip cutting", " "), ("Set by", "Instructor 1<Return>")
    )
    # All right.
    keys(window, wagers("2 banker 35", "5 player 50") + aimed("P2 BK P3 B4 P7 B5") + "<Return>b<Down>t33.25<Return>")
    keys(window, "<Return>")
    # Banker draws on 3 against an 8, and is paid without commission.
    keys(window, "r" + aimed("P2 BK P3 B3 P8 B5") + "<Return>b<Down>t35<Return><Return>")
    # Player's natural is called a tie, and the winner is paid before the loser is taken.
    keys(window, "r" + aimed("P9"))
    page.clock.now += 120_000
    keys(window, aimed("BK PK B8") + "<Return>t<Down>50<Return>t<Return>")
    assert page.view.item.text() == "Question 1 of 2"
    for slip in (0, 1):
        coup = page.exam.progress.posed.question.coup
        keys(window, str((sum(max(0, "0A23456789".find(card.rank)) for card in coup.cards) + slip) % 10))
    keys(window, "<Return>")
    assert "Pay 33.25." in words(page)
    assert "By the marks, this is not a pass." in words(page)
    assert "Still to judge: Card handling, Clear calls, Manner." in words(page)
    fill(window, *((f"{craft}: Satisfactory", " ") for craft in ("Card handling", "Clear calls", "Manner")))
    fill(window, ("Manner: Not yet", " "), ("Remarks", "Slow down.<Return>"))

    result = filed(page.context.store, 1).result
    assert [(score.part, score.right, score.out_of, score.passed) for score in result.scores] == [
        ("cards", 2, 3, True),
        ("result", 2, 3, True),
        ("wagers", 5, 6, False),
        ("order", 2, 3, False),
        ("total", 1, 2, True),
    ]
    assert [error.item for error in result.errors] == ["Coup 2", "Coup 2", "Coup 3", "Coup 3", "Question 2"]
    assert (result.pace, result.satisfactory, result.passed) == (90, ("card-handling", "calls"), False)
    assert "Not passed" in words(page)
    assert ": ✕ 5 of 6; " in page.view.findChild(ScoreBars).describe()
    errors = next(area for area in page.view.findChildren(QScrollArea) if area.accessibleName() == "Errors")
    errors.setFixedHeight(100)
    keys(window, "<PageUp><PageDown>")
    assert errors.verticalScrollBar().value() > 0
    text = report_text(window, monkeypatch, tmp_path / "record.pdf")
    for expected in (
        "<b>Trainee 3</b>",
        "90 coups an hour",
        "Filed by Instructor 1, with no PIN.",
        "Pay 33.25.",
        "Instructor 1",
        "Slow down.",
    ):
        assert expected in text
    assert "5 of 6 too few answers" in text and "83%" not in text
    assert "Trainee _" in text
    assert "_ Instructor" in text
    keys(window, "<F2>")
    assert page.view.setting == result.setting
    assert window.size() == theme.SMALLEST_WINDOW


def test_a_test_is_taken_up_in_a_new_window_and_reprinted_in_a_third(open_window, monkeypatch, tmp_path):
    def reopen(window):
        window.screens["train"].context.close()
        window.hide()
        return open_window("half-on-six")

    window = open_window()
    exam_page(window, ExamSettings(coups=1, own_wagers=True, crafts=()))
    keys(window, "<Return>" + wagers("1 banker 100") + aimed("PK BK P7"))
    page = exam_page(window := reopen(window))
    assert "This test was interrupted" in words(page)
    keys(window, "<Return>" + aimed("B8") + "<Return>b95<Return><Return><Return>")
    assert filed(page.context.store, 1).result.passed
    exam_page(window := reopen(window))
    keys(window, "<F3>")
    text = report_text(window, monkeypatch, tmp_path / "again.pdf")
    assert "Table test: Passed" in text
    assert "restarted 1 time" in text


def test_time_runs_out_by_itself(open_window, qtbot):
    window = open_window()
    page = exam_page(window, ExamSettings(coups=0, skills=(Skill.PAYOUT,), minutes=1))
    keys(window, "<Return>")
    page.clock.now += 59_001
    qtbot.waitUntil(lambda: page.view.clock.text() == "0:01 left")
    with qtbot.waitSignal(page.view.ended):
        page.clock.now += 999
    assert "Time ran out. 5 coups or questions were not finished" in words(page)


def test_enter_starts_the_test_after_a_skill_is_ticked_by_touch(open_window):
    window = open_window()
    page = exam_page(window)
    QTest.mouseClick(page.view.skills[Skill.TOTAL], Qt.MouseButton.LeftButton)
    keys(window, "<Return>")
    assert page.exam.progress.started.setting.skills == (Skill.TOTAL,)


def test_setting_a_test_needs_the_pin(open_window):
    window = open_window()
    window.controller.do(Enrol(new_supervisor("Supervisor 1", "2468")))
    train = window.go("train")
    train.go("exam")
    keys(window, "<Return>")
    assert "needs a supervisor’s PIN" in words(train)
    keys(window, "1357<Return>")
    assert "not the PIN" in words(train)
    assert "exam" not in train.pages
    for key in (*"2468", "Go on", "Start the test"):
        click(train, key)
    assert train.pages["exam"].exam.progress.started.by == "Supervisor 1"


def test_a_class_sits_one_paper_in_turn_and_its_results_reach_the_class_page(open_window, monkeypatch, tmp_path):
    window = open_window()
    roster = open_page(window, "roster")
    keys(window, "nTrainee 3<Return>nTrainee 2<Return>nTrainee 1<Return>")
    page = exam_page(window, ExamSettings(coups=1, own_wagers=True, crafts=()))
    for name, paid in (("Trainee 1", "95"), ("Trainee 2", "100")):
        assert page.view.trainee.currentText() == name
        keys(window, "<Return>" + wagers("1 banker 100") + aimed("PK BK P7 B8") + f"<Return>b{paid}<Return><Return>")
        keys(window, "<Return><F2>")
    assert page.view.trainee.currentText() == "Trainee 3"

    opened = []
    monkeypatch.setattr(files, "open_elsewhere", opened.append)
    keys(window, "<F3>")
    assert "Trainee 2" in report_text(window, monkeypatch, tmp_path / "record.pdf")
    click(page, "Open it to print")
    assert opened == [tmp_path / "record.pdf"]

    monkeypatch.setattr(files, "ask_to_save", lambda *_: tmp_path / "class.csv")
    open_page(window, "roster")
    keys(window, "e")
    tests = [roster.table.rows.index(row, roster.table.rows.columnCount() - 1) for row in range(3)]
    shown = [cell.data().splitlines()[0] for cell in tests]
    assert shown == ["✓ Passed", "✕ Not passed", "–"]
    rows = csv.DictReader((tmp_path / "class.csv").read_text("utf-8-sig").splitlines())
    assert [(row["tests"], row["last_test"]) for row in rows] == [("1", "passed"), ("1", "not_passed"), ("0", "")]
    QTest.mouseClick(roster.table.viewport(), Qt.MouseButton.LeftButton, pos=roster.table.visualRect(tests[0]).center())
    assert page.view.list.currentItem().text().startswith("✓ Trainee 1")


def test_the_schools_name_and_its_own_items_are_on_the_form_and_the_record(open_window, monkeypatch, tmp_path):
    window = open_window()
    window.go("train").context.change_school(SchoolSettings("School <1> & Co", ("Clears hands", "Shuffle")))
    page = exam_page(window, ExamSettings(coups=1, crafts=(Craft.MANNER,)))
    fill(window, ("Clears hands", " <Return><F8><Return>"))
    assert list(page.view.verdicts) == ["manner", "Clears hands"]
    fill(window, ("Manner: Not yet", " "), ("Clears hands: Satisfactory", " <Return>"))
    text = report_text(window, monkeypatch, tmp_path / "record.pdf")
    assert "School <1> & Co" in text
    assert "Clears hands ✓ Satisfactory" in text


def test_a_paper_is_saved_and_set_again_and_loses_its_name_when_changed(open_window):
    window = open_window()
    page = exam_page(window, ExamSettings(coups=4, crafts=()))
    keys(window, "<F4>Week 1<Return>")
    saved = page.view.setting
    assert (saved.title, saved.coups) == ("Week 1", 4)
    fill(window, ("Coups", "7"))
    assert (page.view.papers.choice.currentText(), page.view.setting.title) == ("Not saved", "")
    fill(window, ("Paper", "<Down>"))
    assert page.view.setting == saved
    keys(window, "<Return><F8><Return><Return>")
    assert "Week 1 · 4 coups" in words(page)
    assert "No errors in the part that was done." in words(page)
    keys(window, "<F2>")
    for _ in ("on the form", "in the dialog"):
        click(page, "Remove")
    assert page.view.papers.choice.count() == 1


def test_an_assessors_test_from_a_stacked_shoe_follows_the_list_that_the_form_names(open_window):
    window = open_window()
    for name in ("Trainee 2", "Trainee 1"):
        window.go("train").context.enrol(name)
    page = exam_page(window, ExamSettings(coups=3, crafts=()))
    options = (
        "Stacking list",
        "Marked by an assessor",
        "The burn and the cut card",
        "Irregularities to spot and refer",
    )
    fill(window, *((option, " ") for option in options))
    sheets = []
    for _ in ("one trainee", "the next"):
        sheets.append(re.search(r"from sheet (\d+)", words(page))[1])
        fill(window, ("Trainee", "<Down>"))
    assert sheets[0] != sheets[1]
    keys(window, "<Return>")
    listed = make_stack(3, int(sheets[1]), window.controller.rules)
    assert [each.packet for each in page.exam.progress.started.paper.coups] == list(islice(stacked_packets(listed), 3))
    keys(window, "<F8><Return><Return>")
    assert " · ".join(options) in words(page)


def test_esc_closes_a_notice_and_leaves_the_page_beneath(open_window):
    window = open_window()
    page = open_page(window, "exam")
    window.notice.warn("Saved elsewhere.")
    keys(window, "<Escape>")
    assert (window.notice.isVisible(), page.isVisible()) == (False, True)
    keys(window, "<Escape>")
    assert not page.isVisible()
