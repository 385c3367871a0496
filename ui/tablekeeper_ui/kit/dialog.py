"""A form over the screen that asked for it. It opens only on request, and Esc closes it."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QLayout,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QWidget,
)

from tablekeeper.keeper import Signature
from tablekeeper.text import tr
from tablekeeper_ui.kit.brush import colour_of
from tablekeeper_ui.kit.forms import button, column, field, label, panel, row, scrolling
from tablekeeper_ui.theme import px


class _Body(QScrollArea):
    """As tall as its contents, and scrolling only where the window is too short for them."""

    def __init__(self, layout: QLayout, width: int) -> None:
        super().__init__()
        self._layout, self._width = layout, width
        scrolling(layout, self)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)

    def sizeHint(self) -> QSize:
        self._layout.activate()
        wraps = self._layout.hasHeightForWidth()
        return QSize(
            self._width, self._layout.heightForWidth(self._width) if wraps else self._layout.sizeHint().height()
        )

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
    """Fill `body`, add buttons, then `open`. Enter presses the button in focus, or else the primary one."""

    closed = Signal()

    def __init__(self, over: QWidget, title: str, width: int = 620) -> None:
        super().__init__(over)
        self.hide()
        self.setAccessibleName(title)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._over, self._focus_before = over, over.window().focusWidget()
        self.body, self.message = column(), label(role="refusal", wrap=True)
        self.primary: QPushButton | None = None
        self._buttons = row(button(tr("Close  Esc"), self.dismiss), None)
        width = min(px(width), over.width() - px(16))
        body = _Body(self.body, width - px(30))
        self.frame = panel(column(label(title, "title", wrap=True), body, self.message, self._buttons), "dialog")
        self.frame.setFixedWidth(width)
        self.message.hide()
        self.setLayout(column(None, row(None, self.frame, None), None))
        over.installEventFilter(self)
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusChanged.connect(self._follow_focus)

    def _follow_focus(self, old: QWidget | None, new: QWidget | None) -> None:
        """A touch on a digit gives the focus to the dialog's proxy, so that must be the field in use."""
        if new and new is not self and self.isAncestorOf(new):
            self.setFocusProxy(new)

    def add_button(self, text: str, pressed: Callable[[], object], *, primary: bool = False) -> QPushButton:
        made = button(f"{text}  ⏎" if primary else text, pressed, "primary" if primary else "")
        self._buttons.addWidget(made)
        self.primary = made if primary else self.primary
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
        self._over.removeEventFilter(self)
        self.hide()
        before = self._focus_before
        still_there = before in self._over.window().findChildren(QWidget) and before.isVisible()
        (before if still_there else self._over).setFocus()
        self.closed.emit()
        self.deleteLater()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Resize:
            self.setGeometry(self._over.rect())
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            focus = QApplication.focusWidget()
            if chosen := focus if isinstance(focus, QPushButton) else self.primary:
                chosen.click()

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Tab stays within the dialog."""
        widget = start = self.window().focusWidget() or self
        while (step := widget.nextInFocusChain() if forward else widget.previousInFocusChain()) and step is not start:
            widget = step
            usable = widget.isVisible() and widget.isEnabled() and not widget.focusProxy()
            if usable and self.isAncestorOf(widget) and widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
                widget.setFocus(Qt.FocusReason.TabFocusReason)
                break
        return True

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), colour_of("#a0000000"))


class Signing(QWidget):
    """Who rules: an enrolled supervisor and their PIN, or with none enrolled, any name, under `caption`."""

    def __init__(self, supervisors: list[str], caption: str = "") -> None:
        super().__init__()
        self._unenrolled = caption or tr("Ruled by")
        self._choice, self.name, self.pin = (
            QComboBox(self),
            field(self._unenrolled, hint=tr("Your name")),
            field(tr("PIN")),
        )
        self._choice.setMinimumWidth(px(120))
        self._choice.setAccessibleName(tr("Supervisor"))
        self.pin.setEchoMode(QLineEdit.EchoMode.Password)
        self.pin.setPlaceholderText(tr("PIN"))
        self._caption = label()
        self.setLayout(box := row(self._caption, self._choice, self.name, self.pin))
        box.setStretch(1, 1)
        self.offer(supervisors)

    def offer(self, supervisors: list[str]) -> None:
        self._choice.clear()
        self._choice.addItems(supervisors)
        self._caption.setText(tr("Supervisor") if supervisors else self._unenrolled)
        self._choice.setVisible(bool(supervisors))
        self.pin.setVisible(bool(supervisors))
        self.name.setVisible(not supervisors)

    def take(self) -> Signature:
        """The signature. A PIN is used once and never left on screen."""
        signature = Signature(self._choice.currentText() or self.name.text(), self.pin.text())
        self.pin.clear()
        return signature
