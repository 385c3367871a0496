"""What the table's dialogs share: the table, a signature, and carrying out a command."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from tablekeeper.errors import NeedsSupervisor, TablekeeperError
from tablekeeper.table.commands import Command, PutRight, SignLateWagers
from tablekeeper.table.decide import needs_supervisor, refusal
from tablekeeper.table.state import Table
from tablekeeper.text import tr
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.inputs.digit_pad import ONE_ROW, DigitPad
from tablekeeper_ui.kit.dialog import ENTER_KEYS, USUAL_WIDTH, Dialog
from tablekeeper_ui.kit.layouts import column, group, row
from tablekeeper_ui.kit.problems import as_shown
from tablekeeper_ui.kit.rows import RowsView
from tablekeeper_ui.kit.signing import Signing
from tablekeeper_ui.live_table.dialogs.shoes import read_shoe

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
        # The `signed` action that is running, and the one that last asked for the PIN.
        self._acting: Callable[[], None] | None = None
        self._asked_for_pin: Callable[[], None] | None = None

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
            self._asked_for_pin = self._acting
            self.signing.pin.setFocus()
            if not self.signing.pin.text():
                return NeedsSupervisor(tr("This needs a supervisor’s PIN."))
        problem = self.controller.do(command, self.signing.take())
        if problem:
            return as_shown(problem)
        self._asked_for_pin = None
        return None

    def attempt_in_shoe(self, number: int, command: PutRight | SignLateWagers) -> TablekeeperError | None:
        """As `attempt`, for a coup of the shoe with this number."""
        try:
            shoe = read_shoe(self.controller, number)
        except TablekeeperError as error:
            return error
        return self.attempt(shoe.command(command))

    def signed(self, action: Callable[[], object]) -> Callable[[], None]:
        """An action for a button that may ask for the PIN. Enter in the PIN field then does it again."""

        def act() -> None:
            self._acting = act
            try:
                action()
            finally:
                self._acting = None

        return act

    @property
    def pin_is_awaited(self) -> bool:
        return self._asked_for_pin is not None and self.focusWidget() is self.signing.pin

    def showEvent(self, event: QShowEvent) -> None:
        # Another place can change the rules, and with them the chips and the currency that the dialog reads.
        if self.table.rules != self.rules:
            QTimer.singleShot(0, self, self.dismiss)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.arrow_list and event.key() in _ROW_STEPS:
            self.arrow_list.choose(self.arrow_list.current + _ROW_STEPS[event.key()])
        elif event.key() in ENTER_KEYS and self._asked_for_pin and self.pin_is_awaited:
            self._asked_for_pin()
        else:
            super().keyPressEvent(event)
