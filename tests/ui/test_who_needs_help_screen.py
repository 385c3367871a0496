"""From a folder or a dispute to a dealer's errors, and from those to their coups and a drill."""

from datetime import datetime, timedelta

import pytest

import tour
from dealer import play, rules_of
from dealers_at_work import EVENING, working
from pdfs import pdf_text
from pit_floor import watch_in_place
from pits import NATURAL
from tablekeeper.audit.sources import AuditFile
from tablekeeper.audit.summary.files import audit_files
from tablekeeper.betting.bets import Wager
from tablekeeper.journal.writer import stamp
from tablekeeper.pins import new_supervisor
from tablekeeper.simulation import simulate
from tablekeeper.table import commands as c
from tablekeeper_ui.check import dispute_dialog
from tablekeeper_ui.kit import files
from tablekeeper_ui.language import install_language, read_typed_moment, show_moment
from tablekeeper_ui.paper.shift_report import write_report
from tablekeeper_ui.pit import help_page
from tablekeeper_ui.pit.shifts_dialog import ShiftsDialog
from tablekeeper_ui.review.toolbar import ReviewPage
from user import click, keys, words

OVERPAYMENT = "237<Return>K45<Return>b<Return>100<Return>100"


@pytest.fixture
def pit(tmp_path):
    with working(tmp_path / "pit", "4", "Dealer 12") as table:
        table.mispay(put_right=True)
        table.mispay(paid=9_000, seats="12")
        table.deal(6)
    with working(tmp_path / "pit", "", "Dealer 7") as table:
        table.mispay()
        table.deal(9)
    return tmp_path / "pit"


@pytest.fixture
def clock(monkeypatch):
    now = [EVENING + timedelta(hours=1)]
    for module in (help_page, dispute_dialog):
        monkeypatch.setattr(module, "local_now", lambda: now[0])
    return now


@pytest.fixture
def window(open_window, monkeypatch, tmp_path, clock):
    tour.work_in_place(monkeypatch, tmp_path)
    watch_in_place(monkeypatch)
    return open_window()


@pytest.fixture
def show_help(window, pit, qtbot):
    def show():
        screen = window.go("pit")
        screen.use_folder(pit)
        click(screen, "Who needs help")
        qtbot.waitUntil(lambda: not screen.help.job.busy)
        return screen.help

    return show


def cells(view):
    return [[column.text(row) for column in view.rows.columns] for row in view.rows.rows]


def test_a_row_says_its_figures_and_each_incident_is_one_line(show_help):
    page = show_help()
    assert [row[:9] for row in cells(page.rows)] == [
        ["Dealer 12", "Too few coups to compare", "8", "60", "37.50%\n(3)", "–", "–", "12.50%\n(1)", "25.00%\n(2)"],
        ["Dealer 7", "Too few coups to compare", "10", "60", "10.00%\n(1)", "–", "–", "10.00%\n(1)", "–"],
    ]
    assert [row[:2] for row in cells(page.errors)] == [
        ["Underpaid", "Table 4\nshoe 1, coup 2"],
        ["Overpaid\n✓ Dealt with", "Table 4\nshoe 1, coup 1"],
    ]


def test_an_error_opens_its_coup_under_the_tables_name(window, show_help):
    show_help()
    keys(window, "<Return><Down><Return>")
    review = window.screens["review"]
    assert (review.isVisible(), review.replay.frame.coup.number) == (True, "1")
    assert review.toolbar.title.text() == "Table 4"


def test_one_key_drills_those_very_coups_under_the_dealers_name(window, show_help):
    sittings = []
    context = window.go("train").context
    context.sitting_started.connect(sittings.append)
    show_help()
    keys(window, "<Down>d")
    (sitting,) = sittings
    keys(window, "95<Return>")
    (marked,) = sitting.marked
    question = marked.posed.question
    assert (sitting.length, context.trainee.name, marked.right) == (1, "Dealer 7", True)
    assert (list(question.coup.cards), question.wagers) == (list("29KK"), (Wager("3", "banker", 10_000),))


def test_today_moves_on_with_the_clock_and_offers_the_latest_day_of_play(window, show_help, clock, qtbot):
    page = show_help()
    clock[0] += timedelta(days=1)
    keys(window, "<F5>")
    qtbot.waitUntil(lambda: "No coups in this period." in words(page))
    click(page, "Go to the latest: 14 Mar 2026")
    qtbot.waitUntil(lambda: len(cells(page.rows)) == 2)
    assert not any(tab.isChecked() for tab in page.spans.values())


def test_shifts_are_named_by_the_house(window, show_help, qtbot):
    page = show_help()
    keys(window, "<F7>")
    dialog = window.findChild(ShiftsDialog)
    dialog.lines[1][0].setText("Swing")
    dialog.lines[1][2].setText("23")
    keys(window, "<Return>")
    assert "overlap" in words(dialog)
    dialog.lines[2][1].setText("23")
    keys(window, "<Return>")
    qtbot.waitUntil(lambda: not page.job.busy)
    page.grouping.setFocus()
    keys(window, "<Down><Down>")
    assert [(row[0], row[2]) for row in cells(page.rows)] == [("Swing", "18")]


