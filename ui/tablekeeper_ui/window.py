"""The one window."""

from collections.abc import Callable

from PySide6.QtCore import QByteArray, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr
from tablekeeper_ui import theme
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.desktop.copies import Copier
from tablekeeper_ui.desktop.guests import bead_style
from tablekeeper_ui.desktop.menu import TEXT_SIZES, Menu
from tablekeeper_ui.inputs.keyboard import HeldKeyGuard
from tablekeeper_ui.kit.dialog import Dialog
from tablekeeper_ui.kit.forms import label
from tablekeeper_ui.kit.layouts import column
from tablekeeper_ui.kit.notice import Notice
from tablekeeper_ui.live_table.view import LiveTable
from tablekeeper_ui.places import PLACES
from tablekeeper_ui.preferences import recall, remember
from tablekeeper_ui.top_bar import TopBar

_AFTER_PAINTING = 100


class Window(QWidget):
    """With no size given, it opens where it was last closed, or fills the screen."""

    def __init__(self, controller: Controller, width: int = 0, height: int = 0) -> None:
        super().__init__()
        self.controller = controller
        self.restarting = False
        self.screens: dict[str, QWidget] = {}
        self._dialog: Dialog | None = None
        self._rules: HouseRules | None = None
        self.setMinimumSize(theme.SMALLEST_WINDOW)
        self.resize(QSize(width, height) if width else self.screen().availableSize())
        if not width and not self.restoreGeometry(QByteArray.fromHex(recall("geometry").encode())):
            self.setWindowState(Qt.WindowState.WindowMaximized)
        self.rescale()
        self.top_bar, self._stack, self._guard = TopBar(controller), QStackedWidget(), HeldKeyGuard(self)
        self.setLayout(box := column(self.top_bar, self._stack))
        box.setSpacing(0)
        box.setStretch(1, 1)
        self.notice, self.copier, self.menu = Notice(self), Copier(controller, self), Menu(self)
        self.top_bar.chosen.connect(self.go)
        self.top_bar.menu_button.clicked.connect(self.menu.drop_down)
        self.top_bar.status.touched.connect(lambda: self.make_move("staff"))
        self.copier.made.connect(self.notice.tell)
        self.copier.failed.connect(self.notice.warn)
        controller.opened.connect(self._journal_opened)
        controller.changed.connect(self._watch_rules)
        self._journal_opened()
        self._watch_rules()

    def _watch_rules(self) -> None:
        if self.controller.rules is not self._rules:
            self._rules = self.controller.rules
            # Counting a house's own bets takes a moment, so the table is painted first.
            QTimer.singleShot(_AFTER_PAINTING, self, self._warn_of_generous_bets)

    def _warn_of_generous_bets(self) -> None:
        from tablekeeper.house.warnings import favours_bettor

        for warning in favours_bettor(self.controller.rules):
            self.notice.warn(warning)

    def _journal_opened(self) -> None:
        if old := self.screens.pop("table", None):
            self._stack.removeWidget(old)
            old.deleteLater()
        keeper = self.controller.keeper
        self.setWindowTitle(f"Tablekeeper – {self.controller.journal.name}")
        self.go("table")
        self.restyle_beads()
        if keeper and keeper.altered:
            words = tr("Record {number} of this shoe was changed outside Tablekeeper.", number=keeper.altered[0])
            self.notice.warn(f"{words} {tr('Call a supervisor, and look at the journal in Review.')}")

    def go(self, place: str) -> QWidget:
        """Show a place, and return its screen."""
        if self._dialog:
            self._dialog.dismiss()
        if place not in self.screens:
            self.screens[place] = self._build(place)
            self._stack.addWidget(self.screens[place])
        self.place, screen = place, self.screens[place]
        self._stack.setCurrentWidget(screen)
        self.top_bar.mark_place(place)
        (screen.focusWidget() or screen).setFocus()
        return screen

    def _build(self, place: str) -> QWidget:
        if place == "table" and not self.controller.keeper:
            from tablekeeper_ui.desktop.unavailable import Unavailable

            return Unavailable(self.controller, self.notice.warn)
        return next(each for each in PLACES if each.id == place).build(self.controller)

    def make_move(self, move: str) -> None:
        if isinstance(table := self.go("table"), LiveTable):
            table.make_move(move)

    def restyle_beads(self) -> None:
        if isinstance(table := self.screens["table"], LiveTable):
            table.roads.set_style(bead_style())

    def show_dialog(self, opened: Callable[[QWidget], Dialog]) -> None:
        """Open a dialog over whichever place is showing."""
        if self._dialog:
            self._dialog.dismiss()
        self._dialog = opened(self._stack)
        self._dialog.closed.connect(self._dialog_closed)

    def _dialog_closed(self) -> None:
        self._dialog = None

    def offer_restart(self) -> None:
        def restart() -> None:
            self.restarting = self.close()

        def ask(over: QWidget) -> Dialog:
            dialog = Dialog(over, tr("Language"))
            words = tr("The language changes when Tablekeeper next starts. The shoe goes on exactly where it is.")
            dialog.body.addWidget(label(words, wrap=True))
            dialog.add_button(tr("Start again now"), restart, primary=True)
            dialog.open()
            return dialog

        self.show_dialog(ask)

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def rescale(self) -> None:
        size = recall("text_size")
        theme.use(theme.scale_for(self.size()), int(size) / 100 if size in TEXT_SIZES else 1.0)

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self._guard)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.rescale()
        self.notice.place()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.notice.hide()

    def closeEvent(self, event: QCloseEvent) -> None:
        # A screen with unsaved work refuses to close, and says why.
        for place, screen in self.screens.items():
            if place != "table" and not screen.close():
                self.go(place)
                event.ignore()
                return
        remember("geometry", bytes(self.saveGeometry().toHex().data()).decode())
        self.menu.guests.close()
        self.copier.stop()
