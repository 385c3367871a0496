"""`settle` under every rounding setting. Amounts are in cents."""

import math
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablekeeper.betting.bets import Bet, BetResult, Outcome, Wager
from tablekeeper.betting.settlement import Collect, OverMaximum, Terms, gain_recorded, settle
from tablekeeper.money import Direction

UP, DOWN, NEAREST = Direction.UP, Direction.DOWN, Direction.NEAREST
MAXIMUM = 100_000


def settled(stake, terms, outcome="win", pays=1, rate="0.05"):
    bet = Bet("banker", (), minimum=1, maximum=MAXIMUM, commission=Fraction(rate))
    return settle(Wager("3", "banker", stake), bet, BetResult(Outcome(outcome), Fraction(pays)), terms)


def test_a_payment_halfway_between_two_steps_goes_up():
    # Half of 12.50 is 6.25, halfway between 6.00 and 6.50.
    assert settled(1250, Terms(payment_step=50, payment_rounding=NEAREST), pays="1/2", rate=0).due == 650


def test_commission_halfway_between_two_steps_goes_up():
    # 5% of 12.50 is 0.625, halfway between 0.50 and 0.75.
    assert settled(1250, Terms(commission_step=25, commission_rounding=NEAREST)).commission == 75


@pytest.mark.parametrize(("terms", "commission", "due"), [(Terms(), 25, 476), (Terms(commission_rounding=UP), 26, 475)])
def test_a_whole_win_is_paid_less_the_rounded_commission(terms, commission, due):
    # 5% of 5.01 is 0.2505.
    payout = settled(501, terms)
    assert (payout.commission, payout.due) == (commission, due)


def test_a_wager_over_the_maximum_usually_plays_in_full():
    assert settled(3 * MAXIMUM, Terms(), "lose").due == -3 * MAXIMUM


def test_a_win_with_part_of_a_cent_is_rounded_once():
    # Half of 5.11, less 5%, is 2.42725. Rounding the commission down and then the payment up would make it 2.44.
    assert settled(511, Terms(), pays="1/2").due == 243


@pytest.mark.parametrize(("collect", "due"), [(Collect.AT_ONCE, 0), (Collect.BOXES, 10)])
def test_commission_is_never_more_than_the_win(collect, due):
    payout = settled(10, Terms(commission_step=25, commission_rounding=UP, collect=collect))
    assert (payout.due, payout.commission, payout.net) == (due, 10, 0)


@pytest.mark.parametrize(
    ("stake", "due", "commission"), [(90, 0, 0), (190, 100, 100), (290, 200, 200), (600, 600, 500)]
)
def test_a_winner_never_owes_the_box_more_than_was_paid(stake, due, commission):
    # Payments go down to whole units, and commission up to fives.
    payout = settled(stake, Terms(100, DOWN, 500, UP, Collect.BOXES))
    assert (payout.due, payout.marked, payout.net) == (due, commission, due - commission)


@pytest.mark.parametrize(("paid", "collected"), [(None, None), (None, True), (0, True)])
def test_a_collected_loser_over_the_maximum_is_recorded_at_the_maximum(paid, collected):
    payout = settled(3 * MAXIMUM, Terms(over_maximum=OverMaximum.UP_TO_MAXIMUM), "lose")
    assert (payout.stake, payout.due, payout.net) == (3 * MAXIMUM, -MAXIMUM, -MAXIMUM)
    assert gain_recorded(payout, paid, collected) == -MAXIMUM


def model_round(amount, step, direction):
    step = step or 1
    below = math.floor(amount / step) * step
    above = math.ceil(amount / step) * step
    nearest = below if amount - below < above - amount else above
    return {"up": above, "down": below, "nearest": nearest}[direction]


def model(stake, terms, outcome, pays, rate):
    """What crosses the table, the commission and the bettor's gain, worked out as a dealer's manual would."""
    if terms.over_maximum == "up-to-maximum" and stake > MAXIMUM:
        stake = MAXIMUM
    if outcome == "push":
        return 0, 0, 0
    if outcome == "lose":
        return -stake, 0, -stake
    win = stake * Fraction(pays)
    commission = model_round(win * Fraction(rate), terms.commission_step, terms.commission_rounding)
    if commission > win:
        commission = math.floor(win)

    def paid(amount):
        return model_round(amount, terms.payment_step, terms.payment_rounding)

    if terms.collect == "boxes":
        if commission > paid(win):
            commission = paid(win)
        return paid(win), commission, paid(win) - commission
    rounded_once = win != math.floor(win) and terms.commission_step == 0
    due = paid(win * (1 - Fraction(rate))) if rounded_once else paid(win - commission)
    return due, commission, due


STEPS = st.sampled_from([0, 1, 5, 25, 50, 100, 500])


@pytest.mark.parametrize(("payments", "commission", "collect"), list(product(Direction, Direction, Collect)))
@settings(max_examples=60)
@given(
    stake=st.integers(1, 2000) | st.integers(MAXIMUM - 2, MAXIMUM + 2) | st.integers(1, 10**14),
    payment_step=STEPS,
    commission_step=STEPS,
    pays=st.sampled_from(["1", "8", "1/2", "3/2", "19/20", "27/50", "1/3"]),
    rate=st.sampled_from(["0.05", "0.04", "0.025", "0.5", "0"]),
)
def test_settling_agrees_with_a_plain_model(
    payments, commission, collect, stake, payment_step, commission_step, pays, rate
):
    for over_maximum, outcome in product(OverMaximum, Outcome):
        terms = Terms(payment_step, payments, commission_step, commission, collect, over_maximum)
        payout = settled(stake, terms, outcome, pays, rate)
        assert (payout.seat, payout.bet, payout.stake, payout.outcome) == ("3", "banker", stake, outcome)
        assert (payout.due, payout.commission, payout.net) == model(stake, terms, outcome, pays, rate)
        assert outcome == "lose" or payout.net >= 0
        assert {type(payout.due), type(payout.commission), type(payout.net)} == {int}
