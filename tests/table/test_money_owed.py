"""Money still owed stays in sight from shoe to shoe, and a finished shoe can still be changed."""

import pytest

from audits import edit
from dealer import bet, coup_of, enter, in_memory, play, refused, rules_of
from recorder import bet_late, enrol, wagers_of
from tablekeeper.errors import NeedsSupervisor, Refusal
from tablekeeper.table import commands as c
from tablekeeper.table import events as e
from tablekeeper.table.corrections import amended_money
from tablekeeper.table.decide import needs_supervisor
from tablekeeper.table.outstanding import money_owed, unsigned_coups
from tablekeeper.table.payments import spots_put_right
from tablekeeper.table.pit import Movement

BANKER_WINS = "2 9 K K"
PLAYER_WINS = "9 2 K K"
BOXES = '[commission]\ncollect = "boxes"'
EUROS = '[money]\ncurrency = "€"'


def mispay_two_seats(keeper):
    """Seat 1 gets 5 too much, and seat 2 gets 15 too little."""
    number = play(keeper, BANKER_WINS, "1 banker 100", "2 banker 100").number
    keeper.do(c.RecordPayment(number, "1", "banker", 10000))
    keeper.do(c.RecordPayment(number, "2", "banker", 8000))


def owed(keeper):
    return [(debt.shoe, debt.number, debt.seat, debt.overpaid) for debt in money_owed(keeper.table)]


# What an amendment keeps


@pytest.mark.parametrize(("money_moved", "differences"), [(True, [(1, 1, "2", -9500), (1, 1, "1", 9500)]), (False, [])])
def test_a_wager_moved_to_another_seat_was_paid_as_the_screen_or_the_felt_showed(money_moved, differences):
    keeper = in_memory()
    played = play(keeper, BANKER_WINS, "1 banker 100")
    keeper.do(c.Amend(1, played.coup, wagers_of(keeper, "2 banker 100"), "Wrong seat", money_moved=money_moved))
    assert owed(keeper) == differences
    assert keeper.events[0].as_felt is not money_moved


@pytest.mark.parametrize("money_moved", [True, False])
def test_a_wrong_payment_outlives_its_wager_until_it_is_put_right(money_moved):
    keeper = in_memory()
    played = play(keeper, BANKER_WINS, "1 banker 100")
    keeper.do(c.RecordPayment(1, "1", "banker", 50000))
    amendment = c.Amend(1, played.coup, (), "Not valid", money_moved=money_moved)
    assert [(payment.payout.stake, payment.gain) for payment in amended_money(keeper.table, amendment)] == [(0, 50000)]
    keeper.do(amendment)
    assert owed(keeper) == [(1, 1, "1", 50000)]
    keeper.do(c.RecordPayment(1, "1", "banker", 40000))
    assert owed(keeper) == [(1, 1, "1", 40000)]
    keeper.do(c.PutRight(1))
    assert owed(keeper) == []


def test_a_typing_slip_keeps_the_payments_on_record_of_wagers_that_it_does_not_touch():
    keeper = in_memory()
    played = play(keeper, BANKER_WINS, "1 banker 100", "2 banker 100")
    keeper.do(c.RecordPayment(1, "1", "banker", 9500))
    keeper.do(c.RecordPayment(1, "2", "banker", 9500))
    wagers = wagers_of(keeper, "1 banker 100", "2 banker 200")
    amended = keeper.do(c.Amend(1, played.coup, wagers, "Wrong stake", money_moved=False)).played[0]
    assert amended.moved == (e.RecordedGain("1", "banker", 9500),)


def test_an_amendment_records_payments_only_where_the_screen_showed_another_amount():
    keeper = in_memory()
    played = play(keeper, "2 2 7 7", "1 banker 100", "2 tie 10", "3 tie 20")
    wagers = wagers_of(keeper, "2 tie 10", "3 tie 25")
    amended = keeper.do(c.Amend(1, played.coup, wagers, "Wrong stakes", money_moved=True)).played[0]
    assert amended.moved == (e.RecordedGain("3", "tie", 16000),)


