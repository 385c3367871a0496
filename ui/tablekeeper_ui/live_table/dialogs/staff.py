"""Who is dealing, and who may rule."""

from PySide6.QtWidgets import QLineEdit, QWidget

from tablekeeper.errors import Refusal, TablekeeperError
from tablekeeper.pins import new_supervisor
from tablekeeper.table.commands import Enrol, RemoveSupervisor, SetDuty
from tablekeeper.text import tr
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.kit.figures import Figures
from tablekeeper_ui.kit.forms import button, field, label
from tablekeeper_ui.kit.layouts import column, row
from tablekeeper_ui.live_table.dialogs.parts import TableDialog
from tablekeeper_ui.theme import px


class StaffDialog(TableDialog):
    def __init__(self, over: QWidget, controller: Controller) -> None:
        super().__init__(over, controller, tr("Dealer and supervisors"), 860)
        pit = controller.table.pit
        self.dealer, self.table_name = field(tr("Dealer on duty"), pit.dealer), field(tr("Table"), pit.table)
        self.name = field(tr("Supervisor’s name"), hint=tr("Supervisor’s name"))
        self.pins = [field(words, hint=words) for words in (tr("New PIN, 4 to 12 digits"), tr("The PIN again"))]
        for pin in self.pins:
            pin.setEchoMode(QLineEdit.EchoMode.Password)
        self._list = Figures(tr("Supervisors"), [tr("Supervisors")])
        self._list.setMinimumHeight(px(100))
        self._remove = button(tr("Remove"), self._dismiss_supervisor)
        why = tr(
            "Once one is enrolled, voids, rulings, amendments, write-offs and rule changes need a supervisor’s PIN."
        )
        self.body.addLayout(row(label(tr("Dealer on duty")), self.dealer, label(tr("Table")), self.table_name))
        self.body.addWidget(label(why, "muted", wrap=True))
        enrolling = column(self.name, row(*self.pins), row(button(tr("Enrol"), self._enrol), self._remove), None)
        self.body.addLayout(sides := row(enrolling, self._list))
        sides.setStretch(0, 3)
        sides.setStretch(1, 2)
        self._signature = self.ask_signature()
        self.add_button(tr("Save"), self._save, primary=True)
        self._show()
        self.dealer.selectAll()
        self.open(self.dealer)

    def _show(self) -> None:
        names = self.controller.supervisors
        self._list.fill([(name,) for name in names], 0)
        self._remove.setEnabled(bool(names))
        self._signature.setVisible(bool(names))
        self.signing.offer(names)

    def _enrol(self) -> bool:
        try:
            if self.pins[0].text() != self.pins[1].text():
                raise Refusal(tr("The two PINs differ."))
            problem = self.attempt(Enrol(new_supervisor(self.name.text(), self.pins[0].text())))
        except TablekeeperError as error:
            problem = error
        if self.say(problem):
            for each in (self.name, *self.pins):
                each.clear()
            self._show()
        return not problem

    def _dismiss_supervisor(self) -> None:
        if self.say(self.attempt(RemoveSupervisor(self.controller.supervisors[self._list.chosen]))):
            self._show()

    def _save(self) -> None:
        # A supervisor who is typed in but not yet enrolled must not be lost in silence.
        if not any(each.text() for each in (self.name, *self.pins)) or self._enrol():
            self.finish(self.attempt(SetDuty(self.dealer.text(), self.table_name.text())))


open_dialog = StaffDialog
