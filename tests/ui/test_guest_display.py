import json
import os
import subprocess
import sys

import pytest
from PySide6.QtWidgets import QApplication

from dealer import house
from tablekeeper.house.loading import load_rules
from tablekeeper.roads.boards import CAPTION
from tablekeeper.table.commands import Settle
from tablekeeper_ui.felt.road_marks import BeadStyle
from tablekeeper_ui.guest.board import limit_lines
from tablekeeper_ui.guest.window import GuestDisplay
from tablekeeper_ui.kit.brush import Brush
from user import keys

# Qt's monitors are fixed when it starts, so two of them take a process of their own.
TWO_MONITORS = """
import sys
from pathlib import Path
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.guest.window import GuestDisplay
from tablekeeper_ui.window import Window

app = QApplication([])
own, other = app.screens()
window = Window(Controller(Path("table.db")))
window.show()
guest = GuestDisplay(window.controller)

def report():
    app.processEvents()
    print(guest.isVisible() and guest.screen().name(), Qt.WindowType.WindowDoesNotAcceptFocus in guest.windowFlags())

guest.show_on(other)
report()
app.screenRemoved.emit(other)
report()
app.screenAdded.emit(other)
report()
app.screenRemoved.emit(own)
report()
guest.close()
app.screenAdded.emit(other)
report()
"""


@pytest.fixture
def shown(open_window, qtbot):
    window = open_window()
    qtbot.addWidget(guest := GuestDisplay(window.controller))
    guest.show_on(window.screen())
    return window, guest


def printed(guest, monkeypatch):
    texts = []
    with monkeypatch.context() as patch:
        patch.setattr(Brush, "text", lambda _, place, text, *a, **k: texts.append(text))
        guest.grab()
    return texts


def test_it_follows_settled_coups_only_and_after_the_key_press(shown, qtbot, monkeypatch):
    window, guest = shown
    redraws = []
    monkeypatch.setattr(guest._redraw_timer, "start", lambda: redraws.append(guest.board.shoe))
    keys(window, "b3 b 100<Return>2k3475")
    assert not redraws
    monkeypatch.undo()
    window.controller.do(Settle())
    assert not guest.board.scores
    qtbot.waitUntil(lambda: "Banker 1, Player 0, Tie 0" in guest.board.describe())
    assert [view.describe() for view in guest.board.hands] == ["2 3 7, total 2", "K 4 5, total 9, WINS"]


@pytest.mark.parametrize("size", [(1920, 1080), (1080, 1920), (1024, 768)])
def test_the_caption_always_shows_and_the_ask_road_only_on_request(shown, monkeypatch, size):
    _, guest = shown
    guest.showNormal()
    guest.resize(*size)
    texts = printed(guest, monkeypatch)
    assert CAPTION in texts and "5 to 10,000" in texts and not any("Ask road" in text for text in texts)
    guest.set_ask_road(True)
    assert {CAPTION, "Ask road: a drawing rule, not a forecast."} <= set(printed(guest, monkeypatch))


def test_each_bead_style_draws_differently(shown, qtbot):
    window, guest = shown
    keys(window, "2k3475<Return>")
    qtbot.waitUntil(lambda: bool(guest.board.scores))
    pictures = set()
    for style in BeadStyle:
        guest.set_style(style)
        image = guest.grab().toImage()
        pictures.add(bytes(image.constBits()))
    assert len(pictures) == len(BeadStyle)


def test_over_the_table_it_takes_the_keyboard_and_esc_closes_it(shown, qtbot):
    _, guest = shown
    qtbot.waitUntil(lambda: QApplication.activeWindow() is guest)
    with qtbot.waitSignal(guest.closed):
        keys(guest, "<Escape>")
    assert not guest.isVisible()


def test_on_another_monitor_it_leaves_the_keyboard_and_goes_and_comes_with_the_cable(tmp_path):
    monitors = [{"name": name, "x": x, "y": 0, "width": 1400, "height": 800} for name, x in (("own", 0), ("tv", 1400))]
    (tmp_path / "monitors.json").write_text(json.dumps({"screens": monitors}))
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen:configfile=monitors.json"}
    done = subprocess.run([sys.executable, "-c", TWO_MONITORS], cwd=tmp_path, env=environment, capture_output=True)
    assert done.stdout.decode().splitlines() == ["tv True", "False True", "tv True", "False True", "False True"]


def test_limits_that_differ_are_never_shown_as_one(tmp_path):
    assert limit_lines(load_rules()) == [("Player · Banker", "5 to 10,000"), ("Tie · Side bets", "1 to 1,000")]
    assert limit_lines(house(tmp_path, "bets.player_pair.max = 50"))[-1] == ("Side bets", "Ask the dealer")
