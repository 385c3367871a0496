"""Choose a worksheet or a stacking list, see it as it will print, and save it as a PDF."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QShortcut, QShowEvent
from PySide6.QtWidgets import QLayout

from tablekeeper.entry.intents import Confirm, Intent
from tablekeeper.errors import TablekeeperError
from tablekeeper.text import tr
from tablekeeper.training.paper.worksheet import Paper, WorksheetOrder, make_paper
from tablekeeper_ui.inputs.route import Receiver
from tablekeeper_ui.kit import files
from tablekeeper_ui.kit.forms import ENTER_KEY, button, label
from tablekeeper_ui.kit.job_bar import JobBar
from tablekeeper_ui.kit.layouts import column, panel, row, scrolling
from tablekeeper_ui.kit.pages import page_layout
from tablekeeper_ui.kit.saved_note import SavedNote
from tablekeeper_ui.paper.worksheet import SheetPart, booklet_of, file_name, write_paper
from tablekeeper_ui.train.context import TrainingContext
from tablekeeper_ui.train.frame import heading
from tablekeeper_ui.train.paper.order_form import OrderForm
from tablekeeper_ui.train.paper.preview import PagePreview

# A longer worksheet takes a moment to set, so that is done in the background.
_LONGEST_SET_AT_ONCE = 40


class WorksheetPage(Receiver):
    """The order form, beside a preview that follows it."""

    def __init__(self, context: TrainingContext) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._previewed: tuple[WorksheetOrder, SheetPart] | None = None
        self.form = OrderForm(context.rules)
        self.preview = PagePreview()
        self._previewing = JobBar()
        self.saving = JobBar()
        self.saving.cancel_button.setAutoDefault(True)
        self.save_button = button(tr("Save as PDF"), self.save, "primary", key=ENTER_KEY)
        self._saved = SavedNote(tr("Open it to print"))
        top = heading(context, label(tr("Worksheets"), "title"), None, self._previewing, self._page_controls())
        side = column(scrolling(column(self.form, None)), self._saved, self.saving, self.save_button)
        self.setLayout(page_layout(top, row(panel(side), self.preview, stretch=(3, 7))))
        self.setFocusProxy(self.form)
        self.form.changed.connect(self._preview_order)
        self.preview.turned.connect(self._show_page_numbers)
        self._previewing.failed.connect(self._show_note)
        self._previewing.cancelled.connect(lambda: self._show_note(tr("Stopped. Change a choice to start again.")))
        self.saving.failed.connect(self._saved.refuse)
        context.changed.connect(lambda: self.form.follow(context.rules))
        self.form.follow(context.rules)

    def _page_controls(self) -> QLayout:
        self._page_up = button(tr("‹ Page up"), lambda: self.preview.turn(-1), focus=False)
        self._page_down = button(tr("Page down ›"), lambda: self.preview.turn(1), focus=False)
        # As shortcuts, because a number field would take these keys and change the worksheet.
        QShortcut(Qt.Key.Key_PageUp, self, self._page_up.click)
        QShortcut(Qt.Key.Key_PageDown, self, self._page_down.click)
        self._page_numbers = label()
        return row(self._page_numbers, self._page_up, self._page_down)

    def _preview_order(self) -> None:
        order = self.form.order
        if (order, self.form.part) == self._previewed:
            return
        self._previewing.cancel()
        self._previewed = order, self.form.part
        self._saved.hide()
        if order.length > _LONGEST_SET_AT_ONCE:
            self._show_note(tr("Setting the questions…"))
            self._previewing.run(tr("Preview"), make_paper, order, done=self._show_paper)
            return
        try:
            self._show_paper(make_paper(order))
        except TablekeeperError as error:
            self._show_note(str(error))

    def _show_paper(self, paper: Paper) -> None:
        self.preview.show_booklet(booklet_of(paper, part=self.form.part))

    def _show_note(self, note: str) -> None:
        self.preview.show_booklet(None, note)

    def _show_page_numbers(self) -> None:
        shown = self.preview.shown
        self._page_numbers.setText(self.preview.page_numbers)
        self._page_up.setEnabled(shown.start > 0)
        self._page_down.setEnabled(shown.stop < self.preview.count)
        self.save_button.setEnabled(self.preview.booklet is not None)

    def save(self) -> None:
        """Ask where, and write the PDF in the background."""
        if not self.preview.booklet or self.saving.busy:
            return
        name = file_name(self.form.order, self.form.part)
        if target := files.ask_to_save(self, tr("Save as PDF"), name, tr("PDF documents (*.pdf)")):
            self._saved.hide()
            self.saving.run(
                tr("Saving"), write_paper, self.form.order, self.form.part, target, done=self._saved.show_file
            )

    def showEvent(self, event: QShowEvent) -> None:
        self.setFocus()

    def receive(self, intent: Intent) -> bool:
        if not isinstance(intent, Confirm):
            return False
        self.save()
        return True
