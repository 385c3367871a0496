"""What the table's dialogs share: the table, a signature, and carrying out a command."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from tablekeeper.errors import NeedsSupervisor, TablekeeperError
from tablekeeper.table.commands import Command
from tablekeeper.table.decide import needs_supervisor, refusal
from tablekeeper.table.state import Table
from tablekeeper.text import tr
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.inputs.digit_pad import ONE_ROW, DigitPad
from tablekeeper_ui.kit.dialog import USUAL_WIDTH, Dialog
from tablekeeper_ui.kit.layouts import column, group, row
from tablekeeper_ui.kit.problems import as_shown
from tablekeeper_ui.kit.rows import RowsView
from tablekeeper_ui.kit.signing import Signing

# Wide enough for every card key.
CARD_DIALOG_WIDTH = 1060
_ROW_STEPS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class TableDialog(Dialog):
    """A dialog that gives the table commands."""

    # Up and Down move through this list, while the other keys stay in the dialog's field.
    arrow_list: RowsView | None = None

    def __init__(self, over: QWidget, controller: Controller, title: str, width: int = USUAL_WIDTH) -> None:
        super().__init__(over, title, width)
        self.controller = controller
        self.rules = controller.table.rules
        self.signing = Signing(controller.supervisors)
        self.signing.setParent(self)
        self.signing.hide()

    @property
    def table(self) -> Table:
        return self.controller.table

    def ask_signature(self, beside: QWidget | None = None, *, pad: bool = True) -> QWidget:
        """Add who rules to the dialog, with digits for a PIN unless it has its own `pad`."""
        line = row(beside, self.signing, stretch=(1, 1)) if beside else row(self.signing)
        box = column(line)
        if pad and self.controller.supervisors:
            box.addWidget(DigitPad(self.signing.pin, ONE_ROW))
        signature = group(box)
        self.signing.show()
        self.body.addWidget(signature)
        return signature

    def attempt(self, command: Command) -> TablekeeperError | None:
        """Carry out a command under the signature, or return why not. An empty PIN is asked for, not tried."""
        if refused := refusal(self.table, command):
            return refused
        if needs_supervisor(self.table, command):
            self.signing.pin.setFocus()
            if not self.signing.pin.text():
                return NeedsSupervisor(tr("This needs a supervisor’s PIN."))
        problem = self.controller.do(command, self.signing.take())
        return as_shown(problem) if problem else None

    def showEvent(self, event: QShowEvent) -> None:
        # Another place can change the rules, and with them the chips and the currency that the dialog reads.
        if self.table.rules != self.rules:
            QTimer.singleShot(0, self, self.dismiss)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.arrow_list and event.key() in _ROW_STEPS:
            self.arrow_list.choose(self.arrow_list.current + _ROW_STEPS[event.key()])
        else:
            super().keyPressEvent(event)
