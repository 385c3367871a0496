"""A message along the foot of the window. It takes no keys and interrupts nothing."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QWidget

from tablekeeper.text import tr
from tablekeeper_ui.kit.forms import button, label, row, say
from tablekeeper_ui.theme import px

_GOOD_NEWS_MILLISECONDS = 8000


class Notice(QFrame):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.hide()
        self.setProperty("role", "dialog")
        self.words = label(wrap=True)
        self.setLayout(box := row(self.words, button(tr("Close  Esc"), self.hide, focus=False)))
        box.setContentsMargins(px(12), px(6), px(6), px(6))
        box.setStretch(0, 1)
        self._timer = QTimer(self, singleShot=True, interval=_GOOD_NEWS_MILLISECONDS)
        self._timer.timeout.connect(self.hide)

    def warn(self, message: object) -> None:
        """It stays until closed, under any earlier warning that has not been."""
        earlier = (
            self.words.text().split("\n")[-2:] if self.isVisibleTo(self.window()) and not self._timer.isActive() else []
        )
        self._timer.stop()
        self._show("\n".join(dict.fromkeys([*earlier, f"⚠ {message}"])), "warning")

    def tell(self, message: str) -> None:
        self._timer.start()
        self._show(f"✓ {message}", "good")

    def _show(self, text: str, role: str) -> None:
        say(self.words, text, role)
        self.place()
        self.show()
        self.raise_()

    def place(self) -> None:
        room = self.window().rect().adjusted(px(10), 0, -px(10), -px(8))
        height = min(max(px(58), self.heightForWidth(room.width())), px(170))
        self.setGeometry(room.adjusted(0, room.height() - height, 0, 0))
