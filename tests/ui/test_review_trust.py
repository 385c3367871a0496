"""Review and the reports say what was checked, what changed late, and what is still owed."""

import pytest

from audits import HEADER, edit
from dealer import play
from eventful import BANKER_NINE, eventful_shift
from instant_jobs import Finished
from pdfs import pdf_text
from tablekeeper.audit.sources import AuditFile
from tablekeeper.audit.summary.filter import Filter
from tablekeeper.betting.bets import Wager
from tablekeeper.game.coup import Winner
from tablekeeper.keeper import Keeper
from tablekeeper_ui import jobs
from tablekeeper_ui.paper.shift_report import write_report
from tablekeeper_ui.review.toolbar import ReviewPage
from user import keys, words

JOB = 60_000


@pytest.fixture(scope="module")
def shift(tmp_path_factory):
    return eventful_shift(tmp_path_factory.mktemp("shift") / "shift.db")


@pytest.fixture
def window(open_window, monkeypatch):
    monkeypatch.setattr(jobs, "start", lambda work, arguments, _: (None, Finished(work, arguments)))
    return open_window()


@pytest.fixture
def review(window, qtbot):
    def open_file(path):
        screen = window.go("review")
        screen.open_files([path])
        qtbot.waitUntil(lambda: screen.survey is not None, timeout=JOB)
        return screen

    return open_file


@pytest.fixture
def clean(tmp_path):
    with Keeper(tmp_path / "clean.db") as keeper:
        play(keeper, BANKER_NINE, "1 banker 100")
        play(keeper, "9 2 K 3", "1 player 50", "2 tie 5")
    return tmp_path / "clean.db"


def printed(path, folder):
    write_report([AuditFile(path)], folder / "report.pdf")
    text = pdf_text(folder / "report.pdf", "-raw")
    return " ".join(text.split())


def open_listed(listing, kind):
    listing.opened.emit(next(listed for listed in listing.view.rows.rows if kind in listed.kinds))


def test_a_clean_journal_gets_a_tick_and_says_how_much_was_checked(review, clean, tmp_path):
    screen = review(clean)
    assert "✓ No findings on this coup" in words(screen)
    screen.show_page(ReviewPage.FINDINGS)
    checked = "Coups checked: 2 for cards, 2 for results. Wagers checked: 3. Payments checked: 0. Not recorded"
    assert "✓ No findings." in words(screen)
    assert checked in words(screen)
    assert f"No findings. {checked}" in printed(clean, tmp_path)


@pytest.mark.parametrize(
    ("row", "of_the_file", "of_the_coup"),
    [
        ("1,1,,,banker,,,,", "No findings, but nothing could be checked.", "Nothing could be checked."),
        ("1,1,2 3 7,K 4 5,banker,1,banker,100,", "but not everything could be checked.", "no payment is recorded"),
    ],
)
def test_a_spreadsheet_is_never_ticked_for_what_it_does_not_hold(review, tmp_path, row, of_the_file, of_the_coup):
    (tmp_path / "sheet.csv").write_text(f"{HEADER},rules\n{row},standard\n")
    screen = review(tmp_path / "sheet.csv")
    assert of_the_coup in words(screen)
    assert "✓" not in words(screen)
    screen.show_page(ReviewPage.FINDINGS)
    assert of_the_file in words(screen)
    assert "✓" not in words(screen)
    assert screen.findings.headlines.figures["Overpaid"] == "–"
    assert of_the_file in printed(tmp_path / "sheet.csv", tmp_path)


def test_no_coup_of_a_shoe_with_an_altered_record_is_cleared(window, review, clean):
    edit(clean, "UPDATE records SET at = '2020-01-01T00:00:00' WHERE id = 3")
    screen = review(clean)
    assert "No findings" not in words(screen)
    assert "this coup is in doubt" in words(screen)
    keys(window, "c")
    assert "this coup is in doubt" in window.screens["check"].incident.remarks[-1]


def test_a_journal_damaged_under_review_loses_its_no_findings(window, review, clean):
    screen = review(clean)
    screen.review.close_journals()
    clean.write_bytes(clean.read_bytes()[:-2000])
    keys(window, "<F5>")
    for page in ReviewPage:
        screen.show_page(page)
        assert "No findings" not in words(screen)
        assert "The audit failed" in words(screen)
    assert screen.toolbar.tabs[ReviewPage.FINDINGS].text() == "⚠ Findings  ?"


def test_a_late_wager_opens_its_coup_and_appears_at_its_card(window, review, shift):
    screen = review(shift)
    open_listed(screen.findings, "late_wager")
    assert "3 cards were known" in words(screen)
    keys(window, "<Left>")
    assert screen.replay.felt.prompt.prompt.detail == "Seat 7: Player 5,000 was entered only now."
    assert Wager("7", "player", 500_000) in screen.replay.frame.scene().wagers
    keys(window, "<Left>")
    assert screen.replay.frame.scene().wagers == (Wager("1", "player", 5000),)


def test_retyped_cards_and_payments_open_their_coups(window, review, shift):
    screen = review(shift)
    open_listed(screen.corrections, "payment_retyped")
    assert screen.replay.frame.coup.number == "4"
    open_listed(screen.corrections, "cards_retyped")
    assert screen.replay.frame.cards.winner is Winner.PLAYER
    keys(window, "o")
    assert screen.replay.frame.cards.winner is Winner.BANKER


def test_a_change_of_rules_opens_the_first_coup_after_it(review, shift):
    screen = review(shift)
    open_listed(screen.corrections, "rules_change")
    assert (screen.replay.shoe.name, screen.replay.frame.coup.number) == ("3", "1")
    assert "belongs to no one coup" in words(screen)


def test_a_coup_amended_after_its_shoe_shows_as_amended_with_its_original(window, review, shift):
    screen = review(shift)
    open_listed(screen.corrections, "amendment")
    assert screen.replay.felt.prompt.prompt.headline == "Coup 5, amended: Tie 8–8"
    keys(window, "o")
    assert screen.replay.frame.scene().result.coup.winner is Winner.PLAYER


def test_money_still_owed_is_in_sight_and_late_commission_is_one_line(review, shift, tmp_path):
    screen = review(shift)
    # 25 too much on coup 4. Coup 5 was a tie: seat 5 was paid 40 on a push, and seat 6 lost 10 instead of winning 90.
    owed = ["Bettors still owe the house 65.00.", "The house still owes bettors 100.00."]
    on_paper = printed(shift, tmp_path)
    assert all(sentence in words(screen) and sentence in on_paper for sentence in owed)
    (line,) = [finding for finding in screen.findings.view.rows.rows if "commission" in finding.kinds]
    assert line.difference == "15.00"
    assert line.message.endswith("from 3 seats: 1, 2, 3.")
    assert on_paper.count("collected late") == 1
    assert "not collected" not in on_paper


def test_a_filtered_audit_says_that_it_is_only_a_part(review, shift, qtbot):
    screen = review(shift)
    screen.narrow(Filter(shoe="2"))
    qtbot.waitUntil(lambda: screen.survey is not None, timeout=JOB)
    screen.show_page(ReviewPage.FINDINGS)
    assert "No findings in this part: shoe 2." in words(screen)
