"""Copies of a journal: on request, in rotation, and out of a damaged file."""

from contextlib import ExitStack
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from tablekeeper.errors import DamagedJournal, JournalError
from tablekeeper.files import replacing, require_new
from tablekeeper.journal.reader import JournalReader
from tablekeeper.journal.salvage import salvage
from tablekeeper.journal.writer import JournalWriter
from tablekeeper.keeper import Keeper
from tablekeeper.progress import Progress, unwatched
from tablekeeper.text import tr

KEPT_COPIES = 5
KEPT_DAYS = 7
_ROW_BYTES = 75
_STAMP = "%Y-%m-%d-%H%M%S"


class Rescued(NamedTuple):
    """`lost` counts the gaps between saved records; what followed the last one cannot be known."""

    saved: int
    lost: int

    @property
    def words(self) -> str:
        return tr(
            "Records saved: {saved}. Missing between them: {lost}. Later ones may be lost too: check the last coup.",
            saved=self.saved,
            lost=self.lost,
        )


def back_up(journal: JournalReader, target: Path) -> None:
    require_new(target)
    with replacing(target) as scratch:
        journal.copy_to(scratch)


def restore(copy: Path, target: Path) -> None:
    """Make a new journal from a backup, which stays as it is."""
    with JournalReader(copy) as journal:
        back_up(journal, target)


def made_at(copy: Path) -> str:
    """When an automatic copy was made, in ISO form."""
    return f"{copy.stem[:10]}T{copy.stem[11:]}"


def copies_folder(journal: Path) -> Path:
    return journal.with_name(f"{journal.name}.backups")


def copies_of(journal: Path) -> list[Path]:
    """The automatic copies, oldest first."""
    return sorted(copies_folder(journal).glob("????-??-??-??????.db"))


def rotate(journal: JournalReader, now: datetime) -> Path | None:
    """Make an automatic copy unless the latest is current. Keep the last few, and the last of each recent day."""
    copies = copies_of(journal.path)
    if copies and _same(journal, copies[-1]):
        return None
    folder = copies_folder(journal.path)
    try:
        folder.mkdir(exist_ok=True)
        for unfinished in folder.glob(".*.db*"):
            unfinished.unlink()
        made = folder / f"{now:{_STAMP}}.db"
        back_up(journal, made)
        last_of_day = list({copy.name[:10]: copy for copy in [*copies, made]}.values())
        for old in set(copies) - {*copies[1 - KEPT_COPIES :], *last_of_day[-KEPT_DAYS:]}:
            # A lock file means that someone has opened this copy as a table, so it may hold records of its own.
            if not Path(f"{old}.lock").exists():
                old.unlink()
    except OSError as error:
        raise JournalError(tr("{file} cannot be written: {cause}.", file=folder, cause=error.strerror)) from error
    return made


def _same(journal: JournalReader, copy: Path) -> bool:
    try:
        with JournalReader(copy, journal.kind) as other:
            return other.last() == journal.last()
    except JournalError:
        return False


def rescue(source: Path, target: Path, progress: Progress = unwatched) -> Rescued:
    """Copy each readable record, hash and all, so that an audit still shows where records were lost.

    If the last shoe cannot be resumed, a new one is opened after it.
    """
    require_new(target)
    saved = last = done = 0
    with replacing(target) as scratch, ExitStack() as cleanup:
        cleanup.callback(Path(f"{scratch.resolve()}.lock").unlink, missing_ok=True)
        with JournalWriter(scratch) as journal, journal.transaction():
            for record in salvage(source):
                journal.put(record)
                saved, last, done = saved + 1, record.id, done + len(record.body) + _ROW_BYTES
                if not saved % 1000:
                    progress(done, max(done, source.stat().st_size))
        if not saved:
            raise DamagedJournal(tr("No record in {file} can be read. Open a backup instead.", file=source))
        Keeper(scratch, start_afresh=True).close()
    return Rescued(saved, last - saved)
