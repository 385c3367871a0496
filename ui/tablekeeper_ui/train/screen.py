"""The Train place: its home, and the page in use."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from tablekeeper.text import tr
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.train.context import TrainingContext, TrainPage
from tablekeeper_ui.train.home.page import HomePage
from tablekeeper_ui.train.pages import PAGE_FACTORIES


class TrainScreen(QStackedWidget):
    """Shows one page at a time. A page is built on its first visit and then kept.

    It fills the whole place, gets the focus and a `showEvent` at each visit, and offers its own way back.
    An Esc that it ignores goes back too.
    """

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.setAccessibleName(tr("Train"))
        self.context = TrainingContext(controller, self)
        self.home = HomePage(self.context)
        self.pages: dict[TrainPage, QWidget] = {TrainPage.HOME: self.home}
        self.addWidget(self.home)
        self.setFocusProxy(self.home)
        self.context.page_wanted.connect(self.go)

    def go(self, page: TrainPage) -> QWidget:
        """Show a page, and return it."""
        if page not in self.pages:
            self.pages[page] = PAGE_FACTORIES[page](self.context)
            self.addWidget(self.pages[page])
        shown = self.pages[page]
        self.setFocusProxy(shown)
        self.setCurrentWidget(shown)
        last_focus = shown.focusWidget()
        if last_focus and last_focus.isVisible():
            last_focus.setFocus()
        else:
            shown.setFocus()
        return shown

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.currentWidget() is not self.home:
            self.context.go_back()
        else:
            event.ignore()
