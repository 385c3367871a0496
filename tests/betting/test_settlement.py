import pytest
from hypothesis import given
from hypothesis import strategies as st

from dealer import coup_of, house
from tablekeeper.betting.bets import Undetermined, Wager, printed_odds
from tablekeeper.house.loading import load_rules

BANKER_NINE, BANKER_SIX, TIE, BANKER_THREE_CARD_SEVEN = "2 K 3 4 7 5", "K K 2 6 3", "K K 7 7", "K K 6 2 5"


def settled(rules, cards, bet, stake):
    return rules.settle([Wager("1", bet, stake)], coup_of(cards))[0]


@pytest.mark.parametrize(
    ("rules", "cards", "bet", "stake", "net"),
    [
        ("standard", BANKER_NINE, "banker", 3500, 3325),
        ("standard", BANKER_NINE, "banker", 501, 476),
        ("standard", BANKER_NINE, "player", 5000, -5000),
        ("standard", TIE, "banker", 5000, 0),
        ("standard", TIE, "tie", 1000, 8000),
        ("standard", "4 K 4 9", "player_pair", 500, 5500),
        ("standard", "T K K 9", "player_pair", 500, -500),
        ("half-on-six", BANKER_SIX, "banker", 2500, 1250),
        ("half-on-six", BANKER_SIX, "number_6", 1000, 6000),
        ("half-on-six", TIE, "number_7", 1000, 0),
        ("seven-pushes", BANKER_THREE_CARD_SEVEN, "banker", 2500, 0),
        ("seven-pushes", BANKER_THREE_CARD_SEVEN, "player", 2500, -2500),
        ("seven-pushes", BANKER_THREE_CARD_SEVEN, "dragon_7", 500, 20000),
        ("commission-boxes", BANKER_NINE, "banker_bonus", 1000, 6000),
    ],
)
def test_a_wager_nets_what_its_pay_table_says(rules, cards, bet, stake, net):
    assert settled(load_rules(rules), cards, bet, stake).net == net


@pytest.mark.parametrize(
    ("setting", "net"),
    [("", 1140), ('[commission]\nstep = 0.25\nrounding = "up"', 1125), ('[money]\nstep = 0.5\nrounding = "up"', 1150)],
)
def test_houses_round_a_banker_twelve_differently(tmp_path, setting, net):
    assert settled(house(tmp_path, setting), BANKER_NINE, "banker", 1200).net == net


def test_marked_commission_is_paid_in_full_and_owed():
    payout = settled(load_rules("commission-boxes"), BANKER_NINE, "banker", 1200)
    assert (payout.due, payout.marked, payout.net) == (1200, 75, 1125)


@pytest.mark.parametrize(("bet", "net"), [("banker", 950_000), ("player", -1_000_000)])
def test_a_house_may_settle_only_up_to_the_maximum(tmp_path, bet, net):
    rules = house(tmp_path, '[limits]\nover_maximum = "up-to-maximum"')
    assert settled(rules, BANKER_NINE, bet, 2_000_000).net == net


def test_two_unnamed_tens_are_never_paid_as_a_pair():
    with pytest.raises(Undetermined):
        settled(load_rules(), "0 9 0 K", "player_pair", 500)


@given(st.integers(1, 10**9))
def test_the_chips_make_the_amount(amount):
    change = load_rules().change(amount)
    assert (sum(chip.value * count for chip, count in change.stacks), change.remainder) == (amount, 0)


def test_chips_are_cut_as_a_dealer_would():
    assert [(chip.value, count) for chip, count in load_rules().change(3325).stacks] == [
        (2500, 1),
        (500, 1),
        (100, 3),
        (25, 1),
    ]


def test_only_the_seven_example_prices_are_marked():
    rules = load_rules("half-on-six")
    assert [bet.id for bet in rules.bets.values() if "*" in printed_odds(bet)] == [f"number_{n}" for n in range(2, 9)]
