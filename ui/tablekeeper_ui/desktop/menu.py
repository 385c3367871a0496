"""The menu, and the shortcuts that work in every place."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale, QPoint, Qt, Signal
from PySide6.QtGui import QAction, QGuiApplication
from PySide6.QtWidgets import QMenu, QWidget

from tablekeeper.journal.writer import local_now
from tablekeeper.text import localise, tr
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.desktop import journals
from tablekeeper_ui.desktop.guests import GuestDisplaySwitch
from tablekeeper_ui.felt.road_marks import BeadStyle
from tablekeeper_ui.felt.viewpoint import from_dealers_side, view_from_dealers_side
from tablekeeper_ui.kit.forms import escape_mnemonic
from tablekeeper_ui.language import languages
from tablekeeper_ui.live_table.actions import OTHER_ACTIONS, SHOE_ACTIONS, WAGER_ACTIONS, TableAction
from tablekeeper_ui.places import PLACES
from tablekeeper_ui.preferences import TEXT_SIZES, recall, remember

_Act = Callable[[], object]


class Menu(QMenu):
    """The window's menu, which drops down under `anchor`. It asks the window for things by its signals."""

    place_chosen = Signal(str)
    # The id of one of `TABLE_ACTIONS`.
    move_chosen = Signal(str)
    # The `Path` to copy the journal to.
    backup_wanted = Signal(object)
    house_saving_wanted = Signal()
    house_taking_wanted = Signal()
    hub_wanted = Signal()
    help_wanted = Signal()
    about_wanted = Signal()
    beads_changed = Signal()
    text_size_changed = Signal()
    language_changed = Signal()
    failed = Signal(str)

    def __init__(self, controller: Controller, window: QWidget, anchor: QWidget) -> None:
        super().__init__(window)
        self._controller = controller
        self._window = window
        self._anchor = anchor
        self.guests = GuestDisplaySwitch(controller, window)
        self._journal_actions = [
            self._shortcut(tr("New journal…"), "Ctrl+N", self._ask_for_new_journal),
            self._shortcut(tr("Open a journal…"), "Ctrl+O", self._ask_to_open_journal),
            self._shortcut(tr("Back up the journal…"), "Ctrl+B", self._ask_to_back_up),
        ]
        self._guests_action = self._shortcut(tr("Show or hide"), "Ctrl+G", self.guests.toggle)
        self._camera_action = self._shortcut(tr("Use the camera"), "Ctrl+K", controller.camera.toggle)
        self._camera_action.setCheckable(True)
        self._window_actions = [
            self._shortcut(tr("Full screen"), "F11", self._toggle_full_screen),
            self._shortcut(tr("Keys and tableau"), "F1", self.help_wanted.emit),
            self._shortcut(tr("About Tablekeeper"), "", self.about_wanted.emit),
            self._shortcut(tr("Quit"), "Ctrl+Q", window.close),
        ]
        self._shortcut(tr("Menu"), "F10", self.drop_down)
        for number, place in enumerate(PLACES, 1):
            self._shortcut(localise(place.name), f"Ctrl+{number}", partial(self.place_chosen.emit, place.id))

    def _shortcut(self, words: str, keys: str, act: _Act) -> QAction:
        """An action that belongs to the window, so that its keys work while the menu is closed."""
        action = QAction(words, self._window, autoRepeat=False)
        action.setShortcut(keys)
        action.triggered.connect(lambda: act())
        self._window.addAction(action)
        return action

    def lock(self, locked: bool) -> None:
        """Shut the menu, its shortcuts and the guest display for a table test, or allow them again."""
        for action in self._window.actions():
            # The help then lists only keys.
            action.setEnabled(not locked or action.shortcut().toString() == "F1")
        if locked:
            self.close()
            self.guests.close()

    def drop_down(self) -> None:
        """Open the menu. It is filled afresh each time, because monitors and recent journals come and go."""
        for old_submenu in self.findChildren(QMenu):
            old_submenu.deleteLater()
        self.clear()
        self._fill()
        top_left = QPoint(self._anchor.width() - self.sizeHint().width(), self._anchor.height())
        self.popup(self._anchor.mapToGlobal(top_left))

    def _fill(self) -> None:
        self._add_table_menu()
        self._add_journal_menu()
        self._add_house_menu()
        self.addAction(tr("Hub…"), self.hub_wanted.emit)
        self._add_camera_menu()
        self._add_guests_menu()
        self._add_preference(tr("Beads"), "beads", _bead_options(), self._restyle_beads)
        dealers_side = from_dealers_side()
        turn = partial(view_from_dealers_side, not dealers_side)
        _add_tickable(self, tr("Layout from the dealer’s side"), turn, ticked=dealers_side)
        self._add_preference(tr("Text size"), "text_size", _text_size_options(), self.text_size_changed.emit)
        self._add_preference(tr("Language"), "language", _language_options(), self.language_changed.emit)
        self.addActions(self._window_actions)

    def _add_table_menu(self) -> None:
        menu = self.addMenu(tr("Table"))
        menu.setEnabled(bool(self._controller.keeper))
        # All in one list, they would be taller than a laptop's screen.
        self._add_moves(menu.addMenu(tr("Wagers")), WAGER_ACTIONS)
        self._add_moves(menu.addMenu(tr("Shoe")), SHOE_ACTIONS)
        self._add_moves(menu, OTHER_ACTIONS)

    def _add_moves(self, menu: QMenu, moves: Iterable[TableAction]) -> None:
        for move in moves:
            menu.addAction(f"{localise(move.name)}\t{move.letter}", partial(self._choose_move, move.id))

    def _choose_move(self, move: str) -> None:
        self.move_chosen.emit(move)

    def _add_journal_menu(self) -> None:
        menu = self.addMenu(tr("Journal"))
        menu.addActions(self._journal_actions)
        menu.addSeparator()
        for journal in journals.recent_journals():
            words = escape_mnemonic(f"{journal.name}   ({journal.parent})")
            menu.addAction(words, partial(self._switch_journal, journal))

    def _add_house_menu(self) -> None:
        menu = self.addMenu(tr("House file"))
        menu.setEnabled(bool(self._controller.keeper))
        menu.addAction(tr("Save one for other computers…"), self.house_saving_wanted.emit)
        menu.addAction(tr("Take one in…"), self.house_taking_wanted.emit)

    def _add_camera_menu(self) -> None:
        camera = self._controller.camera
        menu = self.addMenu(tr("Camera"))
        self._camera_action.setChecked(bool(camera.feed))
        menu.addAction(self._camera_action)
        menu.addAction(tr("Set up the camera…"), camera.setup_wanted.emit)

    def _add_guests_menu(self) -> None:
        menu = self.addMenu(tr("Guest display"))
        menu.addAction(self._guests_action)
        for number, screen in enumerate(QGuiApplication.screens(), 1):
            words = tr("On monitor {number}: {name}", number=number, name=escape_mnemonic(screen.name()))
            menu.addAction(words, partial(self.guests.show_on, screen))
        _add_tickable(menu, tr("Ask road"), self.guests.toggle_ask_road, ticked=bool(recall("ask_road")))

    def _add_preference(self, title: str, key: str, options: Mapping[str, str], changed: _Act) -> None:
        """Add a submenu that sets one preference. `options` gives each value's words; the first is the default."""

        def choose(value: str) -> None:
            remember(key, value)
            changed()

        menu = self.addMenu(title)
        current = recall(key, default=next(iter(options)))
        for value, words in options.items():
            _add_tickable(menu, words, partial(choose, value), ticked=value == current)

    def _restyle_beads(self) -> None:
        self.beads_changed.emit()
        self.guests.restyle()

    def _toggle_full_screen(self) -> None:
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _may_leave_journal(self) -> bool:
        if refused := self._controller.refusal_to_leave():
            self.failed.emit(str(refused))
        return refused is None

    def _switch_journal(self, journal: Path, *, new: bool = False) -> None:
        # The camera may have entered a card while the file was being chosen.
        if not self._may_leave_journal():
            return
        if problem := journals.switch_to(self._controller, journal, new=new):
            self.failed.emit(str(problem))
        else:
            self.place_chosen.emit("table")

    def _ask_to_open_journal(self) -> None:
        if self._may_leave_journal() and (journal := journals.ask_for_journal(self._window)):
            self._switch_journal(journal)

    def _ask_for_new_journal(self) -> None:
        name = f"table-{local_now():%Y-%m-%d}.db"
        if self._may_leave_journal() and (journal := journals.ask_for_new_name(self._window, tr("New journal"), name)):
            self._switch_journal(journal, new=True)

    def _ask_to_back_up(self) -> None:
        name = f"{self._controller.journal.stem}-{local_now():%Y-%m-%d-%H%M}.db"
        if target := journals.ask_for_new_name(self._window, tr("Back up the journal"), name):
            self.backup_wanted.emit(target)


def _add_tickable(menu: QMenu, words: str, act: _Act, *, ticked: bool) -> None:
    action = menu.addAction(words, act)
    action.setCheckable(True)
    action.setChecked(ticked)


def _bead_options() -> dict[str, str]:
    return {
        BeadStyle.LETTERS.value: "P B T",
        BeadStyle.CHINESE.value: "闲 庄 和",
        BeadStyle.TOTALS.value: tr("Winning total"),
    }


def _text_size_options() -> dict[str, str]:
    return {percent: f"{percent}%" for percent in TEXT_SIZES}


def _language_options() -> dict[str, str]:
    options = {"": tr("As the system")}
    for code in languages():
        # Qt would call it American English.
        options[code] = "English" if code == "en" else QLocale(code).nativeLanguageName().capitalize()
    return options
