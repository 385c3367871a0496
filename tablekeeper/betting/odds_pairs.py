"""The chance of each kind of pair, once the values of the first four cards are known.

Values are drawn first, then ranks within a value, then suits within a rank. A card seen without its suit, or as `0`,
stays in the finer pool just as a burned card stays in the shoe, and that is exact for the same reason.
"""

from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache, lru_cache
from itertools import permutations, product
from math import lcm, perm, prod
from typing import NamedTuple

import numpy as np

from tablekeeper.betting.odds_totals import DOUBLES, Counts
from tablekeeper.game.cards import CARDS, SUITS
from tablekeeper.game.pairs import PairKind, pair_kind
from tablekeeper.game.shoe import Shoe


class HandPairs(NamedTuple):
    """What an `Ending` says about pairs."""

    player_pair: PairKind | None
    banker_pair: PairKind | None
    same_pairs: bool = False


PAIRS = (
    *(HandPairs(player, banker) for player, banker in product((None, *PairKind), repeat=2)),
    *(HandPairs(player, banker, same_pairs=True) for player, banker in product(PairKind, repeat=2)),
)
# Keyed by plain tuples too, which are quicker to make.
_PAIRS_INDEX: dict[tuple[PairKind | None, PairKind | None, bool], int] = {
    pairs: index for index, pairs in enumerate(PAIRS)
}


class _UnseenRank(NamedTuple):
    """How many cards of one rank are not yet seen, in all and by suit."""

    cards: int
    suits: tuple[int, ...]


# The ranks that share one value.
_Pool = tuple[_UnseenRank, ...]


class PairChances(NamedTuple):
    """The chance of each of `PAIRS`, given both hands' doubles.

    `cells` is three arrays: Player's double, Banker's double and an index into `PAIRS`. Each cell has one numerator.
    """

    cells: tuple[Counts, ...]
    numerators: tuple[int, ...]
    denominator: int


@lru_cache(maxsize=32)
def pair_chances(shoe: Shoe) -> PairChances:
    pools = _pools(shoe)
    one_hand = [_one_hand_chances(pool) for pool in pools]
    both_hands = [_both_hands_chances(pool) for pool in pools]
    # Whole numbers over one denominator: a thousand products of fractions would take most of the time.
    denominator = lcm(
        *{chance.denominator for chances in one_hand for chance in chances.values()},
        *{chance.denominator for chances in both_hands for chance in chances.values()},
    )
    hands = [
        (double, kind, _numerator(chance, denominator))
        for double, chances in enumerate(one_hand)
        for kind, chance in chances.items()
    ]
    # Hands with different doubles draw on different pools, so their chances multiply.
    numerators = {
        (player, banker, _PAIRS_INDEX[player_kind, banker_kind, False]): player_chance * banker_chance
        for (player, player_kind, player_chance), (banker, banker_kind, banker_chance) in product(hands, repeat=2)
        if player != banker
    }
    for double, chances in enumerate(both_hands):
        for pairs, chance in chances.items():
            numerators[double, double, _PAIRS_INDEX[pairs]] = _numerator(chance, denominator**2)
    cells = tuple(np.array(axis) for axis in zip(*numerators, strict=True))
    return PairChances(cells, tuple(numerators.values()), denominator**2)


def _pools(shoe: Shoe) -> list[_Pool]:
    """The pool for each double. That of two unlike values is empty, since they make no pair."""
    seen = Counter(shoe.seen)
    pools: list[_Pool] = [() for _ in DOUBLES]
    for rank, unseen in shoe.not_yet_seen().items():
        suits = tuple(shoe.decks - seen[CARDS[rank + suit]] for suit in SUITS)
        pools[CARDS[rank].value] += (_UnseenRank(unseen, suits),)
    return pools


def _numerator(chance: Fraction, denominator: int) -> int:
    return chance.numerator * (denominator // chance.denominator)


# A coup changes only a few pools, so the next shoe finds most of its own here.
@lru_cache(maxsize=256)
def _one_hand_chances(pool: _Pool) -> dict[PairKind | None, Fraction]:
    """The chance of each kind of pair, and of none, in two cards from one pool."""
    chances: dict[PairKind | None, Fraction] = defaultdict(Fraction)
    for rank in pool:
        rank_chance = _draw_chance(perm(rank.cards, 2), pool, drawn=2)
        for (kind,), kind_chance in _kind_chances(rank.suits, hands=1).items():
            chances[kind] += rank_chance * kind_chance
    return {**chances, None: Fraction(1) - sum(chances.values())}


@lru_cache(maxsize=256)
def _both_hands_chances(pool: _Pool) -> dict[HandPairs, Fraction]:
    """The chances when both hands' first two cards come from one pool, so that one's pair affects the other's."""
    chances = _two_pair_chances(pool)
    for kind in PairKind:
        with_another = sum(chance for pairs, chance in chances.items() if pairs.player_pair is kind)
        alone = _one_hand_chances(pool).get(kind, Fraction(0)) - with_another
        chances[HandPairs(kind, None)] = alone
        chances[HandPairs(None, kind)] = alone
    chances[HandPairs(None, None)] = Fraction(1) - sum(chances.values())
    return {pairs: chance for pairs, chance in chances.items() if chance}


def _two_pair_chances(pool: _Pool) -> dict[HandPairs, Fraction]:
    """The chances that four cards from one pool give each hand a pair, of one rank or of two."""
    chances: dict[HandPairs, Fraction] = defaultdict(Fraction)
    for rank in pool:
        rank_chance = _draw_chance(perm(rank.cards, 4), pool, drawn=4)
        for (player, banker), kinds_chance in _kind_chances(rank.suits, hands=2).items():
            chances[HandPairs(player, banker, same_pairs=True)] += rank_chance * kinds_chance
    for player_rank, banker_rank in permutations(pool, 2):
        ranks_chance = _draw_chance(perm(player_rank.cards, 2) * perm(banker_rank.cards, 2), pool, drawn=4)
        for (player,), player_chance in _kind_chances(player_rank.suits, hands=1).items():
            for (banker,), banker_chance in _kind_chances(banker_rank.suits, hands=1).items():
                chances[HandPairs(player, banker)] += ranks_chance * player_chance * banker_chance
    return chances


def _draw_chance(ways: int, pool: _Pool, drawn: int) -> Fraction:
    """`ways` as a share of all the ways to draw so many cards from the pool."""
    if not ways:
        return Fraction(0)
    return Fraction(ways, perm(sum(rank.cards for rank in pool), drawn))


@lru_cache(maxsize=1024)
def _kind_chances(suits: tuple[int, ...], hands: int) -> dict[tuple[PairKind, ...], Fraction]:
    """The chance of each kind of pair in one or two hands, if all their cards are of one rank."""
    ways: Counter[tuple[PairKind, ...]] = Counter()
    for (kinds, taken), orders in _suit_orders(hands).items():
        ways[kinds] += orders * prod(map(perm, suits, taken))
    return {kinds: Fraction(count, ways.total()) for kinds, count in ways.items() if count}


@cache
def _suit_orders(hands: int) -> Counter[tuple[tuple[PairKind, ...], tuple[int, ...]]]:
    """How many orders of suits give these kinds of pair, taking so many of each suit."""
    orders: Counter[tuple[tuple[PairKind, ...], tuple[int, ...]]] = Counter()
    for suits in product(SUITS, repeat=2 * hands):
        kinds = tuple(map(pair_kind, suits[::2], suits[1::2]))
        taken = tuple(suits.count(suit) for suit in SUITS)
        orders[kinds, taken] += 1
    return orders
