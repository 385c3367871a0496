"""When a misdeal or a face-up card can be ruled on, and what the ruling records."""

import pytest

from dealer import bet, coup_of, enter, in_memory, misdeal, play, refused, rule
from tablekeeper.game.cards import CARDS
from tablekeeper.game.misdeal import Misdeal, Remedy
from tablekeeper.table import commands as c
from tablekeeper.table import events as e
from tablekeeper.table.rulings import face_up_ruling, known_so_far, misdeal_money, ruling_on

PLAYER_WINS = "9 K K K"
SURPLUS_FIVE = "Kp Kb 6p 7b 5p"
FREE_HAND = '[misdeals]\nsurplus_seen = "free-hand"'
FACE_DOWN = '[table]\nentry_order = "face-down"'
TOO_LATE = "A ruling is for the coup in play or the one just settled."


def ruling_refused(keeper, text, number=1, reason="Why", **facts):
    return refused(keeper, c.RuleMisdeal(number, misdeal(text, **facts), reason))


def money(keeper, text, number=1, **facts):
    """Each wager's due and gain, as a ruling would show them."""
    stated = misdeal(text, **facts)
    payments = misdeal_money(keeper.table, number, stated, ruling_on(keeper.table, number, stated))
    return [(payment.payout.due, payment.gain) for payment in payments]


def with_four_cards_left(settings=""):
    keeper = in_memory(f"decks = 1\n{settings}")
    for card in PLAYER_WINS.split() * 12:
        if keeper.do(c.DealCard(CARDS[card], reason="Stacked")).coup.complete:
            keeper.do(c.Settle())
    return keeper


def test_a_ruling_needs_cards_and_a_reason():
    keeper = in_memory()
    assert ruling_refused(keeper, "") == "Enter the cards in the order they left the shoe."
    assert ruling_refused(keeper, SURPLUS_FIVE, reason=" ") == "Give a reason."


def test_money_cannot_have_moved_on_fewer_than_four_cards():
    assert ruling_refused(in_memory(), "Kp Kb 6p", money_moved=True).startswith("Money cannot have moved")


def test_a_ruling_is_for_the_coup_in_play_or_the_one_just_settled():
    keeper = in_memory()
    play(keeper, PLAYER_WINS)
    play(keeper, PLAYER_WINS)
    assert ruling_refused(keeper, SURPLUS_FIVE, 1) == ruling_refused(keeper, SURPLUS_FIVE, 4) == TOO_LATE
    enter(keeper, "2")
    assert ruling_refused(keeper, SURPLUS_FIVE, 2) == TOO_LATE


def test_after_the_last_coup_only_that_coup_can_be_ruled_on():
    keeper = in_memory()
    keeper.do(c.ToggleCutCard())
    play(keeper, "K K 6 7")
    assert ruling_refused(keeper, SURPLUS_FIVE, 2) == "The last coup of this shoe has been dealt."
    assert rule(keeper, SURPLUS_FIVE, 1).shoe.burned == 1


def test_the_last_coup_still_burns_a_surplus_cards_value():
    keeper = in_memory('[misdeals]\nsurplus_seen = "burn-value"')
    keeper.do(c.ToggleCutCard())
    assert ruling_on(keeper.table, 1, misdeal(SURPLUS_FIVE)).remedy is Remedy.BURN_VALUE


def test_a_settled_coup_is_not_left_owed_a_card():
    keeper = in_memory()
    play(keeper, PLAYER_WINS)
    assert ruling_refused(keeper, "2p Kb 3p 6b 6p") == "Banker is owed a card."


def test_a_ruling_starts_from_the_cards_on_record():
    keeper = in_memory()
    assert known_so_far(keeper.table, 1) == Misdeal(())
    assert known_so_far(enter(keeper, "K K 6 7"), 1) == misdeal("Kp Kb 6p 7b")
    assert known_so_far(keeper.do(c.Settle()), 1) == misdeal("Kp Kb 6p 7b", money_moved=True)
    enter(keeper, "2")
    assert known_so_far(keeper.do(c.VoidCoup("Dropped")), 2) == misdeal("2p")


def test_a_second_ruling_starts_from_the_latest_one():
    keeper = in_memory()
    rule(keeper, SURPLUS_FIVE)
    assert known_so_far(rule(keeper, "Kp Kb 6p 7b 3b"), 1) == misdeal("Kp Kb 6p 7b 3b")


