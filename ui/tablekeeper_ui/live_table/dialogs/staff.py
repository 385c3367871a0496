"""Who is dealing, and who may rule."""

from PySide6.QtWidgets import QWidget

from tablekeeper.errors import Refusal, TablekeeperError
from tablekeeper.pins import new_supervisor
from tablekeeper.table.commands import Enrol, RemoveSupervisor, SetDuty
from tablekeeper.text import tr
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.kit.dialog_list import DialogList
from tablekeeper_ui.kit.forms import button, field, label, pin_field
from tablekeeper_ui.kit.layouts import column, row
from tablekeeper_ui.kit.rows import STRETCH, Column
from tablekeeper_ui.live_table.dialogs.base import TableDialog
from tablekeeper_ui.live_table.dialogs.dealer_choice import DealerChoice

_WIDTH = 860


class StaffDialog(TableDialog):
    """Names the dealer and the table, and enrols or removes supervisors."""

    def __init__(self, over: QWidget, controller: Controller) -> None:
        super().__init__(over, controller, tr("Dealer and supervisors"), _WIDTH)
        self.dealer = DealerChoice(controller)
        self.table_name = field(tr("Table"), self.table.pit.table)
        self.name = field(tr("Supervisor’s name"), hint=tr("Supervisor’s name"))
        self.pins = [pin_field(tr("New PIN, 4 to 12 digits")), pin_field(tr("The PIN again"))]
        self._list = DialogList(tr("Supervisors"), [Column(tr("Supervisors"), STRETCH, str)], rows=3)
        self._remove_button = button(tr("Remove"), self.signed(self._remove))
        self._arrange()
        self._signature = self.ask_signature()
        self.add_button(tr("Save"), self._save, primary=True)
        self._show_supervisors()
        self.open(self.dealer)

    def _arrange(self) -> None:
        why = tr(
            "Supervisors hold for every journal on this computer. Once one is enrolled, rulings, corrections of money, "
            "fills, credits, rule changes and table tests need a PIN."
        )
        buttons = row(button(tr("Enrol"), self.signed(self._enrol)), self._remove_button)
        enrolling = column(self.name, row(*self.pins), buttons, None)
        duty = row(label(tr("Dealer on duty")), self.dealer, label(tr("Table")), self.table_name, stretch=(0, 3, 0, 1))
        self.body.addLayout(duty)
        self.body.addWidget(self.dealer.note)
        self.body.addWidget(label(why, "muted", wrap=True))
        self.body.addLayout(row(enrolling, self._list, stretch=(3, 2)))

    def _show_supervisors(self) -> None:
        names = self.controller.supervisors
        self._list.show_rows(names, 0)
        self._remove_button.setEnabled(bool(names))
        self._signature.setVisible(bool(names))
        self.signing.offer(names)

    def _enrol(self) -> bool:
        """Enrol the supervisor who is typed in. False if that was refused."""
        pin, again = (entry.text() for entry in self.pins)
        try:
            if pin != again:
                raise Refusal(tr("The two PINs differ."))
            problem = self.attempt(Enrol(new_supervisor(self.name.text(), pin)))
        except TablekeeperError as error:
            problem = error
        if self.say(problem):
            for entry in (self.name, *self.pins):
                entry.clear()
            self._show_supervisors()
        return not problem

    def _remove(self) -> None:
        if self.say(self.attempt(RemoveSupervisor(self.controller.supervisors[self._list.current]))):
            self._show_supervisors()

    def _save(self) -> None:
        # A supervisor who is typed in but not yet enrolled must not be lost in silence.
        supervisor_typed = any(entry.text() for entry in (self.name, *self.pins))
        if supervisor_typed and not self._enrol():
            return
        problem = self.attempt(SetDuty(self.dealer.name, self.table_name.text()))
        if not problem:
            self.dealer.keep_on_list(self.table.pit.dealer)
        self.finish(problem)
