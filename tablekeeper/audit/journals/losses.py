"""Play that a journal knows it does not hold: a lost end, or a coup left unsettled."""

from collections.abc import Sequence

from tablekeeper.audit.audited import AuditedShoe
from tablekeeper.audit.findings import Finding, FindingKind
from tablekeeper.audit.journals.steps import NotedEvent, place_of_record
from tablekeeper.game.cards import show_cards
from tablekeeper.table.events import CoupAbandoned, EndLost
from tablekeeper.table.state import Table
from tablekeeper.text import tr, trn

_TO_THE_MINUTE = len("2026-03-14T20:00")


def report_losses(shoe: AuditedShoe, noted: Sequence[NotedEvent]) -> None:
    for step in noted:
        if isinstance(step.event, EndLost):
            finding = Finding(FindingKind.UNREADABLE, _describe_lost_end(step.event))
        elif isinstance(step.event, CoupAbandoned):
            finding = Finding(FindingKind.UNCHECKED, _describe_abandoned(step.event))
        else:
            continue
        shoe.report([finding], place_of_record(shoe, step.record, None))


def _describe_lost_end(event: EndLost) -> str:
    time = event.after_time[:_TO_THE_MINUTE].replace("T", " ")
    if event.backup:
        cause = tr("Play went on from a backup of {file} that ends at {time}.", file=event.file, time=time)
    else:
        cause = tr("This journal was rescued from {file}, as far as {time}.", file=event.file, time=time)
    if not event.saved:
        return f"{cause} {tr('Any later coups are missing here, and were not checked.')}"
    missing = trn(
        "{n} later record is missing here, and was not checked.",
        "{n} later records are missing here. Their coups were not checked.",
        event.saved - event.after,
    )
    return f"{cause} {missing}"


def _describe_abandoned(event: CoupAbandoned) -> str:
    return tr(
        "Coup {number} of shoe {shoe} in {file} was left unsettled, with {cards} out and {staked} staked.",
        number=event.coup_number,
        shoe=event.shoe,
        file=event.file,
        cards=show_cards(event.coup.cards),
        staked=event.staked,
    )


def unsettled_note(table: Table) -> str:
    """The note for a journal that ends with cards out. Its table may still be open, so this is no finding."""
    return tr(
        "Coup {number} of shoe {shoe} has {cards} out and is not settled, so it is not counted.",
        number=table.number,
        shoe=table.shoe_number,
        cards=show_cards(table.coup.cards),
    )
