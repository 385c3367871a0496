"""What whole pages are built from."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QLayout, QPushButton, QSizePolicy, QVBoxLayout, QWidget

from tablekeeper_ui.kit.dialog import ENTER_KEYS, Dialog, press_default_button
from tablekeeper_ui.kit.forms import ENTER_KEY, button, label, relabel
from tablekeeper_ui.kit.layouts import PAGE_MARGINS, Margins, Part, centred, column, group, panel, row, set_margins
from tablekeeper_ui.theme import px

_TOP_LINE_MARGINS = Margins(left=10, right=10)
_TOP_LINE_SPACING = 10
_MESSAGE_WIDTH = 600
_WIDTH_OF_ANOTHER_WAY = 90


def page_layout(top: Part, body: Part) -> QVBoxLayout:
    """A page's heading over its body."""
    return column(top, body, margins=PAGE_MARGINS, stretch=(0, 1))


def top_line(parts: QLayout) -> QWidget:
    """A page's top line, which never widens the window."""
    bar = group(parts)
    bar.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    set_margins(parts, _TOP_LINE_MARGINS)
    parts.setSpacing(px(_TOP_LINE_SPACING))
    return bar


def keyed_button(page: QWidget, key: str, act: Callable[[], object], text: str = "", role: str = "") -> QPushButton:
    """A button that a function key also presses. It takes no focus, so that card keys keep working."""
    made = button(text, act, role, key=key, focus=False)
    made.setProperty("key", key)
    shortcut = QShortcut(QKeySequence(key), page)
    shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
    shortcut.setAutoRepeat(False)
    shortcut.activated.connect(lambda: _click_unless_covered(page, made))
    return made


def _click_unless_covered(page: QWidget, keyed: QPushButton) -> None:
    covered = any(dialog.isVisible() for dialog in page.findChildren(Dialog))
    if keyed.isVisible() and not covered:
        keyed.click()


def name_button(keyed: QPushButton, words: str) -> None:
    """Give a `keyed_button` other words."""
    relabel(keyed, words, keyed.property("key"))


class Holder(QWidget):
    """Shows one widget at a time, and discards the one before."""

    def __init__(self) -> None:
        super().__init__()
        self.held: QWidget | None = None
        self._box = column()
        self.setLayout(self._box)

    def hold(self, widget: QWidget) -> None:
        old = self.held
        self.held = widget
        self._box.addWidget(widget)
        self.setFocusProxy(widget)
        widget.show()
        if self.isVisible():
            widget.setFocus()
        if old:
            old.hide()
            old.deleteLater()


class FormPage(QWidget):
    """A page on which Enter presses the button in focus, or else `primary`."""

    primary: QPushButton

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            press_default_button(self.primary)
        else:
            event.ignore()


def message_page(title: str, words: str, action: str, act: Callable[[], object], *others: QPushButton) -> FormPage:
    """A whole page that says one thing and offers a way on, and perhaps `others`."""
    page = FormPage()
    page.primary = button(action, act, "primary", key=ENTER_KEY)
    contents = column(label(title, "title", wrap=True), label(words, wrap=True), row(None, *others, page.primary))
    frame = panel(contents, "dialog")
    frame.setFixedWidth(px(_MESSAGE_WIDTH + _WIDTH_OF_ANOTHER_WAY * len(others)))
    page.setLayout(centred(frame))
    page.setFocusProxy(page.primary)
    return page
