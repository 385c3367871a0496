"""The menu, and the shortcuts that work in every place."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale, QPoint
from PySide6.QtGui import QAction, QGuiApplication
from PySide6.QtWidgets import QMenu

from tablekeeper.journal.writer import local_now
from tablekeeper.text import localise, tr
from tablekeeper_ui.desktop import journals
from tablekeeper_ui.desktop.guests import Guests
from tablekeeper_ui.felt.road_marks import BeadStyle
from tablekeeper_ui.kit.forms import escape_mnemonic
from tablekeeper_ui.language import languages
from tablekeeper_ui.live_table.actions import TABLE_ACTIONS
from tablekeeper_ui.places import PLACES
from tablekeeper_ui.preferences import recall, remember

if TYPE_CHECKING:
    from tablekeeper_ui.window import Window

TEXT_SIZES = ("100", "110", "120")


class Menu(QMenu):
    """It is filled each time it opens, because monitors and recent journals come and go."""

    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window, self._controller = window, window.controller
        self.guests = Guests(window.controller, window)
        self._actions = {
            "new": self._action(tr("New journal…"), "Ctrl+N", self._new_journal),
            "open": self._action(tr("Open a journal…"), "Ctrl+O", lambda: self._open(journals.ask_for_journal(window))),
            "backup": self._action(tr("Back up the journal…"), "Ctrl+B", self._back_up),
            "guests": self._action(tr("Show or hide"), "Ctrl+G", self.guests.toggle),
            "full": self._action(tr("Full screen"), "F11", window.toggle_full_screen),
            "help": self._action(tr("Keys and tableau"), "F1", self._help),
            "about": self._action(tr("About Tablekeeper"), "", self._about),
            "quit": self._action(tr("Quit"), "Ctrl+Q", window.close),
        }
        self._action(tr("Menu"), "F10", self.drop_down)
        for number, place in enumerate(PLACES, 1):
            self._action(localise(place.name), f"Ctrl+{number}", partial(window.go, place.id))

    def _action(self, text: str, shortcut: str, chosen: Callable[[], object]) -> QAction:
        action = QAction(text, self._window, autoRepeat=False)
        action.setShortcut(shortcut)
        action.triggered.connect(lambda: chosen())
        self._window.addAction(action)
        return action

    def drop_down(self) -> None:
        for old in self.findChildren(QMenu):
            old.deleteLater()
        self.clear()
        self._fill()
        corner = self._window.top_bar.menu_button
        self.popup(corner.mapToGlobal(QPoint(corner.width() - self.sizeHint().width(), corner.height())))

    def _fill(self) -> None:
        table = self.addMenu(tr("Table"))
        table.setEnabled(bool(self._controller.keeper))
        for move in TABLE_ACTIONS:
            table.addAction(f"{localise(move.name)}\t{move.letter}", partial(self._window.make_move, move.id))
        journal = self.addMenu(tr("Journal"))
        journal.addActions([self._actions[name] for name in ("new", "open", "backup")])
        journal.addSeparator()
        for path in journals.recent_journals():
            journal.addAction(escape_mnemonic(f"{path.name}   ({path.parent})"), partial(self._open, path))
        self._fill_guests(self.addMenu(tr("Guest display")))
        beads = {BeadStyle.LETTERS: "P B T", BeadStyle.CHINESE: "闲 庄 和", BeadStyle.TOTALS: tr("Winning total")}
        self._choice(tr("Beads"), "beads", {style.value: name for style, name in beads.items()}, self._restyle)
        self._choice(tr("Text size"), "text_size", {size: f"{size}%" for size in TEXT_SIZES}, self._window.rescale)
        names = {code: QLocale(code).nativeLanguageName().capitalize() for code in languages()} | {"en": "English"}
        self._choice(tr("Language"), "language", {"": tr("As the system")} | names, self._window.offer_restart)
        self.addActions([self._actions[name] for name in ("full", "help", "about", "quit")])

    def _fill_guests(self, menu: QMenu) -> None:
        menu.addAction(self._actions["guests"])
        for number, screen in enumerate(QGuiApplication.screens(), 1):
            text = tr("On monitor {number}: {name}", number=number, name=escape_mnemonic(screen.name()))
            menu.addAction(text, partial(self.guests.show_on, screen))
        ask = menu.addAction(tr("Ask road"), self.guests.toggle_ask_road)
        ask.setCheckable(True)
        ask.setChecked(bool(recall("ask_road")))

    def _choice(self, title: str, key: str, names: Mapping[str, str], changed: Callable[[], object]) -> None:
        def choose(value: str) -> None:
            remember(key, value)
            changed()

        menu = self.addMenu(title)
        for value, name in names.items():
            action = menu.addAction(name, partial(choose, value))
            action.setCheckable(True)
            action.setChecked(value == recall(key, next(iter(names))))

    def _restyle(self) -> None:
        self._window.restyle_beads()
        self.guests.restyle()

    def _help(self) -> None:
        from tablekeeper_ui.desktop.help import show_help

        self._window.show_dialog(lambda over: show_help(over, self._controller, self._window.place))

    def _about(self) -> None:
        from tablekeeper_ui.desktop.help import show_about

        self._window.show_dialog(lambda over: show_about(over, self._controller))

    def _open(self, journal: Path | None) -> None:
        if problem := journals.switch_to(self._controller, journal):
            self._window.notice.warn(problem)
        elif journal:
            self._window.go("table")

    def _new_journal(self) -> None:
        self._open(journals.ask_for_new_name(self._window, tr("New journal"), f"table-{local_now():%Y-%m-%d}.db"))

    def _back_up(self) -> None:
        name = f"{self._controller.journal.stem}-{local_now():%Y-%m-%d-%H%M}.db"
        if target := journals.ask_for_new_name(self._window, tr("Back up the journal"), name):
            self._window.copier.back_up(target)
