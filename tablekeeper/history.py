"""A journal read back, one shoe at a time, so that its size never matters."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec import MsgspecError
from msgspec.structs import replace

from tablekeeper.errors import Refusal, TablekeeperError
from tablekeeper.journal.format import Record
from tablekeeper.journal.reader import JournalReader
from tablekeeper.table.apply import apply, open_shoe
from tablekeeper.table.events import Event, FinishedShoeChanged, ShoeOpened, TrayCounted, body_start, decode
from tablekeeper.table.state import FinishedShoe, Table
from tablekeeper.text import tr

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


def read_event(record: Record) -> Event | None:
    """The event of one record, or None if it is unreadable."""
    try:
        return decode(record.body)
    except _UNREADABLE:
        return None


class LaterChange(NamedTuple):
    """A change to a finished shoe, with the record of a later shoe that holds it."""

    record: Record
    event: FinishedShoeChanged


def later_changes(journal: JournalReader, start: int, stop: int | None = None) -> list[LaterChange]:
    """The changes to finished shoes among the records from id `start` up to `stop`."""
    records = journal.records_beginning(body_start(FinishedShoeChanged), start, stop)
    events = map(read_event, records)
    return [
        LaterChange(record, event)
        for record, event in zip(records, events, strict=True)
        if isinstance(event, FinishedShoeChanged)
    ]


def changes_to(table: Table, opened: str, changes: Iterable[LaterChange]) -> list[LaterChange]:
    """Those of the `changes` that are to the shoe of `table`, which was `opened` at that time."""
    # A shoe that was opened again under its number shares it, but had played no coup.
    if not table.played:
        return []
    return [change for change in changes if change.event.shoe == table.shoe_number and change.event.opened == opened]


def change_steps(table: Table, changes: Iterable[LaterChange]) -> Iterator[tuple[Record, Event | None, Table]]:
    """As `replay_steps`, for the later changes to a finished shoe. Its pit stays as the shoe left it."""
    for record, change in changes:
        for event in change.changes:
            try:
                table = replace(apply(table, event, record.at), pit=table.pit)
            except _UNREADABLE:
                yield record, None, table
            else:
                yield record, event, table


def as_changed(table: Table, opened: str, changes: Iterable[LaterChange]) -> Table:
    """A finished shoe after those of the `changes` that are to it."""
    steps = change_steps(table, changes_to(table, opened, changes))
    return [table, *(changed for _, _, changed in steps)][-1]


def finished_shoe(journal: JournalReader, table: Table, number: int) -> FinishedShoe:
    """Read the shoe with this number, which came before the open `table`'s, as it now stands."""
    starts = [record_id for record_id, _ in journal.landmarks()]
    index = bisect_right(starts, number, key=lambda start: _number_opened_at(journal, start)) - 1
    missing = Refusal(tr("This journal has no finished shoe {number}.", number=number))
    if not 0 <= index < len(starts) - 1:
        raise missing
    stop = starts[index + 1]
    records = list(journal.records(starts[index], stop))
    shoe = replay(records)
    past = shoe.table
    if past is None or past.shoe_number != number or not past.played:
        raise missing
    if shoe.unreadable:
        raise Refusal(tr("Shoe {number} is damaged, so it cannot be changed.", number=number))
    opened = records[0].at
    past = as_changed(past, opened, later_changes(journal, stop))
    counted_since = bool(journal.records_beginning(body_start(TrayCounted), stop))
    return FinishedShoe(past, opened, counted_since, table.pit.finished_changes)


def _number_opened_at(journal: JournalReader, start: int) -> int:
    """The number of the shoe that a landmark opens, or 0 if it is unreadable."""
    opening = read_event(next(journal.records(start, start + 1)))
    return opening.number if isinstance(opening, ShoeOpened) else 0
