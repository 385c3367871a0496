"""Plain controls in the theme's roles. Users' text stays text in all of them."""

from collections.abc import Callable
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QScroller,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from tablekeeper_ui.theme import px

# None is a stretch.
Part = QWidget | QLayout | None


def set_role(widget: QWidget, role: str) -> None:
    if widget.property("role") != role:
        widget.setProperty("role", role)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    """Roles: title, heading, strong, muted, good, warning, refusal."""
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setWordWrap(wrap)
    made.setProperty("role", role)
    return made


def ignore_width_hint(widget: QWidget) -> QWidget:
    """Takes the width that it is given, so that no wording can widen the window."""
    policy = widget.sizePolicy()
    policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
    widget.setSizePolicy(policy)
    return widget


def say(note: QLabel, words: str, role: str) -> None:
    note.setText(words)
    set_role(note, role)


def escape_mnemonic(text: str) -> str:
    """Text for a button or a menu, where & would mark a shortcut."""
    return text.replace("&", "&&")


def plain_tooltip(text: str) -> str:
    """Text for a tooltip, where markup would be obeyed."""
    return f"<p style='white-space: pre-wrap'>{escape(text)}</p>" if text else ""


def button(text: str, pressed: Callable[[], object], role: str = "", *, focus: bool = True) -> QPushButton:
    """Roles: primary, key, small, tab. A button beside card entry takes no `focus`, so card keys keep working."""
    made = QPushButton(escape_mnemonic(text))
    made.setProperty("role", role)
    made.setAccessibleName(text)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus if focus else Qt.FocusPolicy.NoFocus)
    made.clicked.connect(lambda: pressed())
    return made


def field(name: str, text: str = "", hint: str = "") -> QLineEdit:
    made = QLineEdit(text)
    made.setAccessibleName(name)
    made.setPlaceholderText(hint)
    return made


def _filled(box: QBoxLayout, parts: tuple[Part, ...]) -> None:
    box.setContentsMargins(0, 0, 0, 0)
    box.setSpacing(px(8))
    for part in parts:
        if part is None:
            box.addStretch(1)
        elif isinstance(part, QLayout):
            box.addLayout(part)
        else:
            box.addWidget(part)


def row(*parts: Part) -> QHBoxLayout:
    _filled(box := QHBoxLayout(), parts)
    return box


def column(*parts: Part) -> QVBoxLayout:
    _filled(box := QVBoxLayout(), parts)
    return box


def panel(layout: QLayout, role: str = "panel") -> QFrame:
    frame = QFrame()
    frame.setProperty("role", role)
    layout.setContentsMargins(px(14), px(12), px(14), px(12))
    frame.setLayout(layout)
    return frame


def scrolling(contents: QWidget | QLayout, area: QScrollArea | None = None) -> QScrollArea:
    """Scrolls up and down, by wheel or by finger."""
    if isinstance(contents, QLayout):
        layout, contents = contents, QWidget()
        contents.setLayout(layout)
    contents.setObjectName("contents")
    area = area or QScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(contents)
    QScroller.grabGesture(area.viewport(), QScroller.ScrollerGestureType.TouchGesture)
    return area


def clear(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear(inner)
            inner.deleteLater()