def test_a_payment_outlives_a_wager_that_is_taken_off_late():
    keeper = in_memory()
    bet(keeper, "1 banker 100")
    enter(keeper, BANKER_WINS)
    keeper.do(c.RecordPayment(1, "1", "banker", 9500))
    bet_late(keeper, "1 banker 0")
    assert owed(keeper) == [(1, 1, "1", 9500)]


# Amendments as a journal of format 1 stores them


def stored_amendment(keeper, *lines):
    """Coup 1 with other wagers, and no word of what was paid."""
    coup = keeper.table.played[0].coup
    return e.CoupAmended(1, coup, keeper.table.rules.settle(wagers_of(keeper, *lines), coup), "Why")


def paid(*gains):
    return e.PaymentsRecorded(1, tuple(e.RecordedGain(seat, "banker", gain) for seat, gain in gains))


def test_a_stored_amendment_with_no_payments_was_handled_as_amended(recorder_of):
    keeper = recorder_of()
    play(keeper, BANKER_WINS, "1 banker 100")
    keeper.store(stored_amendment(keeper, "2 banker 100"))
    assert owed(keeper) == []
    keeper.store(paid(("2", 9000)))
    assert owed(keeper) == [(1, 1, "2", -500)]


def test_with_its_own_payments_the_wagers_not_named_were_paid_as_first_settled(recorder_of):
    keeper = recorder_of()
    play(keeper, BANKER_WINS, "1 banker 100", "3 banker 20")
    keeper.store(stored_amendment(keeper, "2 banker 100", "3 banker 20"), paid(("2", 0), ("3", 1900)))
    assert owed(keeper) == [(1, 1, "2", -9500), (1, 1, "1", 9500)]


@pytest.mark.parametrize(("put_right", "first_seat"), [(False, 50000), (True, 9500)])
def test_a_wager_removed_after_earlier_payments_was_paid_as_first_settled(recorder_of, put_right, first_seat):
    keeper = recorder_of()
    play(keeper, BANKER_WINS, "1 banker 100", "2 player 20")
    keeper.store(paid(("1", 50000)))
    if put_right:
        keeper.do(c.PutRight(1))
    keeper.store(stored_amendment(keeper))
    assert sorted(owed(keeper)) == [(1, 1, "1", first_seat), (1, 1, "2", -2000)]


def test_a_payment_recorded_in_the_second_of_an_amendment_is_not_taken_for_its_own(recorder_of):
    keeper = recorder_of()
    played = play(keeper, BANKER_WINS, "1 banker 100")
    keeper.store(stored_amendment(keeper, "2 banker 100", "3 banker 100"), paid(("2", 9500)))
    assert owed(keeper) == []
    keeper = in_memory()
    play(keeper, BANKER_WINS, "1 banker 100")
    keeper.do(c.Amend(1, played.coup, wagers_of(keeper, "2 banker 100"), "Wrong seat", money_moved=False))
    keeper.do(c.RecordPayment(1, "2", "banker", 9500))
    assert owed(keeper) == []


# Putting right


def test_money_is_put_right_seat_by_seat():
    keeper = in_memory()
    mispay_two_seats(keeper)
    keeper.do(c.CountTray(()))
    table = keeper.do(c.PutRight(1, "2"))
    assert (owed(keeper), table.pit.tray.expected_win) == ([(1, 1, "1", 500)], -1500)
    assert refused(keeper, c.PutRight(1, "2")) == "Seat 2 was paid as due in this coup."


def test_a_coup_remembers_which_payments_were_put_right():
    keeper = in_memory()
    mispay_two_seats(keeper)
    assert spots_put_right(keeper.table.played[0]) == set()
    assert spots_put_right(keeper.do(c.PutRight(1, "2")).played[0]) == {("2", "banker")}


def test_money_is_put_right_before_the_coup_is_settled():
    keeper = in_memory()
    bet(keeper, "1 banker 100", "2 banker 100")
    enter(keeper, BANKER_WINS)
    keeper.do(c.RecordPayment(1, "1", "banker", 10000))
    keeper.do(c.RecordPayment(1, "2", "banker", 8000))
    keeper.do(c.PutRight(1, "1"))
    assert owed(keeper) == [(1, 1, "2", -1500)]


