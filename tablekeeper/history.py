"""A journal read back, one shoe at a time, so that its size never matters."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec import MsgspecError

from tablekeeper.errors import TablekeeperError
from tablekeeper.journal.format import Record
from tablekeeper.table.apply import apply, open_shoe
from tablekeeper.table.events import Event, ShoeOpened, decode
from tablekeeper.table.state import Table

# What an edited or damaged record can raise while it is decoded or applied.
_NONSENSE = (MsgspecError, ValueError, TypeError, LookupError, RecursionError, TablekeeperError)
# Most records are a card and a hand, and there are only so many of those.
_SHORT = 64
_decode_short = lru_cache(maxsize=512)(decode)


class PastShoe(NamedTuple):
    """`table` is the shoe after its last record, or None if its opening is lost. `unreadable` holds record ids."""

    table: Table | None
    events: list[tuple[Record, Event]]
    unreadable: list[int]


def steps(records: Iterable[Record]) -> Iterator[tuple[Record, Event | None, Table | None]]:
    """Each record with its event and the table after it. One that makes no sense has no event, and changes nothing."""
    table: Table | None = None
    for record in records:
        try:
            event = (_decode_short if len(record.body) < _SHORT else decode)(record.body)
            if table is not None:
                table = apply(table, event, record.at)
            elif isinstance(event, ShoeOpened):
                table = open_shoe(event)
            else:
                raise ValueError(event)
        except _NONSENSE:
            yield record, None, table
        else:
            yield record, event, table


def replay(records: Sequence[Record]) -> PastShoe:
    """Fold one shoe's records, passing over any that make no sense."""
    taken = list(steps(records))
    events = [(record, event) for record, event, _ in taken if event is not None]
    unreadable = [record.id for record, event, _ in taken if event is None]
    return PastShoe(taken[-1][2] if taken else None, events, unreadable)
