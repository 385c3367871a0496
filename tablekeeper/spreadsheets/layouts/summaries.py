"""A sheet that counts results instead of listing coups: `Banker, 0.47`, or `Shoe 1, 4, 5, 1`."""

import re
from collections import Counter

from tablekeeper.game.coup import Winner
from tablekeeper.spreadsheets.cells import usual_winner
from tablekeeper.spreadsheets.layouts.count_tables import FIGURE
from tablekeeper.spreadsheets.matching.contents import ColumnContents, SheetSample
from tablekeeper.spreadsheets.matching.layout import Layout
from tablekeeper.spreadsheets.reading import HANDS, RESULTS, TOTALS, Field, ReadingOptions
from tablekeeper.spreadsheets.words.known import COUNTS, any_of
from tablekeeper.text import tr

_COUNT_WORD = re.compile(f"{any_of(COUNTS)}|%", re.IGNORECASE)
# A summary may count the results apart for each of these.
_COUNTED_BY = (Field.SHOE, Field.DATE, Field.TABLE, Field.DEALER)


def refuse_summary(layout: Layout, sample: SheetSample, reading: ReadingOptions) -> None:
    """Unmatch a summary's results, so that it is refused or, among other sheets, not read."""
    said_so = not reading.only_these and any(map(reading.chose, RESULTS))
    if said_so or layout.has(*HANDS) or layout.has(Field.TIME):
        return
    if _counts_down_the_rows(layout, sample) or _counts_across_the_columns(layout, sample):
        layout.drop(*RESULTS)
        layout.problem = tr("It counts or sums up results, and lists no coups.")


def _counts_down_the_rows(layout: Layout, sample: SheetSample) -> bool:
    """Whether each result is named once, with a figure beside it."""
    if not layout.has(Field.WINNER) or layout.has(*TOTALS):
        return False
    named = [line for line in sample.lines if usual_winner(layout.text(line, Field.WINNER))]
    bets = [column for column in layout.free_columns if sample.column(column).names_bets()]
    group: tuple[str, ...] = ()
    seen: Counter[tuple[object, ...]] = Counter()
    for line in named:
        keys = tuple(layout.text(line, field) for field in _COUNTED_BY)
        group = keys if any(keys) else group
        seen[(*group, *map(line.cell, bets)), usual_winner(layout.text(line, Field.WINNER))] += 1
    if not seen or max(seen.values()) > 1:
        return False
    names_all = len({winner for _, winner in seen}) == len(Winner)
    is_by_coup = layout.has(Field.BET) or any(
        ColumnContents(line.cell(column) for line in named).is_counter() for column in layout.columns_of(Field.COUP)
    )
    columns = [column for column in range(len(layout.headers)) if column not in layout.columns_of(*_COUNTED_BY)]
    figures = [column for column in columns if all(FIGURE.fullmatch(line.cell(column)) for line in named)]
    counted = [column for column in figures if not ColumnContents(line.cell(column) for line in named).is_counter()]
    has_count_word = any(_COUNT_WORD.search(layout.headers[column]) for column in figures) and len(named) > 1
    return not is_by_coup and (has_count_word or (names_all and bool(counted)))


def _counts_across_the_columns(layout: Layout, sample: SheetSample) -> bool:
    """Whether what look like the two totals have a count of ties beside them."""
    if layout.has(Field.WINNER) or layout.has(Field.COUP) or not layout.has(*TOTALS):
        return False
    for column in layout.free_columns:
        contents = sample.column(column)
        if usual_winner(layout.headers[column]) is Winner.TIE and any(contents.amounts):
            # A column that marks the tied coups has a 1 only where the totals are equal.
            marked = [line for line in sample.lines if line.cell(column) not in ("", "0")]
            return any(layout.text(line, TOTALS[0]) != layout.text(line, TOTALS[1]) for line in marked)
    return False
