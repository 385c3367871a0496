"""The incident report's form, from which a dispute can also be filed with the dealer's other errors."""

from contextlib import suppress
from datetime import datetime, timedelta

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCompleter, QWidget

from tablekeeper.audit.checks.incident import Incident, Origin, Particulars
from tablekeeper.audit.findings import Where
from tablekeeper.dealers import read_dealers
from tablekeeper.errors import NeedsSupervisor, Refusal, TablekeeperError
from tablekeeper.journal.writer import local_now, stamp
from tablekeeper.keeper import Signature
from tablekeeper.pit.disputes import dispute_of
from tablekeeper.table.commands import FileDispute
from tablekeeper.table.events import Dispute
from tablekeeper.text import tr
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.kit.dialog import ENTER_KEYS
from tablekeeper_ui.kit.forms import label, relabel
from tablekeeper_ui.kit.signing import Signing
from tablekeeper_ui.language import read_typed_moment, show_moment
from tablekeeper_ui.paper.incident_dialog import IncidentDialog

# Anything outside these is a slip of the finger.
_EARLIEST_YEAR = 2000
_CLOCKS_DIFFER = timedelta(hours=1)


class DisputeDialog(IncidentDialog):
    """Filing adds one record to this computer's journal, and takes a PIN once there are supervisors."""

    def __init__(
        self, over: QWidget, controller: Controller, incident: Incident, known: Particulars, origin: Origin | None
    ) -> None:
        super().__init__(over, incident, known, origin)
        self._controller = controller
        self._known_time = known.time
        self.signing = Signing(controller.supervisors)
        self.filed = label(role="good", wrap=True)
        for part in (self.signing, self.filed):
            self.body.addWidget(part)
            part.hide()
        self.file_button = self.add_button(tr("File the dispute"), self._file)
        relabel(self.file_button, tr("File the dispute"), "F2")
        self._offer_dealers()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        enters_a_pin = event.key() in ENTER_KEYS and self.signing.pin.hasFocus()
        if event.key() == Qt.Key.Key_F2 or enters_a_pin:
            self.file_button.click()
        else:
            super().keyPressEvent(event)

    def _file(self) -> None:
        try:
            dispute = dispute_of(self._incident, self._to_file())
        except TablekeeperError as error:
            self.say(error)
            return
        problem = self._controller.do(FileDispute(dispute), self._signature())
        if isinstance(problem, NeedsSupervisor):
            self.signing.show()
            self.signing.pin.setFocus()
        elif not dispute.dealer:
            self.fields["dealer"].setFocus()
        if self.say(problem):
            self._show_filed(dispute)

    def _to_file(self) -> Particulars:
        origin = self._origin
        if origin and origin.simulated:
            raise Refusal(tr("A simulated coup is not filed against a dealer."))
        given = Particulars(**{key: line.text().strip() for key, line in self.fields.items()})
        table = given.table or (Where(origin.file).table_title if origin else "")
        return given._replace(table=table, time=self._time_of(given.time))

    def _time_of(self, typed: str) -> str:
        """As a record has it. It decides the day and the shift in which the dispute counts."""
        if typed == show_moment(self._known_time) != self._known_time:
            moment = datetime.fromisoformat(self._known_time)
            return stamp(moment if moment.tzinfo else moment.astimezone())
        now = local_now()
        read = read_typed_moment(typed)
        if read and read.year >= _EARLIEST_YEAR and read <= now.replace(tzinfo=None) + _CLOCKS_DIFFER:
            return stamp(read.astimezone())
        self.fields["time"].setFocus()
        raise Refusal(tr("Give the date and time of the coup, like {example}.", example=show_moment(stamp(now))))

    def _signature(self) -> Signature | None:
        if not self._controller.supervisors:
            return Signature(self.fields["by"].text(), "")
        return self.signing.take() if self.signing.pin.text() else None

    def _show_filed(self, dispute: Dispute) -> None:
        if dispute.misdealt or dispute.wrong:
            words = tr("Filed. It counts for {dealer} in Pit, under Who needs help.", dealer=dispute.dealer)
        else:
            words = tr("Filed. It shows no error by {dealer}.", dealer=dispute.dealer)
        if dispute.wrong:
            words += f" {tr('The table shows the money as owed only once the payment is recorded there.')}"
        self.filed.setText(f"✓ {words}")
        self.filed.show()
        self.signing.hide()
        self.file_button.setEnabled(False)
        self.fields["by"].setFocus()

    def _offer_dealers(self) -> None:
        """Typing brings up the names on the computer's list. Without a list, any name will do."""
        keeper = self._controller.keeper
        with suppress(TablekeeperError):
            names = QCompleter(read_dealers(keeper.journal if keeper else None), self)
            names.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
            names.setFilterMode(Qt.MatchFlag.MatchContains)
            self.fields["dealer"].setCompleter(names)
