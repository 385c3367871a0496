"""Voids, amendments and payments on record. Each is appended; none edits the past."""

from collections.abc import Iterable

from tablekeeper.betting.bets import Spot
from tablekeeper.betting.settlement import Payment, Payout, returned
from tablekeeper.errors import Refusal
from tablekeeper.game.calls import Names, explain
from tablekeeper.game.coup import Coup, restore
from tablekeeper.game.misdeal import face_down_count
from tablekeeper.table import commands as c
from tablekeeper.table import events as e
from tablekeeper.table.dealing import nothing_on, require_due, require_on_layout, require_payouts
from tablekeeper.table.payments import paid_as_felt, paid_as_screen
from tablekeeper.table.state import PlayedCoup, Table, standing_wagers
from tablekeeper.table.words import required_reason
from tablekeeper.text import tr


def require_settled(table: Table, number: int) -> PlayedCoup:
    """The settled coup of that number, or a refusal."""
    if not 1 <= number < table.number:
        raise Refusal(tr("This shoe has no settled coup {number}.", number=number))
    return table.played_coup(number)


def _require_payable(table: Table, number: int) -> PlayedCoup:
    """A coup that has a result: a settled one, or the one in play once it is complete."""
    return require_due(table) if number == table.number else require_settled(table, number)


def _as_recorded(payments: Iterable[Payment]) -> tuple[e.RecordedGain, ...]:
    return tuple(e.RecordedGain.on(payment.payout.spot, payment.gain or 0) for payment in payments)


def record_payment(table: Table, command: c.RecordPayment, by: str) -> list[e.Event]:
    """Record what was really paid or taken on one wager."""
    played = _require_payable(table, command.number)
    spot = Spot(command.seat, command.bet)
    if not any(payment.payout.spot == spot for payment in played.payments):
        raise nothing_on(spot, table.rules)
    return [e.PaymentsRecorded(command.number, (e.RecordedGain.on(spot, command.gain),), by)]


def put_right(table: Table, command: c.PutRight, by: str) -> list[e.Event]:
    """Record that a coup's wrong payments were made good, for one seat or for all."""
    differences = _require_payable(table, command.number).differences
    if not differences:
        raise Refusal(tr("Every wager of this coup was paid as due."))
    chosen = [payment for payment in differences if command.seat in (None, payment.payout.seat)]
    if not chosen:
        raise Refusal(tr("Seat {seat} was paid as due in this coup.", seat=command.seat))
    return [e.PaymentsPutRight(command.number, _as_recorded(chosen), by)]


def require_voidable(table: Table) -> None:
    """Refuse unless a card or a wager is out."""
    if not table.coup.size and not table.wagers:
        raise Refusal(tr("No coup is in play."), tr("To void a settled one, amend it."))


def void_coup(table: Table, command: c.VoidCoup, by: str) -> list[e.Event]:
    require_voidable(table)
    reason = required_reason(command.reason)
    if not command.dealt:
        _require_no_ruling(table, table.number)
        return [e.CoupVoided(table.number, table.coup, reason, by, dealt=False)]
    unseen = face_down_count(table.coup, table.rules.entry_order)
    return [e.CoupVoided(table.number, table.coup, reason, by, unseen)]


def _require_no_ruling(table: Table, number: int) -> None:
    if table.last_ruling(number):
        raise Refusal(tr("This coup was dealt: a misdeal was ruled on it."), tr("Its cards stay out of the shoe."))


def amend(table: Table, command: c.Amend, by: str) -> list[e.Event]:
    """Replace a settled coup's cards or wagers, and record what had been paid on it."""
    old = require_settled(table, command.number)
    new = _amended(table, command)
    if new.coup == old.coup and new.void == old.void and set(new.payouts) == set(old.payouts):
        raise Refusal(tr("Nothing has been changed."))
    reason = required_reason(command.reason)
    as_felt = not command.money_moved
    return [e.CoupAmended(old.number, new.coup, new.payouts, reason, new.void, by, new.moved, as_felt)]


def amended_money(table: Table, command: c.Amend) -> list[Payment]:
    """Each wager's due after an amendment, with what was paid on it. A wager amended away has a stake of 0."""
    new = _amended(table, command)
    return [Payment(payment.payout, new.gain(payment.payout)) for payment in new.payments]


def _amended(table: Table, command: c.Amend) -> PlayedCoup:
    """The coup as an amendment would leave it."""
    for wager in command.wagers:
        require_on_layout(wager, table.rules)
    old = require_settled(table, command.number)
    payouts = _amended_payouts(table, command)
    moved = paid_as_screen(old, payouts) if command.money_moved else paid_as_felt(old, payouts)
    coup = command.coup
    if command.void and not command.dealt:
        _require_no_ruling(table, command.number)
        coup = Coup()
    return PlayedCoup(old.number, coup, payouts, moved, void=command.void)


def _amended_payouts(table: Table, command: c.Amend) -> tuple[Payout, ...]:
    wagers = standing_wagers(command.wagers)
    if command.void:
        return tuple(map(returned, wagers))
    _require_rightly_dealt(command.coup, table.rules.names)
    return require_payouts(table, wagers, command.coup)


def _require_rightly_dealt(laid: Coup, names: Names) -> None:
    restored, _ = restore(laid)
    if restored.next:
        raise Refusal(tr("{hand} is owed a card.", hand=names.of(restored.next)), explain(restored, names))
    if restored != laid:
        raise Refusal(tr("These hands break the tableau."), explain(restored, names))
