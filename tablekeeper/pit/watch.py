"""A folder of journals, watched. It needs no server: whatever keeps the folder fresh, the tiles follow.

watch = PitWatch(folder, shifts)
view = watch.look(now)          # again and again, in a process of its own
"""

import os
from collections.abc import Iterator, Sequence
from datetime import datetime
from hashlib import sha256
from itertools import groupby
from pathlib import Path
from time import monotonic, sleep

from tablekeeper.audit.findings import Where
from tablekeeper.journal.folder import gather_records, is_searched
from tablekeeper.journal.hub_news import SILENT_AFTER, HubNews, Sender, read_news
from tablekeeper.journal.kinship import FileProblem
from tablekeeper.journal.writer import local_now
from tablekeeper.pit.alerts import broken_chain
from tablekeeper.pit.journal_watch import JournalWatch, Marks, marks_of
from tablekeeper.pit.silence import QUIET_AFTER, Earshot, silence_of
from tablekeeper.pit.tiles import Alert, AlertKind, PitView, TableTile
from tablekeeper.progress import Progress, ignore_progress
from tablekeeper.shifts import Shifts
from tablekeeper.table.words import table_title
from tablekeeper.text import tr

SPARE_SECONDS = 0.15
_LOOK_SECONDS = 0.2
_SORTING_SECONDS = 5
_FEWEST_LOOKS_A_TURN = 10
_KEY_LENGTH = 16
# The patrols together then take a twentieth of the time.
_REST_FOR_EACH_FILE = 20


class PitWatch:
    """Gives the pit as it stands at each `look`."""

    def __init__(self, folder: Path, shifts: Shifts) -> None:
        self._folder = folder
        self._shifts = shifts
        self._journals: dict[Path, JournalWatch] = {}
        self._problems: list[FileProblem] = []
        self._listed: object = None
        self._uncounted: dict[Path, Marks] = {}
        self._sorted_at = 0.0
        self._turn = 0
        self._earshot = Earshot()
        self._view = PitView()

    def look(self, now: datetime, spare_seconds: float = SPARE_SECONDS) -> PitView:
        """Read all that is new, and spend about `spare_seconds` on older records."""
        if not os.path.isdir(self._folder):  # noqa: PTH112 - unlike Path.is_dir, it never raises
            problem = tr("The folder {folder} cannot be reached. Its disk may not be connected.", folder=self._folder)
            return self._view._replace(problem=problem, checking=False)
        news = read_news(self._folder)
        self._sort_files(news)
        journals = list(self._journals.values())
        self._turn += 1
        for position, journal in enumerate(journals):
            # A shared drive may be slow to change a file's date, so each is opened now and then in any case.
            journal.follow(even_if_unmarked=position == self._turn % max(len(journals), _FEWEST_LOOKS_A_TURN))
        self._catch_up(journals, monotonic() + spare_seconds)
        self._view = self._view_of(journals, news, now)
        return self._view

    def _catch_up(self, journals: Sequence[JournalWatch], deadline: float) -> None:
        for journal in sorted(journals, key=lambda each: (each.tile.win is not None, not each.is_behind)):
            while journal.catch_up(_REST_FOR_EACH_FILE * len(journals)):
                if monotonic() >= deadline:
                    return
                if not journal.is_behind:
                    break

    def _sort_files(self, news: HubNews) -> None:
        """Work out again which files count: when one comes or goes, or a copy that did not count has changed."""
        paths = sorted(_databases_in(self._folder))
        uncounted = {path: marks_of(path) for path in paths if path not in self._journals}
        is_due = monotonic() > self._sorted_at + _SORTING_SECONDS and uncounted != self._uncounted
        if (paths, news.partings) == self._listed and not is_due:
            return
        gathered = gather_records([self._folder])
        self._problems = gathered.problems
        old = self._journals
        counted = {file.path: file for file in gathered.files}
        origins = {file.identity.origin for file in gathered.files}
        # A table whose file has gone or is damaged keeps its tile, which then says so.
        self._journals = {path: each for path, each in old.items() if each.file.identity.origin not in origins}
        for path, file in counted.items():
            known = old.get(path)
            is_same = known and (known.file.identity, known.file.shared) == (file.identity, file.shared)
            self._journals[path] = known if known and is_same else JournalWatch(file, self._shifts)
        self._listed = (paths, news.partings)
        self._uncounted = {path: uncounted.get(path, ()) for path in paths if path not in self._journals}
        self._sorted_at = monotonic()

    def _view_of(self, journals: Sequence[JournalWatch], news: HubNews, now: datetime) -> PitView:
        senders = {self._folder / copy: sender for sender in news.senders for copy in sender.copies}
        hub_is_lost = news.fetched is not None and now - news.fetched >= SILENT_AFTER
        latest = max((journal.last for journal in journals if journal.last), default=None)
        all_quiet = not news.fetched and latest is not None and now - latest >= QUIET_AFTER
        listened = self._earshot.latest(news.fetched) if news.fetched else now
        tiles = []
        for table in _tables(journals):
            current = table[-1]
            sender = senders.get(current.file.path)
            alerts = [alert for journal in table for alert in self._alerts_of(journal)]
            if not all_quiet and (silence := silence_of(current, sender, listened)):
                alerts.append(silence)
            tile = _joined(table, sender)
            if alerts or tile.result or (current.table and current.table.pit.table):
                tiles.append(_with_alerts(tile, alerts, current.file.identity.origin))
        for path, problems in groupby(self._problems, key=lambda problem: problem.path):
            if path not in self._journals:
                where = Where(str(path))
                tile = TableTile(where.table_title, where)
                tiles.append(_with_alerts(tile, list(map(_alert_of_problem, problems)), ""))
        return PitView(
            tuple(tiles),
            checking=any(journal.is_behind for journal in journals),
            hub_lost_at=news.fetched if hub_is_lost else None,
            quiet_since=latest if all_quiet else None,
        )

    def _alerts_of(self, journal: JournalWatch) -> list[Alert]:
        # The journal's own watch tells of a file that will not open.
        problems = [each for each in self._problems if each.path == journal.file.path and each.record is not None]
        return [*map(_alert_of_problem, problems), *journal.tile.alerts]


