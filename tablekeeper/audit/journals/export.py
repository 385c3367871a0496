"""A journal's settled coups as a spreadsheet that audits to the same totals."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from tablekeeper.audit.audited import AuditedShoe
from tablekeeper.audit.findings import Finding, FindingKind
from tablekeeper.audit.sources import AuditFile, require_other_file
from tablekeeper.audit.summary.files import EVERYTHING, Audit
from tablekeeper.audit.summary.filter import Filter
from tablekeeper.game.coup import Hand
from tablekeeper.journal.format import TABLE, not_this_kind
from tablekeeper.progress import Progress, unwatched
from tablekeeper.spreadsheets.writing import Value, write_table

COLUMNS = (
    *("shoe", "coup", "time", "dealer", "rules", "player_cards", "banker_cards", "player_total", "banker_total"),
    *("winner", "seat", "bet", "stake", "paid", "collected", "outcome", "commission", "net", "table", "simulated"),
)
_NO_WAGER: list[Value] = [None] * (COLUMNS.index("table") - COLUMNS.index("seat"))


class Exported(NamedTuple):
    """`rules` are ids. `findings` are the altered and unreadable records, which a spreadsheet cannot show."""

    path: Path
    coups: int
    rows: int
    voids: int
    rules: list[str]
    findings: list[Finding]

    def as_json(self) -> dict[str, object]:
        counts = {"coups": self.coups, "rows": self.rows, "void_coups": self.voids}
        findings = [finding.as_json(finding.currency) for finding in self.findings]
        return {"file": str(self.path), **counts, "rules": ", ".join(self.rules), "findings": findings}


def export_journal(
    path: Path, target: Path, wanted: Filter = EVERYTHING, *, progress: Progress = unwatched
) -> Exported:
    """Write `target`, a .csv or .xlsx file, whole or not at all. Void coups are left out."""
    file, audit, count = AuditFile(path), Audit(wanted), 0
    if path.exists() and not file.is_journal:
        raise not_this_kind(path, TABLE)
    require_other_file(target, [file])
    broken: list[Finding] = []

    def rows() -> Iterator[list[Value]]:
        nonlocal count
        for shoe in audit.read([file], progress):
            broken.extend(each for each in shoe.findings if each.kind in (FindingKind.ALTERED, FindingKind.UNREADABLE))
            for row in _rows(shoe):
                count += 1
                yield row

    write_table(target, COLUMNS, rows())
    return Exported(target, audit.coups, count, audit.voids, audit.rules_ids, broken)


def _rows(shoe: AuditedShoe) -> Iterator[list[Value]]:
    """One row per wager, or one for a coup that has none."""
    amount = shoe.currency.decimal
    end: list[Value] = [shoe.table_name, "yes" if shoe.simulated else None]
    for coup in shoe.coups:
        if coup.void or not coup.played or not shoe.rules:
            continue
        hands = coup.played.coup
        start: list[Value] = [int(shoe.name), int(coup.number), coup.at, coup.dealer, shoe.rules.id]
        start += [*(" ".join(hands.hand(hand)) for hand in Hand), *map(hands.total, Hand), hands.leader.value]
        if not coup.payouts:
            yield start + _NO_WAGER + end
        for payout, recorded in coup.paid:
            gain = payout.due if recorded is None else recorded
            # Taking anything but a loser's whole stake is written as a negative payment.
            paid = 0 if gain == -payout.stake == payout.due else gain
            yield [
                *start,
                *(payout.seat, payout.bet, amount(payout.stake), amount(paid), "yes" if gain < 0 else "no"),
                *(payout.outcome.value, amount(payout.commission), amount(payout.net), *end),
            ]
