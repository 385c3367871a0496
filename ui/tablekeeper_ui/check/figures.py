"""Amounts by touch, and by the same keys as cards on any keyboard."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QSizePolicy

from tablekeeper.text import language, tr
from tablekeeper_ui.check.entry import LEFT_KEYS, TAKEN_KEYS
from tablekeeper_ui.inputs.old_keys import CardKeys, Means
from tablekeeper_ui.kit.forms import button
from tablekeeper_ui.kit.layouts import row
from tablekeeper_ui.theme import px


def typed(event: QKeyEvent) -> str:
    """The character meant, also on a French main row or a keypad with NumLock off."""
    press = CardKeys().read(event)
    if press and press.means is Means.ONE:
        return "1"
    if press and press.means is Means.RANK:
        if event.modifiers() & Qt.KeyboardModifier.KeypadModifier:
            return {"A": "1", "T": language().decimal_mark, "J": "", "Q": "", "K": "-"}.get(press.value, press.value)
        if press.value.isdecimal():
            return press.value
    return event.text() if event.text().isprintable() else ""


class FigureStrip(QFrame):
    typed = Signal(str)
    erased = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        chars = "1234567890" + language().decimal_mark
        keys = [button(char, partial(self.typed.emit, char), "key", focus=False) for char in chars]
        keys.append(button("⌫", self.erased.emit, "key", focus=False))
        keys[-1].setAccessibleName(tr("Take back the last figure"))
        self._fates = [
            button(f"{words}  {key.upper()}", partial(self.typed.emit, key), focus=False)
            for words, key in ((tr("Taken"), TAKEN_KEYS[0]), (tr("Left alone"), LEFT_KEYS[0]))
        ]
        self.setLayout(box := row())
        for key in (*keys, *self._fates):
            key.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            box.addWidget(key, 2 if key in keys else 5)
        box.setContentsMargins(px(6), px(3), px(6), px(3))
        box.setSpacing(px(3))

    def offer_fates(self, offered: bool) -> None:
        for key in self._fates:
            key.setEnabled(offered)
