"""Sending what the hub lacks of one file. The hub says where it has got to, so a break loses and doubles nothing."""

from bisect import bisect_left
from itertools import islice, takewhile
from pathlib import Path
from time import monotonic
from typing import NamedTuple

import msgspec

from tablekeeper.hub.connection import Hub
from tablekeeper.journal.format import FIRST_HASH, FileKind, Record
from tablekeeper.journal.hub_news import parting_words
from tablekeeper.journal.identity import Identity, new_file_name
from tablekeeper.journal.reader import JournalReader
from tablekeeper.progress import Progress, ignore_progress

RECORDS_A_STEP = 2000
_SECONDS_BETWEEN_CHECKS = 600


class Sent(NamedTuple):
    """One step of sending. `parts_at` is the first record that the file and the hub do not share, if they part."""

    records: int = 0
    file_last: int = 0
    hub_last: int = 0
    parts_at: int | None = None
    # Whether another step would send or check more.
    unfinished: bool = False

    @property
    def parting(self) -> str:
        """Where the two part, in words, or nothing."""
        return parting_words(self.parts_at, self.file_last, self.hub_last) if self.parts_at else ""


class _Head(NamedTuple):
    """The hub's last record of a file, and whether a parting is open on it."""

    id: int
    hash: bytes
    parted: bool = False


class _Glance(JournalReader):
    """Opened at every entry, so it leaves out the check of every page. Each record is checked by its hash instead."""

    verifies_on_opening = False


