"""Cells copied from a spreadsheet, as wagers."""

import re

from tablekeeper.audit.dispute_entry.wagers import LONGEST_CELL, NOTHING_PAID, TypedWager, WagerField
from tablekeeper.entry.keys import LEAVE_KEY, TAKE_KEY
from tablekeeper.errors import Refusal
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr

MOST_ROWS_PASTED = 100
_TAKEN = re.compile(rf"([0-9.,\s]*){TAKE_KEY}", re.IGNORECASE)


def copied_rows(text: str) -> list[list[str]]:
    """The cells of each copied line. Empty lines at either end, and a line of headers, are left out."""
    lines = text.strip("\r\n").splitlines()
    rows = [[cell.strip() for cell in line.split("\t")] for line in lines]
    if rows and _is_headers(rows[0]):
        del rows[0]
    if not any(map(any, rows)):
        raise Refusal(tr("There is nothing to paste."))
    if len(rows) > MOST_ROWS_PASTED or any(len(cell) > LONGEST_CELL for cells in rows for cell in cells):
        raise Refusal(tr("That is too much to paste here."), tr("To check a whole spreadsheet, open it in Review."))
    return rows


def _is_headers(cells: list[str]) -> bool:
    """Whether these are our own headers in our own order. Any others stay, to show as a wager that cannot be read."""
    headers = [cell.casefold() for cell in cells[: WagerField.PAID]]
    translated = [name.casefold() for name in (tr("SEAT"), tr("BET"), tr("STAKE"))]
    return headers in (["seat", "bet", "stake"], translated)


def fill_cells(wager: TypedWager, first: WagerField, cells: list[str], rules: HouseRules) -> None:
    """Write cells into a wager, from its `first` field on."""
    for column, text in enumerate(cells, first):
        if column == WagerField.PAID:
            _fill_paid(wager, text)
        else:
            wager.write(WagerField(column), text)
    wager.accept_name(rules)


def _fill_paid(wager: TypedWager, text: str) -> None:
    """Read `95`, `T`, `95 T` or `L`, as they would be typed."""
    taken = _TAKEN.fullmatch(text)
    wager.taken = bool(taken)
    wager.amount_taken = ""
    if taken:
        wager.paid = taken[1].strip()
    else:
        wager.paid = NOTHING_PAID if text.upper() == LEAVE_KEY else text
