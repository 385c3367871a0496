"""Finding a sheet's layout: each likely header is taken through the steps of `_match` until one gives results."""

from collections.abc import Sequence
from itertools import islice

from tablekeeper.spreadsheets.grid import Grid, GridRow
from tablekeeper.spreadsheets.matching import finishing
from tablekeeper.spreadsheets.matching.choosing import match_other_columns
from tablekeeper.spreadsheets.matching.contents import SheetSample
from tablekeeper.spreadsheets.matching.header_rows import SheetHeader, first_wide_row, likely_headers
from tablekeeper.spreadsheets.matching.layout import Layout
from tablekeeper.spreadsheets.matching.user_columns import headers_named, match_user_columns
from tablekeeper.spreadsheets.reading import ReadingOptions
from tablekeeper.text import tr

_SAMPLE_ROWS = 2000


def find_layout(grid: Grid, reading: ReadingOptions) -> Layout:
    lines = list(islice(grid.lines(), _SAMPLE_ROWS))
    if not lines:
        return Layout(0, [], problem=tr("It is empty."))
    for header in likely_headers(lines, headers_named(reading)):
        layout = _match(header, lines, reading)
        if layout.gives_results:
            return layout
    return _match(first_wide_row(lines), lines, reading)


def _match(header: SheetHeader, lines: Sequence[GridRow], reading: ReadingOptions) -> Layout:
    """Each step adds to the layout. Where several find a problem, the last is the one shown."""
    names = [" ".join(name.split()) for name in header.names]
    layout = Layout(header.lines[-1].row, names, header.lines)
    sample = SheetSample([line for line in lines if line.row > layout.row])

    match_user_columns(layout, reading)
    if not reading.only_these:
        match_other_columns(layout, sample)
    finishing.drop_incomplete_fields(layout)
    finishing.find_card_style(layout, sample)
    if not reading.only_these:
        finishing.suggest_winner(layout, sample)
    finishing.note_coups_above_header(layout, lines)
    if layout.gives_results or layout.problem:
        finishing.drop_header_that_is_a_coup(layout, lines)
    else:
        finishing.refuse_for_no_results(layout)
    return layout
