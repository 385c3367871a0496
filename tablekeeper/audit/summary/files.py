"""Audit whole files a shoe at a time, so that memory does not grow with their size.

    audit = audit_files([AuditFile(path)], Filter(dealer="Dealer 12"), progress=...)    # a job; the result pickles

To gather more in the same pass, such as a chart's series, drive it yourself:

    audit = Audit(wanted)
    for shoe in audit.read(files, progress):    # each is already narrowed by the filter, and counted
        ...
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import NamedTuple

from tablekeeper.audit.audited import AuditedCoup, AuditedShoe, TrayPeriod
from tablekeeper.audit.corrections import ListedCorrection
from tablekeeper.audit.findings import Finding, FindingKind, Where
from tablekeeper.audit.journals.source import JournalSource
from tablekeeper.audit.sources import AuditFile, AuditSource, open_for_one_pass
from tablekeeper.audit.summary.by_dealer import ByDealer
from tablekeeper.audit.summary.checked import Checked
from tablekeeper.audit.summary.dealers import DealerTally, tally_dealers
from tablekeeper.audit.summary.filter import Filter, is_dated
from tablekeeper.audit.summary.gathering import file_finding, gather_files
from tablekeeper.audit.summary.names import KnownNames
from tablekeeper.audit.summary.totals import Totals
from tablekeeper.errors import JournalError
from tablekeeper.game.coup import Winner
from tablekeeper.house.rules import HouseRules
from tablekeeper.journal.kinship import FileProblem
from tablekeeper.money import Currency, show_number
from tablekeeper.progress import Progress, ignore_progress
from tablekeeper.spreadsheets.notes import SpreadsheetNotes
from tablekeeper.text import tr, trn

MOST_LISTED = 100_000
EVERYTHING = Filter()
_PROGRESS_STEPS_A_FILE = 1000


class FileRead(NamedTuple):
    """A file that an audit has read. Only a journal has a `last_hash` and a `last_record`."""

    path: Path
    last_hash: str
    last_record: int


class Audit:
    """The findings, corrections and totals of all that has been read."""

    def __init__(self, wanted: Filter = EVERYTHING) -> None:
        self.wanted = wanted
        self.files: list[FileRead] = []
        self.rules: list[HouseRules] = []
        self.tables: list[str] = []
        self.simulated = False
        # The times of the first and last coups.
        self.first = ""
        self.last = ""
        # Void coups are not among the `coups`.
        self.coups = 0
        self.voids = 0
        self.winners = dict.fromkeys(Winner, 0)
        self.checked = Checked()
        self.totals: dict[Currency, Totals] = {}
        self.dealers: defaultdict[str, DealerTally] = ByDealer(DealerTally)
        # The two lists stop at `MOST_LISTED`, but `found` and `corrected` count everything.
        self.findings: list[Finding] = []
        self.found: Counter[FindingKind] = Counter()
        self.corrections: list[ListedCorrection] = []
        self.corrected = 0
        self.trays: list[TrayPeriod] = []
        self.notes: list[str] = []
        self._names = KnownNames()
        self._has_several_files = False
        self._tray_is_open = False
        self._last_rules_seen: HouseRules | None = None

    @property
    def rules_ids(self) -> list[str]:
        """The id of each set of rules used, once."""
        return list(dict.fromkeys(rules.id for rules in self.rules))

    def read(self, files: Sequence[AuditFile], progress: Progress = ignore_progress) -> Iterator[AuditedShoe]:
        """Audit the files, yielding each wanted shoe once it is counted. The audit is complete when this ends."""
        files, about_files, notes = gather_files(files)
        self._add_findings(about_files)
        self.notes += notes
        self._has_several_files = len(files) > 1
        yield from self._read_files(files, progress)
        self._refuse_unknown_names(files)
        # Even with no coups to show, a result names the rules that it went by.
        if not self.rules and self._last_rules_seen:
            self.rules.append(self._last_rules_seen)
        self.notes += self._closing_notes()
        progress(1, 1)

    def _read_files(self, files: Sequence[AuditFile], progress: Progress) -> Iterator[AuditedShoe]:
        for index, file in enumerate(files):
            file_progress = partial(progress_in_file, progress, index, len(files))
            try:
                yield from self._read_file(file, file_progress)
            except JournalError as error:
                if not file.in_folder:
                    raise
                self._add_findings([file_finding(FileProblem.left_out(file.path, error))])

    def _refuse_unknown_names(self, files: Sequence[AuditFile]) -> None:
        # An altered record may have held the name, and must be reported in any case.
        if self.found[FindingKind.ALTERED] or not self._names.refusal(self.wanted):
            return
        if self.wanted.since or self.wanted.until or self.wanted.shoe:
            # The name may be in a shoe that this filter let a journal skip.
            for file in files:
                with closing(open_for_one_pass(file)) as source:
                    for shoe in source.shoes(EVERYTHING):
                        self._names.add(shoe)
        if refusal := self._names.refusal(self.wanted):
            raise refusal

    def _read_file(self, file: AuditFile, progress: Progress) -> Iterator[AuditedShoe]:
        notes = SpreadsheetNotes()
        by_date = self.wanted.since or self.wanted.until
        self._tray_is_open = False
        with closing(open_for_one_pass(file)) as source:
            for whole in source.shoes(self.wanted, progress):
                self._names.add(whole)
                if by_date and not all(is_dated(coup.at) for coup in whole.coups):
                    notes.add(tr("Coups with no date were left out."))
                self._last_rules_seen = whole.rules or self._last_rules_seen
                if shoe := self.wanted.apply(whole):
                    self._add_shoe(shoe)
                    for note, rows in shoe.notes.items():
                        notes.add(note, *rows)
                    yield shoe
            self.files.append(FileRead(file.path, source.last_hash, source.last_record))
            self._add_notes(source, [*source.notes, *notes])

    def _add_notes(self, source: AuditSource, notes: list[str]) -> None:
        """Among several files, a note names its spreadsheet or its journal's table."""
        if notes and self._has_several_files:
            name = source.path.name
            if isinstance(source, JournalSource):
                name = Where(str(source.path), table=source.last_table_name()).table_title
            notes = [f"{name}: {note}" for note in notes]
        self.notes += notes

    def _add_shoe(self, shoe: AuditedShoe) -> None:
        self.simulated |= shoe.simulated
        self._add_findings(shoe.findings)
        tally_dealers(self.dealers, shoe)
        self.corrected += len(shoe.corrections)
        self.corrections += shoe.corrections[: MOST_LISTED - len(self.corrections)]
        self._add_coups(shoe.coups)
        self._add_trays(shoe.trays)
        if shoe.table_name and shoe.table_name not in self.tables:
            self.tables.append(shoe.table_name)
        if shoe.rules and (shoe.coups or shoe.boxes):
            if shoe.rules not in self.rules:
                self.rules.append(shoe.rules)
            self.totals.setdefault(shoe.currency, Totals(shoe.currency)).add(shoe)

    def _add_findings(self, findings: Sequence[Finding]) -> None:
        self.found.update(finding.kind for finding in findings)
        self.findings += findings[: MOST_LISTED - len(self.findings)]

    def _add_coups(self, coups: Sequence[AuditedCoup]) -> None:
        for coup in coups:
            self.checked.add(coup)
            if coup.void:
                self.voids += 1
            else:
                self.coups += 1
            if coup.winner:
                self.winners[coup.winner] += 1
        if times := [coup.at for coup in coups if is_dated(coup.at)]:
            self.first = min(self.first or times[0], *times)
            self.last = max(self.last, *times)

    def _add_trays(self, periods: Sequence[TrayPeriod]) -> None:
        """Add a shoe's tray periods, joining one that goes on from the shoe before."""
        for period in periods:
            if self._tray_is_open and not period.opened:
                period = period.going_on_from(self.trays.pop())
            self.trays.append(period)
            self._tray_is_open = not period.closed

    @property
    def trays_with_gaps(self) -> list[TrayPeriod]:
        return [period for period in self.trays if period.gap]

    def _closing_notes(self) -> Iterator[str]:
        if self.simulated:
            yield tr("These coups are simulated: they were not dealt at a table.")
        if not self.coups:
            yield tr("There are no settled coups to check.")
        if gaps := len(self.trays_with_gaps):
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
        """The labels of the bets that were played at example prices."""
        examples = {bet.id for rules in self.rules for bet in rules.bets.values() if bet.example}
        return [totals.labels[bet] for bet in sorted(examples.intersection(totals.by_bet))]


def progress_in_file(progress: Progress, file_index: int, file_count: int, done: int, total: int) -> None:
    """Report progress within one file as progress through them all."""
    steps_in_file = _PROGRESS_STEPS_A_FILE * done // max(total, 1)
    progress(file_index * _PROGRESS_STEPS_A_FILE + steps_in_file, file_count * _PROGRESS_STEPS_A_FILE)


def audit_files(
    files: Sequence[AuditFile], wanted: Filter = EVERYTHING, *, progress: Progress = ignore_progress
) -> Audit:
    audit = Audit(wanted)
    for _ in audit.read(files, progress):
        pass
    return audit
