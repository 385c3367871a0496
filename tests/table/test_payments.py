"""Payments on record, voids and amendments, and how the boxes and the tray follow them."""

import pytest

from dealer import bet, coup_of, enter, in_memory, play, refused
from tablekeeper.betting.bets import Wager
from tablekeeper.game.cards import read_cards
from tablekeeper.game.coup import Coup
from tablekeeper.table import commands as c
from tablekeeper.table import events as e

PLAYER_WINS = "9 K K K"
BANKER_WINS = "K 9 K K"


def overpaid(played):
    return {(payment.payout.seat, payment.payout.bet): payment.overpaid for payment in played.differences}


@pytest.mark.parametrize("number", [-1, 0, 3])
def test_a_payment_is_for_a_coup_of_this_shoe(number):
    keeper = in_memory()
    play(keeper, PLAYER_WINS, "1 player 10")
    assert refused(keeper, c.RecordPayment(number, "1", "player", 0)) == f"This shoe has no settled coup {number}."


@pytest.mark.parametrize(("seat", "bet_id"), [("2", "player"), ("1", "banker")])
def test_a_payment_is_for_a_wager_that_was_placed(seat, bet_id):
    keeper = in_memory()
    play(keeper, PLAYER_WINS, "1 player 10")
    assert refused(keeper, c.RecordPayment(1, seat, bet_id, 0)).startswith(f"Seat {seat} has nothing on")


def test_nothing_is_paid_before_the_coup_is_complete():
    keeper = in_memory()
    bet(keeper, "1 player 10")
    enter(keeper, "9 K K")
    assert refused(keeper, c.RecordPayment(1, "1", "player", 0)) == "Not yet: Banker is owed a card."


@pytest.mark.parametrize("settled", [False, True])
def test_the_last_payment_recorded_on_each_wager_stands(settled):
    keeper = in_memory()
    bet(keeper, "1 player 10", "1 tie 5", "2 player 10")
    enter(keeper, PLAYER_WINS)
    if settled:
        keeper.do(c.Settle())
    for bet_id, gain in (("player", 5000), ("tie", 0), ("player", 900)):
        keeper.do(c.RecordPayment(1, "1", bet_id, gain))
    played = keeper.table.payable[0]
    assert overpaid(played) == {("1", "player"): -100, ("1", "tie"): 500}
    assert [played.gain(payout) for payout in played.payouts] == [0, 900, 1000]
    assert (len(played.moved), played.corrections) == (2, ())


def test_a_payment_recorded_before_settling_stays_with_its_coup():
    keeper = in_memory()
    keeper.do(c.CountTray(()))
    bet(keeper, "1 player 10")
    enter(keeper, PLAYER_WINS)
    keeper.do(c.RecordPayment(1, "1", "player", 1200))
    table = keeper.do(c.Settle())
    assert (overpaid(table.played[0]), table.moved, table.pit.tray.overpaid) == ({("1", "player"): 200}, (), 200)


def test_a_payment_is_forgotten_only_when_every_card_is_taken_back():
    keeper = in_memory()
    bet(keeper, "1 player 10")
    enter(keeper, PLAYER_WINS)
    keeper.do(c.RecordPayment(1, "1", "player", 1200))
    assert [len(keeper.do(c.TakeBack()).moved) for _ in range(4)] == [1, 1, 1, 0]


@pytest.mark.parametrize("settled", [False, True])
def test_putting_right_clears_the_difference_and_is_listed_as_a_correction(settled):
    keeper = in_memory()
    keeper.do(c.CountTray(()))
    bet(keeper, "1 player 10", "2 banker 10", "3 player 10")
    enter(keeper, PLAYER_WINS)
    if settled:
        keeper.do(c.Settle())
    assert refused(keeper, c.PutRight(1)) == "Every wager of this coup was paid as due."
    keeper.do(c.RecordPayment(1, "1", "player", 1200))
    keeper.do(c.RecordPayment(1, "2", "banker", 0))
    table = keeper.do(c.PutRight(1), at="noon")
    (correction,) = table.payable[0].corrections
    moved = (e.RecordedGain("2", "banker", 0), e.RecordedGain("1", "player", 1200))
    assert (correction.at, correction.event) == ("noon", e.PaymentsPutRight(1, moved))
    assert (table.payable[0].differences, table.pit.tray.overpaid) == ([], 0)


def test_a_difference_put_right_after_the_closing_count_leaves_that_tray_alone():
    keeper = in_memory()
    play(keeper, PLAYER_WINS, "1 player 10")
    keeper.do(c.RecordPayment(1, "1", "player", 1200))
    keeper.do(c.CountTray(()))
    closed = keeper.do(c.CountTray(())).pit.tray
    assert keeper.do(c.PutRight(1)).pit.tray == closed


def test_a_void_needs_a_coup_in_play_and_a_reason():
    keeper = in_memory()
    assert refused(keeper, c.VoidCoup("Why")) == "No coup is in play."
    bet(keeper, "1 player 10")
    assert refused(keeper, c.VoidCoup(" ")) == "Give a reason."


