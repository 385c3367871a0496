"""The forms that add, rename and remove a trainee. `over` is the page that they cover."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from tablekeeper.errors import TablekeeperError
from tablekeeper.text import tr
from tablekeeper.training.summary import Trainee
from tablekeeper_ui.inputs.digit_pad import NumberPad
from tablekeeper_ui.kit.dialog import Dialog
from tablekeeper_ui.kit.forms import field, label
from tablekeeper_ui.kit.signing import Signing
from tablekeeper_ui.train.context import TrainingContext


def ask_to_enrol(school: TrainingContext, over: QWidget) -> None:
    _ask_name(school, Dialog(over, tr("New trainee"), 460), tr("Add"), "", school.enrol)


def ask_to_rename(school: TrainingContext, over: QWidget, trainee: Trainee) -> None:
    rename = partial(school.records.rename, trainee.id)
    _ask_name(school, Dialog(over, tr("Rename"), 460), tr("Rename"), trainee.name, rename)


def ask_to_remove(school: TrainingContext, over: QWidget, trainee: Trainee) -> None:
    dialog = Dialog(over, tr("Remove {name}?", name=trainee.name), 680)
    words = tr("They and their progress leave the class for good. Their answers stay in the file.")
    signing, enrolled = Signing(school.controller.supervisors), bool(school.controller.supervisors)
    dialog.body.addWidget(label(words, wrap=True))
    dialog.body.addWidget(signing)
    signing.setVisible(enrolled)
    if enrolled:
        dialog.body.addWidget(NumberPad(signing.pin, 12))

    def remove() -> None:
        school.records.remove(trainee.id, school.controller.keeper, signing.take() if enrolled else None)

    # With no PIN to type, a stray Enter must not be enough.
    dialog.add_button(tr("Remove"), lambda: _attempt(school, dialog, remove), primary=enrolled)
    dialog.open(signing.pin if enrolled else None)


def _ask_name(school: TrainingContext, dialog: Dialog, verb: str, name: str, act: Callable[[str], object]) -> None:
    # By touch alone there is no keyboard, so an empty name is a numbered one.
    spare = name or school.spare_name()
    entry = field(tr("Name"), name, spare)
    entry.selectAll()
    dialog.body.addWidget(entry)
    dialog.add_button(verb, lambda: _attempt(school, dialog, lambda: act(entry.text().strip() or spare)), primary=True)
    dialog.open(entry)


def _attempt(school: TrainingContext, dialog: Dialog, act: Callable[[], object]) -> None:
    try:
        act()
    except TablekeeperError as problem:
        dialog.say(problem)
    else:
        dialog.dismiss()
        school.changed.emit()
