"""The working order of a layout, shared by the drills and the mock table."""

from tablekeeper.betting.bets import Wager
from tablekeeper.betting.settlement import Payout, in_play
from tablekeeper.house.rules import WORKING_ORDER, HouseRules
from tablekeeper.text import tr


def order_rule() -> str:
    """The working order, in words."""
    return tr("Take every loser first, then pay the winners, seat by seat from the dealer’s right.")


def turn_of(payout: Payout, rules: HouseRules) -> tuple[int, int]:
    """A payout's place in the working order. Lower comes first.

    One bettor's wagers with one outcome share a turn, so they may go in any order.
    """
    return WORKING_ORDER.index(payout.outcome), rules.layout_order(payout)[0]


def amount_taken(wager: Wager, rules: HouseRules) -> int:
    """The amount that moves when the wager is taken, rightly or not. It is negative."""
    return -in_play(wager.stake, rules.bets[wager.bet], rules.terms)
