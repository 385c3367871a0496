"""The dialogs that add, rename and remove a trainee. `over` is the page that they cover."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from tablekeeper.errors import TablekeeperError
from tablekeeper.text import tr
from tablekeeper.training.summary import Trainee
from tablekeeper_ui.inputs.digit_pad import ONE_ROW, DigitPad
from tablekeeper_ui.kit.dialog import Dialog
from tablekeeper_ui.kit.forms import field, label
from tablekeeper_ui.kit.signing import Signing
from tablekeeper_ui.train.context import TrainingContext

ENROL_KEY = "N"

_NAME_DIALOG_WIDTH = 460
_REMOVE_DIALOG_WIDTH = 680


def ask_to_enrol(context: TrainingContext, over: QWidget) -> None:
    dialog = Dialog(over, tr("New trainee"), _NAME_DIALOG_WIDTH)
    _ask_name(context, dialog, tr("Add"), "", context.enrol)


def ask_to_rename(context: TrainingContext, over: QWidget, trainee: Trainee) -> None:
    dialog = Dialog(over, tr("Rename"), _NAME_DIALOG_WIDTH)
    rename = partial(context.store.rename, trainee.id, keeper=context.controller.keeper)
    _ask_name(context, dialog, tr("Rename"), trainee.name, rename)


def ask_to_remove(context: TrainingContext, over: QWidget, trainee: Trainee) -> None:
    dialog = Dialog(over, tr("Remove {name}?", name=trainee.name), _REMOVE_DIALOG_WIDTH)
    warning = tr("They and their progress leave the class for good. Their answers stay in the file.")
    signing = Signing(context.controller.supervisors)
    needs_pin = bool(context.controller.supervisors)
    dialog.body.addWidget(label(warning, wrap=True))
    dialog.body.addWidget(signing)
    signing.setVisible(needs_pin)
    if needs_pin:
        dialog.body.addWidget(DigitPad(signing.pin, ONE_ROW))

    def remove() -> None:
        signature = signing.take() if needs_pin else None
        context.store.remove(trainee.id, context.controller.keeper, signature)

    # With no PIN to type, a stray Enter must not be enough.
    dialog.add_button(tr("Remove"), partial(_attempt, context, dialog, remove), primary=needs_pin)
    dialog.open(signing.pin if needs_pin else None)


def _ask_name(context: TrainingContext, dialog: Dialog, verb: str, name: str, use: Callable[[str], object]) -> None:
    # By touch alone there is no keyboard, so an empty name is a numbered one.
    default_name = name or context.spare_name()
    name_field = field(tr("Name"), name, default_name)
    name_field.selectAll()

    def use_name() -> None:
        use(name_field.text().strip() or default_name)

    dialog.body.addWidget(name_field)
    dialog.add_button(verb, partial(_attempt, context, dialog, use_name), primary=True)
    dialog.open(name_field)


def _attempt(context: TrainingContext, dialog: Dialog, change_class: Callable[[], object]) -> None:
    try:
        change_class()
    except TablekeeperError as problem:
        dialog.say(problem)
    else:
        dialog.dismiss()
        context.changed.emit()
