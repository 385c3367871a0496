"""Count a period's work over a folder. It is a job, and audits only the shoes that no earlier job has."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

import numpy as np

from tablekeeper.audit.findings import BROKEN_RECORD_KINDS, Where
from tablekeeper.audit.review.pace import UNTIMED
from tablekeeper.audit.review.remembered.journal import KnownJournal, opening_known
from tablekeeper.audit.review.remembered.shoe import RememberedShoe
from tablekeeper.audit.review.remembered.stretch import Numbers, Stretch, stretches_of, sums_by
from tablekeeper.audit.sources import AuditFile
from tablekeeper.audit.summary.files import progress_in_file
from tablekeeper.audit.summary.filter import Filter
from tablekeeper.errors import JournalError
from tablekeeper.history import read_event
from tablekeeper.journal.folder import gather_records, kind_of
from tablekeeper.journal.format import TABLE, Record
from tablekeeper.journal.kinship import FileProblem
from tablekeeper.pit.disputes import RuledError, errors_of_disputes
from tablekeeper.pit.figures import Duty, PitFigures, Work
from tablekeeper.progress import Progress
from tablekeeper.shifts import MINUTES_A_DAY, Period, Shifts
from tablekeeper.table.events import Dispute, DisputeFiled
from tablekeeper.text import tr

# Where the hour and the minute stand in an ISO time, and what each digit is worth in minutes.
_TIME_DIGITS = [11, 12, 14, 15]
_DIGIT_MINUTES = np.array([600, 60, 10, 1])

_JournalShoes = tuple[KnownJournal, list[RememberedShoe]]


def count_period(folder: Path, own: Sequence[Path], shifts: Shifts, period: Period, progress: Progress) -> PitFigures:
    gathered = gather_records([folder])
    files = [AuditFile(file.path, shared=file.shared) for file in gathered.files]
    count = _PeriodCount(shifts, Filter(*shifts.limits(period)))
    count.figures.doubts += [problem.message for problem in gathered.problems]
    with opening_known(files) as journals:
        for position, (path, opened) in enumerate(journals.items()):
            try:
                count.read_journal(opened.result(), partial(progress_in_file, progress, position, len(files)))
            except JournalError as error:
                count.figures.doubts.append(FileProblem.left_out(path, error).message)
    counted = {file.path.resolve() for file in files}
    for path in own:
        if path.resolve() not in counted:
            count.add_disputes_in(path)
    return count.finish()


class _PeriodCount:
    def __init__(self, shifts: Shifts, wanted: Filter) -> None:
        self._wanted = wanted
        self._shift_names = [*(shift.name for shift in shifts.named), ""]
        self._shift_at = np.array([self._shift_names.index(shifts.name_at(each)) for each in range(MINUTES_A_DAY)])
        self._work: dict[Duty, Work] = defaultdict(Work)
        self._real: list[_JournalShoes] = []
        self._simulated: list[_JournalShoes] = []
        self._errors: list[RuledError] = []
        self._disputes: list[tuple[Where, Dispute]] = []
        self.figures = PitFigures()

    def read_journal(self, journal: KnownJournal, progress: Progress) -> None:
        shoes = journal.shoes(self._wanted, progress)
        is_simulated = any(shoe.simulated for shoe in shoes)
        (self._simulated if is_simulated else self._real).append((journal, shoes))
        self._add_disputes(journal)
        self._doubt_broken(shoes)
        if len(journal.source):
            self.figures.latest = max(self.figures.latest, journal.source.started(len(journal.source) - 1))

    def _add_shoes(self, journal: KnownJournal, shoes: Sequence[RememberedShoe]) -> None:
        for stretch in stretches_of(journal, shoes):
            self._add_coups(stretch)
        for shoe in shoes:
            if shoe.errors and (rules := journal.rules_of(shoe)):
                self._errors += [RuledError(error, rules) for error in shoe.errors]

    def _add_coups(self, stretch: Stretch) -> None:
        coups = stretch.coups[stretch.in_period(self._wanted)]
        timed = coups["wait"] != UNTIMED
        columns = np.column_stack([np.ones(len(coups), np.int64), ~coups["void"], timed, coups["wait"] * timed])
        cells = coups["dealer"] * len(self._shift_names) + self._shifts_of(coups["at"])
        sums = sums_by(cells, len(stretch.dealers) * len(self._shift_names), columns)
        table = stretch.shoes[0].where.table_title
        for cell in np.flatnonzero(sums[:, 0]).tolist():
            dealer, shift = divmod(cell, len(self._shift_names))
            duty = Duty(stretch.dealers[dealer], table, self._shift_names[shift])
            self._work[duty].add(Work(*sums[cell, 1:].tolist()))

    def _shifts_of(self, times: Numbers) -> Numbers:
        digits = np.ascontiguousarray(times, "S16").view(np.uint8).reshape(-1, 16)[:, _TIME_DIGITS].astype(np.int64)
        shifts: Numbers = self._shift_at[(digits - ord("0")) @ _DIGIT_MINUTES % MINUTES_A_DAY]
        return shifts

    def _doubt_broken(self, shoes: Sequence[RememberedShoe]) -> None:
        broken = [each for shoe in shoes for each in shoe.findings if each.kind in BROKEN_RECORD_KINDS]
        if broken:
            self.figures.doubts.append(f"{broken[0].where.table_title}: {broken[0].message}")

    def add_disputes_in(self, path: Path) -> None:
        try:
            if kind_of(path) == TABLE:
                with closing(KnownJournal(AuditFile(path))) as journal:
                    self._add_disputes(journal)
                    journal.save()
        except JournalError as error:
            left_out = tr("Disputes that were filed on this computer are left out.")
            self.figures.doubts.append(f"{error.headline} {left_out}")

    def _add_disputes(self, journal: KnownJournal) -> None:
        for number, at, body in journal.memory.disputes:
            event = read_event(Record(number, at, 0, body, b""))
            if isinstance(event, DisputeFiled):
                self._disputes.append((Where(str(journal.file.path), at=at, record=number), event.dispute))

    def finish(self) -> PitFigures:
        for journal, shoes in self._real:
            self._add_shoes(journal, shoes)
        # Simulated dealers have names that real ones may have, so the two never share a total.
        if not self._work:
            for journal, shoes in self._simulated:
                self._add_shoes(journal, shoes)
            self.figures.simulated = bool(self._work)
        from_disputes = errors_of_disputes(self._disputes, (ruled.error for ruled in self._errors))
        errors = [each for each in self._errors + from_disputes if self._wanted.is_in_period(each.error.where.at)]
        times = np.array([each.error.where.at.encode("ascii", "replace") for each in errors], "S16")
        for ruled, shift in zip(errors, self._shifts_of(times).tolist(), strict=True):
            where = ruled.error.where
            self._work[Duty(where.dealer, where.table_title, self._shift_names[shift])].errors.append(ruled)
        self.figures.work = dict(self._work)
        return self.figures
