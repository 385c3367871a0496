"""Choosing which journal the table keeps."""

import json
from pathlib import Path

from PySide6.QtWidgets import QWidget

from tablekeeper.errors import JournalError
from tablekeeper.files import data_folder
from tablekeeper.text import tr
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.kit import files
from tablekeeper_ui.preferences import recall, remember

MOST_RECENT = 8


def usual_journal() -> Path:
    """The one last chosen in the window, if it is still there."""
    chosen = Path(recall("journal"))
    return chosen if chosen.is_file() else data_folder() / "table.db"


def recent_journals() -> list[Path]:
    try:
        return [Path(name) for name in json.loads(recall("recent", "[]")) if Path(name).is_file()]
    except (ValueError, TypeError):
        return []


def note_recent(journal: Path) -> None:
    names = dict.fromkeys(str(each.resolve()) for each in (journal, *recent_journals()))
    remember("recent", json.dumps(list(names)[:MOST_RECENT]))


def switch_to(controller: Controller, journal: Path | None) -> JournalError | None:
    if journal is None:
        return None
    if controller.keeper:
        note_recent(controller.journal)
    problem = controller.open(journal, controller.rules)
    if problem is None:
        remember("journal", str(journal.resolve()))
        note_recent(journal)
    return problem


def _kinds() -> str:
    return f"{tr('Journals')} (*.db);;{tr('All files')} (*)"


def ask_for_journal(parent: QWidget) -> Path | None:
    return next(iter(files.ask_to_open(parent, tr("Open a journal"), _kinds())), None)


def ask_for_new_name(parent: QWidget, title: str, name: str) -> Path | None:
    return files.ask_to_save(parent, title, name, _kinds(), replaces=False)
