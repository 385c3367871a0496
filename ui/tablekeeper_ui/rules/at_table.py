"""Which rules the live table has."""

from typing import NamedTuple

from tablekeeper.house.rules import HouseRules
from tablekeeper_ui.controller import Controller


class RulesAtTable(NamedTuple):
    """The rules in use, and any others that wait for the next shoe."""

    in_use: HouseRules
    waiting: HouseRules | None
    journal_is_open: bool

    @property
    def latest(self) -> HouseRules:
        """The rules that the next shoe will have."""
        return self.waiting or self.in_use


def rules_at_table(controller: Controller) -> RulesAtTable:
    in_use = controller.rules
    if controller.keeper is None:
        return RulesAtTable(in_use, waiting=None, journal_is_open=False)
    chosen = controller.table.next_rules
    next_rules = chosen.load() if chosen else in_use
    waiting = None if next_rules == in_use else next_rules
    return RulesAtTable(in_use, waiting, journal_is_open=True)
