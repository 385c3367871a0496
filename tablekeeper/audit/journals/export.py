"""Export a journal's settled coups as a spreadsheet that audits to the same totals."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from tablekeeper.audit.audited import AuditedCoup, AuditedShoe
from tablekeeper.audit.findings import BROKEN_RECORD_KINDS, Finding
from tablekeeper.audit.sources import AuditFile, require_other_file
from tablekeeper.audit.summary.files import EVERYTHING, Audit
from tablekeeper.audit.summary.filter import Filter
from tablekeeper.betting.settlement import Payment
from tablekeeper.game.coup import Coup, Hand
from tablekeeper.journal.format import TABLE, not_this_kind
from tablekeeper.money import Currency
from tablekeeper.progress import Progress, ignore_progress
from tablekeeper.spreadsheets.writing import Value, write_table

_COUP_COLUMNS = ("shoe", "coup", "time", "dealer", "rules")
_HAND_COLUMNS = ("player_cards", "banker_cards", "player_total", "banker_total", "winner")
_WAGER_COLUMNS = ("seat", "bet", "stake", "paid", "collected", "outcome", "commission", "net")
_TABLE_COLUMNS = ("table", "simulated")
COLUMNS = (*_COUP_COLUMNS, *_HAND_COLUMNS, *_WAGER_COLUMNS, *_TABLE_COLUMNS)
_NO_WAGER: list[Value] = [None] * len(_WAGER_COLUMNS)


class ExportSummary(NamedTuple):
    """What an export wrote.

    `rules` are ids. `findings` are the altered and unreadable records, which a spreadsheet cannot show.
    """

    path: Path
    coups: int
    rows: int
    voids: int
    rules: list[str]
    findings: list[Finding]

    def as_json(self) -> dict[str, object]:
        return {
            "file": str(self.path),
            "coups": self.coups,
            "rows": self.rows,
            "void_coups": self.voids,
            "rules": ", ".join(self.rules),
            "findings": [finding.as_json(finding.currency) for finding in self.findings],
        }


def export_journal(
    path: Path, target: Path, wanted: Filter = EVERYTHING, *, progress: Progress = ignore_progress
) -> ExportSummary:
    """Write `target`, a .csv or .xlsx file, whole or not at all. Void coups are left out."""
    file = AuditFile(path)
    if path.exists() and not file.is_journal:
        raise not_this_kind(path, TABLE)
    require_other_file(target, [file])
    audit = Audit(wanted)
    broken: list[Finding] = []
    row_count = 0

    def rows() -> Iterator[list[Value]]:
        nonlocal row_count
        for shoe in audit.read([file], progress):
            broken.extend(finding for finding in shoe.findings if finding.kind in BROKEN_RECORD_KINDS)
            for row in _rows(shoe):
                row_count += 1
                yield row

    write_table(target, COLUMNS, rows())
    return ExportSummary(target, audit.coups, row_count, audit.voids, audit.rules_ids, broken)


def _rows(shoe: AuditedShoe) -> Iterator[list[Value]]:
    """One row per wager, or one for a coup that has none."""
    if shoe.rules is None:
        return
    currency = shoe.currency
    table_cells: list[Value] = [shoe.table_name, "yes" if shoe.simulated else None]
    for coup in shoe.coups:
        if coup.void or not coup.played:
            continue
        coup_cells = _coup_cells(shoe.name, coup, shoe.rules.id) + _hand_cells(coup.played.coup)
        if not coup.payouts:
            yield coup_cells + _NO_WAGER + table_cells
        for payment in coup.payments:
            yield coup_cells + _wager_cells(payment, currency) + table_cells


def _coup_cells(shoe_name: str, coup: AuditedCoup, rules_id: str) -> list[Value]:
    return [int(shoe_name), int(coup.number), coup.at, coup.dealer, rules_id]


def _hand_cells(hands: Coup) -> list[Value]:
    return [
        " ".join(hands.player),
        " ".join(hands.banker),
        hands.total(Hand.PLAYER),
        hands.total(Hand.BANKER),
        hands.leader.value,
    ]


def _wager_cells(payment: Payment, currency: Currency) -> list[Value]:
    payout = payment.payout
    gain = payout.due if payment.gain is None else payment.gain
    # Taking anything but a loser's whole stake is written as a negative payment.
    whole_stake_rightly_taken = gain == payout.due == -payout.stake
    paid = 0 if whole_stake_rightly_taken else gain
    return [
        payout.seat,
        payout.bet,
        currency.decimal(payout.stake),
        currency.decimal(paid),
        "yes" if gain < 0 else "no",
        payout.outcome.value,
        currency.decimal(payout.commission),
        currency.decimal(payout.net),
    ]
