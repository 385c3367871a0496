"""Choosing which journal the table keeps."""

import json
import os
from pathlib import Path

from PySide6.QtWidgets import QWidget

from tablekeeper.errors import JournalError
from tablekeeper.files import data_folder
from tablekeeper.journal.copies import has_copies
from tablekeeper.text import tr
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.kit import files
from tablekeeper_ui.preferences import recall, remember

MOST_RECENT = 8


def usual_journal() -> Path:
    """The journal last chosen in the window, even if it has gone, or else the default one."""
    chosen = recall("journal")
    return Path(chosen) if chosen else data_folder() / "table.db"


def usual_journal_was_used() -> bool:
    """False on a first launch, when the usual journal has yet to be made."""
    journal = usual_journal()
    return bool(recall("journal")) or journal.resolve() in _noted_journals() or has_copies(journal)


def _noted_journals() -> list[Path]:
    try:
        return [Path(name) for name in json.loads(recall("recent", "[]"))]
    except (ValueError, TypeError):
        return []


def recent_journals() -> list[Path]:
    """The journals lately opened that are still there, the latest first."""
    return [journal for journal in _noted_journals() if os.path.isfile(journal)]  # noqa: PTH113 - it never raises


def note_recent(journal: Path) -> None:
    """Put a journal at the head of the recent ones."""
    names = [str(file) for file in (journal.resolve(), *_noted_journals())]
    distinct_names = list(dict.fromkeys(names))
    remember("recent", json.dumps(distinct_names[:MOST_RECENT]))


def switch_to(controller: Controller, journal: Path, *, new: bool = False) -> JournalError | None:
    """Open a journal and make it the usual one, or return why it would not open. Only a `new` one is created."""
    if controller.keeper:
        note_recent(controller.journal)
    problem = controller.open(journal, controller.rules, must_exist=not new)
    if problem is None:
        remember("journal", str(journal.resolve()))
        note_recent(journal)
    return problem


def _name_filter() -> str:
    return f"{tr('Journals')} (*.db);;{tr('All files')} (*)"


def ask_for_journal(parent: QWidget) -> Path | None:
    """Ask which existing journal to open. None if the user cancels."""
    chosen = files.ask_to_open(parent, tr("Open a journal"), _name_filter())
    return chosen[0] if chosen else None


def ask_for_new_name(parent: QWidget, title: str, name: str) -> Path | None:
    """Ask where a new journal goes, offering `name`. None if the user cancels."""
    return files.ask_to_save(parent, title, name, _name_filter(), replaces=False)
