"""One shoe of a journal, audited from its records."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby

from tablekeeper.audit.audited import AuditedShoe, CommissionBoxes, TrayPeriod
from tablekeeper.audit.checks.coup import impossible_cards
from tablekeeper.audit.checks.shuffle import could_be_same, decks_hold
from tablekeeper.audit.corrections import KINDS, corrected
from tablekeeper.audit.findings import Finding, FindingKind, Where
from tablekeeper.audit.journals.coup import audit_played, cashier_of, spot_of
from tablekeeper.betting.settlement import Collect
from tablekeeper.game.cards import Card
from tablekeeper.game.shoe import CardCount
from tablekeeper.history import steps
from tablekeeper.journal.format import Record
from tablekeeper.table import events as e
from tablekeeper.table.state import Correction, Table
from tablekeeper.text import tr, trn

_ENDINGS = (e.CoupSettled, e.CoupVoided)
_ABOUT_THE_COUP_IN_PLAY = (e.CardAccepted, e.FaceUpRuled)
_NOTED = {*KINDS, e.CommissionCollected, e.TrayCounted}


class ShoeAudit:
    """`broken` pairs each record that fails its hash with the id of the record before it."""

    def __init__(self, where: Where, records: Sequence[Record], broken: Sequence[tuple[Record, int]]) -> None:
        self._endings: list[int] = []
        self._noted: list[tuple[Record, e.Event, Table, Table]] = []
        self._unreadable: list[Record] = []
        self._inconsistent: list[Record] = []
        table = self._fold(records)
        if table is None:
            self.shoe = AuditedShoe(where, None)
        else:
            where = where._replace(shoe=str(table.shoe_number))
            pit = table.pit
            self.shoe = AuditedShoe(where, table.rules, table_name=pit.table, simulated=pit.simulated, table=table)
            self._check_coups(table)
            self._check_cards(table)
            self._list_corrections()
            self._count_boxes(table)
            self._list_trays(table)
        self._check_records(broken)

    def _fold(self, records: Sequence[Record]) -> Table | None:
        before = None
        for record, event, table in steps(records):
            kind = type(event)
            if event is None:
                self._unreadable.append(record)
            elif kind is e.ShoeOpened:
                if before:
                    # Only an edit can hide the start of a shoe inside another.
                    self._unreadable += [each for each in records if each.id >= record.id]
                    break
            elif kind is not e.CardDealt and before and table:
                if kind in _ENDINGS:
                    self._endings.append(record.id)
                if isinstance(event, e.CoupSettled) and not _follows(event, before):
                    self._inconsistent.append(record)
                if kind in _NOTED:
                    self._noted.append((record, event, before, table))
            before = table
        return before

    def _place(self, record: Record, index: int | None) -> Where:
        """`index` is of the coup that the record is about; the coup in play has a number but is not audited."""
        shoe, where = self.shoe, self.shoe.where
        if index is not None and shoe.table:
            played = 0 <= index < len(shoe.coups)
            where = shoe.place_of(shoe.coups[index]) if played else where._replace(dealer=shoe.table.pit.dealer)
        return where._replace(at=record.at, record=record.id)

    def _check_coups(self, table: Table) -> None:
        cashier = cashier_of(table.rules)
        for index, (played, record) in enumerate(zip(table.played, self._endings, strict=True)):
            coup, findings = audit_played(played, index, record, cashier)
            self.shoe.coups.append(coup)
            if findings:
                self.shoe.report(findings, self.shoe.place_of(coup))

    def _check_cards(self, table: Table) -> None:
        accepted = any(isinstance(event, e.CardAccepted) for _, event, _, _ in self._noted)
        if not accepted and decks_hold(table.rules.decks, table.shoe.seen):
            return
        shoe = self.shoe
        turned = (table.burn.turned,) if table.burn and table.burn.turned else ()
        count, rest = CardCount(table.rules.decks, turned), Counter(table.shoe.seen) - Counter(turned)
        for coup, played in zip(shoe.coups, table.played, strict=True):
            cards = played.coup.cards
            counted = impossible_cards(cards, count)
            shoe.report(list(_accepted(played.corrections, cards)) or counted, shoe.place_of(coup))
            rest -= Counter(cards)
        outside = [*_accepted(table.corrections, table.coup.cards), *impossible_cards(list(rest.elements()), count)]
        shoe.report(outside, shoe.where._replace(dealer=table.pit.dealer))

    def _list_corrections(self) -> None:
        for record, event, before, _ in self._noted:
            if type(event) not in KINDS or (isinstance(event, e.PinTried) and event.right):
                continue
            number = before.number if isinstance(event, _ABOUT_THE_COUP_IN_PLAY) else getattr(event, "number", None)
            where = self._place(record, None if number is None else number - 1)
            self.shoe.corrections.append(
                corrected(event, before, where._replace(dealer=where.dealer or before.pit.dealer))
            )

    def _count_boxes(self, table: Table) -> None:
        sums: dict[str, list[int]] = defaultdict(lambda: [0, 0, 0])
        for coup in self.shoe.coups if table.rules.terms.collect is Collect.BOXES else ():
            for payout in coup.payouts:
                if payout.commission:
                    sums[payout.seat][0] += payout.marked
        for _, event, _, _ in self._noted:
            if isinstance(event, e.CommissionCollected | e.CommissionWrittenOff):
                sums[event.seat][1 if isinstance(event, e.CommissionCollected) else 2] += event.amount
        self.shoe.boxes = {seat: CommissionBoxes(*amounts) for seat, amounts in sums.items()}

    def _list_trays(self, table: Table) -> None:
        opened, currency = "", table.rules.currency
        for record, event, _, after in self._noted:
            if isinstance(event, e.TrayCounted) and after.pit.tray:
                if after.pit.open_tray:
                    opened = record.at
                else:
                    self.shoe.trays.append(TrayPeriod(after.pit.tray, currency, opened, record.at))
        if table.pit.open_tray:
            self.shoe.trays.append(TrayPeriod(table.pit.open_tray, currency, opened))

    def _check_records(self, broken: Sequence[tuple[Record, int]]) -> None:
        for record, previous in broken:
            self._report(FindingKind.ALTERED, _break_in_chain(record.id, previous), record)
        # Once the chain is broken, whatever does not add up is explained by that.
        for record in () if broken or self._unreadable else self._inconsistent:
            message = tr("Record {number} settles other cards or wagers than were entered.", number=record.id)
            self._report(FindingKind.ALTERED, message, record)
        for _, neighbours in groupby(enumerate(self._unreadable), lambda each: each[1].id - each[0]):
            records = [record for _, record in neighbours]
            message = trn(
                "Record {first} cannot be read, and is left out.",
                "Records {first} to {last} cannot be read, and are left out.",
                len(records),
                first=records[0].id,
                last=records[-1].id,
            )
            self._report(FindingKind.UNREADABLE, message, records[0])

    def _report(self, kind: FindingKind, message: str, record: Record) -> None:
        self.shoe.report([Finding(kind, message)], self._place(record, bisect_left(self._endings, record.id)))


def _follows(settled: e.CoupSettled, before: Table) -> bool:
    """Whether a settlement is of the coup that the records before it describe."""
    same_wagers = set(map(spot_of, settled.payouts)) == set(map(spot_of, before.wagers))
    return settled.coup == before.coup and settled.number == before.number and same_wagers


def _accepted(corrections: Sequence[Correction], cards: Sequence[Card]) -> Iterator[Finding]:
    """A card that was accepted and then taken back is a slip, not a finding."""
    for correction in corrections:
        event = correction.event
        if isinstance(event, e.CardAccepted) and any(could_be_same(event.card, card) for card in cards):
            facts = {"card": event.card.face, "reason": event.reason}
            yield Finding(
                FindingKind.IMPOSSIBLE_CARD, tr("The shoe cannot hold this {card}. It was accepted: {reason}", **facts)
            )


def _break_in_chain(number: int, previous: int) -> str:
    if number - previous <= 1:
        return tr("Record {number} is not as it was written: it fails its hash.", number=number)
    return trn(
        "Record {first} has been removed.",
        "Records {first} to {last} have been removed.",
        number - previous - 1,
        first=previous + 1,
        last=number - 1,
    )
