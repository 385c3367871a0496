"""What a supervisor signs for at the end of a shift: the verdict, the money, and what is still open."""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from tablekeeper.audit.audited import AuditedShoe, TrayPeriod
from tablekeeper.audit.findings import BROKEN_RECORD_KINDS
from tablekeeper.audit.review.assurance import assurance_of_audit
from tablekeeper.audit.review.money_owed import still_owed
from tablekeeper.audit.review.survey import PARTS, WinCurve
from tablekeeper.audit.review.theory import Theory
from tablekeeper.audit.sources import AuditFile
from tablekeeper.audit.summary.files import Audit
from tablekeeper.audit.summary.filter import Filter
from tablekeeper.audit.summary.totals import MoneyTally
from tablekeeper.audit.summary.wording import checked_words, found_words, with_symbol
from tablekeeper.money import Currency
from tablekeeper.progress import Progress, ignore_progress
from tablekeeper.table.outstanding import unsigned_of
from tablekeeper.table.tray import gap_words
from tablekeeper.text import tr, trn

MOST_SHOES_KEPT = 16


class Takings(NamedTuple):
    """The money of one table, or of all, in one currency. `table` is empty for all."""

    table: str
    currency: Currency
    tally: MoneyTally
    theoretical: int
    trays: list[TrayPeriod]

    @property
    def drop(self) -> int:
        return sum(period.tray.drop for period in self.trays)

    @property
    def tray_win(self) -> int:
        """The win by the journal between the trays' counts, which may take in other coups than `tally` does."""
        return sum(period.tray.win for period in self.trays)

    @property
    def hold(self) -> Fraction | None:
        """The share of the drop that the house won, if there was any drop."""
        return Fraction(self.tray_win, self.drop) if self.drop else None

    @property
    def gaps(self) -> list[str]:
        """All that was short, then all that was over: one does not make up for the other. Empty with no closing."""
        gaps = [period.gap for period in self.trays if period.gap is not None]
        sums = [sum(gap for gap in gaps if gap < 0), sum(gap for gap in gaps if gap > 0)]
        shown = [gap for gap in sums if gap] or gaps[:1]
        return [gap_words(gap, self.currency) for gap in shown]


class ShiftVerdict(NamedTuple):
    """A few words that sum a shift up, and the sentences behind them."""

    headline: str
    words: str


