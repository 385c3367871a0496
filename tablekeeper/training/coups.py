"""Make coups with wanted totals or results. Each obeys the tableau and holds only cards that the shoe has."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import product
from random import Random
from typing import NamedTuple

from tablekeeper.betting.bets import Bet, BetResult
from tablekeeper.betting.conditions import Ending
from tablekeeper.game.cards import CARDS, RANKS, SUITS, Card
from tablekeeper.game.coup import Coup, Hand, deal, total_of
from tablekeeper.game.pairs import PairKind
from tablekeeper.game.shoe import CardCount
from tablekeeper.game.tableau import banker_draws, player_draws

DECK = tuple(CARDS[rank + suit] for rank in RANKS for suit in SUITS)
_CARDS_BY_VALUE = [tuple(card for card in DECK if card.value == value) for value in range(10)]
_OPENINGS_BY_TOTAL = [tuple(two for two in product(DECK, DECK) if total_of(two) == total) for total in range(10)]
_SUITS_OF_PAIR = {PairKind.PERFECT: "ss hh dd cc", PairKind.COLOURED: "sc cs hd dh", PairKind.MIXED: "sh dc hc ds"}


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
    return list(_endings_by_result(bet, decks))


def coup_giving(bet: Bet, result: BetResult, rng: Random, decks: int = 8) -> Coup:
    """A complete coup on which the bet has this result, however rare."""
    endings = _endings_by_result(bet, decks)[result]
    while True:
        ending = rng.choice(endings)
        player, banker, *thirds = rng.choice(_values_by_ending()[_without_pairs(ending)])
        coup = coup_from(player, banker, thirds, rng, decks)
        for hand, kind in zip(Hand, (ending.player_pair, ending.banker_pair), strict=True):
            if kind:
                coup = _paired(coup, hand, kind, rng)
        if fits_shoe(coup.cards, decks) and bet.result(coup) == result:
            return coup


def _paired(coup: Coup, hand: Hand, kind: PairKind, rng: Random) -> Coup:
    """The same totals with a pair in one hand, if its total allows one."""
    cards = coup.hand(hand)
    ranks = [rank for rank in RANKS if total_of([CARDS[rank]] * 2) == total_of(cards[:2])]
    if not ranks:
        return coup
    rank = rng.choice(ranks)
    suits = rng.choice(_SUITS_OF_PAIR[kind].split())
    pair = [CARDS[rank + suit] for suit in suits]
    return coup.with_hand(hand, (*pair, *cards[2:]))


@cache
def _values_by_ending() -> dict[Ending, list[tuple[int, ...]]]:
    """For each ending without its pairs: the two-card totals and third values that lead to it."""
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


def _without_pairs(ending: Ending) -> Ending:
    return Ending(*ending[:4])


def _with_pairs(ending: Ending, decks: int) -> Iterator[Ending]:
    """The ending with every combination of pairs that it allows. Only an even two-card total can be a pair."""
    no_pair: list[PairKind | None] = [None]
    any_pair = no_pair + [kind for kind in PairKind if decks > 1 or kind is not PairKind.PERFECT]
    openings = {
        (player % 2 == 0, banker % 2 == 0, player == banker) for player, banker, *_ in _values_by_ending()[ending]
    }
    for player_even, banker_even, equal_totals in sorted(openings):
        player_pairs = any_pair if player_even else no_pair
        banker_pairs = any_pair if banker_even else no_pair
        for player_pair, banker_pair in product(player_pairs, banker_pairs):
            paired = ending._replace(player_pair=player_pair, banker_pair=banker_pair)
            yield paired
            if player_pair and banker_pair and equal_totals:
                yield paired._replace(same_pairs=True)


_endings_cache: dict[tuple[str, int], dict[BetResult, list[Ending]]] = {}


def _endings_by_result(bet: Bet, decks: int) -> dict[BetResult, list[Ending]]:
    # A bet's lines hold dictionaries, so it cannot be a cache key itself.
    key = (repr(bet.lines), decks)
    if key not in _endings_cache:
        found = defaultdict(list)
        for plain in _values_by_ending():
            endings = _with_pairs(plain, decks) if bet.about_pairs else [plain]
            for ending in dict.fromkeys(endings):
                found[bet.result_of(ending)].append(ending)
        _endings_cache[key] = dict(found)
    return _endings_cache[key]
