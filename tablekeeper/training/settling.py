"""The working order of a layout, shared by the drills and the mock table."""

from tablekeeper.betting.bets import Wager
from tablekeeper.betting.settlement import in_play
from tablekeeper.house.rules import HouseRules
from tablekeeper.house.working_order import DealersSide, SettlingOrder
from tablekeeper.text import tr


def order_rule(rules: HouseRules) -> str:
    """The house's working order, in words."""
    settling = rules.settling
    take_from = _show_side(settling.take_from)
    pay_from = _show_side(settling.pay_from)
    if settling.order is SettlingOrder.SEAT_BY_SEAT:
        return tr("Settle one seat at a time, {side}. At each seat, take before you pay.", side=take_from)
    if settling.order is SettlingOrder.WINNERS_FIRST:
        return tr("Pay every winner first, {pay}. Then take the losers, {take}.", pay=pay_from, take=take_from)
    if take_from == pay_from:
        return tr("Take every loser first, then pay the winners, seat by seat {side}.", side=take_from)
    return tr("Take every loser first, {take}. Then pay the winners, {pay}.", take=take_from, pay=pay_from)


def _show_side(side: DealersSide) -> str:
    return tr("from the dealer’s right") if side is DealersSide.RIGHT else tr("from the dealer’s left")


def amount_taken(wager: Wager, rules: HouseRules) -> int:
    """The amount that moves when the wager is taken, rightly or not. It is negative."""
    return -in_play(wager.stake, rules.bets[wager.bet], rules.terms)
