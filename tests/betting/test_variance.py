import pytest

from tablekeeper.betting.odds import odds_of
from tablekeeper.game.shoe import Shoe
from tablekeeper.house.loading import load_rules


@pytest.mark.parametrize(("bet", "deviation"), [("banker", 0.927372), ("player", 0.951153), ("tie", 2.640872)])
def test_the_standard_deviation_is_the_published_one_for_eight_decks(bet, deviation):
    variance = odds_of(load_rules().bets[bet], Shoe(8)).variance
    assert float(variance) ** 0.5 == pytest.approx(deviation, abs=1e-6)
