import unicodedata

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from dealer import coup_of, play
from instant_jobs import Finished
from pdfs import pdf_text
from tablekeeper.audit.summary.filter import Filter
from tablekeeper.errors import Refusal
from tablekeeper.game.coup import Hand
from tablekeeper.keeper import Keeper
from tablekeeper.table import commands as c
from tablekeeper_ui import jobs
from tablekeeper_ui.kit import files
from tablekeeper_ui.review.matching import MatchingDialog
from tablekeeper_ui.review.toolbar import ReviewPage
from user import click, keys, words

JOB = 60_000


@pytest.fixture
def journal(tmp_path):
    """Shoe 1: an overpayment on coup 2 and an amendment of coup 3. Shoe 2: one clean coup."""
    with Keeper(tmp_path / "other.db") as keeper:
        keeper.do(c.SetDuty("<b>Dealer 1", "Table 9"))
        play(keeper, "9 2 K 3", "1 player 50")
        play(keeper, "2 K 3 4 7 5", "3 banker 100", "5 tie 10")
        keeper.do(c.RecordPayment(2, "3", "banker", 10000))
        wagers = play(keeper, "8 2 K 3", "2 player 20").wagers
        keeper.do(c.Amend(3, coup_of("2 8 3 K"), wagers, "Entered the wrong way round", money_moved=False))
        keeper.do(c.NewShoe())
        keeper.do(c.SetDuty("Dealer 2", "Table 9"))
        play(keeper, "K K 7 7", "6 tie 5")
    return tmp_path / "other.db"


@pytest.fixture
def window(open_window, monkeypatch, request):
    """Starting a process takes a second, so only one test does."""
    if "sample" not in request.node.name:
        monkeypatch.setattr(jobs, "start", lambda work, arguments, _: (None, Finished(work, arguments)))
    made = open_window()
    made.go("review")
    return made


@pytest.fixture
def screen(window):
    return window.screens["review"]


@pytest.fixture
def audited(screen, journal, qtbot):
    screen.open_files([journal])
    qtbot.waitUntil(lambda: screen.survey is not None, timeout=JOB)
    return screen


def hands(screen):
    return tuple(screen.replay.felt.hands.views[hand].describe().split(",")[0] for hand in Hand)


def headline(screen):
    return screen.replay.felt.prompt.prompt.headline


def choose(box, text):
    box.setCurrentIndex(box.findText(text))
    box.activated.emit(box.currentIndex())


def text_of(pdf):
    text = pdf_text(pdf, "-layout")
    return unicodedata.normalize("NFKC", text)


def test_the_sample_shift_is_marked_and_kept_apart(window, screen, qtbot):
    click(screen, "Try a sample shift")
    qtbot.waitUntil(lambda: screen.survey is not None, timeout=JOB)
    assert "SIMULATED · Sample shift" in words(screen)
    assert screen.survey.audit.found.total() > 0
    assert not window.controller.table.played


def test_the_latest_coup_shows_before_the_audit_has_finished(screen, journal):
    screen.open_files([journal])
    assert (screen.survey, headline(screen)) == (None, "Coup 1: Tie 7–7")


def test_a_coup_is_replayed_card_by_card_with_the_roads_as_they_stood(window, audited):
    keys(window, "<Ctrl+L>1<Tab>2<Return>")
    assert (hands(audited), len(audited.replay.roads.scores)) == (("2 3 7", "K 4 5"), 2)
    keys(window, "<Right><Right><Right><Right>")
    assert (hands(audited), len(audited.replay.roads.scores)) == (("2 3", "K"), 1)
    keys(window, "<Up>")
    assert headline(audited) == "Coup 1: Player 9–5"


def test_the_replay_answers_to_its_buttons_and_its_other_keys(window, audited):
    click(audited, "‹")
    assert headline(audited) == "Coup 1: Player 9–5"
    keys(window, "<End>")
    click(audited, "Original")
    assert headline(audited) == "The original"
    keys(window, "<Home><Space><Space>")
    assert hands(audited) == ("9", "")
    click(audited, "Card")
    assert hands(audited) == ("9", "2")
    keys(window, "<KP+Down>")
    assert headline(audited) == "Coup 2: Banker 9–2"
    keys(window, "<PageDown>")
    assert headline(audited) == "Coup 1: Tie 7–7"


def test_a_span_of_time_is_asked_for_under_the_date(window, audited, qtbot):
    choose(audited.filters.boxes["date"], "From … until …")
    keys(window, "<Return>")
    wanted = audited.review.wanted
    assert (wanted.since[-6:], wanted.until[-6:]) == ("T00:00", "T23:59")


