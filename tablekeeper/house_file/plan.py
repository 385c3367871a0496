"""What taking in a house file would do. The same steps are first shown and then carried out."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from tablekeeper.table.words import LONGEST_NAME
from tablekeeper.text import person_key

_ROOM_FOR_NUMBER = len(" (999)")


class PlannedChange(NamedTuple):
    """One change, in words and as an act. The act is given the name of whoever allowed it."""

    words: str
    make: Callable[[str], object]


@dataclass
class TakingPlan:
    """The `changes` in order, and what the file holds that is `left` out, with the reason."""

    changes: list[PlannedChange] = field(default_factory=list)
    left: list[str] = field(default_factory=list)

    def add(self, words: str, make: Callable[[str], object]) -> None:
        self.changes.append(PlannedChange(words, make))


def numbered_copy(name: str, taken: Iterable[str]) -> str:
    """Such as `Final (2)`: the first that is not taken."""
    keys = set(map(person_key, taken))
    stem = name[: LONGEST_NAME - _ROOM_FOR_NUMBER].rstrip()
    names = (f"{stem} ({number})" for number in count(2))
    return next(numbered for numbered in names if person_key(numbered) not in keys)
