"""The chance of each kind of pair, once the values of the first four cards are known.

Values are drawn first, then ranks within a value, then suits within a rank. A card seen without its suit, or as `0`,
stays in the finer pool just as a burned card stays in the shoe, and that is exact for the same reason.
"""

from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache, lru_cache
from itertools import product
from math import lcm, perm, prod
from typing import NamedTuple

import numpy as np

from tablekeeper.betting.odds_totals import UNLIKE, VALUES, Counts
from tablekeeper.game.cards import CARDS, RANKS, SUITS
from tablekeeper.game.pairs import PairKind, pair_kind
from tablekeeper.game.shoe import Shoe

# The last three fields of an `Ending`.
Pairs = tuple[PairKind | None, PairKind | None, bool]

PAIRS: tuple[Pairs, ...] = (
    *((player, banker, False) for player, banker in product((None, *PairKind), repeat=2)),
    *((player, banker, True) for player, banker in product(PairKind, repeat=2)),
)
_POSITIONS = {pairs: position for position, pairs in enumerate(PAIRS)}


class _Rank(NamedTuple):
    cards: int
    suits: tuple[int, ...]


_Pool = tuple[_Rank, ...]


class PairChances(NamedTuple):
    """Each of `shares`, over `whole`, is the chance at one of `cells`: Player's double, Banker's, and which `PAIRS`."""

    cells: tuple[Counts, ...]
    shares: tuple[int, ...]
    whole: int


@lru_cache(maxsize=32)
def pair_chances(shoe: Shoe) -> PairChances:
    seen, by_rank = Counter(shoe.seen), shoe.not_yet_seen()
    pools: list[_Pool] = [() for _ in (*VALUES, UNLIKE)]
    for rank in RANKS:
        suits = tuple(shoe.decks - seen[CARDS[rank + suit]] for suit in SUITS)
        pools[CARDS[rank].value] += (_Rank(by_rank[rank], suits),)
    apart, together = list(map(_one_hand, pools)), list(map(_one_value, pools))
    # Whole numbers over one denominator: a thousand products of fractions would take most of the time.
    unit = lcm(
        *{each.denominator for one, two in zip(apart, together, strict=True) for each in (*one.values(), *two.values())}
    )
    hands = [(value, kind, _in(unit, chance)) for value, each in enumerate(apart) for kind, chance in each.items()]
    shares = {
        (player, banker, _POSITIONS[first, second, False]): one * other
        for (player, first, one), (banker, second, other) in product(hands, repeat=2)
        if player != banker
    }
    for value, chances in enumerate(together):
        shares |= {(value, value, _POSITIONS[pairs]): _in(unit**2, chance) for pairs, chance in chances.items()}
    return PairChances(tuple(map(np.array, zip(*shares, strict=True))), tuple(shares.values()), unit**2)


def _in(unit: int, chance: Fraction) -> int:
    return chance.numerator * (unit // chance.denominator)


@lru_cache(maxsize=256)
def _one_hand(pool: _Pool) -> dict[PairKind | None, Fraction]:
    chances: dict[PairKind | None, Fraction] = defaultdict(Fraction)
    for rank in pool:
        for (kind,), chance in _kinds(rank.suits, 1).items():
            chances[kind] += chance * _share(perm(rank.cards, 2), pool, 2)
    return {**chances, None: Fraction(1) - sum(chances.values())}


@lru_cache(maxsize=256)
def _one_value(pool: _Pool) -> dict[Pairs, Fraction]:
    """Both hands take their first two cards from one pool, so one hand's pair changes the other's chances."""
    chances: dict[Pairs, Fraction] = defaultdict(Fraction)
    for (place, first), (other_place, second) in product(enumerate(pool), repeat=2):
        if place == other_place:
            share = _share(perm(first.cards, 4), pool, 4)
            for (player, banker), chance in _kinds(first.suits, 2).items():
                chances[player, banker, True] += share * chance
        else:
            share = _share(perm(first.cards, 2) * perm(second.cards, 2), pool, 4)
            for ((player,), one), ((banker,), other) in product(
                _kinds(first.suits, 1).items(), _kinds(second.suits, 1).items()
            ):
                chances[player, banker, False] += share * one * other
    for kind in PairKind:
        with_another = sum(chances[kind, other, same] for other in PairKind for same in (False, True))
        alone = _one_hand(pool).get(kind, Fraction(0)) - with_another
        chances[kind, None, False] = chances[None, kind, False] = alone
    chances[None, None, False] = Fraction(1) - sum(chances.values())
    return {pairs: chance for pairs, chance in chances.items() if chance}


def _share(ways: int, pool: _Pool, drawn: int) -> Fraction:
    return Fraction(ways, perm(sum(rank.cards for rank in pool), drawn) or 1)


@lru_cache(maxsize=1024)
def _kinds(suits: tuple[int, ...], hands: int) -> dict[tuple[PairKind, ...], Fraction]:
    """The kinds of pair that one or two hands hold, if all their cards are of one rank."""
    ways: Counter[tuple[PairKind, ...]] = Counter()
    for (kinds, taken), orders in _suit_orders(hands).items():
        ways[kinds] += orders * prod(map(perm, suits, taken))
    return {kinds: Fraction(count, ways.total()) for kinds, count in ways.items() if count}


@cache
def _suit_orders(hands: int) -> Counter[tuple[tuple[PairKind, ...], tuple[int, ...]]]:
    """How many orders of suits give these kinds of pair, taking so many of each suit."""
    return Counter(
        (tuple(map(pair_kind, drawn[::2], drawn[1::2])), tuple(map(drawn.count, SUITS)))
        for drawn in product(SUITS, repeat=2 * hands)
    )
