"""What the Rules screen asks before it loses something, and how it says what came of something."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from tablekeeper.errors import RulesError, TablekeeperError
from tablekeeper.text import quote, tr
from tablekeeper_ui.kit import files
from tablekeeper_ui.kit.forms import label
from tablekeeper_ui.rules.editing import Editing

Action = Callable[[], object]


def attempt(editing: Editing, action: Action) -> None:
    try:
        action()
    except TablekeeperError as error:
        unusable = isinstance(error, RulesError)
        dialog = editing.dialog(tr("This file cannot be used") if unusable else tr("That could not be done"), 760)
        lines = [error.source, *map(str, error.problems)] if isinstance(error, RulesError) else [str(error)]
        dialog.body.addWidget(label("\n\n".join(lines), wrap=True))
        dialog.open()


def confirm(editing: Editing, question: str, detail: str, answer: str, action: Action) -> None:
    dialog = editing.dialog(question)
    dialog.body.addWidget(label(detail, wrap=True))

    def agree() -> None:
        dialog.dismiss()
        attempt(editing, action)

    dialog.add_button(answer, agree, primary=True)
    dialog.open()


def ask_about_changes(editing: Editing, save: Action, discard: Action, then: Action) -> None:
    dialog = editing.dialog(tr("Save the changes to {name}?", name=quote(editing.draft.rules.title)))

    def go_on(first: Action) -> None:
        try:
            first()
        except TablekeeperError as error:
            dialog.say(error)
        else:
            dialog.dismiss()
            attempt(editing, then)

    dialog.add_button(tr("Discard them"), partial(go_on, discard))
    dialog.add_button(tr("Save"), partial(go_on, save), primary=True)
    dialog.open()


def offer_to_print(editing: Editing, file: Path) -> None:
    dialog = editing.dialog(f"✓ {tr('Saved as {file}.', file=file.name)}")
    dialog.add_button(tr("Open it to print"), lambda: dialog.finish(files.open_elsewhere(file)), primary=True)
    dialog.open()
