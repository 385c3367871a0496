"""What still waits for someone, in this shoe or an earlier one: money owed, and late wagers to sign for."""

from msgspec.structs import replace

from tablekeeper.table.pit import CoupNumber, Debt, Pit
from tablekeeper.table.state import Table


def money_owed(table: Table) -> list[Debt]:
    """Every wrong payment that has not been put right, oldest first."""
    return [*table.pit.debts, *debts_of(table)]


def unsigned_coups(table: Table) -> list[CoupNumber]:
    """The coups with a late wager that a supervisor could sign for, oldest first."""
    return [*table.pit.unsigned, *unsigned_of(table)] if table.pit.supervisors else []


def debts_of(table: Table) -> list[Debt]:
    """The wrong payments of this shoe alone."""
    coups = table.payable if table.moved else table.played
    return [
        Debt(table.shoe_number, played.number, payment.payout.seat, payment.payout.bet, payment.overpaid)
        for played in coups
        for payment in played.differences
    ]


def unsigned_of(table: Table) -> list[CoupNumber]:
    """The coups of this shoe alone with a late wager that nobody has signed for."""
    numbers = range(1, table.number + 1)
    return [CoupNumber(table.shoe_number, number) for number in numbers if table.unsigned_in(number)]


def pit_after_shoe(table: Table) -> Pit:
    """The pit for the shoe that follows this one: it takes over all that is outstanding."""
    # A shoe that played no coup is opened again under its own number, and cannot be taken up later.
    if not table.played:
        return table.pit
    return replace(table.pit, debts=tuple(money_owed(table)), unsigned=tuple(unsigned_coups(table)))
