"""One pass through a shoe's records, keeping the steps that an audit lists or adds up."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tablekeeper.audit.audited import AuditedShoe
from tablekeeper.audit.corrections import CORRECTION_KINDS
from tablekeeper.audit.findings import Where
from tablekeeper.audit.journals.coup import wager_key
from tablekeeper.history import LaterChange, change_steps, changes_to, replay_steps
from tablekeeper.journal.format import Record
from tablekeeper.table import events as e
from tablekeeper.table.state import Table

_ENDS_A_COUP = (e.CoupSettled, e.CoupVoided)
_LOSSES = (e.EndLost, e.CoupAbandoned)
_NOTED = {*CORRECTION_KINDS, *_LOSSES, e.CommissionCollected, e.TrayCounted, e.PaymentsRecorded, e.CardTakenBack}


class NotedEvent(NamedTuple):
    """An event that the audit lists or adds up, with the table on either side of it."""

    record: Record
    event: e.Event
    before: Table
    after: Table


@dataclass
class ShoeHistory:
    """What one pass through a shoe's records gathers.

    `table` is the shoe after its last record and any later changes, or None if its opening is lost. `coup_ends` has
    the id of the record that ended each coup. `inconsistent` holds settlements that do not follow from the records
    before them.
    """

    table: Table | None = None
    coup_ends: list[int] = field(default_factory=list)
    noted: list[NotedEvent] = field(default_factory=list)
    unreadable: list[Record] = field(default_factory=list)
    inconsistent: list[Record] = field(default_factory=list)


def read_history(records: Sequence[Record], later: Iterable[LaterChange]) -> ShoeHistory:
    """Read a shoe's own records, then those of the `later` changes that are to this shoe."""
    history = _read_own_records(records)
    before = history.table
    if before is None:
        return history
    for record, event, after in change_steps(before, changes_to(before, records[0].at, later)):
        if event is None:
            history.unreadable.append(record)
        else:
            history.noted.append(NotedEvent(record, event, before, after))
        before = after
    history.table = before
    return history


def _read_own_records(records: Sequence[Record]) -> ShoeHistory:
    history = ShoeHistory()
    before = None
    # This loop sees every record of a year's play, so it compares types, and passes over a dealt card early.
    for record, event, after in replay_steps(records):
        kind = type(event)
        if event is None:
            history.unreadable.append(record)
        elif kind is e.ShoeOpened and before:
            # Only an edit can hide the start of a shoe inside another.
            history.unreadable += [later for later in records if later.id >= record.id]
            break
        elif kind is not e.CardDealt and before and after:
            if kind in _ENDS_A_COUP:
                history.coup_ends.append(record.id)
            if isinstance(event, e.CoupSettled) and not _follows(event, before):
                history.inconsistent.append(record)
            if kind in _NOTED:
                history.noted.append(NotedEvent(record, event, before, after))
        before = after
    history.table = before
    return history


def _follows(settled: e.CoupSettled, before: Table) -> bool:
    """Whether a settlement is of the coup that the records before it describe."""
    same_wagers = set(map(wager_key, settled.payouts)) == set(map(wager_key, before.wagers))
    return settled.coup == before.coup and settled.number == before.number and same_wagers


def place_of_record(shoe: AuditedShoe, record: Record, coup_index: int | None) -> Where:
    """Where a record is, given the coup that it is about. The coup in play is not audited, so it has no place."""
    where = shoe.where
    if coup_index is not None and shoe.table:
        if 0 <= coup_index < len(shoe.coups):
            where = shoe.place_of(shoe.coups[coup_index])
        else:
            where = where._replace(dealer=shoe.table.pit.dealer)
    return where._replace(at=record.at, record=record.id)
