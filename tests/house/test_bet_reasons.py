from random import Random

import pytest

from tablekeeper.game.cards import read_cards
from tablekeeper.game.coup import deal
from tablekeeper.house.loading import SHIPPED, load_rules
from tablekeeper.house.reasons import bet_reason
from tablekeeper.training.coups import coup_where


@pytest.mark.parametrize(
    ("bet", "cards", "reason"),
    [
        ("player_pair", "K 4 K 5", "Player’s K-K is a pair."),
        ("player_pair", "K 4 Q 5", "Player’s K-Q is not a pair: both count 0, but the ranks differ."),
        ("banker_pair", "K 4 K 5", "Banker’s 4-5 is not a pair."),
        ("banker", "K 4 K 5", "Banker wins 9–0."),
        ("tie", "K 4 8 4", "Tie 8–8."),
        ("banker_bonus", "K 7 A K Q", "Banker wins by 6: 7 over 1."),
        ("big", "K 4 K 5", "Banker wins 9–0. There are 4 cards in all."),
        ("dragon_7", "K 7 A K Q", "Banker wins 7–1. Banker has 2 cards."),
        ("perfect_pair", "4h 2s 4d 5s", "Player’s 4♥-4♦ is a coloured pair: two suits of one colour."),
    ],
)
def test_the_reason_gives_the_facts_that_the_bet_asks_about(bet, cards, reason):
    rules = load_rules("side-bets")
    assert bet_reason(rules.bets[bet], deal(read_cards(cards))[0], rules.names).startswith(reason)


@pytest.mark.parametrize("name", SHIPPED)
def test_every_shipped_bet_has_a_reason_on_any_coup(name):
    rules = load_rules(name)
    rng = Random(name)
    for _ in range(30):
        coup = coup_where(lambda _: True, rng)
        for bet in rules.bets.values():
            assert bet_reason(bet, coup, rules.names).endswith(".")
