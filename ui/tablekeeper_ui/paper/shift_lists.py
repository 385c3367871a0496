"""A report's lists: incidents, tables, trays and slips. Each prints at `most` so many lines, the gravest first."""

from collections.abc import Callable, Collection, Sequence
from fractions import Fraction
from math import ceil
from typing import TypeVar

from tablekeeper.audit.audited import TrayPeriod
from tablekeeper.audit.findings import BROKEN_RECORD_KINDS, FindingKind
from tablekeeper.audit.review.lines import IncidentLine
from tablekeeper.audit.review.shift import Takings
from tablekeeper.audit.summary.files import Audit
from tablekeeper.money import Currency, show_number
from tablekeeper.table.pit import Movement, Slip
from tablekeeper.table.tray import gap_words, itemised, lines_by_count, lines_by_journal, movement_name
from tablekeeper.text import tr
from tablekeeper_ui.language import show_date, show_time
from tablekeeper_ui.paper.pages import Pages
from tablekeeper_ui.paper.shift_words import NONE, shortened, table_words, when

_Listed = TypeVar("_Listed")
_GRAVEST_KINDS = {*BROKEN_RECORD_KINDS, FindingKind.UNCHECKED, FindingKind.LATE_WAGER}
_LONGEST_PLACE = 90
_MOST_ROOMY_COLUMNS = 7
_SLIPS_ABREAST = 4


def gravest_first(lines: Sequence[IncidentLine]) -> list[int]:
    """The lines' indexes: what puts the record in doubt and late wagers first, then the largest amounts."""

    def rank(index: int) -> tuple[bool, bool, int]:
        kinds = lines[index].kinds
        return FindingKind.ALTERED not in kinds, _GRAVEST_KINDS.isdisjoint(kinds), -lines[index].amount

    return sorted(range(len(lines)), key=rank)


def _chosen(listed: Sequence[_Listed], most: int, gravity: Callable[[_Listed], tuple[int, ...]]) -> list[_Listed]:
    """Those that fit, in their order: the gravest, then the latest."""
    ranked = sorted(range(len(listed)), key=lambda index: (gravity(listed[index]), index), reverse=True)
    return [listed[index] for index in sorted(ranked[:most])]


def counted(heading: str, shown: int, count: int) -> str:
    """A heading that says so when its list is not whole."""
    if shown >= count:
        return heading
    return tr("{heading}: {shown} of {count} shown", heading=heading, shown=shown, count=show_number(count))


def _print_filled(
    pages: Pages, header: Sequence[str], rows: Sequence[Sequence[str]], right: Collection[int], widths: Sequence[int]
) -> None:
    """Print the columns that have something in them. One of width 0 takes the room that is left."""
    kept = [column for column in range(len(header)) if any(row[column] for row in rows)]
    if not kept:
        return
    spare = 100 - sum(widths[column] for column in kept) if widths else 0
    pages.table(
        [header[column] for column in kept],
        [[row[column] for column in kept] for row in rows],
        right=[place for place, column in enumerate(kept) if column in right],
        widths=[widths[column] or spare for column in kept] if widths else (),
        padding=2,
        dense=len(kept) > _MOST_ROOMY_COLUMNS,
    )


def print_incidents(pages: Pages, lines: Sequence[IncidentLine], kind: str, audit: Audit, longest: int) -> None:
    """Print findings or corrections. `kind` heads their labels, and an account is cut at `longest` characters."""

    def row(line: IncidentLine) -> list[str]:
        place = shortened(line.place[:1].upper() + line.place[1:], _LONGEST_PLACE)
        who = " · ".join(filter(None, [shortened(when(line.where.at, audit)), shortened(line.where.dealer)]))
        amounts = line.difference.replace(" · ", "\n")
        return ["\n".join(filter(None, [place, who])), line.label, shortened(line.message, longest), amounts]

    header = (tr("Where"), kind, tr("What happened"), tr("Amount"))
    _print_filled(pages, header, list(map(row, lines)), right=[3], widths=(30, 14, 0, 10))


def hold_words(hold: Fraction | None) -> str:
    """A percentage to one decimal."""
    if hold is None:
        return NONE
    tenths = Currency(decimals=1)
    return f"{tenths.show(round(hold * 1000))}%"


def print_tables(pages: Pages, tables: Sequence[Takings], most: int, several_currencies: bool) -> None:
    def row(takings: Takings) -> list[str]:
        show = takings.currency.show
        return [
            table_words(takings.table),
            takings.currency.symbol if several_currencies else "",
            show_number(takings.tally.coups),
            show(takings.drop) if takings.trays else "",
            show(takings.tally.house_net),
            hold_words(takings.hold) if takings.trays else "",
            show(takings.theoretical),
            ", ".join(takings.gaps) or (tr("Not closed") if takings.trays else ""),
        ]

    shown = _chosen(tables, most, lambda takings: (sum(abs(period.gap or 0) for period in takings.trays),))
    pages.heading(counted(tr("Tables"), len(shown), len(tables)))
    header = (tr("Table"), tr("Currency"), tr("Coups"), tr("Drop"), tr("Win as due"), tr("Hold"), tr("Theoretical win"))
    _print_filled(pages, (*header, tr("Tray gap")), list(map(row, shown)), right=range(2, 8), widths=())


