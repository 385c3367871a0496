"""What the house wins in theory on a coup's wagers, and how widely that varies. For a full shoe, before rounding."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from itertools import product

from tablekeeper.betting.bets import LOSES, Bet, Outcome, PayLine
from tablekeeper.betting.conditions import Value, When
from tablekeeper.betting.odds import line_chances, odds_of
from tablekeeper.betting.settlement import Payout, in_play
from tablekeeper.game.pairs import PairKind
from tablekeeper.game.shoe import Shoe
from tablekeeper.house.rules import HouseRules

# A bet loses when none of its own lines matches.
_OTHERWISE = PayLine({}, LOSES)


class Theory:
    """The house's expected win and its variance under one set of rules.

    Wagers on one coup are not independent: equal stakes on the two hands all but cancel out.
    """

    def __init__(self, rules: HouseRules, parts: int) -> None:
        self.rules = rules
        self._parts = parts
        self._shoe = Shoe(rules.decks)
        self._edges = {bet.id: odds_of(bet, self._shoe).edge for bet in rules.bets.values()}
        self._edges_in_parts = {bet: round(edge * parts) for bet, edge in self._edges.items()}
        # Each takes a count over the whole shoe, and is asked for at every coup.
        self._covariances: dict[tuple[str, str], int] = {}

    def of(self, payouts: Iterable[Payout]) -> tuple[int, int]:
        """The expected house win on one coup's wagers, and its variance, each times `parts`."""
        stakes = self._stakes_by_bet(payouts)
        expected = 0
        variance = 0
        for position, (bet, stake) in enumerate(stakes):
            expected += stake * self._edges_in_parts[bet]
            variance += stake * stake * self.covariance(bet, bet)
            for other_bet, other_stake in stakes[:position]:
                variance += 2 * stake * other_stake * self.covariance(other_bet, bet)
        return expected, variance

    def _stakes_by_bet(self, payouts: Iterable[Payout]) -> list[tuple[str, int]]:
        """Sorted, so that two bets always meet in the same order and their covariance is counted once."""
        stakes: Counter[str] = Counter()
        for payout in payouts:
            stakes[payout.bet] += in_play(payout.stake, self.rules.bets[payout.bet], self.rules.terms)
        return sorted(stakes.items())

    def edge(self, bet: str) -> int:
        """The expected house win on a stake of 1, times `parts`."""
        return self._edges_in_parts[bet]

    def covariance(self, first: str, second: str) -> int:
        """Of the wins on two stakes of 1, times `parts`."""
        if (first, second) not in self._covariances:
            mean_of_product = _mean_product(self.rules.bets[first], self.rules.bets[second], self._shoe)
            product_of_means = self._edges[first] * self._edges[second]
            self._covariances[first, second] = round((mean_of_product - product_of_means) * self._parts)
        return self._covariances[first, second]


def _mean_product(first: Bet, second: Bet, shoe: Shoe) -> Fraction:
    """The mean of one bet's gain times the other's, for stakes of 1."""
    # Taken in order, the first pair of lines that matches is the pair that decides the two bets.
    joint_lines = []
    gains = []
    for line, other_line in product((*first.lines, _OTHERWISE), (*second.lines, _OTHERWISE)):
        when = _both_conditions(line.when, other_line.when)
        can_happen = all(when.values())
        if can_happen:
            joint_lines.append(PayLine(when, LOSES))
            gains.append(_unit_gain(first, line) * _unit_gain(second, other_line))
    chances = line_chances(replace(first, lines=tuple(joint_lines)), shoe)
    return sum((chance * gain for chance, gain in zip(chances, gains, strict=True)), Fraction(0))


def _unit_gain(bet: Bet, line: PayLine) -> Fraction:
    """What a stake of 1 gains on this line, after commission."""
    match line.result.outcome:
        case Outcome.WIN:
            return line.result.pays * (1 - bet.commission)
        case Outcome.LOSE:
            return Fraction(-1)
        case Outcome.PUSH:
            return Fraction(0)


def _both_conditions(one: When, other: When) -> When:
    """The condition that holds when both do."""
    when = {**one, **other}
    for name in one.keys() & other.keys():
        when[name] = tuple(_allowed_values(name, one[name]) & _allowed_values(name, other[name]))
    return when


def _allowed_values(name: str, values: tuple[Value, ...]) -> set[Value]:
    """The values as a set, in which `true` for a pair is spelt out as every kind of pair."""
    allowed = set(values)
    if name.endswith("_pair") and True in allowed:
        allowed.remove(True)
        allowed.update(kind.value for kind in PairKind)
    return allowed
