"""Runs inside an installed or frozen Tablekeeper, and raises if a part of it is missing. `smoke.py` starts it."""

import json
import sys
import time
from collections.abc import Callable
from importlib import import_module
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QIcon, QKeyEvent
from PySide6.QtWidgets import QApplication

import tablekeeper_resources
from tablekeeper.files import data_folder
from tablekeeper.house.loading import load_rules
from tablekeeper.training.prediction.study import run_study
from tablekeeper_ui import jobs
from tablekeeper_ui.app import open_window
from tablekeeper_ui.camera_feed.feed import CameraFeed
from tablekeeper_ui.language import install_language, languages
from tablekeeper_ui.places import PLACES

RESOURCES = Path(tablekeeper_resources.__file__).parent
_PATIENCE_SECONDS = 120


def require(holds: object, fault: str) -> None:
    if not holds:
        raise RuntimeError(fault)


def wait_until(holds: Callable[[], object], fault: str) -> None:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not holds():
        require(time.monotonic() < deadline, fault)
        QApplication.processEvents()
        time.sleep(0.01)


def check(contents: Path) -> None:
    """Try every part. `contents` is a file that lists the checkout's modules and resources, and names a card."""
    wanted = json.loads(contents.read_text("utf-8"))
    app = QApplication([])
    # The bundle holds every optional package. With pip, they are a choice.
    is_bundle = getattr(sys, "frozen", False)
    for module in wanted["modules"]:
        if is_bundle or not module.startswith("tablekeeper.camera."):
            import_module(module)
    for name in wanted["resources"]:
        require((RESOURCES / name).is_file(), f"{name} is missing")
    for icon in (RESOURCES / "icons").iterdir():
        require(not QIcon(str(icon)).pixmap(32).isNull(), f"Qt cannot draw {icon.name}")
    check_languages()
    check_window()
    check_job()
    if is_bundle:
        check_hub()
        check_camera(Path(wanted["card"]))
    app.shutdown()


def check_languages() -> None:
    """Qt does not have every language that could be added, but it has Italian."""
    if "it" in languages():
        install_language("it")
        require(QCoreApplication.translate("QPlatformTheme", "Cancel") == "Annulla", "Qt's own Italian is missing")
    install_language("en")


def check_window() -> None:
    """A first launch on a real screen, with a coup dealt by keys."""
    from tablekeeper_ui.kit.chart import Chart

    require(QApplication.platformName() not in ("offscreen", "minimal"), "the window is not on a real screen")
    window = open_window(data_folder() / "self-test.db", None)
    controller = window.controller
    require(controller.keeper, str(controller.failure))
    window.show()
    wait_until(window.windowHandle().isExposed, "the window never appears")
    for key in "2K3475\r":
        code = Qt.Key.Key_Return if key == "\r" else ord(key)
        for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
            QApplication.sendEvent(window.focusWidget(), QKeyEvent(kind, code, Qt.KeyboardModifier.NoModifier, key))
        QApplication.processEvents()
    require(len(controller.table.played) == 1, "a coup cannot be dealt")
    for place in PLACES:
        require(not window.go(place.id).grab().isNull(), f"{place.id} does not draw")
    chart = Chart("", "", "")
    chart.plot.plot([0, 1], [0, 1])
    require(not chart.grab().isNull(), "a chart does not draw")
    controller.close()


def check_job() -> None:
    process, pipe = jobs.start(run_study, (load_rules(), 1000, 1), "en")
    kind, value = pipe.recv()
    while kind == "progress":
        kind, value = pipe.recv()
    process.join()
    require(kind == "done", f"a background job ended as {kind}: {value}")


def check_hub() -> None:
    import ssl

    from psycopg import pq

    require(pq.__impl__ == "binary", "psycopg lacks its own libpq")
    require(ssl.create_default_context(), "OpenSSL does not start")


def check_camera(nine_of_hearts: Path) -> None:
    """Play a film of the card to the camera's own process."""
    import cv2

    from tablekeeper.camera.pictures import load_picture

    picture = load_picture(nine_of_hearts)
    film = data_folder() / "film.avi"
    rate = 5
    writer = cv2.VideoWriter(str(film), cv2.VideoWriter.fourcc(*"MJPG"), rate, (picture.shape[1], picture.shape[0]))
    for _ in range(rate * _PATIENCE_SECONDS):
        writer.write(picture)
    writer.release()
    feed = CameraFeed()
    feed.start(film)
    try:
        wait_until(lambda: feed.trouble or any(laid.sure for laid in feed.sight.cards), "the camera reads no card")
        require(not feed.trouble, feed.trouble)
        require([laid.card for laid in feed.sight.cards] == ["9h"], f"the camera misreads: {feed.sight}")
        require(not feed.picture.isNull(), "Qt cannot show the camera’s JPEG pictures")
    finally:
        feed.stop()


if __name__ == "__main__":
    check(Path(sys.argv[1]))
