"""The commission boxes, the staff and the tray."""

import pytest

from dealer import bet, coup_of, enter, in_memory, play, refused, rules_of
from tablekeeper.errors import NeedsSupervisor
from tablekeeper.table import commands as c
from tablekeeper.table import events as e
from tablekeeper.table.apply import apply
from tablekeeper.table.decide import needs_supervisor, refusal
from tablekeeper.table.pit import Movement, Supervisor, Tray
from tablekeeper.table.tray import tray_lines, tray_verdict

ANN = Supervisor("Ann", "first hash")
BO = Supervisor("Bo", "second hash")


def owing(amount):
    """A table with an open tray, at which seat 1 owes 5.00 or is owed it."""
    keeper = in_memory('[commission]\ncollect = "boxes"')
    keeper.do(c.CountTray(()))
    played = play(keeper, "K 9 K K", "1 banker 100")
    if amount < 0:
        keeper.do(c.CollectCommission("1", 500))
        keeper.do(c.Amend(1, coup_of("9 K K K"), played.wagers, "Hands swapped"))
    assert keeper.table.pit.owed == {"1": amount}
    return keeper


def supervised():
    keeper = in_memory()
    keeper.do(c.Enrol(ANN))
    keeper.do(c.Enrol(BO), by="Ann")
    return keeper


@pytest.mark.parametrize(("owed", "amount"), [(500, 501), (500, 0), (500, -1), (-500, -501), (-500, 0), (-500, 1)])
def test_no_more_is_collected_or_written_off_than_a_box_holds(owed, amount):
    for command in (c.CollectCommission("1", amount), c.WriteOff("1", amount, "Why")):
        assert ", not " in refused(owing(owed), command)


@pytest.mark.parametrize(("owed", "amount", "left"), [(500, 1, 499), (-500, -1, -499)])
def test_part_of_a_box_can_be_collected_into_the_tray(owed, amount, left):
    pit = owing(owed).do(c.CollectCommission("1", amount)).pit
    assert (pit.owed, pit.tray.uncollected) == ({"1": left}, left)


def test_an_empty_box_has_nothing_to_collect():
    assert refused(owing(500), c.CollectCommission("2", 1)) == "Seat 2 owes no commission."


def test_commission_written_off_never_reaches_the_tray():
    pit = owing(500).do(c.WriteOff("1", 200, "Left")).pit
    assert (pit.owed, pit.tray.uncollected) == ({"1": 300}, 500)


@pytest.mark.parametrize(
    ("owed", "collected", "headline"),
    [(500, 499, "Seat 1 owes 0.01 in commission."), (-500, -499, "Seat 1 is owed 0.01 in commission.")],
)
def test_nobody_leaves_with_a_coin_in_the_box(owed, collected, headline):
    keeper = owing(owed)
    keeper.do(c.CollectCommission("1", collected))
    assert refused(keeper, c.Leave("1")) == headline


def test_nobody_leaves_a_wager_on_the_layout():
    keeper = in_memory()
    bet(keeper, "1 banker 10")
    assert refused(keeper, c.Leave("1")) == "Seat 1 has a wager on the layout."
    keeper.do(c.Leave("2"))
    assert keeper.events == [e.BettorLeft("2")]


@pytest.mark.parametrize(("dealer", "table", "events"), [("Ann", "4", 0), ("Bo", "4", 1), ("Ann", "5", 1)])
def test_a_duty_is_recorded_only_when_it_changes(dealer, table, events):
    keeper = in_memory()
    keeper.do(c.SetDuty("Ann", "4"))
    pit = keeper.do(c.SetDuty(dealer, table)).pit
    assert (pit.dealer, pit.table, len(keeper.events)) == (dealer, table, events)


def test_a_name_goes_on_record_without_control_characters():
    assert in_memory().do(c.SetDuty("Ann\0Lee", "")).pit.dealer == "Ann Lee"


@pytest.mark.parametrize(
    ("command_with", "longest"),
    [
        (lambda text: c.SetDuty(text, ""), 60),
        (lambda text: c.SetDuty("", text), 60),
        (lambda text: c.Enrol(Supervisor(text, "hash")), 60),
        (c.VoidCoup, 500),
    ],
)
def test_a_name_has_at_most_60_characters_and_a_reason_500(command_with, longest):
    table = enter(in_memory(), "2")
    assert refusal(table, command_with("x" * longest)) is None
    assert "too long" in refusal(table, command_with("x" * (longest + 1))).headline


def test_a_supervisor_has_a_name():
    assert refused(in_memory(), c.Enrol(Supervisor(" ", "hash"))) == "Give the supervisor’s name."


def test_enrolling_a_name_again_replaces_its_pin():
    renewed = Supervisor("ANN", "third hash")
    assert supervised().do(c.Enrol(renewed), by="Bo").pit.supervisors == (BO, renewed)


def test_removing_a_supervisor_leaves_the_others():
    keeper = supervised()
    assert refused(keeper, c.RemoveSupervisor("Cy")) == "No supervisor is called “Cy”."
    assert keeper.do(c.RemoveSupervisor(" bo "), by="Ann").pit.supervisors == (ANN,)


