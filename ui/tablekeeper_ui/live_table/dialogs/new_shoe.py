"""Starting a new shoe, under these house rules or others."""

from PySide6.QtWidgets import QWidget

from tablekeeper.house.shelf import rules_on_offer
from tablekeeper.table.commands import ChooseRules, NewShoe
from tablekeeper.table.dealing import require_between_coups
from tablekeeper.text import tr, trn
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.kit.figures import Figures
from tablekeeper_ui.kit.forms import label
from tablekeeper_ui.live_table.dialogs.parts import TableDialog
from tablekeeper_ui.theme import px


class NewShoeDialog(TableDialog):
    def __init__(self, over: QWidget, controller: Controller) -> None:
        table = controller.table
        require_between_coups(table)
        super().__init__(over, controller, tr("New shoe"))
        self._choices = rules_on_offer(table.coming_rules, table.rules)
        if table.played and not table.shoe_finished:
            early = trn("This shoe still has {n} card.", "This shoe still has {n} cards.", table.shoe.left)
            self.body.addWidget(label(f"⚠ {early} {tr('It cannot be taken up again.')}", "warning", wrap=True))
        if table.pit.owed:
            owed = self.rules.currency.show(sum(table.pit.owed.values()))
            words = tr(
                "Commission of {amount} is still owed. It stays in the boxes until it is collected.", amount=owed
            )
            self.body.addWidget(label(f"⚠ {words}", "warning", wrap=True))
        self.figures = self._list = Figures(tr("House rules"), [tr("House rules"), ""])
        self._list.setMinimumHeight(px(170 if controller.supervisors else 262))
        self.body.addWidget(self._list)
        self._signature = self.ask_signature()
        self._list.currentItemChanged.connect(self._chosen)
        rows = [(rules.summary, tr("in force") if rules == table.rules else "") for rules in self._choices]
        self._list.fill(rows, self._choices.index(table.coming_rules))
        self.add_button(tr("Start the shoe"), self._start, primary=True)
        self.open()

    def _chosen(self) -> None:
        changing = self._choices[self._list.chosen] != self.controller.table.coming_rules
        self._signature.setVisible(changing and bool(self.controller.supervisors))

    def _start(self) -> None:
        rules = self._choices[self._list.chosen]
        problem = self.attempt(ChooseRules(rules)) if rules != self.controller.table.coming_rules else None
        self.finish(problem or (None if self.controller.table.fresh else self.attempt(NewShoe())))


open_dialog = NewShoeDialog
