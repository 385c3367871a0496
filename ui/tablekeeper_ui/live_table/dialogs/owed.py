"""Wrong payments of any shoe that are still to be put right."""

from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from tablekeeper.errors import Refusal
from tablekeeper.house.payment_words import who_owes
from tablekeeper.house.rules import HouseRules
from tablekeeper.table.commands import PutRight
from tablekeeper.table.outstanding import money_owed
from tablekeeper.table.pit import Debt
from tablekeeper.text import tr
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.kit.dialog_list import DialogList
from tablekeeper_ui.kit.forms import label, say
from tablekeeper_ui.kit.rows import FIT, STRETCH, Column
from tablekeeper_ui.live_table.dialogs.base import TableDialog

_WIDTH = 900
_FEWEST_ROWS = 3


class _SeatDebt(NamedTuple):
    """All that one seat was wrongly paid in one coup."""

    shoe: int
    number: int
    seat: str
    bets: list[str]
    overpaid: int


def _by_seat(debts: Iterable[Debt]) -> list[_SeatDebt]:
    seats: dict[tuple[int, int, str], list[Debt]] = {}
    for debt in debts:
        seats.setdefault((debt.shoe, debt.number, debt.seat), []).append(debt)
    return [
        _SeatDebt(*place, [debt.bet for debt in own], sum(debt.overpaid for debt in own))
        for place, own in seats.items()
    ]


def _bets(debt: _SeatDebt, rules: HouseRules) -> str:
    # An earlier shoe may have had a bet that these rules lack.
    return ", ".join(rules.label(bet) if bet in rules.bets else bet for bet in debt.bets)


def _who_owes(debt: _SeatDebt, rules: HouseRules) -> str:
    return who_owes(debt.overpaid, rules) if debt.overpaid else tr("The differences cancel out.")


class OwedDialog(TableDialog):
    """Lists the money still owed, oldest first, and records it as put right one seat at a time."""

    def __init__(self, over: QWidget, controller: Controller) -> None:
        if not money_owed(controller.table):
            raise Refusal(tr("No wrong payment is waiting to be put right."))
        super().__init__(over, controller, tr("Money still owed"), _WIDTH)
        self._debts: list[_SeatDebt] = []
        columns: list[Column[_SeatDebt]] = [
            Column(tr("Shoe"), FIT, lambda debt: str(debt.shoe)),
            Column(tr("Coup"), FIT, lambda debt: str(debt.number)),
            Column(tr("Seat"), FIT, lambda debt: debt.seat),
            Column(tr("Bet"), STRETCH, lambda debt: _bets(debt, self.rules)),
            Column(tr("Difference"), FIT, lambda debt: _who_owes(debt, self.rules), figures=True),
        ]
        self.debts = DialogList(tr("Money still owed"), columns, _FEWEST_ROWS)
        self.arrow_list = self.debts
        self._note = label(tr("Move the chips first, then record it here."), "muted", wrap=True)
        self.body.addWidget(self.debts)
        self.body.addWidget(self._note)
        needs_pin = bool(controller.supervisors)
        self.ask_signature().setVisible(needs_pin)
        # With no PIN to type, a stray Enter must not be enough.
        self._put_right = self.add_button(tr("This seat was put right"), self._record, primary=needs_pin)
        self._show_debts(0)
        self.open(self.signing.pin if needs_pin else None)

    def _show_debts(self, current: int) -> None:
        self._debts = _by_seat(money_owed(self.table))
        self.debts.show_rows(self._debts, current)
        self._put_right.setEnabled(bool(self._debts))

    def _record(self) -> None:
        current = self.debts.current
        debt = self._debts[current]
        if self.say(self.attempt_in_shoe(debt.shoe, PutRight(debt.number, debt.seat))):
            place = {"seat": debt.seat, "shoe": debt.shoe, "coup": debt.number}
            say(self._note, "✓ " + tr("Seat {seat} was put right for coup {coup} of shoe {shoe}.", **place), "good")
            self._show_debts(current)
