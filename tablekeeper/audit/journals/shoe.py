"""One shoe of a journal, audited from its records."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tablekeeper.audit.audited import AuditedShoe, CommissionBoxes, TrayPeriod
from tablekeeper.audit.checks.coup import impossible_cards
from tablekeeper.audit.checks.shuffle import could_be_same, decks_hold
from tablekeeper.audit.corrections import CORRECTION_KINDS, correction_of
from tablekeeper.audit.findings import Finding, FindingKind, Where
from tablekeeper.audit.journals.coup import audit_played, payout_cache_for, wager_key
from tablekeeper.betting.settlement import Collect
from tablekeeper.game.cards import Card
from tablekeeper.game.shoe import CardCount
from tablekeeper.history import replay_steps
from tablekeeper.journal.format import Record
from tablekeeper.table import events as e
from tablekeeper.table.state import Correction, Table
from tablekeeper.text import tr, trn

_ENDS_A_COUP = (e.CoupSettled, e.CoupVoided)
_ABOUT_THE_COUP_IN_PLAY = (e.CardAccepted, e.FaceUpRuled)
_NOTED = {*CORRECTION_KINDS, e.CommissionCollected, e.TrayCounted}


class ChainBreak(NamedTuple):
    """A record that fails its hash, with the id of the record before it (0 if there is none)."""

    record: Record
    previous_id: int


class _NotedEvent(NamedTuple):
    """An event that the audit lists or adds up, with the table on either side of it."""

    record: Record
    event: e.Event
    before: Table
    after: Table


@dataclass
class _ShoeHistory:
    """What one pass through a shoe's records gathers.

    `table` is the shoe after its last record, or None if its opening is lost. `coup_ends` has the id of the record
    that ended each coup. `inconsistent` holds settlements that do not follow from the records before them.
    """

    table: Table | None = None
    coup_ends: list[int] = field(default_factory=list)
    noted: list[_NotedEvent] = field(default_factory=list)
    unreadable: list[Record] = field(default_factory=list)
    inconsistent: list[Record] = field(default_factory=list)


def audit_shoe(where: Where, records: Sequence[Record], breaks: Sequence[ChainBreak]) -> AuditedShoe:
    """Run every check that needs no other shoe."""
    history = _read_history(records)
    table = history.table
    if table is None:
        shoe = AuditedShoe(where, rules=None)
    else:
        shoe = AuditedShoe(
            where._replace(shoe=str(table.shoe_number)),
            table.rules,
            table_name=table.pit.table,
            simulated=table.pit.simulated,
            table=table,
        )
        _check_coups(shoe, table, history.coup_ends)
        _check_cards(shoe, table, history.noted)
        _list_corrections(shoe, history.noted)
        _add_up_boxes(shoe, table, history.noted)
        _list_trays(shoe, table, history.noted)
    _check_records(shoe, history, breaks)
    return shoe


def _read_history(records: Sequence[Record]) -> _ShoeHistory:
    history = _ShoeHistory()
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
                history.noted.append(_NotedEvent(record, event, before, after))
        before = after
    history.table = before
    return history


def _follows(settled: e.CoupSettled, before: Table) -> bool:
    """Whether a settlement is of the coup that the records before it describe."""
    same_wagers = set(map(wager_key, settled.payouts)) == set(map(wager_key, before.wagers))
    return settled.coup == before.coup and settled.number == before.number and same_wagers


def _place_of_record(shoe: AuditedShoe, record: Record, coup_index: int | None) -> Where:
    """Where a record is, given the coup that it is about. The coup in play is not audited, so it has no place."""
    where = shoe.where
    if coup_index is not None and shoe.table:
        if 0 <= coup_index < len(shoe.coups):
            where = shoe.place_of(shoe.coups[coup_index])
        else:
            where = where._replace(dealer=shoe.table.pit.dealer)
    return where._replace(at=record.at, record=record.id)


def _check_coups(shoe: AuditedShoe, table: Table, coup_ends: Sequence[int]) -> None:
    cache = payout_cache_for(table.rules)
    for index, (played, record_id) in enumerate(zip(table.played, coup_ends, strict=True)):
        coup, findings = audit_played(played, index, record_id, cache)
        shoe.coups.append(coup)
        if findings:
            shoe.report(findings, shoe.place_of(coup))


def _check_cards(shoe: AuditedShoe, table: Table, noted: Sequence[_NotedEvent]) -> None:
    """Report each card that the decks cannot hold."""
    decks = table.rules.decks
    any_accepted = any(isinstance(step.event, e.CardAccepted) for step in noted)
    if not any_accepted and decks_hold(decks, table.shoe.seen):
        return
    turned = [table.burn.turned] if table.burn and table.burn.turned else []
    count = CardCount(decks, turned)
    uncounted = Counter(table.shoe.seen) - Counter(turned)
    for coup, played in zip(shoe.coups, table.played, strict=True):
        cards = played.coup.cards
        too_many = impossible_cards(cards, count)
        # An accepted card's finding also gives the reason, so it takes the place of the count's.
        accepted = _accepted_cards(played.corrections, cards)
        shoe.report(accepted or too_many, shoe.place_of(coup))
        uncounted -= Counter(cards)

    # The coup in play, and cards that a ruling burned, belong to no audited coup.
    where = shoe.where._replace(dealer=table.pit.dealer)
    shoe.report(_accepted_cards(table.corrections, table.coup.cards), where)
    shoe.report(impossible_cards(list(uncounted.elements()), count), where)


def _accepted_cards(corrections: Sequence[Correction], cards: Sequence[Card]) -> list[Finding]:
    """A finding for each accepted card that is still among `cards`. One that was taken back was only mistyped."""
    findings = []
    for correction in corrections:
        event = correction.event
        if isinstance(event, e.CardAccepted) and any(could_be_same(event.card, card) for card in cards):
            message = tr(
                "The shoe cannot hold this {card}. It was accepted: {reason}", card=event.card.face, reason=event.reason
            )
            findings.append(Finding(FindingKind.IMPOSSIBLE_CARD, message))
    return findings


def _list_corrections(shoe: AuditedShoe, noted: Sequence[_NotedEvent]) -> None:
    for record, event, before, _ in noted:
        right_pin = isinstance(event, e.PinTried) and event.right
        if type(event) not in CORRECTION_KINDS or right_pin:
            continue
        where = _place_of_record(shoe, record, _coup_index_of(event, before))
        if not where.dealer:
            where = where._replace(dealer=before.pit.dealer)
        shoe.corrections.append(correction_of(event, before, where))


def _coup_index_of(event: e.Event, before: Table) -> int | None:
    """The index of the coup that a correction is about, if it is about one."""
    if isinstance(event, _ABOUT_THE_COUP_IN_PLAY):
        return before.number - 1
    number: int | None = getattr(event, "number", None)
    return None if number is None else number - 1


def _add_up_boxes(shoe: AuditedShoe, table: Table, noted: Sequence[_NotedEvent]) -> None:
    boxes: dict[str, CommissionBoxes] = defaultdict(CommissionBoxes)
    if table.rules.terms.collect is Collect.BOXES:
        for seat, marked in _marked_by_seat(shoe).items():
            boxes[seat] = CommissionBoxes(marked=marked)
    for _, event, _, _ in noted:
        if isinstance(event, e.CommissionCollected):
            boxes[event.seat] = boxes[event.seat].plus(CommissionBoxes(collected=event.amount))
        elif isinstance(event, e.CommissionWrittenOff):
            boxes[event.seat] = boxes[event.seat].plus(CommissionBoxes(written_off=event.amount))
    shoe.boxes = dict(boxes)


def _marked_by_seat(shoe: AuditedShoe) -> dict[str, int]:
    marked: dict[str, int] = defaultdict(int)
    for coup in shoe.coups:
        for payout in coup.payouts:
            if payout.commission:
                marked[payout.seat] += payout.marked
    return marked


def _list_trays(shoe: AuditedShoe, table: Table, noted: Sequence[_NotedEvent]) -> None:
    currency = table.rules.currency
    opened_at = ""
    for record, event, _, after in noted:
        if not (isinstance(event, e.TrayCounted) and after.pit.tray):
            continue
        if after.pit.open_tray:
            opened_at = record.at
        else:
            shoe.trays.append(TrayPeriod(after.pit.tray, currency, opened_at, record.at))
    if table.pit.open_tray:
        shoe.trays.append(TrayPeriod(table.pit.open_tray, currency, opened_at))


def _check_records(shoe: AuditedShoe, history: _ShoeHistory, breaks: Sequence[ChainBreak]) -> None:
    """Report records that were changed, removed or cannot be read."""

    def report(kind: FindingKind, message: str, record: Record) -> None:
        coup_index = bisect_left(history.coup_ends, record.id)
        shoe.report([Finding(kind, message)], _place_of_record(shoe, record, coup_index))

    for chain_break in breaks:
        report(FindingKind.ALTERED, _describe_break(chain_break), chain_break.record)
    # A broken chain or an unreadable record already explains whatever does not add up.
    if not breaks and not history.unreadable:
        for record in history.inconsistent:
            message = tr("Record {number} settles other cards or wagers than were entered.", number=record.id)
            report(FindingKind.ALTERED, message, record)
    for records in _consecutive(history.unreadable):
        message = trn(
            "Record {first} cannot be read, and is left out.",
            "Records {first} to {last} cannot be read, and are left out.",
            len(records),
            first=records[0].id,
            last=records[-1].id,
        )
        report(FindingKind.UNREADABLE, message, records[0])


def _consecutive(records: Sequence[Record]) -> list[list[Record]]:
    """Group records whose ids follow one another."""
    groups: list[list[Record]] = []
    for record in records:
        if groups and record.id == groups[-1][-1].id + 1:
            groups[-1].append(record)
        else:
            groups.append([record])
    return groups


def _describe_break(chain_break: ChainBreak) -> str:
    removed = range(chain_break.previous_id + 1, chain_break.record.id)
    if not removed:
        return tr("Record {number} is not as it was written: it fails its hash.", number=chain_break.record.id)
    return trn(
        "Record {first} has been removed.",
        "Records {first} to {last} have been removed.",
        len(removed),
        first=removed[0],
        last=removed[-1],
    )
