"""Starting the window. Nothing that is wrong with a file stops it from opening."""

import os
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QProcess, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

import tablekeeper_resources
from tablekeeper.errors import NeedsSupervisor, RulesError, TablekeeperError
from tablekeeper.house.loading import load_rules
from tablekeeper.house.rules import HouseRules
from tablekeeper.table.commands import ChooseRules
from tablekeeper.text import quote, tr
from tablekeeper_ui.camera_feed.switch import read_source
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.desktop.faults import FaultLog
from tablekeeper_ui.desktop.journals import note_recent, usual_journal, usual_journal_was_used
from tablekeeper_ui.language import install_language
from tablekeeper_ui.preferences import preferences_are_damaged, preferences_file
from tablekeeper_ui.quick_start import finish_loading
from tablekeeper_ui.window import Window

ICON = Path(tablekeeper_resources.__file__).parent / "icons" / "tablekeeper.png"

_DISPLAY_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
_AFTER_LAUNCH_MILLISECONDS = 1000


def run_window(journal: Path | None, rules_name: str | None, camera: str | None = None) -> int:
    """Show the window until it is closed, and return the exit status."""
    _require_a_screen()
    # Every entry is already on disk, so Ctrl+C may simply end the program.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    app = _make_application()
    install_language()
    window = open_window(journal, rules_name)
    controller = window.controller
    sys.excepthook = FaultLog(controller, window.notice.warn)
    window.show()
    if camera is None:
        QTimer.singleShot(0, window, controller.camera.resume)
    else:
        controller.camera.turn_on(read_source(camera))
    if controller.keeper:
        QTimer.singleShot(_AFTER_LAUNCH_MILLISECONDS, window, lambda: note_recent(controller.journal))
    finish_loading()
    try:
        status = app.exec()
    finally:
        controller.close()
    if window.restarting:
        # A journal that is named would be created if it is missing.
        _start_again(controller.journal if controller.keeper else journal)
    return status


def _require_a_screen() -> None:
    if sys.platform == "linux" and not any(os.environ.get(name) for name in _DISPLAY_VARIABLES):
        raise TablekeeperError(tr("The window needs a screen, and there is none."), tr("For the commands, see --help."))


def _make_application() -> QApplication:
    app = QApplication(sys.argv[:1])
    app.setApplicationName("Tablekeeper")
    app.setDesktopFileName("tablekeeper")
    app.setWindowIcon(QIcon(str(ICON)))
    return app


def _start_again(journal: Path | None) -> None:
    is_packaged = getattr(sys, "frozen", False)
    module = [] if is_packaged else ["-m", "tablekeeper_ui"]
    options = ["--journal", str(journal)] if journal else []
    QProcess.startDetached(sys.executable, [*module, *options])


def open_window(journal: Path | None, rules_name: str | None) -> Window:
    """A window on this journal or else the usual one, with a warning in it if the named rules are not in force."""
    rules, warning = _load_named_rules(rules_name)
    must_exist = journal is None and usual_journal_was_used()
    controller = Controller(journal or usual_journal(), rules, must_exist=must_exist)
    if controller.failure:
        print(controller.failure, file=sys.stderr)
    elif rules:
        warning = _choose_rules(controller, rules)
    window = Window(controller)
    is_podium = window.hub.folder is not None
    if is_podium and journal is None and not controller.failure:
        window.go("pit")
    if warning:
        window.notice.warn(warning)
    if preferences_are_damaged():
        headline = tr("{file} is damaged, or was changed by hand.", file=preferences_file())
        advice = tr("Check your choices in the menu, and that {file} is the right journal.", file=controller.journal)
        window.notice.warn(f"{headline} {advice}")
    return window


def _load_named_rules(name: str | None) -> tuple[HouseRules | None, str]:
    """The rules, if any were named and can be used, and a warning if they cannot."""
    if name is None:
        return None, ""
    try:
        return load_rules(name), ""
    except RulesError as error:
        print(error, file=sys.stderr)
        headline = tr("The rules {rules} were not used.", rules=quote(name))
        return None, f"{headline} {error.problems[0]}"


def _choose_rules(controller: Controller, rules: HouseRules) -> str:
    """Put the rules in force. Returns a warning if that did not happen at once."""
    problem = controller.do(ChooseRules(rules))
    title = quote(rules.title)
    if isinstance(problem, NeedsSupervisor):
        return tr("A supervisor must choose the rules {rules}: see Rules.", rules=title)
    if problem:
        return str(problem)
    if controller.table.next_rules:
        return tr("This shoe goes on under its own rules. {rules} starts with the next.", rules=title)
    return ""
