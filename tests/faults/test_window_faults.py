import random
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dealer import play
from process import stored_table
from spoiling import TRIES, copies_of, spoilt_copies
from tablekeeper.keeper import Keeper
from tablekeeper.table.commands import NewShoe
from tablekeeper_ui import app
from tablekeeper_ui.desktop.faults import FaultLog
from tablekeeper_ui.kit import files
from user import click, keys, words


def test_a_failed_write_stops_entries_until_there_is_room(open_window):
    resource = pytest.importorskip("resource")
    window = open_window()
    screen, limits = window.screens["table"], resource.getrlimit(resource.RLIMIT_FSIZE)
    keys(window, "2k")
    resource.setrlimit(resource.RLIMIT_FSIZE, (1, limits[1]))
    try:
        keys(window, "34")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert screen.felt.scene.coup.cards == stored_table(window.controller.journal).coup.cards == ("2", "K")
    assert (screen.felt.prompt.prompt.headline, window.top_bar.status.saved) == ("Not saved, so not entered.", False)
    assert "free space" in screen.felt.prompt.prompt.detail
    keys(window, "3475<Return>")
    assert (stored_table(window.controller.journal).played[0].coup.size, window.top_bar.status.saved) == (6, True)


def test_a_full_disk_is_named(open_window):
    window = open_window()
    connection = window.controller.keeper.journal._connection
    connection.execute("PRAGMA max_page_count = 1")
    keys(window, "2<Backspace>" * 40)
    assert "is full" in str(window.controller.failure) or "is full" in window.screens["table"].felt.prompt.prompt.detail
    assert window.screens["table"].felt.scene.coup == stored_table(window.controller.journal).coup


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_exception_is_logged_once_and_the_shoe_goes_on(open_window, monkeypatch, qtbot):
    window = open_window()
    log = FaultLog(window.controller, window.notice.warn)
    monkeypatch.setattr(sys, "excepthook", log)
    with monkeypatch.context() as broken:
        broken.setattr(window.screens["table"].shoe, "show_table", lambda table: 1 / 0)
        keys(window, "2k")
    qtbot.waitUntil(window.notice.isVisible)
    assert (log.file.read_text().count("ZeroDivisionError"), str(log.file) in window.notice.words.text()) == (1, True)
    keys(window, "<Escape>3475<Return>")
    assert (window.controller.table.played[0].coup.size, window.notice.isVisible()) == (6, False)


def test_a_second_copy_says_so_and_opens_once_the_first_has_closed(open_window, tmp_path):
    with Keeper(tmp_path / "shared.db") as first:
        play(first, "9 K K K")
        window = open_window(journal=tmp_path / "shared.db")
        assert "open in another Tablekeeper" in words(window)
        for place in ("train", "check", "table"):
            assert window.go(place).isVisible()
    click(window, "Try again")
    keys(window, "2")
    assert (window.controller.table.number, window.controller.table.coup.size) == (2, 1)


@pytest.mark.parametrize(("way", "coups"), [("Go on from the backup", 1), ("Rescue", 2)])
def test_a_damaged_journal_is_rescued_or_restored_from_the_window(
    open_window, tmp_path, monkeypatch, qtbot, way, coups
):
    journal = tmp_path / "hurt.db"
    first = open_window(journal=journal)
    keys(first, "9kkk<Return>")
    first.copier.rotate()
    qtbot.waitUntil(lambda: bool(copies_of(journal)), timeout=20_000)
    keys(first, "k9kk<Return>")
    for _ in range(4):
        first.controller.do(NewShoe())
        play(first.controller.keeper, "9 K K K")
    first.close()
    first.controller.close()
    journal.write_bytes(journal.read_bytes()[:-4096])
    window = open_window(journal=journal)
    monkeypatch.setattr(files, "ask_to_save", lambda *_, **__: tmp_path / "new.db")
    click(window, way)
    qtbot.waitUntil(lambda: window.controller.keeper is not None, timeout=60_000)
    settled = [each for each in window.controller.keeper.journal.records() if b"CoupSettled" in each.body]
    assert (window.controller.journal.name, len(settled) >= coups) == ("new.db", True)


def test_broken_rules_do_not_stop_the_window(qtbot, tmp_path):
    (tmp_path / "bad.toml").write_text('extends = "standard"\ndeks = 6')
    window = app.open_window(tmp_path / "t.db", str(tmp_path / "bad.toml"))
    qtbot.addWidget(window)
    assert (window.controller.table.rules.id, "deks" in window.notice.words.text()) == ("standard", True)
    window.controller.close()


@pytest.mark.parametrize("rules", ["standard", "commission-boxes", "side-bets"])
def test_random_keys_and_clicks_give_only_refusals(open_window, rules):
    chance, window = random.Random(rules), open_window(rules)
    named = ["Return"] * 5 + ["Escape"] * 3 + ["Backspace", "Left", "Right", "Down", "Tab", "F1", "KP+Plus", "KP+End"]
    for _ in range(700):
        kind = chance.random()
        if kind < 0.45:
            keys(window, chance.choice("a234567890tjqk" * 3 + "1shdcbruxnpmfveoywi -.="))
        elif kind < 0.7:
            keys(window, f"<{chance.choice(named)}>")
        else:
            point = QPoint(chance.randrange(window.width()), chance.randrange(60, window.height()))
            target = window.childAt(point) or window
            QTest.mouseClick(target, Qt.MouseButton.LeftButton, pos=target.mapFrom(window, point))
        if popup := QApplication.activePopupWidget():
            popup.close()
    assert window.controller.keeper.journal.last().id > 30
    assert stored_table(window.controller.journal) == window.controller.table


@pytest.mark.parametrize("seed", range(2))
def test_the_window_opens_on_any_spoilt_journal(qtbot, private_home, seed):
    sample = (Path(__file__).parents[1] / "samples" / "journal-2.db").read_bytes()
    for number, (what, data) in enumerate(spoilt_copies(sample, seed, TRIES // 2 + 1)):
        journal = private_home / f"spoilt-{number}.db"
        journal.write_bytes(data)
        window = app.open_window(journal, None)
        qtbot.addWidget(window)
        window.show()
        if keeper := window.controller.keeper:
            assert keeper.altered or keeper.table.coup.cards == ("2", "Kh"), what
        else:
            assert "damaged" in words(window), what
        window.close()
        window.controller.close()
