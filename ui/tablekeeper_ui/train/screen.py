"""The Train place: its home, and the page in use."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from tablekeeper.text import tr
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.train.context import TrainingContext, TrainPage
from tablekeeper_ui.train.home.page import HomePage
from tablekeeper_ui.train.pages import PAGE_FACTORIES

# They hold results and answer keys, so they are behind the PIN.
_INSTRUCTORS_PAGES = (TrainPage.INSTRUCTOR, TrainPage.EXAM, TrainPage.PAPER, TrainPage.ROSTER)


class TrainScreen(QStackedWidget):
    """Shows one page at a time. A page is built on its first visit and then kept.

    It fills the whole place, gets the focus and a `showEvent` at each visit, and offers its own way back.
    An Esc that it ignores goes back too.
    """

    test_changed = Signal()

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.setAccessibleName(tr("Train"))
        self.context = TrainingContext(controller, self)
        self.home = HomePage(self.context)
        self.pages: dict[TrainPage, QWidget] = {TrainPage.HOME: self.home}
        self.addWidget(self.home)
        self.setFocusProxy(self.home)
        self.context.page_wanted.connect(self.go)
        self.context.test_changed.connect(self.test_changed)
        self.context.instructor.lapsed.connect(self._shut_instructors_pages)
        self.page = TrainPage.HOME

    def follow_test(self) -> bool:
        """Show the table test if one is open, and say whether it is."""
        is_open = self.context.test_is_open
        if is_open and self.page is not TrainPage.EXAM:
            self._show(TrainPage.EXAM)
        elif not is_open and self.page is TrainPage.EXAM and self.context.failure:
            # The window that has the training records has filed it.
            self._show(TrainPage.HOME)
        return is_open

    def go(self, page: TrainPage) -> QWidget:
        """Show a page, and return the one in front. A table test stays there, and some pages wait for the PIN."""
        if self.context.test_is_open:
            self._show(TrainPage.EXAM)
        elif page in _INSTRUCTORS_PAGES:
            self.context.instructor.ask(self.pages[self.page], partial(self._show, page))
        else:
            self.context.instructor.forget()
            self._show(page)
        return self.pages[self.page]

    def _shut_instructors_pages(self) -> None:
        self.context.instructor.forget()
        if self.page in _INSTRUCTORS_PAGES and self.context.instructor.is_needed:
            self.go(TrainPage.HOME)

    def showEvent(self, event: QShowEvent) -> None:
        # Whoever comes back from another place may not be the instructor.
        if not event.spontaneous():
            self._shut_instructors_pages()

    def _show(self, page: TrainPage) -> None:
        self.page = page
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

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.currentWidget() is not self.home:
            self.context.go_back()
        else:
            event.ignore()
