import pytest

from tablekeeper.betting.bets import Wager
from tablekeeper.game.cards import read_cards
from tablekeeper.game.coup import deal
from tablekeeper.house.loading import load_rules
from tablekeeper.training.bank import pose
from tablekeeper.training.primers import pay_tables
from tablekeeper.training.questions import Question
from tablekeeper.training.skills import Skill


def payout(bet):
    coup = deal(read_cards("2s Kh 3d 4c 7s 5h"))[0]
    return pose(Question(Skill.PAYOUT, coup, (Wager("1", bet, 400),)), load_rules("side-bets"))


@pytest.mark.parametrize(
    ("bet", "why"),
    [
        ("dragon_7", "Banker has 3 cards. Dragon 7 wins only when: Banker wins on 7 with 3 cards. "),
        ("tie_6", ""),
        ("player", ""),
    ],
)
def test_a_losing_side_bet_says_what_it_needed(bet, why):
    assert payout(bet).reason == f"Banker wins 9–2. {why}The wager loses: take 4.00."


def test_a_bet_that_ends_in_a_number_is_kept_apart_from_its_stake():
    assert payout("tie_6").prompt.startswith("Seat 1, Tie on 6 (stake 4)")
    assert pay_tables(payout("tie_6")) == ["Tie on 6: 45 to 1"]
