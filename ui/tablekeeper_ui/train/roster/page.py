"""A row for each trainee and a column for each skill, with their latest table test, over all the computers."""

from functools import partial

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QStackedLayout

from tablekeeper.entry.intents import Confirm, Intent, MoveCursor, Shortcut
from tablekeeper.errors import TablekeeperError
from tablekeeper.text import tr, trn
from tablekeeper.training.progress import RECENT_ANSWERS
from tablekeeper.training.roster import ClassMember, export_class, own_class
from tablekeeper.training.skills import Skill
from tablekeeper.training.whole_class.merging import WholeClass
from tablekeeper_ui.inputs.route import Receiver
from tablekeeper_ui.kit import files
from tablekeeper_ui.kit.forms import button, label
from tablekeeper_ui.kit.layouts import column, group, ignore_width_hint, panel, row
from tablekeeper_ui.kit.pages import page_layout
from tablekeeper_ui.kit.rows import RowsView
from tablekeeper_ui.kit.saved_note import SavedNote
from tablekeeper_ui.train.context import TrainingContext
from tablekeeper_ui.train.enrolling import ENROL_KEY, ask_to_enrol
from tablekeeper_ui.train.frame import heading
from tablekeeper_ui.train.roster.columns import SKILL_IN_COLUMN, TEST_COLUMN, roster_columns, roster_rows
from tablekeeper_ui.train.roster.joining import ask_to_join, ask_to_part
from tablekeeper_ui.train.roster.member import MemberView
from tablekeeper_ui.train.roster.reading import ClassReader
from tablekeeper_ui.train.roster.sources import SourcesDialog

_EXPORT_KEY = "E"
_SOURCES_KEY = "O"
_READ_KEY = "R"
_JOIN_KEY = "J"
_TESTS_KEY = "T"
_MOST_PROBLEMS_SHOWN = 2


