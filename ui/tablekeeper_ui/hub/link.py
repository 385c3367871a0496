"""How any screen learns about the hub.

    link = HubLink.of(controller)
    link.folder                # the podium's copies, or None if this computer is not a podium
    link.news.senders          # each table's or laptop's login: `name`, `heard`, `copies`
    link.news.partings         # files that part from the hub's copy: `sender`, `copy`, `record`, `words`
    link.state                 # a `HubState`, or None with no hub. While it is UNREACHABLE, nobody can be heard
    link.changed               # a signal: any of these may be new
    link.grown                 # a signal, with the paths of the copies that have new records

For a folder that came some other way, `journal.hub_news.read_news(folder)` gives the same news.
"""

from contextlib import suppress
from pathlib import Path
from time import monotonic
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from tablekeeper.errors import TablekeeperError
from tablekeeper.hub.membership import Membership, podium_folder, read_membership, save_membership
from tablekeeper.hub.status import ASKING, HEARTBEAT_SECONDS, HubState, HubStatus
from tablekeeper.journal.hub_news import HubNews, read_news
from tablekeeper.text import tr
from tablekeeper_ui.controller import Controller
from tablekeeper_ui.language import installed

_AFTER_LAUNCH_MILLISECONDS = 500
_POLL_MILLISECONDS = 100
_RESTART_MILLISECONDS = 2000
# After waiting this long for an answer, the window no longer says that the hub is up to date.
_SLOW_SECONDS = 2
_LAST_SENDING_SECONDS = 1.5


class HubLink(QObject):
    """The window's end of the pipe to the hub's process. It starts that process again if it dies."""

    changed = Signal()
    grown = Signal(object)
    # A message for something that newly needs a supervisor.
    warned = Signal(str)
    # A screen asks the window for the hub's dialog.
    dialog_wanted = Signal()

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._controller = controller
        self.membership: Membership | None = None
        self.status = HubStatus()
        self._process: Any = None
        self._pipe: Any = None
        self._journal: Path | None = None
        self._word_due = 0.0
        self._is_slow = False
        self._warnings: set[object] = set()
        self._poller = QTimer(self, interval=_POLL_MILLISECONDS)
        self._poller.timeout.connect(self._poll)
        self._starter = QTimer(self, singleShot=True)
        self._starter.timeout.connect(self._start)
        try:
            self.membership = read_membership()
        except TablekeeperError as error:
            self.membership = Membership("")
            self.status = HubStatus(HubState.REFUSED, str(error))
        else:
            self._starter.start(_AFTER_LAUNCH_MILLISECONDS)

    @classmethod
    def of(cls, controller: Controller) -> "HubLink":
        """The one link of the window that has this controller."""
        return controller.findChild(cls) or cls(controller)

    @property
    def state(self) -> HubState | None:
        if self.membership is None:
            return None
        is_stale = self._is_slow and self.status.state in (HubState.UP_TO_DATE, HubState.CATCHING_UP)
        return HubState.SLOW if is_stale else self.status.state

    @property
    def folder(self) -> Path | None:
        return podium_folder() if self.membership and (self.membership.podium or self.status.podium) else None

    @property
    def news(self) -> HubNews:
        """The latest, or until the hub answers, what it last said."""
        return self.status.news or (read_news(self.folder) if self.folder else HubNews())

    def join(self, membership: Membership | None) -> None:
        """Change to another login or, with None, leave the hub. It raises if the choice cannot be saved."""
        save_membership(membership)
        self.stop()
        self.membership = membership
        self.status = HubStatus()
        self._start()
        self.changed.emit()

    def _start(self) -> None:
        if self.membership is None:
            return
        from tablekeeper_ui.hub.process import start_service

        self._process, self._pipe = start_service(self.membership.url, installed())
        self._journal = None
        self._poller.start()
        self._poll()

    def _poll(self) -> None:
        before = (self.status, self._is_slow)
        grown: list[Path] = []
        try:
            self._name_journal()
            while self._pipe.poll():
                grown += self._take(self._pipe.recv())
        except (EOFError, OSError):
            self.stop()
            self.status = self.status._replace(state=HubState.CONNECTING)
            self._starter.start(_RESTART_MILLISECONDS)
        self._is_slow = monotonic() > self._word_due
        if grown:
            self.grown.emit(list(dict.fromkeys(grown)))
        if (self.status, self._is_slow) != before:
            self._warn_of_news()
            self.changed.emit()

    def _name_journal(self) -> None:
        if self._journal != self._controller.journal:
            self._journal = self._controller.journal
            self._pipe.send(self._journal.resolve())

    def _take(self, message: Any) -> tuple[Path, ...]:
        if message == ASKING:
            self._word_due = monotonic() + _SLOW_SECONDS
            return ()
        self._word_due = monotonic() + HEARTBEAT_SECONDS + _SLOW_SECONDS
        self.status = message._replace(grown=())
        return tuple(message.grown)

    def _warn_of_news(self) -> None:
        files = [file for file in self.status.files if file.shared is not None]
        partings = self.status.news.partings if self.status.news else ()
        warnings: dict[object, str] = {(file.path, file.shared): f"{file.path.name}: {file.problem}" for file in files}
        warnings |= {(parting.copy, parting.record): parting.words for parting in partings}
        for key, words in warnings.items():
            if key not in self._warnings:
                self.warned.emit(f"{words} {tr('A supervisor should look at Hub, in the menu.')}")
        self._warnings.update(warnings)

    def stop(self) -> None:
        """End the process, after a moment to send the last entries. What it does not send now, it sends next time."""
        self._starter.stop()
        self._poller.stop()
        if self._process is None:
            return
        with suppress(OSError):
            self._name_journal()
            self._pipe.send(None)
        if self.state not in (HubState.CONNECTING, HubState.UNREACHABLE, HubState.SLOW):
            self._process.join(_LAST_SENDING_SECONDS)
        self._process.kill()
        self._process.join(_LAST_SENDING_SECONDS)
        self._pipe.close()
        self._process = None
