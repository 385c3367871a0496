"""The keyboard as a source: Qt's key events made the same on any layout, and held keys counted once."""

import sys

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit

from tablekeeper.entry.keys import KeyKind, KeyPress

_Key = Qt.Key
_KEYPAD: dict[int, str] = {
    **{_Key.Key_0 + digit: str(digit) for digit in range(10)},
    _Key.Key_Period: ".",
    _Key.Key_Comma: ".",
    _Key.Key_Slash: "/",
    _Key.Key_Asterisk: "*",
    _Key.Key_Minus: "-",
    _Key.Key_Plus: "+",
}
_KEYPAD_WITHOUT_NUMLOCK: dict[int, str] = {
    _Key.Key_Insert: "0",
    _Key.Key_End: "1",
    _Key.Key_Down: "2",
    _Key.Key_PageDown: "3",
    _Key.Key_Left: "4",
    _Key.Key_Clear: "5",
    _Key.Key_Right: "6",
    _Key.Key_Home: "7",
    _Key.Key_Up: "8",
    _Key.Key_PageUp: "9",
    _Key.Key_Delete: ".",
}
# A Mac has no NumLock, and marks its arrows as keypad keys.
if sys.platform != "darwin":
    _KEYPAD |= _KEYPAD_WITHOUT_NUMLOCK
_NAMED: dict[int, KeyKind] = {
    _Key.Key_Return: KeyKind.ENTER,
    _Key.Key_Enter: KeyKind.ENTER,
    _Key.Key_Backspace: KeyKind.BACKSPACE,
    _Key.Key_Delete: KeyKind.DELETE,
    _Key.Key_Escape: KeyKind.ESCAPE,
    _Key.Key_Left: KeyKind.LEFT,
    _Key.Key_Right: KeyKind.RIGHT,
    _Key.Key_Up: KeyKind.UP,
    _Key.Key_Down: KeyKind.DOWN,
    _Key.Key_PageUp: KeyKind.PAGE_UP,
    _Key.Key_PageDown: KeyKind.PAGE_DOWN,
}
_MAY_REPEAT = (KeyKind.UP, KeyKind.DOWN, KeyKind.PAGE_UP, KeyKind.PAGE_DOWN)
# A French main row gives these for 1 to 0 unless Shift is down. They count only from that row's own scan codes.
_FRENCH_ROW = ("&", "é", '"', "'", "(", "-§", "è", "_!", "ç", "à")
_FIRST_SCAN_CODE = 2 if sys.platform == "win32" else 10
_CHORD = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
_REPEAT_MILLISECONDS = 2


def read_key(event: QKeyEvent) -> KeyPress | None:
    """The key of an event. None for a chord, a held key, or a key that no screen uses."""
    if event.modifiers() & _CHORD:
        return None
    press = _pressed(event)
    if press and event.isAutoRepeat() and press.kind not in _MAY_REPEAT:
        return None
    return press


def _pressed(event: QKeyEvent) -> KeyPress | None:
    if _on_keypad(event):
        return KeyPress(KeyKind.KEYPAD, _KEYPAD[event.key()])
    if event.key() in _NAMED:
        return KeyPress(_NAMED[event.key()])
    character = event.text()
    if len(character.upper()) != 1 or not character.isprintable():
        return None
    position = event.nativeScanCode() - _FIRST_SCAN_CODE
    if 0 <= position < len(_FRENCH_ROW) and character.lower() in _FRENCH_ROW[position]:
        character = "1234567890"[position]
    return KeyPress(KeyKind.CHARACTER, character.upper())


def _on_keypad(event: QKeyEvent) -> bool:
    return bool(event.modifiers() & Qt.KeyboardModifier.KeypadModifier) and event.key() in _KEYPAD


class HeldKeyGuard(QObject):
    """An event filter for a native window, which makes a held key count once.

    Under load X11 lets repeats through unmarked; they follow the same key's release at once.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._released_key = 0
        self._released_at = 0

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent):
            return False
        if event.type() is QEvent.Type.KeyRelease:
            self._released_key = event.key()
            self._released_at = event.timestamp()
        elif event.type() is QEvent.Type.KeyPress and _counts_once(event):
            return event.isAutoRepeat() or self._follows_its_release(event)
        return False

    def _follows_its_release(self, event: QKeyEvent) -> bool:
        if event.key() != self._released_key or not self._released_at:
            return False
        return 0 <= event.timestamp() - self._released_at <= _REPEAT_MILLISECONDS


def _counts_once(event: QKeyEvent) -> bool:
    """Arrows may run on, and so may erasing in a text field."""
    if event.key() in (_Key.Key_Backspace, _Key.Key_Delete) and isinstance(QApplication.focusWidget(), QLineEdit):
        return False
    return bool(event.text()) or _on_keypad(event)
