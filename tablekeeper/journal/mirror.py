"""A copy of someone else's file, which grows by their records as they were written."""

from collections.abc import Sequence
from pathlib import Path

from tablekeeper.errors import JournalError
from tablekeeper.journal.building import create
from tablekeeper.journal.format import FileKind, Record
from tablekeeper.journal.identity import CarriedOn
from tablekeeper.journal.writer import JournalWriter
from tablekeeper.text import tr


class MirrorWriter(JournalWriter):
    """The one writer of a copy. A copy that is lost is not saved again, since it can be fetched again."""

    most_held = 1

    def __init__(self, path: Path, kind: FileKind, carried: CarriedOn | None) -> None:
        if not path.exists():
            create(path, kind, carried=carried)
        super().__init__(path, kind)

    def extend(self, records: Sequence[Record]) -> None:
        with self.transaction():
            self._connection.executemany("INSERT INTO records VALUES (?, ?, ?, CAST(? AS TEXT), ?)", records)

    def follow(self) -> None:
        if self._footprint and self._footprint.loss():
            raise JournalError(tr("{file} was deleted, moved or replaced while it was open.", file=self.path))
