"""The work of the process that a window starts: send this computer's records or, at a podium, fetch everyone's.

The window sends it the journal in use, and None to stop. It answers with `HubStatus`, and with `ASKING` before it
waits on the hub, so that the window can tell a slow hub from a quiet table.
"""

import json
import os
from contextlib import suppress
from pathlib import Path
from time import monotonic
from typing import Any

from tablekeeper.errors import JournalError, TablekeeperError
from tablekeeper.files import data_folder, replacing, training_file
from tablekeeper.hub.address import HubAddress
from tablekeeper.hub.connection import AnothersFile, Hub, HubUnreachable
from tablekeeper.hub.fetching import Fetcher
from tablekeeper.hub.logins import who_is_calling
from tablekeeper.hub.membership import podium_folder
from tablekeeper.hub.sending import FileSender
from tablekeeper.hub.status import ASKING, HEARTBEAT_SECONDS, FileStatus, HubState, HubStatus
from tablekeeper.journal.format import TABLE, TRAINING, FileKind, log_file
from tablekeeper.journal.log import read_receipt

LOOK_SECONDS = 0.2
_NEWS_SECONDS = 1
_RETRY_SECONDS = 2
_RETRY_REFUSED_SECONDS = 15


class _Watched:
    """A file to send, and whether it has changed since it was."""

    def __init__(self, path: Path, kind: FileKind) -> None:
        self.sender = FileSender(path, kind)
        self.status = FileStatus(path, kind == TRAINING)
        self.unfinished = True
        self.is_behind = False
        self._seen: object = None

    def _marks(self) -> object:
        path = self.sender.path
        sizes = []
        for file in (path, log_file(path)):
            with suppress(OSError):
                found = file.stat()
                sizes.append((found.st_mtime_ns, found.st_size))
        return sizes, read_receipt(path)

    @property
    def has_work(self) -> bool:
        return self.unfinished or self._marks() != self._seen

    def step(self, hub: Hub) -> None:
        marks = self._marks()
        blank = FileStatus(self.status.path, self.status.is_training)
        self.unfinished = True
        try:
            sent = self.sender.step(hub)
        except AnothersFile as error:
            self._end_step(marks, blank._replace(problem=str(error), shared=0))
        except JournalError as error:
            # A computer on which nobody has trained has no training file.
            is_unused = blank.is_training and not os.path.lexists(blank.path)
            self._end_step(marks, blank if is_unused else blank._replace(problem=error.headline))
        else:
            shared = sent.parts_at - 1 if sent.parts_at else None
            self._end_step(marks, blank._replace(held=sent.hub_last, problem=sent.parting, shared=shared))
            self.unfinished = sent.unfinished
            self.is_behind = sent.unfinished and sent.hub_last < sent.file_last

    def _end_step(self, marks: object, status: FileStatus) -> None:
        self._seen = marks
        self.status = status._replace(name=self.sender.known_as)
        self.unfinished = False
        self.is_behind = False


class _Outbox:
    """The training file, the journal in use, and earlier journals until the hub has all of them, over any restart."""

    def __init__(self) -> None:
        self._list_file = data_folder() / "hub-unsent.json"
        self._training = _Watched(training_file(), TRAINING)
        self._journals: dict[Path, _Watched] = {}
        self._in_use: Path | None = None
        with suppress(OSError, ValueError, TypeError):
            self._journals = {
                Path(name): _Watched(Path(name), TABLE) for name in json.loads(self._list_file.read_bytes())
            }

    def use(self, journal: Path) -> None:
        self._in_use = journal
        self._journals.setdefault(journal, _Watched(journal, TABLE)).unfinished = True
        self._training.unfinished = True
        self._save_list()

    def _save_list(self) -> None:
        # Without the list, an earlier journal is still sent until this process ends, and when it is next opened.
        with suppress(TablekeeperError), replacing(self._list_file) as scratch:
            scratch.write_text(json.dumps(list(map(str, self._journals))))

    def due(self, everything: bool) -> list[_Watched]:
        return [file for file in (*self._journals.values(), self._training) if everything or file.has_work]

    def forget_sent(self) -> None:
        for path, file in list(self._journals.items()):
            may_yet_be_read = file.status.problem and file.status.shared is None and not _was_deleted(path)
            if path != self._in_use and not file.has_work and not may_yet_be_read:
                del self._journals[path]
                self._save_list()

    def statuses(self) -> tuple[FileStatus, ...]:
        in_use = [self._journals[self._in_use]] if self._in_use else []
        return tuple(file.status for file in (*in_use, self._training))


