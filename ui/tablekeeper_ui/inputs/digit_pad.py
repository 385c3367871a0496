"""Digits on screen, for a table with no keyboard. They go to the field that has the focus."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from tablekeeper.text import language, tr
from tablekeeper_ui.kit.forms import button
from tablekeeper_ui.theme import TOUCH, px

_ERASE = "⌫"


class NumberPad(QWidget):
    """`fallback` takes the digits when no field has the focus."""

    def __init__(self, fallback: QLineEdit, columns: int = 3) -> None:
        super().__init__()
        self._fallback = fallback
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(px(3))
        for index, sign in enumerate([*"123456789", language().decimal_mark, "0", _ERASE]):
            key = button(sign, partial(self._press, sign), "key", focus=False)
            key.setAccessibleName(tr("Erase") if sign == _ERASE else sign)
            key.setMinimumWidth(px(TOUCH))
            grid.addWidget(key, *divmod(index, columns))

    def _press(self, sign: str) -> None:
        focus = self.window().focusWidget()
        field = focus if isinstance(focus, QLineEdit) else self._fallback
        field.setFocus()
        if sign == _ERASE:
            field.backspace()
        else:
            field.insert(sign)
