"""The particulars of an incident report, asked for just before it is written."""

from datetime import date
from pathlib import Path

from PySide6.QtWidgets import QLineEdit, QWidget

from tablekeeper.audit.checks.incident import Incident, Origin, Particulars
from tablekeeper.audit.sources import AuditFile, require_other_file
from tablekeeper.errors import TablekeeperError
from tablekeeper.table.words import LONGEST_NAME, LONGEST_REASON, table_title
from tablekeeper.text import tr
from tablekeeper_ui.kit import files
from tablekeeper_ui.kit.dialog import Dialog
from tablekeeper_ui.kit.forms import captioned, field, label
from tablekeeper_ui.kit.layouts import row
from tablekeeper_ui.kit.saved_note import SavedNote
from tablekeeper_ui.language import show_moment
from tablekeeper_ui.paper.incident_report import particular_names, write_incident_report

_WIDTH = 760
# The fields of `Particulars`, line by line.
_LINES = (("table", "shoe", "coup"), ("time", "dealer", "seat"), ("decision",), ("by",))


class IncidentDialog(Dialog):
    """A form that starts from what is `known`, and saves the incident report as a PDF."""

    def __init__(self, over: QWidget, incident: Incident, known: Particulars, origin: Origin | None = None) -> None:
        super().__init__(over, tr("Incident report"), _WIDTH)
        self._incident = incident
        self._origin = origin
        self.fields = _fields(_with_suggestions(known, incident))
        self.saved = SavedNote(tr("Open it to print"))
        for keys in _LINES:
            line = [captioned(self.fields[key].accessibleName(), self.fields[key]) for key in keys]
            self.body.addLayout(row(*line))
        self.body.addWidget(
            label(tr("Anything left blank is printed as a line to fill in by hand."), "muted", wrap=True)
        )
        self.body.addWidget(self.saved)
        self.add_button(tr("Save as PDF"), self._save, primary=True)
        blanks = [line for line in self.fields.values() if not line.text()]
        self.open(blanks[0] if blanks else self.fields["by"])

    def _save(self) -> None:
        given = Particulars(**{key: line.text().strip() for key, line in self.fields.items()})
        target = files.ask_to_save(self, tr("Incident report"), _file_name(given), tr("PDF documents (*.pdf)"))
        if not target:
            return
        under_review = [AuditFile(Path(self._origin.file))] if self._origin else []
        try:
            require_other_file(target, under_review)
            write_incident_report(self._incident, given, target, self._origin)
        except TablekeeperError as error:
            self.saved.refuse(error)
            return
        self.saved.show_file(target)
        self.saved.open_button.setFocus()


def _file_name(given: Particulars) -> str:
    """A name that sorts by day among the shift reports: `2026-03-14 Table 4 Shoe 2 Coup 31 Incident report.pdf`."""
    names = particular_names()
    table = given.table and table_title(given.table)
    shoe = given.shoe and f"{names.shoe} {given.shoe}"
    coup = given.coup and f"{names.coup} {given.coup}"
    return " ".join(filter(None, [date.today().isoformat(), table, shoe, coup, tr("Incident report")])) + ".pdf"


def _with_suggestions(known: Particulars, incident: Incident) -> Particulars:
    """Fill a blank seat and a blank decision from the ruling, and write the time for people."""
    seats = dict.fromkeys(item.wager.seat for item in incident.items if item.overpaid and item.wager.seat)
    decision = " ".join([incident.ruling[0], *incident.who_owes()])
    return known._replace(
        time=show_moment(known.time), seat=known.seat or ", ".join(seats), decision=known.decision or decision
    )


def _fields(known: Particulars) -> dict[str, QLineEdit]:
    names = particular_names()._asdict()
    fields = {}
    for key, text in known._asdict().items():
        longest = LONGEST_REASON if key == "decision" else LONGEST_NAME
        fields[key] = field(names[key], text)
        fields[key].setMaxLength(max(len(text), longest))
        fields[key].setCursorPosition(0)
    return fields
