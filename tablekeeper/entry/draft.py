"""Changes to the wagers that are not placed yet. The bet line, the keypad and touch all make them here."""

from dataclasses import dataclass, replace
from typing import Self

from tablekeeper.betting.bets import Spot, Wager
from tablekeeper.errors import Refusal
from tablekeeper.game.coup import Hand
from tablekeeper.house.rules import HouseRules
from tablekeeper.table.dealing import nothing_on, require_on_layout
from tablekeeper.table.state import standing_wagers
from tablekeeper.text import tr

OTHER_HAND = {Hand.PLAYER.value: Hand.BANKER.value, Hand.BANKER.value: Hand.PLAYER.value}


@dataclass(frozen=True)
class WagerDraft:
    """The `placed` wagers, with the `edits` made to them in order. An edit with a stake of 0 takes a wager off.

    `repeated` holds the placed wagers that only a repeat put there, and `earlier` those of past coups, oldest first.
    """

    rules: HouseRules
    placed: tuple[Wager, ...] = ()
    repeated: frozenset[Wager] = frozenset()
    earlier: tuple[Wager, ...] = ()
    edits: tuple[Wager, ...] = ()

    @property
    def wagers(self) -> tuple[Wager, ...]:
        """The layout as it will be."""
        return standing_wagers(self.placed + self.edits)

    @property
    def changes(self) -> tuple[Wager, ...]:
        """What must be placed to get there."""
        return changes_between(self.placed, self.wagers)

    def stake_on(self, spot: Spot) -> int:
        return sum(wager.stake for wager in self.wagers if wager.spot == spot)

    def wagers_of(self, seat: str) -> list[Wager]:
        return sorted((wager for wager in self.wagers if wager.seat == seat), key=self.rules.layout_order)

    def only_repeated(self, spot: Spot) -> bool:
        """Whether a repeat placed the wager on a spot, and nobody has entered it since."""
        edited = any(edit.spot == spot for edit in self.edits)
        return not edited and any(wager.spot == spot for wager in self.repeated)

    def usual_stake(self, spot: Spot) -> int:
        """The stake that goes without saying, or 0: the one on the layout, or else the last in this shoe.

        Player and Banker share one stake, since a bettor moves it between them.
        """
        spots = (spot, Spot(spot.seat, OTHER_HAND.get(spot.bet, spot.bet)))
        on_layout = [self.stake_on(place) for place in spots]
        before = [wager.stake for wager in reversed(self.earlier) if wager.spot in spots]
        return next((stake for stake in on_layout + before if stake), 0)

    def staking(self, spot: Spot, stake: int) -> Self:
        """With this stake on a spot. A repeated wager on the other hand comes off, because it has moved here."""
        wager = Wager(*spot, stake)
        require_on_layout(wager, self.rules)
        if not stake and not self.stake_on(spot):
            raise nothing_on(spot, self.rules)
        draft = self
        if stake and spot.bet in OTHER_HAND:
            opposite = Spot(spot.seat, OTHER_HAND[spot.bet])
            if self.only_repeated(opposite):
                draft = self.without(opposite)
        return replace(draft, edits=(*draft.edits, wager))

    def staking_as_usual(self, spot: Spot) -> Self:
        stake = self.usual_stake(spot)
        if not stake:
            raise needs_stake(spot, self.rules)
        return self.staking(spot, stake)

    def adding_chip(self, spot: Spot, chip: int) -> Self:
        """With one more chip on a spot. A chip of 0 takes the wager off."""
        return self.staking(spot, self.stake_on(spot) + chip if chip else 0)

    def without(self, *spots: Spot) -> Self:
        """With nothing on these spots."""
        return replace(self, edits=(*self.edits, *(Wager(*spot, 0) for spot in spots)))

    def clearing(self, seat: str) -> Self:
        """With none of one bettor's wagers."""
        return self.without(*(wager.spot for wager in self.wagers_of(seat)))

    def moving(self, source: Spot, target: Spot | None) -> Self:
        """With a wager moved onto whatever lies on `target`, or without one, taken off."""
        lifted = self.staking(source, 0)
        return lifted.adding_chip(target, self.stake_on(source)) if target else lifted


def changes_between(old: tuple[Wager, ...], new: tuple[Wager, ...]) -> tuple[Wager, ...]:
    """The wagers that turn one layout into another. Those that come off have a stake of 0."""
    kept = {wager.spot for wager in new}
    removed = [Wager(*wager.spot, 0) for wager in old if wager.spot not in kept]
    return (*removed, *(wager for wager in new if wager not in old))


def needs_stake(spot: Spot, rules: HouseRules) -> Refusal:
    """The refusal for a wager whose stake was left out and cannot be told."""
    return Refusal(tr("Give the stake for {bet} at seat {seat}.", bet=rules.label(spot.bet), seat=spot.seat))