def _was_deleted(path: Path) -> bool:
    """If its folder has gone too, its disk may only be unplugged."""
    return os.path.lexists(path.parent) and not os.path.lexists(path)


class HubService:
    """Runs until the window says stop, or is gone."""

    def __init__(self, pipe: Any, url: str) -> None:
        self._pipe = pipe
        self._url = url
        self._status = HubStatus()
        self._outbox = _Outbox()
        self._stopping = False

    def run(self) -> None:
        self._listen(0)
        while not self._stopping:
            try:
                self._serve()
            except HubUnreachable as error:
                self._fail(HubState.UNREACHABLE, error, _RETRY_SECONDS)
            except TablekeeperError as error:
                self._fail(HubState.REFUSED, error, _RETRY_REFUSED_SECONDS)

    def _fail(self, state: HubState, error: TablekeeperError, wait: float) -> None:
        self._tell(state=state, problem=str(error))
        self._listen(0 if self._stopping else wait)

    def _listen(self, seconds: float) -> None:
        """Wait, unless the window has something to say."""
        while not self._stopping and self._pipe.poll(seconds):
            seconds = 0
            if journal := self._pipe.recv():
                self._outbox.use(journal)
            else:
                self._stopping = True

    def _tell(self, grown: tuple[Path, ...] = (), **changes: Any) -> None:
        self._status = self._status._replace(**changes)
        self._pipe.send(self._status._replace(grown=grown))

    def _serve(self) -> None:
        with Hub(HubAddress.read(self._url)) as hub:
            login = who_is_calling(hub)
            self._tell(state=HubState.CATCHING_UP, problem="", login=login.name, podium=login.podium)
            if login.podium:
                self._fetch(hub)
            else:
                self._send(hub)

    def _send(self, hub: Hub) -> None:
        heartbeat_due = 0.0
        while True:
            is_heartbeat = monotonic() >= heartbeat_due
            files = self._outbox.due(everything=is_heartbeat)
            if files:
                self._pipe.send(ASKING)
                if is_heartbeat:
                    who_is_calling(hub)
                    heartbeat_due = monotonic() + HEARTBEAT_SECONDS
                for file in files:
                    file.step(hub)
                self._outbox.forget_sent()
                statuses = self._outbox.statuses()
                is_behind = any(file.is_behind for file in files)
                self._tell(state=_state(is_behind, any(file.problem for file in statuses)), files=statuses)
            # What was entered just before the window closed has now had its turn.
            if self._stopping:
                return
            self._listen(0 if any(file.unfinished for file in files) else LOOK_SECONDS)

    def _fetch(self, hub: Hub) -> None:
        news_due = 0.0
        set_aside: tuple[str, ...] = ()
        with Fetcher(podium_folder()) as fetcher:
            while not self._stopping:
                self._pipe.send(ASKING)
                fetched = fetcher.step(hub)
                news = self._status.news
                if monotonic() >= news_due:
                    news = fetcher.save_news(hub)
                    news_due = monotonic() + _NEWS_SECONDS
                set_aside += fetched.set_aside
                partings = [parting.words for parting in news.partings] if news else []
                problem = "\n".join([*partings, *fetched.problems, *set_aside])
                self._tell(fetched.grown, state=_state(fetched.unfinished, bool(problem)), problem=problem, news=news)
                self._listen(0 if fetched.unfinished else LOOK_SECONDS)


def _state(is_behind: bool, has_problem: bool) -> HubState:
    if has_problem:
        return HubState.NEEDS_ATTENTION
    return HubState.CATCHING_UP if is_behind else HubState.UP_TO_DATE
