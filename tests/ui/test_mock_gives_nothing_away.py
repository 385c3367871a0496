"""Coups with different right answers are played with the same keys. With their cards face down, they look the same."""

import pytest
from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget

from mock_user import OWN_WAGERS, aimed, mock_table, open_page, wagers
from sitter import Clock
from tablekeeper.training.exam.setting import ExamSettings
from tablekeeper_ui.felt import hands
from tablekeeper_ui.felt.pieces import draw_card
from tablekeeper_ui.kit.canvas import Canvas
from user import keys

# Player draws and Banker wins; a natural pair for Player; Player stands and Banker ties; Banker stands on 3 against 8.
COUPS = ("2K3475", "4K42A9", "K27235", "2K3385")
LAYOUT = wagers("1 player 50", "2 banker 35", "3 tie 10", "5 player_pair 5")


@pytest.fixture(autouse=True)
def cards_face_down(monkeypatch):
    monkeypatch.setattr(hands, "draw_card", lambda brush, place, card: draw_card(brush, place, None))


def state_of(widget):
    state = [type(widget), widget.geometry(), widget.isVisible(), widget.isEnabled(), widget.hasFocus()]
    state += [widget.toolTip(), widget.accessibleName()]
    # A hand describes itself by its cards, and by nothing else.
    if isinstance(widget, hands.HandView):
        assert widget.describe().split() == list(widget.scene.coup.hand(widget.hand))
    elif isinstance(widget, Canvas):
        state.append(widget.describe())
    else:
        state.append(widget.accessibleDescription())
    if isinstance(widget, QLabel | QAbstractButton):
        state.append(widget.text())
    if isinstance(widget, Canvas):
        state += [spot.explain() for spot in widget.touch_areas() if spot.explain]
    return state


def watch(window, page, cards):
    """All that can be seen or read of the page after each move, up to the start of the next coup."""
    moves = [aimed(f"{hand}{card}") for hand, card in zip("PBPBPB", cards, strict=True)]
    seen = []
    for move in [LAYOUT, *moves, "<Return>", "b", "t", "33.25<Return>", "l", "t", "<Return>"]:
        keys(window, move)
        seen.append(
            (page.grab().toImage(), [state_of(each) for each in page.findChildren(QWidget) if each.isVisible()])
        )
    return seen


def at_the_mock_table(window, step):
    # Enter agrees to lose the marks of the coup before. With none, the coached table has no use for it.
    page = mock_table(
        window, "F2", "Return", step, *(OWN_WAGERS if open_page(window, "mock").choices.level else ()), "F7"
    )
    keys(window, "1<Return>")
    return page


def test_the_mock_tables_test_gives_nothing_away(open_window):
    window = open_window()
    first, *others = [watch(window, at_the_mock_table(window, "F4"), cards) for cards in COUPS]
    assert first[0] != first[1]
    assert all(other == first for other in others)


def test_the_comparison_notices_the_help_that_practice_gives(open_window):
    window = open_window()
    first, second = [watch(window, at_the_mock_table(window, "F3"), cards) for cards in COUPS[:2]]
    assert first[4] == second[4]
    assert first[5][0] != second[5][0]
    assert first[5][1] != second[5][1]


def test_the_table_test_gives_nothing_away(open_window):
    window, seen = open_window(), []
    page = open_page(window, "exam")
    page.clock = Clock()
    for cards in COUPS[1:3]:
        page.show_setup(ExamSettings(own_wagers=True, crafts=()))
        keys(window, "<Return>")
        seen.append(watch(window, page, cards))
        assert page.exam.progress.done == 1
        keys(window, "<F8><Return><Return>")
    assert seen[0] == seen[1]
