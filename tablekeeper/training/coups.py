"""Coups made to order. Every one is run through the tableau, and none holds more of a card than the shoe does."""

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
_OF_VALUE = [tuple(card for card in DECK if card.value == value) for value in range(10)]
_OPENINGS = [tuple(two for two in product(DECK, DECK) if total_of(two) == total) for total in range(10)]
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
        return f"banker:{self.total}:{'stood' if self.third is None else self.third}"


DECISIONS = tuple(Decision(total, third) for total in range(8) for third in (None, *range(10)))


def fits_shoe(cards: Sequence[Card], decks: int) -> bool:
    count = CardCount(decks)
    for card in cards:
        if count.too_many(card):
            return False
        count.add(card)
    return True


def card_worth(value: int, rng: Random) -> Card:
    return rng.choice(_OF_VALUE[value])


def coup_from(player: int, banker: int, thirds: Sequence[int], rng: Random, decks: int = 8) -> Coup:
    """A coup from the two-card totals and the values that follow, of which it takes those it needs."""
    while True:
        (first, third), (second, fourth) = rng.choice(_OPENINGS[player]), rng.choice(_OPENINGS[banker])
        coup, _ = deal([first, second, third, fourth, *(card_worth(value, rng) for value in thirds)])
        if fits_shoe(coup.cards, decks):
            return coup


def coup_at(decision: Decision, rng: Random, decks: int = 8) -> Coup:
    """A coup dealt up to one of the 88 Banker decisions: four cards if Player stood, otherwise five."""
    drew = decision.third is not None
    player = rng.choice([total for total in range(8) if player_draws(total) == drew])
    return coup_from(player, decision.total, [] if decision.third is None else [decision.third], rng, decks)


def dealt_out(coup: Coup, rng: Random, decks: int = 8) -> Coup:
    """The coup with whatever cards it is still owed. From `Coup()`, a random coup."""
    while hand := coup.next:
        card = rng.choice(DECK)
        if fits_shoe((*coup.cards, card), decks):
            coup = coup.with_card(hand, card)
    return coup


def coup_where(wanted: Callable[[Coup], object], rng: Random, decks: int = 8) -> Coup:
    """A random complete coup of a kind that is known to occur."""
    while not wanted(coup := dealt_out(Coup(), rng, decks)):
        pass
    return coup


def misread(coup: Coup, hand: Hand, by: int) -> Coup:
    """The coup as a dealer sees it who counts one hand `by` too high."""
    *kept, last = coup.hand(hand)
    return coup.with_hand(hand, (*kept, _OF_VALUE[(last.value + by) % 10][0]))


def results_of(bet: Bet, decks: int) -> list[BetResult]:
    """Every result that the bet can have."""
    return list(_endings_by_result(bet, decks))


def coup_giving(bet: Bet, result: BetResult, rng: Random, decks: int = 8) -> Coup:
    """A complete coup on which the bet has this result, however rare."""
    endings = _endings_by_result(bet, decks)[result]
    while True:
        ending = rng.choice(endings)
        player, banker, *thirds = rng.choice(_ways()[Ending(*ending[:4])])
        coup = coup_from(player, banker, thirds, rng, decks)
        for hand, kind in zip(Hand, (ending.player_pair, ending.banker_pair), strict=True):
            coup = _paired(coup, hand, kind, rng) if kind else coup
        if fits_shoe(coup.cards, decks) and bet.result(coup) == result:
            return coup


def _paired(coup: Coup, hand: Hand, kind: PairKind, rng: Random) -> Coup:
    """The same totals with a pair in one hand, if its total allows one."""
    cards = coup.hand(hand)
    ranks = [rank for rank in RANKS if total_of([CARDS[rank]] * 2) == total_of(cards[:2])]
    if not ranks:
        return coup
    rank, suits = rng.choice(ranks), rng.choice(_SUITS_OF_PAIR[kind].split())
    return coup.with_hand(hand, (*(CARDS[rank + suit] for suit in suits), *cards[2:]))


@cache
def _ways() -> dict[Ending, list[tuple[int, ...]]]:
    """For each ending without its pairs: the two-card totals and third values that lead to it."""
    ways = defaultdict(list)

    def walk(coup: Coup, values: tuple[int, ...]) -> None:
        if hand := coup.next:
            for value in range(10):
                walk(coup.with_card(hand, _OF_VALUE[value][0]), (*values, value))
        else:
            ways[Ending.of(coup)].append(values)

    for player, banker in product(range(10), repeat=2):
        walk(Coup(_OPENINGS[player][0], _OPENINGS[banker][0]), (player, banker))
    return dict(ways)


def _with_pairs(ending: Ending, decks: int) -> Iterator[Ending]:
    """Only an even two-card total can be a pair."""
    kinds = [kind for kind in PairKind if decks > 1 or kind is not PairKind.PERFECT]
    shapes = sorted({(not way[0] % 2, not way[1] % 2, way[0] == way[1]) for way in _ways()[ending]})
    for player_even, banker_even, equal in shapes:
        for player, banker in product([None, *kinds * player_even], [None, *kinds * banker_even]):
            yield Ending(*ending[:4], player, banker)
            if player and banker and equal:
                yield Ending(*ending[:4], player, banker, same_pairs=True)


_known: dict[tuple[str, int], dict[BetResult, list[Ending]]] = {}


def _endings_by_result(bet: Bet, decks: int) -> dict[BetResult, list[Ending]]:
    # A bet's lines hold dictionaries, so it cannot be a cache key itself.
    key = (repr(bet.lines), decks)
    if key not in _known:
        found = defaultdict(list)
        for plain in _ways():
            for ending in dict.fromkeys(_with_pairs(plain, decks)) if bet.about_pairs else [plain]:
                found[bet.result_of(ending)].append(ending)
        _known[key] = dict(found)
    return _known[key]
