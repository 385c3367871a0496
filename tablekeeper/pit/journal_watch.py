"""One journal, followed as it grows. New records cost only their own shoe; older ones are read in spare moments."""

from collections.abc import Iterator
from contextlib import closing, suppress
from datetime import date, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from tablekeeper.audit.audited import AuditedShoe
from tablekeeper.audit.findings import BROKEN_RECORD_KINDS, Where
from tablekeeper.audit.journals.branch import open_journal
from tablekeeper.audit.journals.source import JournalSource
from tablekeeper.audit.review.coup import result_label
from tablekeeper.audit.review.pace import UNTIMED, coups_an_hour, waits_of
from tablekeeper.audit.summary.filter import Filter
from tablekeeper.errors import JournalError
from tablekeeper.journal.format import log_file, receipt_file
from tablekeeper.journal.kinship import RecordFile
from tablekeeper.journal.reader import JournalReader
from tablekeeper.money import Currency
from tablekeeper.pit import alerts
from tablekeeper.pit.patrol import ChainPatrol
from tablekeeper.pit.tiles import Alert, AlertKind, TableTile
from tablekeeper.shifts import Shifts
from tablekeeper.table.events import CardDealt, body_start
from tablekeeper.table.outstanding import money_owed
from tablekeeper.table.state import Table
from tablekeeper.text import tr

# What happened this long before a table's last record is shown, even if the house's day has turned since.
_STILL_NEWS = timedelta(hours=8)
_COUPS_FOR_PACE = 30
# A write shows in a file's date a moment before a reader can see it.
_LOOKS_AFTER_A_WRITE = 5

Marks = tuple[tuple[int, int, int], ...]


def marks_of(journal: Path) -> Marks:
    """What changes when a journal is written to. Reading one leaves an empty log, which does not count."""
    marks = []
    for part in (journal, log_file(journal), receipt_file(journal)):
        with suppress(OSError):
            status = part.stat()
            if status.st_size:
                marks.append((status.st_size, status.st_mtime_ns, status.st_ino))
    return tuple(marks)


class _ShoeBrief(NamedTuple):
    """`nets` pairs each coup's time with the house's win, and `waits` are of its timed coups."""

    currency: Currency
    nets: list[tuple[str, int]]
    waits: list[int]
    alerts: list[Alert]
    broken: list[int]
    places: list[Where]

    @classmethod
    def of(cls, shoe: AuditedShoe | None) -> "_ShoeBrief":
        if shoe is None:
            return cls(Currency(), [], [], [], [], [])
        return cls(
            shoe.currency,
            [(coup.at, coup.house_net) for coup in shoe.coups],
            [wait for wait in waits_of(shoe.coups) if wait != UNTIMED],
            list(alerts.alerts_of_shoe(shoe)),
            [each.where.record or 0 for each in shoe.findings if each.kind in BROKEN_RECORD_KINDS],
            list(map(shoe.place_of, shoe.coups)),
        )


