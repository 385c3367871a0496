"""Voids, amendments and payments on record. Each is appended; none edits the past."""

from tablekeeper.betting.settlement import Payment, returned
from tablekeeper.errors import Refusal
from tablekeeper.game.calls import explain
from tablekeeper.game.coup import restore
from tablekeeper.game.misdeal import unturned
from tablekeeper.table import commands as c
from tablekeeper.table import events as e
from tablekeeper.table.dealing import require_due, require_on_layout, settled_on
from tablekeeper.table.state import PlayedCoup, Table
from tablekeeper.table.words import required_reason
from tablekeeper.text import tr


def settled_coup(table: Table, number: int) -> PlayedCoup:
    if not 1 <= number < table.number:
        raise Refusal(tr("This shoe has no settled coup {number}.", number=number))
    return table.played[number - 1]


def _payable(table: Table, number: int) -> PlayedCoup:
    return require_due(table) if number == table.number else settled_coup(table, number)


def record_payment(table: Table, command: c.RecordPayment, by: str) -> list[e.Event]:
    played = _payable(table, command.number)
    if not any((each.seat, each.bet) == (command.seat, command.bet) for each in played.payouts):
        raise Refusal(tr("Seat {seat} has nothing on {bet}.", seat=command.seat, bet=table.rules.label(command.bet)))
    return [e.PaymentsRecorded(command.number, (e.RecordedGain(command.seat, command.bet, command.gain),))]


def put_right(table: Table, command: c.PutRight, by: str) -> list[e.Event]:
    played = _payable(table, command.number)
    if not played.differences:
        raise Refusal(tr("Every wager of this coup was paid as due."))
    moved = tuple(e.RecordedGain(each.seat, each.bet, played.gain(each)) for each, _ in played.differences)
    return [e.PaymentsPutRight(command.number, moved)]


def require_voidable(table: Table) -> None:
    if not table.coup.size and not table.wagers:
        raise Refusal(tr("No coup is in play. To void a settled one, amend it."))


def void_coup(table: Table, command: c.VoidCoup, by: str) -> list[e.Event]:
    require_voidable(table)
    unseen = unturned(table.coup, table.rules.entry_order)
    return [e.CoupVoided(table.number, table.coup, required_reason(command.reason), by, unseen)]


def amended_money(table: Table, command: c.Amend) -> list[Payment]:
    """Each wager's due after an amendment, with what was paid on it as first settled."""
    for wager in command.wagers:
        require_on_layout(wager, table.rules)
    wagers = [wager for wager in {(each.seat, each.bet): each for each in command.wagers}.values() if wager.stake]
    coup, names, old = restore(command.coup)[0], table.rules.names, settled_coup(table, command.number)
    if coup.next and not command.void:
        raise Refusal(f"{tr('{hand} is owed a card.', hand=names.of(coup.next))} {explain(coup, names)}")
    if coup != command.coup and not command.void:
        raise Refusal(f"{tr('These hands break the tableau.')} {explain(coup, names)}")
    payouts = tuple(map(returned, wagers)) if command.void else settled_on(table, wagers, coup)
    gains = {(each.seat, each.bet): old.gain(each) for each in old.payouts}
    return [Payment(each, gains.get((each.seat, each.bet), 0) if command.money_moved else each.due) for each in payouts]


def amend(table: Table, command: c.Amend, by: str) -> list[e.Event]:
    old, money = settled_coup(table, command.number), amended_money(table, command)
    payouts = tuple(payout for payout, _ in money)
    if (command.coup, set(payouts), command.void) == (old.coup, set(old.payouts), old.void):
        raise Refusal(tr("Nothing has been changed."))
    amended = e.CoupAmended(old.number, command.coup, payouts, required_reason(command.reason), command.void, by)
    if not money or not (command.money_moved or old.moved):
        return [amended]
    return [
        amended,
        e.PaymentsRecorded(old.number, tuple(e.RecordedGain(each.seat, each.bet, gain or 0) for each, gain in money)),
    ]
