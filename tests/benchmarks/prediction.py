"""The study's engine against the plain one, each shuffling and dealing eight-deck shoes.

The study also follows every road signal and run; the plain engine only finds each winner.
"""

import random
from time import process_time

from tablekeeper.game.cards import CARDS, RANKS, SUITS
from tablekeeper.game.coup import deal
from tablekeeper.house.loading import load_rules
from tablekeeper.training.prediction.study import run_study


def measure() -> tuple[float, float]:
    """Seconds of processor time per coup: with numpy, and with the plain engine."""
    rules = load_rules()
    start = process_time()
    study = run_study(rules, 5_000_000, seed=1)
    fast = (process_time() - start) / study.coups
    cards, chance, winners = [CARDS[rank] for rank in RANKS] * len(SUITS) * rules.decks, random.Random(1), []
    start = process_time()
    for _ in range(500):
        chance.shuffle(cards)
        out = 0
        while out <= len(cards) - rules.cut_card:
            coup, _ = deal(cards[out : out + 6])
            winners.append(coup.winner)
            out += coup.size
    return fast, (process_time() - start) / len(winners)
