"""Small controls that the pages of the Train place share."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QLayout, QPushButton, QSizePolicy, QSpinBox, QWidget

from tablekeeper.text import tr
from tablekeeper_ui.kit.dialog import Dialog
from tablekeeper_ui.kit.forms import button, column, escape_mnemonic, label, panel, row
from tablekeeper_ui.theme import TEXT, TOUCH, px


def top_line(parts: QLayout) -> QWidget:
    """A page's top line, which never widens the window."""
    bar = QWidget()
    bar.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    bar.setLayout(parts)
    parts.setContentsMargins(px(10), 0, px(10), 0)
    parts.setSpacing(px(10))
    return bar


def keyed_button(page: QWidget, key: str, act: Callable[[], object], text: str = "", role: str = "") -> QPushButton:
    """A button with a function key. It takes no focus, so that card keys keep working."""
    made = button("", act, role, focus=False)
    made.setProperty("key", key)
    name_button(made, text)
    shortcut = QShortcut(QKeySequence(key), page)
    shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
    shortcut.setAutoRepeat(False)
    shortcut.activated.connect(lambda: _press_key(page, made))
    return made


def _press_key(page: QWidget, made: QPushButton) -> None:
    if made.isVisible() and not any(dialog.isVisible() for dialog in page.findChildren(Dialog)):
        made.click()


def name_button(made: QPushButton, text: str) -> None:
    made.setText(escape_mnemonic(f"{text}  {made.property('key')}"))
    made.setAccessibleName(text)


class Holder(QWidget):
    """Shows one widget at a time, and discards the one before."""

    def __init__(self) -> None:
        super().__init__()
        self.held: QWidget | None = None
        self._box = column()
        self.setLayout(self._box)

    def hold(self, widget: QWidget) -> None:
        old, self.held = self.held, widget
        self._box.addWidget(widget)
        self.setFocusProxy(widget)
        widget.show()
        if self.isVisible():
            widget.setFocus()
        if old:
            old.hide()
            old.deleteLater()


class FormPage(QWidget):
    """Enter presses the button in focus, or else `primary`."""

    primary: QPushButton

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            focus = QApplication.focusWidget()
            (focus if isinstance(focus, QPushButton) else self.primary).click()
        else:
            event.ignore()


def notice(title: str, words: str, action: str, act: Callable[[], object]) -> FormPage:
    """A whole page that says one thing and offers one way on."""
    made = FormPage()
    made.primary = button(f"{action}  ⏎", act, "primary")
    frame = panel(column(label(title, "title", wrap=True), label(words, wrap=True), row(None, made.primary)), "dialog")
    frame.setFixedWidth(px(600))
    made.setLayout(column(None, row(None, frame, None), None))
    made.setFocusProxy(made.primary)
    return made


class Tick(QPushButton):
    """A tick box that is all target, and can be read from a metre away."""

    def __init__(self, words: str, ticked: bool = False) -> None:
        super().__init__()
        self._words = words
        self.setAccessibleName(words)
        # After a touch, Enter must still press the form's own button.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCheckable(True)
        self.setChecked(ticked)
        self.setStyleSheet(f"QPushButton {{ text-align: left; }} QPushButton:focus {{ border-color: {TEXT}; }}")
        self.toggled.connect(self._show)
        self._show(ticked)

    def _show(self, ticked: bool) -> None:
        self.setText(f"{'☑' if ticked else '☐'}\ufe0e  {escape_mnemonic(self._words)}")


def number_box(name: str, value: int, least: int, most: int) -> QSpinBox:
    """Its own arrows are too small to touch, so it has none."""
    made = QSpinBox(minimum=least, maximum=most, value=value)
    made.setAccessibleName(name)
    made.setAlignment(Qt.AlignmentFlag.AlignCenter)
    made.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
    return made


class WholeNumber(QWidget):
    """Typed, or stepped by buttons large enough to touch. `none` is the word for the least value."""

    def __init__(self, name: str, value: int, least: int, most: int, step: int = 1, none: str = "") -> None:
        super().__init__()
        self.box = box = number_box(name, value, least, most)
        box.setSingleStep(step)
        box.setSpecialValueText(none)
        self.setFocusProxy(box)
        self._less = button("−", partial(self._step, -1), "key", focus=False)
        self._more = button("+", partial(self._step, 1), "key", focus=False)
        for each in (self._less, self._more):
            each.setFixedWidth(px(TOUCH))
            each.setAutoRepeat(True)
        self.setLayout(line := row(self._less, box, self._more))
        line.setSpacing(px(3))
        self.name_as(name)

    def name_as(self, name: str) -> None:
        self.setAccessibleName(name)
        self.box.setAccessibleName(name)
        self._less.setAccessibleName(tr("{name}: less", name=name))
        self._more.setAccessibleName(tr("{name}: more", name=name))

    def _step(self, way: int) -> None:
        """To the next round number."""
        step = self.box.singleStep()
        self.box.setValue(way * (way * self.value // step + 1) * step)

    @property
    def value(self) -> int:
        self.box.interpretText()
        return self.box.value()