@dataclass
class AuditedShift:
    """An audit, with what only a report needs. `latest` has the last few of the `shoe_count` shoes with coups."""

    audit: Audit
    latest: deque[AuditedShoe] = field(default_factory=lambda: deque(maxlen=MOST_SHOES_KEPT))
    shoe_count: int = 0
    unsigned_coups: int = 0
    coups_in_play: int = 0
    table_of_file: dict[str, str] = field(default_factory=dict)
    # By currency and table, in `PARTS`.
    expected: dict[tuple[Currency, str], int] = field(default_factory=lambda: defaultdict(int))
    curves: dict[Currency, WinCurve] = field(default_factory=lambda: defaultdict(WinCurve))

    @property
    def is_empty(self) -> bool:
        audit = self.audit
        return not (self.shoe_count or audit.findings or audit.corrections or audit.totals or audit.trays)

    def takings(self) -> list[Takings]:
        """All the tables together, for each currency."""
        currencies = dict.fromkeys([*self.audit.totals, *(period.currency for period in self.audit.trays)])
        return [self._takings_in(currency) for currency in currencies]

    def _takings_in(self, currency: Currency) -> Takings:
        totals = self.audit.totals.get(currency)
        trays = [period for period in self.audit.trays if period.currency == currency]
        theoretical = self.curves[currency].last.theoretical
        return Takings("", currency, totals.all if totals else MoneyTally(), theoretical, trays)

    def takings_by_table(self) -> list[Takings]:
        trays: dict[tuple[Currency, str], list[TrayPeriod]] = defaultdict(list)
        for period in self.audit.trays:
            trays[period.currency, period.table].append(period)
        tallies = {
            (currency, table): tally
            for currency, totals in self.audit.totals.items()
            for table, tally in totals.by_table.items()
        }
        by_table = []
        for key in dict.fromkeys([*tallies, *trays]):
            currency, table = key
            theoretical = self.expected.get(key, 0) // PARTS
            by_table.append(Takings(table, currency, tallies.get(key, MoneyTally()), theoretical, trays[key]))
        return by_table

    def still_open(self) -> list[str]:
        """A sentence for each thing that waits for someone."""
        return [*still_owed(self.audit), *self._commission_open(), *self._play_open()]

    def _commission_open(self) -> Iterator[str]:
        for currency, totals in self.audit.totals.items():
            owed = totals.all_boxes.owed
            amount = with_symbol(abs(owed), currency)
            if owed > 0:
                yield tr("Commission of {amount} is not collected.", amount=amount)
            elif owed < 0 and not self.audit.wanted:
                # In a part, this is only commission that was marked before the part began.
                yield tr("Commission of {amount} is to be given back.", amount=amount)

    def _play_open(self) -> Iterator[str]:
        if count := self.unsigned_coups:
            yield trn(
                "{n} coup has a late wager that nobody has signed for.",
                "{n} coups have a late wager that nobody has signed for.",
                count,
            )
        if count := self.coups_in_play:
            yield trn("{n} coup is still being dealt.", "{n} coups are still being dealt.", count)
        if count := len([period for period in self.audit.trays if not period.closed]):
            yield trn("{n} tray has no closing count.", "{n} trays have no closing count.", count)

    def verdict(self) -> ShiftVerdict:
        audit = self.audit
        assurance = assurance_of_audit(audit)
        sentences = [found_words(audit) if audit.found else assurance.words, checked_words(audit)]
        gaps = len(audit.trays_with_gaps)
        reasons = []
        if audit.found:
            reasons.append(trn("{n} finding", "{n} findings", audit.found.total()))
        if gaps:
            reasons.append(trn("{n} tray gap", "{n} tray gaps", gaps))
        if any(audit.found[kind] for kind in BROKEN_RECORD_KINDS):
            headline = tr("In doubt: records were altered or cannot be read")
        elif reasons:
            headline = tr("Needs attention: {reasons}", reasons=", ".join(reasons))
        elif not assurance.complete:
            headline = tr("Not fully checked")
        elif self.still_open():
            headline = tr("No findings, but something is still open")
        else:
            headline = tr("In order")
        return ShiftVerdict(headline, "\n".join(sentences))

    def add_play(self, shoe: AuditedShoe, theory: Theory) -> None:
        """Add the coups of a shoe that the audit has counted."""
        self.latest.append(shoe)
        self.shoe_count += 1
        for coup in shoe.coups:
            if not coup.void:
                expected, variance = theory.of(coup.payouts)
                self.curves[shoe.currency].add(coup.house_net, expected, variance)
                self.expected[shoe.currency, shoe.table_name] += expected
        if shoe.table and shoe.table.pit.supervisors:
            wanted = {coup.index + 1 for coup in shoe.coups}
            self.unsigned_coups += len([coup for coup in unsigned_of(shoe.table) if coup.number in wanted])


def read_shift(files: Sequence[AuditFile], wanted: Filter, progress: Progress = ignore_progress) -> AuditedShift:
    """Audit files, and gather a `Shift` in the same pass."""
    shift = AuditedShift(Audit(wanted))
    theories: list[Theory] = []
    for shoe in shift.audit.read(files, progress):
        shift.table_of_file[shoe.where.file] = shoe.table_name
        if shoe.table and shoe.table.coup.size and not wanted.until:
            shift.coups_in_play += 1
        if shoe.rules and shoe.coups:
            if not any(known.rules == shoe.rules for known in theories):
                theories.append(Theory(shoe.rules, PARTS))
            shift.add_play(shoe, next(known for known in theories if known.rules == shoe.rules))
    return shift
