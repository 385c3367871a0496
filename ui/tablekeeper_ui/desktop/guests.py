"""Opening and closing the guest display, as the user last chose to have it."""

from typing import TYPE_CHECKING

from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

from tablekeeper_ui.controller import Controller
from tablekeeper_ui.felt.road_marks import chosen_bead_style
from tablekeeper_ui.preferences import recall, remember

if TYPE_CHECKING:
    from tablekeeper_ui.guest.window import GuestDisplay


class GuestDisplaySwitch:
    """Opens, closes and restyles the guest display, which is not built until it is first shown."""

    def __init__(self, controller: Controller, table_window: QWidget) -> None:
        self._controller = controller
        self._table_window = table_window
        self.display: GuestDisplay | None = None

    def toggle(self) -> None:
        if self.display and self.display.isVisible():
            self.close()
        else:
            self.show_on(self._best_monitor())

    def _best_monitor(self) -> QScreen:
        """A monitor that the table is not using, if there is one; and of those, the one last used."""
        table_monitor = self._table_window.screen()
        free = [screen for screen in QGuiApplication.screens() if screen is not table_monitor]
        last_used = [screen for screen in free if screen.name() == recall("monitor")]
        return [*last_used, *free, table_monitor][0]

    def show_on(self, screen: QScreen) -> None:
        from tablekeeper_ui.guest.window import GuestDisplay

        if self.display is None:
            self.display = GuestDisplay(self._controller)
        remember("monitor", screen.name())
        self.restyle()
        self.display.show_on(screen)

    def toggle_ask_road(self) -> None:
        remember("ask_road", "" if recall("ask_road") else "on")
        self.restyle()

    def restyle(self) -> None:
        """Pass the user's choice of beads and ask road to the display."""
        if self.display:
            self.display.set_style(chosen_bead_style())
            self.display.set_ask_road(bool(recall("ask_road")))

    def close(self) -> None:
        if self.display:
            self.display.close()
