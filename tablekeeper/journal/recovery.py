"""Gathering a journal's records when its own file has been written over."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import takewhile
from pathlib import Path

from tablekeeper.errors import JournalError
from tablekeeper.journal.copies import read_copies
from tablekeeper.journal.format import FileKind, Record
from tablekeeper.journal.salvage import salvage


def gather(path: Path, kind: FileKind, first: Record | None, held: Sequence[Record]) -> Iterator[Record]:
    """The `held` records, after all the earlier ones that the best backup and what is left of the file can give.

    Only a file that starts with the same `first` record is used. A record may come twice.
    """
    if first is None or not held:
        return
    yield first
    if held[0].id > first.id + 1:
        backups = [copy.path for copy in read_copies(path, kind) if copy.first_hash == first.hash]
        for source in (*backups[-1:], path):
            with suppress(JournalError):
                records = salvage(source, kind)
                if next(records, None) == first:
                    yield from takewhile(lambda record: record.id < held[0].id, records)
    yield from held
