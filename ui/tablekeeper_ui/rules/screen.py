"""The Rules place: the shelf on the left, and the chosen rules open for editing."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QCloseEvent, QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QPushButton, QStackedWidget, QWidget

from tablekeeper.house import shelf
from tablekeeper.house.draft import Draft, kept_draft
from tablekeeper.house.rules import HouseRules
from tablekeeper.house.settings import NAME
from tablekeeper.table.commands import ChooseRules
from tablekeeper.text import localise, quote, tr
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.inputs.digit_pad import NumberPad
from tablekeeper_ui.kit import files
from tablekeeper_ui.kit.forms import button, label, say
from tablekeeper_ui.kit.layouts import column, ignore_width_hint, in_reading_order, panel, row, scrolling
from tablekeeper_ui.kit.signing import Signing
from tablekeeper_ui.rules.asking import ask_about_changes, attempt, confirm, offer_to_print
from tablekeeper_ui.rules.controls import SettingField
from tablekeeper_ui.rules.editing import Editing
from tablekeeper_ui.rules.editor import Editor
from tablekeeper_ui.rules.shelf_list import ShelfItem, ShelfList, entries
from tablekeeper_ui.theme import px


class RulesScreen(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.setAccessibleName(tr("Rules"))
        self.controller = controller
        self._listed = entries(self._at_table())
        self._broken: ShelfItem | None = None
        self._kept, chosen = kept_draft(), self._at_table()[-1]
        self.editing = Editing(self, self._kept or Draft(chosen, self._find(chosen).file))
        self.list, self._stack, self._problems = ShelfList(), QStackedWidget(), label(wrap=True)
        self.setLayout(box := row(self._shelf_panel(), ignore_width_hint(self._stack)))
        box.setContentsMargins(px(10), 0, px(10), px(8))
        box.setStretch(0, 19)
        box.setStretch(1, 81)
        self._stack.addWidget(self._open_rules())
        self._stack.addWidget(self._broken_file())
        self.setFocusProxy(self.list)
        save = QShortcut(QKeySequence.StandardKey.Save, self, self._save_key)
        save.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        self.list.currentRowChanged.connect(self._row_chosen)
        self.editing.replaced.connect(self._show_name)
        self.editing.edited.connect(self._refresh)
        controller.changed.connect(self._reload)
        self._refresh()

    def _button(self, text: str, action: Callable[[], object], role: str = "") -> QPushButton:
        return button(text, partial(attempt, self.editing, action), role)

    def _shelf_panel(self) -> QFrame:
        grid = QGridLayout()
        grid.setSpacing(px(5))
        self._copy = self._button(
            tr("Copy"), partial(self._leave, lambda: self.editing.open(self.editing.draft.copy()))
        )
        self._delete = self._button(tr("Delete"), self._ask_to_delete)
        self._export = self._button(tr("Export"), self._write_file)
        bring_in = self._button(tr("Import"), partial(self._leave, self._import))
        for index, each in enumerate((self._copy, self._delete, bring_in, self._export)):
            grid.addWidget(ignore_width_hint(each), index // 2, index % 2)
        frame = panel(box := column(label(tr("HOUSE RULES"), "heading"), self.list, grid))
        box.setContentsMargins(px(8), px(12), px(8), px(8))
        return frame

    def _open_rules(self) -> QWidget:
        self.name = SettingField(self.editing, NAME.key, localise(NAME.label), "", self._rename)
        self.status, page = label(role="muted", wrap=True), QWidget()
        self._discard = self._button(tr("Discard"), self._ask_to_discard)
        self._save_button = self._button(tr("Save"), self._save)
        self._use_button = self._button("", self._use, "primary")
        card = self._button(tr("Rule card"), self._print_card)
        head = row(
            ignore_width_hint(self.name),
            ignore_width_hint(self.status),
            self._discard,
            self._save_button,
            card,
            self._use_button,
        )
        head.setStretch(0, 4)
        head.setStretch(1, 5)
        top = panel(head)
        head.setContentsMargins(px(8), px(6), px(8), px(6))
        self.editor = Editor(self.editing)
        page.setLayout(box := column(top, self.editor))
        box.setSpacing(px(6))
        box.setStretch(1, 1)
        return page

    def _broken_file(self) -> QFrame:
        advice = tr("Put it right in a text editor and read it again, or delete it. The other rules still work.")
        title, again = (
            label(tr("This file cannot be used"), "title"),
            row(button(tr("Read it again"), self._reload), None),
        )
        return panel(column(title, label(advice, "muted", wrap=True), scrolling(column(self._problems, None)), again))

    def showEvent(self, event: QShowEvent) -> None:
        self._reload()

    def closeEvent(self, event: QCloseEvent) -> None:
        """Unsaved changes wait on disk for the next start. Only if they cannot is there anything to ask."""
        if self.editing.unkept and self.editing.draft.changed:
            event.ignore()
            self._leave(self.window().close)

    def focusNextPrevChild(self, forward: bool) -> bool:
        controls, focus = list(in_reading_order(self)), self.focusWidget()
        if not controls:
            return False
        place = controls.index(focus) + (1 if forward else -1) if focus in controls else 0
        controls[place % len(controls)].setFocus(Qt.FocusReason.TabFocusReason)
        return True

    def _at_table(self) -> list[HouseRules]:
        """The rules in use, then any that wait for the next shoe."""
        waiting = self.controller.table.next_rules if self.controller.keeper else None
        now = self.controller.rules
        return [now, waiting.load()] if waiting and waiting.load() != now else [now]

    def _find(self, rules: HouseRules) -> ShelfItem:
        return next((each for each in self._listed if each.rules == rules), self._listed[0])

    def _reload(self) -> None:
        """Read the shelf again. A hidden screen costs the dealer's keys nothing."""
        if not self.isVisible():
            return
        self._listed, draft = entries(self._at_table()), self.editing.draft
        file = self._broken.file if self._broken else draft.file
        now = next((each for each in self._listed if file and each.file == file), None)
        outdated = self._broken or ShelfItem(draft.base, draft.file) not in self._listed
        if outdated and not draft.changed and not self.editing.asking:
            self._open(now or self._find(self._at_table()[-1]))
        else:
            self._refresh()

    def _refresh(self) -> None:
        draft, at_table = self.editing.draft, self._at_table()
        self.list.show_entries(self._listed, draft, self._broken, at_table)
        self._stack.setCurrentIndex(bool(self._broken))
        if not self.name.hasFocus():
            self._show_name()
        self._discard.setVisible(draft.changed)
        self._save_button.setVisible(draft.changed)
        self._use_button.setText(tr("Save and use") if draft.changed else tr("Use at the table"))
        self._use_button.setAccessibleName(self._use_button.text())
        self._use_button.setEnabled(bool(self.controller.keeper) and (draft.changed or draft.base != at_table[-1]))
        self._delete.setEnabled(bool(self._broken or draft.file))
        self._copy.setEnabled(not self._broken)
        self._export.setEnabled(not self._broken)
        say(self.status, *self._standing(at_table))

    def _standing(self, at_table: list[HouseRules]) -> tuple[str, str]:
        draft = self.editing.draft
        if self.editing.unkept:
            return self.editing.unkept, "warning"
        if draft.changed and draft is self._kept:
            return tr("These changes from last time are not saved yet."), "warning"
        if draft.changed:
            return tr("Not saved yet.") if draft.file else tr("Your own copy. It is not saved yet."), "warning"
        if not self.controller.keeper:
            return tr("No journal is open, so there is no table to use them at."), "muted"
        if draft.base == at_table[-1]:
            return tr("These rules start with the next shoe.") if at_table[1:] else tr("In use at the table."), "good"
        if draft.base == at_table[0]:
            return tr("In use until this shoe ends."), "good"
        if draft.base.id == at_table[-1].id:
            return tr("Saved, but the table still has the earlier version."), "warning"
        return tr("Not in use.") if draft.file else tr("Change anything, and it becomes your own copy."), "muted"

    def _show_name(self) -> None:
        draft = self.editing.draft
        self.name.setText(draft.document["name"] if draft.changed else draft.base.title)
        self.name.setCursorPosition(0)

    def _rename(self, name: str) -> None:
        self.editing.set(self.editing.draft.document, NAME.key, name)

    def _row_chosen(self, index: int) -> None:
        """Deferred, so that the list has finished with a click before its rows can change."""
        file, rules = self.list.entries[index].file, self.list.entries[index].rules

        def open_it() -> None:
            # Saving first may have changed what the file holds.
            same = (each for each in self._listed if each.file == file and (file or each.rules == rules))
            self._open(next(same, self._listed[0]))

        QTimer.singleShot(0, self, partial(self._leave, open_it))

    def _open(self, entry: ShelfItem) -> None:
        self._broken = entry if entry.error else None
        self._problems.setText("\n\n".join([str(entry.file), *map(str, entry.error.problems)]) if entry.error else "")
        self._show(Draft(entry.rules or self._at_table()[-1], entry.file if entry.rules else None))

    def _show(self, draft: Draft) -> None:
        self._listed = entries(self._at_table())
        self.editing.open(draft)

    def _leave(self, then: Callable[[], object]) -> None:
        """Go on to other rules, but never over unsaved changes."""
        if not self.editing.draft.changed:
            then()
            return
        self._refresh()
        if not self.editing.asking:
            ask_about_changes(self.editing, self._save, self._revert, then)

    def _revert(self) -> None:
        self._open(self._find(self.editing.draft.base))

    def _ask_to_discard(self) -> None:
        detail = tr("Everything since the last save is lost.")
        confirm(self.editing, tr("Discard your changes?"), detail, tr("Discard them"), self._revert)

    def _save_key(self) -> None:
        if not self.editing.asking:
            attempt(self.editing, self._save)

    def _save(self) -> None:
        if self.editing.draft.changed:
            self._show(self.editing.draft.save())

    def _use(self) -> None:
        self._save()
        command = ChooseRules(self.editing.draft.base)
        if not self.controller.supervisors:
            if refused := self.controller.do(command):
                raise refused
            return
        dialog, signing = (
            self.editing.dialog(tr("A supervisor changes the rules"), 680),
            Signing(self.controller.supervisors),
        )
        dialog.body.addWidget(signing)
        dialog.body.addWidget(NumberPad(signing.pin, 12))
        dialog.add_button(
            tr("Use them"), lambda: dialog.finish(self.controller.do(command, signing.take())), primary=True
        )
        dialog.open(signing.pin)

    def _ask_to_delete(self) -> None:
        file = self._broken.file if self._broken else self.editing.draft.file
        assert file

        def delete() -> None:
            shelf.delete(file)
            self._listed = entries(self._at_table())
            self._open(self._find(self._at_table()[-1]))

        name = file.name if self._broken else self.editing.draft.base.title
        detail = tr("This cannot be undone. Shoes dealt under these rules keep their own copy.")
        confirm(self.editing, tr("Delete {name}?", name=quote(name)), detail, tr("Delete"), delete)

    def _import(self) -> None:
        for file in files.ask_to_open(self, tr("Import house rules"), f"{tr('House rules')} (*.toml *.txt)"):
            self._open(ShelfItem(*shelf.bring_in(file)))
            say(self.status, tr("Imported as {name}.", name=quote(self.editing.draft.base.title)), "good")

    def _write(self, title: str, kinds: str, ending: str, write: Callable[[HouseRules, Path], object]) -> Path | None:
        rules = self.editing.draft.finished()
        if target := files.ask_to_save(self, title, f"{rules.title}.{ending}", kinds):
            write(rules, target)
            say(self.status, f"✓ {tr('Saved as {file}.', file=target.name)}", "good")
        return target

    def _write_file(self) -> None:
        self._write(tr("Export house rules"), f"{tr('House rules')} (*.toml)", "toml", shelf.export)

    def _print_card(self) -> None:
        from tablekeeper_ui.paper.rule_card import write_rule_card

        if card := self._write(tr("Save the rule card"), tr("PDF documents (*.pdf)"), "pdf", write_rule_card):
            offer_to_print(self.editing, card)
