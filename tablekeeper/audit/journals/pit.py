"""A shoe's commission boxes and tray periods, added up from its records."""

from collections import defaultdict
from collections.abc import Sequence

from tablekeeper.audit.audited import AuditedShoe, CommissionBoxes, TrayPeriod
from tablekeeper.audit.journals.steps import NotedEvent
from tablekeeper.betting.settlement import Collect
from tablekeeper.table import events as e
from tablekeeper.table.state import Table


def add_up_boxes(shoe: AuditedShoe, table: Table, noted: Sequence[NotedEvent]) -> None:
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


def list_trays(shoe: AuditedShoe, table: Table, noted: Sequence[NotedEvent]) -> None:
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
