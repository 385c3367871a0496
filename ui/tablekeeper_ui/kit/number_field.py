"""Fields for a whole number."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractSpinBox, QSpinBox, QWidget

from tablekeeper.text import tr
from tablekeeper_ui.kit.forms import button
from tablekeeper_ui.kit.layouts import row
from tablekeeper_ui.theme import TOUCH, px


def number_box(name: str, value: int, least: int, most: int) -> QSpinBox:
    """A number to type. Qt's own arrows are too small to touch, so it has none."""
    made = QSpinBox(minimum=least, maximum=most, value=value)
    made.setAccessibleName(name)
    made.setAlignment(Qt.AlignmentFlag.AlignCenter)
    made.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
    return made


class WholeNumber(QWidget):
    """A number to type, or to step by buttons large enough to touch. `none` is the word for the least value."""

    def __init__(self, name: str, value: int, least: int, most: int, step: int = 1, none: str = "") -> None:
        super().__init__()
        self.box = number_box(name, value, least, most)
        self.box.setSingleStep(step)
        self.box.setSpecialValueText(none)
        self.setFocusProxy(self.box)
        self._less = button("−", partial(self._step, -1), "key", focus=False)
        self._more = button("+", partial(self._step, 1), "key", focus=False)
        for stepper in (self._less, self._more):
            stepper.setFixedWidth(px(TOUCH))
            stepper.setAutoRepeat(True)
        self.setLayout(row(self._less, self.box, self._more, spacing=3))
        self.name_as(name)

    def name_as(self, name: str) -> None:
        """Tell a screen reader what the number is."""
        self.setAccessibleName(name)
        self.box.setAccessibleName(name)
        self._less.setAccessibleName(tr("{name}: less", name=name))
        self._more.setAccessibleName(tr("{name}: more", name=name))

    def _step(self, direction: int) -> None:
        """Go up or down to the next multiple of the step."""
        step = self.box.singleStep()
        whole_steps = direction * self.value // step
        self.box.setValue(direction * (whole_steps + 1) * step)

    @property
    def value(self) -> int:
        self.box.interpretText()
        return self.box.value()
