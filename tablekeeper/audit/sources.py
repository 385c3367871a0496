"""Files to audit, and opening one to browse its shoes.

    source = open_source(AuditFile(path))        # a journal opens at once, whatever its size
    for index in range(len(source)):
        source.name(index)
    shoe = source.shoe(index)                    # an `AuditedShoe`, audited now
    source.close()

A spreadsheet has to be read through first, so open it as a job: `open_source` takes `progress`, and a spreadsheet's
source can be pickled. To show its headers and have them matched, see `records.preview`. For whole files, see `summary`.
"""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple, Protocol

from tablekeeper.audit.audited import AuditedShoe
from tablekeeper.audit.journals.source import JournalSource
from tablekeeper.audit.spreadsheets.source import SpreadsheetSource
from tablekeeper.audit.summary.filter import Filter
from tablekeeper.errors import TablekeeperError
from tablekeeper.journal.format import is_database
from tablekeeper.progress import Progress, unwatched
from tablekeeper.spreadsheets.reading import ReadingOptions
from tablekeeper.text import tr


class AuditFile(NamedTuple):
    """A journal or a spreadsheet. `reading` matters only for a spreadsheet."""

    path: Path
    reading: ReadingOptions = ReadingOptions()

    @property
    def is_journal(self) -> bool:
        return is_database(self.path)


def files_of(paths: Iterable[Path], reading: ReadingOptions) -> list[AuditFile]:
    """A file that is named twice, as overlapping wildcards do, counts once."""
    first: dict[str, Path] = {}
    for path in paths:
        first.setdefault(os.path.realpath(path), path)
    return [AuditFile(path, reading) for path in first.values()]


class AuditSource(Protocol):
    """`last_hash` and `last_record` are empty for a spreadsheet. `notes` are about the file as a whole."""

    path: Path
    notes: list[str]
    last_hash: str
    last_record: int

    def __len__(self) -> int: ...

    def name(self, index: int) -> str: ...

    def find(self, name: str) -> int | None:
        """The index of the shoe with this name."""

    def shoe(self, index: int) -> AuditedShoe: ...

    def shoes(self, wanted: Filter, progress: Progress = unwatched) -> Iterator[AuditedShoe]:
        """In order, each whole: at least every shoe that `wanted` would keep something of."""

    def close(self) -> None: ...


def open_source(file: AuditFile, progress: Progress = unwatched) -> AuditSource:
    source = source_of(file)
    if isinstance(source, SpreadsheetSource):
        source.load(progress)
    return source


def source_of(file: AuditFile) -> AuditSource:
    """Enough for one pass through `shoes`."""
    return JournalSource(file.path) if file.is_journal else SpreadsheetSource(file.path, file.reading)


def require_other_file(target: Path, files: Iterable[AuditFile]) -> None:
    """Nothing that is written may take the place of what it is made from, or of any journal."""
    if not os.path.exists(target):  # noqa: PTH110 - unlike Path.exists, it never raises
        return
    if is_database(target) or any(file.path.exists() and target.samefile(file.path) for file in files):
        raise TablekeeperError(tr("{file} holds records, and is never written over. Give another name.", file=target))
