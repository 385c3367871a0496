"""A survey in which journals answer from what is remembered of them. Spreadsheets are audited afresh."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from pathlib import Path

from tablekeeper.audit.audited import AuditedShoe
from tablekeeper.audit.review.remembered.adding_up import add_stretch
from tablekeeper.audit.review.remembered.journal import KnownJournal, opening_known
from tablekeeper.audit.review.remembered.shoe import RememberedShoe
from tablekeeper.audit.review.remembered.stretch import stretches_of
from tablekeeper.audit.review.survey import PARTS, Survey
from tablekeeper.audit.review.theory import Theory
from tablekeeper.audit.sources import AuditFile
from tablekeeper.audit.summary.files import MOST_LISTED, Audit, FileRead
from tablekeeper.audit.summary.filter import Filter
from tablekeeper.audit.summary.totals import MoneyTally, Totals
from tablekeeper.house.rules import HouseRules
from tablekeeper.progress import Progress
from tablekeeper.text import tr


def recall_survey(files: Sequence[AuditFile], wanted: Filter, progress: Progress) -> Survey:
    audit = _RecallingAudit(wanted)
    survey = audit.survey
    for shoe in audit.read(files, progress):
        if shoe.rules and shoe.coups:
            survey.add(shoe, audit.theory_of(shoe.rules))
    # The window gets a plain audit, so that it never has to import numpy.
    survey.audit = Audit(wanted)
    vars(survey.audit).update({name: vars(audit)[name] for name in vars(survey.audit)})
    return survey


class _RecallingAudit(Audit):
    """It adds a journal to its `survey` itself, and yields only spreadsheets' shoes."""

    def __init__(self, wanted: Filter) -> None:
        super().__init__(wanted)
        self.survey = Survey(self)
        self._theories: list[Theory] = []
        self._journals: dict[Path, Future[KnownJournal]] = {}

    def theory_of(self, rules: HouseRules) -> Theory:
        theory = next((known for known in self._theories if known.rules == rules), None)
        if theory is None:
            theory = Theory(rules, PARTS)
            self._theories.append(theory)
        return theory

    def _read_files(self, files: Sequence[AuditFile], progress: Progress) -> Iterator[AuditedShoe]:
        with opening_known([file for file in files if file.is_journal]) as self._journals:
            yield from super()._read_files(files, progress)

    def _refuse_unknown_names(self, files: Sequence[AuditFile]) -> None:
        """Review's filters are picked from lists, so none is misspelt."""

    def _read_file(self, file: AuditFile, progress: Progress) -> Iterator[AuditedShoe]:
        if file.path not in self._journals:
            yield from super()._read_file(file, progress)
            return
        journal = self._journals[file.path].result()
        shoes = journal.shoes(self.wanted, progress)
        flagged = {}
        for shoe in shoes:
            self._last_rules_seen = journal.rules_of(shoe) or self._last_rules_seen
            if not shoe.is_ordinary:
                flagged[shoe.where.shoe_index] = self._add_outline(journal, shoe)
        any_undated = False
        for stretch in stretches_of(journal, shoes):
            any_undated |= not stretch.coups["dated"].all()
            if self.wanted.wants_table(stretch.table):
                coups, wagers = stretch.narrow(self.wanted, flagged)
                if coups.any():
                    add_stretch(self.survey, stretch, coups, wagers, self.theory_of(stretch.rules))
        self.survey.choices.tables |= {shoe.where.table for shoe in shoes if shoe.coups}
        self.files.append(FileRead(file.path, journal.source.last_hash, journal.source.last_record))
        notes = list(dict.fromkeys(note for shoe in shoes for note in shoe.notes))
        if any_undated and (self.wanted.since or self.wanted.until):
            notes.append(tr("Coups with no date were left out."))
        self._add_notes(journal.source, notes)

    def _add_outline(self, journal: KnownJournal, remembered: RememberedShoe) -> list[int]:
        """Add what is wanted of all that is out of the ordinary in a shoe. Return the indexes of those coups."""
        shoe = self.wanted.apply(remembered.outline(journal.rules_of(remembered), journal.memory.payouts))
        if shoe is None:
            return []
        self.simulated |= remembered.simulated
        if shoe.table_name and shoe.table_name not in self.tables:
            self.tables.append(shoe.table_name)
        self._add_findings(shoe.findings)
        self.corrected += len(shoe.corrections)
        self.corrections += shoe.corrections[: MOST_LISTED - len(self.corrections)]
        self.trays += shoe.trays
        for coup in shoe.coups:
            for payment in coup.recorded_payments:
                if payment.overpaid:
                    self._add_difference(shoe, coup.dealer, payment.payout.seat, payment.payout.bet, payment.overpaid)
        return [coup.index for coup in shoe.coups]

    def _add_difference(self, shoe: AuditedShoe, dealer: str, seat: str, bet: str, overpaid: int) -> None:
        totals = self.totals.setdefault(shoe.currency, Totals(shoe.currency))
        assert shoe.rules
        if bet not in totals.labels:
            totals.labels |= {each: shoe.rules.label(each) for each in (*shoe.rules.bets, bet)}
        difference = MoneyTally(overpaid=max(0, overpaid), underpaid=max(0, -overpaid))
        by_place = (totals.by_dealer[dealer], totals.by_table[shoe.table_name], totals.by_seat[seat])
        for tally in (totals.all, totals.by_bet[bet], *by_place):
            tally.add(difference)