class JournalWatch:
    """`table` is the open shoe as last read. `first` and `last` are when the journal began and was last written."""

    def __init__(self, file: RecordFile, shifts: Shifts) -> None:
        self.file = file
        self._shifts = shifts
        self.table: Table | None = None
        self.first: datetime | None = None
        self.last: datetime | None = None
        self.last_record = 0
        self._last_hash = ""
        self._latest = TableTile("", Where(str(file.path)))
        self._marks: Marks | None = None
        self._looks_left = 0
        self._failure = ""
        self._most_records = 0
        # By index, the shoes that are still news. One that is yet to be read is None.
        self._briefs: dict[int, _ShoeBrief | None] = {}
        self._tile: TableTile | None = None
        self.patrol = ChainPatrol(file.path)

    @property
    def is_behind(self) -> bool:
        return not self._failure and (None in self._briefs.values() or not self.patrol.has_been_round)

    def follow(self, even_if_unmarked: bool = False) -> None:
        """Read what is new, if anything is."""
        marks = marks_of(self.file.path)
        was_written = marks != self._marks
        self._marks = marks
        self._looks_left = _LOOKS_AFTER_A_WRITE if was_written else max(0, self._looks_left - 1)
        if not (self._looks_left or even_if_unmarked):
            return
        try:
            if not even_if_unmarked and self._has_only_new_cards():
                return
            with closing(self._open()) as source:
                has_grown = source.last_hash != self._last_hash
                if was_written or has_grown or self._failure:
                    self._read(source)
                if has_grown:
                    self._looks_left = min(self._looks_left, 2)
        except JournalError as error:
            self._fail(error)

    def _has_only_new_cards(self) -> bool:
        """Most records are cards, which change no figure, so they wait for the next other record or unmarked look."""
        if self._failure or self.table is None:
            return False
        with JournalReader(self.file.path) as journal:
            cards = journal.records_beginning(body_start(CardDealt), self.last_record + 1)
            last = journal.last()
        return last is not None and 0 < len(cards) == last.id - self.last_record

    def catch_up(self, rest: float) -> bool:
        """Do one small piece of the older work, and say whether there was any. See `ChainPatrol.step` for `rest`."""
        if self._failure:
            return False
        unread = [index for index, brief in self._briefs.items() if brief is None]
        try:
            if unread:
                with closing(self._open()) as source:
                    index = unread[-1]
                    self._briefs[index] = _ShoeBrief.of(source.counted(index) if index < len(source) else None)
            elif not self.patrol.step(rest):
                return False
        except JournalError as error:
            self._fail(error)
        self._tile = None
        return True

    def _fail(self, error: JournalError) -> None:
        self._failure = error.headline
        self._tile = None

    def _open(self) -> JournalSource:
        return open_journal(self.file.path, self.file.shared)

    def _read(self, source: JournalSource) -> None:
        self._failure = ""
        self._tile = None
        if not len(source):
            return
        newest = len(source) - 1
        shoe = source.shoe(newest)
        was_amended = self.table and shoe.table and self.table.pit.finished_changes != shoe.table.pit.finished_changes
        # The shoe before stays open to change until this one has a coup: its commission may yet be collected.
        settled = source.index_of(self.last_record) - (0 if self.table and self.table.played else 1)
        if was_amended or source.last_record < self.last_record:
            settled = 0
        self.table = shoe.table or self.table
        self.first = _moment(source.started(0))
        self.last = _moment(source.last_at) or self.last
        self.last_record = source.last_record
        self._last_hash = source.last_hash
        self._most_records = max(self._most_records, source.last_record)
        news = Filter(since=self._news_since)
        indexes = [index for index in range(newest) if source.spans(news, index)]
        self._briefs = {index: self._briefs.get(index) if index < settled else None for index in indexes}
        self._briefs[newest] = _ShoeBrief.of(source.counted(newest) if self.file.shared else shoe)
        if not shoe.coups and newest:
            # The last result is then the shoe before's.
            shoe = source.shoe(newest - 1)
            self._briefs[newest - 1] = _ShoeBrief.of(source.counted(newest - 1) if self.file.shared else shoe)
        elif newest - 1 in self._briefs and self._briefs[newest - 1] is None and self._latest.title:
            self._briefs[newest - 1] = _ShoeBrief.of(source.counted(newest - 1))
        self._latest = self._latest_of(shoe)

    def _latest_of(self, shoe: AuditedShoe) -> TableTile:
        name = self.table.pit.table if self.table else ""
        tile = TableTile(Where(str(self.file.path), table=name).table_title, shoe.where)
        if not (shoe.coups and shoe.rules):
            return tile
        coup = shoe.coups[-1]
        dealt = shoe.coups if shoe.table is self.table else []
        winners = tuple((each.winner, shoe.rules.names.of(each.winner)[:1]) for each in dealt if each.winner)
        result = result_label(coup, shoe.rules)
        return tile._replace(where=shoe.place_of(coup), result=result, winner=coup.winner, winners=winners)

    @property
    def day(self) -> date | None:
        """The house's day of the last record."""
        return self._shifts.day_of(self.last) if self.last else None

    @property
    def _news_since(self) -> str:
        if not (self.last and self.day):
            return "9999"
        return min(self._shifts.start_of(self.day), self.last.replace(tzinfo=None) - _STILL_NEWS).isoformat()

    @property
    def tile(self) -> TableTile:
        self._tile = self._tile or self._make_tile()
        return self._tile

    def _make_tile(self) -> TableTile:
        briefs = [brief for _, brief in sorted(self._briefs.items()) if brief]
        tile = self._latest._replace(alerts=tuple(self._alerts(briefs)), heard=self.last, day=self.day)
        table = self.table
        if table is None:
            return tile._replace(title=Where(str(self.file.path)).table_title)
        waits = [wait for brief in briefs for wait in brief.waits][-_COUPS_FOR_PACE:]
        debts = [debt.overpaid for debt in money_owed(table)]
        boxes = table.pit.owed.values()
        return tile._replace(
            dealer=table.pit.dealer,
            shoe=table.shoe_number,
            coup=len(table.played),
            pace=coups_an_hour(len(waits), sum(waits)),
            currency=table.rules.currency,
            win=self._win(briefs, table.rules.currency),
            overpaid=sum(debt for debt in debts if debt > 0),
            underpaid=-sum(debt for debt in debts if debt < 0) - sum(box for box in boxes if box < 0),
            commission=sum(box for box in boxes if box > 0),
            simulated=table.pit.simulated,
        )

    def _win(self, briefs: list[_ShoeBrief], currency: Currency) -> int | None:
        """None until every shoe of the day has been read."""
        if self.day is None or None in self._briefs.values():
            return None
        since = self._shifts.start_of(self.day).isoformat()
        return sum(net for brief in briefs if brief.currency == currency for at, net in brief.nets if at >= since)

    def _alerts(self, briefs: list[_ShoeBrief]) -> Iterator[Alert]:
        file = str(self.file.path)
        if self._failure:
            yield alerts.broken_chain(self._failure, file)
        if self.last_record < self._most_records:
            facts = {"last": self.last_record, "most": self._most_records}
            yield alerts.broken_chain(tr("The journal had {most} records, and now ends at {last}.", **facts), file)
        if broken := self.patrol.altered.union(*(brief.broken for brief in briefs)):
            yield alerts.broken_records(broken, file)
        recent = [alert for brief in briefs for alert in brief.alerts]
        yield from recent
        if self.table:
            yield from alerts.differences(self.table, file, (place for brief in briefs for place in brief.places))
            late = {(each.where.shoe, each.where.coup) for each in recent if each.kind is AlertKind.LATE_WAGER}
            unsigned = alerts.unsigned_wagers(self.table, file)
            yield from (alert for alert in unsigned if (alert.where.shoe, alert.where.coup) not in late)


def _moment(at: str) -> datetime | None:
    """None for a time that was edited into something else."""
    with suppress(ValueError, OverflowError):
        moment = datetime.fromisoformat(at)
        if 1 < moment.year < datetime.max.year:
            return moment if moment.tzinfo else moment.astimezone()
    return None
