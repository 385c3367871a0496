"""What may be done with the commission boxes, the staff and the tray."""

from tablekeeper.errors import Refusal
from tablekeeper.table import commands as c
from tablekeeper.table import events as e
from tablekeeper.table.dealing import require_between_coups
from tablekeeper.table.pit import Movement, Supervisor
from tablekeeper.table.state import Table
from tablekeeper.table.words import LONGEST_NAME, plain_words, required_reason
from tablekeeper.text import quote, tr

LONGEST_SLIP_NUMBER = 20
MOST_OF_A_CHIP = 1_000_000


def _require_owed(table: Table, seat: str, amount: int) -> None:
    """Refuse unless the amount is all or part of the seat's box. Both are negative where the house owes."""
    owed = table.pit.owed.get(seat, 0)
    if not owed:
        raise Refusal(tr("Seat {seat} owes no commission.", seat=seat))
    if not (0 < amount <= owed or owed <= amount < 0):
        show = table.rules.currency.show
        raise Refusal(tr("Seat {seat} owes {owed}, not {amount}.", seat=seat, owed=show(owed), amount=show(amount)))


def collect_commission(table: Table, command: c.CollectCommission, by: str) -> list[e.Event]:
    _require_owed(table, command.seat, command.amount)
    return [e.CommissionCollected(command.seat, command.amount)]


def write_off(table: Table, command: c.WriteOff, by: str) -> list[e.Event]:
    _require_owed(table, command.seat, command.amount)
    return [e.CommissionWrittenOff(command.seat, command.amount, required_reason(command.reason), by)]


def leave(table: Table, command: c.Leave, by: str) -> list[e.Event]:
    """Let a bettor leave, once their box is clear and they have no wager out."""
    seat = command.seat
    owed = table.pit.owed.get(seat, 0)
    amount = table.rules.currency.show(abs(owed))
    if owed > 0:
        raise Refusal(tr("Seat {seat} owes {owed} in commission.", seat=seat, owed=amount), tr("Collect it first."))
    if owed < 0:
        raise Refusal(
            tr("Seat {seat} is owed {owed} in commission.", seat=seat, owed=amount), tr("Give it back first.")
        )
    if any(wager.seat == seat for wager in table.wagers):
        raise Refusal(tr("Seat {seat} has a wager on the layout.", seat=seat))
    return [e.BettorLeft(seat)]


def set_duty(table: Table, command: c.SetDuty, by: str) -> list[e.Event]:
    """Name the dealer and the table. Nothing is recorded if neither changes."""
    dealer = plain_words(command.dealer, LONGEST_NAME)
    table_name = plain_words(command.table, LONGEST_NAME)
    if dealer == table.pit.dealer and table_name == table.pit.table:
        return []
    return [e.DutyChanged(dealer, table_name)]


def enrol(table: Table, command: c.Enrol, by: str) -> list[e.Event]:
    name = plain_words(command.supervisor.name, LONGEST_NAME)
    if not name:
        raise Refusal(tr("Give the supervisor’s name."))
    return [e.SupervisorEnrolled(Supervisor(name, command.supervisor.pin_hash), by)]


def remove_supervisor(table: Table, command: c.RemoveSupervisor, by: str) -> list[e.Event]:
    if not table.pit.supervisor(command.name):
        raise Refusal(tr("No supervisor is called {name}.", name=quote(command.name)))
    return [e.SupervisorRemoved(command.name, by)]


def reset_supervisors(table: Table, command: c.ResetSupervisors, by: str) -> list[e.Event]:
    if not table.pit.supervisors:
        raise Refusal(tr("No supervisor is enrolled."))
    return [e.SupervisorsReset(required_reason(command.reason))]


def file_dispute(table: Table, command: c.FileDispute, by: str) -> list[e.Event]:
    if not command.dispute.dealer:
        raise Refusal(tr("Name the dealer."), tr("A dispute is filed under the dealer’s name."))
    return [e.DisputeFiled(command.dispute, by)]


def count_tray(table: Table, command: c.CountTray, by: str) -> list[e.Event]:
    """Open the tray with a count, or close it if it is open."""
    require_between_coups(table)
    if not all(value > 0 and 0 <= count <= MOST_OF_A_CHIP for value, count in command.chips):
        raise Refusal(tr("A count is a whole number of chips, from 0 to {most}.", most=MOST_OF_A_CHIP))
    chips = tuple((value, count) for value, count in command.chips if count)
    return [e.TrayCounted(chips, closing=table.pit.open_tray is not None, by=by)]


def leaves_a_gap(table: Table, command: c.CountTray) -> bool:
    """Whether the count closes the tray with more or less than the journal expects."""
    tray = table.pit.open_tray
    return tray is not None and tray.gap(e.TrayCounted(command.chips).total) != 0


def move_chips(table: Table, command: c.MoveChips, by: str) -> list[e.Event]:
    """Record a fill, a credit or the drop."""
    tray = table.pit.open_tray
    if tray is None:
        raise Refusal(tr("Count the opening tray first."))
    if not command.amount or tray.moved(command.movement) + command.amount < 0:
        raise Refusal(tr("Enter an amount."), tr("A minus corrects an earlier entry, and cannot exceed it."))
    number = " ".join(command.slip.split())
    if number and command.movement is not Movement.DROP:
        _check_slip(number, command.amount, tray.on_slip(command.movement, number))
    return [e.TrayMoved(command.movement, command.amount, by, number)]


def _check_slip(number: str, amount: int, entered: int) -> None:
    """A slip that is entered twice would show as a gap at the closing count."""
    if len(number) > LONGEST_SLIP_NUMBER:
        raise Refusal(tr("A slip number has at most {most} characters.", most=LONGEST_SLIP_NUMBER))
    if amount > 0 and entered:
        raise Refusal(
            tr("Slip {number} is already entered.", number=number),
            tr("To change it, first enter its amount with a minus."),
        )
    if entered + amount < 0:
        raise Refusal(tr("Slip {number} was not entered for that much.", number=number))
