"""Runs inside an installed or frozen Tablekeeper, and raises if a part of it is missing. `smoke.py` starts it."""

import json
import sys
from importlib import import_module
from pathlib import Path

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

import tablekeeper_resources
from tablekeeper.files import data_folder
from tablekeeper.house.loading import load_rules
from tablekeeper.training.prediction.study import run_study
from tablekeeper_ui import jobs
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.language import install_language, languages
from tablekeeper_ui.places import PLACES
from tablekeeper_ui.window import Window

RESOURCES = Path(tablekeeper_resources.__file__).parent


def require(holds: object, fault: str) -> None:
    if not holds:
        raise RuntimeError(fault)


def check(contents: Path) -> None:
    """Try every part. `contents` is a file that lists the checkout's modules and resources."""
    wanted = json.loads(contents.read_text("utf-8"))
    app = QApplication([])
    for module in wanted["modules"]:
        import_module(module)
    for name in wanted["resources"]:
        require((RESOURCES / name).is_file(), f"{name} is missing")
    for icon in (RESOURCES / "icons").iterdir():
        require(not QIcon(str(icon)).pixmap(32).isNull(), f"Qt cannot draw {icon.name}")
    check_languages()
    check_window()
    check_job()
    check_hub()
    app.shutdown()


def check_languages() -> None:
    """Qt does not have every language that could be added, but it has Italian."""
    if "it" in languages():
        install_language("it")
        require(QCoreApplication.translate("QPlatformTheme", "Cancel") == "Annulla", "Qt's own Italian is missing")
    install_language("en")


def check_window() -> None:
    from tablekeeper_ui.kit.chart import Chart

    controller = Controller(data_folder() / "self-test.db")
    require(controller.keeper, str(controller.failure))
    window = Window(controller)
    window.show()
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
    """The bundle holds every optional package. With pip, this one is a choice."""
    if getattr(sys, "frozen", False):
        from psycopg import pq

        require(pq.__impl__ == "binary", "psycopg lacks its own libpq")


if __name__ == "__main__":
    check(Path(sys.argv[1]))