class RosterPage(Receiver):
    """The class as a table. A touch on a cell opens that trainee's progress or test."""

    def __init__(self, context: TrainingContext) -> None:
        super().__init__()
        self._context = context
        self._members: list[ClassMember] = []
        # None while the page shows this computer alone.
        self._whole: WholeClass | None = None
        self.member_view: MemberView | None = None
        self.reader = ClassReader(context)
        self.table = RowsView(tr("The class"), roster_columns(), two_lines=True)
        self.table.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._note = ignore_width_hint(label(role="muted", wrap=True))
        self._problems = ignore_width_hint(label(role="warning", wrap=True))
        self._saved = SavedNote(tr("Open it"))
        self._buttons = {
            key: button(words, act, role, key=key, focus=False)
            for key, words, act, role in (
                (_READ_KEY, tr("Read again"), self._refresh, ""),
                (_SOURCES_KEY, tr("Other computers"), self._ask_for_sources, ""),
                (ENROL_KEY, tr("New trainee"), partial(ask_to_enrol, context, self), ""),
                (_EXPORT_KEY, tr("Export"), self._export, "primary"),
                (_JOIN_KEY, tr("One person?"), lambda: context.instructor.ask(self, self._ask_who), ""),
            )
        }
        self._lay_out()
        self.table.clicked.connect(self._open)
        self.table.current_changed.connect(self._offer_joining)
        self.reader.read.connect(self._show_class)
        self.reader.failed.connect(self._show_own_class)
        context.changed.connect(self._refresh)

    def _lay_out(self) -> None:
        *top_buttons, join_button = self._buttons.values()
        top = heading(self._context, label(tr("The class"), "title"), None, *top_buttons)
        above = row(self._note, self.reader.bar, join_button, stretch=(1,))
        self._stack = QStackedLayout(self)
        self._stack.addWidget(group(page_layout(top, panel(column(above, self._problems, self.table, self._saved)))))

    def showEvent(self, event: QShowEvent) -> None:
        self._close_member()
        self._refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self.reader.stop()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        self._saved.hide()
        self._buttons[_READ_KEY].setVisible(self.reader.has_sources)
        if self._whole is None or not self.reader.has_sources:
            self._show_own_class()
        self.reader.start()

    def _show_own_class(self, problem: str = "") -> None:
        self._whole = None
        scope = tr("This computer only.")
        self._show_members(own_class(self._context.store), scope, [problem] if problem else [])

    def _show_class(self, whole: WholeClass) -> None:
        self._whole = whole
        scope = trn("From {n} file of records.", "From {n} files of records.", len(whole.files))
        problems = [problem.message for problem in whole.problems]
        if more := len(problems[_MOST_PROBLEMS_SHOWN:]):
            problems[_MOST_PROBLEMS_SHOWN:] = [trn("There is {n} more problem.", "There are {n} more problems.", more)]
        if names := dict.fromkeys(member.trainee.name for member in whole.members if whole.namesakes(member)):
            problems.append(tr("Enrolled apart under one name, so counted apart: {names}.", names=", ".join(names)))
        self._show_members(whole.members, scope, problems)

    def _show_members(self, members: list[ClassMember], scope: str, problems: list[str]) -> None:
        self._members = members
        highlighted = self.table.current
        scrolled = self.table.verticalScrollBar().value()
        self.table.show_rows(roster_rows(members, self._context.rules), highlighted if highlighted >= 0 else None)
        self.table.verticalScrollBar().setValue(scrolled)
        self._buttons[_EXPORT_KEY].setEnabled(bool(members))
        reading = tr(
            "Each skill shows how many of the last {count} or so answers were right, and their pace. Touch for more.",
            count=RECENT_ANSWERS,
        )
        about = reading if members else tr("Nobody is enrolled yet. Press N to add a trainee.")
        self._note.setText(f"{scope} {about}")
        self._problems.setText("\n".join(problems))
        self._problems.setVisible(bool(problems))
        self._offer_joining()

    def _ask_for_sources(self) -> None:
        SourcesDialog(self, self._context.store, self._refresh)

    @property
    def _in_doubt(self) -> ClassMember | None:
        """The highlighted trainee if they can be joined or parted, or else the first who has a namesake."""
        whole = self._whole
        if whole is None:
            return None
        highlighted = self._members[max(0, self.table.current) : self.table.current + 1]
        doubtful = [member for member in highlighted if member.links]
        doubtful += [member for member in (*highlighted, *self._members) if whole.namesakes(member)]
        return next(iter(doubtful), None)

    def _offer_joining(self) -> None:
        member = self._in_doubt
        self._buttons[_JOIN_KEY].setVisible(member is not None)

    def _ask_who(self) -> None:
        member = self._in_doubt
        if member is None or self._whole is None:
            return
        if namesakes := self._whole.namesakes(member):
            ask_to_join(self._context, self, [member, *namesakes], self._refresh)
        else:
            ask_to_part(self._context, self, member, self._refresh)

    def _open(self, cell: QModelIndex) -> None:
        # Choosing refills the table, after which `cell` is no longer valid.
        touched_column = cell.column()
        member = self._members[cell.row()]
        if self._whole:
            self._open_member(member, touched_column)
            return
        self._context.choose(member.trainee)
        if touched_column == TEST_COLUMN:
            self._context.show_results()
        else:
            self._context.show_progress(SKILL_IN_COLUMN.get(touched_column))

    def _open_member(self, member: ClassMember, touched_column: int) -> None:
        practised = next((skill for skill in Skill if skill in member.trainee.days), Skill.THIRD_CARD)
        shows_tests = touched_column == TEST_COLUMN and member.tests
        skill = None if shows_tests else SKILL_IN_COLUMN.get(touched_column, practised)
        self.member_view = MemberView(member, skill, self._context.rules)
        self.member_view.closed.connect(self._close_member)
        self._stack.setCurrentIndex(self._stack.addWidget(self.member_view))
        self.member_view.setFocus()

    def _close_member(self) -> None:
        if self.member_view:
            self._stack.removeWidget(self.member_view)
            self.member_view.deleteLater()
            self.member_view = None
            self.setFocus()

    def _export(self) -> None:
        name = f"{tr('class')}-{self._context.store.today.isoformat()}.xlsx"
        target = files.ask_to_save(self, tr("Export the class"), name, tr("Spreadsheets (*.xlsx *.csv)"))
        if not target:
            return
        try:
            export_class(self._members, target)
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
            case Shortcut(key) if key == _TESTS_KEY and self.table.current >= 0:
                self._open(self.table.currentIndex().siblingAtColumn(TEST_COLUMN))
            case Shortcut(key) if key in self._buttons and self._buttons[key].isVisible():
                self._buttons[key].click()
            case _:
                return False
        return True
