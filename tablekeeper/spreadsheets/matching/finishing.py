"""The steps that follow the choice of columns: dropping what cannot be used, and telling the user."""

from collections.abc import Sequence

from tablekeeper.errors import Ambiguous
from tablekeeper.spreadsheets.card_style import card_style
from tablekeeper.spreadsheets.cells import usual_winner
from tablekeeper.spreadsheets.grid import GridRow
from tablekeeper.spreadsheets.matching.contents import SheetSample, can_hold, is_amount
from tablekeeper.spreadsheets.matching.layout import Layout
from tablekeeper.spreadsheets.matching.meanings import meanings
from tablekeeper.spreadsheets.matching.user_columns import headers_named
from tablekeeper.spreadsheets.reading import HANDS, RESULTS, WAGER, Field, ReadingOptions
from tablekeeper.text import quote, tr


def drop_incomplete_fields(layout: Layout) -> None:
    """Drop fields with no column, one hand without the other, and wagers without both a bet and a stake."""
    layout.columns = {field: columns for field, columns in layout.columns.items() if columns}
    if layout.has(Field.PLAYER_CARDS) != layout.has(Field.BANKER_CARDS) and layout.gives_results:
        layout.notes.append(tr("Only one hand’s cards have a column, so no cards were checked."))
        layout.drop(*HANDS)
    if layout.has(Field.BET, Field.STAKE):
        return
    if layout.wagers:
        layout.drop(Field.BET, Field.COLLECTED)
    elif any(map(layout.has, WAGER)):
        layout.notes.append(tr("Wagers were not checked: they need a column for the bet and one for the stake."))
        layout.has_partial_wagers = True
        layout.drop(Field.SEAT, *WAGER)


def find_card_style(layout: Layout, sample: SheetSample) -> None:
    hands = [[layout.cells(line, hand) for line in sample.lines] for hand in HANDS]
    try:
        layout.cards = card_style([cells for rows in hands for cells in rows if cells])
    except Ambiguous as error:
        layout.problem = str(error)


def suggest_winner(layout: Layout, sample: SheetSample, reading: ReadingOptions) -> None:
    """A column of results under an unknown name could as well be someone's guesses, so it is only pointed out."""
    if layout.has(Field.WINNER) or reading.only_these:
        return
    for column in layout.free_columns:
        header = layout.headers[column]
        contents = sample.column(column)
        if header and not meanings(header) and contents.cells and contents.fits(Field.WINNER):
            layout.notes.append(
                tr("If {header} is the winner, give --column winner=#{place}.", header=quote(header), place=column + 1)
            )
            return


def note_coups_above_header(layout: Layout, lines: Sequence[GridRow]) -> None:
    # The header itself is one of them, if the user named a column by its first coup.
    above = [line for line in lines if line.row <= layout.row and is_coup(line, layout)]
    if above:
        rows = ", ".join(str(line.row) for line in above)
        layout.notes.append(tr("Rows above the header look like coups, but were not read: {rows}.", rows=rows))
    # A result or a number alone may be part of a title.
    layout.unread_rows = [line.row for line in above if _results_given(line, layout).count(True) > 1]


def refuse_for_no_results(layout: Layout) -> None:
    if layout.gives_results or layout.problem:
        return
    if layout.header_lines:
        how = [layout.headers_sentence(), tr("Say which is which, as in --column winner=HEADER.")]
    else:
        how = [tr("It has no header. Give each column by its place, as in --column winner=#3 for the third.")]
    sentences = [tr("No columns give both hands, both totals or the winner."), *how, *layout.advice.values()]
    layout.problem = " ".join(sentences)


def header_that_is_play(layout: Layout, reading: ReadingOptions) -> GridRow | None:
    """The row taken for a header, if it holds a hand, or a result among numbers, and the user named no header."""
    line = layout.header_lines[-1]
    has_hand = any(can_hold(Field.PLAYER_CARDS, cell) for cell in line.cells)
    has_result = any(map(usual_winner, line.cells)) and any(map(is_amount, line.cells))
    return line if (has_hand or has_result) and not headers_named(reading) else None


def is_coup(line: GridRow, layout: Layout) -> bool:
    """Whether a row gives some result, and at least half of what it gives is of the right kind."""
    given = _results_given(line, layout)
    return any(given) and given.count(True) >= given.count(False)


def _results_given(line: GridRow, layout: Layout) -> list[bool]:
    """For each result that a row gives, whether it is of the right kind."""
    texts = {field: layout.text(line, field) for field in RESULTS if layout.has(field)}
    return [can_hold(field, text) for field, text in texts.items() if text]
