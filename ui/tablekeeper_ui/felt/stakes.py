"""The stakes that a scene puts on the felt, each with all that is drawn about it."""

from enum import Enum, auto
from typing import NamedTuple

from tablekeeper.betting.bets import Outcome, Spot, Wager
from tablekeeper.betting.settlement import Payout
from tablekeeper.house.limits import breaches
from tablekeeper_ui.felt.scene import Scene


class Standing(Enum):
    """Whether a stake is on record, or is still being typed."""

    PLACED = auto()
    GOING_ON = auto()
    COMING_OFF = auto()


class ShownStake(NamedTuple):
    """A wager as the felt shows it. It has a `payout` once the result is known."""

    wager: Wager
    standing: Standing = Standing.PLACED
    payout: Payout | None = None
    late: bool = False
    outside_limits: bool = False

    @property
    def wins(self) -> bool:
        return self.payout is not None and self.payout.outcome is Outcome.WIN

    @property
    def pending(self) -> bool:
        return self.standing is not Standing.PLACED


def shown_stakes(scene: Scene) -> list[ShownStake]:
    """The placed and the pending wagers, in the layout's order. A pending wager hides the one that it replaces."""
    payouts = {payout.spot: payout for payout in scene.result.payouts} if scene.result else {}
    # In a test, noticing a wager outside the limits is the trainee's work.
    breaching = set() if scene.concealed else {breach.wager for breach in breaches(scene.wagers, scene.rules)}
    stakes: dict[Spot, ShownStake] = {}
    for wager in scene.wagers:
        spot = wager.spot
        stakes[spot] = ShownStake(wager, Standing.PLACED, payouts.get(spot), spot in scene.late, wager in breaching)
    for wager in scene.pending:
        if wager.stake:
            stakes[wager.spot] = ShownStake(wager, Standing.GOING_ON)
        elif wager.spot in stakes:
            stakes[wager.spot] = ShownStake(stakes[wager.spot].wager, Standing.COMING_OFF)
    return sorted(stakes.values(), key=lambda stake: scene.rules.layout_order(stake.wager))
