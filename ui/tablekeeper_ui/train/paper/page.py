"""Choose a worksheet or a stacking list, see it as it will print, and save it as a PDF."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QShortcut, QShowEvent
from PySide6.QtWidgets import QLayout, QWidget

from tablekeeper.errors import TablekeeperError
from tablekeeper.text import tr
from tablekeeper.training.paper.worksheet import Paper, WorksheetOrder, make_paper
from tablekeeper_ui.kit import files
from tablekeeper_ui.kit.forms import button, label
from tablekeeper_ui.kit.job_bar import JobBar
from tablekeeper_ui.kit.layouts import column, panel, row, scrolling
from tablekeeper_ui.kit.pages import page_layout
from tablekeeper_ui.kit.saved_note import SavedNote
from tablekeeper_ui.paper.worksheet import booklet_of, write_paper
from tablekeeper_ui.train.context import TrainingContext
from tablekeeper_ui.train.frame import heading
from tablekeeper_ui.train.keys import ENTER, typed
from tablekeeper_ui.train.paper.order_form import OrderForm
from tablekeeper_ui.train.paper.preview import PagePreview

# A longer paper takes a moment to set, so that is done in the background.
_AT_ONCE = 40


class WorksheetPage(QWidget):
    def __init__(self, school: TrainingContext) -> None:
        super().__init__()
        self._school = school
        self._order: WorksheetOrder | None = None
        self.choices, self.preview = OrderForm(school.rules), PagePreview()
        self._setting, self.saving = JobBar(), JobBar()
        self._saved = SavedNote(tr("Open it to print"))
        top = heading(school, label(tr("Worksheets"), "title"), None, self._setting, self._turning())
        body = row(panel(self._side()), self.preview)
        body.setStretch(0, 3)
        body.setStretch(1, 7)
        self.setLayout(page_layout(top, body))
        self.setFocusProxy(self.choices)
        self.choices.changed.connect(self._set)
        self.preview.turned.connect(self._show_place)
        self._setting.failed.connect(self._show_note)
        self._setting.cancelled.connect(lambda: self._show_note(tr("Stopped. Change a choice to start again.")))
        self.saving.failed.connect(self._saved.refuse)
        school.changed.connect(lambda: self.choices.follow(school.rules))
        self.choices.follow(school.rules)

    def _side(self) -> QLayout:
        self.save_button = button(f"{tr('Save as PDF')}  ⏎", self.save, "primary")
        self.saving.cancel_button.setAutoDefault(True)
        return column(scrolling(column(self.choices, None)), self._saved, self.saving, self.save_button)

    def _turning(self) -> QLayout:
        self._back = button(tr("‹ Page up"), lambda: self.preview.turn(-1), focus=False)
        self._on = button(tr("Page down ›"), lambda: self.preview.turn(1), focus=False)
        # As shortcuts, because a number field would take these keys and change the sheet.
        QShortcut(Qt.Key.Key_PageUp, self, self._back.click)
        QShortcut(Qt.Key.Key_PageDown, self, self._on.click)
        self._place = label()
        return row(self._place, self._back, self._on)

    def _set(self) -> None:
        if (order := self.choices.order) == self._order:
            return
        self._setting.cancel()
        self._order = order
        self._saved.hide()
        if order.length > _AT_ONCE:
            self._show_note(tr("Setting the questions…"))
            self._setting.run(tr("Preview"), make_paper, order, done=self._show_paper)
            return
        try:
            self._show_paper(make_paper(order))
        except TablekeeperError as error:
            self._show_note(str(error))

    def _show_paper(self, paper: Paper) -> None:
        self.preview.show_booklet(booklet_of(paper))

    def _show_note(self, note: str) -> None:
        self.preview.show_booklet(None, note)

    def _show_place(self) -> None:
        booklet, shown, count = self.preview.booklet, self.preview.shown, self.preview.count
        place = tr("Page {number} of {count}", number=shown.start + 1, count=count)
        if len(shown) > 1:
            place = tr("Pages {first} and {last} of {count}", first=shown.start + 1, last=shown.stop, count=count)
        if booklet and booklet.key_from:
            place += " · " + tr("The answer key starts on page {number}", number=booklet.key_from + 1)
        self._place.setText(place if booklet else "")
        self._back.setEnabled(shown.start > 0)
        self._on.setEnabled(shown.stop < count)
        self.save_button.setEnabled(booklet is not None)

    def save(self) -> None:
        if not (booklet := self.preview.booklet) or self.saving.busy:
            return
        name = f"{booklet.title} {self.choices.order.seed}.pdf"
        if target := files.ask_to_save(self, tr("Save as PDF"), name, tr("PDF documents (*.pdf)")):
            self._saved.hide()
            self.saving.run(tr("Saving"), write_paper, self.choices.order, target, done=self._saved.show_file)

    def showEvent(self, event: QShowEvent) -> None:
        self.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if typed(event) == ENTER:
            self.save()
        else:
            event.ignore()
