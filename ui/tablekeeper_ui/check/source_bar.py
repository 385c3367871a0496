"""Which coup Check is showing, beside the button that loads one from the table."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from tablekeeper.audit.dispute_entry.entry import DisputeEntry
from tablekeeper.audit.dispute_entry.on_record import CoupOnRecord
from tablekeeper.audit.findings import Where
from tablekeeper.text import tr
from tablekeeper_ui.kit.forms import button, label, relabel, say
from tablekeeper_ui.kit.layouts import ignore_width_hint, row
from tablekeeper_ui.language import show_moment

LOAD_KEY = "Ctrl+L"


class SourceBar(QWidget):
    """The loaded coup's shoe, number and time, and whether it has been changed by hand."""

    def __init__(self, load: Callable[[], None]) -> None:
        super().__init__()
        self._about = ignore_width_hint(label())
        self._load = button("", load, focus=False)
        self.setLayout(row(self._about, self._load, stretch=(1, 0)))

    def show_entry(self, entry: DisputeEntry, goes_further_back: bool) -> None:
        relabel(self._load, tr("Coup before") if goes_further_back else tr("Last coup"), LOAD_KEY)
        record = entry.record
        self._about.setVisible(bool(record))
        if record is None:
            return
        if not entry.as_recorded:
            say(self._about, f"{_place(record)}\n{tr('Changed by hand')}", "warning")
        elif record.origin.simulated:
            say(self._about, f"{_place(record)}\n{tr('SIMULATED')}", "warning")
        else:
            say(self._about, f"{_place(record)}\n{show_moment(record.particulars.time)}".strip(), "")


def _place(record: CoupOnRecord) -> str:
    words = Where(shoe=record.particulars.shoe, coup=record.particulars.coup).words
    return words[:1].upper() + words[1:]