class FileSender:
    """Sends one file a step at a time. It holds the file open only within a step.

    An edit that leaves the hashes alone does not show at the file's end, so the steps also go through what the hub
    already has: at once, and again every few minutes.
    """

    def __init__(self, path: Path, kind: FileKind) -> None:
        self.path = path
        self.kind = kind
        # The name in its identity, and the hub's name for it. They differ only where files start alike.
        self.known_as = ""
        self._name = ""
        self._forget_checks()

    def _forget_checks(self) -> None:
        self._check_from = 1
        self._check_due = 0.0
        self._edited: int | None = None
        self._was_checked = False

    @property
    def _check_is_due(self) -> bool:
        return monotonic() >= self._check_due

    def step(self, hub: Hub) -> Sent:
        with _Glance(self.path, self.kind) as journal:
            first = next(journal.records(), None)
            if first is None:
                return Sent()
            identity = journal.identity()
            self.known_as = identity.name
            head = self._open(hub, journal, identity, first)
            inherited = identity.carried.inherited if identity.carried else 0
            # The file is read after the hub, or another sender's work could make it look cut short.
            last = journal.last() or first
            if identity.alike and not identity.carried and last.id < head.id:
                return Sent(0, last.id, head.id)
            if _hash_at(journal, head.id) != head.hash:
                sent = Sent(0, last.id, head.id, self._first_apart(hub, journal, min(head.id, last.id)))
                self._forget_checks()
            else:
                self._check_some(journal, inherited, head.id)
                sent = self._send_some(hub, journal, inherited, head, last.id)
        self._tell_of_parting(hub, sent, head)
        return sent

    def _open(self, hub: Hub, journal: JournalReader, identity: Identity, first: Record) -> _Head:
        carried = identity.carried
        name = identity.name or first.hash.hex()
        if identity.alike and not carried:
            name = _name_among_alike(hub, journal, identity.origin)
        if name != self._name:
            self._name = name
            self._forget_checks()
        lineage = (msgspec.json.encode(carried).decode(), carried.parent, carried.inherited) if carried else (None,) * 3
        query = "SELECT * FROM tablekeeper.open_file(%s, %s::integer, %s, %s::text, %s::text, %s::bigint)"
        return _Head(*hub.ask(query, name, self.kind.application_id, identity.origin, *lineage)[0])

    def _first_apart(self, hub: Hub, journal: JournalReader, until: int) -> int:
        """Each hash covers all before it, so the two agree up to some record and never after it."""

        def differs(number: int) -> bool:
            ((theirs,),) = hub.ask("SELECT tablekeeper.hash_at(%s, %s::bigint)", self._name, number)
            return bool((theirs or FIRST_HASH) != _hash_at(journal, number))

        return bisect_left(range(until + 1), True, lo=1, key=differs)

    def _check_some(self, journal: JournalReader, inherited: int, until: int) -> None:
        if not self._check_is_due:
            return
        start = max(self._check_from, inherited + 1)
        records = list(islice(journal.records(start, until + 1), RECORDS_A_STEP))
        altered = journal.altered(records)
        if not altered and len(records) == RECORDS_A_STEP:
            self._check_from = records[-1].id + 1
            return
        self._edited = _first_not_shared(journal, altered[0]) if altered else None
        self._was_checked = True
        self._check_from = 1
        self._check_due = monotonic() + _SECONDS_BETWEEN_CHECKS

    def _send_some(self, hub: Hub, journal: JournalReader, inherited: int, head: _Head, last_id: int) -> Sent:
        records = list(islice(journal.records(head.id + 1), RECORDS_A_STEP))
        broken = next((record for record in journal.altered(records) if record.id > inherited), None)
        sound = list(takewhile(lambda record: record is not broken, records))
        if sound and not self._append(hub, head.id, sound):
            # Another sender got there first.
            return Sent(0, last_id, head.id, self._edited, unfinished=True)
        hub_last = sound[-1].id if sound else head.id
        parts_at = self._edited or (hub_last + 1 if broken else None)
        unfinished = self._check_is_due or len(sound) == RECORDS_A_STEP
        return Sent(len(sound), max(last_id, hub_last), hub_last, parts_at, unfinished)

    def _append(self, hub: Hub, after: int, records: list[Record]) -> bool:
        columns = "%b::bigint[], %b::text[], %b::bigint[], %b::bytea[], %b::bytea[]"
        query = f"SELECT tablekeeper.append(%s, %s::bigint, {columns})"
        return bool(hub.ask(query, self._name, after, *map(list, zip(*records, strict=True)))[0][0])

    def _tell_of_parting(self, hub: Hub, sent: Sent, head: _Head) -> None:
        if sent.parts_at:
            query = "SELECT tablekeeper.note_parting(%s, %s::bigint, %s::bigint)"
            hub.ask(query, self._name, sent.parts_at, sent.file_last)
        elif head.parted and self._was_checked and not sent.unfinished:
            hub.ask("SELECT tablekeeper.end_partings(%s)", self._name)


def _hash_at(journal: JournalReader, until: int) -> bytes:
    last = journal.last(until + 1)
    return last.hash if last else FIRST_HASH


def _first_not_shared(journal: JournalReader, altered: Record) -> int:
    """The record that fails its hash, or the first of those that were removed before it."""
    before = journal.last(altered.id)
    return before.id + 1 if before else 1


def _name_among_alike(hub: Hub, journal: JournalReader, origin: str) -> str:
    """The hub's file that this one begins with, or that begins with this one. Failing both, a new name."""
    last = journal.last()
    assert last
    for name, head, head_hash in hub.ask("SELECT * FROM tablekeeper.own_files_from(%s) ORDER BY 2 DESC", origin):
        if head <= last.id and _hash_at(journal, head) == head_hash:
            return str(name)
        if head > last.id and hub.ask("SELECT tablekeeper.hash_at(%s, %s::bigint)", name, last.id)[0][0] == last.hash:
            return str(name)
    return new_file_name()


def send_file(hub: Hub, path: Path, kind: FileKind, progress: Progress = ignore_progress) -> Sent:
    """Send all that the hub lacks of a file, and check all that it has."""
    sender = FileSender(path, kind)
    count = 0
    while True:
        sent = sender.step(hub)
        count += sent.records
        progress(sent.hub_last, sent.file_last)
        if not sent.unfinished:
            return sent._replace(records=count)
