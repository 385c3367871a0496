from datetime import UTC, datetime, timedelta

import pytest

from dealer import coup_of, in_memory, play
from tablekeeper.errors import Refusal
from tablekeeper.house.loading import load_rules
from tablekeeper.keeper import Keeper, Signature
from tablekeeper.pins import new_supervisor, seconds_to_wait
from tablekeeper.table import commands as c
from tablekeeper.table.pit import Movement, Pit
from tablekeeper.table.tray import tray_verdict

BOXES = '[commission]\ncollect = "boxes"'
BANKER_WINS = "K 9 K K"
BOSS = new_supervisor("Supervisor 1", "2468")
SIGNED = Signature("supervisor 1", "2468")


def test_commission_stays_owed_across_shoes_until_collected_or_written_off():
    keeper = in_memory(BOXES)
    play(keeper, BANKER_WINS, "1 banker 100", "1b banker 20")
    keeper.do(c.CollectCommission("1", 200))
    assert keeper.do(c.NewShoe()).pit.owed == {"1": 300, "1b": 100}
    for command in (c.Leave("1"), c.CollectCommission("1", 301), c.WriteOff("1", 300, "")):
        with pytest.raises(Refusal):
            keeper.do(command)
    keeper.do(c.WriteOff("1", 300, "Left without paying"))
    assert [wager.seat for wager in keeper.do(c.Leave("1")).pit.last_wagers] == ["1b"]


def test_amending_a_win_away_gives_collected_commission_back():
    keeper = in_memory(BOXES)
    played = play(keeper, BANKER_WINS, "1 banker 100")
    keeper.do(c.CollectCommission("1", 500))
    assert keeper.do(c.Amend(1, coup_of("9 K K K"), played.wagers, "Hands swapped")).pit.owed == {"1": -500}
    assert keeper.do(c.CollectCommission("1", -500)).pit.owed == {}


def test_a_debt_never_changes_currency():
    keeper = in_memory(BOXES)
    play(keeper, BANKER_WINS, "1 banker 100")
    keeper.do(c.ChooseRules(load_rules("half-on-six")))
    with pytest.raises(Refusal, match="another currency"):
        keeper.do(c.NewShoe())


def test_wrong_pins_are_slowed_even_across_a_restart(tmp_path):
    now = [datetime(2026, 3, 1, tzinfo=UTC)]
    with Keeper(tmp_path / "t.db", clock=lambda: now[0]) as keeper:
        keeper.do(c.Enrol(BOSS))
        for _ in range(3):
            with pytest.raises(Refusal, match="not the PIN"):
                keeper.authorise(Signature("Supervisor 1", "1111"))
    with Keeper(tmp_path / "t.db", clock=lambda: now[0]) as keeper:
        with pytest.raises(Refusal, match="Wait 5 seconds"):
            keeper.authorise(SIGNED)
        now[0] += timedelta(seconds=5)
        assert (keeper.authorise(SIGNED), keeper.table.pit.wrong_pins) == ("Supervisor 1", 0)


def test_after_three_wrong_pins_the_wait_doubles_from_five_seconds_to_five_minutes():
    waits = [seconds_to_wait(Pit(wrong_pins=tries), 0) for tries in (2, 3, 4, 8, 9, 10**9)]
    assert waits == [0, 5, 10, 160, 300, 300]


def test_a_clock_set_back_does_not_lengthen_the_wait():
    assert seconds_to_wait(Pit(wrong_pins=3, wrong_pin_second=1000), 0) == 0


def test_a_pin_is_stored_salted():
    assert new_supervisor("Supervisor 1", "2468").pin_hash != BOSS.pin_hash


def test_a_lost_pin_is_reset_on_record(keeper_of, cli):
    keeper = keeper_of()
    keeper.do(c.Enrol(BOSS))
    path = keeper.journal.path
    assert cli("reset-pins", path, "--reason", "Lost")[0] == 2
    keeper.close()
    assert cli("reset-pins", path, "--reason", "Lost")[0] == 0
    with Keeper(path) as reopened:
        assert (reopened.table.pit.supervisors, b"Lost" in reopened.journal.last().body) == ((), True)


@pytest.mark.parametrize(
    ("closing", "words"), [(1110, "agrees"), (1110, "carried away, 290.00"), (810, "300.00 short"), (1111, "1.00 over")]
)
def test_the_tray_is_set_against_the_journal(closing, words):
    keeper = in_memory(BOXES)
    keeper.do(c.CountTray(((10000, 10),)))
    for movement, amount in ((Movement.FILL, 50000), (Movement.CREDIT, 10000), (Movement.DROP, 30000)):
        keeper.do(c.MoveChips(movement, amount))
    # The house takes 120, pays 100 with 5 still to collect, and overpays 10: 10 more in the tray.
    play(keeper, BANKER_WINS, "1 banker 100", "2 player 120")
    keeper.do(c.RecordPayment(1, "1", "banker", 11000))
    tray = keeper.do(c.CountTray(((100, closing),))).pit.tray
    assert tray.win == 2500
    assert words in tray_verdict(tray, tray.closing, keeper.table.rules.currency)


def test_each_coup_records_its_dealer():
    keeper = in_memory()
    keeper.do(c.SetDuty(" Dealer\n12 ", "4"))
    assert play(keeper, BANKER_WINS).dealer == "Dealer 12"