def watch_folder(folder: Path, shifts: Shifts, *, progress: Progress = ignore_progress) -> Iterator[PitView]:
    """Each new view of a folder, without end. As a job, it stops when `progress` raises."""
    watch = PitWatch(folder, shifts)
    shown = None
    while True:
        due = monotonic() + _LOOK_SECONDS
        progress(0, 1)
        view = watch.look(local_now())
        if view != shown:
            shown = view
            yield view
        sleep(max(0, due - monotonic()))


def _databases_in(top: Path) -> Iterator[Path]:
    for folder, subfolders, names in os.walk(top):
        subfolders[:] = [name for name in subfolders if is_searched(name)]
        yield from (Path(folder, name) for name in names if name.lower().endswith(".db") and not name.startswith("."))


def _tables(journals: Sequence[JournalWatch]) -> list[list[JournalWatch]]:
    """Each table's journals, the one in use last. Two of one name that were in use together are two tables."""
    tables: list[list[JournalWatch]] = []
    for journal in sorted(journals, key=lambda each: each.last.timestamp() if each.last else 0):
        earlier = next((table for table in tables if _carries_on(journal, table[-1])), None)
        if earlier is None:
            tables.append([journal])
        else:
            earlier.append(journal)
    return tables


def _carries_on(journal: JournalWatch, earlier: JournalWatch) -> bool:
    identity = journal.file.identity
    if identity.origin and identity.origin == earlier.file.identity.origin and not identity.alike:
        return True
    if journal.tile.title.casefold() != earlier.tile.title.casefold() or not (journal.first and earlier.last):
        return False
    return journal.first >= earlier.last


def _joined(table: Sequence[JournalWatch], sender: Sender | None) -> TableTile:
    """The tile of the journal in use, with the money of those before it."""
    current = table[-1]
    tile = current.tile
    alike = [each.tile for each in table if each.tile.currency == tile.currency]
    wins = [each.win for each in alike if each.day == tile.day]
    # A file that carries on from another has taken over its debts.
    owing = {each.file.identity.origin: each.tile for each in table if each.tile in alike}.values()
    if sender and not (current.table and current.table.pit.table):
        tile = tile._replace(title=table_title(sender.name))
    return tile._replace(
        win=None if None in wins else sum(filter(None, wins)),
        overpaid=sum(each.overpaid for each in owing),
        underpaid=sum(each.underpaid for each in owing),
        commission=sum(each.commission for each in owing),
        heard=sender.heard if sender and sender.heard else tile.heard,
    )


def _alert_of_problem(problem: FileProblem) -> Alert:
    return broken_chain(problem.message, str(problem.path), problem.record)


def _with_alerts(tile: TableTile, alerts: Sequence[Alert], origin: str) -> TableTile:
    keyed = {}
    for alert in sorted(alerts, key=lambda alert: alert.kind):
        where = alert.where
        # These can happen twice at one coup.
        at = where.at if alert.kind in (AlertKind.SILENT, AlertKind.TRAY_GAP) else ""
        facts = (origin, alert.kind.value, where.shoe, where.coup, at, alert.message)
        key = sha256(ascii(facts).encode()).hexdigest()[:_KEY_LENGTH]
        keyed[key] = alert._replace(key=key, table=tile.title)
    return tile._replace(alerts=tuple(keyed.values()))
