"""A journal that shares its first records with another, audited for only what it adds."""

from collections import Counter
from collections.abc import Iterable
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from tablekeeper.audit.audited import AuditedShoe
from tablekeeper.audit.corrections import ListedCorrection
from tablekeeper.audit.findings import Finding
from tablekeeper.audit.journals.source import JournalSource
from tablekeeper.audit.summary.period import boxes_by_seat

_Listed = TypeVar("_Listed", Finding, ListedCorrection)


class BranchSource(JournalSource):
    """A journal whose records up to `shared` are counted elsewhere. Browsing it still shows each shoe whole."""

    def __init__(self, path: Path, shared: int) -> None:
        super().__init__(path)
        self._shared = shared

    def counted(self, index: int) -> AuditedShoe | None:
        parting = self.index_of(self._shared)
        if index > parting:
            return self.shoe(index)
        if index < parting and not self._was_changed_since_parting(index):
            return None
        with closing(JournalSource(self.path, until=self._shared)) as trunk:
            return self._added_to(trunk.shoe(index), self.shoe(index))

    def _was_changed_since_parting(self, index: int) -> bool:
        changes = [change for record, change in self._changes_after(index) if record.id > self._shared]
        return any(change.opened == self.started(index) for change in changes)

    def _added_to(self, before: AuditedShoe, shoe: AuditedShoe) -> AuditedShoe:
        """What a shoe has now that it did not have `before`, when the two files parted."""
        coups = [coup for coup in shoe.coups if (coup.record or 0) > self._shared]
        entries = [entry for entry in shoe.box_entries if (entry.where.record or 0) > self._shared]
        return replace(
            shoe,
            coups=coups,
            findings=_new(shoe.findings, before.findings),
            corrections=_new(shoe.corrections, before.corrections),
            boxes=boxes_by_seat(coups, entries) if shoe.boxes else {},
            box_entries=entries,
            trays=[period for period in shoe.trays if period not in before.trays],
            unfiltered=shoe,
        )


def open_journal(path: Path, shared: int) -> JournalSource:
    """A journal whose records up to `shared`, if any, are counted elsewhere."""
    return BranchSource(path, shared) if shared else JournalSource(path)


def _new(now: Iterable[_Listed], before: Iterable[_Listed]) -> list[_Listed]:
    known = Counter((each.kind, each.message, each.where.coup) for each in before)
    added = []
    for each in now:
        key = (each.kind, each.message, each.where.coup)
        known[key] -= 1
        if known[key] < 0:
            added.append(each)
    return added
