"""Copies of a journal: on request, in rotation, and out of a damaged file."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from tablekeeper.errors import DamagedJournal, JournalError
from tablekeeper.files import cannot_write, require_new
from tablekeeper.handover import end_lost
from tablekeeper.journal.building import fill, mark_carried_on, new_file, seal_as_copy
from tablekeeper.journal.copies import COPY_NAME, copies_folder, name_of_damaged, read_copies
from tablekeeper.journal.format import TABLE, Record, lock_file
from tablekeeper.journal.identity import CarryReason
from tablekeeper.journal.reader import JournalReader
from tablekeeper.journal.salvage import salvage
from tablekeeper.keeper import Keeper
from tablekeeper.progress import Progress, ignore_progress
from tablekeeper.text import tr, trn

KEPT_COPIES = 5
KEPT_DAYS = 7
# Roughly what a record takes in the file besides its body. Only a rescue's progress depends on it.
_RECORD_OVERHEAD_BYTES = 75
_RECORDS_BETWEEN_REPORTS = 1000


class Rescued(NamedTuple):
    """What a rescue saved. `lost` counts the gaps between saved records; what followed the last cannot be known.

    `damage` says what was wrong with the file, if anything.
    """

    saved: int
    lost: int
    damage: str = ""

    @property
    def words(self) -> str:
        """The damage and the counts as sentences for the user."""
        counts = tr(
            "Records saved: {saved}. Missing between them: {lost}. Later ones may be lost too: check the last coup.",
            saved=self.saved,
            lost=self.lost,
        )
        return f"{self.damage} {counts}".strip()


def back_up(journal: JournalReader, target: Path) -> None:
    """Copy a journal, even one in use, to a file that does not exist yet. One with damaged pages is refused."""
    require_new(target)
    with new_file(target) as scratch:
        journal.copy_to(scratch)
        seal_as_copy(scratch, journal.kind)


def changed_records(journal: JournalReader) -> str:
    """A warning if any record fails its hash, or else nothing. This reads every record."""
    altered = journal.altered(journal.records())
    if not altered:
        return ""
    return trn(
        "{file} is damaged: {n} record was changed or follows a lost one (record {first}).",
        "{file} is damaged: {n} records were changed or follow lost ones (the first is record {first}).",
        len(altered),
        file=journal.path,
        first=altered[0].id,
    )


def restore(copy: Path, target: Path) -> None:
    """Make a new journal that carries on from a backup, which stays as it is."""
    require_new(target)
    with JournalReader(copy) as journal, new_file(target) as scratch:
        journal.copy_to(scratch)
        seal_as_copy(scratch, TABLE)
        mark_carried_on(scratch, TABLE, CarryReason.RESTORED)


def rotate(journal: JournalReader, now: datetime) -> Path | None:
    """Make an automatic copy unless one is current. Keep the last few, and the last of each recent day."""
    last = journal.last()
    copies = read_copies(journal.path, journal.kind)
    own = [copy for copy in copies if not copy.played_on and _ends_within(copy.path, journal)]
    if last is None or any(copy.last_id == last.id for copy in own):
        return None
    folder = copies_folder(journal.path)
    try:
        folder.mkdir(exist_ok=True)
        for unfinished in folder.glob(".*.db*"):
            unfinished.unlink()
        made = _free_name(folder, now)
        back_up(journal, made)
        _remove_old_copies([*(copy.path for copy in own), made], journal)
    except OSError as error:
        raise cannot_write(folder, error) from error
    return made


def _ends_within(copy: Path, journal: JournalReader) -> bool:
    """Whether the copy's last record is one of the journal's."""
    try:
        with JournalReader(copy, journal.kind) as other:
            last = other.last()
    except JournalError:
        return False
    return last is None or last == journal.last(before=last.id + 1)


def _free_name(folder: Path, moment: datetime) -> Path:
    """A clock that was set back can come to the same second twice."""
    while (folder / moment.strftime(COPY_NAME)).exists():
        moment += timedelta(seconds=1)
    return folder / moment.strftime(COPY_NAME)


def _remove_old_copies(copies: list[Path], journal: JournalReader) -> None:
    """Remove the copies, given fullest last, that are neither recent nor the last of a recent day."""
    last_of_each_day: dict[str, Path] = {}
    for copy in reversed(copies):
        day, _, _ = copy.stem.rpartition("-")
        last_of_each_day.setdefault(day, copy)
    kept = {*copies[-KEPT_COPIES:], *list(last_of_each_day.values())[:KEPT_DAYS]}
    for copy in set(copies) - kept:
        may_be_open = lock_file(copy).exists()
        # If the journal has since been damaged, an old copy may be the last to hold some record.
        if not may_be_open and journal.holds_all_of(copy):
            copy.unlink()


def rescue(source: Path, target: Path, progress: Progress = ignore_progress) -> Rescued:
    """Copy each readable record, hash and all, so that an audit still shows where records were lost.

    If the last shoe cannot be resumed, a new one is opened after it. An end that may be lost is put on record.
    """
    require_new(target)
    damage = _damage_of(source)
    with new_file(target) as scratch:
        fill(scratch, TABLE, _salvage_with_progress(source, progress))
        with JournalReader(scratch) as journal:
            saved = journal.count()
            last = journal.last()
        if last is None:
            nothing = tr("No record in {file} can be read.", file=source)
            raise DamagedJournal(f"{damage} {nothing}".strip(), tr("Open a backup instead."))
        mark_carried_on(scratch, TABLE, CarryReason.RESCUED, name_of_damaged(source))
        with Keeper(scratch, start_afresh=True) as keeper:
            keeper.record(end_lost(source, last) if damage else [])
    return Rescued(saved, last.id - saved, damage)


def _damage_of(path: Path) -> str:
    try:
        with JournalReader(path) as journal:
            journal.verify()
            return changed_records(journal)
    except DamagedJournal as error:
        return error.headline


def _salvage_with_progress(source: Path, progress: Progress) -> Iterator[Record]:
    bytes_read = 0
    for count, record in enumerate(salvage(source), 1):
        yield record
        bytes_read += len(record.body) + _RECORD_OVERHEAD_BYTES
        if count % _RECORDS_BETWEEN_REPORTS == 0:
            progress(bytes_read, max(bytes_read, source.stat().st_size))
