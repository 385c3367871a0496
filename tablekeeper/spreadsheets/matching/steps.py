"""Finding a sheet's layout: each likely header is taken through the steps of `_match` until one gives results."""

from collections.abc import Sequence
from itertools import islice

from tablekeeper.spreadsheets.grid import Grid, GridRow
from tablekeeper.spreadsheets.layouts import (
    both_hands,
    card_columns,
    exports,
    grouped_headers,
    nets,
    no_header,
    shoe_strings,
    summaries,
    tallies,
    wager_columns,
)
from tablekeeper.spreadsheets.matching import finishing
from tablekeeper.spreadsheets.matching.choosing import match_plain_columns
from tablekeeper.spreadsheets.matching.contents import SheetSample
from tablekeeper.spreadsheets.matching.header_rows import SheetHeader, first_wide_row, header_above, likely_headers
from tablekeeper.spreadsheets.matching.layout import Layout
from tablekeeper.spreadsheets.matching.user_columns import headers_named, match_user_columns
from tablekeeper.spreadsheets.reading import ReadingOptions
from tablekeeper.text import tr

SAMPLE_ROWS = 2000


def find_layout(grid: Grid, reading: ReadingOptions) -> Layout:
    lines = list(islice(grid.lines(), SAMPLE_ROWS))
    if not lines:
        return Layout(0, [], problem=tr("It is empty."))
    layout = _match_likeliest(lines, reading)
    if first := no_header.first_row_of_play(layout, lines, reading):
        return _match(header_above(first, lines), lines, reading)
    return layout


def _match_likeliest(lines: Sequence[GridRow], reading: ReadingOptions) -> Layout:
    for header in likely_headers(lines, headers_named(reading)):
        layout = _match(header, lines, reading)
        if layout.gives_results:
            return layout
    return _match(first_wide_row(lines), lines, reading)


def _match(header: SheetHeader, lines: Sequence[GridRow], reading: ReadingOptions) -> Layout:
    """Each step adds to the layout. Where several find a problem, the last is the one shown."""
    names = [" ".join(name.split()) for name in header.names]
    layout = Layout(header.row, names, header.lines)
    sample = SheetSample(tallies.without_closing_tally([line for line in lines if line.row > layout.row]))

    match_user_columns(layout, reading)
    exports.set_aside_own_columns(layout)
    wager_columns.match(layout, sample, reading)
    if not reading.only_these:
        headers = grouped_headers.full_headers(layout.headers, sample)
        match_plain_columns(layout, sample, headers)
        card_columns.match(layout, sample, headers, reading)
    both_hands.match(layout, sample, reading)
    finishing.drop_incomplete_fields(layout)
    shoe_strings.match(layout, sample, reading)
    nets.drop_if_in_doubt(layout, sample, reading)
    finishing.find_card_style(layout, sample)
    finishing.suggest_winner(layout, sample, reading)
    no_header.note_coups_above_header(layout, lines)
    finishing.refuse_for_no_results(layout)
    summaries.refuse_summary(layout, sample, reading)
    return layout
