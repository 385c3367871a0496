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
    """A limit that is passed. `wager` is None when the layout as a whole is at fault."""

    wager: Wager | Payout | None
    message: str


def breaches(wagers: Sequence[Wager | Payout], rules: HouseRules) -> list[Breach]:
    """The first limit that each wager passes, and then the differential."""
    found = []
    for wager in wagers:
        if message := _wager_warning(wager, wagers, rules):
            found.append(Breach(wager, at_seat(wager.seat, message)))
    if message := _differential_warning(wagers, rules):
        found.append(Breach(None, message))
    return found


def _wager_warning(wager: Wager | Payout, layout: Sequence[Wager | Payout], rules: HouseRules) -> str | None:
    bet = rules.bets[wager.bet]
    show = rules.currency.brief
    if wager.stake < bet.minimum:
        return tr("{bet} {stake} is under the minimum of {limit}.", limit=show(bet.minimum), **_words(wager, rules))
    if wager.stake > bet.maximum:
        return tr("{bet} {stake} is over the maximum of {limit}.", limit=show(bet.maximum), **_words(wager, rules))
    if rules.side_bet_needs_main and not bet.main and not _hands_backed(layout, wager.seat):
        return tr("{bet} {stake} is a side bet with no main bet.", **_words(wager, rules))
    # Only the Banker wager is named, so that the bettor gets one warning and not two.
    if not rules.both_hands and bet.id == Hand.BANKER and _hands_backed(layout, wager.seat) == _HANDS:
        return tr("{bet} {stake} is on both hands at once.", **_words(wager, rules))
    return None


def _words(wager: Wager | Payout, rules: HouseRules) -> dict[str, str]:
    """What fills a warning's `{bet}` and `{stake}`."""
    return {"bet": rules.label(wager.bet), "stake": rules.currency.brief(wager.stake)}


def _differential_warning(wagers: Sequence[Wager | Payout], rules: HouseRules) -> str | None:
    if not rules.differential:
        return None
    one_hand, other_hand = (sum([wager.stake for wager in wagers if wager.bet == hand]) for hand in _HANDS)
    gap = abs(one_hand - other_hand)
    if gap <= rules.differential:
        return None
    show = rules.currency.brief
    return tr(
        "The two hands’ stakes differ by {gap}; the limit is {limit}.", gap=show(gap), limit=show(rules.differential)
    )


def _hands_backed(wagers: Sequence[Wager | Payout], seat: str) -> frozenset[str]:
    return _HANDS.intersection(wager.bet for wager in wagers if wager.seat == seat)
