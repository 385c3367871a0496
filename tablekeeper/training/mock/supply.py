"""Where a mock coup's cards come from, and how a coup is set up for whoever enters it."""

from collections.abc import Iterator
from itertools import cycle

from tablekeeper.betting.bets import Wager
from tablekeeper.game.cards import Card
from tablekeeper.house.rules import HouseRules
from tablekeeper.training.mock.assessed import AssessedCoup
from tablekeeper.training.mock.staging import Staging
from tablekeeper.training.mock.trainee_coup import MOST_IN_HAND, TraineeCoup
from tablekeeper.training.paper.stacking import Stack


def stacked_packets(stack: Stack) -> Iterator[tuple[Card, ...]]:
    """Each listed coup's cards in the order they are entered, then those behind it. After the last it starts again."""
    for index, coup in cycle(enumerate(stack.coups)):
        own = [coup.card(place) for place in coup.entered(stack.rules.entry_order)]
        behind = [card for later in (*stack.coups[index + 1 :], *stack.coups) for card in later.cards]
        yield (*own, *behind)[: 2 * MOST_IN_HAND]


def new_coup(
    rules: HouseRules,
    wagers: tuple[Wager, ...],
    packet: tuple[Card, ...],
    staging: Staging,
    *,
    assessor: bool,
    at: int = 0,
) -> TraineeCoup:
    """A coup before its first move."""
    kind = AssessedCoup if assessor else TraineeCoup
    return kind(rules, wagers, packet, at, staging=staging, turned=staging.turned).with_staged_wager()
