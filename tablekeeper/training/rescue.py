"""Recover the readable records of a damaged store."""

from contextlib import suppress
from itertools import count
from pathlib import Path

from tablekeeper.errors import DamagedJournal
from tablekeeper.journal.format import TRAINING, explaining_errors
from tablekeeper.journal.salvage import salvage
from tablekeeper.journal.writer import JournalWriter, scratch_journal


def rescue(path: Path) -> Path:
    """Put every readable record in a new file at `path`. Returns the name under which the damaged one is kept."""
    kept = _unused_name(path)
    with scratch_journal(path) as scratch, explaining_errors(path, TRAINING):
        _copy_readable(path, scratch)
        _rename_database(path, kept)
    return kept


def _unused_name(path: Path) -> Path:
    names = (path.with_stem(f"{path.stem}-damaged-{number}") for number in count(1))
    return next(name for name in names if not name.exists())


def _copy_readable(source: Path, target: Path) -> None:
    # With nothing readable at all, the new file is simply empty.
    with JournalWriter(target, TRAINING) as journal, journal.transaction(), suppress(DamagedJournal):
        for record in salvage(source, TRAINING):
            journal.put(record)


def _rename_database(old: Path, new: Path) -> None:
    """SQLite's side files must move with it."""
    for suffix in ("", "-wal", "-shm"):
        part = Path(f"{old}{suffix}")
        if part.exists():
            part.rename(f"{new}{suffix}")
