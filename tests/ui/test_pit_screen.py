"""The Pit screen, by touch and by keys."""

from datetime import timedelta

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

import tour
from dealer import play
from pit_floor import fill_floor, open_table, watch_in_place
from pits import NATURAL
from tablekeeper.hub.membership import Membership, save_membership
from tablekeeper.journal.writer import local_now
from tablekeeper_ui import app
from tablekeeper_ui.hub.dialog import HubDialog
from tablekeeper_ui.hub.link import HubLink
from tablekeeper_ui.kit import brush, files
from tablekeeper_ui.language import install_language
from tablekeeper_ui.pit.wording import ago
from user import click, keys, touch, words


@pytest.fixture(scope="module")
def floors(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TABLEKEEPER_HOME", str(tmp_path_factory.mktemp("home")))
        return {size: fill_floor(tmp_path_factory.mktemp("floor"), size, coups=1) for size in (4, 8, 40)}


@pytest.fixture
def open_pit(open_window, monkeypatch, tmp_path):
    tour.work_in_place(monkeypatch, tmp_path)
    watch_in_place(monkeypatch)

    def build(folder=None, **options):
        window = open_window(**options)
        screen = window.go("pit")
        if folder:
            screen.use_folder(folder)
        QApplication.processEvents()
        return window, screen

    return build


def test_the_first_visit_offers_each_way_in_and_the_folder_is_remembered(open_pit, floors, monkeypatch):
    asked = []
    monkeypatch.setattr(files, "ask_for_folder", lambda *_: asked.append(True))
    window, screen = open_pit()
    keys(window, "<Return><F8>")
    assert asked == [True, True]
    click(screen, "Join a hub")
    assert window.findChild(HubDialog).isVisible()
    keys(window, "<Escape>")
    click(screen, "This computer")
    assert "No table has played here yet" in words(screen)
    monkeypatch.setattr(files, "ask_for_folder", lambda *_: floors[4])
    keys(window, "<F8>")
    assert "Needs a supervisor: 2" in words(screen)
    assert len(open_pit()[1].tables.grid.items) == 4


def test_a_tile_says_every_fact(open_pit, tmp_path):
    with open_table(tmp_path / "pit", "4") as keeper:
        play(keeper, NATURAL, "1 banker 1500")
    _, screen = open_pit(tmp_path / "pit")
    assert "Nothing needs a supervisor" in words(screen)
    assert screen.tables.grid.describe().splitlines() == [
        "Table 4",
        "Dealer 12",
        "Shoe 1 · Coup 1",
        "Player 9–5",
        "Coups an hour: –",
        "Win today: +1,500.00",
        "Last heard: just now",
    ]


def test_a_table_that_counts_as_silent_was_never_heard_just_now():
    now = local_now()
    said = [ago(now - timedelta(seconds=age), now) for age in (-30, 19, 20, 59, 60, 3599)]
    assert said == ["just now", "just now", "20 s ago", "50 s ago", "1 min ago", "59 min ago"]


def test_one_touch_opens_that_coup_in_review(open_pit, floors):
    window, screen = open_pit(floors[8])
    # Table n deals 1 + n % 3 coups before its trouble.
    expected = [(7, 1), (3, 2), (2, 4), (5, 4), (6, 2), (8, 3), (1, 2)]
    for cards in (screen.tables.grid, screen.tables.alerts):
        for position, (table, coup) in enumerate(expected[: len(cards.items)]):
            window.go("pit")
            touch(cards, position)
            review = window.screens["review"]
            assert window.place == "review"
            shoe = review.review.shoe
            assert (shoe.where.table, shoe.coups[review._coup_index].number) == (str(table), str(coup))


def test_a_tray_gap_opens_the_findings_and_is_told_there_with_its_amount(open_pit, floors, qtbot):
    window, screen = open_pit(floors[8])
    alerts = screen.tables.alerts
    touch(alerts, next(position for position, alert in enumerate(alerts.items) if alert.table == "Table 6"))
    findings = window.screens["review"].findings
    qtbot.waitUntil(findings.isVisible, timeout=30_000)
    assert "Tray gap · Table 6" in findings.tray_gaps.text()
    assert "25.00 short" in findings.tray_gaps.text()
    assert "✓" not in words(findings)
    assert "⚠ Findings  0 · Tray gap" in [tab.text() for tab in window.screens["review"].toolbar.tabs.values()]


def test_review_shows_a_coup_that_came_after_it_last_read_the_journal(open_window, qtbot, tmp_path, monkeypatch):
    """The folder is watched by its real process, which is started again if it dies."""
    tour.work_in_place(monkeypatch, tmp_path)
    window = open_window()
    screen = window.go("pit")
    grid = screen.tables.grid
    with open_table(tmp_path / "pit", "4") as keeper:
        screen.use_folder(tmp_path / "pit")
        for coups in (1, 2):
            window.go("pit")
            play(keeper, NATURAL, "1 player 10")
            qtbot.waitUntil(lambda coups=coups: [tile.coup for tile in grid.items] == [coups], timeout=90_000)
            keys(window, "<Return>")
            assert window.screens["review"]._coup_index == coups - 1
            if coups == 1:
                screen.feed._pipe.close()
                window.go("pit")
                qtbot.waitUntil(lambda: "stopped following" in words(screen))
    assert "stopped following" not in screen.tables.warning.text()


def test_an_alert_is_marked_as_seen_by_touch_or_key_and_stays_so(open_pit, floors):
    window, screen = open_pit(floors[4])
    alerts = screen.tables.alerts
    touch(alerts, alerts.items[0])
    assert (window.place, [each.table for each in alerts.items]) == ("pit", ["Table 2", "Table 3"])
    alerts.setFocus()
    keys(window, " ")
    assert [tile.title for tile in screen.tables.grid.items] == ["Table 1", "Table 2", "Table 3", "Table 4"]
    # The money is still owed, whoever has seen it.
    assert "50.00 to collect" in screen.tables.grid.describe()
    assert open_pit()[1].tables.pressing == 0


@pytest.mark.parametrize("language", ["en", "it"])
@pytest.mark.parametrize("size", [(1093, 614), (1366, 768), (1920, 1080)])
def test_4_tables_and_40_fit_with_no_word_cut_short(size, language, open_pit, floors, monkeypatch, request):
    fitted, cut = brush._fitted, []

    def note(text, *rest):
        font, shown = fitted(text, *rest)
        cut.extend([text] * (shown != text))
        return font, shown

    monkeypatch.setattr(brush, "_fitted", note)
    install_language(language)
    request.addfinalizer(lambda: install_language("en"))
    window, screen = open_pit(size=size)
    for tables in (4, 40):
        screen.use_folder(floors[tables])
        QTest.qWait(1)
        window.grab()
        grid = screen.tables.grid
        assert (len(grid.items), grid.scroller.verticalScrollBar().maximum(), cut) == (tables, 0, [])
        assert window.size().toTuple() == size


def test_a_podium_opens_at_the_pit(qtbot, monkeypatch):
    watch_in_place(monkeypatch)
    monkeypatch.setattr(HubLink, "_start", lambda _: None)
    places = []
    for is_podium in (False, True):
        save_membership(Membership("postgresql://podium:secret@127.0.0.1/hub", "Podium", podium=is_podium))
        window = app.open_window(None, None)
        qtbot.addWidget(window)
        places.append(window.place)
        window.controller.close()
    assert places == ["table", "pit"]
