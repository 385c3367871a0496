"""What a score may be said to show. Every screen and paper takes its words and its grade from here."""

from enum import Enum, auto
from typing import NamedTuple

from tablekeeper.text import tr, trn

# With fewer answers, one slip would move the score by more than ten points.
ENOUGH_ANSWERS = 10
# The score at which the next skill is suggested. It is no pass mark: the instructor sets those.
SOUND_PERCENT = 90
FAIR_PERCENT = 70
MOST_SLOW_PERCENT = 20


class Grade(Enum):
    """How a score stands. `SLOW` is right often enough, but too often slowly."""

    UNTRIED = auto()
    TOO_FEW = auto()
    WEAK = auto()
    FAIR = auto()
    SLOW = auto()
    SOUND = auto()


class Figure(NamedTuple):
    """So many answers right out of so many asked. `slow` counts the right ones that took too long."""

    right: int
    asked: int
    slow: int = 0

    @property
    def judged(self) -> bool:
        """Whether there are answers enough for a percentage, a bar or a colour."""
        return self.asked >= ENOUGH_ANSWERS

    @property
    def percent(self) -> int:
        """Rounded down, so that 100 means no mistake."""
        return 100 * self.right // self.asked if self.asked else 0

    @property
    def grade(self) -> Grade:
        if not self.judged:
            return Grade.TOO_FEW if self.asked else Grade.UNTRIED
        if self.percent < SOUND_PERCENT:
            return Grade.WEAK if self.percent < FAIR_PERCENT else Grade.FAIR
        return Grade.SLOW if 100 * self.slow > MOST_SLOW_PERCENT * self.asked else Grade.SOUND

    @property
    def out_of(self) -> str:
        """`18 of 20`."""
        return tr("{right} of {count}", right=self.right, count=self.asked)

    @property
    def reading(self) -> str:
        """`90%`, `90%, 6 slow`, `too few answers` or `not tried`."""
        if not self.judged:
            return tr("too few answers") if self.asked else tr("not tried")
        share = tr("{percent}%", percent=self.percent)
        return trn("{share}, {n} slow", "{share}, {n} slow", self.slow, share=share) if self.slow else share

    @property
    def words(self) -> str:
        """`18 of 20 · 90%, 6 slow`."""
        return f"{self.out_of} · {self.reading}" if self.asked else self.reading