def test_a_second_ruling_starts_from_one_that_voided_the_coup():
    table = rule(in_memory(), SURPLUS_FIVE, order_known=False)
    assert known_so_far(table, 1) == misdeal(SURPLUS_FIVE, order_known=False)


def test_a_ruling_after_an_amendment_starts_from_the_new_cards_and_the_old_surplus():
    keeper = in_memory()
    rule(keeper, SURPLUS_FIVE)
    keeper.do(c.Settle())
    table = keeper.do(c.Amend(1, coup_of("K K 8 7"), (), "Slip"))
    assert known_so_far(table, 1) == misdeal("Kp Kb 8p 7b 5-", money_moved=True)


def test_a_ruling_on_the_coup_in_play_records_who_when_and_why():
    keeper = in_memory()
    play(keeper, PLAYER_WINS)
    table = keeper.do(c.RuleMisdeal(2, misdeal(SURPLUS_FIVE), "Drew on 6"), by="Ann", at="noon")
    assert [(each.at, each.event.by, each.event.reason) for each in table.corrections] == [("noon", "Ann", "Drew on 6")]
    assert (len(keeper.events), table.coup, table.showing) == (1, coup_of("K K 6 7"), False)


def test_a_ruling_that_leaves_a_settled_coup_as_it_was_amends_nothing():
    keeper = in_memory()
    play(keeper, "K K 6 7")
    bet(keeper, "1 banker 10")
    table = keeper.do(c.RuleMisdeal(1, misdeal(SURPLUS_FIVE), "Drew on 6"), at="noon")
    assert [(each.at, type(each.event)) for each in table.played[0].corrections] == [("noon", e.MisdealRuled)]
    assert (table.played[0].original, table.corrections, len(table.wagers)) == (None, (), 1)


def test_a_ruling_can_void_a_settled_coup():
    keeper = in_memory()
    play(keeper, "K K 6 7", "1 banker 100")
    (played,) = rule(keeper, "Kp Kb 6p 7b", 1, order_known=False, money_moved=True).played
    assert (played.void, played.house_net, played.overpaid) == (True, 0, 9500)


def test_a_void_by_ruling_keeps_the_hands_as_they_lay():
    table = rule(in_memory(), f"{SURPLUS_FIVE} ?-", order_known=False)
    assert (table.played[0].coup.player, table.shoe.dealt, table.shoe.burned) == (("K", "6", "5"), 5, 1)


def test_a_free_hand_after_a_settled_coup_clears_the_wagers_already_placed():
    keeper = in_memory(FREE_HAND)
    play(keeper, "K K 6 7")
    bet(keeper, "1 banker 10")
    table = rule(keeper, SURPLUS_FIVE, 1)
    assert (table.wagers, table.free_hand, table.waiting_cards) == ((), True, ("5",))


def test_a_free_hand_on_an_empty_layout_leaves_the_result_showing():
    keeper = in_memory(FREE_HAND)
    play(keeper, "K K 6 7")
    assert rule(keeper, SURPLUS_FIVE, 1).showing


def test_a_ruling_during_a_free_hand_does_not_end_it():
    keeper = in_memory(FREE_HAND)
    rule(keeper, SURPLUS_FIVE)
    assert (keeper.table.free_hand, keeper.table.waiting_cards) == (False, ())
    keeper.do(c.Settle())
    assert rule(keeper, "5p Kb 4p Kb 2p").free_hand


def test_the_first_of_two_cards_held_over_comes_first():
    keeper = in_memory(FREE_HAND)
    rule(keeper, f"{SURPLUS_FIVE} 2b")
    keeper.do(c.Settle())
    assert refused(keeper, c.DealCard(CARDS["2"])) == "This coup starts with the 5 that was held over."


def test_a_card_held_over_unseen_can_be_any_card():
    keeper = in_memory()
    rule(keeper, "Kp Kb 6p 7b ?-")
    keeper.do(c.Settle())
    assert enter(keeper, "3").coup.player == ("3",)


def test_each_coups_surplus_is_restated_on_its_own():
    keeper = in_memory()
    rule(keeper, SURPLUS_FIVE)
    keeper.do(c.Settle())
    rule(keeper, "Kp Kb 6p 7b 3p 2b")
    assert rule(keeper, "Kp Kb 6p 7b 3p").shoe.burned == 2


