"""Consecutive remembered shoes of one table under one set of rules, added up as arrays."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import accumulate, groupby
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tablekeeper.audit.review.pace import HOUR, UNTIMED, Pace
from tablekeeper.audit.review.remembered.journal import KnownJournal
from tablekeeper.audit.review.remembered.shoe import COUP_ROW, PAYOUT_NUMBER, RememberedShoe
from tablekeeper.audit.summary.by_dealer import dealer_key
from tablekeeper.audit.summary.filter import Filter
from tablekeeper.house.rules import HouseRules

Flags = NDArray[np.bool_]
Numbers = NDArray[Any]
_LARGEST_INTEGER = 2**63 - 1


def exact(values: Sequence[int] | Numbers, times: int) -> Numbers:
    """Amounts as an array in which any of them can be taken so many `times`. Huge ones stay Python's own integers."""
    array = np.array(values, dtype=object)
    fits = not array.size or abs(array).max() * max(1, times) <= _LARGEST_INTEGER
    return array.astype(np.int64) if fits else array


def sums_by(groups: Numbers, count: int, values: Numbers) -> Numbers:
    """The sum of the values in each of `count` groups."""
    sums = np.zeros((count, *values.shape[1:]), values.dtype)
    np.add.at(sums, groups, values)
    return sums


class Stretch:
    """`coups` has a `COUP_ROW` for each coup, and `wagers` the number of each payout in the journal's list."""

    def __init__(self, journal: KnownJournal, shoes: Sequence[RememberedShoe], rules: HouseRules) -> None:
        self.shoes = shoes
        self.rules = rules
        self.table = shoes[0].where.table
        self.dealers = journal.memory.dealers
        self.payouts = journal.memory.payouts
        self.coups = np.frombuffer(b"".join([shoe.coups for shoe in shoes]), COUP_ROW)
        self.shoe_of_coup = np.repeat(np.arange(len(shoes)), [shoe.coup_count for shoe in shoes])

    @cached_property
    def wagers(self) -> Numbers:
        return np.frombuffer(b"".join([shoe.wagers for shoe in self.shoes]), PAYOUT_NUMBER)

    @cached_property
    def coup_of_wager(self) -> Numbers:
        return np.repeat(np.arange(len(self.coups)), self.coups["wagers"])

    def count_recorded(self, wagers: Flags) -> int:
        """How many of these wagers have a payment on record."""
        starts = accumulate((len(shoe.wagers) // PAYOUT_NUMBER.itemsize for shoe in self.shoes), initial=0)
        positions = [start + each for shoe, start in zip(self.shoes, starts, strict=False) for each in shoe.recorded]
        return int(wagers[positions].sum())

    def in_period(self, wanted: Filter) -> Flags:
        """The coups at a wanted time."""
        kept = np.ones(len(self.coups), bool)
        if wanted.since:
            kept &= self.coups["dated"] & (self.coups["at"] >= wanted.since.encode())
        if wanted.until:
            kept &= self.coups["dated"] & (self.coups["at"].astype(f"S{len(wanted.until)}") <= wanted.until.encode())
        return kept

    def narrow(self, wanted: Filter, flagged: Mapping[int, Sequence[int]]) -> tuple[Flags, Flags]:
        """The coups and the wagers that a filter keeps. `flagged` has, by shoe, the coups with its kind of finding."""
        coups = self.in_period(wanted)
        if wanted.dealer:
            names = np.array([dealer_key(name) == dealer_key(wanted.dealer) for name in self.dealers])
            coups &= names[self.coups["dealer"]]
        if wanted.kind:
            coups &= self._among(flagged)
        wagers = coups[self.coup_of_wager]
        if wanted.seat or wanted.bet:
            wagers &= np.array([wanted.wants_wager(payout) for payout in self.payouts], bool)[self.wagers]
            coups = np.bincount(self.coup_of_wager[wagers], minlength=len(coups)) > 0
        return coups, wagers

    def _among(self, indexes_by_shoe: Mapping[int, Sequence[int]]) -> Flags:
        found = np.zeros(len(self.coups), bool)
        start = 0
        for shoe in self.shoes:
            stop = start + shoe.coup_count
            if indexes := indexes_by_shoe.get(shoe.where.shoe_index):
                found[start:stop] = np.isin(self.coups["index"][start:stop], indexes)
            start = stop
        return found

    def add_pace(self, pace: Pace, kept: Flags) -> None:
        """Time each kept coup that directly follows another."""
        timed = self.coups[kept & np.roll(kept, 1) & (self.coups["wait"] != UNTIMED)]
        hours = timed["at"].astype(f"S{HOUR}")
        starts = run_starts(hours)
        counts = np.diff(starts, append=len(hours))
        waits = np.add.reduceat(timed["wait"].astype(np.int64), starts)
        for hour, count, wait in zip(hours[starts].tolist(), counts.tolist(), waits.tolist(), strict=True):
            pace.add_hour(hour.decode(), count, wait)


def run_starts(values: Numbers) -> Numbers:
    """Where each run of equal values starts."""
    starts = np.ones(len(values), bool)
    starts[1:] = values[1:] != values[:-1]
    return np.flatnonzero(starts)


def stretches_of(journal: KnownJournal, shoes: Sequence[RememberedShoe]) -> Iterator[Stretch]:
    """Every shoe that has coups, in order."""
    dealt = [shoe for shoe in shoes if shoe.coups]
    for _, alike in groupby(dealt, key=lambda shoe: (shoe.rules, shoe.where.table)):
        run = list(alike)
        rules = journal.rules_of(run[0])
        assert rules, "a shoe without rules has no coups"
        yield Stretch(journal, run, rules)
