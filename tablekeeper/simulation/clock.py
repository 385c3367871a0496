"""The time at a simulated table."""

from datetime import datetime, timedelta
from random import Random

_SHIFT_INTERVAL = timedelta(hours=12)
_MILLISECONDS_A_SECOND = 1000


class SimulatedClock:
    """A clock that moves only when it is told to."""

    def __init__(self, start: datetime, chance: Random) -> None:
        self._start = start
        self._now = start
        self._chance = chance

    def now(self) -> datetime:
        return self._now

    def wait(self, seconds: tuple[int, int]) -> None:
        """Move on by a random time between the two bounds."""
        least, most = (bound * _MILLISECONDS_A_SECOND for bound in seconds)
        self._now += timedelta(milliseconds=least + int((most - least) * self._chance.random()))

    def wait_for_shift(self, shift: int) -> None:
        """Move on to the start of a shift, counted from 0, unless that is already past."""
        self._now = max(self._now, self._start + shift * _SHIFT_INTERVAL)
