"""A journal opened for auditing. Opening reads only its index, and a shoe only its own records and its neighbours'."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from tablekeeper.audit.audited import AuditedShoe
from tablekeeper.audit.checks.shuffle import CardOrder, check_shuffle, order_of
from tablekeeper.audit.findings import Finding, FindingKind, Where
from tablekeeper.audit.journals.shoe import ShoeAudit
from tablekeeper.audit.summary.filter import Filter
from tablekeeper.history import replay, steps
from tablekeeper.journal.format import Record
from tablekeeper.journal.reader import JournalReader
from tablekeeper.progress import Progress, unwatched
from tablekeeper.table import events as e
from tablekeeper.table.state import Table
from tablekeeper.text import tr


class JournalSource:
    """The journal as it stood when opened: open it again to see later coups. A shoe may have no coups."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.notes: list[str] = []
        self._journal = JournalReader(path)
        try:
            last = self._journal.last()
            self._stop = last.id + 1 if last else 0
            landmarks = [each for each in self._journal.landmarks() if each[0] < self._stop]
            first = next(self._journal.records(0, landmarks[0][0] if landmarks else self._stop), None)
        except BaseException:
            self.close()
            raise
        # Records that come before any opening are a shoe whose opening is lost.
        self._landmarks = [(first.id, first.at), *landmarks] if first else landmarks
        self.last_hash = last.hash.hex() if last and last.hash else ""
        self.last_record = last.id if last else 0
        self._latest = (-1, CardOrder())

    def __len__(self) -> int:
        return len(self._landmarks)

    def name(self, index: int) -> str:
        start = self._landmarks[index][0]
        table = replay(list(self._journal.records(start, start + 1))).table
        return str(table.shoe_number) if table else ""

    def find(self, name: str) -> int | None:
        """The index of the shoe with this number. One that was opened again untouched is found at its last opening."""
        if not name.isdecimal() or len(name) > 18:
            return None
        index = bisect_right(range(len(self)), int(name), key=lambda each: int(self.name(each) or 0)) - 1
        return index if index >= 0 and self.name(index) == name else None

    def shoe(self, index: int) -> AuditedShoe:
        records = self._records(index)
        broken = [(record, self._id_before(record)) for record in self._journal.altered(records)]
        shoe = ShoeAudit(Where(str(self.path), index, at=self._started(index)), records, broken).shoe
        earlier, order = self._order_before(index), order_of(shoe)
        check_shuffle(shoe, order, earlier)
        self._latest = (index, order if order.cards else earlier)
        if shoe.table and shoe.table.pit.owed and (shoe.table.shoe_finished or index + 1 < len(self)):
            self._check_boxes(shoe, shoe.table, records[-1])
        shoe.findings.sort(key=lambda each: len(shoe.coups) if each.where.coup_index is None else each.where.coup_index)
        return shoe

    def shoes(self, wanted: Filter, progress: Progress = unwatched) -> Iterator[AuditedShoe]:
        """Every shoe that could hold something wanted, whole."""
        for index in range(len(self)):
            progress(index, len(self))
            following = self._started(index + 1) if index + 1 < len(self) else None
            if wanted.overlaps(self._started(index), following) and (
                not wanted.shoe or self.name(index) == wanted.shoe
            ):
                yield self.shoe(index)

    def close(self) -> None:
        self._journal.close()

    def _started(self, index: int) -> str:
        return str(self._landmarks[index][1])

    def _records(self, index: int) -> list[Record]:
        stop = self._landmarks[index + 1][0] if index + 1 < len(self) else self._stop
        return list(self._journal.records(self._landmarks[index][0], stop))

    def _id_before(self, record: Record) -> int:
        before = self._journal.last(record.id)
        return before.id if before else 0

    def _order_before(self, index: int) -> CardOrder:
        """The cards of the last shoe before this one that dealt any."""
        for earlier in reversed(range(index)):
            if self._latest[0] == earlier:
                return self._latest[1]
            table = replay(self._records(earlier)).table
            if table and (cards := [card for played in table.played for card in played.coup.cards]):
                return CardOrder(cards, str(table.shoe_number))
        return CardOrder()

    def _check_boxes(self, shoe: AuditedShoe, table: Table, last: Record) -> None:
        """Commission is due when the shoe ends. Collected before the next shoe's first card, it is in time."""
        owed = Counter(table.pit.owed)
        for _, event, _ in steps(self._journal.records(last.id + 1, self._stop)):
            if isinstance(event, e.CardDealt):
                break
            if isinstance(event, e.CommissionCollected | e.CommissionWrittenOff):
                owed[event.seat] -= event.amount
        where = shoe.where._replace(at=last.at, dealer=table.pit.dealer, record=last.id)
        for seat, boxes in shoe.boxes.items():
            # A debt carried from an earlier shoe was reported there.
            amount = min(owed[seat], boxes.owed) if owed[seat] > 0 else max(owed[seat], boxes.owed)
            if amount * owed[seat] > 0:
                facts = {"seat": seat, "amount": table.rules.currency.show(abs(amount))}
                if amount > 0:
                    message = tr("Seat {seat}: commission of {amount} was not collected when the shoe ended.", **facts)
                else:
                    message = tr("Seat {seat}: {amount} too much commission was collected.", **facts)
                shoe.report([Finding(FindingKind.COMMISSION, message, abs(amount), seat)], where)
