"""A form over the screen that asked for it. It opens only on request, and Esc closes it."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QLayout, QPushButton, QScrollArea, QSizePolicy, QWidget

from tablekeeper.text import tr
from tablekeeper_ui import theme
from tablekeeper_ui.kit.brush import colour_of
from tablekeeper_ui.kit.forms import ENTER_KEY, ESCAPE_KEY, button, label
from tablekeeper_ui.kit.layouts import centred, column, panel, row, scrolling
from tablekeeper_ui.theme import px

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
USUAL_WIDTH = 620
_CLEAR_OF_THE_WINDOW = 16
_FRAME_WIDTH = 30


def press_default_button(primary: QPushButton | None) -> None:
    """What Enter does on a form: press the button in focus, or else the primary one."""
    focus = QApplication.focusWidget()
    if isinstance(focus, QPushButton):
        focus.click()
    elif primary:
        primary.click()


class _Contents(QWidget):
    """A dialog's body. A scroll area takes the height for its width as the least that it can have."""

    def __init__(self, layout: QLayout) -> None:
        super().__init__()
        self._layout = layout
        self.setLayout(layout)

    def heightForWidth(self, width: int) -> int:
        # So a list gives up rows before the whole form starts to scroll.
        return self._layout.minimumHeightForWidth(width)


class _Body(QScrollArea):
    """As tall as its contents, and scrolling only where the window is too short for them."""

    def __init__(self, layout: QLayout, width: int) -> None:
        super().__init__()
        self._layout = layout
        self._width = width
        scrolling(_Contents(layout), self)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)

    def sizeHint(self) -> QSize:
        self._layout.activate()
        if self._layout.hasHeightForWidth():
            return QSize(self._width, self._layout.heightForWidth(self._width))
        return QSize(self._width, self._layout.sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # A scroll area watches its contents already.
        if event.type() is QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().eventFilter(watched, event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()


class Dialog(QWidget):
    """A form laid `over` a screen. Fill `body`, add buttons, then `open` it."""

    closed = Signal()

    def __init__(self, over: QWidget, title: str, width: int = USUAL_WIDTH) -> None:
        super().__init__(over)
        self.hide()
        self.setAccessibleName(title)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._over = over
        self._focus_before = over.window().focusWidget()
        self.body = column()
        self.message = label(role="refusal", wrap=True)
        self.primary: QPushButton | None = None
        self._buttons = row(button(tr("Close"), self.dismiss, key=ESCAPE_KEY), None)
        width = min(px(width), over.width() - px(_CLEAR_OF_THE_WINDOW))
        body = _Body(self.body, width - px(_FRAME_WIDTH))
        self.frame = panel(column(label(title, "title", wrap=True), body, self.message, self._buttons), "dialog")
        self.frame.setFixedWidth(width)
        self.message.hide()
        self.setLayout(centred(self.frame))
        over.installEventFilter(self)
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusChanged.connect(self._follow_focus)

    def _follow_focus(self, old: QWidget | None, new: QWidget | None) -> None:
        """A touch on a digit gives the focus to the dialog's proxy, so that must be the field in use."""
        if new and new is not self and self.isAncestorOf(new):
            self.setFocusProxy(new)

    def add_button(self, words: str, pressed: Callable[[], object], *, primary: bool = False) -> QPushButton:
        """Add a button at the foot. Enter presses the primary one."""
        if primary:
            made = button(words, pressed, "primary", key=ENTER_KEY)
            self.primary = made
        else:
            made = button(words, pressed)
        self._buttons.addWidget(made)
        return made

    def open(self, focus: QWidget | None = None) -> None:
        self.setGeometry(self._over.rect())
        self.show()
        self.raise_()
        if focus:
            self.setFocusProxy(focus)
        self.setFocus()

    def say(self, problem: object) -> bool:
        """Show a refusal, or clear it with None. True if there was none."""
        self.message.setText(str(problem or ""))
        self.message.setVisible(bool(problem))
        return not problem

    def finish(self, problem: object) -> None:
        """Close, unless there is a refusal to show."""
        if self.say(problem):
            self.dismiss()

    def dismiss(self) -> None:
        """Close, and give the focus back."""
        self._over.removeEventFilter(self)
        self.hide()
        before = self._focus_before
        if before in self._over.window().findChildren(QWidget) and before.isVisible():
            before.setFocus()
        else:
            self._over.setFocus()
        self.closed.emit()
        self.deleteLater()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Resize:
            self.setGeometry(self._over.rect())
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()
        elif event.key() in ENTER_KEYS:
            press_default_button(self.primary)

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Keep Tab within the dialog."""
        following = QWidget.nextInFocusChain if forward else QWidget.previousInFocusChain
        start = self.window().focusWidget() or self
        widget = following(start)
        while widget and widget is not start:
            if self._takes_tab(widget):
                widget.setFocus(Qt.FocusReason.TabFocusReason)
                break
            widget = following(widget)
        return True

    def _takes_tab(self, widget: QWidget) -> bool:
        usable = widget.isVisible() and widget.isEnabled() and not widget.focusProxy()
        return usable and self.isAncestorOf(widget) and bool(widget.focusPolicy() & Qt.FocusPolicy.TabFocus)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), colour_of(theme.BEHIND_DIALOG))
