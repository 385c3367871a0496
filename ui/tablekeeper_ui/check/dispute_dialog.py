"""The incident report's form, from which a dispute can also be filed with the dealer's other errors."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from tablekeeper.audit.checks.incident import Incident, Origin, Particulars
from tablekeeper.errors import NeedsSupervisor, TablekeeperError
from tablekeeper.journal.writer import local_now, stamp
from tablekeeper.pit.disputes import dispute_of
from tablekeeper.table.commands import FileDispute
from tablekeeper.text import tr
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.kit.dialog import ENTER_KEYS
from tablekeeper_ui.kit.forms import label, relabel
from tablekeeper_ui.kit.signing import Signing
from tablekeeper_ui.language import show_moment
from tablekeeper_ui.paper.incident_dialog import IncidentDialog


class DisputeDialog(IncidentDialog):
    """Filing adds one record to this computer's journal, and takes a PIN once there are supervisors."""

    def __init__(
        self, over: QWidget, controller: Controller, incident: Incident, known: Particulars, origin: Origin | None
    ) -> None:
        super().__init__(over, incident, known, origin)
        self._controller = controller
        self._disputed = incident
        self._known_time = known.time
        self.signing = Signing(controller.supervisors)
        self.filed = label(f"✓ {tr('Filed in this computer’s journal, under the dealer’s name.')}", "good", wrap=True)
        for part in (self.signing, self.filed):
            self.body.addWidget(part)
            part.hide()
        self.file_button = self.add_button(tr("File the dispute"), self._file)
        relabel(self.file_button, tr("File the dispute"), "F2")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        enters_a_pin = event.key() in ENTER_KEYS and self.signing.pin.hasFocus()
        if event.key() == Qt.Key.Key_F2 or enters_a_pin:
            self.file_button.click()
        else:
            super().keyPressEvent(event)

    def _file(self) -> None:
        self.say(None)
        given = Particulars(**{key: line.text() for key, line in self.fields.items()})
        # A time that was typed is free text, so the dispute then counts when it is filed.
        is_recorded = given.time == show_moment(self._known_time) != self._known_time
        time = self._known_time if is_recorded else stamp(local_now())
        try:
            dispute = dispute_of(self._disputed, given._replace(time=time))
        except TablekeeperError as error:
            self.say(error)
            return
        signature = self.signing.take() if self.signing.pin.text() else None
        problem = self._controller.do(FileDispute(dispute), signature)
        if isinstance(problem, NeedsSupervisor):
            self.signing.show()
            self.signing.pin.setFocus()
        if self.say(problem):
            self.signing.hide()
            self.filed.show()
            self.file_button.setEnabled(False)
            self.fields["by"].setFocus()
