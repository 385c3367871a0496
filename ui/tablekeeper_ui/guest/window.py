"""The guest display's window: which monitor it is on, and when it redraws."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent, QMouseEvent, QScreen
from PySide6.QtWidgets import QApplication, QWidget

from tablekeeper.text import tr
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.felt.road_marks import BeadStyle
from tablekeeper_ui.guest.board import GuestBoard, ShownShoe
from tablekeeper_ui.kit.layouts import column

# Long enough for the dealer's own screen to be painted first.
_REDRAW_DELAY_MILLISECONDS = 80


class GuestDisplay(QWidget):
    """The full-screen window that guests see.

    On a monitor of its own it never takes the keyboard. Over the table it does, so that Esc can close it.
    """

    closed = Signal()

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.setWindowTitle(tr("Guest display"))
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self._controller = controller
        self._monitor_name = ""
        self._over_table = False
        self.board = GuestBoard(self._current_shoe())
        self.setLayout(column(self.board))
        self._redraw_timer = QTimer(self, singleShot=True, interval=_REDRAW_DELAY_MILLISECONDS)
        self._redraw_timer.timeout.connect(self._redraw)
        controller.changed.connect(self._table_changed)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.screenRemoved.connect(self._unplugged)
        app.screenAdded.connect(self._plugged_in)

    def show_on(self, screen: QScreen) -> None:
        """Fill this monitor."""
        self.hide()
        self._monitor_name = screen.name()
        self._over_table = self._table_is_on(screen)
        self.setWindowFlag(Qt.WindowType.WindowDoesNotAcceptFocus, not self._over_table)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating, not self._over_table)
        self.board.over_table = self._over_table
        self._redraw()
        self.setWindowState(Qt.WindowState.WindowNoState)
        self.setScreen(screen)
        self.setGeometry(screen.geometry())
        self.setWindowState(Qt.WindowState.WindowFullScreen)
        self.show()
        if self._over_table:
            self.activateWindow()

    def set_style(self, style: BeadStyle) -> None:
        self.board.set_style(style)

    def set_ask_road(self, shown: bool) -> None:
        self.board.set_ask_road(shown)

    def _current_shoe(self) -> ShownShoe:
        if self._controller.keeper is None:
            return ShownShoe(self._controller.rules)
        table = self._controller.table
        return ShownShoe(table.rules, table.shoe_number, table.played, table.pit.table)

    def _table_changed(self) -> None:
        # A card or a wager leaves all three parts the same objects, so this is three identity checks.
        if self.isVisible() and self._current_shoe() != self.board.shoe:
            self._redraw_timer.start()

    def _redraw(self) -> None:
        self.board.show_shoe(self._current_shoe())

    def _table_is_on(self, screen: QScreen) -> bool:
        others = [window for window in QApplication.topLevelWidgets() if window is not self and window.isVisible()]
        return any(window.windowType() == Qt.WindowType.Window and window.screen() is screen for window in others)

    def _unplugged(self, screen: QScreen) -> None:
        """Hide if either window has lost its monitor, because the system would put one over the other."""
        ours_is_lost = screen.name() == self._monitor_name
        if ours_is_lost or (not self._over_table and self._table_is_on(screen)):
            self.hide()

    def _plugged_in(self, screen: QScreen) -> None:
        if screen.name() == self._monitor_name and not self.isVisible() and not self._table_is_on(screen):
            self.show_on(screen)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.close()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Over the table there must be a way back without a keyboard. A guest's touch elsewhere does nothing."""
        if self._over_table:
            self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._monitor_name = ""
        self.closed.emit()