def fill_in_a_dispute(window, **given):
    check = window.go("check")
    keys(window, f"{OVERPAYMENT}<Ctrl+P>")
    for key, text in {"table": "4", "time": "14 Mar 2026 12:00", **given}.items():
        check.dialog.fields[key].setText(text)
    return check.dialog


def filed(window):
    corrections = audit_files([AuditFile(window.controller.journal)]).corrections
    return [(each.where.dealer, each.by) for each in corrections if each.kind == "dispute"]


def test_a_dispute_is_filed_under_a_pin_and_counts_even_after_a_new_journal(window, show_help):
    window.controller.do(c.Enrol(new_supervisor("Supervisor 1", "2468")))
    dialog = fill_in_a_dispute(window, dealer="dealer 7")
    keys(window, "<F2>1111<Return>")
    assert filed(window) == []
    keys(window, "2468<Return><F2>")
    assert "Filed. It counts for dealer 7" in words(dialog)
    assert filed(window) == [("dealer 7", "Supervisor 1")]
    keys(window, "<Escape>")
    start_a_new_journal(window)
    page = show_help()
    (row,) = [row for row in page.rows.rows.rows if row.name == "Dealer 7"]
    assert row.by_kind == {"overpaid": 2}


@pytest.mark.parametrize(
    ("given", "refusal"),
    [
        ({"dealer": ""}, "Name the dealer."),
        ({"time": "last night"}, "Give the date and time"),
        ({"time": "14 Mar 2062 20:30"}, "Give the date and time"),
    ],
)
def test_a_dispute_that_could_not_be_counted_is_refused_and_stays_on_the_form(window, given, refusal):
    dialog = fill_in_a_dispute(window, **{"dealer": "Dealer 7", "by": "Supervisor 2", **given})
    keys(window, "<F2>")
    assert refusal in words(dialog)
    (key,) = given
    assert (filed(window), dialog.fields[key].hasFocus()) == ([], True)
    dialog.fields[key].setText({"dealer": "Dealer 7", "time": "2026-03-13 23:10"}[key])
    keys(window, "<F2>")
    assert filed(window) == [("Dealer 7", "Supervisor 2")]


def test_a_simulated_coup_is_not_filed(window, tmp_path):
    simulate(tmp_path / "sample.db", 1, 1, rules_of("standard"))
    window.go("review").open_files([tmp_path / "sample.db"])
    keys(window, "c<Ctrl+P><F2>")
    assert "A simulated coup is not filed" in words(window)
    assert filed(window) == []


@pytest.mark.parametrize("language", ["en", "it"])
def test_a_time_is_read_back_as_it_is_shown(qapp, language):
    moment = datetime.fromisoformat("2026-03-04T20:15")
    install_language(language)
    try:
        assert read_typed_moment(show_moment(stamp(moment))) == moment
    finally:
        install_language("en")


def test_review_opens_a_folder_and_names_tables_on_screen_and_on_paper(window, pit, monkeypatch, tmp_path):
    (pit / "zz.db").write_bytes(bytes(4096))
    monkeypatch.setattr(files, "ask_for_folder", lambda *_: pit)
    review = window.go("review")
    review.opening.choices(None)["A folder of journals…"]()
    review.show_page(ReviewPage.FINDINGS)
    places = ["zz.db", "Table 4, shoe 1, coup 2", "back room, shoe 1, coup 1"]
    assert [line.place for line in review.findings.view.rows.rows] == places
    assert review.survey.audit.coups == 18
    review.findings.opened.emit(review.findings.view.rows.rows[1])
    assert (review.replay.shoe.table_name, review.replay.frame.coup.number) == ("4", "2")
    assert "table.db" not in words(review)
    write_report([AuditFile(pit)], tmp_path / "report.pdf")
    printed = " ".join(pdf_text(tmp_path / "report.pdf", "-raw").split()).lower()
    assert [printed.count(place.lower()) for place in places[1:]] == [1, 1]


def start_a_new_journal(window):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(files, "ask_to_save", lambda *_, **__: window.controller.journal.with_name("new.db"))
        keys(window, "<Ctrl+N>")
    assert window.controller.journal.name == "new.db"


def test_this_table_is_the_new_journal_once_one_is_started(window):
    for _ in range(3):
        play(window.controller.keeper, NATURAL)
    review = window.go("review")
    assert review.survey.audit.coups == 3
    start_a_new_journal(window)
    window.go("review")
    assert review.survey is None
    window.go("table")
    play(window.controller.keeper, NATURAL)
    window.go("review")
    assert (review.toolbar.title.text(), review.survey.audit.coups) == ("This table", 1)
