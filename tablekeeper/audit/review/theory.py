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

_OTHERWISE = PayLine({}, LOSES)


class Theory:
    """Wagers on one coup are not independent: equal stakes on the two hands all but cancel out."""

    def __init__(self, rules: HouseRules, parts: int) -> None:
        self.rules, self._parts = rules, parts
        self._shoe = Shoe(rules.decks)
        self._edges = {bet.id: odds_of(bet, self._shoe).edge for bet in rules.bets.values()}
        self._means = {bet: round(edge * parts) for bet, edge in self._edges.items()}
        self._covariances: dict[tuple[str, str], int] = {}

    def of(self, payouts: Iterable[Payout]) -> tuple[int, int]:
        """The expected house win and its variance, each times `parts`."""
        totals: Counter[str] = Counter()
        for payout in payouts:
            totals[payout.bet] += in_play(payout.stake, self.rules.bets[payout.bet], self.rules.terms)
        stakes, expected, variance = sorted(totals.items()), 0, 0
        for place, (bet, stake) in enumerate(stakes):
            expected += stake * self._means[bet]
            with_earlier = sum([other_stake * self._covariance(other, bet) for other, other_stake in stakes[:place]])
            variance += stake * (stake * self._covariance(bet, bet) + 2 * with_earlier)
        return expected, variance

    def _covariance(self, first: str, second: str) -> int:
        if (first, second) not in self._covariances:
            together = _mean_product(self.rules.bets[first], self.rules.bets[second], self._shoe)
            apart = self._edges[first] * self._edges[second]
            self._covariances[first, second] = round((together - apart) * self._parts)
        return self._covariances[first, second]


def _mean_product(first: Bet, second: Bet, shoe: Shoe) -> Fraction:
    """Taken in order, the first pair of lines that matches is the pair that decides the two bets."""
    lines, gains = [], []
    for one, other in product((*first.lines, _OTHERWISE), (*second.lines, _OTHERWISE)):
        when = _both(one.when, other.when)
        if all(when.values()):
            lines.append(PayLine(when, LOSES))
            gains.append(_gain(first, one) * _gain(second, other))
    chances = line_chances(replace(first, lines=tuple(lines)), shoe)
    return sum((chance * gain for chance, gain in zip(chances, gains, strict=True)), Fraction(0))


def _gain(bet: Bet, line: PayLine) -> Fraction:
    if line.result.outcome is Outcome.WIN:
        return line.result.pays * (1 - bet.commission)
    return Fraction(-1 if line.result.outcome is Outcome.LOSE else 0)


def _both(one: When, other: When) -> When:
    when = {**one, **other}
    for name in one.keys() & other.keys():
        when[name] = tuple(_spelt_out(name, one[name]) & _spelt_out(name, other[name]))
    return when


def _spelt_out(name: str, values: tuple[Value, ...]) -> set[Value]:
    """`true` for a pair is every kind of pair."""
    if name.endswith("_pair") and True in values:
        return {*values, *(kind.value for kind in PairKind)} - {True}
    return set(values)
