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
    if not any(payout.spot == spot for payout in played.payouts):
        raise nothing_on(spot, table.rules)
    return [e.PaymentsRecorded(command.number, (e.RecordedGain.on(spot, command.gain),))]


def put_right(table: Table, command: c.PutRight, by: str) -> list[e.Event]:
    """Record that a coup's wrong payments were made good."""
    differences = _require_payable(table, command.number).differences
    if not differences:
        raise Refusal(tr("Every wager of this coup was paid as due."))
    return [e.PaymentsPutRight(command.number, _as_recorded(differences))]


def require_voidable(table: Table) -> None:
    """Refuse unless a card or a wager is out."""
    if not table.coup.size and not table.wagers:
        raise Refusal(tr("No coup is in play."), tr("To void a settled one, amend it."))


def void_coup(table: Table, command: c.VoidCoup, by: str) -> list[e.Event]:
    require_voidable(table)
    unseen = face_down_count(table.coup, table.rules.entry_order)
    return [e.CoupVoided(table.number, table.coup, required_reason(command.reason), by, unseen)]


def amend(table: Table, command: c.Amend, by: str) -> list[e.Event]:
    """Replace a settled coup's cards or wagers, and record what had been paid on it."""
    old = require_settled(table, command.number)
    payments = amended_money(table, command)
    payouts = tuple(payment.payout for payment in payments)
    if command.coup == old.coup and command.void == old.void and set(payouts) == set(old.payouts):
        raise Refusal(tr("Nothing has been changed."))
    reason = required_reason(command.reason)
    events: list[e.Event] = [e.CoupAmended(old.number, command.coup, payouts, reason, command.void, by)]
    # If no money moved, payments recorded earlier must be overwritten with what is now due.
    if payments and (command.money_moved or old.moved):
        events.append(e.PaymentsRecorded(old.number, _as_recorded(payments)))
    return events


def amended_money(table: Table, command: c.Amend) -> list[Payment]:
    """Each wager's due after an amendment, with what was paid on it as first settled."""
    for wager in command.wagers:
        require_on_layout(wager, table.rules)
    old = require_settled(table, command.number)
    payouts = _amended_payouts(table, command)
    if not command.money_moved:
        return [Payment(payout, payout.due) for payout in payouts]
    gains = {payout.spot: old.gain(payout) for payout in old.payouts}
    # Nothing was paid on a wager that the amendment adds.
    return [Payment(payout, gains.get(payout.spot, 0)) for payout in payouts]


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
