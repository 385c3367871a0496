"""A table that writes a real journal and checks no PIN, so that long or signed play stays quick."""

from datetime import UTC, datetime, timedelta
from itertools import groupby
from operator import itemgetter

from audits import audited
from dealer import MemoryKeeper, rules_of
from tablekeeper.history import finished_shoe
from tablekeeper.house.bet_input import read_bet_line
from tablekeeper.journal.writer import JournalWriter, stamp
from tablekeeper.table import commands as c
from tablekeeper.table import events as e
from tablekeeper.table.apply import apply
from tablekeeper.table.pit import Pit, Supervisor


class Recorder(MemoryKeeper):
    """Each command is a `tick` later than the last. Records reach the file only when it is about to be read."""

    def __init__(self, path, rules="standard"):
        super().__init__(rules_of(rules))
        self.journal = JournalWriter(path)
        self.now = datetime(2026, 3, 14, 20, 0, tzinfo=UTC)
        self.tick = timedelta(seconds=1)
        self._unwritten = [(stamp(self.now), [e.ShoeOpened(1, e.StoredRules.of(self.table.rules), Pit())])]

    def do(self, command, by=""):
        self.now += self.tick
        super().do(command, by, stamp(self.now))
        self._unwritten.append((stamp(self.now), self.events))
        return self.table

    def store(self, *events):
        """Record events as they are given, as an earlier release wrote them."""
        self.now += self.tick
        for event in events:
            self.table = apply(self.table, event, stamp(self.now))
        self._unwritten.append((stamp(self.now), events))

    def flush(self):
        for at, commands in groupby(self._unwritten, key=itemgetter(0)):
            if events := [event for _, events in commands for event in events]:
                self.journal.append(at, [(e.encode(event), isinstance(event, e.ShoeOpened)) for event in events])
        self._unwritten = []

    def finished(self, number):
        self.flush()
        return finished_shoe(self.journal, self.table, number)

    def in_shoe(self, number, command, by=""):
        return self.do(c.InFinishedShoe(self.finished(number), command), by)

    def audit(self, wanted=None):
        self.flush()
        return audited(self.journal.path, wanted)


def enrol(keeper, name="Sue"):
    keeper.do(c.Enrol(Supervisor(name, "unused")))


def wagers_of(keeper, *lines):
    return tuple(read_bet_line(line, keeper.table.rules) for line in lines)


def bet_late(keeper, *lines):
    return keeper.do(c.EnterLateWagers(wagers_of(keeper, *lines)))


def take_all_back(keeper):
    while keeper.table.coup.size:
        keeper.do(c.TakeBack())
