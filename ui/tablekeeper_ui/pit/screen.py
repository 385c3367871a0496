"""The Pit screen. It only reads: a folder of journals, which a hub may or may not keep fresh."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QPushButton, QStackedWidget, QWidget

from tablekeeper.audit.review.dealer_errors import DealerError
from tablekeeper.errors import TablekeeperError
from tablekeeper.pit.tiles import Alert, PitView, TableTile
from tablekeeper.shifts import read_shifts, usual_shifts
from tablekeeper.text import tr
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.hub.link import HubLink
from tablekeeper_ui.kit import files
from tablekeeper_ui.kit.dialog import ENTER_KEYS
from tablekeeper_ui.kit.foot import Foot
from tablekeeper_ui.kit.forms import button, name_label, plain_tooltip, relabel
from tablekeeper_ui.kit.layouts import Margins, column, group, row
from tablekeeper_ui.kit.pages import keyed_button, message_page
from tablekeeper_ui.pit.feed import PitFeed
from tablekeeper_ui.pit.help_page import HelpPage
from tablekeeper_ui.pit.shifts_dialog import ShiftsDialog
from tablekeeper_ui.pit.tables_page import TablesPage
from tablekeeper_ui.preferences import recall, remember

_FOLDER_PREFERENCE = "pit_folder"
_MARGINS = Margins(10, 0, 10, 8)


class PitScreen(QWidget):
    """`review_wanted` carries a coup's `Where` and a note on it. `drill_wanted` is the help page's."""

    review_wanted = Signal(object, str)
    drill_wanted = Signal(str, object)

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.setAccessibleName(tr("Pit"))
        self._controller = controller
        self._hub = HubLink.of(controller)
        self._chosen_folder = recall(_FOLDER_PREFERENCE)
        self.folder: Path | None = None
        self.shifts = usual_shifts()
        self.feed = PitFeed(self)
        self.tables = TablesPage()
        self.help = HelpPage(controller)
        self.foot = Foot()
        self._page: QWidget = self.tables
        self._build()
        self.feed.changed.connect(self._show_view)
        self._hub.changed.connect(self._follow_hub)
        self.tables.counted.connect(self._name_tabs)
        self.help.drill_wanted.connect(self.drill_wanted)
        for page in (self.tables, self.help):
            page.opened.connect(self._open)
            page.failed.connect(self.foot.refuse)

    def _build(self) -> None:
        self._welcome = self._make_welcome()
        self.tabs = {page: button("", partial(self.show_page, page)) for page in (self.tables, self.help)}
        for tab in self.tabs.values():
            tab.setCheckable(True)
        self._source = name_label("muted")
        self._back_to_hub = button(tr("Back to the hub"), partial(self.use_folder, None))
        shifts = keyed_button(self, "F7", self._ask_for_shifts, tr("Shifts…"))
        folder = button(tr("Choose a folder…"), self._ask_for_folder, key="F8", focus=False)
        self._bar = group(row(*self.tabs.values(), self._source, self._back_to_hub, shifts, folder, stretch=(0, 0, 1)))
        self._pages = QStackedWidget()
        for page in (self._welcome, self.tables, self.help):
            self._pages.addWidget(page)
        self.setLayout(column(self._bar, self._pages, self.foot, spacing=6, margins=_MARGINS, stretch=(0, 1)))

    def _make_welcome(self) -> QWidget:
        about = tr(
            "Every table at once, and who needs help. Choose a folder that holds the tables’ journals: a shared drive "
            "or a USB stick. Or join a hub as a podium. With only one table, look at this computer."
        )
        here = button(tr("This computer"), lambda: self.use_folder(self._controller.journal.resolve().parent))
        hub = button(tr("Join a hub…"), self._hub.dialog_wanted.emit)
        return message_page(tr("The whole pit"), about, tr("Choose a folder…"), self._ask_for_folder, here, hub)

    def use_folder(self, folder: Path | None) -> None:
        """Watch this folder from now on, or with None, the hub's copies."""
        self._chosen_folder = str(folder or "")
        remember(_FOLDER_PREFERENCE, self._chosen_folder)
        self._follow_settings()

    @property
    def _wanted_folder(self) -> Path | None:
        return Path(self._chosen_folder) if self._chosen_folder else self._hub.folder

    def _follow_hub(self) -> None:
        if self.isVisible() and self._wanted_folder != self.folder:
            self._follow_settings()

    def _follow_settings(self) -> None:
        try:
            self.shifts = read_shifts()
        except TablekeeperError as error:
            self.foot.refuse(error)
        self.folder = self._wanted_folder
        self.tables.shifts = self.shifts
        if self.folder:
            self.feed.watch(self.folder, self.shifts)
            self.help.use(self.folder, self.shifts)
        else:
            self.feed.stop()
        self._source.setText(self._chosen_folder or tr("From the hub"))
        self._source.setToolTip(plain_tooltip(str(self.folder)))
        self._back_to_hub.setVisible(bool(self._chosen_folder and self._hub.folder))
        self.show_page(self._page)

    def show_page(self, page: QWidget) -> None:
        self._page = page
        shown = page if self.folder else self._welcome
        self._bar.setVisible(bool(self.folder))
        self._name_tabs()
        was_shown = self.focusProxy() is shown
        self._pages.setCurrentWidget(shown)
        self.setFocusProxy(shown)
        if self.isVisible() and not was_shown:
            shown.setFocus()

    def _show_view(self, view: PitView) -> None:
        self.tables.show_view(view)
        self._name_tabs()

    def _name_tabs(self) -> None:
        """The count keeps alerts in sight from the other page."""
        pressing = self.tables.pressing
        relabel(self.tabs[self.tables], f"{tr('Tables')}  ⚠ {pressing}" if pressing else tr("Tables"))
        relabel(self.tabs[self.help], tr("Who needs help"))
        for page, tab in self.tabs.items():
            tab.setChecked(page is self._page)

    def _open(self, chosen: TableTile | Alert | DealerError) -> None:
        # Review shows a coup's own findings beside it.
        note = "" if isinstance(chosen, TableTile) or chosen.where.coup_index is not None else chosen.message
        self.review_wanted.emit(chosen.where, note)

    def _ask_for_folder(self) -> None:
        if folder := files.ask_for_folder(self, tr("The folder that holds the tables’ journals")):
            self.use_folder(folder)

    def _ask_for_shifts(self) -> None:
        self.foot.hide()
        ShiftsDialog(self, self.shifts, self._follow_settings)

    def showEvent(self, event: QShowEvent) -> None:
        self._follow_settings()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.feed.stop()
        self.help.job.cancel()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focus = self.focusWidget()
        if event.key() == Qt.Key.Key_F6:
            self.show_page(self.help if self._page is self.tables else self.tables)
        elif event.key() == Qt.Key.Key_F8:
            self._ask_for_folder()
        elif event.key() == Qt.Key.Key_Escape and self.foot.isVisible():
            self.foot.hide()
        elif event.key() in ENTER_KEYS and isinstance(focus, QPushButton):
            focus.click()
        else:
            event.ignore()
