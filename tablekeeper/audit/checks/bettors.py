"""Whether wagers that share a seat, or have none, can be taken for one bettor's."""

from collections.abc import Sequence
from itertools import combinations

from tablekeeper.betting.bets import Bet, Outcome, Wager
from tablekeeper.betting.conditions import Value
from tablekeeper.game.coup import Winner
from tablekeeper.house.rules import HouseRules

# Bets take sides on these conditions: Player against Banker, and Big against Small.
_SIDES = ("winner", "cards")
_TIE_ONLY = {Winner.TIE.value}


def seats_in_doubt(wagers: Sequence[Wager], rules: HouseRules) -> set[str]:
    """The seats whose wagers seem to be more than one bettor's. Wagers with no seat have the seat `""`.

    One bettor has one wager on a bet. Opposing wagers are one bettor's only if a seat says so.
    """
    doubted = set()
    for one, other in combinations(wagers, 2):
        if one.spot == other.spot:
            doubted.add(one.seat)
        elif not (one.seat or other.seat) and _oppose(rules.bet(one.bet), rules.bet(other.bet)):
            doubted.add("")
    return doubted


def _oppose(one: Bet, other: Bet) -> bool:
    """Whether two bets take opposite sides. A bettor on either hand often backs a tie as well."""
    for condition in _SIDES:
        ours = _wins_on(one, condition)
        theirs = _wins_on(other, condition)
        if ours and theirs and ours.isdisjoint(theirs) and _TIE_ONLY not in (ours, theirs):
            return True
    return False


def _wins_on(bet: Bet, condition: str) -> set[Value]:
    """The values of a condition on which a bet can win. Empty if it can win on any."""
    winning = [line.when for line in bet.lines if line.result.outcome is Outcome.WIN]
    if not all(condition in when for when in winning):
        return set()
    return {value for when in winning for value in when[condition]}
