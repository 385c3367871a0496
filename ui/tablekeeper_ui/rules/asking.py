"""The small dialogs of the Rules screen: confirming a loss, and saying how an action ended."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from tablekeeper.errors import RulesError, TablekeeperError
from tablekeeper.house.rules import HouseRules
from tablekeeper.table.commands import ChooseRules
from tablekeeper.text import quote, tr
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.inputs.digit_pad import DigitPad
from tablekeeper_ui.kit.dialog import Dialog
from tablekeeper_ui.kit.forms import label
from tablekeeper_ui.kit.saved_note import SavedNote
from tablekeeper_ui.kit.signing import Signing

Action = Callable[[], object]

_ERROR_WIDTH = 760
_SIGNING_WIDTH = 680
_PAD_KEYS_ACROSS = 12


def list_problems(file: object, error: RulesError) -> str:
    """A file's name and each of its problems, as paragraphs."""
    return "\n\n".join(str(paragraph) for paragraph in (file, *error.problems))


def attempt(over: QWidget, action: Action) -> None:
    """Do something, and if it fails, say why in a dialog."""
    try:
        action()
    except RulesError as error:
        _show_error(over, tr("This file cannot be used"), list_problems(error.source, error))
    except TablekeeperError as error:
        _show_error(over, tr("That could not be done"), str(error))


def _show_error(over: QWidget, title: str, words: str) -> None:
    dialog = Dialog(over, title, _ERROR_WIDTH)
    dialog.body.addWidget(label(words, wrap=True))
    dialog.open()


def confirm(over: QWidget, question: str, detail: str, answer: str, action: Action) -> None:
    """Do something only if the user presses the button that says `answer`."""
    dialog = Dialog(over, question)
    dialog.body.addWidget(label(detail, wrap=True))

    def agree() -> None:
        dialog.dismiss()
        attempt(over, action)

    dialog.add_button(answer, agree, primary=True)
    dialog.open()


def ask_about_changes(over: QWidget, title: str, *, save: Action, discard: Action, then: Action) -> None:
    """Ask whether to save or discard the changes to the rules called `title`, and `then` go on."""
    dialog = Dialog(over, tr("Save the changes to {name}?", name=quote(title)))

    def answer(chosen: Action) -> None:
        try:
            chosen()
        except TablekeeperError as error:
            dialog.say(error)
        else:
            dialog.dismiss()
            attempt(over, then)

    dialog.add_button(tr("Discard them"), partial(answer, discard))
    dialog.add_button(tr("Save"), partial(answer, save), primary=True)
    dialog.open()


def ask_supervisor_to_use(over: QWidget, controller: Controller, rules: HouseRules) -> None:
    """Put rules in force at the table once a supervisor has signed."""
    dialog = Dialog(over, tr("A supervisor changes the rules"), _SIGNING_WIDTH)
    signing = Signing(controller.supervisors)

    def use() -> None:
        dialog.finish(controller.do(ChooseRules(rules), signing.take()))

    dialog.body.addWidget(signing)
    dialog.body.addWidget(DigitPad(signing.pin, _PAD_KEYS_ACROSS))
    dialog.add_button(tr("Use them"), use, primary=True)
    dialog.open(signing.pin)


def offer_to_print(over: QWidget, rule_card: Path) -> None:
    dialog = Dialog(over, tr("Rule card"))
    note = SavedNote(tr("Open it to print"))
    dialog.body.addWidget(note)
    note.show_file(rule_card)
    dialog.open(note.open_button)
