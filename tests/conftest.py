import os

import pytest
from hypothesis import HealthCheck, settings

from tablekeeper.text import Language, use_language

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LANGUAGE"] = "en"
if os.name == "nt":
    from PySide6.QtGui import QFont

    # There, the offscreen platform has no fonts of its own, and would take whichever comes first in the alphabet.
    QFont.insertSubstitutions("Sans Serif", ["Segoe UI", "DejaVu Sans"])
    os.environ["QT_QPA_FONTDIR"] = rf"{os.environ['SYSTEMROOT']}\Fonts"
settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def private_home(tmp_path_factory, monkeypatch):
    """No test sees the user's own records or preferences, or another test's."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("TABLEKEEPER_HOME", str(home))
    monkeypatch.delenv("TABLEKEEPER_HUB", raising=False)
    yield home
    use_language(Language())


@pytest.fixture
def keeper_of(tmp_path):
    """Open a keeper on a new journal, under rules given by name or as a few lines of TOML."""
    from dealer import house
    from tablekeeper.house.loading import SHIPPED, load_rules
    from tablekeeper.keeper import Keeper

    keepers = []

    def build(rules="standard", **options):
        chosen = load_rules(rules) if rules in SHIPPED else house(tmp_path, rules)
        keepers.append(Keeper(tmp_path / f"keeper-{len(keepers)}.db", chosen, **options))
        return keepers[-1]

    yield build
    for keeper in keepers:
        keeper.close()


@pytest.fixture
def recorder_of(tmp_path):
    """Open a table that writes a new journal and checks no PIN."""
    from recorder import Recorder

    recorders = []

    def build(rules="standard"):
        recorders.append(Recorder(tmp_path / f"recorder-{len(recorders)}.db", rules))
        return recorders[-1]

    yield build
    for recorder in recorders:
        recorder.journal.close()


@pytest.fixture
def cli(capsys, request):
    """Run a command: its exit status, standard output and standard error."""
    from tablekeeper_ui.cli.main import main

    def run(*arguments):
        # A command that prints would make an application with no widgets, and every later window would abort.
        if {"report", "worksheet"} & set(arguments):
            request.getfixturevalue("qapp")
        try:
            status = main([str(each) for each in arguments])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def open_window(qtbot, tmp_path):
    """Open the real window on a new journal, under rules given by name, file or value."""
    from tablekeeper.house.loading import load_rules
    from tablekeeper.house.rules import HouseRules
    from tablekeeper_ui.controller import Controller
    from tablekeeper_ui.window import Window

    controllers = []

    def build(rules="standard", size=(1366, 768), journal=None):
        house = rules if isinstance(rules, HouseRules) else load_rules(rules)
        controllers.append(Controller(journal or tmp_path / f"table-{len(controllers)}.db", house))
        window = Window(controllers[-1], *size)
        qtbot.addWidget(window)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        return window

    yield build
    for controller in controllers:
        controller.close()
