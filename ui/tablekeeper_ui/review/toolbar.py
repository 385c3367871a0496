"""Review's top row: its four pages, what is under review, and the two menus."""

from collections.abc import Callable
from enum import IntEnum
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from tablekeeper.audit.review.money_owed import still_owed
from tablekeeper.audit.summary.files import Audit
from tablekeeper.money import show_number
from tablekeeper.text import tr
from tablekeeper_ui.kit.forms import button, escape_mnemonic, label, name_label, plain_tooltip, relabel, say
from tablekeeper_ui.kit.job_bar import JobBar
from tablekeeper_ui.kit.layouts import ignore_width_hint, row
from tablekeeper_ui.theme import px

# What each item of a menu does, by its words.
MenuItems = dict[str, Callable[[], object]]

_NOT_COUNTED_YET = "…"
_NOT_KNOWN = "?"
# The title, the progress bar and the money owed.
_MIDDLE_SHARES = (3, 4, 4)
_CLEAR_OF_THE_TITLE = 16


class ReviewPage(IntEnum):
    """Review's pages, in the order of their tabs."""

    COUPS = 0
    FINDINGS = 1
    CORRECTIONS = 2
    CHARTS = 3


class Toolbar(QWidget):
    """The top row. `opening` and `saving` are asked for their menu's items each time it drops."""

    chosen = Signal(int)
    refreshed = Signal()
    report_wanted = Signal()

    def __init__(self, opening: Callable[[], MenuItems], saving: Callable[[], MenuItems]) -> None:
        super().__init__()
        self.tabs = {page: button("", partial(self.chosen.emit, page)) for page in ReviewPage}
        for tab in self.tabs.values():
            tab.setCheckable(True)
        self.title = name_label("")
        self.audit_bar = ignore_width_hint(JobBar())
        # It takes the progress bar's place once the audit is done.
        self.owed = ignore_width_hint(label(role="warning", wrap=True))
        self.owed.setIndent(px(_CLEAR_OF_THE_TITLE))
        self.open_button = _menu_button(tr("Open"), opening)
        self.save_button = _menu_button(tr("Save"), saving)
        refresh = button(tr("Refresh"), self.refreshed.emit, key="F5")
        report = button(tr("Report"), self.report_wanted.emit)
        middle = (self.title, self.audit_bar, self.owed)
        parts = (*self.tabs.values(), *middle, refresh, report, self.open_button, self.save_button)
        self.setLayout(row(*parts, stretch=(0,) * len(self.tabs) + _MIDDLE_SHARES))
        self.show_counts(None)

    def mark_page(self, shown: ReviewPage) -> None:
        for page, tab in self.tabs.items():
            tab.setChecked(page is shown)

    def show_counts(self, audit: Audit | None, failed: bool = False) -> None:
        """Name the tabs, with the numbers of findings and corrections and any money owed, once an audit is done."""
        found = show_number(audit.found.total()) if audit else _NOT_COUNTED_YET
        corrected = show_number(audit.corrected) if audit else _NOT_COUNTED_YET
        if failed:
            corrected = _NOT_KNOWN
        if failed or (audit and not (audit.found or audit.checked)):
            found = _NOT_KNOWN
        has_gap = bool(audit and audit.trays_with_gaps)
        if has_gap:
            # A gap is no finding, but a bare 0 would say that all is well.
            found = f"{found} · {tr('Tray gap')}"
        sign = "⚠ " if failed or has_gap or (audit and audit.found) else ""
        relabel(self.tabs[ReviewPage.COUPS], tr("Coups"))
        relabel(self.tabs[ReviewPage.FINDINGS], f"{sign}{tr('Findings')}  {found}")
        relabel(self.tabs[ReviewPage.CORRECTIONS], f"{tr('Corrections')}  {corrected}")
        relabel(self.tabs[ReviewPage.CHARTS], tr("Charts"))
        owed = still_owed(audit) if audit else []
        self.owed.setText("\n".join(owed))
        self.owed.setVisible(bool(owed))

    def show_title(self, names: str, paths: str, simulated: bool) -> None:
        if simulated:
            say(self.title, f"{tr('SIMULATED')} · {names}", "warning")
        else:
            say(self.title, names, "")
        self.title.setToolTip(plain_tooltip(paths))


def _menu_button(name: str, items: Callable[[], MenuItems]) -> QPushButton:
    made = button(f"{name}  ▾", lambda: None)
    menu = QMenu(made)

    def fill() -> None:
        menu.clear()
        for words, act in items().items():
            menu.addAction(escape_mnemonic(words), act)

    menu.aboutToShow.connect(fill)
    made.setMenu(menu)
    return made
