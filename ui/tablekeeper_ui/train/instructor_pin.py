"""The instructor's PIN. It is asked for once, and then stands for as long as the instructor's pages are in use."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from tablekeeper.errors import Refusal, TablekeeperError
from tablekeeper.keeper import Signature
from tablekeeper.text import tr
from tablekeeper.training.guard import prove_instructor
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.inputs.digit_pad import ONE_ROW, DigitPad
from tablekeeper_ui.kit.dialog import Dialog
from tablekeeper_ui.kit.forms import label
from tablekeeper_ui.kit.signing import Signing

# An instructor who walks away leaves nothing open for longer than this.
STANDS_MILLISECONDS = 15 * 60_000
_DIALOG_WIDTH = 680


class InstructorPin(QObject):
    """Holds the `signature` of the instructor who last gave their PIN, until it is forgotten or has `lapsed`."""

    changed = Signal()
    lapsed = Signal()

    def __init__(self, controller: Controller, parent: QObject) -> None:
        super().__init__(parent)
        self._controller = controller
        self.signature: Signature | None = None
        self.timer = QTimer(self, singleShot=True, interval=STANDS_MILLISECONDS)
        self.timer.timeout.connect(self._lapse)

    @property
    def is_needed(self) -> bool:
        """Whether the instructor's pages are shut until a PIN is given."""
        if self.signature:
            return False
        try:
            prove_instructor(self._controller.keeper, None)
        except TablekeeperError:
            return True
        return False

    def prove(self, signature: Signature) -> None:
        """Take the signature, or raise a `TablekeeperError`."""
        if self._controller.supervisors and not signature.pin:
            # An empty PIN would count as a wrong one.
            raise Refusal(tr("This needs a supervisor’s PIN."))
        prove_instructor(self._controller.keeper, signature)
        if signature.pin:
            self.signature = signature
            self.timer.start()
            self.changed.emit()

    def forget(self) -> None:
        self.timer.stop()
        if self.signature:
            self.signature = None
            self.changed.emit()

    def _lapse(self) -> None:
        self.forget()
        self.lapsed.emit()

    def ask(self, over: QWidget, then: Callable[[], object]) -> None:
        """Act at once if no PIN is needed, or else once it has been given."""
        if not self.is_needed:
            if self.signature:
                self.timer.start()
            then()
            return
        dialog = Dialog(over, tr("For the instructor"), _DIALOG_WIDTH)
        signing = Signing(self._controller.supervisors)
        dialog.body.addWidget(label(tr("This needs a supervisor’s PIN."), wrap=True))
        dialog.body.addWidget(signing)
        dialog.body.addWidget(DigitPad(signing.pin, ONE_ROW))

        def submit() -> None:
            try:
                self.prove(signing.take())
            except TablekeeperError as problem:
                dialog.say(problem)
            else:
                dialog.dismiss()
                then()

        dialog.add_button(tr("Go on"), submit, primary=True)
        dialog.open(signing.pin)
