"""Make coups with wanted totals or results. Each obeys the tableau and holds only cards that the shoe has."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache
from itertools import product
from random import Random
from typing import NamedTuple

from tablekeeper.betting.bets import Bet, BetResult
from tablekeeper.betting.conditions import Ending
from tablekeeper.game.cards import CARDS, RANKS, SUITS, Card
from tablekeeper.game.coup import Coup, Hand, deal, total_of
from tablekeeper.game.shoe import CardCount
from tablekeeper.game.tableau import banker_draws, player_draws

DECK = tuple(CARDS[rank + suit] for rank in RANKS for suit in SUITS)
_CARDS_BY_VALUE = [tuple(card for card in DECK if card.value == value) for value in range(10)]
_OPENINGS_BY_TOTAL = [tuple(two for two in product(DECK, DECK) if total_of(two) == total) for total in range(10)]


class Decision(NamedTuple):
    """Banker's two-card total against the value of Player's third card, or None if Player stood."""

    total: int
    third: int | None

    @classmethod
    def of(cls, coup: Coup) -> "Decision | None":
        """The decision that the coup has reached or passed, if any."""
        if not coup.opened or any(map(coup.natural, Hand)) or coup.next is Hand.PLAYER:
            return None
        return cls(total_of(coup.banker[:2]), coup.player_third)

    @property
    def draws(self) -> bool:
        return banker_draws(self.total, self.third)

    @property
    def cell(self) -> str:
        """The name under which progress on this decision is stored."""
        return f"banker:{self.total}:{'stood' if self.third is None else self.third}"


DECISIONS = tuple(Decision(total, third) for total in range(8) for third in (None, *range(10)))


def fits_shoe(cards: Sequence[Card], decks: int) -> bool:
    """Whether a shoe of this many decks holds all these cards."""
    count = CardCount(decks)
    for card in cards:
        if count.too_many(card):
            return False
        count.add(card)
    return True


def card_worth(value: int, rng: Random) -> Card:
    """A random card of this value."""
    return rng.choice(_CARDS_BY_VALUE[value])


def coup_from(player: int, banker: int, thirds: Sequence[int], rng: Random, decks: int = 8) -> Coup:
    """A coup from the two-card totals and the values that follow, of which it takes those it needs."""
    while True:
        first, third = rng.choice(_OPENINGS_BY_TOTAL[player])
        second, fourth = rng.choice(_OPENINGS_BY_TOTAL[banker])
        draws = [card_worth(value, rng) for value in thirds]
        coup, _ = deal([first, second, third, fourth, *draws])
        if fits_shoe(coup.cards, decks):
            return coup


def coup_at(decision: Decision, rng: Random, decks: int = 8) -> Coup:
    """A coup dealt up to one of the 88 Banker decisions: four cards if Player stood, otherwise five."""
    thirds = [] if decision.third is None else [decision.third]
    player_totals = [total for total in range(8) if player_draws(total) == bool(thirds)]
    return coup_from(rng.choice(player_totals), decision.total, thirds, rng, decks)


def dealt_out(coup: Coup, rng: Random, decks: int = 8) -> Coup:
    """The coup with whatever cards it is still owed. From `Coup()`, a random coup."""
    while hand := coup.next:
        card = rng.choice(DECK)
        if fits_shoe((*coup.cards, card), decks):
            coup = coup.with_card(hand, card)
    return coup


def coup_where(wanted: Callable[[Coup], object], rng: Random, decks: int = 8) -> Coup:
    """A random complete coup that is `wanted`. Such a coup must be possible, or this never returns."""
    while True:
        coup = dealt_out(Coup(), rng, decks)
        if wanted(coup):
            return coup


def misread(coup: Coup, hand: Hand, by: int) -> Coup:
    """The coup as a dealer sees it who counts one hand `by` too high."""
    *kept, last = coup.hand(hand)
    mistaken = _CARDS_BY_VALUE[(last.value + by) % 10][0]
    return coup.with_hand(hand, (*kept, mistaken))


def results_of(bet: Bet, decks: int) -> list[BetResult]:
    """Every result that the bet can have."""
    if bet.needs_cards:
        # Counting loads NumPy, which most drills never need.
        from tablekeeper.training.card_coups import possible_results

        return possible_results(bet, decks)
    return list(_endings_by_result(bet))


def coup_giving(bet: Bet, result: BetResult, rng: Random, decks: int = 8) -> Coup:
    """A complete coup on which the bet has this result, however rare."""
    if bet.needs_cards:
        from tablekeeper.training.card_coups import cards_giving

        return dealt_out(cards_giving(bet, result, rng, decks), rng, decks)
    ending = rng.choice(_endings_by_result(bet)[result])
    player, banker, *thirds = rng.choice(_values_by_ending()[ending])
    return coup_from(player, banker, thirds, rng, decks)


@cache
def _values_by_ending() -> dict[Ending, list[tuple[int, ...]]]:
    """For each ending: the two-card totals and third values that lead to it."""
    ways = defaultdict(list)

    def walk(coup: Coup, values: tuple[int, ...]) -> None:
        if hand := coup.next:
            for value in range(10):
                walk(coup.with_card(hand, _CARDS_BY_VALUE[value][0]), (*values, value))
        else:
            ways[Ending.of(coup)].append(values)

    for player, banker in product(range(10), repeat=2):
        walk(Coup(_OPENINGS_BY_TOTAL[player][0], _OPENINGS_BY_TOTAL[banker][0]), (player, banker))
    return dict(ways)


def _endings_by_result(bet: Bet) -> dict[BetResult, list[Ending]]:
    found = defaultdict(list)
    for ending in _values_by_ending():
        found[bet.result_of(ending)].append(ending)
    return found
