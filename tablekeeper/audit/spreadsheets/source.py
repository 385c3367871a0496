"""A spreadsheet opened for auditing."""

from collections.abc import Iterator
from pathlib import Path

from tablekeeper.audit.audited import AuditedShoe
from tablekeeper.audit.checks.shuffle import CardOrder, check_shuffle, order_of
from tablekeeper.audit.findings import Finding, FindingKind, Where
from tablekeeper.audit.journals.coup import payout_cache_for
from tablekeeper.audit.spreadsheets.coup import audit_recorded
from tablekeeper.audit.summary.filter import Filter
from tablekeeper.game.shoe import CardCount
from tablekeeper.progress import Progress, ignore_progress
from tablekeeper.spreadsheets.coups import read_shoes
from tablekeeper.spreadsheets.notes import SpreadsheetNotes
from tablekeeper.spreadsheets.reading import ReadingOptions
from tablekeeper.spreadsheets.recorded import RecordedShoe
from tablekeeper.text import tr


class SpreadsheetSource:
    """A spreadsheet's shoes. `shoes` streams from the file; the rest needs `load`, after which it can be pickled."""

    last_hash = ""
    last_record = 0

    def __init__(self, path: Path, reading: ReadingOptions) -> None:
        self.path = path
        self._reading = reading
        self.notes: list[str] = []
        self._loaded: list[RecordedShoe] = []

    def load(self, progress: Progress = ignore_progress) -> None:
        """Read the whole file into memory."""
        self._loaded = list(self._read(progress))

    def _read(self, progress: Progress) -> Iterator[RecordedShoe]:
        notes = SpreadsheetNotes()
        yield from read_shoes(self.path, self._reading, notes, progress)
        self.notes = list(notes)

    def __len__(self) -> int:
        return len(self._loaded)

    def name(self, index: int) -> str:
        return self._loaded[index].name

    def find(self, name: str) -> int | None:
        return next((index for index, shoe in enumerate(self._loaded) if shoe.name == name), None)

    def shoe(self, index: int) -> AuditedShoe:
        earlier = CardOrder()
        if index > 0:
            previous = self._audit(self._loaded[index - 1], index - 1, CardOrder())
            earlier = order_of(previous)
        return self._audit(self._loaded[index], index, earlier)

    def shoes(self, wanted: Filter, progress: Progress = ignore_progress) -> Iterator[AuditedShoe]:
        earlier = CardOrder()
        for index, recorded in enumerate(self._loaded or self._read(progress)):
            shoe = self._audit(recorded, index, earlier)
            earlier = order_of(shoe)
            yield shoe

    def close(self) -> None:
        """Nothing is held open."""

    def _audit(self, recorded: RecordedShoe, index: int, earlier: CardOrder) -> AuditedShoe:
        """`earlier` is the cards of the shoe before."""
        rules = recorded.rules
        where = Where(str(self.path), index, recorded.name, recorded.sheet, at=recorded.at, table=recorded.table)
        shoe = AuditedShoe(where, rules, table_name=recorded.table, simulated=recorded.simulated)
        # Rows that name no shoe may come from any number of them.
        count = CardCount(rules.decks) if recorded.name else None
        cache = payout_cache_for(rules)
        for coup in recorded.coups:
            audit_recorded(coup, shoe, cache, count)
        if recorded.name:
            check_shuffle(shoe, order_of(shoe), earlier if earlier.name else CardOrder())
            shoe.findings.sort(key=lambda finding: finding.where.row or 0)
        elif any(coup.laid for coup in shoe.coups):
            shoe.notes[tr("No shoe is named, so cards were not counted against the decks or checked for runs.")] = []
        for sheet, row, message in recorded.unchecked:
            place = Where(str(self.path), index, sheet=sheet, row=row or None)
            shoe.report([Finding(FindingKind.UNCHECKED, message)], place)
        return shoe
