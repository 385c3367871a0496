"""Recover the readable records of a damaged store."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from tablekeeper.errors import JournalError
from tablekeeper.files import numbered_name
from tablekeeper.journal.building import fill, mark_carried_on, new_file
from tablekeeper.journal.copies import name_of_damaged, read_copies
from tablekeeper.journal.format import TRAINING, Record, explaining_errors, side_files
from tablekeeper.journal.identity import CarryReason
from tablekeeper.journal.salvage import salvage


def rescue(path: Path) -> Path:
    """Put every record that it or its best backup still holds in a new file at `path`.

    Returns the name under which the damaged file is kept, if there was one.
    """
    kept = numbered_name(path, "damaged")
    with new_file(path) as scratch, explaining_errors(path, TRAINING):
        fill(scratch, TRAINING, _readable_records(path))
        mark_carried_on(scratch, TRAINING, CarryReason.RESCUED, name_of_damaged(path))
        for part, new_name in zip((path, *side_files(path)), (kept, *side_files(kept)), strict=True):
            if part.exists():
                part.rename(new_name)
    return kept


def _readable_records(path: Path) -> Iterator[Record]:
    """The backup's records, and then the store's. With nothing readable at all, the new file is simply empty."""
    first = next(salvage(path, TRAINING), None) if path.exists() else None
    for copy in read_copies(path, TRAINING)[-1:]:
        is_of_another_store = first is not None and first.id == 1 and first.hash != copy.first_hash
        if not is_of_another_store and not copy.played_on:
            with suppress(JournalError):
                yield from salvage(copy.path, TRAINING)
    if path.exists():
        yield from salvage(path, TRAINING)
