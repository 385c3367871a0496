"""What the Rules screen asks before it loses something, and how it says what came of something."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from tablekeeper.errors import RulesError, TablekeeperError
from tablekeeper.text import quote, tr
from tablekeeper_ui.rules.editing import Editing
from tablekeeper_ui.widgets import files
from tablekeeper_ui.widgets.forms import label

Action = Callable[[], object]


def attempt(editing: Editing, action: Action) -> None:
    try:
        action()
    except TablekeeperError as error:
        unusable = isinstance(error, RulesError)
        sheet = editing.sheet(tr("This file cannot be used") if unusable else tr("That could not be done"), 760)
        lines = [error.source, *map(str, error.problems)] if isinstance(error, RulesError) else [str(error)]
        sheet.body.addWidget(label("\n\n".join(lines), wrap=True))
        sheet.open()


def confirm(editing: Editing, question: str, detail: str, answer: str, action: Action) -> None:
    sheet = editing.sheet(question)
    sheet.body.addWidget(label(detail, wrap=True))

    def agree() -> None:
        sheet.dismiss()
        attempt(editing, action)

    sheet.add_button(answer, agree, primary=True)
    sheet.open()


def ask_about_changes(editing: Editing, save: Action, discard: Action, then: Action) -> None:
    sheet = editing.sheet(tr("Save the changes to {name}?", name=quote(editing.draft.rules.title)))

    def go_on(first: Action) -> None:
        try:
            first()
        except TablekeeperError as error:
            sheet.say(error)
        else:
            sheet.dismiss()
            attempt(editing, then)

    sheet.add_button(tr("Discard them"), partial(go_on, discard))
    sheet.add_button(tr("Save"), partial(go_on, save), primary=True)
    sheet.open()


def offer_to_print(editing: Editing, file: Path) -> None:
    sheet = editing.sheet(f"✓ {tr('Saved as {file}.', file=file.name)}")
    sheet.add_button(tr("Open it to print"), lambda: sheet.finish(files.open_elsewhere(file)), primary=True)
    sheet.open()
