"""Who rules, and why."""

from collections.abc import Sequence

from PySide6.QtWidgets import QComboBox, QSizePolicy, QWidget

from tablekeeper.keeper import Signature
from tablekeeper.text import tr
from tablekeeper_ui.kit.choices import FittingChoice
from tablekeeper_ui.kit.forms import field, label, pin_field
from tablekeeper_ui.kit.layouts import row
from tablekeeper_ui.theme import px

_NARROWEST_CHOICE = 120


class Signing(QWidget):
    """Who rules: an enrolled supervisor and their PIN, or with none enrolled, any name, under `caption`."""

    def __init__(self, supervisors: list[str], caption: str = "") -> None:
        super().__init__()
        self._name_caption = caption or tr("Ruled by")
        self._caption = label()
        self._choice = FittingChoice(self)
        self._choice.setMinimumWidth(px(_NARROWEST_CHOICE))
        self._choice.setAccessibleName(tr("Supervisor"))
        self.name = field(self._name_caption, hint=tr("Your name"))
        self.pin = pin_field(tr("PIN"))
        self.setLayout(row(self._caption, self._choice, self.name, self.pin, stretch=(0, 1)))
        self.offer(supervisors)

    def offer(self, supervisors: list[str]) -> None:
        self._choice.clear()
        self._choice.addItems(supervisors)
        self._caption.setText(tr("Supervisor") if supervisors else self._name_caption)
        self._choice.setVisible(bool(supervisors))
        self.pin.setVisible(bool(supervisors))
        self.name.setVisible(not supervisors)

    def take(self) -> Signature:
        """The signature. A PIN is used once and never left on screen."""
        signature = Signature(self._choice.currentText() or self.name.text(), self.pin.text())
        self.pin.clear()
        return signature


class Reason(QWidget):
    """A reason, typed or picked from the usual ones. It starts empty, so that it is always someone's choice."""

    def __init__(self, usual: Sequence[str]) -> None:
        super().__init__()
        self.box = QComboBox()
        self.box.setEditable(True)
        self.box.setAccessibleName(tr("Reason"))
        self.box.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.box.addItems(list(usual))
        self.box.setCurrentIndex(-1)
        if line := self.box.lineEdit():
            line.setPlaceholderText(tr("Type one, or press ↓ for the usual ones"))
        self.setLayout(row(label(tr("Reason")), self.box, stretch=(0, 1)))

    def take(self) -> str:
        """The reason. If there is none yet, the keys go here."""
        text = self.box.currentText()
        if not text.strip():
            self.box.setFocus()
        return text
