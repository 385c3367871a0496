"""Collecting what the commission boxes hold, and letting a bettor leave."""

from PySide6.QtWidgets import QWidget

from tablekeeper.errors import Refusal, TablekeeperError
from tablekeeper.table.commands import CollectCommission, Command, Leave, WriteOff
from tablekeeper.text import tr
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.inputs.digit_pad import DigitPad
from tablekeeper_ui.kit.dialog_list import DialogList
from tablekeeper_ui.kit.forms import ENTER_KEY, field, label, relabel
from tablekeeper_ui.kit.layouts import column, row
from tablekeeper_ui.kit.rows import FIT, STRETCH, Column
from tablekeeper_ui.kit.signing import Reason
from tablekeeper_ui.live_table.dialogs.base import TableDialog

_WIDTH = 860


class CommissionDialog(TableDialog):
    """Lists what each seat owes, to be collected, given back or written off."""

    def __init__(self, over: QWidget, controller: Controller) -> None:
        pit = controller.table.pit
        if not pit.owed and not pit.last_wagers:
            raise Refusal(tr("No commission is owed."))
        super().__init__(over, controller, tr("Commission boxes"), _WIDTH)
        self._writing_off = False
        self._seats = self._seats_owing_first()
        columns: list[Column[str]] = [
            Column(tr("Seat"), STRETCH, str),
            Column(tr("Owes"), FIT, self._owes, figures=True),
        ]
        self._list = DialogList(tr("Commission boxes"), columns, rows=5)
        self.arrow_list = self._list
        self.amount = field(tr("Amount"))
        self._done = label(role="good", wrap=True)
        self.reason = Reason([tr("The bettor left without paying"), tr("Waived by the house")])
        entry = column(label(tr("Amount"), "heading"), self.amount, DigitPad(self.amount), None)
        self.body.addLayout(row(self._list, entry, stretch=(2, 1)))
        self.body.addWidget(self._done)
        self.body.addWidget(self.reason)
        self._signature = self.ask_signature(pad=False)
        self.add_button(tr("Bettor leaves"), self._leave)
        self._switch_button = self.add_button("", lambda: self._set_writing_off(not self._writing_off))
        self._collect_button = self.add_button("", self._collect, primary=True)
        self._list.current_changed.connect(self._offer_amount_owed)
        self._list.show_rows(self._seats, 0)
        self._set_writing_off(False)
        self.open(self.amount)

    def _seats_owing_first(self) -> list[str]:
        pit = self.table.pit
        position = {bettor: index for index, bettor in enumerate(self.rules.bettors)}
        seats = {*pit.owed, *(wager.seat for wager in pit.last_wagers)}
        return sorted(seats, key=lambda seat: (seat not in pit.owed, position.get(seat, len(position))))

    def _owes(self, seat: str) -> str:
        owed = self.table.pit.owed
        return self.rules.currency.show(owed[seat]) if seat in owed else "–"

    @property
    def _seat(self) -> str:
        return self._seats[self._list.current]

    def _set_writing_off(self, writing_off: bool) -> None:
        """Writing off is collecting with a reason and a signature, under a button that says so."""
        self._writing_off = writing_off
        self.reason.setVisible(writing_off)
        self._signature.setVisible(writing_off)
        relabel(self._switch_button, tr("Collect instead") if writing_off else tr("Write off…"))
        self._name_collect_button()
        if writing_off:
            self.reason.box.setFocus()
        else:
            self.amount.setFocus()

    def _name_collect_button(self) -> None:
        if self._writing_off:
            words = tr("Write off")
        elif self.table.pit.owed.get(self._seat, 0) < 0:
            # An amendment can cancel commission that was already collected, and then the house owes it.
            words = tr("Give back")
        else:
            words = tr("Collect")
        relabel(self._collect_button, words, ENTER_KEY)

    def _offer_amount_owed(self) -> None:
        self.amount.setText(self.rules.currency.show(self.table.pit.owed.get(self._seat, 0)))
        self.amount.setFocus()
        self.amount.selectAll()
        self._name_collect_button()

    def _command(self, seat: str, amount: int) -> tuple[Command, str]:
        """The command, and what to say once it is done."""
        facts = {"amount": self.rules.currency.show(abs(amount)), "seat": seat}
        if self._writing_off:
            return WriteOff(seat, amount, self.reason.take()), tr("Wrote off {amount} for seat {seat}.", **facts)
        if amount < 0:
            return CollectCommission(seat, amount), tr("Gave {amount} back to seat {seat}.", **facts)
        return CollectCommission(seat, amount), tr("Collected {amount} from seat {seat}.", **facts)

    def _collect(self) -> None:
        seat = self._seat
        try:
            command, done = self._command(seat, self.rules.currency.read(self.amount.text()))
        except TablekeeperError as error:
            self.say(error)
            return
        if not self.say(self.attempt(command)):
            return
        self._done.setText(f"✓ {done}")
        self._set_writing_off(False)
        current = self._list.current
        # At the end of a shoe every box is called for, so Enter goes round the table.
        if self.table.shoe_finished and seat not in self.table.pit.owed:
            current += 1
        self._list.show_rows(self._seats, current)

    def _leave(self) -> None:
        if self.say(self.attempt(Leave(self._seat))):
            self._done.setText("✓ " + tr("Seat {seat} is free. Its wagers will not be repeated.", seat=self._seat))
        self.amount.setFocus()
