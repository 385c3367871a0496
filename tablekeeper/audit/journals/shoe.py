"""One shoe of a journal, audited from its records."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from tablekeeper.audit.audited import AuditedShoe
from tablekeeper.audit.checks.coup import impossible_cards
from tablekeeper.audit.checks.shuffle import could_be_same, decks_hold
from tablekeeper.audit.findings import Finding, FindingKind, Where
from tablekeeper.audit.journals.changes import check_trails, list_corrections
from tablekeeper.audit.journals.coup import audit_played, payout_cache_for
from tablekeeper.audit.journals.losses import report_losses
from tablekeeper.audit.journals.pit import add_up_boxes, list_trays
from tablekeeper.audit.journals.steps import NotedEvent, ShoeHistory, place_of_record, read_history
from tablekeeper.game.cards import Card
from tablekeeper.game.shoe import CardCount
from tablekeeper.history import LaterChange
from tablekeeper.journal.format import Record
from tablekeeper.table import events as e
from tablekeeper.table.state import Correction, Table
from tablekeeper.text import tr, trn


class ChainBreak(NamedTuple):
    """A record that fails its hash, with the id of the record before it (0 if there is none)."""

    record: Record
    previous_id: int


def audit_shoe(
    where: Where, records: Sequence[Record], breaks: Sequence[ChainBreak], later: Sequence[LaterChange]
) -> AuditedShoe:
    """Run every check that needs no other shoe. `later` has the changes to finished shoes recorded after this one."""
    history = read_history(records, later)
    table = history.table
    if table is None:
        shoe = AuditedShoe(where, rules=None)
    else:
        shoe = AuditedShoe(
            where._replace(shoe=str(table.shoe_number), table=table.pit.table),
            table.rules,
            table_name=table.pit.table,
            simulated=table.pit.simulated,
            table=table,
        )
        _check_coups(shoe, table, history.coup_ends)
        _check_cards(shoe, table, history.noted)
        list_corrections(shoe, history.noted)
        check_trails(shoe, table, records[-1], _coups_with_gaps(history, breaks))
        add_up_boxes(shoe, table, history.noted)
        list_trays(shoe, table, history.noted)
        report_losses(shoe, history.noted)
    _check_records(shoe, history, breaks)
    return shoe


def _coups_with_gaps(history: ShoeHistory, breaks: Sequence[ChainBreak]) -> set[int]:
    """The indexes of the coups that lack some of their records."""
    after_gaps = [record for record, previous_id in breaks if record.id > previous_id + 1]
    return {bisect_left(history.coup_ends, record.id) for record in after_gaps + history.unreadable}


def _check_coups(shoe: AuditedShoe, table: Table, coup_ends: Sequence[int]) -> None:
    cache = payout_cache_for(table.rules)
    for index, (played, record_id) in enumerate(zip(table.played, coup_ends, strict=True)):
        coup, findings = audit_played(played, index, record_id, cache)
        shoe.coups.append(coup)
        if findings:
            shoe.report(findings, shoe.place_of(coup))


def _check_cards(shoe: AuditedShoe, table: Table, noted: Sequence[NotedEvent]) -> None:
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


def _check_records(shoe: AuditedShoe, history: ShoeHistory, breaks: Sequence[ChainBreak]) -> None:
    """Report records that were changed, removed or cannot be read."""

    def report(kind: FindingKind, message: str, record: Record) -> None:
        coup_index = bisect_left(history.coup_ends, record.id)
        shoe.report([Finding(kind, message)], place_of_record(shoe, record, coup_index))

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