def test_a_void_after_a_ruling_keeps_its_surplus_burned():
    keeper = in_memory()
    rule(keeper, SURPLUS_FIVE)
    assert keeper.do(c.VoidCoup("Dropped")).shoe.left == 411


def test_a_ruling_accepts_each_card_that_the_shoe_cannot_hold_once():
    keeper = in_memory("decks = 1")
    enter(keeper, "Kh")
    keeper.do(c.DealCard(CARDS["Kh"], reason="It is there"))
    keeper.do(c.RuleMisdeal(1, misdeal("Khp Khb 9sp 9sb"), "Two decks"), by="Ann")
    assert keeper.events[1:] == [e.CardAccepted(CARDS["9s"], "Two decks", "Ann")]


def test_the_shoes_last_card_can_still_be_owed():
    assert rule(with_four_cards_left(), "2p 2b 3p").coup.size == 3


@pytest.mark.parametrize("settled", [False, True])
def test_a_ruling_burns_no_more_cards_than_the_shoe_has(settled):
    keeper = in_memory('decks = 1\n[misdeals]\nsurplus_seen = "burn-value"')
    if settled:
        play(keeper, "K K 6 7")
    # A ruling before this one has burned cards, which are stated afresh.
    rule(keeper, SURPLUS_FIVE, 1)
    unseen = " ?-" * 45
    assert ruling_on(keeper.table, 1, misdeal(SURPLUS_FIVE + unseen)).burn_more == 2
    assert ruling_on(keeper.table, 1, misdeal(SURPLUS_FIVE + unseen + " ?- ?- ?-")).burn_more == 0


def test_a_ruling_shows_what_is_due_and_what_moved():
    keeper = in_memory()
    bet(keeper, "1 banker 100")
    drew_against_eight = "2p Kb 3p 3b 8p 5b"
    assert money(keeper, "Kp 2b 6p 3b 4p") == [(9500, None)]
    assert money(keeper, drew_against_eight, money_moved=True) == [(0, 9500)]
    assert money(keeper, "Kp Kb 6p 7b", order_known=False) == [(0, None)]
    assert money(keeper, "2p Kb 3p 6b 6p", money_moved=True) == []
    enter(keeper, "2 K 3 3 8")
    keeper.do(c.RecordPayment(1, "1", "banker", 10000))
    assert money(keeper, drew_against_eight, money_moved=True) == [(0, 10000)]


def test_a_ruling_where_no_money_moved_records_no_payment():
    keeper = in_memory()
    bet(keeper, "1 banker 100")
    assert rule(keeper, "2p Kb 3p 3b 8p 5b").moved == ()


@pytest.mark.parametrize(
    ("rules", "out", "entered"),
    [
        ("standard", "", False),
        ("standard", "2", True),
        ("standard", "2 K 3 4", True),
        ("standard", PLAYER_WINS, False),
        (FACE_DOWN, "2", False),
        (FACE_DOWN, "2 3 K 4", True),
    ],
)
def test_a_face_up_card_is_entered_only_if_its_turn_has_come(rules, out, entered):
    keeper = in_memory(rules)
    before = enter(keeper, out)
    words = "It is entered for you." if entered else "Enter it when its turn comes."
    assert face_up_ruling(before, CARDS["7"]).how_entered == words
    table = keeper.do(c.RuleFaceUp(CARDS["7"]), by="Ann", at="noon")
    assert ("7" in table.coup.cards, table.shoe.burned) == (entered, 0)
    assert [(each.at, each.event) for each in table.corrections] == [
        ("noon", e.FaceUpRuled(CARDS["7"], Remedy.PLAY, 0, "Ann"))
    ]


def test_a_face_up_card_burns_no_more_than_lie_behind_it():
    keeper = with_four_cards_left('[misdeals]\nface_up = "burn-value"')
    ruled, how_entered = face_up_ruling(keeper.table, CARDS["7"])
    assert (ruled.burn_more, how_entered) == (3, "")


def test_a_face_up_card_that_the_shoe_cannot_hold_is_refused():
    keeper = in_memory('decks = 1\n[misdeals]\nface_up = "burn"')
    enter(keeper, "Kh")
    assert "K♥" in refused(keeper, c.RuleFaceUp(CARDS["Kh"]))
