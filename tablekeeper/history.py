"""A journal read back, one shoe at a time, so that its size never matters."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tablekeeper.errors import TablekeeperError
from tablekeeper.journal.format import Record
from tablekeeper.journal.reader import Reader
from tablekeeper.table.apply import apply, open_shoe
from tablekeeper.table.events import Event, ShoeOpened, decode
from tablekeeper.table.state import Table

# What an edited or damaged record can raise while it is decoded or applied.
_NONSENSE = (ValueError, TypeError, LookupError, TablekeeperError)


class PastShoe(NamedTuple):
    """`table` is the shoe after its last record, or None if its opening is lost. `unreadable` holds record ids."""

    table: Table | None
    events: list[tuple[Record, Event]]
    unreadable: list[int]


def replay(records: Sequence[Record]) -> PastShoe:
    """Fold one shoe's records, passing over any that make no sense."""
    table: Table | None = None
    events: list[tuple[Record, Event]] = []
    unreadable = []
    for record in records:
        try:
            event = decode(record.body)
            if table is not None:
                table = apply(table, event, record.at)
            elif isinstance(event, ShoeOpened):
                table = open_shoe(event)
            else:
                raise ValueError(event)
        except _NONSENSE:
            unreadable.append(record.id)
        else:
            events.append((record, event))
    return PastShoe(table, events, unreadable)


def records_by_shoe(journal: Reader, start: int = 0, stop: int | None = None) -> Iterator[list[Record]]:
    shoe: list[Record] = []
    for record in journal.records(start, stop):
        if record.landmark and shoe:
            yield shoe
            shoe = []
        shoe.append(record)
    if shoe:
        yield shoe
