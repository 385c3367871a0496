"""The foot of the instructor's forms: a name or a PIN, and the button that submits."""

from collections.abc import Callable

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from tablekeeper.errors import TablekeeperError
from tablekeeper.keeper import Signature
from tablekeeper.text import tr
from tablekeeper_ui.inputs.digit_pad import ONE_ROW, DigitPad
from tablekeeper_ui.kit.forms import ENTER_KEY, button, label
from tablekeeper_ui.kit.layouts import PAGE_MARGINS, Part, column, row
from tablekeeper_ui.kit.signing import Signing
from tablekeeper_ui.theme import px
from tablekeeper_ui.train.context import TrainingContext

_BUTTON_WIDTH = 240
_SIGNING_WIDTH = 520


class SigningFooter(QWidget):
    """Signs and submits a form. A `TablekeeperError` from `submit` is shown here, with the form left as it was."""

    def __init__(
        self, context: TrainingContext, caption: str, action: str, submit: Callable[[Signature], None]
    ) -> None:
        super().__init__()
        self._context = context
        self._submit = submit
        self.signing = Signing([], caption)
        self.signing.setFixedWidth(px(_SIGNING_WIDTH))
        self.message = label(role="refusal", wrap=True)
        self.primary = button(action, self._sign_and_submit, "primary", key=ENTER_KEY)
        self.primary.setMinimumWidth(px(_BUTTON_WIDTH))
        self._pin_pad = DigitPad(self.signing.pin, ONE_ROW)
        self.setLayout(column(self.message, row(None, self._pin_pad), row(None, self.signing, self.primary)))
        self.message.hide()

    def showEvent(self, event: QShowEvent) -> None:
        # Supervisors may have been enrolled at the table meanwhile.
        supervisors = self._context.controller.supervisors
        self.signing.offer(supervisors)
        self._pin_pad.setVisible(bool(supervisors))

    def under(self, body: Part) -> QVBoxLayout:
        """A page's layout, with this footer under `body`."""
        return column(body, self, margins=PAGE_MARGINS, stretch=(1, 0))

    def _sign_and_submit(self) -> None:
        if self.signing.pin.isVisible() and not self.signing.pin.text():
            # An empty PIN would count as a wrong one.
            self._refuse(tr("This needs a supervisor’s PIN."))
            return
        try:
            self._submit(self.signing.take())
        except TablekeeperError as problem:
            self._refuse(str(problem))

    def _refuse(self, words: str) -> None:
        self.message.setText(words)
        self.message.show()
        if self.signing.pin.isVisible():
            self.signing.pin.setFocus()
