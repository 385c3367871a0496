"""Starting the window. Nothing that is wrong with a file stops it from opening."""

import gc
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
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.desktop.faults import FaultLog
from tablekeeper_ui.desktop.journals import note_recent, usual_journal
from tablekeeper_ui.language import install_language
from tablekeeper_ui.window import Window

ICON = Path(tablekeeper_resources.__file__).parent / "icons" / "tablekeeper.png"


def run_window(journal: Path | None, rules_name: str | None) -> int:
    if sys.platform == "linux" and not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))):
        raise TablekeeperError(tr("The window needs a screen, and there is none. For the commands, see --help."))
    # Every entry is already on disk, so Ctrl+C may simply end the program.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    app = QApplication(sys.argv[:1])
    app.setApplicationName("Tablekeeper")
    app.setDesktopFileName("tablekeeper")
    app.setWindowIcon(QIcon(str(ICON)))
    install_language()
    window = open_window(journal or usual_journal(), rules_name)
    sys.excepthook = FaultLog(window.controller, window.notice.warn)
    window.show()
    if window.controller.keeper:
        QTimer.singleShot(1000, window, lambda: note_recent(window.controller.journal))
    # The collector would otherwise walk all of Qt's bindings now and then, between a key and its picture.
    gc.freeze()
    try:
        status = app.exec()
    finally:
        window.controller.close()
    if window.restarting:
        program = [] if getattr(sys, "frozen", False) else ["-m", "tablekeeper_ui"]
        QProcess.startDetached(sys.executable, [*program, "--journal", str(window.controller.journal)])
    return status


def open_window(journal: Path, rules_name: str | None) -> Window:
    rules, warnings = None, []
    try:
        rules = None if rules_name is None else load_rules(rules_name)
    except RulesError as error:
        print(error, file=sys.stderr)
        warnings.append(tr("The rules {rules} were not used.", rules=quote(rules_name)) + f" {error.problems[0]}")
    controller = Controller(journal, rules)
    if controller.failure:
        print(controller.failure, file=sys.stderr)
    elif rules:
        warnings += _choose(controller, rules)
    window = Window(controller)
    for warning in warnings:
        window.notice.warn(warning)
    return window


def _choose(controller: Controller, rules: HouseRules) -> list[str]:
    problem = controller.do(ChooseRules(rules))
    if isinstance(problem, NeedsSupervisor):
        return [tr("A supervisor must choose the rules {rules}: see Rules.", rules=quote(rules.title))]
    if problem:
        return [str(problem)]
    if controller.table.next_rules:
        return [tr("This shoe goes on under its own rules. {rules} starts with the next.", rules=quote(rules.title))]
    return []
