"""Which cell to ask next: what was just missed, what is due from earlier days, and otherwise the hard and the new."""

from collections import Counter
from collections.abc import Mapping
from math import sqrt
from random import Random
from typing import NamedTuple

from tablekeeper.training.memory import Memory

# Questions until a cell comes back, each time that it does.
AFTER_MISS = (3, 8)
AFTER_SLOW = (8,)
# So that a beginner who misses everything still meets new cells.
_MOST_REVIEWS_IN_A_ROW = 2
# The extra weight of a cell never asked, and the share of it that is left after each answer. One answer proves little.
_NEW_CELL_WEIGHT = 30
_NEW_CELL_DECAY = 0.3
# The extra weight of a cell that is always missed.
_MISS_WEIGHT = 6
_LONGEST_COUNTED_STREAK = 4
_MOST_DOUBLINGS = 3


class _Return(NamedTuple):
    """A cell's planned return. The fields are in order of priority, so a miss comes back first."""

    last_was_right: bool
    turn: int
    later_gaps: tuple[int, ...]


class Scheduler:
    """Chooses the cells of one sitting on one skill.

    `weights` are the skill's cells. `memories` are the trainee's, and are not changed.
    """

    def __init__(self, weights: Mapping[str, int], memories: Mapping[str, Memory], day: int, rng: Random) -> None:
        self._weights = weights
        self._day = day
        self._rng = rng
        self._memories = {cell: memories.get(cell, Memory()) for cell in weights}
        self._returns: dict[str, _Return] = {}
        self._misses: Counter[str] = Counter()
        self._turn = 0
        self._reviews_in_a_row = 0
        self._last_cell = ""

    @property
    def owes_a_miss(self) -> bool:
        """Whether some missed cell has yet to come back for the first time."""
        return not all(planned.last_was_right for planned in self._returns.values())

    def is_returning(self, cell: str) -> bool:
        """Whether the cell's turn to come back has arrived."""
        return cell in self._returns and self._returns[cell].turn <= self._turn

    def next(self) -> str:
        """The cell to ask now."""
        if self._reviews_in_a_row < _MOST_REVIEWS_IN_A_ROW and (cell := self._review()):
            self._reviews_in_a_row += 1
            return cell
        self._reviews_in_a_row = 0
        return self._draw()

    def record(self, cell: str, right: bool, slow: bool) -> None:
        """Take note of an answer, and plan when its cell comes back."""
        asked_early = cell in self._returns and not self.is_returning(cell)
        self._turn += 1
        self._last_cell = cell
        self._memories[cell] = self._memories[cell].after(right, slow, self._day)
        if asked_early and right:
            return
        planned = self._returns.pop(cell, None)
        if not right:
            self._misses[cell] += 1
            self._plan_return(cell, AFTER_MISS, right)
        elif planned:
            self._plan_return(cell, planned.later_gaps, right)
        elif slow:
            self._plan_return(cell, AFTER_SLOW, right)

    def _plan_return(self, cell: str, gaps: tuple[int, ...], right: bool) -> None:
        if not gaps:
            return
        # A cell that is missed again and again waits longer, or a few would fill the sitting.
        repeated_misses = max(0, self._misses[cell] - 1)
        gap = gaps[0] * 2 ** min(repeated_misses, _MOST_DOUBLINGS)
        # A fixed gap could be counted.
        gap -= self._rng.randrange(2)
        self._returns[cell] = _Return(right, self._turn + gap, gaps[1:])

    def _review(self) -> str | None:
        if ready := list(filter(self.is_returning, self._returns)):
            return min(ready, key=self._returns.__getitem__)
        due = [cell for cell, memory in self._memories.items() if memory.is_due(self._day)]
        return self._rng.choice(due) if due else None

    def _draw(self) -> str:
        cells = [cell for cell in self._weights if cell != self._last_cell and cell not in self._returns]
        # Among very few cells, leaving any out would fix the order.
        if len(cells) <= 2:
            cells = list(self._weights)
        needs = [_need(self._weights[cell], self._memories[cell]) for cell in cells]
        return self._rng.choices(cells, needs)[0]


def _need(weight: int, memory: Memory) -> float:
    """Highest for a hard cell that is new or often missed. Quick right answers lower it, but never to nothing."""
    weakness = 1 + _MISS_WEIGHT * memory.missed / max(1, memory.asked)
    fluency = 1 + min(memory.streak, _LONGEST_COUNTED_STREAK)
    novelty = _NEW_CELL_WEIGHT * sqrt(weight) * _NEW_CELL_DECAY**memory.asked
    return weight * (weakness / fluency) + novelty
