"""The table's keys, on any keyboard: what a press means, and whether it is only a held key."""

import sys
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit

from tablekeeper.game.cards import ANY_TEN, RANKS, SUITS
from tablekeeper.game.coup import Hand

_K = Qt.Key
_DIGITS = ANY_TEN + RANKS[:9]
_KEYPAD: dict[int, str] = {
    **{_K.Key_0 + digit: rank for digit, rank in enumerate(_DIGITS)},
    _K.Key_Period: "T",
    _K.Key_Comma: "T",
    _K.Key_Slash: "J",
    _K.Key_Asterisk: "Q",
    _K.Key_Minus: "K",
}
if sys.platform != "darwin":
    # What the keypad sends with NumLock off. A Mac has no NumLock, and marks its arrows as keypad keys.
    _UNLOCKED = [_K.Key_Insert, _K.Key_End, _K.Key_Down, _K.Key_PageDown, _K.Key_Left, _K.Key_Clear, _K.Key_Right]
    _KEYPAD |= dict(zip([*_UNLOCKED, _K.Key_Home, _K.Key_Up, _K.Key_PageUp, _K.Key_Delete], _DIGITS + "T", strict=True))
# A French main row gives these unless Shift is down. They count only from that row's own scan codes.
_FRENCH_ROW = ("&", "é", '"', "'", "(", "-§", "è", "_!", "ç", "à")
_FIRST_SCAN_CODE = 2 if sys.platform == "win32" else 10
_CHORD = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
_REPEAT_MILLISECONDS = 2


class Means(Enum):
    RANK = auto()
    SUIT = auto()
    AIM = auto()
    ONE = auto()
    BACK = auto()
    ENTER = auto()
    ESCAPE = auto()
    PLUS = auto()
    LETTER = auto()


class Press(NamedTuple):
    """`value` is the rank, the suit, the hand or the capital letter."""

    means: Means
    value: str = ""


_NAMED: dict[int, Press] = {
    _K.Key_Left: Press(Means.AIM, Hand.PLAYER),
    _K.Key_Right: Press(Means.AIM, Hand.BANKER),
    _K.Key_Backspace: Press(Means.BACK),
    _K.Key_Return: Press(Means.ENTER),
    _K.Key_Enter: Press(Means.ENTER),
    _K.Key_Escape: Press(Means.ESCAPE),
    _K.Key_Plus: Press(Means.PLUS),
}


class CardKeys:
    """Reads presses in turn, so that `1` then `0` is one ten."""

    def __init__(self) -> None:
        self._after_one = False

    def read(self, event: QKeyEvent) -> Press | None:
        if event.isAutoRepeat() or event.modifiers() & _CHORD:
            return None
        keypad = bool(event.modifiers() & Qt.KeyboardModifier.KeypadModifier)
        if keypad and event.key() in _KEYPAD:
            press: Press | None = Press(Means.RANK, _KEYPAD[event.key()])
        else:
            press = _NAMED.get(event.key()) or _typed(event)
        if press is None:
            return None
        ten, self._after_one = self._after_one and press.value == ANY_TEN, press.means is Means.ONE
        return Press(Means.RANK, "T") if ten else press


def _typed(event: QKeyEvent) -> Press | None:
    text, place = event.text().lower(), event.nativeScanCode() - _FIRST_SCAN_CODE
    if len(text) != 1:
        return None
    if 0 <= place < len(_FRENCH_ROW) and text in _FRENCH_ROW[place]:
        text = str((place + 1) % 10)
    if text == "1":
        return Press(Means.ONE)
    if text.upper() in RANKS + ANY_TEN:
        return Press(Means.RANK, text.upper())
    if text in SUITS:
        return Press(Means.SUIT, text)
    return Press(Means.LETTER, text.upper()) if text.isalpha() else None


class HeldKeyGuard(QObject):
    """On a native window, it makes a held key count once.

    Under load X11 lets repeats through unmarked; they follow the same key's release at once.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._released = (0, 0)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent):
            return False
        if event.type() is QEvent.Type.KeyRelease:
            self._released = (event.key(), event.timestamp())
        elif event.type() is QEvent.Type.KeyPress and _counts_once(event):
            key, moment = self._released
            unmarked = key == event.key() and moment and 0 <= event.timestamp() - moment <= _REPEAT_MILLISECONDS
            return bool(unmarked) or event.isAutoRepeat()
        return False


def _counts_once(event: QKeyEvent) -> bool:
    """Arrows may run on, and so may erasing in a text field."""
    if event.key() in (_K.Key_Backspace, _K.Key_Delete) and isinstance(QApplication.focusWidget(), QLineEdit):
        return False
    return bool(event.text()) or (
        bool(event.modifiers() & Qt.KeyboardModifier.KeypadModifier) and event.key() in _KEYPAD
    )
