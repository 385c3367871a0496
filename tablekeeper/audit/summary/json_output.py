"""An audit as JSON. The keys are public."""

from dataclasses import asdict
from typing import Any

from tablekeeper.audit.audited import CommissionBoxes, TrayPeriod
from tablekeeper.audit.findings import without_blanks
from tablekeeper.audit.summary.files import Audit, FileRead
from tablekeeper.audit.summary.totals import MoneyTally, ShoeTotal, Totals, in_seat_order
from tablekeeper.money import Currency
from tablekeeper.table.pit import Slip
from tablekeeper.table.tray import itemised


def audit_answer(audit: Audit) -> dict[str, Any]:
    """What `audit --json` prints."""
    return {
        "rules": ", ".join(audit.rules_ids),
        "files": [_file(file) for file in audit.files],
        "simulated": audit.simulated,
        "coups": audit.coups,
        "void_coups": audit.voids,
        "winners": {winner.value: count for winner, count in audit.winners.items()},
        "house_net": _house_net(audit),
        "checked": asdict(audit.checked),
        "findings": [finding.as_json(finding.currency) for finding in audit.findings],
        "corrections": [correction.as_json() for correction in audit.corrections],
        "notes": audit.notes,
        "totals": [_totals(totals) for totals in audit.totals.values()],
        "dealers": {dealer: asdict(tally) for dealer, tally in audit.dealers.items()},
        "trays": [_tray(period) for period in audit.trays],
    }


def _house_net(audit: Audit) -> str | None:
    """None where currencies are mixed, since they cannot be added."""
    if len(audit.totals) > 1:
        return None
    totals = next(iter(audit.totals.values()), Totals(Currency()))
    return totals.currency.plain(totals.all.house_net)


def _file(file: FileRead) -> dict[str, object]:
    if not file.last_hash:
        return {"file": str(file.path)}
    return {"file": str(file.path), "last_record": file.last_record, "last_hash": file.last_hash}


def _totals(totals: Totals) -> dict[str, object]:
    currency = totals.currency
    return {
        "currency": currency.symbol,
        **_coups(totals.all, currency),
        "by_bet": {bet: _wagers(totals.by_bet[bet], currency) for bet in totals.bets},
        "by_seat": {seat: _wagers(totals.by_seat[seat], currency) for seat in totals.seats},
        "by_dealer": {dealer: _coups(tally, currency) for dealer, tally in totals.by_dealer.items()},
        "by_table": {table: _coups(tally, currency) for table, tally in totals.by_table.items()},
        "by_shoe": [_shoe(shoe, currency) for shoe in totals.by_shoe],
        "commission_boxes": {seat: _box(totals.boxes[seat], currency) for seat in in_seat_order(totals.boxes)},
    }


def _shoe(shoe: ShoeTotal, currency: Currency) -> dict[str, object]:
    return {**shoe.where.as_json(), "rules": shoe.rules, **_coups(shoe.tally, currency)}


def _coups(tally: MoneyTally, currency: Currency) -> dict[str, object]:
    return {"coups": tally.coups, **_wagers(tally, currency)}


def _wagers(tally: MoneyTally, currency: Currency) -> dict[str, object]:
    return {
        "wagers": tally.wagers,
        "staked": currency.plain(tally.staked),
        "house_net": currency.plain(tally.house_net),
        "commission": currency.plain(tally.commission),
        "overpaid": currency.plain(tally.overpaid),
        "underpaid": currency.plain(tally.underpaid),
    }


def _box(box: CommissionBoxes, currency: Currency) -> dict[str, object]:
    return {
        "marked": currency.plain(box.marked),
        "collected": currency.plain(box.collected),
        "written_off": currency.plain(box.written_off),
        "owed": currency.plain(box.owed),
    }


def _slip(slip: Slip, currency: Currency) -> dict[str, object]:
    optional = without_blanks({"number": slip.number, "time": slip.at, "by": slip.by})
    return {"kind": slip.movement.name.lower(), "amount": currency.plain(slip.amount), **optional}


def _tray(period: TrayPeriod) -> dict[str, object]:
    def plain(amount: int | None) -> str | None:
        return None if amount is None else period.currency.plain(amount)

    tray = period.tray
    return {
        "opened": period.opened or None,
        "closed": period.closed or None,
        "currency": period.currency.symbol,
        "opening": plain(tray.opening),
        "fills": plain(tray.fills),
        "credits": plain(tray.credits),
        "drop": plain(tray.drop),
        "closing": plain(tray.closing),
        "win": plain(tray.win),
        "expected_win": plain(tray.expected_win),
        "gap": plain(period.gap),
        "table": period.table,
        "slips": [_slip(slip, period.currency) for slip in itemised(tray)],
    }