def test_an_unknown_place_is_refused(audited):
    with pytest.raises(Refusal, match="no shoe “7”"):
        audited.go_to(7)
    with pytest.raises(Refusal, match="no coup “4”"):
        audited.go_to(1, 4)


def test_an_amendment_shows_its_original_and_the_money_for_each_wager(window, audited):
    audited.go_to(1, 3)
    assert "Seat 2: Player was “pay 20.00” and is now “take 20.00”: −40.00 for the bettor." in words(audited)
    assert hands(audited) == ("2 3", "8 K")
    keys(window, "o")
    assert hands(audited) == ("8 K", "2 3")


def test_a_click_on_a_finding_opens_its_coup(audited, qtmodeltester):
    click(audited, "⚠ Findings")
    view = audited.findings.view
    qtmodeltester.check(view.rows)
    qtmodeltester.check(audited.corrections.view.rows)
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=view.visualRect(view.rows.index(0, 0)).center())
    assert headline(audited) == "Coup 2: Banker 9–2"
    assert "The bettor owes the house 5.00." in words(audited)
    qtmodeltester.check(audited.replay.list.rows)


@pytest.mark.parametrize(
    ("box", "text", "coups"),
    [
        ("shoe", "Shoe 1", ["1", "2", "3"]),
        ("dealer", "<b>Dealer 1", ["1", "2", "3"]),
        ("seat", "Seat 5", ["2"]),
        ("bet", "Player", ["1", "3"]),
        ("kind", "Overpaid", ["2"]),
    ],
)
def test_each_filter_narrows_the_list_and_the_totals(audited, qtbot, box, text, coups):
    choose(audited.filters.boxes[box], text)
    qtbot.waitUntil(lambda: audited.survey is not None)
    assert [coup.number for coup in audited.replay.list.rows.rows] == coups
    assert audited.survey.audit.coups == len(coups)


def test_a_day_with_no_coups_says_so(audited, qtbot):
    audited.narrow(Filter(since="2001-01-01", until="2001-01-01"))
    qtbot.waitUntil(lambda: audited.survey is not None)
    assert headline(audited) == "No coup to show"
    audited.show_page(ReviewPage.CHARTS)
    assert "There are no wagers to chart." in words(audited)


def test_each_chart_has_its_reading(audited):
    audited.show_page(ReviewPage.CHARTS)
    readings = [chart.reading.text() for chart in audited.charts.charts]
    # −50 − 95 + 10 + 20 − 40
    assert readings[0].startswith("The house’s −155.00 is within the normal range")
    assert readings[2:] == ["Most went on Banker: 100.00 of 185.00.", "In all, 5.00 was overpaid and 0.00 underpaid."]


def test_this_tables_journal_is_followed_while_in_use(window, screen, journal, qtbot):
    for cards in ("9 2 K 3", "2 9 3 K"):
        window.go("table")
        keys(window, cards.replace(" ", "") + "<Return>")
        window.go("review")
    assert headline(screen) == "Coup 2: Banker 9–5"
    screen.open_files([journal, window.controller.journal, journal])
    qtbot.waitUntil(lambda: screen.survey is not None)
    assert screen.survey.audit.coups == 6


def test_a_cancelled_audit_says_how_to_start_again(screen, journal):
    screen.open_files([journal])
    screen.toolbar.audit_bar.cancel()
    screen.show_page(ReviewPage.FINDINGS)
    assert "The audit was stopped." in words(screen)


def test_a_file_that_will_not_open_leaves_the_review_as_it_was(audited, tmp_path, qtbot):
    audited.open_files([tmp_path / "missing.db"])
    qtbot.waitUntil(lambda: "missing.db" in words(audited))
    assert headline(audited) == "Coup 1: Tie 7–7"


def test_unknown_headers_are_matched_by_hand_under_chosen_rules(screen, tmp_path, qtbot):
    sheet = tmp_path / "log.csv"
    sheet.write_text("Lefty,Righty,bet,stake,paid\nK 5 K,K 6,banker,100,95\n")
    screen.open_files([sheet])
    qtbot.waitUntil(lambda: screen.findChild(MatchingDialog) is not None)
    matching = screen.findChild(MatchingDialog)
    assert "K 5 K" in words(matching)
    choose(matching.fields[0], "Player’s cards")
    choose(matching.fields[1], "Banker’s cards")
    matching.rules.setCurrentIndex(1)
    click(matching, "Review it")
    qtbot.waitUntil(lambda: screen.survey is not None)
    # Under half-on-six, a Banker win on 6 pays 50.
    assert [line.amount for line in screen.findings.view.rows.rows] == [4500]


