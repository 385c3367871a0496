"""A choice among the shipped rules, the house's own and the table's."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy

from tablekeeper.house.available_rules import rules_on_offer
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr
from tablekeeper_ui.kit.choices import FittingChoice


class RulesChoice(FittingChoice):
    """A list of house rules. `chosen` carries those that the user picks."""

    chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("House rules"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._offered: list[HouseRules] = []
        self.activated.connect(lambda: self.chosen.emit(self.rules))

    @property
    def rules(self) -> HouseRules:
        return self._offered[self.currentIndex()]

    def offer(self, tables: HouseRules, current: HouseRules) -> None:
        """List the rules again. `tables` is the live table's rules, which need not be on it."""
        self._offered = [tables, *(rules for rules in rules_on_offer(current) if rules != tables)]
        self.clear()
        self.addItem(tr("{rules} (this table)", rules=tables.title))
        self.addItems([rules.title for rules in self._offered[1:]])
        self.setCurrentIndex(self._offered.index(current))
