"""Each wager's working, and what was really paid or taken on it."""

from PySide6.QtWidgets import QComboBox, QWidget

from tablekeeper.audit.checks.coup import who_owes
from tablekeeper.audit.checks.incident import stake_returned
from tablekeeper.betting.settlement import Payment, Payout, gain_recorded
from tablekeeper.errors import Refusal, TablekeeperError
from tablekeeper.table.commands import PutRight, RecordPayment
from tablekeeper.table.state import PlayedCoup
from tablekeeper.text import tr
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.inputs.digit_pad import DigitPad
from tablekeeper_ui.kit.forms import field, label, tick_box
from tablekeeper_ui.kit.layouts import column, row
from tablekeeper_ui.live_table.dialogs.base import TableDialog
from tablekeeper_ui.live_table.dialogs.lists import payment_list

_WIDTH = 980


def _title(played: PlayedCoup) -> str:
    title = tr("Coup {number}", number=played.number)
    return f"{title} ⚠" if played.differences else title


class PaidDialog(TableDialog):
    """Records what crossed the table on any wager of this shoe. It opens on the one `touched`."""

    def __init__(self, over: QWidget, controller: Controller, touched: Payout | None = None) -> None:
        coups = [played for played in controller.table.payable if played.payouts]
        if not coups:
            raise Refusal(tr("No wager of this shoe has been decided yet."))
        super().__init__(over, controller, tr("Paid against due"), _WIDTH)
        self._which = QComboBox()
        self._which.setAccessibleName(tr("Coup"))
        self._which.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        for played in reversed(coups):
            self._which.addItem(_title(played), played.number)
        self.money = payment_list(self.rules)
        self.arrow_list = self.money
        self.paid = field(tr("Winnings handed over"))
        self.taken = tick_box(tr("The stake was taken"))
        self._working = label(wrap=True)
        self.verdict = label(role="title", wrap=True)
        self._arrange()
        self._put_right = self.add_button(tr("The differences were put right"), self._record_put_right)
        self.add_button(tr("Record it"), self._record, primary=True)
        self.money.current_changed.connect(self._show_wager)
        self._which.currentIndexChanged.connect(lambda: self._show_coup(0))
        self.paid.textEdited.connect(self._untick_if_paid)
        latest = coups[-1].payouts
        self._show_coup(latest.index(touched) if touched in latest else 0)
        self.open(self.paid)

    def _arrange(self) -> None:
        wagers = column(row(self._which, None), self.money)
        entry = column(label(tr("Winnings handed over"), "heading"), self.paid, self.taken, DigitPad(self.paid), None)
        self.body.addLayout(row(wagers, entry, stretch=(3, 1)))
        self.body.addWidget(self._working)
        self.body.addWidget(self.verdict)

    @property
    def _played(self) -> PlayedCoup:
        return self.table.payable[int(self._which.currentData()) - 1]

    def _untick_if_paid(self, winnings: str) -> None:
        if winnings.strip("0"):
            self.taken.setChecked(False)

    def _show_coup(self, current: int) -> None:
        played = self._played
        recorded = {moved.spot: moved.gain for moved in played.moved}
        self.money.show_rows([Payment(payout, recorded.get(payout.spot)) for payout in played.payouts], current)
        self._which.setItemText(self._which.currentIndex(), _title(played))
        self._put_right.setEnabled(bool(played.differences))

    def _show_wager(self) -> None:
        played = self._played
        payout = played.payouts[self.money.current]
        gain = played.gain(payout)
        self.paid.setText(self.rules.currency.brief(max(gain, 0)))
        self.paid.setFocus()
        self.paid.selectAll()
        self.taken.setChecked(gain < 0)
        steps = [stake_returned(payout, self.rules)] if played.void else self.rules.working(payout, played.coup)
        self._working.setText(" ".join(steps))
        overpaid = Payment(payout, gain).overpaid
        self.verdict.setText(f"⚠ {who_owes(overpaid, self.rules)}" if overpaid else "")

    def _record(self) -> None:
        current = self.money.current
        payout = self._played.payouts[current]
        try:
            paid = self.rules.currency.read(self.paid.text().strip() or "0")
        except TablekeeperError as error:
            self.say(error)
            return
        gain = gain_recorded(payout, paid, self.taken.isChecked())
        if self.say(self.attempt(RecordPayment(self._played.number, payout.seat, payout.bet, gain))):
            # A right payment moves on to the next wager; a wrong one stays in view.
            self._show_coup(current + 1 if gain == payout.due else current)

    def _record_put_right(self) -> None:
        self.finish(self.attempt(PutRight(self._played.number)))
