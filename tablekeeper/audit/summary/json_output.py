"""An audit as programs read it. The JSON keys are public."""

from typing import Any

from tablekeeper.audit.audited import CommissionBoxes, TrayPeriod
from tablekeeper.audit.summary.files import Audit, FileRead
from tablekeeper.audit.summary.totals import MoneyTally, Totals, in_seat_order
from tablekeeper.money import Currency


def audit_answer(audit: Audit) -> dict[str, Any]:
    """`house_net` is null where currencies are mixed; `totals` has an entry for each."""
    sums = list(audit.totals.values()) or [Totals(Currency())]
    return {
        "rules": ", ".join(audit.rules_ids),
        "files": [_file(file) for file in audit.files],
        "simulated": audit.simulated,
        "coups": audit.coups,
        "void_coups": audit.voids,
        "winners": {winner.value: count for winner, count in audit.winners.items()},
        "house_net": sums[0].currency.plain(sums[0].all.house_net) if len(sums) == 1 else None,
        "findings": [finding.as_json(finding.currency) for finding in audit.findings],
        "corrections": [correction.as_json() for correction in audit.corrections],
        "notes": audit.notes,
        "totals": [_totals(totals) for totals in audit.totals.values()],
        "trays": [_tray(period) for period in audit.trays],
    }


def _file(file: FileRead) -> dict[str, object]:
    chain = {"last_record": file.last_record, "last_hash": file.last_hash} if file.last_hash else {}
    return {"file": str(file.path), **chain}


def _amounts(it: object, currency: Currency, *names: str) -> dict[str, object]:
    return {name: None if (amount := getattr(it, name)) is None else currency.plain(amount) for name in names}


def _totals(totals: Totals) -> dict[str, object]:
    currency = totals.currency

    def wagers(tally: MoneyTally) -> dict[str, object]:
        money = _amounts(tally, currency, "staked", "house_net", "commission", "overpaid", "underpaid")
        return {"wagers": tally.wagers, **money}

    def coups(tally: MoneyTally) -> dict[str, object]:
        return {"coups": tally.coups, **wagers(tally)}

    return {
        "currency": currency.symbol,
        **coups(totals.all),
        "by_bet": {bet: wagers(totals.by_bet[bet]) for bet in totals.bets},
        "by_seat": {seat: wagers(totals.by_seat[seat]) for seat in totals.seats},
        "by_dealer": {dealer: coups(tally) for dealer, tally in totals.by_dealer.items()},
        "by_shoe": [{**shoe.where.as_json(), "rules": shoe.rules, **coups(shoe.tally)} for shoe in totals.by_shoe],
        "commission_boxes": {
            seat: _amounts(totals.boxes[seat], currency, *CommissionBoxes._fields, "owed")
            for seat in in_seat_order(totals.boxes)
        },
    }


def _tray(period: TrayPeriod) -> dict[str, object]:
    counts = ("opening", "fills", "credits", "drop", "closing", "expected_win")
    return {
        "opened": period.opened or None,
        "closed": period.closed or None,
        "currency": period.currency.symbol,
        **_amounts(period.tray, period.currency, *counts),
        **_amounts(period, period.currency, "gap"),
    }
