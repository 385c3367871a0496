"""The Train place: its home, and the page in use."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from tablekeeper.text import tr
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.train.context import TrainingContext
from tablekeeper_ui.train.home.page import Home
from tablekeeper_ui.train.pages import PAGES


class TrainScreen(QStackedWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.setAccessibleName(tr("Train"))
        self.school = TrainingContext(controller, self)
        self.home = Home(self.school)
        self.pages: dict[str, QWidget] = {"": self.home}
        self.addWidget(self.home)
        self.setFocusProxy(self.home)
        self.school.going.connect(self.go)

    def go(self, page: str) -> QWidget:
        """Show a page, named by its folder, and return it."""
        if page not in self.pages:
            self.pages[page] = PAGES[page](self.school)
            self.addWidget(self.pages[page])
        shown = self.pages[page]
        self.setFocusProxy(shown)
        self.setCurrentWidget(shown)
        before = shown.focusWidget()
        (before if before and before.isVisible() else shown).setFocus()
        return shown

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.school.go_home()
        else:
            event.ignore()
