"""The particulars of an incident report, asked for just before it is written."""

from pathlib import Path

from PySide6.QtWidgets import QGridLayout, QWidget

from tablekeeper.audit.checks.incident import Incident, Particulars
from tablekeeper.audit.sources import AuditFile, require_other_file
from tablekeeper.errors import TablekeeperError
from tablekeeper.table.words import LONGEST_NAME, LONGEST_REASON
from tablekeeper.text import tr
from tablekeeper_ui.kit import files
from tablekeeper_ui.kit.dialog import Dialog
from tablekeeper_ui.kit.files import open_elsewhere
from tablekeeper_ui.kit.forms import field, label
from tablekeeper_ui.kit.layouts import column
from tablekeeper_ui.paper.incident_report import Origin, particular_names, write_incident_report
from tablekeeper_ui.theme import px


class IncidentDialog(Dialog):
    def __init__(self, over: QWidget, incident: Incident, known: Particulars, origin: Origin | None = None) -> None:
        super().__init__(over, tr("Incident report"), 760)
        self._incident, self._origin = incident, origin
        seats = ", ".join(dict.fromkeys(item.wager.seat for item in incident.items if item.over and item.wager.seat))
        decision = " ".join([incident.ruling[0], *incident.who_owes()])
        known = known._replace(seat=known.seat or seats, decision=known.decision or decision)
        names, grid = particular_names(), QGridLayout()
        self.fields = {key: field(getattr(names, key), text) for key, text in known._asdict().items()}
        for index, (key, line) in enumerate(self.fields.items()):
            line.setMaxLength(max(len(line.text()), LONGEST_REASON if key == "decision" else LONGEST_NAME))
            line.setCursorPosition(0)
            place = (index // 3, index % 3, 1, 1) if index < 6 else (index - 4, 0, 1, 3)
            grid.addLayout(box := column(label(getattr(names, key), "muted"), line), *place)
            box.setSpacing(px(2))
        self._saved = label(tr("Anything left blank is printed as a line to fill in by hand."), "muted", wrap=True)
        self.body.addLayout(grid)
        self.body.addWidget(self._saved)
        self._file = Path()
        self._show = self.add_button(tr("Open it to print"), self._open_file)
        self._show.hide()
        self.add_button(tr("Save as PDF"), self._save, primary=True)
        self.open(next((line for line in self.fields.values() if not line.text()), self.fields["by"]))

    def _save(self) -> None:
        given = Particulars(*(line.text().strip() for line in self.fields.values()))
        name = " ".join(filter(None, [tr("Incident"), given.table, given.shoe, given.coup]))
        if target := files.ask_to_save(self, tr("Incident report"), f"{name}.pdf", tr("PDF documents (*.pdf)")):
            try:
                require_other_file(target, [AuditFile(Path(self._origin.file))] if self._origin else [])
                write_incident_report(self._incident, given, target, self._origin)
            except TablekeeperError as error:
                self.say(error)
                return
            self.say(None)
            self._file = target
            self._saved.setText(f"✓ {tr('Saved as {file}.', file=target)}")
            self._show.show()
            self._show.setFocus()

    def _open_file(self) -> None:
        self.say(open_elsewhere(self._file))
