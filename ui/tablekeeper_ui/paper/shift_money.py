"""A report's tables of money."""

from collections import defaultdict
from typing import NamedTuple

from tablekeeper.audit.audited import CommissionBoxes
from tablekeeper.audit.findings import Where
from tablekeeper.audit.summary.filter import is_dated
from tablekeeper.audit.summary.totals import MoneyTally, Totals, in_seat_order
from tablekeeper.money import show_number
from tablekeeper.text import tr, trn
from tablekeeper_ui.language import show_date, show_time
from tablekeeper_ui.paper.pages import Pages
from tablekeeper_ui.paper.shift_words import NONE

MOST_ROWS = 62


class _TallyTable(NamedTuple):
    """One way to break the totals down. `column` heads the names of its `lines`."""

    heading: str
    column: str
    lines: list[tuple[str, MoneyTally]]


def say_left_out(pages: Pages, count: int) -> None:
    """Say how many lines did not fit, if any."""
    if count > 0:
        pages.paragraph(trn("{n} more is not printed.", "{n} more are not printed.", count))


def print_totals(pages: Pages, totals: Totals, named: bool) -> None:
    """Print one currency's totals. With `named`, for a report that has several, the headings always say which."""
    if not totals.all.wagers:
        return
    unit = totals.currency.symbol
    if named and not unit:
        unit = tr("no symbol")
    tables = [
        _TallyTable(tr("Totals by bet"), tr("Bet"), [(totals.labels[bet], totals.by_bet[bet]) for bet in totals.bets]),
        _TallyTable(tr("Totals by seat"), tr("Seat"), [(seat, totals.by_seat[seat]) for seat in totals.seats]),
        _TallyTable(tr("Totals by dealer"), tr("Dealer"), list(totals.by_dealer.items())),
    ]
    if len(totals.by_shoe) > 1:
        tables.append(_tallies_over_time(totals))
    for table in tables:
        if any(name for name, _ in table.lines):
            pages.heading(f"{table.heading} ({unit})" if unit else table.heading)
            _print_tallies(pages, table, totals)


def _tallies_over_time(totals: Totals) -> _TallyTable:
    """By shoe while they fit; after that by day, then by month."""
    shoes = totals.by_shoe
    if len(shoes) <= MOST_ROWS or not all(is_dated(shoe.where.at) for shoe in shoes):
        return _TallyTable(tr("Totals by shoe"), tr("Shoe"), [(_shoe_name(shoe.where), shoe.tally) for shoe in shoes])
    days = {shoe.where.at[:10] for shoe in shoes}
    periods: dict[str, MoneyTally] = defaultdict(MoneyTally)
    for shoe in shoes:
        month = shoe.where.at[:7]
        period = show_date(shoe.where.at) if len(days) <= MOST_ROWS else month
        periods[period].add(shoe.tally)
    return _TallyTable(tr("Totals by the date on which each shoe began"), tr("Date"), list(periods.items()))


def _shoe_name(where: Where) -> str:
    has_time = "T" in where.at
    return f"{where.shoe} ({show_time(where.at)})" if has_time else where.shoe


def _print_tallies(pages: Pages, table: _TallyTable, totals: Totals) -> None:
    lines = table.lines
    show = totals.currency.show
    by_coup = any(tally.coups for _, tally in lines)

    def row(name: str, tally: MoneyTally) -> list[str]:
        often_zero = [
            show(amount) if amount else NONE for amount in (tally.commission, tally.overpaid, tally.underpaid)
        ]
        count = show_number(tally.coups if by_coup else tally.wagers)
        return [name or tr("Not recorded"), count, show(tally.staked), show(tally.house_net), *often_zero]

    header = [table.column, tr("Coups") if by_coup else tr("Wagers"), tr("Staked"), tr("House win")]
    header += [tr("Commission"), tr("Overpaid"), tr("Underpaid")]
    rows = [row(name, tally) for name, tally in lines[:MOST_ROWS]]
    rows.append(row(tr("All"), totals.all))
    pages.table(header, rows, right=range(1, 7), widths=(20, 11, 17, 15, 14, 11, 12), padding=2)
    say_left_out(pages, len(lines) - MOST_ROWS)


def print_boxes(pages: Pages, totals: Totals, part_only: bool) -> None:
    """Print the commission boxes. With `part_only`, commission may have been marked or collected outside the report."""
    if not any(totals.all_boxes):
        return

    def row(name: str, boxes: CommissionBoxes) -> list[str]:
        return [name, *(totals.currency.show(amount) if amount else NONE for amount in (*boxes, boxes.owed))]

    pages.heading(tr("Commission due against collected"))
    rows = [row(seat, totals.boxes[seat]) for seat in in_seat_order(totals.boxes)]
    header = (
        tr("Seat"),
        tr("Due"),
        tr("Collected"),
        tr("Written off"),
        tr("Difference") if part_only else tr("Outstanding"),
    )
    pages.table(header, [*rows, row(tr("All"), totals.all_boxes)], right=range(1, 5), widths=(20,) * 5, padding=2)
    if part_only and any(boxes.owed for boxes in totals.boxes.values()):
        pages.paragraph(tr("Commission that was marked or collected outside this part is not counted."))
