"""A bet is a list of pay lines. None has code of its own."""

import re
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from msgspec import Struct

from tablekeeper.betting.conditions import CardDetail, Ending, When, needs_cards
from tablekeeper.betting.matching import LineMatcher
from tablekeeper.errors import Ambiguous, Unreadable
from tablekeeper.game.coup import Coup, Winner
from tablekeeper.money import exact_decimal, read_number, show_number
from tablekeeper.text import quote, tr

MAIN_BETS = tuple(winner.value for winner in Winner)
LONGEST_ODDS = 1_000_000
_HALF = Fraction(1, 2)


class Outcome(StrEnum):
    """What happens to a wager. A push returns the stake."""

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
    """A bet's outcome on one coup, and for a win its price to 1."""

    outcome: Outcome
    pays: Fraction = Fraction(0)


LOSES = BetResult(Outcome.LOSE)


@dataclass(frozen=True)
class PayLine:
    """One line of a pay table: the result when its conditions hold."""

    when: When
    result: BetResult


class MissingDetail(CardDetail):
    """The card whose rank, or else whose suit, is needed to settle a bet."""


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
    """One bet of the layout, with its pay lines and limits.

    `example` marks prices that the house has not confirmed; `group` names bets printed together.
    """

    id: str
    lines: tuple[PayLine, ...]
    minimum: int
    maximum: int
    label: str = ""
    commission: Fraction = Fraction(0)
    example: bool = False
    group: str = ""

    @property
    def main(self) -> bool:
        """Whether this is Player, Banker or Tie, and not a side bet."""
        return self.id in MAIN_BETS

    @property
    def whens(self) -> list[When]:
        """The conditions of each line."""
        return [line.when for line in self.lines]

    @cached_property
    def needs_cards(self) -> bool:
        """Whether any line asks for more than totals and card counts."""
        return needs_cards(self.whens)

    @property
    def about_pairs(self) -> bool:
        return self.needs_cards

    @cached_property
    def _matcher(self) -> LineMatcher[BetResult]:
        return LineMatcher(self.whens, [line.result for line in self.lines], otherwise=LOSES)

    def result_of(self, ending: Ending) -> BetResult:
        """The result of the first line that matches, for a bet that does not need the cards. With no match it loses."""
        return self._matcher.result_of(ending)

    def result(self, coup: Coup, ending: Ending | None = None) -> BetResult:
        """The result for the hands as they lie. Raises `Undetermined` instead of guessing."""
        ending = ending or Ending.of(coup)
        if not self.needs_cards:
            return self.result_of(ending)
        # With a rank or a suit unknown, the result stands only if it is the same for all that the cards could be.
        first, *others = self._matcher.possible_results(coup, ending)
        if others.count(first) == len(others):
            return first
        raise Undetermined(self.id, MissingDetail(*self._matcher.detail_to_ask(coup)))


def read_odds(text: str) -> Fraction:
    """Read `8:1`, `2.5:1`, `19:20`, `8 to 1`, `9 for 1` or a number, exactly."""
    with_stake = re.split(r"for|per", text.lower())
    includes_stake = len(with_stake) > 1
    parts = with_stake if includes_stake else re.split(r":|/| to | a ", text.lower())
    if len(parts) == 1:
        parts.append("1")
    try:
        numbers = [Fraction(read_number(part, ".")) for part in parts]
    except Unreadable:
        numbers = []
    if len(numbers) != 2 or min(numbers) <= 0:
        raise Unreadable(tr("{text} is not a price.", text=quote(text)), tr("Write it like 8:1 or 2.5 to 1."))
    paid, stake = numbers
    odds = (paid - stake if includes_stake else paid) / stake
    if odds <= 0:
        raise Unreadable(tr("{text} wins nothing.", text=quote(text)), tr("9 for 1 includes the stake: it is 8 to 1."))
    if odds > LONGEST_ODDS or odds.denominator > LONGEST_ODDS:
        raise Unreadable(tr("{text} is beyond any real price.", text=quote(text)))
    return odds


def _is_quoted_as_ratio(odds: Fraction) -> bool:
    """Whether a price is given in whole numbers, as `1 to 3`. Dealers say `1 to 2` too, never `0.5 to 1`."""
    return odds == _HALF or exact_decimal(odds) is None


def write_odds(odds: Fraction) -> str:
    """A price as a rules file has it: `2.5:1`."""
    if _is_quoted_as_ratio(odds):
        return f"{odds.numerator}:{odds.denominator}"
    return f"{exact_decimal(odds):f}:1"


def show_factor(odds: Fraction) -> str:
    """What the stake is multiplied by: `2.5`, or `1/3`."""
    decimal = exact_decimal(odds)
    return str(odds) if decimal is None else show_number(decimal)


def show_odds(odds: Fraction) -> str:
    """A price for people: `2.5 to 1`."""
    if _is_quoted_as_ratio(odds):
        return tr("{win} to {stake}", win=odds.numerator, stake=odds.denominator)
    return tr("{win} to {stake}", win=show_factor(odds), stake=1)


def printed_odds(bet: Bet) -> str:
    """The price as the felt prints it. An example price has an asterisk."""
    prices = sorted({line.result.pays for line in bet.lines if line.result.outcome is Outcome.WIN})
    if not prices:
        return ""
    lowest = prices[0]
    highest = prices[-1]
    if bet.main:
        text = ", ".join([show_odds(highest), *_exceptions(bet, highest)])
    elif lowest == highest:
        text = show_odds(highest)
    else:
        text = tr("{win} to {stake}", win=f"{show_factor(lowest)}–{show_factor(highest)}", stake=1)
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
