"""What can be practised, and how hard. The values are public: they appear in commands and in records."""

from enum import StrEnum
from typing import NamedTuple

from tablekeeper.text import localise, mark


class Skill(StrEnum):
    TOTAL = "total"
    THIRD_CARD = "third-card"
    CALL = "call"
    COMMISSION = "commission"
    PAYOUT = "payout"
    LAYOUT = "layout"
    SPOT_ERROR = "spot-error"
    ROADS = "roads"

    @property
    def label(self) -> str:
        return localise(_ABOUT[self].label)

    @property
    def summary(self) -> str:
        return localise(_ABOUT[self].summary)

    @property
    def slow_after(self) -> int:
        """Milliseconds after which a right answer still needs practice."""
        return _ABOUT[self].seconds * 1000

    @property
    def has_stakes(self) -> bool:
        """Whether the level changes its questions."""
        return self in (Skill.COMMISSION, Skill.PAYOUT, Skill.LAYOUT, Skill.SPOT_ERROR)


class Level(StrEnum):
    ROUND = "round"
    MIXED = "mixed"
    AWKWARD = "awkward"

    @property
    def label(self) -> str:
        return localise(_LEVELS[self])


class _About(NamedTuple):
    label: str
    summary: str
    seconds: int


_ABOUT = {
    Skill.TOTAL: _About(mark("Hand totals"), mark("Read a hand at a glance."), 4),
    Skill.THIRD_CARD: _About(mark("Who draws next"), mark("The third-card rules."), 5),
    Skill.CALL: _About(mark("The dealer’s call"), mark("Say it as the house does."), 12),
    Skill.COMMISSION: _About(mark("Commission"), mark("The house’s share of a win."), 10),
    Skill.PAYOUT: _About(mark("Payouts"), mark("Every bet, typed or in chips."), 15),
    Skill.LAYOUT: _About(mark("Settle a layout"), mark("Take, then pay, in order."), 60),
    Skill.SPOT_ERROR: _About(mark("Spot the error"), mark("Check a finished coup."), 35),
    Skill.ROADS: _About(mark("Mark the roads"), mark("Where the next mark goes."), 15),
}
_LEVELS = {Level.ROUND: mark("Round stakes"), Level.MIXED: mark("Mixed stakes"), Level.AWKWARD: mark("Awkward stakes")}
