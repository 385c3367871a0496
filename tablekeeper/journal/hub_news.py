"""What the hub knows besides records. It is kept beside the podium's copies, so it travels with the folder."""

from datetime import datetime, timedelta
from pathlib import Path

import msgspec
from msgspec import Struct

from tablekeeper.files import replacing
from tablekeeper.text import tr

NEWS_FILE = "hub.json"
SILENT_AFTER = timedelta(seconds=20)


class Sender(Struct, frozen=True):
    """A table's or a laptop's login. `heard` is by the podium's clock, and None if it has never called.

    `copies` names its files in the folder, the one that last grew first. A `removed` login is not expected to call.
    """

    name: str
    heard: datetime | None = None
    copies: tuple[str, ...] = ()
    removed: bool = False

    def is_heard_at(self, moment: datetime) -> bool:
        """Whether it has called lately. A running one calls every few seconds, even when it is idle."""
        return self.heard is not None and moment - self.heard < SILENT_AFTER


class Parting(Struct, frozen=True):
    """A sender's file is no longer what the hub holds, from `record` on.

    `copy` names the hub's version in the folder, and `kind` is the file's `application_id`.
    """

    sender: str
    copy: str
    kind: int
    record: int
    file_last: int
    hub_last: int
    noticed: datetime

    @property
    def words(self) -> str:
        return f"{self.sender}: {parting_words(self.record, self.file_last, self.hub_last)}"


class HubNews(Struct, frozen=True):
    """The hub at the time it was last `fetched` from, which is None if it never was."""

    fetched: datetime | None = None
    senders: tuple[Sender, ...] = ()
    partings: tuple[Parting, ...] = ()


def parting_words(record: int, file_last: int, hub_last: int) -> str:
    """Say where a file and the hub's copy part. `record` is the first that they do not share."""
    if record > file_last:
        return tr("The file ends at record {last}, but the hub holds {held}.", last=file_last, held=hub_last)
    if record > hub_last:
        return tr("Record {number} does not follow the one before, so the hub takes no more.", number=record)
    return tr("The file differs from the hub’s copy from record {number} of {held}.", number=record, held=hub_last)


def read_news(folder: Path) -> HubNews:
    """The news in a folder of copies. A folder that no hub fills has none."""
    try:
        return msgspec.json.decode((folder / NEWS_FILE).read_bytes(), type=HubNews)
    except (OSError, msgspec.MsgspecError, ValueError):
        return HubNews()


def write_news(folder: Path, news: HubNews) -> None:
    with replacing(folder / NEWS_FILE) as scratch:
        scratch.write_bytes(msgspec.json.encode(news))
