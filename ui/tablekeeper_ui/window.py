"""The one window."""

from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from tablekeeper_ui import theme
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.places import PLACES
from tablekeeper_ui.top_bar import TopBar
from tablekeeper_ui.widgets.forms import column
from tablekeeper_ui.widgets.keys import HeldKeyGuard


class Window(QWidget):
    def __init__(self, controller: Controller, width: int = 1366, height: int = 768) -> None:
        super().__init__()
        self.setWindowTitle("Tablekeeper")
        self.setMinimumSize(theme.SMALLEST_WINDOW)
        self.resize(width, height)
        theme.use(theme.scale_for(self.size()), theme.text_size())
        self.controller = controller
        self.screens: dict[str, QWidget] = {}
        self.top_bar, self._stack, self._guard = TopBar(controller), QStackedWidget(), HeldKeyGuard(self)
        self.setLayout(box := column(self.top_bar, self._stack))
        box.setSpacing(0)
        box.setStretch(1, 1)
        self.top_bar.chosen.connect(self.go)
        self.go("table")

    def go(self, place: str) -> QWidget:
        """Show a place, and return its screen."""
        if place not in self.screens:
            self.screens[place] = next(each for each in PLACES if each.id == place).build(self.controller)
            self._stack.addWidget(self.screens[place])
        screen = self.screens[place]
        self._stack.setCurrentWidget(screen)
        self.top_bar.mark_place(place)
        (screen.focusWidget() or screen).setFocus()
        return screen

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self._guard)

    def resizeEvent(self, event: QResizeEvent) -> None:
        theme.use(theme.scale_for(self.size()), theme.text_size())
