"""On-screen keys as a source: buttons that send an intent."""

from PySide6.QtWidgets import QPushButton, QSizePolicy

from tablekeeper.entry.intents import Intent
from tablekeeper_ui.inputs.route import send
from tablekeeper_ui.kit.forms import plain_tooltip, sharing_button


def key_button(intent: Intent, words: str, role: str = "key", *, key: str = "", name: str = "") -> QPushButton:
    """A button that shares out its row's width and takes no focus. `name` says what a mere sign on it does."""
    made = sharing_button(words, lambda: send(made, intent), role, key=key, focus=False)
    made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    if name:
        made.setAccessibleName(name)
        made.setToolTip(plain_tooltip(name))
    return made
