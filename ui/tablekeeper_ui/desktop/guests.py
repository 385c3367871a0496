"""Opening and closing the guest display, as the user last chose to have it."""

from typing import TYPE_CHECKING

from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

from tablekeeper_ui.controller import Controller
from tablekeeper_ui.felt.road_marks import BeadStyle
from tablekeeper_ui.preferences import recall, remember

if TYPE_CHECKING:
    from tablekeeper_ui.guest.window import GuestDisplay


def bead_style() -> BeadStyle:
    return next((style for style in BeadStyle if style == recall("beads")), BeadStyle.LETTERS)


class Guests:
    def __init__(self, controller: Controller, table_window: QWidget) -> None:
        self._controller, self._table_window = controller, table_window
        self.display: GuestDisplay | None = None

    def toggle(self) -> None:
        """It opens on the monitor it last had, or else on one that the table is not using."""
        if self.display and self.display.isVisible():
            self.close()
            return
        own = self._table_window.screen()
        self.show_on(min(QGuiApplication.screens(), key=lambda each: (each is own, each.name() != recall("monitor"))))

    def show_on(self, screen: QScreen) -> None:
        from tablekeeper_ui.guest.window import GuestDisplay

        self.display = self.display or GuestDisplay(self._controller)
        remember("monitor", screen.name())
        self.restyle()
        self.display.show_on(screen)

    def toggle_ask_road(self) -> None:
        remember("ask_road", "" if recall("ask_road") else "on")
        self.restyle()

    def restyle(self) -> None:
        if self.display:
            self.display.set_style(bead_style())
            self.display.set_ask_road(bool(recall("ask_road")))

    def close(self) -> None:
        if self.display:
            self.display.close()
