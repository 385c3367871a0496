from fractions import Fraction

import pytest

from dealer import coup_of, house
from tablekeeper.betting.bets import Outcome, Spot, Wager
from tablekeeper.betting.settlement import Payment, Payout, gain_recorded, returned, show_exact
from tablekeeper.house.loading import load_rules
from tablekeeper.money import Currency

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


def test_a_payout_keeps_its_wager():
    wager = Wager("3b", "banker", 500)
    assert returned(wager) == Payout("3b", "banker", 500, Outcome.PUSH, due=0, commission=0, net=0)
    assert returned(wager).wager == wager
    assert returned(wager).spot == wager.spot == Spot("3b", "banker")


WON = Payout("1", "player", 2500, Outcome.WIN, due=2500, net=2500)
LOST = Payout("1", "player", 2500, Outcome.LOSE, due=-2500, net=-2500)
PUSHED = Payout("1", "player", 2500, Outcome.PUSH)


@pytest.mark.parametrize(("gain", "overpaid"), [(None, 0), (2500, 0), (3000, 500), (0, -2500)])
def test_an_overpayment_is_what_was_paid_less_what_was_due(gain, overpaid):
    assert Payment(WON, gain).overpaid == overpaid


@pytest.mark.parametrize(
    ("payout", "paid", "collected", "assumed_taken", "gain"),
    [
        (WON, None, None, None, 2500),
        (WON, 2000, None, None, 2000),
        (WON, 0, None, None, 0),
        (WON, None, True, None, -2500),
        (WON, None, None, True, -2500),
        (WON, 3000, True, None, 500),
        (PUSHED, None, None, None, 0),
        (PUSHED, None, True, None, -2500),
        (LOST, None, None, None, -2500),
        (LOST, 0, None, None, -2500),
        (LOST, None, False, None, 0),
        (LOST, None, None, False, 0),
        (LOST, 2500, None, None, 2500),
        (LOST, -1, True, None, -1),
    ],
)
def test_a_record_of_paid_and_collected_gives_the_real_gain(payout, paid, collected, assumed_taken, gain):
    assert gain_recorded(payout, paid, collected, assumed_taken) == gain


UP_TO_MAXIMUM = '[limits]\nover_maximum = "up-to-maximum"'
QUARTERS = '[commission]\nstep = 0.25\nrounding = "up"'
BOXES = '[commission]\ncollect = "boxes"'
HALVES = "[money]\nstep = 0.5"


@pytest.mark.parametrize(
    ("setting", "bet", "stake", "short", "steps"),
    [
        ("", "banker", 3500, "35 × 1 − 1.75", "35.00 × 1 = 35.00. Commission of 5% is 1.75. Pay 33.25"),
        (
            QUARTERS,
            "banker",
            1210,
            "12.10 × 1 − 0.75",
            "12.10 × 1 = 12.10. Commission of 5% is 0.605. It rounds to 0.75. Pay 11.35",
        ),
        (
            HALVES,
            "banker",
            1200,
            "12 × 1 − 0.60, rounded",
            "12.00 × 1 = 12.00. Commission of 5% is 0.60. The payment rounds to 11.50. Pay 11.50",
        ),
        (
            BOXES,
            "banker",
            1200,
            "12 × 1",
            "12.00 × 1 = 12.00. Commission of 5% is 0.60. Mark 0.60 in the commission box. Pay 12.00",
        ),
        (
            f'{UP_TO_MAXIMUM}\n[bets.own]\nmax = 10\nlines = [{{ when = {{ winner = "banker" }}, pays = 8 }}]',
            "own",
            2000,
            "10 × 8",
            "Only the maximum, 10.00, is in play. 10.00 × 8 = 80.00. Pay 80.00",
        ),
        (
            '[bets.own]\nexample = true\nlines = [{ when = { winner = "banker" }, pays = "1:3" }]',
            "own",
            1000,
            "10 × 1/3, rounded",
            "10.00 × 1/3 = 3.333333. This is an example price, not yet confirmed by the house. "
            "The payment rounds to 3.34. Pay 3.34",
        ),
    ],
)
def test_a_win_shows_its_arithmetic(tmp_path, setting, bet, stake, short, steps):
    rules = house(tmp_path, setting)
    payout = settled(rules, BANKER_NINE, bet, stake)
    assert rules.arithmetic(payout, coup_of(BANKER_NINE)) == short
    assert " ".join(rules.working(payout, coup_of(BANKER_NINE))) == f"{steps}; the stake stays."


@pytest.mark.parametrize(
    ("cards", "steps"),
    [
        (TIE, ["A push: the stake of 20,000.00 stays with the bettor."]),
        (BANKER_NINE, ["Only the maximum, 10,000.00, is in play.", "The wager loses: take 10,000.00."]),
    ],
)
def test_a_push_and_a_loss_are_explained(tmp_path, cards, steps):
    rules = house(tmp_path, UP_TO_MAXIMUM)
    assert rules.working(settled(rules, cards, "player", 2_000_000), coup_of(cards)) == steps


@pytest.mark.parametrize(("cents", "shown"), [("1200", "12.00"), ("121/2", "0.605"), ("1/64", "0.00015625")])
def test_an_amount_before_rounding_is_shown_in_full(cents, shown):
    assert show_exact(Fraction(cents), Currency()) == shown
