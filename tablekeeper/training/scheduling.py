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
# The weight of a cell never asked, and the share of it that is left after each answer. One answer proves little.
_DOUBT, _DOUBT_LEFT = 30, 0.3
_MOST_DOUBLINGS = 3


class _Return(NamedTuple):
    later: bool
    turn: int
    gaps: tuple[int, ...]


class Scheduler:
    """One sitting on one skill. `weights` are its cells; `memories` are the trainee's, and are not changed."""

    def __init__(self, weights: Mapping[str, int], memories: Mapping[str, Memory], day: int, rng: Random) -> None:
        self._weights, self._day, self._rng = weights, day, rng
        self._memories = {cell: memories.get(cell, Memory()) for cell in weights}
        self._returns: dict[str, _Return] = {}
        self._misses: Counter[str] = Counter()
        self._turn = self._reviews = 0
        self._last = ""

    @property
    def owes_a_miss(self) -> bool:
        """Whether some missed cell has yet to come back for the first time."""
        return not all(each.later for each in self._returns.values())

    def is_returning(self, cell: str) -> bool:
        """Whether the cell's turn to come back has arrived."""
        return cell in self._returns and self._returns[cell].turn <= self._turn

    def next(self) -> str:
        cell = self._review() if self._reviews < _MOST_REVIEWS_IN_A_ROW else None
        self._reviews = self._reviews + 1 if cell else 0
        return cell or self._draw()

    def record(self, cell: str, right: bool, slow: bool) -> None:
        early = cell in self._returns and not self.is_returning(cell)
        self._turn, self._last = self._turn + 1, cell
        self._memories[cell] = self._memories[cell].after(right, slow, self._day)
        if early and right:
            return
        returned = self._returns.pop(cell, None)
        gaps = AFTER_MISS if not right else returned.gaps if returned else AFTER_SLOW if slow else ()
        if gaps:
            # A cell that is missed again and again waits longer, or a few would fill the sitting.
            gap = gaps[0] * 2 ** min(max(0, self._misses[cell] - right), _MOST_DOUBLINGS)
            # A fixed gap could be counted.
            self._returns[cell] = _Return(right, self._turn + gap - self._rng.randrange(2), gaps[1:])
        self._misses[cell] += not right

    def _review(self) -> str | None:
        if ready := list(filter(self.is_returning, self._returns)):
            return min(ready, key=self._returns.__getitem__)
        due = [cell for cell, memory in self._memories.items() if memory.is_due(self._day)]
        return self._rng.choice(due) if due else None

    def _draw(self) -> str:
        cells = [cell for cell in self._weights if cell != self._last and cell not in self._returns]
        # Among very few cells, leaving any out would fix the order.
        cells = cells if len(cells) > 2 else list(self._weights)
        return self._rng.choices(cells, [_need(self._weights[cell], self._memories[cell]) for cell in cells])[0]


def _need(weight: int, memory: Memory) -> float:
    """Highest for a hard cell that is new or often missed. Quick right answers lower it, but never to nothing."""
    shaky = (1 + 6 * memory.missed / max(1, memory.asked)) / (1 + min(memory.streak, 4))
    return weight * shaky + _DOUBT * sqrt(weight) * _DOUBT_LEFT**memory.asked
