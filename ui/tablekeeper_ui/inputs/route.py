"""The one route from any source of intents to the screen that acts on them."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from tablekeeper.entry.intents import Intent, StartTen
from tablekeeper.entry.keys import Expecting, KeyReader
from tablekeeper.errors import TablekeeperError
from tablekeeper.text import tr
from tablekeeper_ui.inputs.keyboard import read_key
from tablekeeper_ui.kit.dialog import Dialog


class Receiver(QWidget):
    """A screen, or part of one, that acts on intents. A key that it does not use goes on to its parent."""

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._key_reader = KeyReader()

    @property
    def expecting(self) -> Expecting:
        """What digits and letters mean here now."""
        return Expecting.CHOICE

    def receive(self, intent: Intent) -> bool:
        """Act on an intent, and say whether it was used. It may raise a `TablekeeperError` to refuse it."""
        raise NotImplementedError

    def show_hint(self, headline: str, detail: str) -> None:
        """Show advice in place. A receiver that expects cards must be able to."""
        raise NotImplementedError

    def show_refusal(self, problem: TablekeeperError) -> None:
        """Show in place why an intent changed nothing."""
        raise problem

    def deliver(self, intent: Intent) -> bool:
        """Hand an intent to `receive`, and show a refusal if there is one."""
        if isinstance(intent, StartTen):
            self.show_hint(tr("Press 0 for a ten."), tr("For an ace, press A."))
            return True
        try:
            return self.receive(intent)
        except TablekeeperError as problem:
            self.show_refusal(problem)
            return True

    def forget_keys(self) -> None:
        """Read the next key as if none had come before it."""
        self._key_reader = KeyReader()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        press = read_key(event)
        intent = self._key_reader.read(press, self.expecting) if press else None
        if intent is None or not self.deliver(intent):
            event.ignore()


def send(origin: QWidget, intent: Intent) -> bool:
    """Deliver an intent to the nearest receiver around a widget. Nothing passes a dialog to the screen beneath it."""
    widget: QWidget | None = origin
    while widget and not isinstance(widget, Receiver | Dialog):
        widget = widget.parentWidget()
    return isinstance(widget, Receiver) and widget.deliver(intent)
