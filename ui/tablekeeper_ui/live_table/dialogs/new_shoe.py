"""Starting a new shoe, under these house rules or others."""

from PySide6.QtWidgets import QWidget

from tablekeeper.house.available_rules import rules_on_offer
from tablekeeper.house.rules import HouseRules
from tablekeeper.table.commands import NewShoe
from tablekeeper.table.dealing import require_between_coups
from tablekeeper.table.outstanding import money_owed, unsigned_coups
from tablekeeper.text import tr, trn
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.kit.dialog_list import DialogList
from tablekeeper_ui.kit.forms import label
from tablekeeper_ui.kit.rows import FIT, STRETCH, Column
from tablekeeper_ui.live_table.dialogs.base import TableDialog

_WIDTH = 900


class NewShoeDialog(TableDialog):
    """Warns of what the old shoe leaves open, and offers the rules for the new one."""

    def __init__(self, over: QWidget, controller: Controller) -> None:
        table = controller.table
        require_between_coups(table)
        super().__init__(over, controller, tr("New shoe"), _WIDTH)
        for warning in self._warnings():
            self.body.addWidget(label(f"⚠ {warning}", "warning", wrap=True))
        self._choices = rules_on_offer(table.coming_rules, table.rules)
        columns: list[Column[HouseRules]] = [
            Column(tr("House rules"), STRETCH, lambda rules: rules.summary),
            Column("", FIT, lambda rules: tr("in force") if rules == table.rules else "", figures=True),
        ]
        self._list = DialogList(tr("House rules"), columns, rows=len(self._choices))
        self.arrow_list = self._list
        self.body.addWidget(self._list)
        self._signature = self.ask_signature()
        self._list.current_changed.connect(self._ask_signature_for_a_change)
        self._list.show_rows(self._choices, self._choices.index(table.coming_rules))
        self.add_button(tr("Start the shoe"), self._start, primary=True)
        self.open()

    def _warnings(self) -> list[str]:
        table = self.table
        warnings = []
        if table.played and not table.shoe_finished:
            early = trn("This shoe still has {n} card.", "This shoe still has {n} cards.", table.shoe.left)
            warnings.append(f"{early} {tr('It cannot be taken up again.')}")
        if table.pit.owed:
            owed = self.rules.currency.show(sum(table.pit.owed.values()))
            warnings.append(
                tr("Commission of {amount} is still owed. It stays in the boxes until it is collected.", amount=owed)
            )
        warnings += self._debt_warnings()
        if unsigned := len(unsigned_coups(table)):
            warnings.append(
                trn(
                    "{n} coup has a late wager that nobody has signed for.",
                    "{n} coups have late wagers that nobody has signed for.",
                    unsigned,
                )
            )
        return warnings

    def _debt_warnings(self) -> list[str]:
        differences = [debt.overpaid for debt in money_owed(self.table)]
        if not differences:
            return []
        show = self.rules.currency.show
        sentences = [tr("Wrong payments are still to be put right.")]
        if to_bettors := -sum(difference for difference in differences if difference < 0):
            sentences.append(tr("The house owes bettors {amount}.", amount=show(to_bettors)))
        if to_house := sum(difference for difference in differences if difference > 0):
            sentences.append(tr("Bettors owe the house {amount}.", amount=show(to_house)))
        return [" ".join(sentences)]

    @property
    def _changes_rules(self) -> bool:
        return self._choices[self._list.current] != self.table.coming_rules

    def _ask_signature_for_a_change(self) -> None:
        self._signature.setVisible(self._changes_rules and bool(self.controller.supervisors))

    def _start(self) -> None:
        if self.table.fresh and not self._changes_rules:
            self.dismiss()
        else:
            self.finish(self.attempt(NewShoe(self._choices[self._list.current])))
