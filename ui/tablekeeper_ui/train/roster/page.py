"""A row for each trainee and a column for each skill, with their latest table test."""

from functools import partial

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QShowEvent

from tablekeeper.entry.intents import Confirm, Intent, MoveCursor, Shortcut
from tablekeeper.errors import TablekeeperError
from tablekeeper.text import tr
from tablekeeper.training.progress import RECENT_ANSWERS
from tablekeeper.training.roster import export_class
from tablekeeper_ui.inputs.route import Receiver
from tablekeeper_ui.kit import files
from tablekeeper_ui.kit.forms import button, label
from tablekeeper_ui.kit.layouts import column, panel
from tablekeeper_ui.kit.pages import page_layout
from tablekeeper_ui.kit.rows import RowsView
from tablekeeper_ui.kit.saved_note import SavedNote
from tablekeeper_ui.train.context import TrainingContext
from tablekeeper_ui.train.enrolling import ENROL_KEY, ask_to_enrol
from tablekeeper_ui.train.frame import heading
from tablekeeper_ui.train.roster.columns import SKILL_IN_COLUMN, TEST_COLUMN, roster_columns, roster_rows

_EXPORT_KEY = "E"


class RosterPage(Receiver):
    """The class as a table. A touch on a cell opens that trainee's progress or test."""

    def __init__(self, context: TrainingContext) -> None:
        super().__init__()
        self._context = context
        self.table = RowsView(tr("The class"), roster_columns(), two_lines=True)
        self.table.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._note = label(role="muted", wrap=True)
        self._saved = SavedNote(tr("Open it"))
        self._enrol_button = button(tr("New trainee"), partial(ask_to_enrol, context, self), key=ENROL_KEY, focus=False)
        self._export_button = button(tr("Export"), self._export, "primary", key=_EXPORT_KEY, focus=False)
        top = heading(context, label(tr("The class"), "title"), None, self._enrol_button, self._export_button)
        self.setLayout(page_layout(top, panel(column(self._note, self.table, self._saved))))
        self.table.clicked.connect(self._open)
        context.changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        rows = roster_rows(self._context.store)
        highlighted = self.table.current
        self.table.show_rows(rows, highlighted if highlighted >= 0 else None)
        self._export_button.setEnabled(bool(rows))
        self._saved.hide()
        reading = tr(
            "Each skill shows how many of the last {count} or so answers were right, and their pace. Touch for more.",
            count=RECENT_ANSWERS,
        )
        self._note.setText(reading if rows else tr("Nobody is enrolled yet. Press N to add a trainee."))

    def _open(self, cell: QModelIndex) -> None:
        # Choosing refills the table, after which `cell` is no longer valid.
        touched_column = cell.column()
        self._context.choose(self._context.store.trainees[cell.row()])
        if touched_column == TEST_COLUMN:
            self._context.show_results()
        else:
            self._context.show_progress(SKILL_IN_COLUMN.get(touched_column))

    def _export(self) -> None:
        store = self._context.store
        name = f"{tr('class')}-{store.today.isoformat()}.xlsx"
        target = files.ask_to_save(self, tr("Export the class"), name, tr("Spreadsheets (*.xlsx *.csv)"))
        if not target:
            return
        try:
            export_class(store, target)
        except TablekeeperError as problem:
            self._saved.refuse(problem)
        else:
            self._saved.show_file(target)

    def receive(self, intent: Intent) -> bool:
        match intent:
            case MoveCursor(down=rows) if rows:
                self.table.choose(self.table.current + rows)
            case Confirm() if self.table.current >= 0:
                self._open(self.table.currentIndex().siblingAtColumn(0))
            case Shortcut(key) if key == ENROL_KEY:
                self._enrol_button.click()
            case Shortcut(key) if key == _EXPORT_KEY:
                self._export_button.click()
            case _:
                return False
        return True
