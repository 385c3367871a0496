"""Review's top row: its four pages, what is under review, and the two menus."""

from collections.abc import Callable
from enum import IntEnum
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QPushButton, QSizePolicy, QWidget

from tablekeeper.audit.summary.files import Audit
from tablekeeper.money import show_number
from tablekeeper.text import tr
from tablekeeper_ui.kit.forms import button, escape_mnemonic, label, plain_tooltip, set_role
from tablekeeper_ui.kit.job_bar import JobBar
from tablekeeper_ui.kit.layouts import row

MenuItems = dict[str, Callable[[], object]]


class ReviewPage(IntEnum):
    COUPS = 0
    FINDINGS = 1
    CORRECTIONS = 2
    CHARTS = 3


class Toolbar(QWidget):
    """`opening` and `saving` are called for their menu's choices each time it drops."""

    chosen = Signal(int)
    refreshed = Signal()

    def __init__(self, opening: Callable[[], MenuItems], saving: Callable[[], MenuItems]) -> None:
        super().__init__()
        self.tabs = {page: button("", partial(self.chosen.emit, page)) for page in ReviewPage}
        for tab in self.tabs.values():
            tab.setCheckable(True)
        self.title, self.audit_bar = label(), JobBar()
        self.title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.audit_bar.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.open_button, self.save_button = _menu(tr("Open"), opening), _menu(tr("Save"), saving)
        refresh = button(tr("Refresh  F5"), self.refreshed.emit)
        self.setLayout(box := row(*self.tabs.values(), self.title, self.audit_bar, refresh))
        box.addWidget(self.open_button)
        box.addWidget(self.save_button)
        box.setStretchFactor(self.title, 2)
        box.setStretchFactor(self.audit_bar, 3)
        self.show_counts(None)

    def mark_page(self, page: ReviewPage) -> None:
        for each, tab in self.tabs.items():
            tab.setChecked(each is page)

    def show_counts(self, audit: Audit | None) -> None:
        found, corrected = map(show_number, (audit.found.total(), audit.corrected)) if audit else ("…", "…")
        sign = "⚠ " if audit and audit.found else ""
        texts = (tr("Coups"), f"{sign}{tr('Findings')}  {found}", f"{tr('Corrections')}  {corrected}", tr("Charts"))
        for tab, text in zip(self.tabs.values(), texts, strict=True):
            tab.setText(escape_mnemonic(text))
            tab.setAccessibleName(text)

    def show_title(self, names: str, paths: str, simulated: bool) -> None:
        self.title.setText(f"{tr('SIMULATED')} · {names}" if simulated else names)
        self.title.setToolTip(plain_tooltip(paths))
        set_role(self.title, "warning" if simulated else "")


def _menu(name: str, choices: Callable[[], MenuItems]) -> QPushButton:
    made = button(f"{name}  ▾", lambda: None)
    menu = QMenu(made)

    def fill() -> None:
        menu.clear()
        for text, act in choices().items():
            menu.addAction(escape_mnemonic(text), act)

    menu.aboutToShow.connect(fill)
    made.setMenu(menu)
    return made
