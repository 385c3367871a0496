"""Each wager's working, and what was really paid or taken on it."""

from PySide6.QtWidgets import QCheckBox, QComboBox, QWidget

from tablekeeper.audit.checks.coup import who_owes
from tablekeeper.audit.checks.incident import stake_returned
from tablekeeper.betting.settlement import Payout, gain_recorded
from tablekeeper.errors import Refusal, TablekeeperError
from tablekeeper.table.commands import PutRight, RecordPayment
from tablekeeper.table.state import PlayedCoup
from tablekeeper.text import tr
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.inputs.digit_pad import NumberPad
from tablekeeper_ui.kit.forms import field, label
from tablekeeper_ui.kit.layouts import column, row
from tablekeeper_ui.live_table.dialogs.parts import TableDialog, money_figures, money_rows
from tablekeeper_ui.theme import px


def _title(played: PlayedCoup) -> str:
    return tr("Coup {number}", number=played.number) + " ⚠" * bool(played.differences)


class PaidDialog(TableDialog):
    def __init__(self, over: QWidget, controller: Controller, touched: Payout | None = None) -> None:
        coups = [each for each in controller.table.payable if each.payouts]
        if not coups:
            raise Refusal(tr("No wager of this shoe has been decided yet."))
        super().__init__(over, controller, tr("Paid against due"), 980)
        self._which = QComboBox()
        self._which.setAccessibleName(tr("Coup"))
        self._which.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        for played in reversed(coups):
            self._which.addItem(_title(played), played.number)
        self.figures = self.money = money_figures()
        self.money.setMinimumHeight(px(220))
        self.paid, self.taken = field(tr("Winnings handed over")), QCheckBox(tr("The stake was taken"))
        self._working, self.verdict = label(wrap=True), label(role="title", wrap=True)
        entry = column(label(tr("Winnings handed over"), "heading"), self.paid, self.taken, NumberPad(self.paid), None)
        self.body.addLayout(sides := row(column(row(self._which, None), self.money), entry))
        sides.setStretch(0, 3)
        sides.setStretch(1, 1)
        self.body.addWidget(self._working)
        self.body.addWidget(self.verdict)
        self._put_right = self.add_button(tr("The differences were put right"), self._make_good)
        self.add_button(tr("Record it"), self._record, primary=True)
        self.money.currentItemChanged.connect(self._chosen)
        self._which.currentIndexChanged.connect(lambda: self._show(0))
        self.paid.textEdited.connect(lambda text: self.taken.setChecked(self.taken.isChecked() and not text.strip("0")))
        self._show(coups[-1].payouts.index(touched) if touched in coups[-1].payouts else 0)
        self.open(self.paid)

    @property
    def _played(self) -> PlayedCoup:
        return self.controller.table.payable[int(self._which.currentData()) - 1]

    def _show(self, chosen: int) -> None:
        played = self._played
        recorded = {(each.seat, each.bet): each.gain for each in played.moved}
        gains = [(each, recorded.get((each.seat, each.bet))) for each in played.payouts]
        self.money.fill(money_rows(gains, self.rules), chosen)
        self._which.setItemText(self._which.currentIndex(), _title(played))
        self._put_right.setEnabled(bool(played.differences))

    def _chosen(self) -> None:
        if self.money.chosen < 0:
            return
        played = self._played
        payout = played.payouts[self.money.chosen]
        gain = played.gain(payout)
        self.paid.setText(self.rules.currency.brief(max(gain, 0)))
        self.paid.setFocus()
        self.paid.selectAll()
        self.taken.setChecked(gain < 0)
        steps = [stake_returned(payout, self.rules)] if played.void else self.rules.working(payout, played.coup)
        self._working.setText(" ".join(steps))
        self.verdict.setText(f"⚠ {who_owes(gain - payout.due, self.rules)}" if gain != payout.due else "")

    def _record(self) -> None:
        played, chosen = self._played, self.money.chosen
        payout = played.payouts[chosen]
        try:
            paid = self.rules.currency.read(self.paid.text().strip() or "0")
        except TablekeeperError as error:
            self.say(error)
            return
        gain = gain_recorded(payout, paid, self.taken.isChecked())
        if self.say(self.attempt(RecordPayment(played.number, payout.seat, payout.bet, gain))):
            # A right payment moves on to the next wager; a wrong one stays in view.
            self._show(chosen + (gain == payout.due))

    def _make_good(self) -> None:
        self.finish(self.attempt(PutRight(self._played.number)))


open_dialog = PaidDialog
