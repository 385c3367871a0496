"""A journal opened for auditing. Opening reads only its index; a shoe is read when it is asked for."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from tablekeeper.audit.audited import AuditedShoe
from tablekeeper.audit.checks.shuffle import CardOrder, check_shuffle, order_of
from tablekeeper.audit.corrections import change_of_rules
from tablekeeper.audit.findings import Finding, Where
from tablekeeper.audit.journals.commission import OverdueCommission
from tablekeeper.audit.journals.losses import unsettled_note
from tablekeeper.audit.journals.shoe import ChainBreak, audit_shoe
from tablekeeper.audit.summary.filter import Filter
from tablekeeper.history import LaterChange, as_changed, later_changes, read_event, replay
from tablekeeper.journal.format import Record
from tablekeeper.journal.reader import JournalReader
from tablekeeper.progress import Progress, ignore_progress
from tablekeeper.table import events as e
from tablekeeper.table.state import Table

_MOST_DIGITS_IN_A_SHOE_NUMBER = 18


class _ShoeStart(NamedTuple):
    """The id and time of a shoe's first record."""

    record_id: int
    at: str


class JournalSource:
    """A journal as it stood when opened: open it again to see later coups. A shoe may have no coups.

    With `until`, it is the journal as it stood at that record.
    """

    def __init__(self, path: Path, until: int | None = None) -> None:
        self.path = path
        self.notes: list[str] = []
        self._journal = JournalReader(path)
        try:
            last = self._journal.last() if until is None else self._journal.last(until + 1)
            self._stop = last.id + 1 if last else 0
            self._starts = self._find_starts()
        except BaseException:
            self.close()
            raise
        self.last_hash = last.hash.hex() if last and last.hash else ""
        self.last_record = last.id if last else 0
        self.last_at = last.at if last else ""
        # The latest cards dealt, by the index of the shoe last audited. It saves a pass from reading each shoe twice.
        self._kept_order: dict[int, CardOrder] = {}
        self._overdue = OverdueCommission(self._journal, self._stop, self._records_around)
        # The changes to finished shoes among the records from `_searched_from` on.
        self._later: list[LaterChange] = []
        self._searched_from = self._stop

    def _find_starts(self) -> list[_ShoeStart]:
        # The table may have opened another shoe since the last record was read.
        starts = [_ShoeStart(record_id, at) for record_id, at in self._journal.landmarks() if record_id < self._stop]
        first_opening = starts[0].record_id if starts else self._stop
        # Records that come before any opening are a shoe whose opening is lost.
        if stray := next(self._journal.records(stop=first_opening), None):
            return [_ShoeStart(stray.id, stray.at), *starts]
        return starts

    def __len__(self) -> int:
        return len(self._starts)

    def name(self, index: int) -> str:
        """The shoe's number, or nothing if its opening is lost."""
        table = self._as_opened(index)
        return str(table.shoe_number) if table else ""

    def find(self, name: str) -> int | None:
        """The index of the shoe with this number. One that was opened again untouched is found at its last opening."""
        if not name.isdecimal() or len(name) > _MOST_DIGITS_IN_A_SHOE_NUMBER:
            return None
        stop = bisect_right(range(len(self)), int(name), key=self._number_reached)
        index = self._last_named_before(stop)
        return index if index is not None and self.name(index) == name else None

    def shoe(self, index: int) -> AuditedShoe:
        """Audit one shoe. Its findings are in the order of its coups, and those of no coup come last."""
        records = self._records(index)
        breaks = [ChainBreak(record, self._id_before(record)) for record in self._journal.altered(records)]
        shoe = audit_shoe(self.place(index), records, breaks, self._changes_after(index))
        self._check_shuffle(shoe, index)
        table = shoe.table
        if table:
            self._list_change_of_rules(shoe, index, records[0])
        if table and table.coup.size and (note := unsettled_note(table)) not in self.notes:
            self.notes.append(note)
        if table and table.pit.owed and (table.shoe_finished or not self._is_last(index)):
            self._overdue.check(shoe, table, records)
        shoe.findings.sort(key=_in_coup_order)
        shoe.corrections.sort(key=lambda correction: correction.where.record or 0)
        return shoe

    def shoes(self, wanted: Filter, progress: Progress = ignore_progress) -> Iterator[AuditedShoe]:
        """Every shoe that could hold something wanted, whole."""
        self.verify()
        for index in range(len(self)):
            progress(index, len(self))
            if self._could_hold(wanted, index) and (shoe := self.counted(index)):
                yield shoe

    def counted(self, index: int) -> AuditedShoe | None:
        """As much of a shoe as counts in this file."""
        return self.shoe(index)

    def last_table_name(self) -> str:
        table = replay(self._records(len(self) - 1)).table if self._starts else None
        return table.pit.table if table else ""

    def verify(self) -> None:
        """Check every page of the file."""
        self._journal.verify()

    def place(self, index: int) -> Where:
        """Where a shoe is, without reading it."""
        return Where(str(self.path), index, at=self.started(index))

    def index_of(self, record_id: int) -> int:
        """The index of the shoe that holds a record."""
        return bisect_right(self._starts, record_id, key=lambda start: start.record_id) - 1

    def spans(self, wanted: Filter, index: int) -> bool:
        """Whether a shoe was open at a wanted time."""
        return wanted.overlaps(self.started(index), None if self._is_last(index) else self.started(index + 1))

    def close(self) -> None:
        self._journal.close()

    def _could_hold(self, wanted: Filter, index: int) -> bool:
        if not self.spans(wanted, index) and not self._was_changed_within(wanted, index):
            return False
        return not wanted.shoe or self.name(index) == wanted.shoe

    def _was_changed_within(self, wanted: Filter, index: int) -> bool:
        """Whether the shoe was changed after its end at a wanted time, so that the period must list the change."""
        times = [record.at for record, change in self._changes_after(index) if change.opened == self.started(index)]
        return any(wanted.overlaps(at, at) for at in times)

    def _changes_after(self, index: int) -> list[LaterChange]:
        """The changes to finished shoes that were recorded after this shoe. No record is searched twice."""
        end = self._end(index)
        if end < self._searched_from:
            self._later = later_changes(self._journal, end, self._searched_from) + self._later
            self._searched_from = end
        return self._later[bisect_left(self._later, end, key=lambda change: change.record.id) :]

    def _as_opened(self, index: int) -> Table | None:
        """The shoe after its first record, or None if its opening is lost."""
        start = self._starts[index].record_id
        return replay(list(self._journal.records(start, start + 1))).table

    def _number_reached(self, index: int) -> int:
        """A shoe whose opening is lost counts as the one before it, which keeps the numbers in order for a search."""
        named = self._last_named_before(index + 1)
        return 0 if named is None else int(self.name(named))

    def _last_named_before(self, stop: int) -> int | None:
        return next((index for index in reversed(range(stop)) if self.name(index)), None)

    def _is_last(self, index: int) -> bool:
        return index == len(self) - 1

    def started(self, index: int) -> str:
        """When a shoe was opened."""
        # An edited record's time may not be text.
        return str(self._starts[index].at)

    def _end(self, index: int) -> int:
        """The id after the shoe's last record."""
        return self._stop if self._is_last(index) else self._starts[index + 1].record_id

    def _records(self, index: int) -> list[Record]:
        return list(self._journal.records(self._starts[index].record_id, self._end(index)))

    def _records_around(self, record_id: int) -> list[Record]:
        """The records of the shoe that holds this one."""
        return self._records(self.index_of(record_id))

    def _id_before(self, record: Record) -> int:
        before = self._journal.last(record.id)
        return before.id if before else 0

    def _check_shuffle(self, shoe: AuditedShoe, index: int) -> None:
        earlier = self._order_before(index)
        order = order_of(shoe)
        check_shuffle(shoe, order, earlier)
        self._kept_order = {index: order if order.cards else earlier}

    def _order_before(self, index: int) -> CardOrder:
        """The cards of the last shoe before this one that dealt any."""
        for earlier in reversed(range(index)):
            if earlier in self._kept_order:
                return self._kept_order[earlier]
            table = replay(self._records(earlier)).table
            if table is None:
                continue
            table = as_changed(table, self.started(earlier), self._changes_after(earlier))
            if cards := [card for played in table.played for card in played.coup.cards]:
                return CardOrder(cards, str(table.shoe_number))
        return CardOrder()

    def _list_change_of_rules(self, shoe: AuditedShoe, index: int, opening: Record) -> None:
        """List rules that the shoe opened with, unless the shoe before had them, or had them waiting."""
        before = self._as_opened(index - 1) if index else None
        if before is None or before.rules == shoe.rules:
            return
        ended = replay(self._records(index - 1)).table
        event = read_event(opening)
        if ended and ended.coming_rules != shoe.rules and isinstance(event, e.ShoeOpened):
            where = shoe.where._replace(record=opening.id, dealer=event.pit.dealer)
            shoe.corrections.insert(0, change_of_rules(event, before.rules, where))


def _in_coup_order(finding: Finding) -> tuple[bool, int | None]:
    index = finding.where.coup_index
    return index is None, index