def test_a_void_returns_the_stakes_and_records_who_when_and_why():
    keeper = in_memory()
    keeper.do(c.SetDuty("Bo", ""))
    bet(keeper, "1 player 10")
    enter(keeper, "9 K")
    table = keeper.do(c.VoidCoup("Dropped"), by="Ann", at="noon")
    (played,) = table.played
    assert (played.wagers, played.house_net, played.dealer) == ((Wager("1", "player", 1000),), 0, "Bo")
    assert [(each.at, each.event.by, each.event.reason) for each in played.corrections] == [("noon", "Ann", "Dropped")]
    assert (table.shoe.dealt, table.shoe.burned, table.scored) == (2, 0, [])


@pytest.mark.parametrize("number", [0, 2])
def test_only_a_settled_coup_is_amended(number):
    keeper = in_memory()
    play(keeper, PLAYER_WINS)
    assert "no settled coup" in refused(keeper, c.Amend(number, coup_of(BANKER_WINS), (), "Slip"))


def test_an_amendment_obeys_the_tableau_and_the_layout():
    keeper = in_memory()
    play(keeper, PLAYER_WINS)
    drew_on_six = Coup(tuple(read_cards("K 6 5")), tuple(read_cards("K 7")))
    assert refused(keeper, c.Amend(1, drew_on_six, (), "Slip")) == "These hands break the tableau."
    assert "no seat" in refused(keeper, c.Amend(1, coup_of(PLAYER_WINS), (Wager("4", "tie", 500),), "Slip"))


def test_an_amendment_changes_only_its_own_coup_and_records_who_when_and_why():
    keeper = in_memory()
    first, _, third = (play(keeper, PLAYER_WINS) for _ in range(3))
    table = keeper.do(c.Amend(2, coup_of(BANKER_WINS), (), "Slip"), by="Ann", at="noon")
    assert keeper.events == [e.CoupAmended(2, coup_of(BANKER_WINS), (), "Slip", void=False, by="Ann", moved=())]
    assert (table.played[0], table.played[2]) == (first, third)
    assert [(each.at, each.event) for each in table.played[1].corrections] == [("noon", keeper.events[0])]
    assert [played.coup.winner for played in table.scored] == ["player", "banker", "player"]


def test_a_second_amendment_is_listed_after_the_first():
    keeper = in_memory()
    play(keeper, PLAYER_WINS)
    keeper.do(c.Amend(1, coup_of(BANKER_WINS), (), "First"))
    played = keeper.do(c.Amend(1, coup_of(PLAYER_WINS), (), "Second")).played[0]
    assert [each.event.reason for each in played.corrections] == ["First", "Second"]


def test_an_amendment_can_void_a_coup_whatever_its_cards():
    keeper = in_memory()
    played = play(keeper, PLAYER_WINS, "1 player 10")
    table = keeper.do(c.Amend(1, coup_of("9 K"), played.wagers, "Foreign card", void=True))
    assert (table.scored, overpaid(table.played[0])) == ([], {("1", "player"): 1000})


def test_voiding_alone_is_a_change():
    keeper = in_memory()
    played = play(keeper, PLAYER_WINS)
    assert keeper.do(c.Amend(1, played.coup, (), "Foreign card", void=True)).played[0].void


def test_a_wager_added_by_an_amendment_was_paid_nothing_and_one_of_0_is_gone():
    keeper = in_memory()
    played = play(keeper, PLAYER_WINS, "1 player 10")
    wagers = (*played.wagers, Wager("1", "player", 0), Wager("2", "player", 2000))
    amended = keeper.do(c.Amend(1, played.coup, wagers, "Wrong seat")).played[0]
    assert amended.wagers == (Wager("2", "player", 2000),)
    assert overpaid(amended) == {("2", "player"): -2000, ("1", "player"): 1000}


def test_an_amendment_starts_from_what_was_really_paid():
    keeper = in_memory()
    played = play(keeper, PLAYER_WINS, "1 player 10")
    keeper.do(c.RecordPayment(1, "1", "player", 1200))
    amended = keeper.do(c.Amend(1, coup_of(BANKER_WINS), played.wagers, "Slip")).played[0]
    assert overpaid(amended) == {("1", "player"): 2200}


@pytest.mark.parametrize(("recorded", "differences"), [(None, {}), (1000, {}), (1200, {("1", "player"): 2200})])
def test_a_slip_of_the_screen_blames_nobody_but_a_known_wrong_payment_stands(recorded, differences):
    keeper = in_memory()
    played = play(keeper, PLAYER_WINS, "1 player 10")
    if recorded:
        keeper.do(c.RecordPayment(1, "1", "player", recorded))
    table = keeper.do(c.Amend(1, coup_of(BANKER_WINS), played.wagers, "Slip", money_moved=False))
    assert overpaid(table.played[0]) == differences


def test_the_boxes_and_the_tray_follow_an_amendment():
    keeper = in_memory('[commission]\ncollect = "boxes"')
    keeper.do(c.CountTray(()))
    played = play(keeper, BANKER_WINS, "1 banker 100")
    play(keeper, BANKER_WINS, "1 banker 20")
    keeper.do(c.RecordPayment(1, "1", "banker", 10300))
    pit = keeper.do(c.Amend(1, played.coup, (Wager("1", "banker", 6000),), "Stake was 60")).pit
    # Wins of 60 and 20 cost the house 57 and 19, and mark 3 and 1. Seat 1 was handed 103 for the 60.
    assert (pit.owed, pit.tray.win, pit.tray.uncollected, pit.tray.overpaid) == ({"1": 400}, -7600, 400, 4300)
