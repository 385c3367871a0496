"""A supervisor signs for wagers that were entered after a card."""

from PySide6.QtWidgets import QWidget

from tablekeeper.errors import Refusal, TablekeeperError
from tablekeeper.game.cards import show_cards
from tablekeeper.house.rules import HouseRules
from tablekeeper.table.commands import SignLateWagers
from tablekeeper.table.outstanding import unsigned_coups
from tablekeeper.table.pit import CoupNumber
from tablekeeper.table.state import Table
from tablekeeper.table.trail import WagerChange
from tablekeeper.text import tr
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.kit.dialog_list import DialogList
from tablekeeper_ui.kit.forms import label
from tablekeeper_ui.kit.layouts import row
from tablekeeper_ui.kit.rows import FIT, STRETCH, Column
from tablekeeper_ui.live_table.dialogs.base import TableDialog
from tablekeeper_ui.live_table.dialogs.shoes import cards_and_result, read_shoe

_WIDTH = 900
_FEWEST_ROWS = 3
_NOTHING = "–"


def _cells(change: WagerChange, cards_known: int, rules: HouseRules) -> tuple[str, ...]:
    stakes = [rules.currency.brief(stake) if stake else _NOTHING for stake in (change.stake_before, change.wager.stake)]
    return (change.wager.seat, rules.label(change.wager.bet), *stakes, str(cards_known))


class LateWagersDialog(TableDialog):
    """Lists the coups with unsigned late wagers, the latest first, and shows the wagers of the one to be signed."""

    def __init__(self, over: QWidget, controller: Controller) -> None:
        if not controller.supervisors:
            raise Refusal(tr("No supervisor is enrolled."), tr("Only a supervisor can sign for a late wager."))
        if not unsigned_coups(controller.table):
            raise Refusal(tr("No late wager is waiting for a signature."))
        super().__init__(over, controller, tr("Sign late wagers"), _WIDTH)
        self._unsigned: list[CoupNumber] = []
        coup_columns: list[Column[CoupNumber]] = [
            Column(tr("Shoe"), STRETCH, lambda coup: str(coup.shoe)),
            Column(tr("Coup"), STRETCH, lambda coup: str(coup.number)),
        ]
        wager_columns: list[Column[tuple[str, ...]]] = [
            Column(tr("Seat"), FIT, lambda cells: cells[0]),
            Column(tr("Bet"), STRETCH, lambda cells: cells[1]),
            Column(tr("Stake before"), FIT, lambda cells: cells[2], figures=True),
            Column(tr("Stake after"), FIT, lambda cells: cells[3], figures=True),
            Column(tr("Cards known"), FIT, lambda cells: cells[4], figures=True),
        ]
        self.coups = DialogList(tr("Coups"), coup_columns, _FEWEST_ROWS)
        self.wagers = DialogList(tr("Wagers"), wager_columns, _FEWEST_ROWS)
        self.arrow_list = self.coups
        self._cards = label(role="strong", wrap=True)
        meaning = tr("Sign only if the chips lay so before the first card. Unsigned, a late wager stays a finding.")
        self.body.addWidget(label(meaning, "muted", wrap=True))
        self.body.addLayout(row(self.coups, self.wagers, stretch=(1, 3)))
        self.body.addWidget(self._cards)
        self.ask_signature()
        self.add_button(tr("Sign for this coup"), self._sign, primary=True)
        self.coups.current_changed.connect(self._show_coup)
        self._show_unsigned()
        self.open(self.signing.pin)

    def _show_unsigned(self) -> None:
        self._unsigned = unsigned_coups(self.table)[::-1]
        self.coups.show_rows(self._unsigned, 0)

    def _show_coup(self) -> None:
        coup = self._unsigned[self.coups.current]
        try:
            table = read_shoe(self.controller, coup.shoe).table
        except TablekeeperError as error:
            self.wagers.show_rows([])
            self._cards.clear()
            self.say(error)
        else:
            self._show_wagers(table, coup.number)
            self.say(None)

    def _show_wagers(self, table: Table, number: int) -> None:
        hands = table.coup
        cards = show_cards(hands.cards)
        if number != table.number:
            played = table.played_coup(number)
            hands = played.first_settled.coup
            cards = cards_and_result(played, table.rules)
        changes = table.unsigned_in(number)
        self.wagers.show_rows([_cells(change, change.cards_known(hands), table.rules) for change in changes])
        self._cards.setText(f"{tr('Coup {number}', number=number)} · {cards}")

    def _sign(self) -> None:
        coup = self._unsigned[self.coups.current]
        if not self.say(self.attempt_in_shoe(coup.shoe, SignLateWagers(coup.number))):
            return
        if unsigned_coups(self.table):
            self._show_unsigned()
        else:
            self.dismiss()
