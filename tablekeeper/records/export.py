"""Settled coups as spreadsheet rows."""

import csv
from collections.abc import Iterable, Iterator
from decimal import Decimal
from pathlib import Path

from tablekeeper.errors import Unreadable
from tablekeeper.files import replacing
from tablekeeper.game.coup import Hand
from tablekeeper.table.state import Table
from tablekeeper.text import tr

COLUMNS = (
    *("shoe", "coup", "time", "dealer", "rules", "player_cards", "banker_cards", "player_total", "banker_total"),
    *("winner", "seat", "bet", "stake", "paid", "collected", "outcome", "commission", "net"),
)
Cell = str | int | Decimal


def rows_of(shoe: Table) -> Iterator[list[Cell]]:
    """One row per wager, or one for a coup that has none. Void coups are left out."""
    amount = shoe.rules.currency.decimal
    for played in shoe.scored:
        coup = played.coup
        start: list[Cell] = [shoe.shoe_number, played.number, played.at, played.dealer, shoe.rules.id]
        start += [*(" ".join(coup.hand(hand)) for hand in Hand), *map(coup.total, Hand), coup.leader.value]
        if not played.payouts:
            yield start + [""] * (len(COLUMNS) - len(start))
        for payout in played.payouts:
            gain = played.gain(payout)
            # Taking anything but the whole stake is written as a negative payment.
            paid = 0 if gain == -payout.stake == payout.due else gain
            wager: list[Cell] = [
                payout.seat,
                payout.bet,
                amount(payout.stake),
                amount(paid),
                "yes" if gain < 0 else "no",
            ]
            yield [*start, *wager, payout.outcome.value, amount(payout.commission), amount(payout.net)]


def export(shoes: Iterable[Table], target: Path) -> int:
    """Write the shoes' coups, and return how many there were."""
    if target.suffix.lower() != ".csv":
        raise Unreadable(tr("{file} must end in .csv.", file=target))
    coups = 0
    with replacing(target) as scratch, scratch.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(COLUMNS)
        for shoe in shoes:
            writer.writerows([_as_text(cell) for cell in row] for row in rows_of(shoe))
            coups += len(shoe.scored)
    return coups


def _as_text(cell: Cell) -> Cell:
    """A leading apostrophe stops a spreadsheet program from running a name as a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(("=", "+", "-", "@", "'")) else cell
