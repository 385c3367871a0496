"""What happens around a coup: the burn, the cut card and irregularities. A table test stores a `Staging`."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import repeat
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from tablekeeper.betting.bets import Spot, Wager
from tablekeeper.game.cards import Card
from tablekeeper.game.coup import Coup, Hand
from tablekeeper.game.misdeal import Remedy
from tablekeeper.game.shoe import Burn, Shoe
from tablekeeper.house.rules import HouseRules
from tablekeeper.table import commands as c
from tablekeeper.table.apply import apply
from tablekeeper.table.decide import decide
from tablekeeper.table.pit import Pit
from tablekeeper.table.state import Table
from tablekeeper.text import localise, mark
from tablekeeper.training.coups import DECK
from tablekeeper.training.paper.stacking import Stack
from tablekeeper.training.skills import Level
from tablekeeper.training.stakes import stake_for

# A real shoe would show its burn and its cut card once in eighty coups.
_SHORTEST_SHOE = 3
_LONGEST_SHOE = 6
_COUPS_PER_IRREGULARITY = 3
_PERCENT_OVER_MAXIMUM = (5, 10, 20, 50)


class Irregularity(StrEnum):
    """Something that a dealer must notice, and refer to the supervisor."""

    LATE_BET = "late-bet"
    OUTSIDE_LIMITS = "outside-limits"
    EXPOSED_CARD = "exposed-card"

    @property
    def label(self) -> str:
        return localise(_LABELS[self])


_LABELS = {
    Irregularity.LATE_BET: mark("Late bet"),
    Irregularity.OUTSIDE_LIMITS: mark("Outside the limits"),
    Irregularity.EXPOSED_CARD: mark("Exposed card"),
}


class Staging(Struct, frozen=True, omit_defaults=True):
    """What is staged in one coup."""

    # Whether the burn and the cut card are practised at all, and whether irregularities are.
    shoe_shown: bool = False
    watchful: bool = False
    # The coup opens a shoe. With real cards the turned card is not known beforehand.
    burn: bool = False
    turned: Card | None = None
    # The cut card shows in this coup, or showed in the one before.
    cut_card: bool = False
    after_cut_card: bool = False
    ends_shoe: bool = False
    # An irregularity, with the wager or the card that it is about.
    irregularity: Irregularity | None = None
    wager: Wager | None = None
    exposed: Card | None = None

    @property
    def asks_if_shoe_ends(self) -> bool:
        return self.cut_card or self.after_cut_card


def _new_table(rules: HouseRules, coup: Coup) -> Table:
    return Table(rules, 1, Shoe(rules.decks), Pit(), coup, ())


def cards_to_burn(rules: HouseRules, turned: Card | None) -> int:
    """How many cards the live table would burn unseen."""
    table = _new_table(rules, Coup())
    (burn,) = decide(table, c.BurnCards(turned))
    return apply(table, burn).shoe.burned - bool(turned)


def coups_after_cut_card(rules: HouseRules) -> int:
    """How many coups the live table would deal after the one in which the cut card shows."""
    table = _new_table(rules, Coup(DECK[:1]))
    (shown,) = decide(table, c.ToggleCutCard())
    return (apply(table, shown).last_coup or table.number) - table.number


class Stager:
    """Stages coup after coup from a seed.

    Whatever is asked for comes up within the first `within` coups. A `stack` is one whole shoe.
    """

    def __init__(
        self,
        rules: HouseRules,
        seed: object,
        *,
        burn_and_cut: bool,
        irregularities: bool,
        within: int = _LONGEST_SHOE,
        stack: Stack | None = None,
    ) -> None:
        self._rules = rules
        self._rng = Random(f"staging {seed}")
        self._within = within
        self._stack = stack
        self._shoes = self._shoe_after_shoe() if burn_and_cut else repeat(Staging())
        self._irregular = self._irregularities() if irregularities else None

    def next(self, packet: Sequence[Card], wagers: Sequence[Wager]) -> Staging:
        """The staging of the next coup, given its cards and wagers where they are set."""
        staging = next(self._shoes)
        if staging.burn and packet and self._rules.burn is Burn.VALUE:
            staging = replace(staging, turned=self._stack.turned if self._stack else self._rng.choice(DECK))
        if self._irregular is None:
            return staging
        staging = replace(staging, watchful=True)
        kind = next(self._irregular)
        if kind is None:
            return staging
        # A table that brings its own wagers has no spot that is sure to be free.
        if kind is not Irregularity.EXPOSED_CARD and wagers and (wager := self._odd_wager(kind, wagers)):
            return replace(staging, irregularity=kind, wager=wager)
        played = packet and self._rules.remedies.face_up is Remedy.PLAY
        exposed = packet[0] if played else self._rng.choice(DECK)
        return replace(staging, irregularity=Irregularity.EXPOSED_CARD, exposed=exposed)

    def _shoe_after_shoe(self) -> Iterator[Staging]:
        rules = self._rules
        extra = coups_after_cut_card(rules)
        while True:
            drawn = min(self._within, self._rng.randint(_SHORTEST_SHOE, _LONGEST_SHOE))
            length = max(len(self._stack.coups) if self._stack else drawn, 1 + extra)
            for number in range(1, length + 1):
                yield Staging(
                    shoe_shown=True,
                    burn=number == 1 and rules.burn is not Burn.NONE,
                    cut_card=number == length - extra,
                    after_cut_card=number > length - extra,
                    ends_shoe=number == length,
                )

    def _irregularities(self) -> Iterator[Irregularity | None]:
        """One in every few coups, at a place and of a kind that cannot be foreseen. Each kind gets its turn."""
        span = min(self._within, _COUPS_PER_IRREGULARITY)
        while True:
            for kind in self._rng.sample(list(Irregularity), len(Irregularity)):
                place = self._rng.randrange(span)
                yield from (kind if each == place else None for each in range(span))

    def _odd_wager(self, kind: Irregularity, wagers: Sequence[Wager]) -> Wager | None:
        """One more wager, from a bettor who has no other if there is such a seat."""
        rules = self._rules
        rng = self._rng
        bets = [bet for bet in rules.bets if bet in tuple(Hand)] or list(rules.bets)
        free = [Spot(seat, bet) for seat in rules.seats for bet in bets]
        free = [spot for spot in free if all(wager.spot != spot for wager in wagers)]
        alone = [spot for spot in free if all(wager.seat != spot.seat for wager in wagers)]
        if not free:
            return None
        spot = rng.choice(alone or free)
        bet = rules.bets[spot.bet]
        if kind is Irregularity.LATE_BET:
            return Wager(*spot, stake_for(bet, rules, Level.ROUND, rng))
        unit = rules.currency.unit
        under = [chip.value for chip in rules.chips if unit <= chip.value < bet.minimum]
        excess = max(unit, bet.maximum * rng.choice(_PERCENT_OVER_MAXIMUM) // 100 // unit * unit)
        return Wager(*spot, rng.choice([*under[-1:], bet.maximum + excess]))
