"""Stakes and payments as chips stand on the felt."""

import pytest

from tablekeeper.betting.chips import Change, Chip
from tablekeeper.betting.stacks import as_staked, counted, cut, stacked


def chip(value):
    return Chip(value, "red")


def change(*stacks, remainder=0):
    return Change(tuple((chip(value), count) for value, count in stacks), remainder)


def values(counts):
    return [(each.value, count) for each, count in counts]


def test_what_no_chip_can_make_is_one_more_coin():
    assert values(counted(change((500, 2), remainder=3))) == [(500, 2), (3, 1)]
    assert values(counted(change((500, 2)))) == [(500, 2)]


@pytest.mark.parametrize(
    ("fewest", "staked"),
    [
        ([(25, 1), (5, 2)], [(5, 7)]),
        ([(25, 2), (5, 1)], [(25, 1), (5, 6)]),
        ([(100, 5), (25, 3), (5, 1)], [(100, 4), (25, 7), (5, 1)]),
        # These stay: one colour, a count that three does not divide, no even change, and a stack of 13.
        ([(25, 3)], None),
        ([(25, 1), (5, 1)], None),
        ([(25, 2), (5, 2)], None),
        ([(25, 2), (10, 1)], None),
        ([(25, 5), (5, 4)], None),
    ],
)
def test_a_bettor_sometimes_breaks_a_large_chip_down(fewest, staked):
    assert values(as_staked(change(*fewest))) == (staked or fewest)


def test_a_pile_is_twenty_high_with_the_highest_value_at_the_bottom():
    assert stacked(((chip(25), 19), (chip(5), 3))) == [(chip(25),) * 19 + (chip(5),), (chip(5),) * 2]


@pytest.mark.parametrize(
    ("value", "count", "heights"), [(500, 12, [5, 5, 2]), (2500, 9, [4, 4, 1]), (10000, 46, [20, 20, 5, 1])]
)
def test_a_payment_is_cut_in_fives_or_for_a_25_in_fours(value, count, heights):
    assert [len(pile) for pile in cut(chip(value), count)] == heights
