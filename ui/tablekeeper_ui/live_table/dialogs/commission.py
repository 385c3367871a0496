"""Collecting what the commission boxes hold, and letting a bettor leave."""

from PySide6.QtWidgets import QWidget

from tablekeeper.errors import Refusal, TablekeeperError
from tablekeeper.table.commands import CollectCommission, Command, Leave, WriteOff
from tablekeeper.text import tr
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.inputs.digit_pad import NumberPad
from tablekeeper_ui.kit.figures import Figures
from tablekeeper_ui.kit.forms import field, label
from tablekeeper_ui.kit.layouts import column, row
from tablekeeper_ui.kit.signing import Reason
from tablekeeper_ui.live_table.dialogs.parts import TableDialog
from tablekeeper_ui.theme import px


class CommissionDialog(TableDialog):
    def __init__(self, over: QWidget, controller: Controller) -> None:
        pit = controller.table.pit
        if not pit.owed and not pit.last_wagers:
            raise Refusal(tr("No commission is owed."))
        super().__init__(over, controller, tr("Commission boxes"), 860)
        order = list(self.rules.bettors)
        self._seats = sorted(
            {*pit.owed, *(wager.seat for wager in pit.last_wagers)},
            key=lambda seat: (seat not in pit.owed, order.index(seat) if seat in order else len(order)),
        )
        self.figures = self._list = Figures(tr("Commission boxes"), [tr("Seat"), tr("Owes")])
        self._list.setMinimumHeight(px(220))
        self.amount, self._done = field(tr("Amount")), label(role="good", wrap=True)
        entry = column(label(tr("Amount"), "heading"), self.amount, NumberPad(self.amount), None)
        self.body.addLayout(sides := row(self._list, entry))
        sides.setStretch(0, 2)
        sides.setStretch(1, 1)
        self.reason = Reason([tr("The bettor left without paying"), tr("Waived by the house")])
        self.body.addWidget(self._done)
        self.body.addWidget(self.reason)
        self._signature = self.ask_signature(pad=False)
        self._ask_why(False)
        self.add_button(tr("Bettor leaves"), self._leave)
        self._write_off_button = self.add_button(tr("Write off…"), lambda: self._ask_why(self.reason.isHidden()))
        self.add_button(tr("Collect"), self._collect, primary=True)
        self._list.currentItemChanged.connect(self._chosen)
        self._show(0)
        self.open(self.amount)

    def _ask_why(self, asking: bool) -> None:
        """Writing off is collecting with a reason and a signature, under a button that says so."""
        self.reason.setVisible(asking)
        self._signature.setVisible(asking)
        if self.primary:
            self._name_button()
            self._write_off_button.setText(tr("Collect instead") if asking else tr("Write off…"))
            (self.reason.box if asking else self.amount).setFocus()

    def _name_button(self) -> None:
        """An amendment can cancel commission that was already collected, and then the house owes it."""
        collect = tr("Give back") if self.controller.table.pit.owed.get(self._seat, 0) < 0 else tr("Collect")
        if self.primary:
            self.primary.setText(f"{collect if self.reason.isHidden() else tr('Write off')}  ⏎")
            self.primary.setAccessibleName(self.primary.text())

    @property
    def _seat(self) -> str:
        return self._seats[self._list.chosen]

    def _show(self, chosen: int) -> None:
        owed, show = self.controller.table.pit.owed, self.rules.currency.show
        self._list.fill([(seat, show(owed[seat]) if seat in owed else "–") for seat in self._seats], chosen)

    def _chosen(self) -> None:
        self.amount.setText(self.rules.currency.show(self.controller.table.pit.owed.get(self._seat, 0)))
        self.amount.setFocus()
        self.amount.selectAll()
        self._name_button()

    def _collect(self) -> None:
        seat, chosen = self._seat, self._list.chosen
        try:
            amount = self.rules.currency.read(self.amount.text())
        except TablekeeperError as error:
            self.say(error)
            return
        facts = {"amount": self.rules.currency.show(abs(amount)), "seat": seat}
        command: Command = CollectCommission(seat, amount)
        done = tr("Collected {amount} from seat {seat}.", **facts)
        if amount < 0:
            done = tr("Gave {amount} back to seat {seat}.", **facts)
        if not self.reason.isHidden():
            command, done = (
                WriteOff(seat, amount, self.reason.take()),
                tr("Wrote off {amount} for seat {seat}.", **facts),
            )
        if self.say(self.attempt(command)):
            self._done.setText(f"✓ {done}")
            self._ask_why(False)
            # At the end of a shoe every box is called for, so Enter goes round the table.
            table = self.controller.table
            self._show(chosen + (table.shoe_finished and seat not in table.pit.owed))

    def _leave(self) -> None:
        if self.say(self.attempt(Leave(self._seat))):
            self._done.setText("✓ " + tr("Seat {seat} is free. Its wagers will not be repeated.", seat=self._seat))
        self.amount.setFocus()


open_dialog = CommissionDialog
