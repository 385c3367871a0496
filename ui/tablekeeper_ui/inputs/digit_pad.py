"""Digits on screen, for a table with no keyboard."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from tablekeeper.entry.intents import Intent, TakeBackLast, TypeDigit
from tablekeeper.text import language, tr
from tablekeeper_ui.inputs.route import send
from tablekeeper_ui.kit.forms import BACKSPACE_KEY, button
from tablekeeper_ui.kit.layouts import NO_MARGINS, set_margins
from tablekeeper_ui.theme import TOUCH, px

# Columns, for a pad like a telephone's or in one row.
BLOCK = 3
ONE_ROW = 12
KEY_SPACING = 3


class DigitPad(QWidget):
    """The one pad of digits. They go to the screen or, given a `fallback` field, to the field in focus or that one."""

    def __init__(self, fallback: QLineEdit | None = None, columns: int = BLOCK) -> None:
        super().__init__()
        self._fallback = fallback
        mark = language().decimal_mark
        last_two = ("0", mark) if columns == ONE_ROW else (mark, "0")
        keys: dict[str, Intent] = {sign: TypeDigit(sign) for sign in (*"123456789", *last_two)}
        keys[BACKSPACE_KEY] = TakeBackLast()
        grid = QGridLayout(self)
        set_margins(grid, NO_MARGINS)
        grid.setSpacing(px(KEY_SPACING))
        for index, (sign, intent) in enumerate(keys.items()):
            key = button(sign, partial(self._send, intent), "key", focus=False)
            key.setAccessibleName(tr("Erase") if sign == BACKSPACE_KEY else sign)
            key.setMinimumWidth(px(TOUCH))
            grid.addWidget(key, *divmod(index, columns))

    def _send(self, intent: Intent) -> None:
        if self._fallback is None:
            send(self, intent)
            return
        focus = self.window().focusWidget()
        field = focus if isinstance(focus, QLineEdit) else self._fallback
        field.setFocus()
        type_into(field, intent)


def type_into(field: QLineEdit, intent: Intent) -> bool:
    """Make a digit or an erasure in a text field. False for any other intent."""
    if isinstance(intent, TypeDigit):
        field.insert(intent.character)
    elif isinstance(intent, TakeBackLast):
        field.backspace()
    return isinstance(intent, TypeDigit | TakeBackLast)