@pytest.mark.parametrize(("counted_since", "expected_win"), [(False, -19500), (True, -1500)])
def test_money_owed_is_carried_and_put_right_shoes_later(recorder_of, counted_since, expected_win):
    keeper = recorder_of()
    keeper.do(c.CountTray(()))
    mispay_two_seats(keeper)
    keeper.do(c.NewShoe())
    play(keeper, PLAYER_WINS)
    if counted_since:
        keeper.do(c.CountTray(()))
        keeper.do(c.CountTray(()))
    keeper.do(c.NewShoe())
    assert owed(keeper) == [(1, 1, "1", 500), (1, 1, "2", -1500)]
    table = keeper.in_shoe(1, c.PutRight(1, "2"))
    assert (owed(keeper), table.pit.tray.expected_win) == ([(1, 1, "1", 500)], expected_win)
    keeper.in_shoe(1, c.PutRight(1))
    assert owed(keeper) == []


def test_money_owed_from_a_shoe_that_the_first_release_finished_can_be_put_right(recorder_of):
    keeper = recorder_of()
    mispay_two_seats(keeper)
    keeper.store(e.ShoeOpened(2, e.StoredRules.of(keeper.table.rules), keeper.table.pit))
    keeper.in_shoe(1, c.PutRight(1, "2"))
    assert owed(keeper) == [(1, 1, "1", 500)]
    assert [(finding.seat, finding.difference) for finding in keeper.audit().findings] == [("1", 500)]


def test_changing_one_finished_shoe_leaves_what_another_has_outstanding(recorder_of):
    keeper = recorder_of()
    enrol(keeper)
    for _ in range(2):
        enter(keeper, BANKER_WINS)
        bet_late(keeper, "1 banker 100")
        keeper.do(c.Settle())
        keeper.do(c.RecordPayment(1, "1", "banker", 10000))
        keeper.do(c.NewShoe())
    keeper.in_shoe(1, c.RecordPayment(1, "1", "banker", 9000), "Sue")
    assert (owed(keeper), unsigned_coups(keeper.table)) == ([(1, 1, "1", -500), (2, 1, "1", 500)], [(1, 1), (2, 1)])
    with pytest.raises(NeedsSupervisor):
        keeper.in_shoe(1, c.SignLateWagers(1))
    assert unsigned_coups(keeper.in_shoe(1, c.SignLateWagers(1), "Sue")) == [(2, 1)]


# Amending a finished shoe


@pytest.mark.parametrize(("counted_since", "win"), [(False, 10000), (True, 0)])
def test_amending_a_finished_shoe_reaches_todays_boxes_and_the_tray_that_held_the_coup(recorder_of, counted_since, win):
    keeper = recorder_of(BOXES)
    keeper.do(c.CountTray(()))
    played = play(keeper, BANKER_WINS, "1 banker 100")
    keeper.do(c.NewShoe())
    if counted_since:
        keeper.do(c.CountTray(()))
        keeper.do(c.CountTray(()))
    table = keeper.in_shoe(1, c.Amend(1, coup_of(PLAYER_WINS), played.wagers, "Slip", money_moved=False))
    assert (table.pit.owed, table.pit.tray.win, table.shoe.left, table.played) == ({}, win, 416, ())
    assert keeper.finished(1).table.played[0].coup == coup_of(PLAYER_WINS)


@pytest.mark.parametrize(
    ("shoe", "played_since", "repeated"), [(2, False, "2 tie 5"), (1, False, "1 banker 20"), (2, True, "1 banker 20")]
)
def test_the_last_coup_of_the_shoe_before_is_repeated_as_amended(recorder_of, shoe, played_since, repeated):
    keeper = recorder_of()
    for _ in range(2):
        play(keeper, BANKER_WINS, "1 banker 20")
        keeper.do(c.NewShoe())
    if played_since:
        play(keeper, BANKER_WINS, "1 banker 20")
    keeper.in_shoe(shoe, c.Amend(1, coup_of(BANKER_WINS), wagers_of(keeper, "2 tie 5"), "Slip"))
    assert keeper.do(c.RepeatWagers()).wagers == wagers_of(keeper, repeated)


