import pytest

from dealer import rules_of
from tablekeeper.betting.odds import odds_of
from tablekeeper.game.shoe import Shoe
from tablekeeper.house.loading import load_rules


@pytest.mark.parametrize(("bet", "deviation"), [("banker", 0.927372), ("player", 0.951153), ("tie", 2.640872)])
def test_the_standard_deviation_is_the_published_one_for_eight_decks(bet, deviation):
    variance = odds_of(load_rules().bets[bet], Shoe(8)).variance
    assert float(variance) ** 0.5 == pytest.approx(deviation, abs=1e-6)


TWO_PRICES = """
[bets.either]
label = "Player or tie"
lines = [
    { when = { winner = "player" }, pays = "1:2" },
    { when = { winner = "tie" }, pays = "3:1" },
    { when = { winner = "banker" }, result = "lose" },
]
"""


def test_every_line_of_a_bet_counts_and_a_losing_line_is_no_push():
    # The published chances for eight decks.
    player, tie, banker = 0.446247, 0.095156, 0.458597
    mean = player / 2 + 3 * tie - banker
    odds = odds_of(rules_of(TWO_PRICES).bets["either"], Shoe(8))
    assert odds.push == 0
    assert float(odds.variance) == pytest.approx(player / 4 + 9 * tie + banker - mean**2, abs=1e-5)
