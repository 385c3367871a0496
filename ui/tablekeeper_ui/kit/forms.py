"""Labels, buttons and fields in the theme's roles. Users' text stays text in all of them."""

from collections.abc import Callable
from html import escape

from PySide6.QtCore import QEvent, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QCheckBox,
    QLabel,
    QLineEdit,
    QPushButton,
    QSizePolicy,
    QStyle,
    QStyleOptionButton,
    QVBoxLayout,
    QWidget,
)

from tablekeeper_ui.kit.brush import LEFT
from tablekeeper_ui.kit.fitting import draw_own_words, is_too_wide
from tablekeeper_ui.kit.layouts import column, ignore_width_hint
from tablekeeper_ui.theme import TOUCH, px

# Keys as buttons print them.
ENTER_KEY = "⏎"
ESCAPE_KEY = "Esc"
BACKSPACE_KEY = "⌫"
_CLEAR_OF_THE_EDGES = 4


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
    made = _worded(_WrappingLabel() if wrap else QLabel(), text, role)
    made.setWordWrap(wrap)
    return made


class _WrappingLabel(QLabel):
    """Qt may end a line after a slash, but not after a backslash, so a long path on Windows would be cut off."""

    def setText(self, text: str) -> None:
        super().setText(text.replace("\\", "\\\N{ZERO WIDTH SPACE}"))

    def text(self) -> str:
        return super().text().replace("\\\N{ZERO WIDTH SPACE}", "\\")


def _worded(made: QLabel, text: str, role: str) -> QLabel:
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setProperty("role", role)
    return made


class NameLabel(QLabel):
    """A label that fits its words to the width that it is given."""

    def paintEvent(self, event: QPaintEvent) -> None:
        room = self.contentsRect()
        if not self.wordWrap() and is_too_wide(self.text(), self.font(), room):
            draw_own_words(self, room, self.text(), int(self.alignment()))
        else:
            super().paintEvent(event)


def name_label(role: str, text: str = "") -> QLabel:
    """A label for words that users chose: however long, they never widen the window."""
    return ignore_width_hint(_worded(NameLabel(), text, role))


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
    return _wired(QPushButton(), words, pressed, role, key, focus)


class SharingButton(QPushButton):
    """A button whose words are condensed, where Qt would cut off both their ends."""

    def paintEvent(self, event: QPaintEvent) -> None:
        option = QStyleOptionButton()
        self.initStyleOption(option)
        room = self.style().subElementRect(QStyle.SubElement.SE_PushButtonContents, option, self)
        needed = self.fontMetrics().size(Qt.TextFlag.TextShowMnemonic, self.text()).width() + _CLEAR_OF_THE_EDGES
        if needed <= room.width() or room.isEmpty():
            super().paintEvent(event)
            return
        with QPainter(self) as painter:
            self.style().drawControl(QStyle.ControlElement.CE_PushButtonBevel, option, painter, self)
            painter.translate(room.left(), 0)
            painter.scale(room.width() / needed, 1)
            option.rect = QRect(0, room.top(), needed, room.height())
            self.style().drawControl(QStyle.ControlElement.CE_PushButtonLabel, option, painter, self)


def sharing_button(
    words: str, pressed: Callable[[], object], role: str = "", *, key: str = "", focus: bool = True
) -> QPushButton:
    """As `button`, for one that takes its share of a row, whatever its words."""
    made = ignore_width_hint(SharingButton())
    made.setProperty("narrow", True)
    return _wired(made, words, pressed, role, key, focus)


def _wired(
    made: QPushButton, words: str, pressed: Callable[[], object], role: str, key: str, focus: bool
) -> QPushButton:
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


class TickBox(QCheckBox):
    """A tick box whose words wrap if it is given too little width."""

    def paintEvent(self, event: QPaintEvent) -> None:
        option = QStyleOptionButton()
        self.initStyleOption(option)
        room = self.style().subElementRect(QStyle.SubElement.SE_CheckBoxContents, option, self)
        words = self.text().replace("&&", "&")
        if not is_too_wide(words, self.font(), room):
            super().paintEvent(event)
            return
        option.text = ""
        with QPainter(self) as painter:
            self.style().drawControl(QStyle.ControlElement.CE_CheckBox, option, painter, self)
        draw_own_words(self, room, words, LEFT)

    def hitButton(self, position: QPoint) -> bool:
        # A finger needs the whole row, not only the box and its words.
        return self.rect().contains(position)


def tick_box(words: str, ticked: bool = False, *, key: str = "") -> QCheckBox:
    made = TickBox()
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
