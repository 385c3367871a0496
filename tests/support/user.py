"""Real key presses and clicks at a window."""

import re

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

_MODIFIERS = {
    "Ctrl": Qt.KeyboardModifier.ControlModifier,
    "Shift": Qt.KeyboardModifier.ShiftModifier,
    "KP": Qt.KeyboardModifier.KeypadModifier,
}


def keys(window, text):
    """Type at whatever has the focus. `<Return>`, `<Ctrl+Z>` and `<KP+5>` are named keys."""
    for name, char in re.findall(r"<([\w+]+)>|(.)", text):
        target = window.focusWidget() or window
        if name:
            *held, key = name.split("+")
            modifier = _MODIFIERS[held[0]] if held else Qt.KeyboardModifier.NoModifier
            QTest.keyClick(target, getattr(Qt.Key, f"Key_{key}"), modifier)
        else:
            QTest.keyClicks(target, char)
        QApplication.processEvents()


def touch(canvas, key, button=Qt.MouseButton.LeftButton):
    """Click the middle of one of a canvas's spots."""
    spot = next(spot for spot in canvas.touch_areas() if spot.key == key)
    QTest.mouseClick(canvas, button, pos=(spot.place.center() * canvas.zoom).toPoint())
    QApplication.processEvents()


def click(within, text):
    """Click the visible button whose text starts so."""
    found = [each for each in within.findChildren(QAbstractButton) if each.isVisible() and each.text().startswith(text)]
    assert found, f"no button {text!r}"
    QTest.mouseClick(found[-1], Qt.MouseButton.LeftButton)
    QApplication.processEvents()


def words(within):
    """The text of every visible label."""
    return "\n".join(each.text() for each in within.findChildren(QLabel) if each.isVisible())
