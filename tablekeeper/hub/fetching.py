"""Keeping a folder of copies as fresh as the hub."""

import re
from collections import defaultdict
from datetime import datetime, timedelta
from hashlib import sha256
from pathlib import Path
from time import monotonic
from typing import NamedTuple, Self

from filelock import FileLock, Timeout

from tablekeeper.errors import DamagedJournal, JournalError, JournalInUse
from tablekeeper.files import cannot_write, numbered_name
from tablekeeper.hub.connection import Hub
from tablekeeper.hub.sending import RECORDS_A_STEP
from tablekeeper.journal.format import TABLE, TRAINING, Record, side_files
from tablekeeper.journal.hub_news import HubNews, Parting, Sender, write_news
from tablekeeper.journal.identity import decode_carried
from tablekeeper.journal.mirror import MirrorWriter
from tablekeeper.journal.writer import local_now
from tablekeeper.progress import Progress, ignore_progress
from tablekeeper.text import tr

_LOCK = ".fetching.lock"
_NAME_DIGITS = 10
_LONGEST_OWNER = 40
# An open copy takes several of the process's file handles, and a closed one is a single file that can be carried away.
_IDLE_SECONDS = 300
_MOST_OPEN = 100
_FILES = "SELECT number, name, owner, kind, carried, last_id, last_hash FROM tablekeeper.files ORDER BY grew DESC"
_RECORDS = (
    "SELECT id, at, landmark, body, hash FROM tablekeeper.records WHERE file = %s AND id > %s ORDER BY id LIMIT %s"
)


class _HubFile(NamedTuple):
    number: int
    name: str
    owner: str
    kind: int
    carried: str | None
    last_id: int
    last_hash: bytes

    @property
    def copy(self) -> str:
        """Its file name in the folder, like `Table-1-3f9a0c71be.db`. It is safe whatever the login is called."""
        owner = "-".join(re.findall(r"\w+", self.owner))[:_LONGEST_OWNER]
        kind = "training" if self.kind == TRAINING.application_id else ""
        return "-".join(filter(None, [owner, kind, sha256(self.name.encode()).hexdigest()[:_NAME_DIGITS]])) + ".db"


class Fetched(NamedTuple):
    """One step of fetching. `set_aside` tells of copies that were fetched afresh, and `problems` of the rest."""

    records: int = 0
    grown: tuple[Path, ...] = ()
    set_aside: tuple[str, ...] = ()
    problems: tuple[str, ...] = ()
    unfinished: bool = False


