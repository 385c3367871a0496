"""When a table counts as silent. A hub that is down is no fault of the tables."""

from datetime import datetime, timedelta

from tablekeeper.journal.hub_news import SILENT_AFTER, Sender
from tablekeeper.pit.journal_watch import JournalWatch
from tablekeeper.pit.tiles import Alert, AlertKind
from tablekeeper.text import tr

# With no hub to say that a table is alive, only its records show it.
QUIET_AFTER = timedelta(minutes=10)
# The podium has news every second, so a wait this long for it was a break.
_BREAK = timedelta(seconds=5)


class Earshot:
    """Knows when the tables could last have been heard. After a break they get time to call the hub again."""

    def __init__(self) -> None:
        self._fetched: datetime | None = None
        self._break: tuple[datetime, datetime] | None = None

    def latest(self, fetched: datetime) -> datetime:
        """The moment by which to judge silence, given when the hub's news was last fetched."""
        if self._fetched and fetched - self._fetched >= _BREAK:
            self._break = (self._fetched, fetched)
        self._fetched = fetched
        if self._break:
            began, ended = self._break
            if fetched - ended < SILENT_AFTER:
                return began
        return fetched


def silence_of(journal: JournalWatch, sender: Sender | None, moment: datetime) -> Alert | None:
    """A table that has counted its closing tray, or is between shoes with no tray open, is not expected to speak."""
    table = journal.table
    if table is None or journal.last is None:
        return None
    is_closed = bool(table.pit.tray) and not table.pit.open_tray
    in_mid_shoe = bool(table.played) and not table.shoe_finished and not is_closed
    if sender:
        is_open = in_mid_shoe or bool(table.pit.open_tray)
        is_silent = is_open and not sender.removed and not sender.is_heard_at(moment)
        since = sender.heard or journal.last
        message = tr("Its computer has stopped calling the hub, though the table is open.")
    else:
        is_silent = in_mid_shoe and moment - journal.last >= QUIET_AFTER
        since = journal.last
        message = tr("Nothing has been recorded for over ten minutes, in the middle of a shoe.")
    where = journal.tile.where._replace(at=since.isoformat(timespec="minutes"))
    return Alert(AlertKind.SILENT, tr("Silent"), message, where) if is_silent else None
