"""Going round a journal's hashes again and again, a little at a time."""

from pathlib import Path
from time import monotonic, process_time

from tablekeeper.journal.reader import JournalReader

_RECORDS_A_STEP = 3000


class ChainPatrol:
    """`altered` has the ids of the records that fail their hash, as far as the rounds have got."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.altered: set[int] = set()
        self.has_been_round = False
        self._next = 0
        self._found: set[int] = set()
        self._spent = 0.0
        self._ended = 0.0

    def step(self, rest: float) -> bool:
        """Check some more records, unless it is resting: after a round, for `rest` times as long as that took."""
        if self.has_been_round and not self._next:
            if monotonic() < self._ended + rest * self._spent:
                return False
            self._spent = 0
        began = process_time()
        with JournalReader(self._path) as journal:
            records = list(journal.records(self._next, self._next + _RECORDS_A_STEP))
            self._found.update(record.id for record in journal.altered(records))
            following = next(journal.records(self._next + _RECORDS_A_STEP), None)
        self._spent += process_time() - began
        self.altered |= self._found
        self._next = following.id if following else 0
        if not following:
            self.altered = self._found
            self._found = set()
            self.has_been_round = True
            self._ended = monotonic()
        return True