def test_only_an_enrolled_name_allows_a_guarded_command():
    keeper = supervised()
    with pytest.raises(NeedsSupervisor):
        keeper.do(c.RemoveSupervisor("Bo"), by="Cy")


def test_dealing_needs_no_pin_and_neither_does_a_command_that_changes_nothing():
    keeper = supervised()
    assert not needs_supervisor(keeper.table, c.Settle())
    assert not needs_supervisor(in_memory().table, c.VoidCoup("Why"))
    keeper.do(c.ChooseRules(rules_of("standard")))
    assert keeper.events == []


def test_a_reset_needs_a_supervisor_to_remove_and_a_reason():
    assert refused(in_memory(), c.ResetSupervisors("Lost")) == "No supervisor is enrolled."
    assert refused(supervised(), c.ResetSupervisors(" ")) == "Give a reason."


def test_wrong_pins_are_counted_until_a_right_one_or_a_reset():
    table = supervised().table
    for second in (10, 20):
        table = apply(table, e.PinTried("Ann", second))
    assert (table.pit.wrong_pins, table.pit.wrong_pin_second) == (2, 20)
    assert apply(table, e.PinTried("Ann", 30, right=True)).pit.wrong_pins == 0
    pit = apply(table, e.SupervisorsReset("Lost")).pit
    assert (pit.wrong_pins, pit.supervisors) == (0, ())


def test_the_tray_is_counted_between_coups():
    keeper = in_memory()
    enter(keeper, "2")
    assert refused(keeper, c.CountTray(())) == "A coup is in play."


@pytest.mark.parametrize("chips", [(0, 1), (100, -1), (100, 1_000_001)])
def test_a_count_is_of_real_chips(chips):
    assert refused(in_memory(), c.CountTray(((500, 1), chips))).startswith("A count is a whole number of chips")


def test_counts_open_and_close_the_tray_in_turn():
    keeper = in_memory()
    assert keeper.do(c.CountTray(((1, 1_000_000), (100, 0), (500, 3)))).pit.tray == Tray(1_001_500)
    assert keeper.events == [e.TrayCounted(((1, 1_000_000), (500, 3)))]
    assert keeper.do(c.CountTray(())).pit.tray == Tray(1_001_500, closing=0)
    assert keeper.do(c.CountTray(((100, 2),))).pit.tray == Tray(200)


def test_play_after_the_closing_count_leaves_that_tray_alone():
    keeper = owing(500)
    closed = keeper.do(c.CountTray(())).pit.tray
    play(keeper, "K 9 K K", "1 banker 100")
    assert keeper.do(c.CollectCommission("1", 500)).pit.tray == closed
    assert refused(keeper, c.MoveChips(Movement.FILL, 100)) == "Count the opening tray first."


@pytest.mark.parametrize("movement", Movement)
def test_a_minus_corrects_a_movement_and_cannot_exceed_it(movement):
    keeper = in_memory()
    keeper.do(c.CountTray(()))
    keeper.do(c.MoveChips(movement, 300))
    assert keeper.do(c.MoveChips(movement, 200)).pit.tray.moved(movement) == 500
    assert refused(keeper, c.MoveChips(movement, 0)) == refused(keeper, c.MoveChips(movement, -501))
    assert keeper.do(c.MoveChips(movement, -500)).pit.tray.moved(movement) == 0


def test_a_movement_whose_opening_count_was_lost_is_still_summed():
    assert apply(in_memory().table, e.TrayMoved(Movement.FILL, 300)).pit.tray.counted_win(0) == -300


def test_the_trays_sums_are_by_the_count_and_then_by_the_journal():
    tray = Tray(1000, fills=200, credits=30, drop=400, win=90)
    so_far = [("Opening tray", 1000), ("Fills", 200), ("Credits", 30), ("Drop", 400)]
    assert tray_lines(tray, None) == [*so_far, ("Win by the journal", 90)]
    assert tray_lines(tray, 850) == [
        ("Closing tray", 850),
        ("+ Credits", 30),
        ("+ Drop", 400),
        ("− Opening tray", 1000),
        ("− Fills", 200),
        ("= Win by the count", 80),
        ("Win by the journal", 90),
    ]


@pytest.mark.parametrize(
    ("field", "label"), [("uncollected", "− Commission not collected"), ("overpaid", "− Overpaid, as recorded")]
)
def test_what_never_reached_the_tray_comes_off_the_win_to_expect(field, label):
    assert tray_lines(Tray(0, win=90, **{field: 7}), None)[-2:] == [(label, 7), ("= Win to expect", 83)]


@pytest.mark.parametrize(
    ("drop", "closing", "words"),
    [
        (100, 999, "The count is 0.01 short."),
        (100, 1001, "The count is 0.01 over."),
        (101, 999, "Bettors still hold, or have carried away, 0.01 in chips."),
        (99, 1001, "Bettors lost 0.01 in chips that they carried in."),
    ],
)
def test_the_verdict_is_exact_to_the_coin(drop, closing, words):
    assert words in tray_verdict(Tray(1000, drop=drop, win=100), closing, rules_of("standard").currency)


def test_a_tray_that_agrees_with_no_chips_outside_needs_no_explanation():
    verdict = tray_verdict(Tray(1000, drop=100, win=100), 1000, rules_of("standard").currency)
    assert verdict == "The count agrees with the journal."
