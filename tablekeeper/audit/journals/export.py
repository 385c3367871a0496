"""Export a journal's settled coups as a spreadsheet that audits to the same totals."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from tablekeeper.audit.audited import AuditedCoup, AuditedShoe
from tablekeeper.audit.findings import BROKEN_RECORD_KINDS, Finding, FindingKind
from tablekeeper.audit.sources import AuditFile, require_other_file
from tablekeeper.audit.summary.files import EVERYTHING, Audit
from tablekeeper.audit.summary.filter import Filter
from tablekeeper.betting.settlement import Payment
from tablekeeper.game.coup import Coup, Hand
from tablekeeper.journal.format import TABLE, not_this_kind
from tablekeeper.money import Currency
from tablekeeper.progress import Progress, ignore_progress
from tablekeeper.spreadsheets.rules_versions import version_cells
from tablekeeper.spreadsheets.writing import Value, write_table
from tablekeeper.text import trn

_COUP_COLUMNS = ("shoe", "coup", "time", "dealer", "rules")
_HAND_COLUMNS = ("player_cards", "banker_cards", "player_total", "banker_total", "winner")
_WAGER_COLUMNS = ("seat", "bet", "stake", "paid", "collected", "outcome", "commission", "net")
_TABLE_COLUMNS = ("table", "simulated")
_RULES_COLUMNS = ("rules_version", "rules_text")
COLUMNS = (*_COUP_COLUMNS, *_HAND_COLUMNS, *_WAGER_COLUMNS, *_TABLE_COLUMNS, *_RULES_COLUMNS)
_ONLY_IN_A_JOURNAL = (FindingKind.LATE_WAGER, FindingKind.COMMISSION)
_VOID_HANDS: list[Value] = [None, None, None, None, "void"]
_NO_WAGER: list[Value] = [None] * len(_WAGER_COLUMNS)


class ExportSummary(NamedTuple):
    """What an export wrote.

    `voids_written` are those of the `voids` on which money moved. `rules` are ids.
    `findings` are the altered and unreadable records, which a spreadsheet cannot show.
    """

    path: Path
    coups: int
    rows: int
    voids: int
    rules: list[str]
    findings: list[Finding]
    voids_written: int
    # How many other findings an audit of the spreadsheet will not make.
    findings_left_out: int

    @property
    def left_out_words(self) -> str:
        """Say that the spreadsheet will audit cleaner than its journal. Empty if it will not."""
        if not self.findings_left_out:
            return ""
        return trn(
            "{n} finding on late wagers or commission shows only in the journal.",
            "{n} findings on late wagers or commission show only in the journal.",
            self.findings_left_out,
        )

    def as_json(self) -> dict[str, object]:
        return {
            "file": str(self.path),
            "coups": self.coups,
            "rows": self.rows,
            "void_coups": self.voids,
            "void_coups_written": self.voids_written,
            "findings_left_out": self.findings_left_out,
            "rules": ", ".join(self.rules),
            "findings": [finding.as_json(finding.currency) for finding in self.findings],
        }


def export_journal(
    path: Path, target: Path, wanted: Filter = EVERYTHING, *, progress: Progress = ignore_progress
) -> ExportSummary:
    """Write `target`, a .csv or .xlsx file, whole or not at all. A void coup is left out unless money moved on it."""
    file = AuditFile(path)
    if path.exists() and not file.is_journal:
        raise not_this_kind(path, TABLE)
    require_other_file(target, [file])
    audit = Audit(wanted)
    broken: list[Finding] = []
    row_count = 0
    voids_written = 0

    def rows() -> Iterator[list[Value]]:
        nonlocal row_count, voids_written
        for shoe in audit.read([file], progress):
            broken.extend(finding for finding in shoe.findings if finding.kind in BROKEN_RECORD_KINDS)
            voids_written += len([coup for coup in shoe.coups if coup.void and _is_exported(coup)])
            for row in _rows(shoe):
                row_count += 1
                yield row

    write_table(target, COLUMNS, rows())
    left_out = sum(audit.found[kind] for kind in _ONLY_IN_A_JOURNAL)
    return ExportSummary(target, audit.coups, row_count, audit.voids, audit.rules_ids, broken, voids_written, left_out)


def _is_exported(coup: AuditedCoup) -> bool:
    return not coup.void or any(payment.overpaid for payment in coup.payments)


def _rows(shoe: AuditedShoe) -> Iterator[list[Value]]:
    """One row per wager, or one for a coup that has none."""
    if shoe.rules is None:
        return
    version, text = version_cells(shoe.rules)
    table_cells: list[Value] = [shoe.table_name, "yes" if shoe.simulated else None]
    for coup in filter(_is_exported, shoe.coups):
        assert coup.played, "only journals are exported"
        coup_cells = _coup_cells(shoe.name, coup, shoe.rules.id)
        hand_cells = _VOID_HANDS if coup.void else _hand_cells(coup.played.coup)
        wagers = [_wager_cells(payment, shoe.currency) for payment in coup.payments]
        for wager_cells in wagers or [_NO_WAGER]:
            yield [*coup_cells, *hand_cells, *wager_cells, *table_cells, version, text]
            # One copy of the rules is enough for a shoe.
            text = ""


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
