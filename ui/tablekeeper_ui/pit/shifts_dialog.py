"""Naming the house's shifts."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit, QWidget

from tablekeeper.errors import TablekeeperError
from tablekeeper.shifts import MOST_SHIFTS, Shift, Shifts, checked_shifts, read_hour, show_hour, store_shifts
from tablekeeper.text import tr
from tablekeeper_ui.kit.dialog import Dialog
from tablekeeper_ui.kit.forms import field, label
from tablekeeper_ui.kit.layouts import row

_SHARES = (3, 1, 1)


class ShiftsDialog(Dialog):
    """A line for each shift: its name, and when it starts and ends. It calls `saved` once they are stored."""

    def __init__(self, over: QWidget, shifts: Shifts, saved: Callable[[], object]) -> None:
        super().__init__(over, tr("Shifts"))
        self._saved = saved
        self.lines: list[list[QLineEdit]] = []
        names = (tr("Name"), tr("Starts"), tr("Ends"))
        about = tr(
            "A shift may run past midnight. The house’s day begins with the first one. Clear a name to remove it."
        )
        self.body.addWidget(label(about, "muted", wrap=True))
        self.body.addLayout(row(*(label(name, "heading") for name in names), stretch=_SHARES))
        texts = [(shift.name, show_hour(shift.start), show_hour(shift.end)) for shift in shifts.named]
        for line in texts + [("", "", "")] * (MOST_SHIFTS - len(texts)):
            self.lines.append([field(name, text) for name, text in zip(names, line, strict=True)])
            self.body.addLayout(row(*self.lines[-1], stretch=_SHARES))
        self.add_button(tr("Save"), self._save, primary=True)
        self.open(self.lines[0][0])

    def _save(self) -> None:
        named = [line for line in self.lines if line[0].text().strip()]
        try:
            shifts = [Shift(name.text(), read_hour(start.text()), read_hour(end.text())) for name, start, end in named]
            store_shifts(checked_shifts(shifts))
        except TablekeeperError as error:
            self.say(error)
            return
        self.dismiss()
        self._saved()
