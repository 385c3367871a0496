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
_SIGNING_WIDTH = 420


class SigningFooter(QWidget):
    """Signs and submits a form. A `TablekeeperError` from `submit` is shown here, with the form left as it was.

    It asks for no PIN while the instructor's stands. `note` is at its left.
    """

    def __init__(
        self, context: TrainingContext, caption: str, action: str, submit: Callable[[Signature], None]
    ) -> None:
        super().__init__()
        self._context = context
        self._caption = caption
        self._submit = submit
        self.signing = Signing([], caption)
        self.signing.setFixedWidth(px(_SIGNING_WIDTH))
        self._signed = label(role="strong")
        self.note = label(role="muted", wrap=True)
        self.message = label(role="refusal", wrap=True)
        self.primary = button(action, lambda: self.attempt(self._submit), "primary", key=ENTER_KEY)
        self.primary.setMinimumWidth(px(_BUTTON_WIDTH))
        self._pin_pad = DigitPad(self.signing.pin, ONE_ROW)
        last_line = row(self.note, self._signed, self.signing, self.primary, stretch=(1,))
        self.setLayout(column(self.message, row(None, self._pin_pad), last_line))
        self.message.hide()
        context.instructor.changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        # Supervisors may have been enrolled at the table meanwhile.
        supervisors = self._context.controller.supervisors
        standing = self._context.instructor.signature
        self.signing.offer(supervisors)
        self.signing.setVisible(not standing)
        self._pin_pad.setVisible(bool(supervisors) and not standing)
        self._signed.setText(f"{self._caption}: {standing.name}" if standing else "")

    def under(self, body: Part) -> QVBoxLayout:
        """A page's layout, with this footer under `body`."""
        return column(body, self, margins=PAGE_MARGINS, stretch=(1, 0))

    def attempt(self, act: Callable[[Signature], object]) -> None:
        """Act under the signature, and show why if that is refused."""
        if self.signing.pin.isVisible() and not self.signing.pin.text():
            # An empty PIN would count as a wrong one.
            self._refuse(tr("This needs a supervisor’s PIN."))
            return
        self.message.hide()
        try:
            act(self._context.instructor.signature or self.signing.take())
        except TablekeeperError as problem:
            self._refuse(str(problem))

    def _refuse(self, words: str) -> None:
        self.message.setText(words)
        self.message.show()
        if self.signing.pin.isVisible():
            self.signing.pin.setFocus()
