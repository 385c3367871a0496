"""The bar over the open rules: their name, whether they are saved and in use, and what can be done with them."""

from PySide6.QtWidgets import QFrame

from tablekeeper.house.draft import Draft
from tablekeeper.house.settings import NAME
from tablekeeper.text import localise, tr
from tablekeeper_ui.kit.forms import button, label, relabel, say, set_role
from tablekeeper_ui.kit.layouts import Margins, ignore_width_hint, row
from tablekeeper_ui.rules.asking import Action
from tablekeeper_ui.rules.at_table import RulesAtTable
from tablekeeper_ui.rules.controls import SettingField
from tablekeeper_ui.rules.editing import Editing

_MARGINS = Margins(8, 6, 8, 6)
_NAME_AND_STATUS_SHARES = (4, 5)


class RulesHeader(QFrame):
    """The open rules' name, status and buttons."""

    def __init__(self, editing: Editing, *, discard: Action, save: Action, print_card: Action, use: Action) -> None:
        super().__init__()
        set_role(self, "panel")
        self._editing = editing
        # Only a draft kept from the last run can have changes already.
        self._from_last_time = editing.draft if editing.draft.changed else None
        self.name = SettingField(editing, NAME.key, localise(NAME.label), "", self._rename)
        self._status = label(role="muted", wrap=True)
        self._discard_button = button(tr("Discard"), discard)
        self._save_button = button(tr("Save"), save)
        self._use_button = button("", use, "primary")
        parts = row(
            ignore_width_hint(self.name),
            ignore_width_hint(self._status),
            self._discard_button,
            self._save_button,
            button(tr("Rule card"), print_card),
            self._use_button,
            margins=_MARGINS,
            stretch=_NAME_AND_STATUS_SHARES,
        )
        self.setLayout(parts)
        editing.replaced.connect(self._show_name)

    def refresh(self, at_table: RulesAtTable) -> None:
        draft = self._editing.draft
        if not self.name.hasFocus():
            self._show_name()
        self._discard_button.setVisible(draft.changed)
        self._save_button.setVisible(draft.changed)
        relabel(self._use_button, tr("Save and use") if draft.changed else tr("Use at the table"))
        new_to_the_table = draft.changed or draft.base != at_table.latest
        self._use_button.setEnabled(at_table.journal_is_open and new_to_the_table)
        if warning := self._unsaved_warning():
            say(self._status, warning, "warning")
        else:
            words, role = _status_of_saved(draft, at_table)
            say(self._status, words, role)

    def tell(self, good_news: str) -> None:
        """Show this instead of the status, until the next change."""
        say(self._status, good_news, "good")

    def _unsaved_warning(self) -> str:
        draft = self._editing.draft
        if self._editing.keep_failure:
            return self._editing.keep_failure
        if not draft.changed:
            return ""
        if draft is self._from_last_time:
            return tr("These changes from last time are not saved yet.")
        return tr("Not saved yet.") if draft.file else tr("Your own copy. It is not saved yet.")

    def _show_name(self) -> None:
        draft = self._editing.draft
        self.name.setText(draft.document[NAME.key] if draft.changed else draft.base.title)
        self.name.setCursorPosition(0)

    def _rename(self, name: str) -> None:
        self._editing.set(self._editing.draft.document, NAME.key, name)


def _status_of_saved(draft: Draft, at_table: RulesAtTable) -> tuple[str, str]:
    """Whether the table has these rules, as a label's words and role."""
    rules = draft.base
    if not at_table.journal_is_open:
        return tr("No journal is open, so there is no table to use them at."), "muted"
    if rules == at_table.waiting:
        return tr("These rules start with the next shoe."), "good"
    if rules == at_table.in_use and at_table.waiting:
        return tr("In use until this shoe ends."), "good"
    if rules == at_table.in_use:
        return tr("In use at the table."), "good"
    if rules.id == at_table.latest.id:
        return tr("Saved, but the table still has the earlier version."), "warning"
    if draft.file:
        return tr("Not in use."), "muted"
    return tr("Change anything, and it becomes your own copy."), "muted"
