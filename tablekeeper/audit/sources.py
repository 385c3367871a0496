"""Files to audit, and opening one to browse its shoes.

    source = open_source(AuditFile(path))        # a journal opens at once, whatever its size
    for index in range(len(source)):
        source.name(index)
    shoe = source.shoe(index)                    # an `AuditedShoe`, audited now
    source.close()

A spreadsheet has to be read through first, so open it as a job: `open_source` takes `progress`, and a spreadsheet's
source can be pickled. To show its headers and have them matched, see `tablekeeper.spreadsheets.preview`.
To audit whole files, see `summary.files`.
"""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple, Protocol

from tablekeeper.audit.audited import AuditedShoe
from tablekeeper.audit.journals.branch import open_journal
from tablekeeper.audit.spreadsheets.source import SpreadsheetSource
from tablekeeper.audit.summary.filter import Filter
from tablekeeper.errors import TablekeeperError
from tablekeeper.journal.format import is_database
from tablekeeper.progress import Progress, ignore_progress
from tablekeeper.spreadsheets.reading import ReadingOptions
from tablekeeper.text import tr


class AuditFile(NamedTuple):
    """A journal, a spreadsheet or a folder of journals. `reading` matters only for a spreadsheet.

    `summary.gathering` turns a folder into its files, and sets the last two: see `journal.kinship.RecordFile`.
    """

    path: Path
    reading: ReadingOptions = ReadingOptions()
    shared: int = 0
    in_folder: bool = False

    @property
    def is_journal(self) -> bool:
        return is_database(self.path)

    @property
    def is_folder(self) -> bool:
        return os.path.isdir(self.path)  # noqa: PTH112 - unlike Path.is_dir, it never raises

    @property
    def is_spreadsheet(self) -> bool:
        return not (self.is_folder or self.is_journal)


def files_of(paths: Iterable[Path], reading: ReadingOptions) -> list[AuditFile]:
    """The files at these paths. One that is named twice, as by overlapping wildcards, counts once."""
    by_real_path: dict[str, Path] = {}
    for path in paths:
        by_real_path.setdefault(os.path.realpath(path), path)
    return [AuditFile(path, reading) for path in by_real_path.values()]


class AuditSource(Protocol):
    """An open journal or spreadsheet, as a list of shoes.

    `last_hash` and `last_record` are empty for a spreadsheet. `notes` are about the file as a whole.
    """

    path: Path
    notes: list[str]
    last_hash: str
    last_record: int

    def __len__(self) -> int: ...

    def name(self, index: int) -> str:
        """The name of a shoe, without auditing it."""

    def find(self, name: str) -> int | None:
        """The index of the shoe with this name."""

    def shoe(self, index: int) -> AuditedShoe:
        """Audit one shoe."""

    def shoes(self, wanted: Filter, progress: Progress = ignore_progress) -> Iterator[AuditedShoe]:
        """Audit in order at least every shoe that `wanted` would keep something of. Each comes whole."""

    def close(self) -> None: ...


def open_source(file: AuditFile, progress: Progress = ignore_progress) -> AuditSource:
    """Open a file to browse its shoes in any order."""
    source = open_for_one_pass(file)
    if isinstance(source, SpreadsheetSource):
        source.load(progress)
    return source


def open_for_one_pass(file: AuditFile) -> AuditSource:
    """Open a file only to go through its `shoes` once, so that a spreadsheet need not be held in memory."""
    if file.shared or file.is_journal:
        return open_journal(file.path, file.shared)
    return SpreadsheetSource(file.path, file.reading)


def require_other_file(target: Path, files: Iterable[AuditFile]) -> None:
    """Refuse to write over any journal, or over one of the `files` that the output is made from."""
    if not os.path.exists(target):  # noqa: PTH110 - unlike Path.exists, it never raises
        return
    if is_database(target) or any(file.path.exists() and target.samefile(file.path) for file in files):
        raise TablekeeperError(tr("{file} holds records, and is never written over. Give another name.", file=target))
