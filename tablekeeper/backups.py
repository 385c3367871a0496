"""Copies of a journal: on request, in rotation, and out of a damaged file."""

from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from tablekeeper.errors import DamagedJournal, JournalError
from tablekeeper.files import replacing, require_new
from tablekeeper.journal.format import lock_file
from tablekeeper.journal.reader import JournalReader
from tablekeeper.journal.salvage import salvage
from tablekeeper.journal.writer import JournalWriter, scratch_journal
from tablekeeper.keeper import Keeper
from tablekeeper.progress import Progress, ignore_progress
from tablekeeper.text import tr

KEPT_COPIES = 5
KEPT_DAYS = 7
# An automatic copy is named for when it was made.
_COPY_NAME = "%Y-%m-%d-%H%M%S.db"
_COPY_PATTERN = "????-??-??-??????.db"
# Roughly what a record takes in the file besides its body. Only a rescue's progress depends on it.
_RECORD_OVERHEAD_BYTES = 75
_RECORDS_BETWEEN_REPORTS = 1000


class Rescued(NamedTuple):
    """What a rescue saved. `lost` counts the gaps between saved records; what followed the last cannot be known."""

    saved: int
    lost: int

    @property
    def words(self) -> str:
        """The counts as sentences for the user."""
        return tr(
            "Records saved: {saved}. Missing between them: {lost}. Later ones may be lost too: check the last coup.",
            saved=self.saved,
            lost=self.lost,
        )


def back_up(journal: JournalReader, target: Path) -> None:
    """Copy a journal, even one in use, to a file that does not exist yet."""
    require_new(target)
    with replacing(target) as scratch:
        journal.copy_to(scratch)


def restore(copy: Path, target: Path) -> None:
    """Make a new journal from a backup, which stays as it is."""
    with JournalReader(copy) as journal:
        back_up(journal, target)


def made_at(copy: Path) -> str:
    """When an automatic copy was made, in ISO form."""
    day, _, time = copy.stem.rpartition("-")
    return f"{day}T{time}"


def _day_made(copy: Path) -> str:
    day, _, _ = made_at(copy).partition("T")
    return day


def copies_folder(journal: Path) -> Path:
    """Where a journal's automatic copies go."""
    return journal.with_name(f"{journal.name}.backups")


def copies_of(journal: Path) -> list[Path]:
    """The automatic copies, oldest first."""
    return sorted(copies_folder(journal).glob(_COPY_PATTERN))


def rotate(journal: JournalReader, now: datetime) -> Path | None:
    """Make an automatic copy unless the latest is current. Keep the last few, and the last of each recent day."""
    copies = copies_of(journal.path)
    if copies and _is_current(journal, copies[-1]):
        return None
    folder = copies_folder(journal.path)
    try:
        folder.mkdir(exist_ok=True)
        for unfinished in folder.glob(".*.db*"):
            unfinished.unlink()
        made = folder / now.strftime(_COPY_NAME)
        back_up(journal, made)
        _remove_old_copies([*copies, made])
    except OSError as error:
        raise JournalError(tr("{file} cannot be written: {cause}.", file=folder, cause=error.strerror)) from error
    return made


def _remove_old_copies(copies: list[Path]) -> None:
    """Remove the copies, given oldest first, that are neither recent nor the last of a recent day."""
    last_of_each_day = list({_day_made(copy): copy for copy in copies}.values())
    kept = {*copies[-KEPT_COPIES:], *last_of_each_day[-KEPT_DAYS:]}
    for copy in set(copies) - kept:
        # A lock file means that someone has opened this copy as a table, so it may hold records of its own.
        if not lock_file(copy).exists():
            copy.unlink()


def _is_current(journal: JournalReader, copy: Path) -> bool:
    """Whether the copy can be read and ends on the same record as the journal."""
    try:
        with JournalReader(copy, journal.kind) as other:
            return other.last() == journal.last()
    except JournalError:
        return False


def rescue(source: Path, target: Path, progress: Progress = ignore_progress) -> Rescued:
    """Copy each readable record, hash and all, so that an audit still shows where records were lost.

    If the last shoe cannot be resumed, a new one is opened after it.
    """
    require_new(target)
    with scratch_journal(target) as scratch:
        rescued = _copy_readable_records(source, scratch, progress)
        if not rescued.saved:
            raise DamagedJournal(tr("No record in {file} can be read.", file=source), tr("Open a backup instead."))
        Keeper(scratch, start_afresh=True).close()
    return rescued


def _copy_readable_records(source: Path, target: Path, progress: Progress) -> Rescued:
    saved = 0
    last_id = 0
    bytes_read = 0
    with JournalWriter(target) as journal, journal.transaction():
        for record in salvage(source):
            journal.put(record)
            saved += 1
            last_id = record.id
            bytes_read += len(record.body) + _RECORD_OVERHEAD_BYTES
            if saved % _RECORDS_BETWEEN_REPORTS == 0:
                progress(bytes_read, max(bytes_read, source.stat().st_size))
    return Rescued(saved, lost=last_id - saved)
