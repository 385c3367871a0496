"""A journal whose shoes are audited once. At every opening its contents are compared with those that were audited.

The file's bytes are read here directly, which drops a process's locks on it. So use this only in a job.
"""

from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from hashlib import file_digest
from pathlib import Path

import msgspec

from tablekeeper.audit.journals.branch import open_journal
from tablekeeper.audit.review.remembered.shoe import Numbering, RememberedShoe, boil_down
from tablekeeper.audit.review.remembered.store import blank_memory, load_memory, save_memory
from tablekeeper.audit.sources import AuditFile
from tablekeeper.audit.summary.filter import Filter
from tablekeeper.history import later_changes
from tablekeeper.house.rules import HouseRules
from tablekeeper.journal.format import log_file
from tablekeeper.journal.reader import JournalReader
from tablekeeper.progress import Progress
from tablekeeper.table.events import DisputeFiled, StoredRules, body_start

_RECORDS_A_FINGERPRINT = 4000
# Hashing and SQLite both let other threads run.
_FILES_AT_ONCE = 4


class KnownJournal:
    """An open journal, with all that still holds of what was found in it before."""

    def __init__(self, file: AuditFile) -> None:
        self.file = file
        self.memory = load_memory(file)
        # Taken first, so that a record that comes meanwhile makes it differ next time.
        digest = _digest_of_bytes(file.path)
        self.source = open_journal(file.path, file.shared)
        is_same = digest and digest == self.memory.file_digest and self.source.last_record == self.memory.last_record
        self._is_changed = not is_same
        try:
            if self._is_changed:
                self._catch_up()
                self.memory.file_digest = digest
        except BaseException:
            self.source.close()
            raise
        self.rules = [StoredRules(name, msgspec.Raw(document)).load() for name, document in self.memory.rules]

    def _catch_up(self) -> None:
        with JournalReader(self.file.path) as journal:
            if _fingerprints(journal, 0, self.memory.last_record) != self.memory.fingerprints:
                self.memory = blank_memory()
            memory = self.memory
            if not memory.last_record:
                self.source.verify()
            last = self.source.last_record
            whole = (memory.last_record + 1) // _RECORDS_A_FINGERPRINT
            memory.fingerprints[whole:] = _fingerprints(journal, whole, last)
            changes = later_changes(journal, memory.last_record + 1, last + 1)
            filed = journal.records_beginning(
                body_start(DisputeFiled), max(memory.last_record, self.file.shared) + 1, last + 1
            )
        memory.disputes += [(record.id, record.at, record.body) for record in filed]
        if last != memory.last_record:
            self._forget_unsettled({change.opened for _, change in changes})
        memory.later_changes += [(change.opened, record.at) for record, change in changes]
        memory.last_record = last

    def _forget_unsettled(self, changed: set[str]) -> None:
        """Forget the shoes that the new records may bear on. `changed` has the opening times of amended ones."""
        shoes = self.memory.shoes
        first = self.source.index_of(self.memory.last_record)
        # A shoe's commission is in time until the next shoe's first card.
        first -= 1
        while first > 0 and not (first in shoes and shoes[first].coups):
            first -= 1
        # An amended shoe's cards are compared with those of the next.
        first = min([first, *(index for index in range(len(self.source)) if self.source.started(index) in changed)])
        self.memory.shoes = {
            index: shoe for index, shoe in shoes.items() if index < first and not shoe.awaits_commission
        }

    def shoes(self, wanted: Filter, progress: Progress) -> list[RememberedShoe]:
        """Every shoe that could hold something wanted. Those not yet known are audited, and remembered from now on."""
        amended = {opened for opened, at in self.memory.later_changes if wanted.overlaps(at, at)}
        indexes = [index for index in range(len(self.source)) if self._could_hold(wanted, index, amended)]
        missing = [index for index in indexes if index not in self.memory.shoes]
        try:
            if missing:
                self._is_changed = True
                self._audit(missing, progress)
        finally:
            # Also when the job is cancelled, so that another filter carries on from here.
            self.save()
        return [self.memory.shoes[index] for index in indexes]

    def save(self) -> None:
        if self._is_changed:
            save_memory(self.file, self.memory)
            self._is_changed = False

    def rules_of(self, shoe: RememberedShoe) -> HouseRules | None:
        return None if shoe.rules is None else self.rules[shoe.rules]

    def _could_hold(self, wanted: Filter, index: int, amended: set[str]) -> bool:
        if not (self.source.spans(wanted, index) or self.source.started(index) in amended):
            return False
        if not wanted.shoe:
            return True
        known = self.memory.shoes.get(index)
        return wanted.shoe == (known.where.shoe if known else self.source.name(index))

    def _audit(self, indexes: Sequence[int], progress: Progress) -> None:
        dealers = Numbering(self.memory.dealers)
        payouts = Numbering(self.memory.payouts)
        for done, index in enumerate(indexes):
            progress(done, len(indexes))
            self.source.notes.clear()
            if shoe := self.source.counted(index):
                remembered = boil_down(shoe, self._number_of(shoe.rules), dealers, payouts)
            else:
                remembered = RememberedShoe(self.source.place(index))
            remembered.notes = tuple(self.source.notes)
            self.memory.shoes[index] = remembered

    def _number_of(self, rules: HouseRules | None) -> int | None:
        if rules is None:
            return None
        if rules not in self.rules:
            stored = StoredRules.of(rules)
            self.memory.rules.append((stored.id, bytes(stored.document)))
            self.rules.append(rules)
        return self.rules.index(rules)

    def close(self) -> None:
        self.source.close()


def _digest_of_bytes(path: Path) -> bytes:
    """Of the journal and its log, or empty if they cannot be read. A date and a size would be easy to fake."""
    digest = b""
    try:
        for part in (path, log_file(path.resolve())):
            # Any reader leaves an empty log.
            with suppress(FileNotFoundError), part.open("rb", buffering=0) as file:
                digest += file_digest(file, "sha256").digest() if part.stat().st_size else b""
    except OSError:
        return b""
    return digest


def _fingerprints(journal: JournalReader, first: int, last_record: int) -> list[bytes]:
    """From the fingerprint with the index `first` to the one that ends at `last_record`."""
    stop = last_record + 1
    starts = range(first * _RECORDS_A_FINGERPRINT, stop if last_record else 0, _RECORDS_A_FINGERPRINT)
    return [journal.fingerprint(start, min(stop, start + _RECORDS_A_FINGERPRINT)) for start in starts]


@contextmanager
def opening_known(files: Sequence[AuditFile]) -> Iterator[dict[Path, Future[KnownJournal]]]:
    """Open several journals at once. Each one's `result` raises if it cannot be read."""
    with ThreadPoolExecutor(_FILES_AT_ONCE) as pool:
        opened = {file.path: pool.submit(KnownJournal, file) for file in files}
        try:
            yield opened
        finally:
            pool.shutdown(cancel_futures=True)
            for future in opened.values():
                if not future.cancelled() and not future.exception():
                    future.result().close()
