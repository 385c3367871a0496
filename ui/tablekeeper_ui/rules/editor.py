"""The pages of one set of rules, under their tabs, with any problem or caution below."""

from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QPushButton, QStackedWidget, QWidget

from tablekeeper.text import localise, mark, tr
from tablekeeper_ui.kit.dialog import Dialog
from tablekeeper_ui.kit.forms import button, label, relabel
from tablekeeper_ui.kit.layouts import column, ignore_width_hint, row
from tablekeeper_ui.rules.bets_page import BetsPage
from tablekeeper_ui.rules.controls import SettingField
from tablekeeper_ui.rules.editing import Editing
from tablekeeper_ui.rules.settings_page import SettingsPage

_SPACING = 6
_BETWEEN_TABS = 2
_ALL_REMARKS_WIDTH = 860


class EditorTab(NamedTuple):
    """A page's name, marked for translation, and the sections of settings that it edits."""

    name: str
    sections: tuple[str, ...] = ()


PAGES = {
    "bets": EditorTab(mark("Bets")),
    "edges": EditorTab(mark("Edges")),
    "table": EditorTab(mark("Table and shoe"), ("table", "shoe", "limits")),
    "money": EditorTab(mark("Money"), ("money", "commission")),
    "settling": EditorTab(mark("Settling"), ("settling",)),
    "misdeals": EditorTab(mark("Misdeals"), ("misdeals",)),
    "calls": EditorTab(mark("Names and calls"), ("names", "calls")),
}


class _DraftRemark(NamedTuple):
    """A problem or a caution, as it is shown."""

    place: str
    message: str


class Editor(QWidget):
    """The tabs and pages that edit a draft. Each page is built when it is first shown."""

    def __init__(self, editing: Editing) -> None:
        super().__init__()
        self._editing = editing
        self._stack = QStackedWidget()
        self.pages: dict[str, QWidget] = {}
        self._tabs = {page: self._make_tab(page) for page in PAGES}
        self._problem = ignore_width_hint(label(role="refusal", wrap=True))
        self._caution = ignore_width_hint(label(role="warning", wrap=True))
        self._more_button = button("", self._list_remarks)
        self._show_me_button = button(tr("Show me"), lambda: self._go_to_place(self._remarks()[0].place))
        tabs = row(*self._tabs.values(), None, spacing=_BETWEEN_TABS)
        foot = row(self._problem, self._caution, self._more_button, self._show_me_button, stretch=(1, 1))
        self.setLayout(column(tabs, self._stack, foot, spacing=_SPACING, stretch=(0, 1)))
        editing.edited.connect(self._refresh)
        self.go("bets")
        self._refresh()

    def _make_tab(self, page: str) -> QPushButton:
        tab = button(localise(PAGES[page].name), partial(self.go, page), "tab")
        tab.setCheckable(True)
        return tab

    def go(self, page: str) -> QWidget:
        """Show one of `PAGES`, and return it."""
        if page not in self.pages:
            self.pages[page] = self._build_page(page)
            self._stack.addWidget(self.pages[page])
        self._stack.setCurrentWidget(self.pages[page])
        for tab_page, tab in self._tabs.items():
            tab.setChecked(tab_page == page)
        return self.pages[page]

    def _build_page(self, page: str) -> QWidget:
        if page == "bets":
            return BetsPage(self._editing)
        if page == "edges":
            # The chart library is slow to import.
            from tablekeeper_ui.rules.edges import EdgeChart

            return EdgeChart(self._editing)
        return SettingsPage(self._editing, PAGES[page].sections)

    def _go_to_place(self, place: str) -> None:
        """Show the form for a remark's place, with the keyboard in its field."""
        section, *within = place.split(".")
        if section == "bets":
            bets_page = self.go("bets")
            assert isinstance(bets_page, BetsPage)
            bets_page.choose(within[0] if within else "")
        for page, tab in PAGES.items():
            if section in tab.sections:
                self.go(page)
        for field in self._editing.screen.findChildren(SettingField):
            if field.place == place and not field.isHidden():
                field.setFocus()

    def _remarks(self) -> list[_DraftRemark]:
        """The draft's problems, or if it has none, its cautions."""
        draft = self._editing.draft
        if draft.problems:
            return [_DraftRemark(problem.place, draft.describe(problem)) for problem in draft.problems]
        return [_DraftRemark(caution.place, caution.message) for caution in self._editing.cautions]

    def _refresh(self) -> None:
        remarks = self._remarks()
        has_problems = bool(self._editing.draft.problems)
        if remarks:
            shown = self._problem if has_problems else self._caution
            shown.setText(f"!  {remarks[0].message}")
        relabel(self._more_button, tr("{count} more", count=len(remarks) - 1))
        self._problem.setVisible(has_problems)
        self._caution.setVisible(bool(self._editing.cautions))
        self._more_button.setVisible(len(remarks) > 1)
        self._show_me_button.setVisible(bool(remarks))

    def _list_remarks(self) -> None:
        dialog = Dialog(self._editing.screen, tr("What to look at"), _ALL_REMARKS_WIDTH)

        def show(place: str) -> None:
            dialog.dismiss()
            self._go_to_place(place)

        for remark in self._remarks():
            show_me = button(tr("Show me"), partial(show, remark.place))
            dialog.body.addLayout(row(label(remark.message, wrap=True), show_me, stretch=(1, 0)))
        dialog.open()