class Fetcher:
    """The one writer of a folder of copies. Each step gives every file a turn, so a long one holds up no other."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._lock = FileLock(folder / _LOCK, thread_local=False)
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._lock.acquire(blocking=False)
        except Timeout as error:
            raise JournalInUse(tr("Another Tablekeeper is fetching into {folder}.", folder=folder)) from error
        except OSError as error:
            raise cannot_write(folder, error) from error
        # All three go by the name of a copy. The hub's last hash is noted once a copy holds all that the hub does.
        self._writers: dict[str, MirrorWriter] = {}
        self._used: dict[str, float] = {}
        self._reached: dict[str, bytes] = {}
        self._files: list[_HubFile] = []

    @property
    def held_by_hub(self) -> int:
        """How many records the hub had at the last step."""
        return sum(file.last_id for file in self._files)

    def step(self, hub: Hub) -> Fetched:
        self._files = [_HubFile(*row) for row in hub.ask(_FILES)]
        counts: dict[Path, int] = {}
        set_aside: list[str] = []
        problems = []
        for file in self._files:
            path = self.folder / file.copy
            if not file.last_id or (self._reached.get(file.copy) == file.last_hash and path.exists()):
                continue
            try:
                counts[path] = self._fetch_some(hub, file, set_aside)
            except JournalError as error:
                self._close(file.copy)
                problems.append(str(error))
            self._close_idle()
        self._close_idle()
        grown = tuple(path for path, count in counts.items() if count)
        return Fetched(
            sum(counts.values()), grown, tuple(set_aside), tuple(problems), RECORDS_A_STEP in counts.values()
        )

    def _fetch_some(self, hub: Hub, file: _HubFile, set_aside: list[str]) -> int:
        try:
            writer = self._writer(file)
            agrees = _agrees(hub, file, writer)
        except DamagedJournal:
            # A hidden file is not read as one of the folder's.
            kept = self._set_aside(file, numbered_name(self.folder / f".{file.copy}.old", "damaged"))
            set_aside.append(tr("A damaged copy was fetched afresh. The old one is kept as {file}.", file=kept))
        else:
            if agrees:
                return self._extend(hub, file, writer)
            kept = self._set_aside(file, numbered_name(self.folder / file.copy, "set-aside"))
            set_aside.append(
                tr("A copy differed from the hub’s, and was fetched afresh. It is kept as {file}.", file=kept)
            )
        return self._extend(hub, file, self._writer(file))

    def _extend(self, hub: Hub, file: _HubFile, writer: MirrorWriter) -> int:
        last = writer.last()
        records = [Record(*row) for row in hub.ask(_RECORDS, file.number, last.id if last else 0, RECORDS_A_STEP)]
        if records:
            writer.extend(records)
        if len(records) < RECORDS_A_STEP:
            self._reached[file.copy] = file.last_hash
        return len(records)

    def _writer(self, file: _HubFile) -> MirrorWriter:
        path = self.folder / file.copy
        if not path.exists():
            self._close(file.copy)
        if file.copy not in self._writers:
            kind = TRAINING if file.kind == TRAINING.application_id else TABLE
            carried = decode_carried(file.carried.encode()) if file.carried else None
            self._writers[file.copy] = MirrorWriter(path, kind, carried)
        self._used[file.copy] = monotonic()
        return self._writers[file.copy]

    def _set_aside(self, file: _HubFile, target: Path) -> Path:
        self._close(file.copy)
        path = self.folder / file.copy
        try:
            for part, new_name in zip((path, *side_files(path)), (target, *side_files(target)), strict=True):
                if part.exists():
                    part.rename(new_name)
        except OSError as error:
            raise JournalError(*cannot_write(path, error).args) from error
        return target

    def save_news(self, hub: Hub) -> HubNews:
        """Write what the hub knows of its senders beside the copies. Call it after a `step`."""
        now = local_now()
        copies = defaultdict(list)
        for file in self._files:
            if file.last_id:
                copies[file.owner].append(file.copy)

        def by_our_clock(age: timedelta | None) -> datetime | None:
            return None if age is None else now - age

        logins = hub.ask("SELECT name, now() - heard, role IS NULL FROM tablekeeper.logins WHERE NOT podium ORDER BY 1")
        senders = [Sender(name, by_our_clock(age), tuple(copies[name]), removed) for name, age, removed in logins]
        files = {file.number: file for file in self._files}
        open_partings = hub.ask(
            "SELECT DISTINCT ON (file) file, record, file_last, hub_last, noticed FROM tablekeeper.partings"
            " WHERE ended IS NULL ORDER BY file, record"
        )
        partings = [
            Parting(files[number].owner, files[number].copy, files[number].kind, *facts)
            for number, *facts in open_partings
            if number in files
        ]
        news = HubNews(now, tuple(senders), tuple(partings))
        write_news(self.folder, news)
        return news

    def _close_idle(self) -> None:
        for copy in sorted(self._writers, key=self._used.__getitem__):
            if len(self._writers) > _MOST_OPEN or monotonic() - self._used[copy] > _IDLE_SECONDS:
                self._close(copy)

    def _close(self, copy: str) -> None:
        if writer := self._writers.pop(copy, None):
            writer.close()

    def close(self) -> None:
        for copy in list(self._writers):
            self._close(copy)
        self._lock.release()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _agrees(hub: Hub, file: _HubFile, writer: MirrorWriter) -> bool:
    """Whether one begins with the other. A copy is the longer if the hub itself was restored from a backup."""
    last = writer.last(file.last_id + 1)
    if last is None:
        return True
    if last.id == file.last_id:
        return last.hash == file.last_hash
    rows = hub.ask("SELECT hash FROM tablekeeper.records WHERE file = %s AND id = %s", file.number, last.id)
    return bool(rows and rows[0][0] == last.hash)


def fetch_folder(hub: Hub, folder: Path, progress: Progress = ignore_progress) -> tuple[Fetched, HubNews]:
    """Bring a folder up to date, once."""
    # A login that may not fetch is refused before any folder is made.
    hub.ask("SELECT FROM tablekeeper.files LIMIT 0")
    with Fetcher(folder) as fetcher:
        count = 0
        set_aside: tuple[str, ...] = ()
        while True:
            fetched = fetcher.step(hub)
            count += fetched.records
            progress(count, max(count, fetcher.held_by_hub))
            set_aside += fetched.set_aside
            if not fetched.unfinished:
                return fetched._replace(records=count, set_aside=set_aside), fetcher.save_news(hub)
