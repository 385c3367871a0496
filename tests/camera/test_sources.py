"""Cameras that are missing, busy, unplugged or frozen, and a film played to the real window."""

import subprocess
import sys
from itertools import count

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from camera_felt import CameraFelt
from drawn_cards import felt, laid, write_film
from tablekeeper.camera import sources
from tablekeeper.camera.network import DECK
from tablekeeper.camera.pictures import as_jpeg
from tablekeeper.camera.sight import CameraNames, Flaw, Glimpse
from tablekeeper.camera.sources import CameraError, Device
from tablekeeper.game.coup import Hand
from tablekeeper_ui.camera.setup import CameraSetup
from tablekeeper_ui.camera_feed import feed as feeds
from user import click, words

WEBCAM = Device(0, "Desk camera")


class Capture:
    """Stands in for OpenCV's: it gives these pictures, and then no more."""

    def __init__(self, pictures):
        self.pictures = iter(pictures)

    def grab(self):
        self.picture = next(self.pictures, None)
        return self.picture is not None

    def retrieve(self):
        return True, self.picture

    def set(self, *_):
        pass

    def release(self):
        pass


@pytest.mark.parametrize(
    ("levels", "said"),
    [([], "“Desk camera” is busy"), ([1, 2, 3], "“Desk camera” was unplugged"), ([1] * 20, "“Desk camera” has frozen")],
)
def test_a_camera_that_fails_is_named(monkeypatch, levels, said):
    pictures = [np.full((16, 16, 3), level, np.uint8) for level in levels]
    monkeypatch.setattr(sources.cv2, "VideoCapture", lambda *_: Capture(pictures))
    monkeypatch.setattr(sources, "time", type("Clock", (), {"monotonic": count().__next__}))
    with pytest.raises(CameraError, match=said):
        list(sources.camera_pictures(WEBCAM))


def test_a_missing_camera_is_never_swapped_for_another():
    assert sources.find_device("", [WEBCAM]) == sources.find_device(0, [WEBCAM]) == WEBCAM
    with pytest.raises(CameraError, match="“Felt camera” was not found"):
        sources.find_device("Felt camera", [WEBCAM])


def test_the_window_loads_nothing_of_the_camera_until_it_is_on():
    code = "import sys, tablekeeper_ui.app, tablekeeper_ui.table.screen; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert [name for name in loaded if name.startswith(("cv2", "numpy", "tablekeeper.camera"))] == []


def test_a_film_enters_its_cards_through_another_process(open_window, qtbot, tmp_path):
    window = open_window()
    film = write_film(tmp_path / "film.avi", (felt(*laid("9h Ks", "2c 3d")), 12))
    window.controller.camera.turn_on(film)
    qtbot.waitUntil(lambda: window.controller.table.coup.complete, timeout=60_000)
    assert window.controller.table.coup.cards == ("9h", "2c", "Ks", "3d")


def test_a_file_that_is_no_film_is_named(open_window, qtbot, tmp_path):
    window = open_window()
    (tmp_path / "notes.avi").write_text("no film")
    window.controller.camera.turn_on(tmp_path / "notes.avi")
    picture = window.screens["table"].camera.picture
    qtbot.waitUntil(lambda: "notes.avi is not a film" in picture.describe(), timeout=60_000)


def test_a_process_that_falls_silent_is_called_frozen(open_window, qtbot, monkeypatch, tmp_path):
    window = open_window()
    monkeypatch.setattr(feeds, "_STARTING_SECONDS", 0)
    window.controller.camera.turn_on(tmp_path / "slow.avi")
    qtbot.waitUntil(lambda: "frozen" in window.screens["table"].camera.picture.describe())


@pytest.fixture
def setting_up(open_window, monkeypatch):
    window = open_window()
    camera = CameraFelt(window, monkeypatch)
    camera.feed.take(CameraNames(("Desk camera", "Felt camera"), "Felt camera"))
    camera.feed.take(Glimpse(as_jpeg(felt(), 640)))
    window.set_up_camera()
    QTest.qWait(10)
    return camera, window.findChild(CameraSetup)


def test_an_area_is_dragged_and_remembered_and_never_covers_the_other(setting_up):
    camera, setup = setting_up
    picture = setup.picture
    frame = picture.frame

    def drag(start, *ends):
        points = [QPoint(round(frame.x() + x * frame.width()), round(frame.y() + y * frame.height())) for x, y in ends]
        QTest.mousePress(picture, Qt.MouseButton.LeftButton, pos=start)
        for point in points:
            QTest.mouseMove(picture, point)
        QTest.mouseRelease(picture, Qt.MouseButton.LeftButton, pos=points[-1])

    corner = picture.place_of(camera.feed.areas[Hand.PLAYER]).bottomRight().toPoint() - QPoint(12, 12)
    drag(corner, (0.3, 0.6), (0.8, 0.6))
    assert feeds.CameraFeed().areas[Hand.PLAYER] == pytest.approx((0, 0, 0.32, 0.63), abs=0.02)
    click(setup, "Swap")
    assert feeds.CameraFeed().areas[Hand.PLAYER] == (0.5, 0, 1, 1)


def test_set_up_says_what_to_mend_and_names_the_cards_that_were_not_read(setting_up):
    camera, setup = setting_up
    camera.lay_together(" ".join(f"p:{card}" for card in DECK if card not in ("Qs", "Td")) + " b:Qs?")
    camera.show(flaw=Flaw.GLARE)
    assert "Glare." in words(setup)
    assert "Not read: Q♠ 10♦." in words(setup)
    camera.lay("b:Qs b:Td")
    assert "All 52 cards were read" in words(setup)
