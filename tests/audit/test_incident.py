import pytest

from dealer import coup_of, house
from tablekeeper.audit.checks.bettors import seats_in_doubt
from tablekeeper.audit.checks.coup import Claim, check_coup, read_claim
from tablekeeper.audit.checks.incident import DisputedWager, Incident, rule_on_dispute, rule_void
from tablekeeper.betting.bets import Outcome, Wager
from tablekeeper.betting.settlement import Payment, Payout
from tablekeeper.game.cards import read_cards
from tablekeeper.game.coup import Coup
from tablekeeper.house.loading import load_rules
from tablekeeper.house.payment_words import show_difference, show_due, show_gain


def rule_on(player, banker, *bets, rules=None, drawn=""):
    rules = rules or load_rules()
    claims = [read_claim(bet, rules) for bet in bets]
    return rule_on_dispute(Coup(read_cards(player), read_cards(banker)), claims, rules, read_cards(drawn))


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
    incident = rule_on_dispute(Coup(read_cards("2 3 7"), read_cards("K 4 5")), claims, load_rules())
    assert incident.who_owes() == [
        "Seat 1: The bettor owes the house 5.00.",
        "Seat 2: The house owes the bettor 5.00.",
    ]


@pytest.mark.parametrize(
    ("bets", "debts"),
    [
        # Banker wins: 95 is due on 100, and a Tie wager loses its stake.
        (("banker:100:100", "tie:25:0:left"), {"": 500 + 2500}),
        (("banker:100:90", "tie:25:0:left"), {"": -500 + 2500}),
        (("banker:100:100", "tie:25:0:taken"), {"": 500}),
        (("banker:100:70", "tie:25:0:left"), {}),
    ],
)
def test_one_bettors_differences_add_up_to_one_debt(bets, debts):
    assert rule_on("2 3 7", "K 4 5", *bets).debts == debts


@pytest.fixture
def never_restores(tmp_path):
    return house(tmp_path, '[misdeals]\nrestore = "never"')


def test_a_sound_coup_stands_even_where_the_house_never_restores(never_restores):
    incident = rule_on("2 3 7", "K 4 5", "banker:100:95", rules=never_restores)
    assert (incident.dealt_rightly, incident.void, incident.slip, incident.remarks) == (True, False, False, ())
    (item,) = incident.items
    assert (item.payout.due, item.gain, item.overpaid) == (9500, 9500, 0)


@pytest.mark.parametrize(
    ("bets", "void"),
    [((), False), (("banker:100",), False), (("tie:10", "banker:100:95"), True), (("banker:100::taken",), True)],
)
def test_a_late_card_is_a_misdeal_only_once_money_has_moved(never_restores, bets, void):
    incident = rule_on("2 3 6", "K 6", *bets, rules=never_restores)
    assert (incident.void, incident.dealt_rightly) == (void, False)


def test_a_hand_of_one_card_is_unfinished_not_misdealt(never_restores):
    incident = rule_on("2 3 6", "K", "banker:100:95", rules=never_restores)
    assert (incident.void, incident.ruling[0]) == (False, "Each hand needs two cards.")
    (item,) = incident.items
    assert (item.gain, item.overpaid) == (None, 0)
    assert incident.working(item) == ["Nothing is due until the coup is complete."]


def test_an_owed_card_drawn_afterwards_decides_the_coup():
    incident = rule_on("2 3 6", "K 6", "banker:100:95", drawn="4")
    assert incident.ruling[0] == "Player wins 1–0."
    assert incident.ruling[-1] == "Banker was owed a card, and the 4 was drawn afterwards."
    assert incident.debts == {"": 9500 + 10000}


def test_a_void_coup_returns_the_stakes_and_takes_no_late_card(never_restores):
    incident = rule_on("2 3 6", "K 6", "banker:100:95", rules=never_restores, drawn="4")
    assert (incident.coup, incident.ruling[0]) == (incident.laid, "The coup is void.")
    assert incident.working(incident.items[0]) == [
        "The stake of 100.00 goes back.",
        "95.00 was paid.",
        "The bettor owes the house 95.00.",
    ]


def test_remarks_are_limits_impossible_cards_and_the_assumed_order(tmp_path):
    incident = rule_on("4s 5", "K Q 4s", "player:1:2", rules=house(tmp_path, "decks = 1"))
    impossible, limit, order = incident.remarks
    assert "holds only 1" in impossible
    assert "under the minimum" in limit
    assert "in this order" in order


@pytest.mark.parametrize(
    ("bet", "first", "last"),
    [
        ("banker:100", "The price is 1 to 1, less 5%.", "Pay 95.00; the stake stays."),
        ("banker:100:95", "The price is 1 to 1, less 5%.", "Pay 95.00; the stake stays."),
        ("player:25", "The wager loses: take 25.00.", "The wager loses: take 25.00."),
        ("player:25::left", "The wager loses: take 25.00.", "The bettor owes the house 25.00."),
    ],
)
def test_the_working_runs_from_a_winners_price_to_any_difference(bet, first, last):
    incident = rule_on("2 3 7", "K 4 5", bet)
    steps = incident.working(incident.items[0])
    assert (steps[0], steps[-1]) == (first, last)


