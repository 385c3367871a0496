"""Whole files audited, a shoe at a time, in flat memory.

    audit = audit_files([AuditFile(path)], Filter(dealer="Dealer 12"), progress=...)    # a job; the result pickles

To gather more in the same pass, such as a chart's series, drive it yourself:

    audit = Audit(wanted)
    for shoe in audit.read(files, progress):    # each is already narrowed by the filter, and counted
        ...
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from tablekeeper.audit.audited import AuditedShoe, TrayPeriod
from tablekeeper.audit.corrections import Corrected
from tablekeeper.audit.findings import Finding, FindingKind
from tablekeeper.audit.sources import AuditFile, source_of
from tablekeeper.audit.summary.filter import Filter, is_dated
from tablekeeper.audit.summary.totals import Totals
from tablekeeper.game.coup import Winner
from tablekeeper.house.rules import HouseRules
from tablekeeper.money import Currency, show_number
from tablekeeper.progress import Progress, unwatched
from tablekeeper.spreadsheets.notes import SpreadsheetNotes
from tablekeeper.text import tr, trn

MOST_LISTED = 100_000
EVERYTHING = Filter()
_STEPS = 1000


class FileRead(NamedTuple):
    """`last_hash` and `last_record` are a journal's."""

    path: Path
    last_hash: str
    last_record: int


class Audit:
    """`totals` has one entry for each currency met. `first` and `last` are the times of the first and last coups.

    `coups` leaves out the `voids`. `findings` and `corrections` stop at `MOST_LISTED`; `found` counts every finding.
    """

    def __init__(self, wanted: Filter = EVERYTHING) -> None:
        self.wanted = wanted
        self.files: list[FileRead] = []
        self.rules: list[HouseRules] = []
        self.tables: list[str] = []
        self.simulated = False
        self.first = self.last = ""
        self.coups = self.voids = self.corrected = 0
        self.winners = dict.fromkeys(Winner, 0)
        self.totals: dict[Currency, Totals] = {}
        self.findings: list[Finding] = []
        self.found: Counter[FindingKind] = Counter()
        self.corrections: list[Corrected] = []
        self.trays: list[TrayPeriod] = []
        self.notes: list[str] = []
        self._tray_goes_on = False
        self._last_seen: HouseRules | None = None

    @property
    def rules_ids(self) -> list[str]:
        return list(dict.fromkeys(rules.id for rules in self.rules))

    def read(self, files: Sequence[AuditFile], progress: Progress = unwatched) -> Iterator[AuditedShoe]:
        for number, file in enumerate(files):

            def within(done: int, total: int, number: int = number) -> None:
                progress(number * _STEPS + _STEPS * done // max(total, 1), len(files) * _STEPS)

            yield from self._read(file, within, f"{file.path.name}: " if len(files) > 1 else "")
        # Even with no coups to show, a result names the rules that it went by.
        if not self.rules and self._last_seen:
            self.rules.append(self._last_seen)
        self.notes += self._closing_notes()
        progress(1, 1)

    def _read(self, file: AuditFile, progress: Progress, prefix: str) -> Iterator[AuditedShoe]:
        notes = SpreadsheetNotes()
        self._tray_goes_on = False
        with closing(source_of(file)) as source:
            for whole in source.shoes(self.wanted, progress):
                if (self.wanted.since or self.wanted.until) and not all(is_dated(coup.at) for coup in whole.coups):
                    notes.add(tr("Coups with no date were left out."))
                self._last_seen = whole.rules or self._last_seen
                if shoe := self.wanted.apply(whole):
                    self._add(shoe)
                    for note, rows in shoe.notes.items():
                        notes.add(note, *rows)
                    yield shoe
            self.files.append(FileRead(file.path, source.last_hash, source.last_record))
            self.notes += [prefix + note for note in (*source.notes, *notes)]

    def _add(self, shoe: AuditedShoe) -> None:
        self.simulated |= shoe.simulated
        self.found.update(finding.kind for finding in shoe.findings)
        self.findings += shoe.findings[: MOST_LISTED - len(self.findings)]
        self.corrected += len(shoe.corrections)
        self.corrections += shoe.corrections[: MOST_LISTED - len(self.corrections)]
        self._add_trays(shoe.trays)
        if shoe.table_name and shoe.table_name not in self.tables:
            self.tables.append(shoe.table_name)
        if shoe.rules and (shoe.coups or shoe.boxes):
            if shoe.rules not in self.rules:
                self.rules.append(shoe.rules)
            self.totals.setdefault(shoe.currency, Totals(shoe.currency)).add(shoe)
        for coup in shoe.coups:
            if coup.winner:
                self.winners[coup.winner] += 1
            self.voids += coup.void
            self.coups += not coup.void
        if times := [coup.at for coup in shoe.coups if is_dated(coup.at)]:
            self.first, self.last = min(self.first or times[0], *times), max(self.last, *times)

    def _add_trays(self, periods: Sequence[TrayPeriod]) -> None:
        for period in periods:
            if self._tray_goes_on and not period.opened:
                period = period._replace(opened=self.trays.pop().opened)
            self.trays.append(period)
            self._tray_goes_on = not period.closed

    def _closing_notes(self) -> Iterator[str]:
        if self.simulated:
            yield tr("These coups are simulated: they were not dealt at a table.")
        if not self.coups:
            yield tr("There are no settled coups to check.")
        if gaps := sum(bool(period.gap) for period in self.trays):
            yield trn("{n} tray count differs from the journal.", "{n} tray counts differ from the journal.", gaps)
        if self.wanted:
            yield tr("Only this part was audited: {part}.", part=self.wanted.words)
        if len(self.totals) > 1:
            yield tr("The rules use more than one currency, so each has its own totals.")
        if max(self.found.total(), self.corrected) > MOST_LISTED:
            yield tr("Only the first {count} findings and corrections are listed.", count=show_number(MOST_LISTED))
        for totals in self.totals.values():
            if examples := self._example_bets(totals):
                yield tr("These were settled at example prices, not the house’s own: {bets}.", bets=", ".join(examples))

    def _example_bets(self, totals: Totals) -> list[str]:
        examples = {bet.id for rules in self.rules for bet in rules.bets.values() if bet.example}
        return [totals.labels[bet] for bet in sorted(examples.intersection(totals.by_bet))]


def audit_files(files: Sequence[AuditFile], wanted: Filter = EVERYTHING, *, progress: Progress = unwatched) -> Audit:
    audit = Audit(wanted)
    for _ in audit.read(files, progress):
        pass
    return audit
