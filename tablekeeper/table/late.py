"""Wagers entered after a card, and the supervisor's signature for them."""

from tablekeeper.errors import Refusal
from tablekeeper.table import commands as c
from tablekeeper.table import events as e
from tablekeeper.table.corrections import require_settled
from tablekeeper.table.dealing import require_placeable, require_unfinished_shoe, set_wagers
from tablekeeper.table.state import Table
from tablekeeper.text import tr


def enter_late_wagers(table: Table, command: c.EnterLateWagers, by: str) -> list[e.Event]:
    """Set wagers on a coup whose cards are known. Before its first card they are ordinary wagers."""
    if table.showing:
        raise Refusal(tr("This coup is settled."), tr("To change it, amend it."))
    require_unfinished_shoe(table)
    known = max(hands.size for hands in (table.coup, *table.trail.taken_back))
    if not known:
        return set_wagers(table, c.SetWagers(command.wagers), by)
    require_placeable(table, command.wagers)
    return [e.LateWagersSet(command.wagers, known)] if command.wagers else []


def sign_late_wagers(table: Table, command: c.SignLateWagers, by: str) -> list[e.Event]:
    if command.number != table.number:
        require_settled(table, command.number)
    if not table.unsigned_in(command.number):
        raise Refusal(tr("Coup {number} has no late wager to sign for.", number=command.number))
    if not table.pit.supervisors:
        raise Refusal(tr("No supervisor is enrolled."), tr("Only a supervisor can sign for a late wager."))
    return [e.LateWagersSigned(command.number, by)]
