import pytest

from dealer import house
from tablekeeper.audit.checks.coup import Claim, read_claim
from tablekeeper.audit.checks.incident import dispute
from tablekeeper.betting.bets import Wager
from tablekeeper.game.cards import read_cards
from tablekeeper.game.coup import Coup
from tablekeeper.house.loading import load_rules


def rule_on(player, banker, *bets, rules=None):
    rules = rules or load_rules()
    return dispute(Coup(read_cards(player), read_cards(banker)), [read_claim(bet, rules) for bet in bets], rules)


@pytest.mark.parametrize(
    ("bet", "over"),
    [("player:25:25", 5000), ("player:25:0:left", 2500), ("banker:100:0:taken", -19500), ("banker:100:100", 500)],
)
def test_the_difference_counts_the_stake_as_well_as_the_winnings(bet, over):
    assert rule_on("2 3 7", "K 4 5", bet).debts == {"": over}


def test_a_card_given_to_the_wrong_hand_is_restored():
    incident = rule_on("K 6 4", "2 3")
    assert incident.coup == Coup(read_cards("K 6"), read_cards("2 3 4"))
    assert incident.ruling[0] == "Banker wins 9–6."
    assert not incident.dealt_rightly


def test_a_surplus_card_gets_the_houses_remedy():
    assert rule_on("2 3 8", "K 3 5").ruling[-1] == "Surplus: 5. Burn it."


def test_nothing_is_due_while_a_card_is_owed():
    incident = rule_on("2 3 6", "K 6", "banker:100:95")
    assert (incident.ruling[0], incident.items[0].payout, incident.debts) == ("Banker is owed a card.", None, {})


def test_a_house_that_does_not_restore_after_payment_voids_the_coup(tmp_path):
    rules = house(tmp_path, '[misdeals]\nrestore = "before-payment"')
    assert not rule_on("K 6 4", "2 3", "banker:100", rules=rules).void
    paid = rule_on("K 6 4", "2 3", "banker:100:95", rules=rules)
    assert (paid.void, paid.debts) == (True, {"": 9500})


def test_two_bettors_differences_are_never_netted():
    claims = [Claim(Wager("1", "banker", 10000), 10000), Claim(Wager("2", "banker", 10000), 9000)]
    incident = dispute(Coup(read_cards("2 3 7"), read_cards("K 4 5")), claims, load_rules())
    assert incident.who_owes() == [
        "Seat 1: The bettor owes the house 5.00.",
        "Seat 2: The house owes the bettor 5.00.",
    ]


@pytest.mark.parametrize(
    ("bets", "debts"),
    [
        # Banker wins: 95 is due on 100, and a Player wager loses its stake.
        (("banker:100:100", "player:25:0:left"), {"": 500 + 2500}),
        (("banker:100:90", "player:25:0:left"), {"": -500 + 2500}),
        (("banker:100:100", "player:25:0:taken"), {"": 500}),
        (("banker:100:70", "player:25:0:left"), {}),
    ],
)
def test_one_bettors_differences_add_up_to_one_debt(bets, debts):
    assert rule_on("2 3 7", "K 4 5", *bets).debts == debts
