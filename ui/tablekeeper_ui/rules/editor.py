"""The pages of one set of rules, under their tabs, with whatever needs a second look below."""

from functools import partial

from PySide6.QtWidgets import QStackedWidget, QWidget

from tablekeeper.text import localise, mark, tr
from tablekeeper_ui.kit.forms import button, label
from tablekeeper_ui.kit.layouts import column, ignore_width_hint, row
from tablekeeper_ui.rules.bets_page import BetsPage
from tablekeeper_ui.rules.controls import SettingField
from tablekeeper_ui.rules.editing import Editing
from tablekeeper_ui.rules.settings_page import SettingsPage
from tablekeeper_ui.theme import px

# Each page, with the sections of a rules file that it edits.
PAGES = {
    "bets": (mark("Bets"), ()),
    "edges": (mark("Edges"), ()),
    "table": (mark("Table and shoe"), ("table", "shoe", "limits")),
    "money": (mark("Money"), ("money", "commission")),
    "misdeals": (mark("Misdeals"), ("misdeals",)),
    "calls": (mark("Names and calls"), ("names", "calls")),
}


class Editor(QWidget):
    def __init__(self, editing: Editing) -> None:
        super().__init__()
        self._editing, self._stack = editing, QStackedWidget()
        self.pages: dict[str, QWidget] = {}
        self._tabs = {page: button(localise(name), partial(self.go, page), "tab") for page, (name, _) in PAGES.items()}
        for tab in self._tabs.values():
            tab.setCheckable(True)
        self._problem, self._warning = label(role="refusal", wrap=True), label(role="warning", wrap=True)
        self._show = button(tr("Show me"), lambda: self.go_to(self._notices()[0][0]))
        self._all = button("", self._list_all)
        notices = row(ignore_width_hint(self._problem), ignore_width_hint(self._warning), self._all, self._show)
        notices.setStretch(0, 1)
        notices.setStretch(1, 1)
        self.setLayout(box := column(tabs := row(*self._tabs.values(), None), self._stack, notices))
        tabs.setSpacing(px(2))
        box.setSpacing(px(6))
        box.setStretch(1, 1)
        editing.edited.connect(self._refresh)
        self.go("bets")
        self._refresh()

    def go(self, page: str) -> QWidget:
        if page not in self.pages:
            self.pages[page] = self._build(page)
            self._stack.addWidget(self.pages[page])
        self._stack.setCurrentWidget(self.pages[page])
        for each, tab in self._tabs.items():
            tab.setChecked(each == page)
        return self.pages[page]

    def _build(self, page: str) -> QWidget:
        if page == "edges":
            from tablekeeper_ui.rules.edges import EdgeChart

            return EdgeChart(self._editing)
        return BetsPage(self._editing) if page == "bets" else SettingsPage(self._editing, PAGES[page][1])

    def go_to(self, place: str) -> None:
        """Show the form for a problem's place, with the keyboard in its field."""
        section, _, rest = place.partition(".")
        if section == "bets" and isinstance(bets := self.go("bets"), BetsPage):
            bets.choose(rest.partition(".")[0])
        elif page := next((page for page, (_, sections) in PAGES.items() if section in sections), None):
            self.go(page)
        for each in self.window().findChildren(SettingField):
            if each.place == place and not each.isHidden():
                each.setFocus()

    def _notices(self) -> list[tuple[str, str]]:
        draft = self._editing.draft
        problems = [(each.place, draft.describe(each)) for each in draft.problems]
        return problems or [(each.place, each.message) for each in self._editing.cautions]

    def _refresh(self) -> None:
        notices = self._notices()
        for shown, found in ((self._problem, self._editing.draft.problems), (self._warning, self._editing.cautions)):
            shown.setText(f"!  {notices[0][1]}" if found else "")
            shown.setVisible(bool(found))
        self._all.setText(tr("{count} more", count=len(notices) - 1))
        self._all.setAccessibleName(self._all.text())
        self._all.setVisible(len(notices) > 1)
        self._show.setVisible(bool(notices))

    def _list_all(self) -> None:
        dialog = self._editing.dialog(tr("What to look at"), 860)

        def show(place: str) -> None:
            dialog.dismiss()
            self.go_to(place)

        for place, message in self._notices():
            dialog.body.addLayout(line := row(label(message, wrap=True), button(tr("Show me"), partial(show, place))))
            line.setStretch(0, 1)
        dialog.open()
