"""The lists in the table's dialogs."""

from collections.abc import Iterable, Sequence
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QSizePolicy

from tablekeeper.audit.checks.incident import show_difference
from tablekeeper.betting.settlement import Payment
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr
from tablekeeper_ui.kit.rows import FIT, STRETCH, Column, RowsView

PAID_COLUMN = 3
_FEWEST_ROWS = 2


class DialogList(RowsView):
    """A list that takes no keys.

    It asks for the height of all its rows, or of `rows`, and gives way in a short window.
    """

    def __init__(self, name: str, columns: Sequence[Column[Any]], rows: int) -> None:
        super().__init__(name, columns)
        self._rows_wanted = rows
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_rows(self, rows: Sequence[Any], current: int | None = None) -> None:
        # It never shrinks again, so that keys do not keep moving under a finger.
        self._rows_wanted = max(self._rows_wanted, len(rows))
        self.updateGeometry()
        super().show_rows(rows, current)

    def _size_for(self, rows: int) -> QSize:
        header = self.horizontalHeader().sizeHint().height()
        return QSize(0, header + rows * self.verticalHeader().defaultSectionSize() + 2 * self.frameWidth())

    def sizeHint(self) -> QSize:
        return self._size_for(self._rows_wanted)

    def minimumSizeHint(self) -> QSize:
        return self._size_for(_FEWEST_ROWS)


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
