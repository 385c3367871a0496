"""Once a supervisor is enrolled, a wrong payment on record changes only under a PIN, and is never forgotten."""

import sqlite3
from contextlib import closing

import pytest

from audits import audited
from dealer import bet, enter, play
from recorder import bet_late, enrol, take_all_back
from tablekeeper.backups import rescue
from tablekeeper.betting.bets import Wager
from tablekeeper.errors import NeedsSupervisor
from tablekeeper.game.cards import CARDS
from tablekeeper.game.coup import CardPlace, Hand
from tablekeeper.keeper import Keeper
from tablekeeper.table import commands as c
from tablekeeper.table import events as e
from tablekeeper.table.outstanding import money_owed, unsigned_coups
from tablekeeper.table.pit import Pit

BANKER_WINS = "K K 6 7"


@pytest.fixture
def keeper(recorder_of):
    """Seat 1 lost 100 on Player, and was paid 100. The coup is not settled."""
    keeper = recorder_of("[table]\nwagers_after_cards = true")
    enrol(keeper)
    bet(keeper, "1 player 100", "2 banker 100")
    enter(keeper, BANKER_WINS)
    keeper.do(c.RecordPayment(1, "1", "player", 10000))
    return keeper


@pytest.mark.parametrize(
    "command",
    [
        c.RecordPayment(1, "1", "player", -10000),
        c.RecordPayment(1, "1", "player", -9900),
        c.TakeBack(),
        c.ReplaceCard(CardPlace(Hand.PLAYER, 1), CARDS["9"]),
        c.EnterLateWagers((Wager("1", "player", 100),)),
    ],
)
def test_no_route_changes_it_without_a_pin(keeper, command):
    why = "needs a supervisor’s PIN" if isinstance(command, c.RecordPayment) else "wrong payment is on record"
    with pytest.raises(NeedsSupervisor, match=why):
        keeper.do(command)
    assert money_owed(keeper.table) == [(1, 1, "1", "player", 20000)]


@pytest.mark.parametrize(
    "command",
    [
        c.RecordPayment(1, "1", "player", 10000),
        c.RecordPayment(1, "2", "banker", 9500),
        c.NameCard(CardPlace(Hand.PLAYER, 1), CARDS["6h"]),
        c.EnterLateWagers((Wager("3", "tie", 500),)),
        c.Settle(),
    ],
)
def test_what_leaves_it_standing_needs_none(keeper, command):
    assert money_owed(keeper.do(command)) == [(1, 1, "1", "player", 20000)]


def test_in_a_finished_shoe_it_is_retyped_in_the_supervisors_name(keeper):
    keeper.do(c.Settle())
    keeper.do(c.NewShoe())
    as_due = c.RecordPayment(1, "1", "player", -10000)
    with pytest.raises(NeedsSupervisor):
        keeper.in_shoe(1, as_due)
    assert money_owed(keeper.in_shoe(1, as_due, "Sue")) == []
    assert [listed.by for listed in keeper.audit().corrections if listed.kind == "payment_retyped"] == ["Sue"]


def test_a_void_by_amendment_is_labelled_a_void_and_keeps_its_public_kind(recorder_of):
    keeper = recorder_of()
    played = play(keeper, BANKER_WINS, "1 banker 100")
    keeper.do(c.Amend(1, played.coup, played.wagers, "Foreign card", void=True, money_moved=False))
    keeper.do(c.Amend(1, played.coup, played.wagers, "It was ours", money_moved=False))
    listed = [(each.label, each.kind, each.as_json().get("void")) for each in keeper.audit().corrections]
    assert listed == [("Void coup", "amendment", True), ("Amendment", "amendment", None)]


def test_late_wagers_from_before_the_first_supervisor_wait_for_a_signature(keeper_of):
    keeper = keeper_of()
    enter(keeper, BANKER_WINS)
    bet_late(keeper, "1 banker 100")
    keeper.do(c.Settle())
    keeper.do(c.NewShoe())
    play(keeper, "9 K K K")
    enter(keeper, "2 9")
    take_all_back(keeper)
    play(keeper, "2 9 K K", "1 banker 100")
    keeper.do(c.NewShoe())
    enrol(keeper)
    keeper.reload()
    assert unsigned_coups(keeper.table) == [(1, 1), (2, 2)]


@pytest.fixture
def released(recorder_of):
    """A journal as the first release left it: shoe 1 has 5 overpaid, and shoe 2 knows nothing of that."""
    keeper = recorder_of()
    play(keeper, BANKER_WINS, "1 banker 100")
    keeper.do(c.RecordPayment(1, "1", "banker", 10000))
    keeper.store(e.ShoeOpened(2, e.StoredRules.of(keeper.table.rules), Pit()))
    keeper.flush()
    keeper.journal.close()
    with closing(sqlite3.connect(keeper.journal.path)) as connection:
        connection.executescript("PRAGMA user_version = 1; DROP TABLE seal")
    return keeper.journal.path


def test_money_owed_from_a_shoe_of_the_first_release_is_listed_and_stays_listed(released):
    with Keeper(released) as keeper:
        assert (money_owed(keeper.table), keeper.journal.version()) == ([(1, 1, "1", "banker", 500)], 1)
    with Keeper(released) as keeper:
        play(keeper, "9 K K K")
    with Keeper(released) as keeper:
        assert (money_owed(keeper.table), keeper.journal.version()) == ([(1, 1, "1", "banker", 500)], 2)
    assert [finding.kind for finding in audited(released).findings] == ["overpaid"]


def test_a_rescue_keeps_it_listed(released, tmp_path):
    rescue(released, tmp_path / "rescued.db")
    with Keeper(tmp_path / "rescued.db") as keeper:
        assert money_owed(keeper.table) == [(1, 1, "1", "banker", 500)]
