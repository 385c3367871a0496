"""Changing a coup of a finished shoe. The change is recorded in the open shoe, with its effect on today's pit."""

from collections.abc import Sequence

from msgspec.structs import replace

from tablekeeper.errors import Refusal
from tablekeeper.table import events as e
from tablekeeper.table.apply import apply
from tablekeeper.table.dealing import still_valid
from tablekeeper.table.outstanding import debts_of, unsigned_of
from tablekeeper.table.pit import Pit
from tablekeeper.table.state import FinishedShoe, Table
from tablekeeper.text import tr


def taken_up(table: Table, shoe: FinishedShoe) -> Table:
    """The finished shoe with today's pit, ready for a command. Refused if it may have changed since it was read."""
    past = shoe.table
    if shoe.changes_read != table.pit.finished_changes:
        raise Refusal(
            tr("Shoe {number} has changed since it was shown.", number=past.shoe_number), tr("Choose it again.")
        )
    # A coup from before the tray's last count is already in that count.
    tray_from = past.number if shoe.counted_since else past.tray_from
    return replace(past, pit=table.pit, tray_from=tray_from)


def record_change(table: Table, shoe: FinishedShoe, events: Sequence[e.Event]) -> list[e.Event]:
    """The one event that records `events` for a finished shoe."""
    past = taken_up(table, shoe)
    changes = tuple(event for event in events if isinstance(event, e.CoupChange))
    for change in changes:
        past = apply(past, change)
    return [e.FinishedShoeChanged(past.shoe_number, shoe.opened, changes, _pit_after(table, past))]


def _pit_after(table: Table, past: Table) -> Pit:
    """Today's pit, once `past` has been changed."""
    pit = table.pit
    number = past.shoe_number
    unsigned = [coup for coup in pit.unsigned if coup.shoe != number] + unsigned_of(past)
    pit = replace(pit, unsigned=tuple(sorted(unsigned)), finished_changes=pit.finished_changes + 1)
    # The boxes, the tray and the debts are kept in today's currency only.
    if past.rules.currency != table.rules.currency:
        return pit
    debts = [debt for debt in pit.debts if debt.shoe != number] + debts_of(past)
    pit = replace(pit, owed=past.pit.owed, tray=past.pit.tray, debts=tuple(sorted(debts)))
    holds_last_coup = number == table.shoe_number - 1 and not table.played
    if holds_last_coup:
        pit = replace(pit, last_wagers=still_valid(past.pit.last_wagers, past.rules, table.rules))
    return pit
