"""Once a supervisor is enrolled, voids, misdeal rulings, amendments, write-offs, rules and enrolments need a PIN."""

import pytest

from dealer import bet, coup_of, enter, misdeal
from pits import a_dispute
from tablekeeper.betting.bets import Wager
from tablekeeper.errors import NeedsSupervisor, Refusal
from tablekeeper.house.loading import load_rules
from tablekeeper.keeper import Signature
from tablekeeper.pins import new_supervisor
from tablekeeper.table import commands as c
from tablekeeper.table.decide import GUARDED
from tablekeeper.table.events import PinTried, decode

SUPERVISOR = new_supervisor("Supervisor 1", "2468")
# Written out from the supervisor's guide, so that a command dropped from the code's own list is still tried.
NEEDS_A_PIN = {
    "void": c.VoidCoup("Why"),
    "misdeal in play": c.RuleMisdeal(2, misdeal("Kp 2b 6p 3b 4p"), "Why"),
    "misdeal that voids": c.RuleMisdeal(2, misdeal("Kp 2b 6p", order_known=False), "Why"),
    "misdeal just settled": c.RuleMisdeal(1, misdeal("Kp 9b Kp Kb 4p"), "Why"),
    "amendment": c.Amend(1, coup_of("9 K K K"), (), "Why"),
    "putting right": c.PutRight(1),
    "late wager": c.SignLateWagers(1),
    "write-off": c.WriteOff("1", 100, "Why"),
    "rule change": c.ChooseRules(load_rules("side-bets")),
    "dispute": c.FileDispute(a_dispute()),
    "enrolment": c.Enrol(SUPERVISOR),
    "removal": c.RemoveSupervisor("Supervisor 1"),
}
every_guarded_command = pytest.mark.parametrize("command", NEEDS_A_PIN.values(), ids=NEEDS_A_PIN)


@pytest.fixture
def keeper(keeper_of):
    """A table with a supervisor, at which every command of the list is otherwise allowed."""
    keeper = keeper_of('[commission]\ncollect = "boxes"')
    enter(keeper, "K 9 K K")
    keeper.do(c.EnterLateWagers((Wager("1", "banker", 10000),)))
    keeper.do(c.Settle())
    keeper.do(c.RecordPayment(1, "1", "banker", 9000))
    bet(keeper, "1 banker 5")
    keeper.do(c.Enrol(SUPERVISOR))
    return keeper


def events_after(keeper, record):
    return [decode(later.body) for later in keeper.journal.records(record.id + 1)]


def test_these_commands_and_no_others_are_guarded():
    assert set(GUARDED) == {type(command) for command in NEEDS_A_PIN.values()}


@every_guarded_command
def test_without_a_pin_it_is_refused_and_nothing_is_recorded(keeper, command):
    before = keeper.table
    last = keeper.journal.last()
    with pytest.raises(NeedsSupervisor):
        keeper.do(command)
    assert (keeper.table, keeper.journal.last()) == (before, last)


@every_guarded_command
def test_with_a_wrong_pin_only_the_try_is_recorded(keeper, command):
    last = keeper.journal.last()
    with pytest.raises(Refusal, match="not the PIN"):
        keeper.do(command, Signature("Supervisor 1", "1111"))
    assert [type(event) for event in events_after(keeper, last)] == [PinTried]


@every_guarded_command
def test_with_the_right_pin_it_is_recorded_in_the_supervisors_name(keeper, command):
    last = keeper.journal.last()
    keeper.do(command, Signature("supervisor 1", "2468"))
    assert {event.by for event in events_after(keeper, last) if hasattr(event, "by")} == {"Supervisor 1"}
