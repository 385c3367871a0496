"""The dialogs that add, rename and remove a trainee. `over` is the page that they cover."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from tablekeeper.errors import NeedsSupervisor, TablekeeperError
from tablekeeper.keeper import Signature
from tablekeeper.text import tr
from tablekeeper.training.summary import Trainee
from tablekeeper_ui.inputs.digit_pad import ONE_ROW, DigitPad
from tablekeeper_ui.kit.dialog import Dialog
from tablekeeper_ui.kit.forms import field, label
from tablekeeper_ui.kit.signing import Signing
from tablekeeper_ui.train.context import TrainingContext

ENROL_KEY = "N"

_NAME_DIALOG_WIDTH = 460
_SIGNED_DIALOG_WIDTH = 680


def ask_to_enrol(context: TrainingContext, over: QWidget) -> None:
    dialog = Dialog(over, tr("New trainee"), _NAME_DIALOG_WIDTH)
    # By touch alone there is no keyboard, so an empty name is a numbered one.
    spare_name = context.spare_name()
    name_field = field(tr("Name"), hint=spare_name)

    def enrol() -> None:
        context.enrol(name_field.text().strip() or spare_name)

    dialog.body.addWidget(name_field)
    dialog.add_button(tr("Add"), partial(_attempt, context, dialog, enrol), primary=True)
    dialog.open(name_field)


def ask_to_rename(context: TrainingContext, over: QWidget, trainee: Trainee) -> None:
    dialog = Dialog(over, tr("Rename"), _SIGNED_DIALOG_WIDTH)
    name_field = field(tr("Name"), trainee.name, trainee.name)
    name_field.selectAll()
    dialog.body.addWidget(name_field)
    signing = _add_signing(context, dialog)

    def rename() -> None:
        name = name_field.text().strip() or trainee.name
        context.store.rename(trainee.id, name, context.controller.keeper, _signature(signing))

    dialog.add_button(tr("Rename"), partial(_attempt, context, dialog, rename), primary=True)
    dialog.open(name_field)


def ask_to_remove(context: TrainingContext, over: QWidget, trainee: Trainee) -> None:
    dialog = Dialog(over, tr("Remove {name}?", name=trainee.name), _SIGNED_DIALOG_WIDTH)
    warning = tr("They and their progress leave the class for good. Their answers stay in the file.")
    dialog.body.addWidget(label(warning, wrap=True))
    signing = _add_signing(context, dialog)

    def remove() -> None:
        context.store.remove(trainee.id, context.controller.keeper, _signature(signing))

    # With no PIN to type, a stray Enter must not be enough.
    dialog.add_button(tr("Remove"), partial(_attempt, context, dialog, remove), primary=signing is not None)
    dialog.open(signing.pin if signing else None)


def _add_signing(context: TrainingContext, dialog: Dialog) -> Signing | None:
    """Add a supervisor's name and PIN to the dialog, if there are supervisors."""
    if not context.controller.supervisors:
        return None
    signing = Signing(context.controller.supervisors)
    dialog.body.addWidget(signing)
    dialog.body.addWidget(DigitPad(signing.pin, ONE_ROW))
    return signing


def _signature(signing: Signing | None) -> Signature | None:
    """An empty PIN is asked for, because it would count as a wrong one."""
    if signing is None:
        return None
    signing.pin.setFocus()
    if not signing.pin.text():
        raise NeedsSupervisor(tr("This needs a supervisor’s PIN."))
    return signing.take()


def _attempt(context: TrainingContext, dialog: Dialog, change_class: Callable[[], object]) -> None:
    try:
        change_class()
    except TablekeeperError as problem:
        dialog.say(problem)
    else:
        dialog.dismiss()
        context.changed.emit()
