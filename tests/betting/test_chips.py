import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablekeeper.betting.chips import Chip, make_change
from tablekeeper.house.loading import load_rules

USUAL = (1, 5, 25, 100, 250, 500, 2500, 10000)


@given(st.integers(1, 10**9))
def test_the_chips_make_the_amount(amount):
    change = load_rules().change(amount)
    assert (sum(chip.value * count for chip, count in change.stacks), change.remainder) == (amount, 0)


@pytest.mark.parametrize(
    ("values", "amount", "stacks", "remainder"),
    [
        (USUAL, 0, [], 0),
        (USUAL, 3325, [(2500, 1), (500, 1), (100, 3), (25, 1)], 0),
        (USUAL, 300, [(100, 3)], 0),
        (USUAL, 750, [(500, 1), (250, 1)], 0),
        (USUAL, 375, [(250, 1), (100, 1), (25, 1)], 0),
        ((5, 30), 110, [(30, 3), (5, 4)], 0),
        ((2000, 2500), 1500, [], 1500),
        ((2000, 2500), 6000, [(2000, 3)], 0),
        ((2000, 2500), 6500, [(2500, 1), (2000, 2)], 0),
        ((100, 500, 2500), 2740, [(2500, 1), (100, 2)], 40),
        ((2000, 2500), 3000, [(2500, 1)], 500),
        ((), 40, [], 40),
    ],
)
def test_chips_are_cut_as_a_dealer_would(values, amount, stacks, remainder):
    change = make_change(amount, tuple(Chip(value, "white") for value in values), 100)
    assert [(chip.value, count) for chip, count in change.stacks] == stacks
    assert change.remainder == remainder
