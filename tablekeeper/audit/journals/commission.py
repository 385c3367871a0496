"""Commission that was still in a box when its shoe ended, and what became of it afterwards."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from tablekeeper.audit.audited import AuditedShoe
from tablekeeper.audit.findings import Finding, FindingKind
from tablekeeper.history import read_event, replay, replay_steps
from tablekeeper.journal.format import Record
from tablekeeper.journal.reader import JournalReader
from tablekeeper.money import Currency
from tablekeeper.table import events as e
from tablekeeper.table.state import Table
from tablekeeper.text import tr

_CLEARS_A_BOX = (e.CommissionCollected, e.CommissionWrittenOff)


class _Clearing(NamedTuple):
    """A record that takes commission out of a seat's box."""

    record_id: int
    at: str
    written_off: bool


class OverdueCommission:
    """Checks the boxes of a journal's shoes, up to the record id `stop`.

    `shoe_around` gives the records of the shoe that holds a record id.
    """

    def __init__(self, journal: JournalReader, stop: int, shoe_around: Callable[[int], list[Record]]) -> None:
        self._journal = journal
        self._stop = stop
        self._shoe_around = shoe_around
        # By the id of a clearing, what it left in its box.
        self._left: dict[int, int] = {}

    def check(self, shoe: AuditedShoe, table: Table, records: list[Record]) -> None:
        """Report the boxes that were not cleared after the last of a finished shoe's `records`."""
        last = records[-1]
        owed, deadline = self._owed_at_next_card(table, last)
        opening = replay(records[:1]).table
        carried = opening.pit.owed if opening else {}
        where = shoe.where._replace(at=last.at, dealer=table.pit.dealer, record=last.id)
        currency = table.rules.currency
        for seat in dict.fromkeys([*shoe.boxes, *table.pit.owed]):
            added = table.pit.owed.get(seat, 0) - carried.get(seat, 0)
            amount = _owed_from_this_shoe(owed[seat], added)
            if amount > 0:
                clearings = self._clearings_until(seat, deadline, left=owed[seat] - amount)
                shoe.report([_overdue(seat, amount, currency, clearings)], where)
            elif amount < 0:
                shoe.report([_too_much(seat, -amount, currency)], where)

    def _owed_at_next_card(self, table: Table, last: Record) -> tuple[Counter[str], int]:
        """The boxes at the next shoe's first card, and that card's record id. Until then, collecting is in time."""
        owed = Counter(table.pit.owed)
        for record, event, _ in replay_steps(self._journal.records(last.id + 1, self._stop)):
            if isinstance(event, e.CardDealt):
                return owed, record.id
            if isinstance(event, _CLEARS_A_BOX):
                owed[event.seat] -= event.amount
        return owed, self._stop

    def _clearings_until(self, seat: str, deadline: int, left: int) -> list[_Clearing]:
        """The seat's clearings after `deadline`, until its box is down to `left`. Empty if it never is."""
        clearings = self._clearings[seat]
        first = bisect_right(clearings, deadline, key=lambda clearing: clearing.record_id)
        for index in range(first, len(clearings)):
            left_now = self._left_by(clearings[index])
            if left_now is not None and left_now <= left:
                return clearings[first : index + 1]
        return []

    @cached_property
    def _clearings(self) -> dict[str, list[_Clearing]]:
        """Every clearing of the journal, by seat and in order."""
        records: list[Record] = []
        for kind in _CLEARS_A_BOX:
            records += self._journal.records_beginning(e.body_start(kind), stop=self._stop)
        by_seat = defaultdict(list)
        for record in sorted(records, key=lambda record: record.id):
            event = read_event(record)
            if isinstance(event, _CLEARS_A_BOX):
                by_seat[event.seat].append(_Clearing(record.id, record.at, isinstance(event, e.CommissionWrittenOff)))
        return by_seat

    def _left_by(self, clearing: _Clearing) -> int | None:
        """What a clearing left in its box, or None if its shoe cannot be read."""
        if clearing.record_id not in self._left:
            for record, event, table in replay_steps(self._shoe_around(clearing.record_id)):
                if table and isinstance(event, _CLEARS_A_BOX):
                    self._left[record.id] = table.pit.owed.get(event.seat, 0)
        return self._left.get(clearing.record_id)


def _owed_from_this_shoe(owed_in_all: int, added_by_shoe: int) -> int:
    """Leave out a debt that was carried from an earlier shoe, and reported there. Too much collected is negative."""
    if owed_in_all > 0 and added_by_shoe > 0:
        return min(owed_in_all, added_by_shoe)
    if owed_in_all < 0 and added_by_shoe < 0:
        return max(owed_in_all, added_by_shoe)
    return 0


def _overdue(seat: str, amount: int, currency: Currency, clearings: list[_Clearing]) -> Finding:
    """The finding for commission that was not collected in time. `clearings` later emptied the box of it."""
    facts = {"seat": seat, "amount": currency.show(amount)}
    if clearings and not any(clearing.written_off for clearing in clearings):
        message = tr("Seat {seat}: commission of {amount} was collected late, after its shoe had ended.", **facts)
        return Finding(FindingKind.COMMISSION, message, amount, seat, collected_at=clearings[-1].at)
    sentences = [tr("Seat {seat}: commission of {amount} was not collected when the shoe ended.", **facts)]
    if clearings:
        sentences.append(tr("The box was cleared later, with a write-off."))
    return Finding(FindingKind.COMMISSION, " ".join(sentences), amount, seat)


def _too_much(seat: str, amount: int, currency: Currency) -> Finding:
    message = tr("Seat {seat}: {amount} too much commission was collected.", seat=seat, amount=currency.show(amount))
    return Finding(FindingKind.COMMISSION, message, amount, seat)
