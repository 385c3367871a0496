"""The Rules place: the list of rules on the left, and the chosen rules open for editing."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QCloseEvent, QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QStackedWidget, QWidget

from tablekeeper.house import available_rules
from tablekeeper.house.draft import Draft, load_unsaved_draft
from tablekeeper.house.rules import HouseRules
from tablekeeper.table.commands import ChooseRules
from tablekeeper.text import quote, tr
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.kit import files
from tablekeeper_ui.kit.forms import button, label
from tablekeeper_ui.kit.layouts import (
    PAGE_MARGINS,
    Margins,
    column,
    group,
    ignore_width_hint,
    in_reading_order,
    panel,
    row,
    scrolling,
)
from tablekeeper_ui.rules.asking import (
    Action,
    ask_about_changes,
    ask_supervisor_to_use,
    attempt,
    confirm,
    list_problems,
    offer_to_print,
)
from tablekeeper_ui.rules.at_table import RulesAtTable, rules_at_table
from tablekeeper_ui.rules.editing import Editing
from tablekeeper_ui.rules.editor import Editor
from tablekeeper_ui.rules.header import RulesHeader
from tablekeeper_ui.rules.rules_list import RulesList, RulesListItem, read_rules_list
from tablekeeper_ui.theme import px

_LIST_AND_EDITOR_SHARES = (19, 81)
_LIST_MARGINS = Margins(8, 12, 8, 8)
_LIST_BUTTONS_ACROSS = 2
_BETWEEN_LIST_BUTTONS = 5
_UNDER_HEADER = 6


class RulesScreen(QWidget):
    """Chooses, edits, saves, imports and exports house rules, and puts them in force at the table."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.setAccessibleName(tr("Rules"))
        self.controller = controller
        self._items = read_rules_list(self._at_table)
        # The chosen file, while it is one that cannot be used. Its problems then show instead of the editor.
        self._broken: RulesListItem | None = None
        self.editing = Editing(self, load_unsaved_draft() or self._draft_of_tables_rules())
        self._lay_out()
        self.setFocusProxy(self.list)
        save_key = QShortcut(QKeySequence.StandardKey.Save, self, self._save_by_key)
        save_key.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        self.list.currentRowChanged.connect(self._row_chosen)
        self.editing.edited.connect(self._refresh)
        controller.changed.connect(self._reload)
        self._refresh()

    def _draft_of_tables_rules(self) -> Draft:
        rules = self._at_table.latest
        return Draft(rules, self._item_for(rules).file)

    def _lay_out(self) -> None:
        self.list = RulesList()
        self.header = RulesHeader(
            self.editing,
            discard=self._ask_to_discard,
            save=self._reporting_errors(self._save),
            print_card=self._reporting_errors(self._print_card),
            use=self._reporting_errors(self._use_at_table),
        )
        self.editor = Editor(self.editing)
        self._problems = label(wrap=True)
        self._editor_page = group(column(self.header, self.editor, spacing=_UNDER_HEADER, stretch=(0, 1)))
        self._broken_page = self._make_broken_page()
        self._pages = ignore_width_hint(QStackedWidget())
        self._pages.addWidget(self._editor_page)
        self._pages.addWidget(self._broken_page)
        halves = row(self._make_list_panel(), self._pages, margins=PAGE_MARGINS, stretch=_LIST_AND_EDITOR_SHARES)
        self.setLayout(halves)

    def _make_list_panel(self) -> QFrame:
        self._copy_button = button(tr("Copy"), self._reporting_errors(lambda: self._leave_draft(self._copy)))
        self._delete_button = button(tr("Delete"), self._ask_to_delete)
        import_button = button(tr("Import"), self._reporting_errors(lambda: self._leave_draft(self._import)))
        self._export_button = button(tr("Export"), self._reporting_errors(self._export))
        grid = QGridLayout()
        grid.setSpacing(px(_BETWEEN_LIST_BUTTONS))
        buttons = (self._copy_button, self._delete_button, import_button, self._export_button)
        for index, list_button in enumerate(buttons):
            grid.addWidget(ignore_width_hint(list_button), *divmod(index, _LIST_BUTTONS_ACROSS))
        return panel(column(label(tr("HOUSE RULES"), "heading"), self.list, grid), margins=_LIST_MARGINS)

    def _make_broken_page(self) -> QFrame:
        advice = tr("Put it right in a text editor and read it again, or delete it. The other rules still work.")
        contents = column(
            label(tr("This file cannot be used"), "title"),
            label(advice, "muted", wrap=True),
            scrolling(column(self._problems, None)),
            row(button(tr("Read it again"), self._reload), None),
        )
        return panel(contents)

    def _reporting_errors(self, action: Action) -> Action:
        return partial(attempt, self, action)

    def showEvent(self, event: QShowEvent) -> None:
        self._reload()

    def closeEvent(self, event: QCloseEvent) -> None:
        """Unsaved changes wait on disk for the next start. Only if they cannot is there anything to ask."""
        if self.editing.keep_failure and self.editing.draft.changed:
            event.ignore()
            self._leave_draft(self.window().close)

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Make Tab follow the layout, which Qt's own order does not once a form has been rebuilt."""
        controls = list(in_reading_order(self))
        if not controls:
            return False
        focused = self.focusWidget()
        step = 1 if forward else -1
        index = controls.index(focused) + step if focused in controls else 0
        controls[index % len(controls)].setFocus(Qt.FocusReason.TabFocusReason)
        return True

    # Keeping up with the saved rules and the table.

    @property
    def _at_table(self) -> RulesAtTable:
        return rules_at_table(self.controller)

    @property
    def _chosen_file(self) -> Path | None:
        return self._broken.file if self._broken else self.editing.draft.file

    def _item_for(self, rules: HouseRules) -> RulesListItem:
        """The item that holds these rules, or else the first."""
        return next((item for item in self._items if item.rules == rules), self._items[0])

    def _reload(self) -> None:
        """List the rules again, and reopen the chosen file if it has changed there."""
        # This follows every card at the table, so a hidden screen must cost nothing.
        if not self.isVisible():
            return
        self._items = read_rules_list(self._at_table)
        draft = self.editing.draft
        outdated = self._broken or RulesListItem(draft.base, draft.file) not in self._items
        if not outdated or draft.changed or self.editing.dialog_is_open:
            self._refresh()
            return
        file = self._chosen_file
        same_file = [item for item in self._items if file and item.file == file]
        self._open_item(same_file[0] if same_file else self._item_for(self._at_table.latest))

    def _refresh(self) -> None:
        at_table = self._at_table
        self.list.show_items(self._items, self.editing.draft, self._broken, at_table)
        self._pages.setCurrentWidget(self._broken_page if self._broken else self._editor_page)
        self.header.refresh(at_table)
        self._delete_button.setEnabled(bool(self._chosen_file))
        self._copy_button.setEnabled(not self._broken)
        self._export_button.setEnabled(not self._broken)

    # Going from one set of rules to another.

    def _row_chosen(self, index: int) -> None:
        open_it = partial(self._open_latest_version, self.list.listed[index])
        # Later, so that the list has finished with a click before its rows can change.
        QTimer.singleShot(0, self, partial(self._leave_draft, open_it))

    def _open_latest_version(self, chosen: RulesListItem) -> None:
        """Look the item up again, because saving the draft first may have changed what its file holds."""
        if chosen.file:
            same = [item for item in self._items if item.file == chosen.file]
        else:
            same = [item for item in self._items if item == chosen]
        self._open_item(same[0] if same else self._items[0])

    def _open_item(self, item: RulesListItem) -> None:
        self._broken = item if item.error else None
        self._problems.setText(list_problems(item.file, item.error) if item.error else "")
        if item.rules:
            self._open_draft(Draft(item.rules, item.file))
        else:
            # The editor is hidden behind a broken file's problems, but it always needs a draft.
            self._open_draft(Draft(self._at_table.latest))

    def _open_draft(self, draft: Draft) -> None:
        self._items = read_rules_list(self._at_table)
        self.editing.open(draft)

    def _leave_draft(self, then: Action) -> None:
        """Do something that closes the draft, after asking about any unsaved changes."""
        draft = self.editing.draft
        if not draft.changed:
            then()
            return
        # Put the list's highlight back on the draft, in case the user stays.
        self._refresh()
        if not self.editing.dialog_is_open:
            ask_about_changes(self, draft.rules.title, save=self._save, discard=self._discard, then=then)

    # What the buttons do.

    def _copy(self) -> None:
        self.editing.open(self.editing.draft.copy())

    def _ask_to_discard(self) -> None:
        detail = tr("Everything since the last save is lost.")
        confirm(self, tr("Discard your changes?"), detail, tr("Discard them"), self._discard)

    def _discard(self) -> None:
        self._open_item(self._item_for(self.editing.draft.base))

    def _save_by_key(self) -> None:
        if not self.editing.dialog_is_open:
            attempt(self, self._save)

    def _save(self) -> None:
        if self.editing.draft.changed:
            self._open_draft(self.editing.draft.save())

    def _use_at_table(self) -> None:
        self._save()
        rules = self.editing.draft.base
        if self.controller.supervisors:
            ask_supervisor_to_use(self, self.controller, rules)
        elif refusal := self.controller.do(ChooseRules(rules)):
            raise refusal

    def _ask_to_delete(self) -> None:
        file = self._chosen_file
        assert file
        name = file.name if self._broken else self.editing.draft.base.title
        detail = tr("This cannot be undone. Shoes dealt under these rules keep their own copy.")
        confirm(self, tr("Delete {name}?", name=quote(name)), detail, tr("Delete"), partial(self._delete, file))

    def _delete(self, file: Path) -> None:
        available_rules.delete(file)
        self._items = read_rules_list(self._at_table)
        self._open_item(self._item_for(self._at_table.latest))

    def _import(self) -> None:
        for file in files.ask_to_open(self, tr("Import house rules"), f"{tr('House rules')} (*.toml *.txt)"):
            imported = available_rules.import_rules(file)
            self._open_item(RulesListItem(imported.rules, imported.file))
            self.header.tell(tr("Imported as {name}.", name=quote(imported.rules.title)))

    def _export(self) -> None:
        self._write_file(tr("Export house rules"), f"{tr('House rules')} (*.toml)", ".toml", available_rules.export)

    def _print_card(self) -> None:
        from tablekeeper_ui.paper.rule_card import write_rule_card

        if card := self._write_file(tr("Save the rule card"), tr("PDF documents (*.pdf)"), ".pdf", write_rule_card):
            offer_to_print(self, card)

    def _write_file(
        self, title: str, name_filter: str, suffix: str, write: Callable[[HouseRules, Path], object]
    ) -> Path | None:
        """Ask where to, and `write` the rules as edited there. None if the user cancels."""
        rules = self.editing.draft.finished()
        target = files.ask_to_save(self, title, rules.title + suffix, name_filter)
        if target:
            write(rules, target)
            self.header.tell(f"✓ {tr('Saved as {file}.', file=target.name)}")
        return target