def test_a_shoe_that_has_changed_since_it_was_read_is_refused(recorder_of):
    keeper = recorder_of()
    mispay_two_seats(keeper)
    keeper.do(c.NewShoe())
    command = c.InFinishedShoe(keeper.finished(1), c.PutRight(1))
    keeper.do(command)
    assert refused(keeper, command) == "Shoe 1 has changed since it was shown."


def test_only_a_whole_finished_shoe_can_be_taken_up(recorder_of):
    keeper = recorder_of()
    keeper.do(c.ChooseRules(rules_of(BOXES)))
    play(keeper, BANKER_WINS)
    keeper.do(c.NewShoe())
    keeper.do(c.ChooseRules(rules_of("standard")))
    assert keeper.finished(1).table.rules == rules_of(BOXES)
    for number in (0, 2, 3):
        with pytest.raises(Refusal, match=f"no finished shoe {number}"):
            keeper.finished(number)
    edit(keeper.journal.path, "UPDATE records SET body = 'x' WHERE id = 3")
    with pytest.raises(Refusal, match="Shoe 1 is damaged"):
        keeper.finished(1)


def test_money_owed_is_never_carried_into_another_currency(recorder_of):
    keeper = recorder_of(BOXES)
    played = play(keeper, PLAYER_WINS, "1 banker 100")
    keeper.do(c.RecordPayment(1, "1", "banker", 0))
    assert refused(keeper, c.NewShoe(rules_of(EUROS))) == "The new rules use another currency."
    keeper.do(c.PutRight(1))
    keeper.do(c.NewShoe(rules_of(EUROS)))
    table = keeper.in_shoe(1, c.Amend(1, coup_of(BANKER_WINS), played.wagers, "Slip"))
    assert (owed(keeper), table.pit.owed) == ([], {})
    assert [finding.difference for finding in keeper.audit().findings] == [20000]


# Rules and PINs


def test_a_new_shoe_that_is_refused_leaves_no_rules_waiting():
    keeper = in_memory()
    keeper.do(c.CountTray(()))
    play(keeper, BANKER_WINS)
    assert refused(keeper, c.NewShoe(rules_of(EUROS))) == "The new rules use another currency."
    assert keeper.do(c.NewShoe()).rules == rules_of("standard")


@pytest.mark.parametrize(
    ("cards", "events", "number"), [("", [e.ShoeOpened], 1), (BANKER_WINS, [e.RulesChosen, e.ShoeOpened], 2)]
)
def test_a_new_shoe_can_bring_its_rules(cards, events, number):
    keeper = in_memory()
    if cards:
        play(keeper, cards)
    table = keeper.do(c.NewShoe(rules_of(BOXES)))
    assert ([type(event) for event in keeper.events], table.rules) == (events, rules_of(BOXES))
    assert table.shoe_number == number


@pytest.mark.parametrize(
    ("command", "takes_a_pin"),
    [
        (c.MoveChips(Movement.FILL, 100), True),
        (c.MoveChips(Movement.CREDIT, 100), True),
        (c.MoveChips(Movement.DROP, 100), False),
        (c.CountTray(((1, 100),)), False),
        (c.CountTray(((1, 99),)), True),
        (c.CountTray(((1, 101),)), True),
        (c.NewShoe(), False),
        (c.NewShoe(rules_of("standard")), False),
        (c.NewShoe(rules_of("side-bets")), True),
        (c.EnterLateWagers(()), False),
    ],
)
def test_fills_credits_a_count_with_a_gap_and_new_rules_take_a_pin(command, takes_a_pin):
    keeper = in_memory()
    enrol(keeper)
    keeper.do(c.CountTray(((1, 100),)))
    assert needs_supervisor(keeper.table, command) is takes_a_pin


def test_the_supervisor_is_on_record_for_a_fill_a_count_and_putting_right():
    keeper = in_memory()
    enrol(keeper)
    keeper.do(c.CountTray(()))
    mispay_two_seats(keeper)
    for command in (c.MoveChips(Movement.FILL, 100), c.PutRight(1), c.CountTray(())):
        keeper.do(command, "Sue")
        assert keeper.events[0].by == "Sue"
