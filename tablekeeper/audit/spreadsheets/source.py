"""A spreadsheet opened for auditing."""

import pickle
import zlib
from collections.abc import Iterator
from pathlib import Path

from msgspec import structs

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


class _PackedShoe:
    """A shoe whose coups are one small block of bytes, so that a window takes in a whole file without a pause."""

    def __init__(self, shoe: RecordedShoe) -> None:
        self.name = shoe.name
        self._outline = structs.replace(shoe, coups=[])
        self._coups = zlib.compress(pickle.dumps(shoe.coups), zlib.Z_BEST_SPEED)

    def unpack(self) -> RecordedShoe:
        return structs.replace(self._outline, coups=pickle.loads(zlib.decompress(self._coups)))


class SpreadsheetSource:
    """A spreadsheet's shoes. `shoes` streams from the file; the rest needs `load`, after which it can be pickled."""

    last_hash = ""
    last_record = 0

    def __init__(self, path: Path, reading: ReadingOptions) -> None:
        self.path = path
        self._reading = reading
        self.notes: list[str] = []
        self._loaded: list[_PackedShoe] = []
        self._audited: dict[int, AuditedShoe] = {}

    def load(self, progress: Progress = ignore_progress) -> None:
        """Read the whole file into memory, and audit its last shoe, which is the first to be looked at."""
        self._loaded = list(map(_PackedShoe, self._read(progress)))
        self._audited = {index: self.shoe(index) for index in range(len(self))[-1:]}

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
        if index in self._audited:
            return self._audited[index]
        earlier = CardOrder()
        if index > 0:
            previous = self._audit(self._loaded[index - 1].unpack(), index - 1, CardOrder())
            earlier = order_of(previous)
        return self._audit(self._loaded[index].unpack(), index, earlier)

    def shoes(self, wanted: Filter, progress: Progress = ignore_progress) -> Iterator[AuditedShoe]:
        earlier = CardOrder()
        shoes = map(_PackedShoe.unpack, self._loaded) if self._loaded else self._read(progress)
        for index, recorded in enumerate(shoes):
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
