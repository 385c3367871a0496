"""A bet is a list of pay lines. None has code of its own."""

import re
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from functools import cached_property
from itertools import product
from typing import NamedTuple

from msgspec import Struct

from tablekeeper.betting.conditions import PAIR_CONDITIONS, Ending, When, matches
from tablekeeper.errors import Ambiguous, Unreadable
from tablekeeper.game.cards import ANY_TEN
from tablekeeper.game.coup import CardPlace, Coup, Hand, Winner
from tablekeeper.game.pairs import Pair, possible_pairs
from tablekeeper.money import exact_decimal, read_number, show_number
from tablekeeper.text import quote, tr

MAIN_BETS = tuple(winner.value for winner in Winner)
LONGEST_ODDS = 1_000_000


class Outcome(StrEnum):
    WIN = "win"
    LOSE = "lose"
    PUSH = "push"


class Spot(NamedTuple):
    """One bettor's place on one bet. A layout holds at most one wager on each."""

    seat: str
    bet: str


class Wager(Struct, frozen=True, array_like=True, gc=False):
    """One bettor's money on one bet. `seat` is `3`, or `3b` and `3c` for others who share seat 3."""

    seat: str
    bet: str
    stake: int

    @property
    def spot(self) -> Spot:
        return Spot(self.seat, self.bet)


class BetResult(NamedTuple):
    outcome: Outcome
    pays: Fraction = Fraction(0)


LOSES = BetResult(Outcome.LOSE)


@dataclass(frozen=True)
class PayLine:
    when: When
    result: BetResult


class MissingDetail(NamedTuple):
    """The one detail of one card that a result waits for."""

    place: CardPlace
    rank: bool


class Undetermined(Ambiguous):
    """A result that depends on a rank or a suit that was not given."""

    def __init__(self, bet: str, question: MissingDetail) -> None:
        self.bet = bet
        self.question = question
        if question.rank:
            message = tr("The result of {bet} depends on the rank of a card given as 0: 10, J, Q or K.", bet=bet)
        else:
            message = tr("The result of {bet} depends on a suit that was not given.", bet=bet)
        super().__init__(message)


@dataclass(frozen=True)
class Bet:
    """`example` marks prices that the house has not confirmed; `group` names bets printed together."""

    id: str
    lines: tuple[PayLine, ...]
    minimum: int
    maximum: int
    label: str = ""
    commission: Fraction = Fraction(0)
    example: bool = False
    group: str = ""
    _results: dict[Ending, BetResult] = field(default_factory=dict, init=False, repr=False, compare=False)

    @property
    def main(self) -> bool:
        return self.id in MAIN_BETS

    @cached_property
    def about_pairs(self) -> bool:
        return any(PAIR_CONDITIONS.intersection(line.when) for line in self.lines)

    def result_of(self, ending: Ending) -> BetResult:
        """The first line that matches decides; no match loses."""
        known = self._results.get(ending)
        if known is None:
            known = next((line.result for line in self.lines if matches(line.when, ending)), LOSES)
            self._results[ending] = known
        return known

    def result(self, coup: Coup, ending: Ending | None = None) -> BetResult:
        """The result for the hands as they lie. Raises `Undetermined` instead of guessing."""
        ending = ending or Ending.of(coup)
        if not self.about_pairs:
            return self.result_of(ending)
        player, banker = possible_pairs(*coup.player[:2]), possible_pairs(*coup.banker[:2])
        results = {pairs: self.result_of(ending.with_pairs(*pairs)) for pairs in product(player, banker)}
        first, *others = results.values()
        if all(other == first for other in others):
            return first
        raise Undetermined(self.id, _question(coup, results))


def _question(coup: Coup, results: dict[tuple[Pair | None, Pair | None], BetResult]) -> MissingDetail:
    """Ask about a hand only if changing that hand alone can change the result."""
    player_matters = len({(banker, result) for (_, banker), result in results.items()}) > len(
        {banker for _, banker in results}
    )
    places = [CardPlace(Hand.PLAYER if player_matters else Hand.BANKER, position) for position in (0, 1)]
    for place in places:
        if coup.card(place).rank == ANY_TEN:
            return MissingDetail(place, rank=True)
    return MissingDetail(next(place for place in places if not coup.card(place).suit), rank=False)


def read_odds(text: str) -> Fraction:
    """Read `8:1`, `2.5:1`, `19:20`, `8 to 1` or a number, exactly."""
    parts = re.split(r":|/| to | a ", text.lower())
    try:
        numbers = [Fraction(read_number(part, ".")) for part in parts]
    except Unreadable:
        numbers = []
    if not 1 <= len(numbers) <= 2 or min(numbers) <= 0:
        raise Unreadable(tr("{text} is not a price. Write it like 8:1 or 2.5 to 1.", text=quote(text)))
    odds = numbers[0] / (numbers[1] if len(numbers) == 2 else 1)
    if odds > LONGEST_ODDS or odds.denominator > LONGEST_ODDS:
        raise Unreadable(tr("{text} is beyond any real price.", text=quote(text)))
    return odds


def write_odds(odds: Fraction) -> str:
    """As a rules file has it."""
    decimal = exact_decimal(odds)
    if decimal is None or odds == Fraction(1, 2):
        return f"{odds.numerator}:{odds.denominator}"
    return f"{decimal:f}:1"


def show_factor(odds: Fraction) -> str:
    """What the stake is multiplied by: `2.5`, or `1/3`."""
    decimal = exact_decimal(odds)
    return str(odds) if decimal is None else show_number(decimal)


def show_odds(odds: Fraction) -> str:
    if exact_decimal(odds) is None or odds == Fraction(1, 2):
        return tr("{win} to {stake}", win=odds.numerator, stake=odds.denominator)
    return tr("{win} to {stake}", win=show_factor(odds), stake=1)


def printed_odds(bet: Bet) -> str:
    """The price as the felt prints it. An example price has an asterisk."""
    prices = sorted({line.result.pays for line in bet.lines if line.result.outcome is Outcome.WIN})
    if not prices:
        return ""
    text = show_odds(prices[-1])
    if len(prices) > 1:
        text = tr("{win} to {stake}", win=f"{show_factor(prices[0])}–{show_factor(prices[-1])}", stake=1)
    if bet.main:
        text = ", ".join([show_odds(prices[-1]), *_exceptions(bet, prices[-1])])
    if bet.commission:
        text = tr("{odds}, less {rate}%", odds=text, rate=show_factor(bet.commission * 100))
    return text + ("*" if bet.example else "")


def _exceptions(bet: Bet, usual: Fraction) -> list[str]:
    """The lines on which a main bet's own hand wins and is not paid the usual price."""
    notes = []
    for line in bet.lines:
        totals = line.when.get(f"{bet.id}_total") or line.when.get("winning_total")
        if not totals or line.result.pays == usual or line.result.outcome is Outcome.LOSE:
            continue
        total = "/".join(map(str, totals))
        if line.when.get(f"{bet.id}_cards") == (3,):
            total = tr("3-card {total}", total=total)
        if line.result.outcome is Outcome.PUSH:
            notes.append(tr("{total} pushes", total=total))
        else:
            notes.append(tr("{total} pays {odds}", total=total, odds=show_odds(line.result.pays)))
    return notes
