import pytest

from tablekeeper.game.cards import read_cards
from tablekeeper.game.hand_facts import TWO_RANKS, possible_facts


def test_thirteen_ranks_open_a_hand_in_91_ways():
    assert len(set(TWO_RANKS)) == 13 * 14 // 2
    assert {"KQ", "77"} <= set(TWO_RANKS)


@pytest.mark.parametrize(
    ("cards", "third", "pair_rank", "trips"),
    [
        ("7s 7h", "", "7", False),
        ("7s 7h 7d", "7", "7", True),
        ("7s 7h 2d", "2", "7", False),
        ("2s 7h 7d", "7", "", False),
    ],
)
def test_a_pair_is_in_the_first_two_cards_and_trips_in_all_three(cards, third, pair_rank, trips):
    (facts,) = possible_facts(read_cards(cards))
    assert (facts.third, facts.pair_rank, facts.trips) == (third, pair_rank, trips)
