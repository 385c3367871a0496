"""All legality: the one call behind both "may I?" and "do it"."""

from collections.abc import Callable
from functools import reduce
from typing import Any

from tablekeeper.errors import NeedsSupervisor, Refusal
from tablekeeper.table import commands as c
from tablekeeper.table import corrections, dealing, finished, housekeeping, late, rulings, slips
from tablekeeper.table.apply import apply
from tablekeeper.table.events import Event
from tablekeeper.table.outstanding import debts_of
from tablekeeper.table.pit import Movement
from tablekeeper.table.state import Table
from tablekeeper.text import tr


def _in_finished_shoe(table: Table, command: c.InFinishedShoe, by: str) -> list[Event]:
    past = finished.taken_up(table, command.shoe)
    events = _DECIDERS[type(command.command)](past, command.command, by)
    return finished.record_change(table, command.shoe, events)


_DECIDERS: dict[type[c.Command], Callable[[Table, Any, str], list[Event]]] = {
    c.NewShoe: dealing.new_shoe,
    c.ChooseRules: dealing.choose_rules,
    c.BurnCards: dealing.burn_cards,
    c.ToggleCutCard: dealing.toggle_cut_card,
    c.SetWagers: dealing.set_wagers,
    c.RepeatWagers: dealing.repeat_wagers,
    c.EnterLateWagers: late.enter_late_wagers,
    c.SignLateWagers: late.sign_late_wagers,
    c.DealCard: dealing.deal_card,
    c.NameCard: dealing.name_card,
    c.TakeBack: slips.take_back,
    c.ReplaceCard: slips.replace_card,
    c.WithdrawCards: slips.withdraw_cards,
    c.Settle: dealing.settle,
    c.RecordPayment: corrections.record_payment,
    c.PutRight: corrections.put_right,
    c.VoidCoup: corrections.void_coup,
    c.RuleMisdeal: rulings.rule_misdeal,
    c.RuleFaceUp: rulings.rule_face_up,
    c.Amend: corrections.amend,
    c.InFinishedShoe: _in_finished_shoe,
    c.CollectCommission: housekeeping.collect_commission,
    c.WriteOff: housekeeping.write_off,
    c.Leave: housekeeping.leave,
    c.SetDuty: housekeeping.set_duty,
    c.Enrol: housekeeping.enrol,
    c.RemoveSupervisor: housekeeping.remove_supervisor,
    c.ResetSupervisors: housekeeping.reset_supervisors,
    c.FileDispute: housekeeping.file_dispute,
    c.CountTray: housekeeping.count_tray,
    c.MoveChips: housekeeping.move_chips,
}
# The commands that always take a supervisor's PIN.
GUARDED = (
    c.ChooseRules,
    c.VoidCoup,
    c.RuleMisdeal,
    c.Amend,
    c.PutRight,
    c.SignLateWagers,
    c.WriteOff,
    c.Enrol,
    c.RemoveSupervisor,
    c.FileDispute,
)
_CHANGES_THE_COUP_IN_PLAY = (c.TakeBack, c.ReplaceCard, c.NameCard, c.EnterLateWagers)


def decide(table: Table, command: c.Command, by: str = "") -> list[Event]:
    """The events that a command causes, or a `Refusal`. The caller has checked the PIN of whoever `by` names."""
    events = _DECIDERS[type(command)](table, command, by)
    if events and needs_supervisor(table, command) and not table.pit.supervisor(by):
        if isinstance(command, _CHANGES_THE_COUP_IN_PLAY):
            raise NeedsSupervisor(
                tr("A wrong payment is on record for this coup."),
                tr("A supervisor must put it right first, or amend the coup once it is settled."),
            )
        raise NeedsSupervisor(tr("This needs a supervisor’s PIN."))
    return events


def needs_supervisor(table: Table, command: c.Command) -> bool:
    """Whether the command takes a PIN. None does until a supervisor is enrolled."""
    return bool(table.pit.supervisors) and _is_guarded(table, command)


def _is_guarded(table: Table, command: c.Command) -> bool:
    match command:
        case c.NewShoe():
            return command.rules is not None and dealing.changes_rules(table, command.rules)
        case c.MoveChips():
            return command.movement is not Movement.DROP
        case c.CountTray():
            return housekeeping.leaves_a_gap(table, command)
        case c.InFinishedShoe():
            return _is_guarded(command.shoe.table, command.command)
        case c.RecordPayment():
            return _changes_a_debt(table, command)
    if isinstance(command, _CHANGES_THE_COUP_IN_PLAY):
        return bool(table.moved) and _changes_a_debt(table, command)
    return isinstance(command, GUARDED)


def _changes_a_debt(table: Table, command: c.Command) -> bool:
    """Whether a wrong payment on record would go away, or become another."""
    try:
        events = _DECIDERS[type(command)](table, command, "")
    except Refusal:
        return False
    return not set(debts_of(table)) <= set(debts_of(reduce(apply, events, table)))


def refusal(table: Table, command: c.Command) -> Refusal | None:
    """Why the command would be refused. A PIN that can still be given is no refusal."""
    try:
        _DECIDERS[type(command)](table, command, "")
    except Refusal as refused:
        return refused
    return None
