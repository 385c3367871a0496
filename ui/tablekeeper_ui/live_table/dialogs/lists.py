"""The lists in the table's dialogs."""

from collections.abc import Iterable

from tablekeeper.betting.settlement import Payment
from tablekeeper.house.payment_words import show_difference
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr
from tablekeeper_ui.kit.dialog_list import DialogList
from tablekeeper_ui.kit.rows import FIT, STRETCH, Column

PAID_COLUMN = 3


class PaymentList(DialogList):
    """Each wager with what was paid, if that is known, and what was due, under `rules`. A minus is taken."""

    def __init__(self, rules: HouseRules, rows: int = 5) -> None:
        columns: list[Column[Payment]] = [
            Column(tr("Seat"), FIT, lambda payment: payment.payout.seat),
            Column(tr("Bet"), STRETCH, lambda payment: self.rules.label(payment.payout.bet)),
            Column(tr("Stake"), FIT, lambda payment: self.rules.currency.brief(payment.payout.stake), figures=True),
            Column(tr("Paid"), FIT, self._paid, figures=True),
            Column(tr("Due"), FIT, lambda payment: self.rules.currency.signed(payment.payout.due), figures=True),
            Column(tr("Difference"), FIT, self._difference, figures=True),
        ]
        super().__init__(tr("Wagers"), columns, rows)
        self.rules = rules

    def _paid(self, payment: Payment) -> str:
        return "" if payment.gain is None else self.rules.currency.signed(payment.gain)

    def _difference(self, payment: Payment) -> str:
        return show_difference(payment.overpaid, self.rules) if payment.overpaid else ""


def differences_first(payments: Iterable[Payment]) -> list[Payment]:
    """On a full table, the wagers to put right must be seen without scrolling."""
    return sorted(payments, key=lambda payment: not payment.overpaid)
