"""The steps that the tour's walks are made of. They work in any language."""

from PySide6.QtWidgets import QPushButton

from tablekeeper.text import tr
from user import keys


def press(within, source):
    """Press the button on show whose English words are `source`."""
    buttons = [each for each in within.findChildren(QPushButton) if each.isVisible()]
    next(each for each in buttons if tr(source) in each.text()).click()


def typing(window, **stops):
    """Type each text, and stop under its name."""
    for name, typed in stops.items():
        keys(window, typed)
        yield name
