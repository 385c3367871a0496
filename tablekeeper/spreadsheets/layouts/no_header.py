"""Coups with no header above them: in a sheet that has none, or before its header."""

from collections.abc import Sequence

from tablekeeper.spreadsheets.cells import usual_winner
from tablekeeper.spreadsheets.grid import GridRow
from tablekeeper.spreadsheets.layouts import shoe_strings
from tablekeeper.spreadsheets.matching.contents import can_hold, is_amount
from tablekeeper.spreadsheets.matching.layout import Layout
from tablekeeper.spreadsheets.matching.user_columns import headers_named
from tablekeeper.spreadsheets.reading import RESULTS, Field, ReadingOptions
from tablekeeper.text import tr


def first_row_of_play(layout: Layout, lines: Sequence[GridRow], reading: ReadingOptions) -> GridRow | None:
    """Where the coups start, if the row that was taken for the header may not be one."""
    header = layout.header_lines[-1]
    if shoe_strings.could_apply(layout) and (first := shoe_strings.first_string(lines)):
        return first
    if headers_named(reading):
        return None
    if _is_coup(header, layout):
        return next(line for line in lines if _is_coup(line, layout))
    return header if not layout.gives_results and _holds_play(header) else None


def _holds_play(line: GridRow) -> bool:
    """Whether a row has a hand, or a result among numbers."""
    has_hand = any(can_hold(Field.PLAYER_CARDS, cell) for cell in line.cells)
    return has_hand or (any(map(usual_winner, line.cells)) and any(map(is_amount, line.cells)))


def note_coups_above_header(layout: Layout, lines: Sequence[GridRow]) -> None:
    # The header itself is one of them, if the user named a column by its first coup.
    above = [line for line in lines if line.row <= layout.row and _is_coup(line, layout)]
    if above:
        rows = ", ".join(str(line.row) for line in above)
        layout.notes.append(tr("Rows above the header look like coups, but were not read: {rows}.", rows=rows))
    # A result or a number alone may be part of a title.
    layout.unread_rows = [line.row for line in above if _results_given(line, layout).count(True) > 1]


def _is_coup(line: GridRow, layout: Layout) -> bool:
    """Whether a row gives some result, and at least half of what it gives is of the right kind."""
    given = _results_given(line, layout)
    return any(given) and given.count(True) >= given.count(False)


def _results_given(line: GridRow, layout: Layout) -> list[bool]:
    """For each result that a row gives, whether it is of the right kind."""
    texts = {field: layout.text(line, field) for field in RESULTS if layout.has(field)}
    return [can_hold(field, text) for field, text in texts.items() if text]
