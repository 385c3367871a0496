"""What can be practised, and how hard. The values are public: they appear in commands and in records."""

from enum import StrEnum
from typing import NamedTuple

from tablekeeper.text import localise, mark


class Skill(StrEnum):
    """Something that can be drilled. The members are in the order of the drills' keys."""

    TOTAL = "total"
    THIRD_CARD = "third-card"
    CALL = "call"
    COMMISSION = "commission"
    PAYOUT = "payout"
    LAYOUT = "layout"
    SPOT_ERROR = "spot-error"
    ROADS = "roads"
    STACK = "stack"

    @property
    def label(self) -> str:
        return localise(_FACTS[self].label)

    @property
    def summary(self) -> str:
        return localise(_FACTS[self].summary)

    @property
    def guide(self) -> str:
        """How to answer. It gives no rule away, so a test can show it."""
        return localise(_GUIDES[self])

    @property
    def round_length(self) -> int:
        return _FACTS[self].round_length

    @property
    def slow_after(self) -> int:
        """Milliseconds after which a right answer still needs practice."""
        return _FACTS[self].slow_after_seconds * 1000

    @property
    def has_stakes(self) -> bool:
        """Whether the level changes its questions."""
        return self in (Skill.COMMISSION, Skill.PAYOUT, Skill.LAYOUT, Skill.SPOT_ERROR)


class Level(StrEnum):
    """How hard the stakes are to work with."""

    ROUND = "round"
    MIXED = "mixed"
    AWKWARD = "awkward"
    # Stacks with no total on them, and cards with pips.
    CHIPS = "chips"

    @property
    def label(self) -> str:
        return localise(_LEVELS[self])


class _SkillFacts(NamedTuple):
    label: str
    summary: str
    slow_after_seconds: int
    round_length: int


_FACTS = {
    Skill.TOTAL: _SkillFacts(mark("Hand totals"), mark("Read a hand at a glance."), 4, 20),
    Skill.THIRD_CARD: _SkillFacts(mark("Who draws next"), mark("The third-card rules."), 5, 20),
    Skill.CALL: _SkillFacts(mark("The dealer’s call"), mark("Say it as the house does."), 12, 10),
    Skill.COMMISSION: _SkillFacts(mark("Commission"), mark("The house’s share of a win."), 10, 10),
    Skill.PAYOUT: _SkillFacts(mark("Payouts"), mark("Every bet, typed or in chips."), 15, 10),
    Skill.LAYOUT: _SkillFacts(mark("Settle a layout"), mark("Take and pay, in order."), 60, 4),
    Skill.SPOT_ERROR: _SkillFacts(mark("Spot the error"), mark("Check a finished coup."), 35, 6),
    Skill.ROADS: _SkillFacts(mark("Mark the roads"), mark("Where the next mark goes."), 15, 10),
    Skill.STACK: _SkillFacts(mark("Read a stack"), mark("Count mixed chips by eye."), 10, 10),
}
_GUIDES = {
    Skill.TOTAL: mark("Read the cards and give the total that you would call."),
    Skill.THIRD_CARD: mark(
        "Read both hands, then say where the next card goes, if anywhere. A third card lies sideways."
    ),
    Skill.CALL: mark("Say the call aloud, then pick it by its number."),
    Skill.COMMISSION: mark("Type the commission and press Enter, or build it from chips."),
    Skill.PAYOUT: mark("Read the cards. Type the winnings and press Enter, or build them from chips."),
    Skill.LAYOUT: mark("Backspace takes a step back. Enter ends the coup."),
    Skill.SPOT_ERROR: mark("Another dealer has finished this coup. Below are the call and what became of each wager."),
    Skill.ROADS: mark("The roads show every coup but the latest. Mark that one on the road with the gold frame."),
    Skill.STACK: mark("Type what the chips are worth together, and press Enter."),
}
_LEVELS = {
    Level.ROUND: mark("Round stakes"),
    Level.MIXED: mark("Mixed stakes"),
    Level.AWKWARD: mark("Awkward stakes"),
    Level.CHIPS: mark("Real chips"),
}
