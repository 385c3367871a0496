"""A journal opened for auditing. Opening reads only its index, and a shoe only its own records and its neighbours'."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from tablekeeper.audit.audited import AuditedShoe
from tablekeeper.audit.checks.shuffle import CardOrder, check_shuffle, order_of
from tablekeeper.audit.findings import Finding, FindingKind, Where
from tablekeeper.audit.journals.shoe import ChainBreak, audit_shoe
from tablekeeper.audit.summary.filter import Filter
from tablekeeper.history import replay, replay_steps
from tablekeeper.journal.format import Record
from tablekeeper.journal.reader import JournalReader
from tablekeeper.money import Currency
from tablekeeper.progress import Progress, ignore_progress
from tablekeeper.table import events as e
from tablekeeper.table.state import Table
from tablekeeper.text import tr

_MOST_DIGITS_IN_A_SHOE_NUMBER = 18


class _ShoeStart(NamedTuple):
    """The id and time of a shoe's first record."""

    record_id: int
    at: str


class JournalSource:
    """A journal as it stood when opened: open it again to see later coups. A shoe may have no coups."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.notes: list[str] = []
        self._journal = JournalReader(path)
        try:
            last = self._journal.last()
            self._stop = last.id + 1 if last else 0
            self._starts = self._find_starts()
        except BaseException:
            self.close()
            raise
        self.last_hash = last.hash.hex() if last and last.hash else ""
        self.last_record = last.id if last else 0
        # The latest cards dealt, by the index of the shoe last audited. It saves a pass from reading each shoe twice.
        self._kept_order: dict[int, CardOrder] = {}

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
        start = self._starts[index].record_id
        opening = list(self._journal.records(start, start + 1))
        table = replay(opening).table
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
        shoe = audit_shoe(Where(str(self.path), index, at=self._started(index)), records, breaks)
        self._check_shuffle(shoe, index)
        table = shoe.table
        if table and table.pit.owed and (table.shoe_finished or not self._is_last(index)):
            self._check_boxes(shoe, table, records[-1])
        shoe.findings.sort(key=_in_coup_order)
        return shoe

    def shoes(self, wanted: Filter, progress: Progress = ignore_progress) -> Iterator[AuditedShoe]:
        """Every shoe that could hold something wanted, whole."""
        for index in range(len(self)):
            progress(index, len(self))
            if self._could_hold(wanted, index):
                yield self.shoe(index)

    def close(self) -> None:
        self._journal.close()

    def _could_hold(self, wanted: Filter, index: int) -> bool:
        ended = None if self._is_last(index) else self._started(index + 1)
        if not wanted.overlaps(self._started(index), ended):
            return False
        return not wanted.shoe or self.name(index) == wanted.shoe

    def _number_reached(self, index: int) -> int:
        """A shoe whose opening is lost counts as the one before it, which keeps the numbers in order for a search."""
        named = self._last_named_before(index + 1)
        return 0 if named is None else int(self.name(named))

    def _last_named_before(self, stop: int) -> int | None:
        return next((index for index in reversed(range(stop)) if self.name(index)), None)

    def _is_last(self, index: int) -> bool:
        return index == len(self) - 1

    def _started(self, index: int) -> str:
        # An edited record's time may not be text.
        return str(self._starts[index].at)

    def _records(self, index: int) -> list[Record]:
        stop = self._stop if self._is_last(index) else self._starts[index + 1].record_id
        return list(self._journal.records(self._starts[index].record_id, stop))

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
            if cards := [card for played in table.played for card in played.coup.cards]:
                return CardOrder(cards, str(table.shoe_number))
        return CardOrder()

    def _check_boxes(self, shoe: AuditedShoe, table: Table, last: Record) -> None:
        """Report commission boxes that were not cleared after the shoe's `last` record."""
        owed = self._owed_at_next_card(table, last)
        where = shoe.where._replace(at=last.at, dealer=table.pit.dealer, record=last.id)
        for seat, boxes in shoe.boxes.items():
            if amount := _owed_from_this_shoe(owed[seat], boxes.owed):
                shoe.report([_box_finding(seat, amount, table.rules.currency)], where)

    def _owed_at_next_card(self, table: Table, last: Record) -> Counter[str]:
        """Commission is due when the shoe ends. Collected before the next shoe's first card, it is in time."""
        owed = Counter(table.pit.owed)
        for _, event, _ in replay_steps(self._journal.records(last.id + 1, self._stop)):
            if isinstance(event, e.CardDealt):
                break
            if isinstance(event, e.CommissionCollected | e.CommissionWrittenOff):
                owed[event.seat] -= event.amount
        return owed


def _in_coup_order(finding: Finding) -> tuple[bool, int | None]:
    index = finding.where.coup_index
    return index is None, index


def _owed_from_this_shoe(owed_in_all: int, added_by_shoe: int) -> int:
    """Leave out a debt that was carried from an earlier shoe, and reported there. Too much collected is negative."""
    if owed_in_all > 0 and added_by_shoe > 0:
        return min(owed_in_all, added_by_shoe)
    if owed_in_all < 0 and added_by_shoe < 0:
        return max(owed_in_all, added_by_shoe)
    return 0


def _box_finding(seat: str, owed: int, currency: Currency) -> Finding:
    facts = {"seat": seat, "amount": currency.show(abs(owed))}
    if owed > 0:
        message = tr("Seat {seat}: commission of {amount} was not collected when the shoe ended.", **facts)
    else:
        message = tr("Seat {seat}: {amount} too much commission was collected.", **facts)
    return Finding(FindingKind.COMMISSION, message, abs(owed), seat)
