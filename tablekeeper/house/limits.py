"""Limits warn and never refuse, because an out-of-limit wager does happen and must be recorded."""

from collections.abc import Sequence
from typing import NamedTuple

from tablekeeper.betting.bets import Wager
from tablekeeper.betting.settlement import Payout
from tablekeeper.game.coup import Hand
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import at_seat, tr

_HANDS = frozenset(hand.value for hand in Hand)


class Breach(NamedTuple):
    """`wager` is None when the layout as a whole is at fault."""

    wager: Wager | Payout | None
    message: str


def breaches(wagers: Sequence[Wager | Payout], rules: HouseRules) -> list[Breach]:
    show = rules.currency.brief
    found = []
    for wager in wagers:
        bet = rules.bets[wager.bet]
        if wager.stake < bet.minimum:
            fault = tr("under the minimum of {limit}", limit=show(bet.minimum))
        elif wager.stake > bet.maximum:
            fault = tr("over the maximum of {limit}", limit=show(bet.maximum))
        elif rules.side_bet_needs_main and not bet.main and not _hands_backed(wagers, wager.seat):
            fault = tr("a side bet with no main bet")
        elif not rules.both_hands and bet.id == Hand.BANKER and _hands_backed(wagers, wager.seat) == _HANDS:
            fault = tr("on both hands at once")
        else:
            continue
        message = tr("{bet} {stake} is {fault}.", bet=rules.label(bet.id), stake=show(wager.stake), fault=fault)
        found.append(Breach(wager, at_seat(wager.seat, message)))
    if rules.differential:
        one, other = (sum([wager.stake for wager in wagers if wager.bet == hand]) for hand in _HANDS)
        if (gap := abs(one - other)) > rules.differential:
            message = tr(
                "The two hands’ stakes differ by {gap}; the limit is {limit}.",
                gap=show(gap),
                limit=show(rules.differential),
            )
            found.append(Breach(None, message))
    return found


def _hands_backed(wagers: Sequence[Wager | Payout], seat: str) -> frozenset[str]:
    return _HANDS.intersection(wager.bet for wager in wagers if wager.seat == seat)
