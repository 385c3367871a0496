"""A column of gains and losses. It is not read if its cells show a running sum, or the other party's gain."""

from collections.abc import Iterator
from decimal import Decimal

from tablekeeper.game.coup import Winner
from tablekeeper.spreadsheets.cells import usual_winner
from tablekeeper.spreadsheets.grid import GridRow
from tablekeeper.spreadsheets.matching.contents import SheetSample, amount_in
from tablekeeper.spreadsheets.matching.layout import Layout, column_options
from tablekeeper.spreadsheets.reading import NETS, Field, ReadingOptions
from tablekeeper.text import tr

# In fewer rows than this, a few wrong payments could look like another kind of column.
_FEWEST_ROWS = 3
_HANDS = (Winner.PLAYER, Winner.BANKER)


def drop_if_in_doubt(layout: Layout, sample: SheetSample, reading: ReadingOptions) -> None:
    for field in NETS:
        if not layout.has(field) or reading.chose(field):
            continue
        (column,) = layout.columns[field]
        if _is_for_other_rows(layout, sample, column) or _has_wrong_signs(layout, sample, field):
            del layout.columns[field]
            layout.advice[column] = tr(
                "If it is each row’s gain for the bettor, give {bettor}; if for the house, {house}.",
                bettor=column_options(Field.NET, column),
                house=column_options(Field.HOUSE_NET, column),
            )


def _is_for_other_rows(layout: Layout, sample: SheetSample, column: int) -> bool:
    """Whether it is under a third of the time that a row's amount is of about the size of the row's stakes."""
    fitting = []
    for line in sample.lines:
        stakes = [amount_in(line.cell(place)) or Decimal() for place in layout.columns_of(Field.STAKE)]
        net = amount_in(line.cell(column))
        if any(stakes) and net != 0:
            fitting.append(net is not None and max(stakes) / 4 <= abs(net) <= sum(stakes))
    return len(fitting) >= _FEWEST_ROWS and 2 * fitting.count(True) < fitting.count(False)


def _has_wrong_signs(layout: Layout, sample: SheetSample, field: Field) -> bool:
    """Whether most winners are shown as losing, and most losers as winning."""
    agreeing = []
    for line in sample.lines:
        winner = usual_winner(layout.text(line, Field.WINNER))
        backed = list(_bets_backed(layout, line))
        net = amount_in(layout.text(line, field))
        if net and winner in _HANDS and len(backed) == 1 and backed[0] in _HANDS:
            bettor_gained = (net > 0) == (field is Field.NET)
            agreeing.append(bettor_gained == (backed[0] is winner))
    return len(agreeing) >= _FEWEST_ROWS and agreeing.count(False) > 2 * agreeing.count(True)


def _bets_backed(layout: Layout, line: GridRow) -> Iterator[Winner | None]:
    """The result that each of a row's wagers is on. It is None for a side bet."""
    for column in layout.columns_of(Field.BET):
        if line.cell(column):
            yield usual_winner(line.cell(column))
    for group in layout.wagers:
        if group.bet and Field.STAKE in group.columns and amount_in(line.cell(group.columns[Field.STAKE])):
            yield usual_winner(group.bet)
