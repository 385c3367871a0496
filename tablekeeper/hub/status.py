"""What the process that talks to the hub tells the window."""

from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from tablekeeper.journal.hub_news import HubNews

# An idle table calls this often, so that the podium can tell it from a dead one.
HEARTBEAT_SECONDS = 5
# Sent before each wait on the hub.
ASKING = "asking"


class HubState(Enum):
    """How this computer stands with the hub."""

    CONNECTING = auto()
    UP_TO_DATE = auto()
    CATCHING_UP = auto()
    SLOW = auto()
    UNREACHABLE = auto()
    REFUSED = auto()
    # A file parts from the hub's copy, or cannot be sent or fetched.
    NEEDS_ATTENTION = auto()


class FileStatus(NamedTuple):
    """One of this computer's files. If it can be carried on as a new file, it shares the records up to `shared`."""

    path: Path
    is_training: bool
    held: int = 0
    problem: str = ""
    shared: int | None = None
    # The name in its identity.
    name: str = ""


class HubStatus(NamedTuple):
    """The latest word. A sender has `files`. A podium has `news`, and the copies that have `grown` since the last."""

    state: HubState = HubState.CONNECTING
    problem: str = ""
    login: str = ""
    podium: bool = False
    files: tuple[FileStatus, ...] = ()
    news: HubNews | None = None
    grown: tuple[Path, ...] = ()
