"""Every bet of `side-bets` counted for a new shoe, against walking every deal."""

import random
from collections import Counter
from itertools import product
from statistics import median
from time import perf_counter

from tablekeeper.betting.odds import odds_of
from tablekeeper.game.cards import CARDS, RANKS, SUITS
from tablekeeper.game.shoe import Shoe
from tablekeeper.game.tableau import banker_draws, is_natural, player_draws
from tablekeeper.house.loading import load_rules


def enumerate_directly(left):
    """By card value, stopping at each coup's last card. It leaves out pairs and pay lines, which flatters it."""
    ways, size = Counter(), sum(left)

    def finish(player, banker, third, weight, drawn):
        if not banker_draws(banker, third):
            ways[player, banker, drawn, 2] += weight * (size - 5) * (size - 4 if third is None else 1)
            return
        for value in range(10):
            ways[player, (banker + value) % 10, drawn, 3] += weight * left[value] * (size - 5 if third is None else 1)

    for opening in product(range(10), repeat=4):
        weight = 1
        for value in opening:
            weight *= left[value]
            left[value] -= 1
        player, banker = sum(opening[::2]) % 10, sum(opening[1::2]) % 10
        if is_natural(player) or is_natural(banker):
            ways[player, banker, 2, 2] += weight * (size - 4) * (size - 5)
        elif player_draws(player):
            for third in range(10):
                left[third] -= 1
                finish((player + third) % 10, banker, third, weight * (left[third] + 1), 3)
                left[third] += 1
        else:
            finish(player, banker, None, weight, 2)
        for value in opening:
            left[value] += 1
    return ways


def timed(work, *arguments):
    start = perf_counter()
    work(*arguments)
    return perf_counter() - start


def measure() -> tuple[float, float]:
    """Median seconds for a warm whole layout, with five more cards out each time, and for direct enumeration."""
    bets = load_rules("side-bets").bets.values()
    cards = [CARDS[rank + suit] for rank in RANKS for suit in SUITS] * 8
    random.Random(1).shuffle(cards)

    def layout(out):
        shoe = Shoe(8).dealing(tuple(cards[:out]))
        return [odds_of(bet, shoe) for bet in bets]

    layout(0)
    warm = median(timed(layout, out) for out in range(5, 205, 5))
    return warm, median(timed(enumerate_directly, [128] + [32] * 9) for _ in range(5))
