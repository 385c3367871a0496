"""Each wager's working, and what was really paid or taken on it."""

from PySide6.QtWidgets import QWidget

from tablekeeper.audit.checks.incident import stake_returned
from tablekeeper.betting.settlement import Payment, Payout, gain_recorded
from tablekeeper.errors import Refusal, TablekeeperError
from tablekeeper.house.payment_words import who_owes
from tablekeeper.table.commands import PutRight, RecordPayment
from tablekeeper.table.state import PlayedCoup, Table
from tablekeeper.text import tr
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.felt.settlement import describe_chips
from tablekeeper_ui.inputs.digit_pad import DigitPad
from tablekeeper_ui.kit.forms import field, label, tick_box
from tablekeeper_ui.kit.layouts import column, row
from tablekeeper_ui.live_table.dialogs.base import TableDialog
from tablekeeper_ui.live_table.dialogs.lists import PaymentList
from tablekeeper_ui.live_table.dialogs.shoes import CoupChoice

_WIDTH = 1060


def _with_wagers(table: Table) -> list[PlayedCoup]:
    return [played for played in table.payable if played.payments]


class PaidDialog(TableDialog):
    """Records what crossed the table on any wager of any shoe. It opens on the one `touched`."""

    def __init__(self, over: QWidget, controller: Controller, touched: Payout | None = None) -> None:
        which = CoupChoice(controller, _with_wagers, Refusal(tr("No wager of this shoe has been decided yet.")))
        super().__init__(over, controller, tr("Paid against due"), _WIDTH)
        self.which = which
        self.money = PaymentList(self.rules)
        self.arrow_list = self.money
        self.paid = field(tr("Winnings handed over"))
        self.taken = tick_box(tr("The stake was taken"))
        self._working = label(wrap=True)
        self.verdict = label(role="title", wrap=True)
        self._arrange()
        self._signature = self.ask_signature(pad=False)
        self._seat_right = self.add_button(tr("This seat was put right"), self.signed(self._put_seat_right))
        self._all_right = self.add_button(tr("The differences were put right"), self.signed(self._put_all_right))
        self._record_button = self.add_button(tr("Record it"), self.signed(self._record), primary=True)
        self.money.current_changed.connect(self._show_wager)
        # Once a coup or a wager has been picked by hand, the next keys are the amount.
        self.money.pressed.connect(self._take_amount)
        which.picked.connect(self._take_amount)
        self.paid.textEdited.connect(self._untick_if_paid)
        which.changed.connect(self._show_another_coup)
        which.refused.connect(self.say)
        which.show_latest()
        if which.played and touched in which.played.payouts:
            self.money.choose(which.played.payouts.index(touched))
        self.open(self.paid)

    def _arrange(self) -> None:
        wagers = column(row(self.which, None), self.money)
        entry = column(label(tr("Winnings handed over"), "heading"), self.paid, self.taken, DigitPad(self.paid), None)
        self.body.addLayout(row(wagers, entry, stretch=(3, 1)))
        self.body.addWidget(self._working)
        self.body.addWidget(self.verdict)

    @property
    def _played(self) -> PlayedCoup:
        assert self.which.played
        return self.which.played

    @property
    def _payout(self) -> Payout:
        return self._played.payments[self.money.current].payout

    def _take_amount(self) -> None:
        self.paid.setFocus()
        self.paid.selectAll()

    def _untick_if_paid(self, winnings: str) -> None:
        if winnings.strip("0"):
            self.taken.setChecked(False)

    def _show_another_coup(self) -> None:
        self.say(None)
        self._show_coup(0)

    def _show_coup(self, current: int) -> None:
        played = self.which.played
        has_differences = bool(played and played.differences)
        self._working.clear()
        self.verdict.clear()
        self._record_button.setEnabled(played is not None)
        self._seat_right.setEnabled(False)
        self._all_right.setEnabled(has_differences)
        self._signature.setVisible(has_differences and bool(self.controller.supervisors))
        self.money.rules = self.which.shoe.table.rules
        self.money.show_rows(played.payments if played else [], current)

    def _show_wager(self) -> None:
        rules = self.money.rules
        played = self._played
        payout = self._payout
        gain = played.gain(payout)
        self.paid.setText(rules.currency.brief(max(gain, 0)))
        # The keys stay with the choice of coup while that is being made.
        if not self.which.isAncestorOf(self.focusWidget() or self):
            self._take_amount()
        self.taken.setChecked(gain < 0)
        self._working.setText(self._working_of(payout))
        overpaid = Payment(payout, gain).overpaid
        self.verdict.setText(f"⚠ {who_owes(overpaid, rules)}" if overpaid else "")
        self._seat_right.setEnabled(any(payment.payout.seat == payout.seat for payment in played.differences))

    def _working_of(self, payout: Payout) -> str:
        if not payout.stake:
            return tr("This wager was amended away, so nothing was due on it.")
        if self._played.void:
            return stake_returned(payout, self.money.rules)
        rules = self.money.rules
        return " ".join([*rules.working(payout, self._played.coup), describe_chips(payout, rules)]).strip()

    def _record(self) -> None:
        current = self.money.current
        payout = self._payout
        try:
            paid = self.money.rules.currency.read(self.paid.text().strip() or "0")
        except TablekeeperError as error:
            self.say(error)
            return
        gain = gain_recorded(payout, paid, self.taken.isChecked())
        # A right payment moves on to the next wager; a wrong one stays in view.
        following = current + 1 if gain == payout.due else current
        self._change(RecordPayment(self._played.number, payout.seat, payout.bet, gain), following)

    def _put_seat_right(self) -> None:
        self._change(PutRight(self._played.number, self._payout.seat), self.money.current)

    def _change(self, command: RecordPayment | PutRight, then_show: int) -> None:
        if self.say(self.attempt(self.which.shoe.command(command))):
            self.say(self.which.read_again())
            self._show_coup(then_show)

    def _put_all_right(self) -> None:
        self.finish(self.attempt(self.which.shoe.command(PutRight(self._played.number))))
