import pytest
from PySide6.QtCore import QEvent, QPointF
from PySide6.QtGui import QHelpEvent
from PySide6.QtWidgets import QApplication, QToolTip

from pdfs import pdf_text
from tablekeeper.house.loading import load_rules
from tablekeeper.table.commands import ChooseRules
from tablekeeper_ui import theme
from tablekeeper_ui.kit import files
from tablekeeper_ui.paper.worksheet import SheetPart, file_name
from user import click, keys, words

PATIENCE = 120_000


def visit(window, name):
    page = window.go("train").go(name)
    QApplication.processEvents()
    return page


def test_enter_deals_a_study_and_new_rules_clear_it(open_window, qtbot):
    window = open_window()
    page = visit(window, "prediction")
    assert page.banner.headline == "Shuffle and deal to find out."
    page.size_choice.setCurrentIndex(0)
    keys(window, "<Return>")
    qtbot.waitUntil(lambda: page.study is not None, timeout=PATIENCE)
    assert 100_000 <= page.study.coups < 100_100
    assert "Banker should win 50.68% of the time" in page.banner.detail
    assert (len(page.streaks.counts), len(page.roads.counts)) == (13, 12)
    assert "The house ends behind in" in words(page)

    chart = page.streaks
    at = chart.view.mapFromScene(chart.plot.vb.mapViewToScene(QPointF(0.5, 2)))
    QApplication.sendEvent(chart.view.viewport(), QHelpEvent(QEvent.Type.ToolTip, at, at))
    assert f"Banker × 3: Banker won {chart.counts[2].banker:,} of the next" in QToolTip.text()
    QToolTip.hideText()

    window.controller.do(ChooseRules(load_rules("half-on-six")))
    assert (page.study, page.streaks.counts) == (None, {})
    assert "Banco" in page.banner.describe()


def test_a_study_can_be_cancelled(open_window):
    window = open_window()
    page = visit(window, "prediction")
    click(page, "Shuffle")
    assert page.banner.headline == "Dealing 5,000,000 coups…"
    click(page, "Cancel")
    assert (page.job.busy, page.study, page.banner.headline) == (False, None, "Shuffle and deal to find out.")


def test_a_worksheet_is_chosen_and_saved_by_keyboard(open_window, qtbot, tmp_path, monkeypatch):
    monkeypatch.setattr(files, "ask_to_save", lambda *_: tmp_path / "sheet.pdf")
    window = open_window()
    page = visit(window, "paper")
    assert page.preview.booklet.title == "Who draws next"
    keys(window, "<Down><Tab>60<Tab><Tab>77")
    qtbot.waitUntil(lambda: page.preview.booklet is not None, timeout=PATIENCE)
    about = "Commission · Standard · 8 decks · 5 to 10,000 · 60 questions · Mixed stakes · Sheet 77"
    assert page.preview.booklet.footer == about
    keys(window, "<PageDown>")
    assert f"Pages 2 and 3 of {page.preview.count}" in words(page)
    assert page.preview.describe().startswith(f"{about} · Pages 2 and 3 of")
    keys(window, "<Return>")
    qtbot.waitUntil(lambda: f"Saved as {tmp_path / 'sheet.pdf'}." in words(page), timeout=PATIENCE)
    text = pdf_text(tmp_path / "sheet.pdf")
    assert text.count(about) == page.preview.count
    keys(window, "<Escape>iw<Down>")
    assert page.form.order.kind == "layout"


def test_a_worksheet_that_the_rules_do_not_allow_says_why(open_window):
    window = open_window("half-on-six")
    page = visit(window, "paper")
    click(page, "Commission")
    assert "no commission" in page.preview.describe()
    assert not page.save_button.isEnabled()
    click(page, "Stacking")
    click(page, "+")
    assert "30 coups" in page.preview.booklet.footer
    click(page, "+")
    click(page, "+")
    assert page.form.length.value == (6 * 52 - 14 - 11) // 6


def test_a_file_that_cannot_be_written_is_named(open_window, qtbot, tmp_path, monkeypatch):
    monkeypatch.setattr(files, "ask_to_save", lambda *_: tmp_path / "gone/sheet.pdf")
    window = open_window()
    page = visit(window, "paper")
    with qtbot.waitSignal(page.saving.failed, timeout=PATIENCE):
        click(page, "Save")
    assert "sheet.pdf cannot be written" in words(page)


@pytest.mark.parametrize("name", ["paper", "prediction"])
def test_the_pages_fit_the_smallest_window(open_window, name):
    window = open_window("side-bets", theme.SMALLEST_WINDOW.toTuple())
    page = visit(window, name)
    assert page.size().expandedTo(page.minimumSizeHint()) == page.size()
    assert window.size() == theme.SMALLEST_WINDOW


def test_each_part_of_a_worksheet_is_offered_a_name_of_its_own(open_window):
    order = visit(open_window(), "paper").form.order
    assert [file_name(order, part).removeprefix(f"Who draws next {order.seed} - ") for part in SheetPart] == [
        "Questions and answer key.pdf",
        "Questions only.pdf",
        "Answer key only.pdf",
    ]
