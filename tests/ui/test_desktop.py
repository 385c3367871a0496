import pytest
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLineEdit, QMenu

from tablekeeper import __version__
from tablekeeper.keeper import Keeper
from tablekeeper_ui import theme
from tablekeeper_ui.desktop.help import TableauChart
from tablekeeper_ui.desktop.journals import recent_journals, usual_journal
from tablekeeper_ui.kit import files
from tablekeeper_ui.kit.canvas import Canvas
from tablekeeper_ui.places import PLACES
from tablekeeper_ui.window import Window
from user import keys, words


def choose(window, *path):
    window.menu.drop_down()
    menu = window.menu
    for text in path:
        action = next(each for each in menu.actions() if each.text().startswith(text))
        menu = QMenu.menuInAction(action)
    window.menu.close()
    action.trigger()


def test_a_new_journal_is_remembered_and_the_old_one_is_recent(open_window, tmp_path, monkeypatch):
    window = open_window("half-on-six")
    first = window.controller.journal
    keys(window, "9kkk<Return>")
    monkeypatch.setattr(files, "ask_to_save", lambda *_, **__: tmp_path / "second.db")
    choose(window, "Journal", "New journal")
    assert (window.controller.table.played, window.controller.rules.id) == ((), "half-on-six")
    assert (usual_journal(), recent_journals()) == (tmp_path / "second.db", [tmp_path / "second.db", first])
    choose(window, "Journal", first.name)
    keys(window, "2")
    assert (window.controller.table.number, window.controller.table.coup.size) == (2, 1)


def test_opening_what_is_not_a_journal_leaves_the_table_running(open_window, tmp_path, monkeypatch):
    window = open_window()
    (tmp_path / "notes.txt").write_text("notes")
    monkeypatch.setattr(files, "ask_to_open", lambda *_, **__: [tmp_path / "notes.txt"])
    choose(window, "Journal", "Open")
    keys(window, "2")
    assert ("is not a Tablekeeper journal" in window.notice.words.text(), window.controller.table.coup.size) == (
        True,
        1,
    )


def test_the_menu_backs_up_while_the_table_runs(open_window, tmp_path, monkeypatch, qtbot):
    keys(window := open_window(), "9kkk<Return>")
    monkeypatch.setattr(files, "ask_to_save", lambda *_, **__: tmp_path / "copy.db")
    with qtbot.waitSignal(window.copier.made, timeout=30_000):
        choose(window, "Journal", "Back up")
    with Keeper(tmp_path / "copy.db") as copy:
        assert copy.table == window.controller.table


def test_the_window_opens_at_the_size_it_was_closed(open_window, qtbot):
    first = open_window(size=(1170, 640))
    first.close()
    qtbot.addWidget(second := Window(first.controller))
    assert (second.height(), second.isMaximized()) == (640, False)


def test_text_size_and_beads_are_chosen_from_the_menu(open_window):
    window = open_window()
    keys(window, "9kkk<Return>")
    before = window.screens["table"].roads.grab().toImage()
    choose(window, "Beads", "Winning total")
    assert window.screens["table"].roads.grab().toImage() != before
    choose(window, "Text size", "120")
    assert theme.text_size() == 1.2
    choose(window, "Text size", "100")


def test_about_gives_the_version_and_where_records_are(open_window):
    choose(window := open_window(), "About")
    assert __version__ in words(window)
    assert str(window.controller.journal) in words(window)


def test_the_tableau_in_the_help_is_also_said_in_words(open_window):
    window = open_window()
    keys(window, "<F1>")
    said = window.findChild(TableauChart).describe()
    assert "On 5, Banker draws when Player’s third card is: none, 4, 5, 6, 7." in said
    assert "On 6, Banker draws when Player’s third card is: 6, 7. On 7, Banker always stands." in said


def test_the_status_says_the_coup_on_the_felt_and_that_it_is_saved(open_window):
    window = open_window()
    keys(window, "9kkk<Return>")
    assert "Coup 1 " in window.top_bar.status.describe()
    keys(window, "2")
    assert "Coup 2 " in window.top_bar.status.describe()
    assert window.top_bar.status.describe().endswith("Saved")


def test_the_menu_acts_at_the_table_from_any_place(open_window):
    window = open_window()
    window.go("rules")
    choose(window, "Table", "Shoe", "Cut card")
    assert window.place == "table"
    assert window.controller.table.last_coup is not None


def test_the_menu_shows_and_hides_the_guest_display(open_window):
    window = open_window()
    choose(window, "Guest display", "Show or hide")
    assert window.menu.guests.display.isVisible()
    choose(window, "Guest display", "Show or hide")
    assert not window.menu.guests.display.isVisible()


def test_f11_fills_the_screen_and_gives_it_back(open_window):
    window = open_window()
    keys(window, "<F11>")
    assert window.isFullScreen()
    choose(window, "Full screen")
    assert not window.isFullScreen()


@pytest.mark.parametrize("place", [place.id for place in PLACES])
def test_a_place_fits_the_smallest_window_and_names_its_controls(open_window, qtbot, place):
    window = open_window("side-bets", size=theme.SMALLEST_WINDOW.toTuple())
    screen = window.go(place)
    qtbot.waitUntil(screen.isVisible)
    assert window.rect().contains(screen.mapTo(window, screen.rect().bottomRight()))
    controls = [each for kind in (QAbstractButton, QComboBox, QLineEdit, Canvas) for each in screen.findChildren(kind)]
    assert [
        each for each in controls if each.isVisible() and not each.accessibleName() and not each.property("text")
    ] == []


def luminance(colour):
    parts = [
        each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in QColor(colour).getRgbF()[:3]
    ]
    return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2]


@pytest.mark.parametrize(
    ("ground", "inks"),
    [
        (theme.RAISED, [theme.TEXT, theme.MUTED, theme.GOLD, theme.GOOD, theme.BAD]),
        (theme.CONTROL, [theme.TEXT, theme.MUTED, theme.GOLD]),
        (theme.FELT, [theme.TEXT, theme.FELT_TEXT, theme.GOLD, *theme.LIGHT_OF.values()]),
        (theme.PAPER, [theme.INK, *theme.INK_OF.values()]),
        (theme.GOLD, [theme.INK]),
        (theme.REFUSAL, [theme.TEXT]),
    ],
)
def test_text_meets_wcag_aa(ground, inks):
    for ink in inks:
        dark, light = sorted(map(luminance, (ground, ink)))
        assert (light + 0.05) / (dark + 0.05) >= 4.5, ink
