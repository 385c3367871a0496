"""Coups that give a wanted result to a bet on the cards themselves, drawn from the deals that the odds count."""

from collections import Counter
from itertools import product
from random import Random

import numpy as np

from tablekeeper.betting.bets import LOSES, Bet, BetResult
from tablekeeper.betting.odds import line_chances
from tablekeeper.betting.odds_cards import ways_in_full_shoe
from tablekeeper.betting.odds_deals import (
    THIRDS,
    all_deals,
    deciding_lines,
    openings,
    reads_draws,
    suit_cases,
)
from tablekeeper.game.cards import CARDS, RANKS, SUITS, Card
from tablekeeper.game.coup import Coup
from tablekeeper.game.pairs import PairKind, pair_kind
from tablekeeper.game.shoe import Shoe


def possible_results(bet: Bet, decks: int) -> list[BetResult]:
    """Every result that the bet can have in a full shoe."""
    chances = line_chances(bet, Shoe(decks))
    results = [line.result for line, chance in zip(bet.lines, chances, strict=True) if chance]
    if sum(chances) < 1:
        results.append(LOSES)
    return list(dict.fromkeys(results))


def cards_giving(bet: Bet, result: BetResult, rng: Random, decks: int) -> Coup:
    """A coup on which the bet has this result. If the first four cards decide the bet, it has only those."""
    suit_case, row = _choose_deal(bet, result, rng, decks)
    deals = all_deals(reads_draws(bet.whens))
    ranks = [RANKS[rank] for rank in openings()[deals.opening[row]]]
    player_ranks = [*rng.sample(ranks[:2], 2), *THIRDS[deals.player_third[row]]]
    banker_ranks = [*rng.sample(ranks[2:], 2), *THIRDS[deals.banker_third[row]]]
    player_suits, banker_suits = suit_cases(bet.whens)[suit_case]
    while True:
        coup = Coup(_with_suits(player_ranks, player_suits, rng), _with_suits(banker_ranks, banker_suits, rng))
        if max(Counter(coup.cards).values()) <= decks:
            return coup


def _choose_deal(bet: Bet, result: BetResult, rng: Random, decks: int) -> tuple[int, int]:
    """A suit case and a deal that give the result. Each comes as often as it would from a shoe."""
    gives_result = np.array([*(line.result == result for line in bet.lines), result == LOSES])
    ways = np.where(gives_result[deciding_lines(bet.whens)], ways_in_full_shoe(bet.whens, decks), 0)
    running_total = ways.cumsum()
    chosen = running_total.searchsorted(rng.randrange(int(running_total[-1])), side="right")
    return divmod(int(chosen), int(ways.shape[1]))


def _with_suits(ranks: list[str], agreements: tuple[PairKind, ...], rng: Random) -> tuple[Card, ...]:
    """Cards of these ranks in random suits, of which the first two agree in one of these ways."""
    choices = [suits for suits in product(SUITS, repeat=len(ranks)) if pair_kind(*suits[:2]) in agreements]
    return tuple(CARDS[rank + suit] for rank, suit in zip(ranks, rng.choice(choices), strict=True))
