"""Starting the window."""

import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication

from tablekeeper.files import data_folder
from tablekeeper.house.loading import load_rules
from tablekeeper.table.commands import ChooseRules
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.language import install_language
from tablekeeper_ui.window import Window


def run_window(journal: Path | None, rules_name: str | None) -> int:
    app = QApplication(sys.argv[:1])
    install_language()
    rules = None if rules_name is None else load_rules(rules_name)
    controller = Controller(journal or data_folder() / "table.db", rules)
    if rules:
        controller.do(ChooseRules(rules))
    room = app.primaryScreen().availableGeometry()
    window = Window(controller, room.width(), room.height())
    window.show()
    try:
        return app.exec()
    finally:
        controller.close()
