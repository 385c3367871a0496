"""Labels, buttons and fields in the theme's roles. Users' text stays text in all of them."""

from collections.abc import Callable
from html import escape

from PySide6.QtCore import QEvent, QPoint, QSize, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QCheckBox,
    QLabel,
    QLineEdit,
    QPushButton,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from tablekeeper_ui.kit.layouts import column, ignore_width_hint
from tablekeeper_ui.theme import TOUCH, px

# Keys as buttons print them.
ENTER_KEY = "⏎"
ESCAPE_KEY = "Esc"
BACKSPACE_KEY = "⌫"


def set_role(widget: QWidget, role: str) -> None:
    """Change which of the theme's looks a widget has."""
    if widget.property("role") != role:
        widget.setProperty("role", role)
        widget.style().unpolish(widget)
        widget.style().polish(widget)
        # A label takes up a role's padding only when it is told that its style has changed.
        QApplication.sendEvent(widget, QEvent(QEvent.Type.StyleChange))


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    """Roles: title, heading, strong, muted, good, warning, refusal."""
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setWordWrap(wrap)
    made.setProperty("role", role)
    return made


def name_label(role: str, text: str = "") -> QLabel:
    """A label for words that users chose: however long, they never widen the window."""
    return ignore_width_hint(label(text, role))


def say(note: QLabel, words: str, role: str) -> None:
    """Give a label new words and a new role."""
    note.setText(words)
    set_role(note, role)


def captioned(caption: str, control: QWidget) -> QVBoxLayout:
    """A control under a small caption."""
    return column(name_label("muted", caption), control, spacing=2)


def escape_mnemonic(text: str) -> str:
    """Text for a button or a menu, where & would mark a shortcut."""
    return text.replace("&", "&&")


def plain_tooltip(text: str) -> str:
    """Text for a tooltip, where markup would be obeyed."""
    return f"<p style='white-space: pre-wrap'>{escape(text)}</p>" if text else ""


def with_key(words: str, key: str) -> str:
    """Words followed by the key that does the same. The key is never translated."""
    return f"{words}  {key}" if key else words


def relabel(control: QAbstractButton, words: str, key: str = "") -> None:
    """Set what a button prints, and what a screen reader calls it."""
    control.setText(escape_mnemonic(with_key(words, key)))
    control.setAccessibleName(words)


def button(
    words: str, pressed: Callable[[], object], role: str = "", *, key: str = "", focus: bool = True
) -> QPushButton:
    """Roles: primary, key, small, tab. A button beside card entry takes no `focus`, so card keys keep working."""
    made = QPushButton()
    relabel(made, words, key)
    made.setProperty("role", role)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus if focus else Qt.FocusPolicy.NoFocus)
    made.clicked.connect(lambda: pressed())
    return made


class SignButton(QPushButton):
    """A square button with one sign on it. `name` says what it does."""

    def __init__(self, sign: str, name: str, pressed: Callable[[], object]) -> None:
        super().__init__(sign)
        self.setProperty("role", "key")
        self.setAccessibleName(name)
        self.setToolTip(plain_tooltip(name))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.clicked.connect(lambda: pressed())

    def sizeHint(self) -> QSize:
        return QSize(px(TOUCH), px(TOUCH))


class _TickBox(QCheckBox):
    def hitButton(self, position: QPoint) -> bool:
        # A finger needs the whole row, not only the box and its words.
        return self.rect().contains(position)


def tick_box(words: str, ticked: bool = False, *, key: str = "") -> QCheckBox:
    made = _TickBox()
    relabel(made, words, key)
    made.setChecked(ticked)
    return made


def field(name: str, text: str = "", hint: str = "") -> QLineEdit:
    """One line of text. `name` is for a screen reader, and `hint` shows while it is empty."""
    made = QLineEdit(text)
    made.setAccessibleName(name)
    made.setPlaceholderText(hint)
    return made


def pin_field(name: str) -> QLineEdit:
    made = field(name, hint=name)
    made.setEchoMode(QLineEdit.EchoMode.Password)
    return made
