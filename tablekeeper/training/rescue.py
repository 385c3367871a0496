"""Carrying on after the training file has been damaged."""

from contextlib import suppress
from itertools import count
from pathlib import Path

from tablekeeper.errors import DamagedJournal
from tablekeeper.files import replacing
from tablekeeper.journal.format import TRAINING, explained
from tablekeeper.journal.salvage import salvage
from tablekeeper.journal.writer import JournalWriter


def rescue(path: Path) -> Path:
    """Put every readable record in a new file at `path`. Returns the name under which the damaged one is kept."""
    kept = next(each for n in count(1) if not (each := path.with_stem(f"{path.stem}-damaged-{n}")).exists())
    with replacing(path) as scratch, explained(path, TRAINING):
        try:
            # With nothing readable at all, the new file is simply empty.
            with JournalWriter(scratch, TRAINING) as journal, journal.transaction(), suppress(DamagedJournal):
                for record in salvage(path, TRAINING):
                    journal.put(record)
        finally:
            Path(f"{scratch.resolve()}.lock").unlink(missing_ok=True)
        for suffix in ("", "-wal", "-shm"):
            if (part := Path(f"{path}{suffix}")).exists():
                part.rename(f"{kept}{suffix}")
    return kept
