"""A message along the foot of the window. It takes no key but Esc, and interrupts nothing."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QWidget

from tablekeeper.text import tr
from tablekeeper_ui.kit.forms import ESCAPE_KEY, button, label, say
from tablekeeper_ui.kit.layouts import Margins, row
from tablekeeper_ui.kit.main_and_side import inside_page
from tablekeeper_ui.theme import px

_GOOD_NEWS_MILLISECONDS = 8000
_MARGINS = Margins(12, 6, 6, 6)
_LOWEST = 58
_TALLEST = 170
_EARLIER_WARNINGS_KEPT = 2


class Notice(QFrame):
    """Warnings, which stay until closed, and good news, which goes by itself."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.hide()
        self.setProperty("role", "dialog")
        self.words = label(wrap=True)
        close = button(tr("Close"), self.hide, key=ESCAPE_KEY, focus=False)
        self.setLayout(row(self.words, close, margins=_MARGINS, stretch=(1, 0)))
        # This works only while the notice shows. Without it, Esc would also leave the page beneath.
        self.escape = QShortcut(QKeySequence(Qt.Key.Key_Escape), self, self.hide)
        self._timer = QTimer(self, singleShot=True, interval=_GOOD_NEWS_MILLISECONDS)
        self._timer.timeout.connect(self.hide)

    def warn(self, message: object) -> None:
        """It stays until closed, under any earlier warning that has not been."""
        warning_shows = self.isVisibleTo(self.window()) and not self._timer.isActive()
        earlier = self.words.text().split("\n")[-_EARLIER_WARNINGS_KEPT:] if warning_shows else []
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
        room = inside_page(self.window().rect())
        height = min(max(px(_LOWEST), self.heightForWidth(room.width())), px(_TALLEST))
        self.setGeometry(room.adjusted(0, room.height() - height, 0, 0))
