"""The one window: the top bar over whichever place is showing."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Protocol, runtime_checkable

from PySide6.QtCore import QByteArray, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr
from tablekeeper_ui import theme
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.desktop.copies import Copier
from tablekeeper_ui.desktop.lock import ExamLock
from tablekeeper_ui.desktop.menu import Menu
from tablekeeper_ui.desktop.watch import FileWatch
from tablekeeper_ui.felt.road_marks import chosen_bead_style
from tablekeeper_ui.felt.roads import RoadsPanel
from tablekeeper_ui.hub.link import HubLink
from tablekeeper_ui.inputs.keyboard import HeldKeyGuard
from tablekeeper_ui.kit.dialog import Dialog
from tablekeeper_ui.kit.forms import label
from tablekeeper_ui.kit.layouts import column
from tablekeeper_ui.kit.notice import Notice
from tablekeeper_ui.places import PLACES
from tablekeeper_ui.preferences import chosen_text_size, recall, remember
from tablekeeper_ui.top_bar import TopBar

_AFTER_PAINTING_MILLISECONDS = 100


@runtime_checkable
class TablePlace(Protocol):
    """All that the window needs of the Table place. The screen shown for an unusable journal is not one."""

    roads: RoadsPanel

    def perform_action(self, move: str) -> None:
        """Act on the id of one of `TABLE_ACTIONS`."""


class Window(QWidget):
    """The main window. With no size given, it opens where it was last closed, or fills the screen."""

    def __init__(self, controller: Controller, width: int = 0, height: int = 0) -> None:
        super().__init__()
        self.controller = controller
        self.restarting = False
        self.place = "table"
        self.screens: dict[str, QWidget] = {}
        self._dialog: Dialog | None = None
        self._checked_rules: HouseRules | None = None
        # It comes first because on Windows, taking a size calls `resizeEvent` at once.
        self.notice = Notice(self)
        self._take_first_size(width, height)
        self._rescale()

        self.top_bar = TopBar(controller)
        self._stack = QStackedWidget()
        self._held_key_guard = HeldKeyGuard(self)
        self.setLayout(column(self.top_bar, self._stack, spacing=0, stretch=(0, 1)))
        self.copier = Copier(controller, self)
        self.watch = FileWatch(controller, self)
        self.hub = HubLink.of(controller)
        self.menu = Menu(controller, self, self.top_bar.menu_button)
        self.lock = ExamLock(partial(self._screen, "train"), self)
        self._connect_parts()

        self._show_new_journal()
        self._check_new_rules()
        self.lock.look()

    def _take_first_size(self, width: int, height: int) -> None:
        self.setMinimumSize(theme.SMALLEST_WINDOW)
        if width:
            self.resize(width, height)
            return
        self.resize(self.screen().availableSize())
        last_geometry = QByteArray.fromHex(recall("geometry").encode())
        if not self.restoreGeometry(last_geometry):
            self.setWindowState(Qt.WindowState.WindowMaximized)

    def _connect_parts(self) -> None:
        self.top_bar.place_chosen.connect(self.go)
        self.top_bar.menu_wanted.connect(self.menu.drop_down)
        self.top_bar.status.touched.connect(lambda: self.perform_action("staff"))
        self.menu.place_chosen.connect(self.go)
        self.menu.move_chosen.connect(self.perform_action)
        self.menu.backup_wanted.connect(self.copier.back_up)
        self.menu.house_saving_wanted.connect(self.save_house_file)
        self.menu.house_taking_wanted.connect(self.take_house_file)
        self.menu.hub_wanted.connect(self.show_hub)
        self.top_bar.hub_lamp.touched.connect(self.show_hub)
        self.hub.warned.connect(self.notice.warn)
        self.hub.dialog_wanted.connect(self.show_hub)
        self.menu.help_wanted.connect(self.show_help)
        self.menu.about_wanted.connect(self.show_about)
        self.menu.beads_changed.connect(self._restyle_beads)
        self.menu.text_size_changed.connect(self._rescale)
        self.menu.language_changed.connect(self.offer_restart)
        self.menu.failed.connect(self.notice.warn)
        self.copier.made.connect(self.notice.tell)
        self.copier.failed.connect(self.notice.warn)
        self.watch.warned.connect(self.notice.warn)
        self.watch.journal_moved.connect(self._name_journal)
        self.lock.changed.connect(self._follow_lock)
        self.controller.camera.setup_wanted.connect(self.set_up_camera)
        self.controller.opened.connect(self._show_new_journal)
        self.controller.changed.connect(self._check_new_rules)

    def _follow_lock(self) -> None:
        self.top_bar.lock(self.lock.is_on)
        self.menu.lock(self.lock.is_on)
        if self.lock.is_on:
            self.go("train")

    def _check_new_rules(self) -> None:
        if self.controller.rules is not self._checked_rules:
            self._checked_rules = self.controller.rules
            # Working out the edges of a house's own bets takes a moment, so the table is painted first.
            QTimer.singleShot(_AFTER_PAINTING_MILLISECONDS, self, self._warn_of_generous_bets)

    def _warn_of_generous_bets(self) -> None:
        from tablekeeper.house.warnings import price_warnings

        for warning in price_warnings(self.controller.rules):
            self.notice.warn(warning)

    def _show_new_journal(self) -> None:
        if old_table := self.screens.pop("table", None):
            self._stack.removeWidget(old_table)
            old_table.deleteLater()
        self._name_journal()
        self.go("table")
        self._restyle_beads()
        keeper = self.controller.keeper
        if keeper and keeper.altered:
            headline = tr("Record {number} of this shoe was changed outside Tablekeeper.", number=keeper.altered[0])
            advice = tr("Call a supervisor, and look at the journal in Review.")
            self.notice.warn(f"{headline} {advice}")
        if self.controller.warning:
            self.notice.warn(self.controller.warning)

    def _name_journal(self) -> None:
        self.setWindowTitle(f"Tablekeeper – {self.controller.journal.name}")

    def go(self, place: str) -> QWidget:
        """Show a place, and return its screen. While a table test is open, that is always Train."""
        self._dismiss_dialog()
        if self.lock.is_on:
            place = "train"
        screen = self._screen(place)
        self.place = place
        # At the table, no notice may cost the dealer a key: Esc reaches the entry first, and then closes it.
        self.notice.escape.setEnabled(place != "table")
        self._stack.setCurrentWidget(screen)
        self.top_bar.mark_place(place)
        last_focused = screen.focusWidget() or screen
        last_focused.setFocus()
        return screen

    def _screen(self, place: str) -> QWidget:
        if place not in self.screens:
            self.screens[place] = self._build_screen(place)
            self._stack.addWidget(self.screens[place])
            self.lock.follow(self.screens[place])
        return self.screens[place]

    def _build_screen(self, place_id: str) -> QWidget:
        if place_id == "table" and not self.controller.keeper:
            from tablekeeper_ui.desktop.unavailable import UnavailableTable

            return UnavailableTable(self.controller, self.notice.warn)
        place = next(place for place in PLACES if place.id == place_id)
        return place.build(self.controller, self.go)

    def perform_action(self, move: str) -> None:
        """Show the table, and act there on the id of one of `TABLE_ACTIONS`."""
        table = self.go("table")
        if isinstance(table, TablePlace):
            table.perform_action(move)

    def _restyle_beads(self) -> None:
        table = self.screens.get("table")
        if isinstance(table, TablePlace):
            table.roads.set_style(chosen_bead_style())

    def show_help(self) -> None:
        from tablekeeper_ui.desktop.help import open_help, open_keys_only
        from tablekeeper_ui.desktop.key_lists import keys_by_heading

        lists = keys_by_heading(self.place, self.screens[self.place])
        if self.lock.is_on:
            self._show_dialog(partial(open_keys_only, lists=lists), fit_for_a_test=True)
        else:
            self._show_dialog(partial(open_help, lists=lists, names=self.controller.rules.names))

    def show_hub(self) -> None:
        from tablekeeper_ui.desktop.hub import show_hub

        show_hub(self._show_dialog, self.controller, partial(self._screen, "train"))

    def show_about(self) -> None:
        from tablekeeper_ui.desktop.help import open_about

        self._show_dialog(partial(open_about, journal=self.controller.journal))

    def save_house_file(self) -> None:
        from tablekeeper_ui.desktop.house_file import SavingDialog

        self._show_dialog(partial(SavingDialog, train=self._screen("train"), notice=self.notice))

    def take_house_file(self, path: Path | None = None) -> None:
        from tablekeeper_ui.desktop.house_file import TakingDialog, ask_for_house_file

        if path := path or ask_for_house_file(self):
            self._show_dialog(partial(TakingDialog, train=self._screen("train"), notice=self.notice, path=path))

    def set_up_camera(self) -> None:
        from tablekeeper_ui.camera.setup import CameraSetup

        feed = self.controller.camera.running_feed()
        self._show_dialog(partial(CameraSetup, feed=feed, names=self.controller.rules.names))

    def offer_restart(self) -> None:
        """Say that a new language waits for the next start, and offer to start again now."""
        self._show_dialog(self._open_restart_dialog)

    def _open_restart_dialog(self, over: QWidget) -> Dialog:
        dialog = Dialog(over, tr("Language"))
        words = tr("The language changes when Tablekeeper next starts. The shoe goes on exactly where it is.")
        dialog.body.addWidget(label(words, wrap=True))
        dialog.add_button(tr("Start again now"), self._restart, primary=True)
        dialog.open()
        return dialog

    def _restart(self) -> None:
        self.restarting = self.close()

    def _show_dialog(self, open_over: Callable[[QWidget], Dialog], *, fit_for_a_test: bool = False) -> None:
        """Open a dialog over whichever place is showing, instead of any that the window opened before."""
        if self.lock.is_on and not fit_for_a_test:
            return
        self._dismiss_dialog()
        self._dialog = open_over(self._stack)
        self._dialog.closed.connect(self._forget_dialog)

    def _dismiss_dialog(self) -> None:
        if self._dialog:
            self._dialog.dismiss()

    def _forget_dialog(self) -> None:
        self._dialog = None

    def _rescale(self) -> None:
        theme.use(theme.scale_for(self.size()), chosen_text_size())

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self._held_key_guard)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._rescale()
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
        self.watch.stop()
        self.lock.stop()
        remember("geometry", bytes(self.saveGeometry().toHex().data()).decode())
        self.menu.guests.close()
        self.controller.camera.turn_off()
        self.copier.stop()
        self.hub.stop()
