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
_UNREADABLE = (MsgspecError, ValueError, TypeError, LookupError, RecursionError, TablekeeperError)
# Most records are a card and a hand. There are few such bodies, so each is decoded only once.
_SHORT_BODY_BYTES = 64
_decode_cached = lru_cache(maxsize=512)(decode)


class PastShoe(NamedTuple):
    """One shoe as read back from its records."""

    table: Table | None  # after the last record; None if the shoe's opening is lost
    events: list[tuple[Record, Event]]
    unreadable: list[int]  # record ids


def replay_steps(records: Iterable[Record]) -> Iterator[tuple[Record, Event | None, Table | None]]:
    """Each record with its event and the table after it. An unreadable one has no event, and changes nothing."""
    table: Table | None = None
    for record in records:
        try:
            body = record.body
            event = _decode_cached(body) if len(body) < _SHORT_BODY_BYTES else decode(body)
            if table is not None:
                table = apply(table, event, record.at)
            elif isinstance(event, ShoeOpened):
                table = open_shoe(event)
            else:
                raise ValueError("no shoe is open")
        except _UNREADABLE:
            yield record, None, table
        else:
            yield record, event, table


def replay(records: Sequence[Record]) -> PastShoe:
    """Fold one shoe's records, passing over any that are unreadable."""
    last_table = None
    events = []
    unreadable = []
    for record, event, table in replay_steps(records):
        last_table = table
        if event is None:
            unreadable.append(record.id)
        else:
            events.append((record, event))
    return PastShoe(last_table, events, unreadable)