def test_a_side_bets_price_is_that_of_the_line_that_won():
    incident = rule_on("2 3 7", "K 4 5", "banker_bonus:10", rules=load_rules("commission-boxes"))
    assert incident.working(incident.items[0])[0] == "The price is 6 to 1."


@pytest.mark.parametrize(
    ("outcome", "due", "gain", "steps"),
    [
        (Outcome.WIN, 1, 0, ["By the recorded result: pay 0.01.", "Nothing was paid or taken."]),
        (Outcome.LOSE, -1, 1, ["By the recorded result: take 0.01.", "0.01 was paid."]),
        (Outcome.PUSH, 0, -1, ["By the recorded result: push.", "0.01 was taken."]),
    ],
)
def test_without_cards_the_working_goes_by_the_recorded_result(outcome, due, gain, steps):
    payout = Payout("1", "player", 1, outcome, due, 0, due)
    item = DisputedWager(payout.wager, Payment(payout, gain))
    incident = Incident(load_rules(), Coup(), Coup(), (item,), ())
    assert incident.working(item)[:2] == steps


@pytest.mark.parametrize(
    ("amount", "labels"),
    [
        (1, ["pay 0.01", "paid 0.01", "0.01 over"]),
        (0, ["push", "left alone", "none"]),
        (-1, ["take 0.01", "took 0.01", "0.01 short"]),
    ],
)
def test_a_label_gives_an_amounts_direction_in_words(amount, labels):
    assert [show(amount, load_rules()) for show in (show_due, show_gain, show_difference)] == labels


def test_a_wager_with_no_payment_given_is_not_taken_to_be_paid():
    assert rule_on("2 3 7", "K 4 5", "banker:100").items[0].gain is None


def test_cards_are_not_moved_before_each_hand_has_two():
    assert rule_on("2 3", "").coup == Coup(read_cards("2 3"), ())


@pytest.mark.parametrize(
    ("spots", "doubted"),
    [
        (":banker :player", {""}),
        (":banker :banker", {""}),
        (":big :small", {""}),
        (":banker :player_bonus", {""}),
        ("3:tie 3:tie 4:tie", {"3"}),
        (":banker :tie :player_pair :banker_pair", set()),
        (":banker 3:player", set()),
        ("3:banker :player", set()),
        (":tie :player", set()),
        (":player_pair :banker", set()),
        (":banker :banker_bonus", set()),
        (":banker :big", set()),
        ("3:banker 3:player", set()),
    ],
)
def test_which_wagers_seem_to_be_two_bettors(spots, doubted):
    wagers = [Wager(*spot.split(":"), 100) for spot in spots.split()]
    assert seats_in_doubt(wagers, load_rules("side-bets")) == doubted


def test_opposing_wagers_with_no_seat_are_answered_one_by_one():
    incident = rule_on("2 3 7", "K 4 5", "banker:100:70", "player:25:0:left", "tie:5:0:taken")
    assert incident.debts == {}
    assert incident.who_owes() == [
        "Banker 100.00. The house owes the bettor 25.00.",
        "Player 25.00. The bettor owes the house 25.00.",
    ]


@pytest.mark.parametrize(("seat", "remarks"), [("", ()), ("3", ("Seat 3: Banker 100 is on both hands at once.",))])
def test_both_hands_break_a_limit_only_for_a_known_bettor(tmp_path, seat, remarks):
    rules = house(tmp_path, "[limits]\nboth_hands = false")
    claims = [Claim(Wager(seat, bet, 10000)) for bet in ("player", "banker")]
    assert rule_on_dispute(coup_of("2 K 3 4 7 5"), claims, rules).remarks == remarks


def test_a_coup_that_is_void_on_record_returns_every_stake():
    incident = rule_void(coup_of("2 K 3 4 7 5"), [Claim(Wager("3", "banker", 10000), 9500)], load_rules())
    assert (incident.void, incident.debts) == (True, {"3": 9500})


@pytest.mark.parametrize(
    ("gain", "what", "owes"),
    [(1, "paid", "The bettor owes the house"), (-1, "taken", "The house owes the bettor")],
)
def test_money_that_moved_with_no_wager_breaks_no_limit(gain, what, owes):
    claims = [Claim(Wager("3", "banker", 0), gain)]
    (finding,) = check_coup(coup_of("2 K 3 4 7 5"), claims, load_rules()).findings
    assert finding.message == f"Seat 3: No wager stands on Banker, but 0.01 was {what}. {owes} 0.01."
    incident = rule_on_dispute(coup_of("2 K 3 4 7 5"), claims, load_rules())
    assert incident.working(incident.items[0])[0] == "There is no wager here, so nothing is due."
