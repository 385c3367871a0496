"""Exact odds for the next coup of any shoe. They are counted, never sampled."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from math import perm
from typing import NamedTuple

from tablekeeper.betting.bets import Bet, Outcome
from tablekeeper.betting.conditions import Value, When, details_read, needs_cards
from tablekeeper.betting.odds_cards import card_line_chances
from tablekeeper.betting.odds_deals import endings_meeting
from tablekeeper.betting.odds_totals import LONGEST_COUP, VALUES, Counts, count_deals
from tablekeeper.errors import TablekeeperError
from tablekeeper.game.cards import ANY_TEN, CARDS, RANKS, SUITS
from tablekeeper.game.coup import Winner
from tablekeeper.game.shoe import CardCount, Shoe
from tablekeeper.text import tr

# A line's conditions in a form that can be the key of a cache.
_FrozenWhen = tuple[tuple[str, tuple[Value, ...]], ...]


class Uncountable(TablekeeperError):
    """Odds that have no exact answer. The message says why."""


class Odds(NamedTuple):
    """A bet's chances, and the house's mean gain and its variance.

    They are per unit staked, with pushes included, after commission and before any rounding.
    """

    win: Fraction
    push: Fraction
    edge: Fraction
    variance: Fraction


def odds_of(bet: Bet, shoe: Shoe) -> Odds:
    """A bet's exact odds on the next coup. Raises `Uncountable` instead of approximating."""
    win = Fraction(0)
    push = Fraction(0)
    mean_winnings = Fraction(0)
    mean_squared_winnings = Fraction(0)
    for line, chance in zip(bet.lines, line_chances(bet, shoe), strict=True):
        if line.result.outcome is Outcome.WIN:
            winnings = line.result.pays * (1 - bet.commission)
            win += chance
            mean_winnings += chance * winnings
            mean_squared_winnings += chance * winnings**2
        elif line.result.outcome is Outcome.PUSH:
            push += chance
    lose = 1 - win - push
    edge = lose - mean_winnings
    return Odds(win, push, edge, variance=mean_squared_winnings + lose - edge**2)


def winner_chances(shoe: Shoe) -> dict[Winner, Fraction]:
    return {winner: chance_of({"winner": (winner.value,)}, shoe) for winner in Winner}


def line_chances(bet: Bet, shoe: Shoe) -> list[Fraction]:
    """The chance that each line is the one that decides."""
    return list(_line_chances(_frozen(bet.whens), shoe))


def chance_of(when: When, shoe: Shoe) -> Fraction:
    """The chance that the next coup meets these conditions."""
    (chance,) = _line_chances(_frozen([when]), shoe)
    return chance


def _frozen(whens: Iterable[When]) -> tuple[_FrozenWhen, ...]:
    return tuple(tuple(when.items()) for when in whens)


# The Rules screen asks about every bet at each key, and a new price changes no chance.
@lru_cache(maxsize=512)
def _line_chances(lines: tuple[_FrozenWhen, ...], shoe: Shoe) -> tuple[Fraction, ...]:
    whens = [dict(line) for line in lines]
    undecided = _deals_by_ending(shoe).copy()
    if needs_cards(whens):
        if details_read(whens) and any(card.rank == ANY_TEN and card.suit for card in set(shoe.seen)):
            raise Uncountable(
                tr("Ranks and suits cannot be counted after a 0 with a suit."),
                tr("Give its rank, or leave its suit out."),
            )
        return tuple(card_line_chances(whens, shoe))
    all_deals = perm(shoe.size - len(shoe.seen), LONGEST_COUP)
    chances = []
    for when in whens:
        meeting = endings_meeting(when)
        chances.append(Fraction(int(undecided[meeting].sum()), all_deals))
        undecided[meeting] = 0
    return tuple(chances)


# Every bet asks about the same shoe.
@lru_cache(maxsize=32)
def _deals_by_ending(shoe: Shoe) -> Counts:
    """How many runs of six cards give each ending. Raises `Uncountable` for a shoe that has no exact odds."""
    _check_seen_cards(shoe)
    if min(shoe.size - len(shoe.seen), shoe.left) < LONGEST_COUP:
        raise Uncountable(tr("Fewer than six cards are left, so the next coup might not finish."))
    by_value = Counter(CARDS[rank].value for rank in RANKS * len(SUITS) * shoe.decks)
    by_value.subtract(card.value for card in shoe.seen)
    return count_deals(tuple(by_value[value] for value in VALUES))


def _check_seen_cards(shoe: Shoe) -> None:
    """Raise `Uncountable` if more of any card were seen than the decks hold."""
    count = CardCount(shoe.decks)
    for card, copies in Counter(shoe.seen).items():
        # If the last copy is possible, so were the others.
        count.add(card, copies - 1)
        if reason := count.too_many(card):
            raise Uncountable(tr("More cards were seen than the shoe holds."), reason)
        count.add(card)
