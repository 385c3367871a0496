"""The commission and the trays of a shoe that belong to one period."""

from collections import defaultdict
from collections.abc import Callable, Iterable

from tablekeeper.audit.audited import AuditedCoup, AuditedShoe, BoxEntry, CommissionBoxes, TrayPeriod
from tablekeeper.audit.findings import Where


def boxes_by_seat(coups: Iterable[AuditedCoup], entries: Iterable[BoxEntry]) -> dict[str, CommissionBoxes]:
    """The commission marked on some coups, with some collections and write-offs."""
    marked: dict[str, int] = defaultdict(int)
    for coup in coups:
        for payout in coup.payouts:
            if payout.commission:
                marked[payout.seat] += payout.marked
    boxes = {seat: CommissionBoxes(marked=amount) for seat, amount in marked.items() if amount}
    for entry in entries:
        boxes[entry.seat] = entry.amounts.plus(boxes.get(entry.seat, CommissionBoxes()))
    return boxes


def boxes_within(shoe: AuditedShoe, is_wanted: Callable[[AuditedCoup | Where], bool]) -> dict[str, CommissionBoxes]:
    """By seat, what was marked, collected or written off at a wanted time and by a wanted dealer."""
    if not shoe.boxes:
        return {}
    return boxes_by_seat(filter(is_wanted, shoe.coups), [entry for entry in shoe.box_entries if is_wanted(entry.where)])


def trays_within(shoe: AuditedShoe, is_in_period: Callable[[str], bool]) -> list[TrayPeriod]:
    """The trays whose figures were taken in the period, so that each closing count is in one period only."""
    return [period for period in shoe.trays if is_in_period(period.closed or _last_moved(shoe, period))]


def _last_moved(shoe: AuditedShoe, period: TrayPeriod) -> str:
    """When an open tray reached the figures that it has at the end of its shoe."""
    last_coup = shoe.coups[-1].at if shoe.coups else shoe.where.at
    return max(last_coup, period.opened)