@pytest.mark.parametrize(
    ("choice", "kinds"), [("Not read", ["unchecked"]), ("Leave it out", []), ("Paid", ["overpaid"])]
)
def test_a_column_of_money_is_passed_over_only_on_purpose(screen, tmp_path, qtbot, choice, kinds):
    sheet = tmp_path / "log.csv"
    sheet.write_text("winner,bet,stake,Handed\nB,banker,100,$100\n")
    screen.open_files([sheet])
    qtbot.waitUntil(lambda: screen.findChild(MatchingDialog) is not None)
    matching = screen.findChild(MatchingDialog)
    assert "!  Handed" in words(matching)
    choose(matching.fields[3], choice)
    click(matching, "Review it")
    qtbot.waitUntil(lambda: screen.survey is not None)
    assert list(screen.survey.audit.found.elements()) == kinds


def test_an_export_opens_again_without_questions(audited, tmp_path, monkeypatch, qtbot):
    monkeypatch.setattr(files, "ask_to_save", lambda *_: tmp_path / "out.xlsx")
    audited.saving.choices(audited.review)["Export other.db as .xlsx…"]()
    qtbot.waitUntil(lambda: "Saved as" in words(audited))
    audited.open_files([tmp_path / "out.xlsx"])
    qtbot.waitUntil(lambda: bool(audited.review.spreadsheets and audited.survey))
    assert audited.findings.headlines.figures["House win due"] == "−155.00"


def test_reports_carry_the_journals_last_hash(window, audited, journal, tmp_path, monkeypatch, qtbot):
    with Keeper(journal) as keeper:
        last_hash = keeper.journal.last().hash.hex()
    monkeypatch.setattr(files, "ask_to_save", lambda *_: tmp_path / "out.pdf")
    audited.go_to(1, 2)
    keys(window, "<Ctrl+P><Return><Escape>")
    incident = text_of(tmp_path / "out.pdf")
    assert all(each in incident for each in (last_hash, "Table 9", "<b>Dealer 1", "paid 100.00", "5.00 over"))
    audited.saving.choices(audited.review)["Report on shoe 1 with detail"]()
    qtbot.waitUntil(lambda: "Saved as" in words(audited))
    (filed,) = files.reports_folder().iterdir()
    assert last_hash in text_of(filed) != incident


def test_a_record_with_no_cards_is_shown_and_reported_as_far_as_it_goes(window, screen, tmp_path, monkeypatch, qtbot):
    monkeypatch.setattr(files, "ask_to_save", lambda *_: tmp_path / "out.pdf")
    (tmp_path / "log.csv").write_text("rules,player_total,banker_total,bet,stake,paid\nstandard,2,9,banker,100,100\n")
    screen.open_files([tmp_path / "log.csv"])
    qtbot.waitUntil(lambda: screen.survey is not None)
    assert "Banker 100.00, pay 95.00" in words(screen)
    keys(window, "<Right><Left><Ctrl+P><Return>")
    assert "By the recorded result: pay 95.00." in text_of(tmp_path / "out.pdf")


def test_an_unreadable_row_says_that_it_has_no_coup(window, screen, tmp_path, qtbot):
    (tmp_path / "log.csv").write_text("rules,player_cards,banker_cards\nstandard,9 K,2 3\nstandard,9 X,2 3\n")
    screen.open_files([tmp_path / "log.csv"])
    qtbot.waitUntil(lambda: screen.survey is not None)
    keys(window, "<F6><Down><Return>")
    assert "“X” is not a card" in words(screen)
    screen.go_to("", 1)
    assert headline(screen) == "Coup 1: Player 9–5"


def test_an_amended_slip_is_not_reported_as_a_misdeal(window, audited, tmp_path, monkeypatch):
    monkeypatch.setattr(files, "ask_to_save", lambda *_: tmp_path / "out.pdf")
    audited.go_to(1, 3)
    keys(window, "<Ctrl+P><Return>")
    text = text_of(tmp_path / "out.pdf")
    assert ("The cards as first recorded" in text, "as they lay" in text) == (True, False)


def test_one_press_files_the_report_and_says_where(window, audited, qtbot):
    keys(window, "<Ctrl+S>")
    qtbot.waitUntil(lambda: "Saved as" in words(audited), timeout=30_000)
    (filed,) = files.reports_folder().iterdir()
    assert filed.name.endswith("Table 9 Shift report.pdf") and str(filed) in words(audited)
