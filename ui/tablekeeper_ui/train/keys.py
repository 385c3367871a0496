"""Keys as the drills read them: digits are digits, on any keyboard that the table knows."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from tablekeeper.text import language
from tablekeeper_ui.inputs.old_keys import CardKeys, Means

ENTER, BACK, ESCAPE, LEFT, DOWN, RIGHT, UP = "⏎", "⌫", "⎋", "←", "↓", "→", "↑"
_NAMED = {Means.ENTER: ENTER, Means.BACK: BACK, Means.ESCAPE: ESCAPE, Means.ONE: "1"}
_PLAIN: dict[int, str] = {Qt.Key.Key_Left: LEFT, Qt.Key.Key_Down: DOWN, Qt.Key.Key_Right: RIGHT, Qt.Key.Key_Up: UP}


def typed(event: QKeyEvent) -> str:
    """A digit, a capital letter, a decimal mark or one of the signs above; otherwise empty."""
    text, press = event.text(), CardKeys().read(event)
    if press and text.isascii() and text.isalpha():
        return text.upper()
    if press and press.means is Means.RANK:
        return {"A": "1", "T": language().decimal_mark}.get(press.value, press.value if press.value.isdigit() else "")
    if press and press.means in _NAMED:
        return _NAMED[press.means]
    if event.isAutoRepeat():
        return ""
    return text if text in (".", ",") else _PLAIN.get(event.key(), "")
