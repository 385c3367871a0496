"""What the roads show before a coup, followed for many shoes at once. The marks come from the one road rule."""

from collections.abc import Iterator
from enum import StrEnum
from functools import cache
from typing import NamedTuple

import numpy as np

from tablekeeper.game.calls import Names
from tablekeeper.game.coup import Hand, Winner
from tablekeeper.roads.boards import NAMES, Colour, derived_colour
from tablekeeper.text import localise, tr
from tablekeeper.training.prediction.shoes import BANKER, NO_COUP, PLAYER, TIE, Numbers

# Streaks of this length or more are counted together. It is where a run fills its column.
LONG_STREAK = 6
_BACKS = (1, 2, 3)
_MARKS = (None, *Colour)


class Streak(NamedTuple):
    """The big road ends in a run of this length."""

    hand: Hand
    length: int

    def label(self, names: Names) -> str:
        if self.length == LONG_STREAK:
            return tr("{hand} × {length} or more", hand=names.of(self.hand), length=self.length)
        return f"{names.of(self.hand)} × {self.length}"


class AfterTie(NamedTuple):
    """The last coup was a tie."""

    def label(self, names: Names) -> str:
        return names.of(Winner.TIE)


class RoadReading(StrEnum):
    """Which mark of a derived road is read: its last, or the one that a Banker win would add."""

    LAST = "last"
    ASK = "ask"


class RoadSignal(NamedTuple):
    """A derived road's last mark, or the mark that a Banker win would give it. `back` is 1 for big eye boy."""

    back: int
    reading: RoadReading
    colour: Colour

    def label(self, names: Names) -> str:
        road = localise(NAMES[1 + self.back])
        red = self.colour is Colour.RED
        if self.reading is RoadReading.LAST:
            return tr("{road}: last red", road=road) if red else tr("{road}: last blue", road=road)
        return tr("{road}: asks red", road=road) if red else tr("{road}: asks blue", road=road)


Signal = Streak | AfterTie | RoadSignal
# The signals of one group exclude one another.
_GROUPS: tuple[tuple[Signal, ...], ...] = (
    tuple(Streak(hand, length) for hand in (Hand.BANKER, Hand.PLAYER) for length in range(1, LONG_STREAK + 1)),
    (AfterTie(),),
    *(tuple(RoadSignal(back, reading, colour) for colour in Colour) for back in _BACKS for reading in RoadReading),
)
SIGNALS = tuple(signal for group in _GROUPS for signal in group)


def count_signals(winners: Numbers) -> Numbers:
    """From winners as `[coup, shoe]`, the wins of Player and of Banker that came straight after each of `SIGNALS`."""
    boards = _Boards(*winners.shape)
    counts = [np.zeros((1 + len(group), len(Winner)), np.intp) for group in _GROUPS]
    for winner in winners:
        result = np.where(winner == NO_COUP, TIE, winner)
        for tally, showing in zip(counts, boards.showing(), strict=True):
            tally += np.bincount(showing * len(Winner) + result, minlength=tally.size).reshape(tally.shape)
        boards.add(result)
    return np.concatenate([tally[1:, [PLAYER, BANKER]] for tally in counts])


@cache
def _mark_tables(longest: int) -> tuple[Numbers, Numbers]:
    """The mark for a run that ends, and for one that goes on, by `[its length, the length it is compared with]`.

    A length of 0 is a run from before the shoe began.
    """
    ends, goes_on = np.zeros((2, longest + 1, longest + 1), np.intp)
    for length in range(1, longest + 1):
        for earlier in range(longest + 1):
            runs = [earlier, length] if earlier else [length]
            ends[length, earlier] = _MARKS.index(derived_colour(runs, len(runs), 0, 1))
            goes_on[length, earlier] = _MARKS.index(derived_colour(runs, len(runs) - 1, length, 1))
    return ends, goes_on


class _Boards:
    """All that the roads' next marks depend on: `_runs[0]` is each shoe's latest run, `_runs[1]` the one before."""

    def __init__(self, coups: int, shoes: int) -> None:
        self._ends, self._goes_on = _mark_tables(coups)
        self._runs = np.zeros((1 + len(_BACKS), shoes), np.intp)
        self._last = np.zeros((len(_BACKS), shoes), np.intp)
        self._leader = np.full(shoes, NO_COUP)
        self._tied = np.zeros(shoes, np.intp)

    def _marks(self, winner: Numbers | int) -> Numbers:
        """The mark that this winner would add to each derived road of each shoe."""
        lengths = self._runs[0], self._runs[1:]
        marks: Numbers = np.where(self._leader == winner, self._goes_on[lengths], self._ends[lengths])
        return marks

    def showing(self) -> Iterator[Numbers]:
        """For each group, which of its signals each shoe shows: from 1, or 0 for none."""
        streak = np.minimum(self._runs[0], LONG_STREAK)
        # Player's streaks are listed after Banker's.
        yield np.where(self._leader == PLAYER, streak + LONG_STREAK, streak)
        yield self._tied
        for last, asked in zip(self._last, self._marks(BANKER), strict=True):
            yield last
            yield asked

    def add(self, winner: Numbers) -> None:
        won = winner != TIE
        self._last = np.where(won, self._marks(winner), self._last)
        new_run = won & (winner != self._leader)
        self._runs[1:] = np.where(new_run, self._runs[:-1], self._runs[1:])
        self._runs[0] = np.where(new_run, 1, self._runs[0] + won)
        self._leader = np.where(won, winner, self._leader)
        self._tied = (~won).astype(np.intp)