def print_trays(pages: Pages, audit: Audit, most: int) -> None:
    """Print the trays under the names and with the figures that the tray's dialog gave them."""
    if len(audit.trays) == 1:
        _print_only_tray(pages, audit.trays[0], audit)
        return
    shown = _chosen(audit.trays, most, lambda period: (abs(period.gap or 0), not period.closed))
    pages.heading(counted(tr("Trays"), len(shown), len(audit.trays)))
    adjusted = any(period.tray.win != period.tray.expected_win for period in shown)
    several_currencies = len({period.currency for period in audit.trays}) > 1

    def row(period: TrayPeriod) -> list[str]:
        tray = period.tray
        show = period.currency.show
        names = [table_words(period.table) if len(audit.tables) > 1 else ""]
        names.append(period.currency.symbol if several_currencies else "")
        return [
            " · ".join(filter(None, [*names, _span(period, audit)])),
            *map(show, (tray.opening, tray.fills, tray.credits, tray.drop)),
            NONE if tray.closing is None else show(tray.closing),
            show(tray.win),
            show(tray.expected_win) if adjusted else "",
            NONE if period.gap is None else gap_words(period.gap, period.currency),
        ]

    header = [tr("Period"), tr("Opening"), tr("Fills"), tr("Credits"), tr("Drop"), tr("Closing")]
    header += [tr("Win by the journal"), tr("Win to expect"), tr("Gap")]
    _print_filled(pages, header, list(map(row, shown)), right=range(1, 9), widths=(0, 10, 11, 9, 10, 10, 10, 10, 11))
    if adjusted:
        pages.small_print(
            tr(
                "Gap = closing + credits + drop − opening − fills − win to expect, which is the win by the journal "
                "less commission not collected and overpayments on record."
            )
        )
    else:
        pages.small_print(tr("Gap = closing + credits + drop − opening − fills − win by the journal."))


def _span(period: TrayPeriod, audit: Audit) -> str:
    opened = when(period.opened, audit) or tr("Opened earlier")
    closed = when(period.closed, audit) or tr("Not closed")
    if period.closed and show_date(period.closed) == show_date(period.opened):
        closed = show_time(period.closed)
    return f"{opened} – {closed}"


def _print_only_tray(pages: Pages, period: TrayPeriod, audit: Audit) -> None:
    """The dialog's two sums side by side: by the count, and by the journal."""
    tray = period.tray
    show = period.currency.show
    by_count = [(label, show(amount)) for label, amount in lines_by_count(tray, tray.closing)]
    by_journal = [(label, show(amount)) for label, amount in lines_by_journal(tray)]
    if period.gap is not None:
        by_journal.append((tr("Gap"), gap_words(period.gap, period.currency)))
    # Level at the foot, where the two results meet.
    by_journal = [("", "")] * (len(by_count) - len(by_journal)) + by_journal
    table = table_words(period.table) if len(audit.tables) > 1 else ""
    pages.heading(" · ".join(filter(None, [tr("Tray"), table, _span(period, audit)])))
    rows = [(*left, "", *right) for left, right in zip(by_count, by_journal, strict=True)]
    pages.table((), rows, right=(1, 4), widths=(27, 16, 5, 34, 18), padding=1)
    if period.gap:
        pages.paragraph(period.verdict)


def print_slips(pages: Pages, audit: Audit, most: int, *, brief: bool = False) -> None:
    """With `brief`, one table's many slips go several to a line, without their times."""
    slips = [(period, slip) for period in audit.trays for slip in itemised(period.tray)]
    if not slips:
        return
    shown = _chosen(slips, most, lambda each: (bool(each[0].gap),))
    pages.heading(counted(tr("Fills and credits"), len(shown), len(slips)))
    if brief and len(slips) > _SLIPS_ABREAST and len(audit.tables) <= 1:
        _print_slips_abreast(pages, shown)
        return
    rows = [
        [
            table_words(period.table) if len(audit.tables) > 1 else "",
            when(slip.at, audit) or tr("Earlier, as a total"),
            movement_name(slip.movement),
            slip.number or NONE,
            shortened(slip.by),
            period.currency.show(slip.amount),
        ]
        for period, slip in shown
    ]
    header = (tr("Table"), tr("Time"), tr("Kind"), tr("Slip number"), tr("Supervisor"), tr("Amount"))
    _print_filled(pages, header, rows, right=[5], widths=())


def _print_slips_abreast(pages: Pages, slips: Sequence[tuple[TrayPeriod, Slip]]) -> None:
    """In order down each column, the fills before the credits."""
    cells = [
        f"{movement_name(slip.movement)} {slip.number}".strip() + f": {period.currency.show(slip.amount)}"
        for period, slip in sorted(slips, key=lambda each: each[1].movement is Movement.CREDIT)
    ]
    depth = ceil(len(cells) / _SLIPS_ABREAST)
    cells += [""] * (depth * _SLIPS_ABREAST - len(cells))
    widths = [100 // _SLIPS_ABREAST] * _SLIPS_ABREAST
    pages.table((), [cells[line::depth] for line in range(depth)], widths=widths, padding=1, dense=True)
