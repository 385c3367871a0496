"""The parts of a coup that are scored, and what a mark on one of them holds."""

from enum import StrEnum
from typing import NamedTuple

from tablekeeper.text import mark


class Task(StrEnum):
    """A part of dealing a coup that is scored by itself. Table tests store the values."""

    CARDS = "cards"
    RESULT = "result"
    WAGERS = "wagers"
    ORDER = "order"
    SHOE = "shoe"
    IRREGULARITIES = "irregularities"


TASK_NAMES = {
    Task.CARDS: mark("Cards to the right hands"),
    Task.RESULT: mark("Result declared"),
    Task.WAGERS: mark("Wagers taken and paid"),
    Task.ORDER: mark("Working order"),
    Task.SHOE: mark("Burn and cut card"),
    Task.IRREGULARITIES: mark("Irregularities referred"),
}


class Fault(NamedTuple):
    """What the trainee `did`, what was `due`, and `why`: the rule or the working."""

    did: str
    due: str
    why: str
