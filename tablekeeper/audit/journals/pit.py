"""A shoe's commission boxes and tray periods, added up from its records."""

from collections.abc import Sequence

from tablekeeper.audit.audited import AuditedShoe, BoxEntry, CommissionBoxes, TrayPeriod
from tablekeeper.audit.journals.steps import NotedEvent
from tablekeeper.audit.summary.period import boxes_by_seat
from tablekeeper.betting.settlement import Collect
from tablekeeper.table import events as e
from tablekeeper.table.state import Table


def add_up_boxes(shoe: AuditedShoe, table: Table, noted: Sequence[NotedEvent]) -> None:
    for record, event, before, _ in noted:
        if isinstance(event, e.CommissionCollected):
            amounts = CommissionBoxes(collected=event.amount)
        elif isinstance(event, e.CommissionWrittenOff):
            amounts = CommissionBoxes(written_off=event.amount)
        else:
            continue
        where = shoe.where._replace(at=record.at, dealer=before.pit.dealer, record=record.id)
        shoe.box_entries.append(BoxEntry(event.seat, amounts, where))
    marking = shoe.coups if table.rules.terms.collect is Collect.BOXES else []
    shoe.boxes = boxes_by_seat(marking, shoe.box_entries)


def list_trays(shoe: AuditedShoe, table: Table, noted: Sequence[NotedEvent]) -> None:
    currency = table.rules.currency
    opened_at = ""
    for record, event, _, after in noted:
        if not (isinstance(event, e.TrayCounted) and after.pit.tray):
            continue
        if after.pit.open_tray:
            opened_at = record.at
        else:
            shoe.trays.append(TrayPeriod(after.pit.tray, currency, opened_at, record.at, shoe.table_name))
    if table.pit.open_tray:
        shoe.trays.append(TrayPeriod(table.pit.open_tray, currency, opened_at, table=shoe.table_name))
