"""The steps that follow the choice of columns: dropping what cannot be used, and telling the user."""

from collections.abc import Sequence

from tablekeeper.errors import Ambiguous
from tablekeeper.spreadsheets.card_style import card_style
from tablekeeper.spreadsheets.grid import GridRow
from tablekeeper.spreadsheets.matching.contents import SheetSample, can_hold
from tablekeeper.spreadsheets.matching.layout import Layout
from tablekeeper.spreadsheets.reading import HANDS, RESULTS, WAGER, Field
from tablekeeper.text import quote, tr


def drop_incomplete_fields(layout: Layout) -> None:
    """Drop fields with no column, one hand without the other, and wagers without both a bet and a stake."""
    layout.columns = {field: columns for field, columns in layout.columns.items() if columns}
    if layout.has(Field.PLAYER_CARDS) != layout.has(Field.BANKER_CARDS) and layout.gives_results:
        layout.notes.append(tr("Only one hand’s cards have a column, so no cards were checked."))
        for hand in HANDS:
            layout.columns.pop(hand, None)
    if any(map(layout.has, WAGER)) and not layout.has(Field.BET, Field.STAKE):
        layout.notes.append(tr("Wagers were not checked: they need a column for the bet and one for the stake."))
        for field in (Field.SEAT, *WAGER):
            layout.columns.pop(field, None)


def find_card_style(layout: Layout, sample: SheetSample) -> None:
    try:
        layout.cards = card_style([layout.columns[hand] for hand in HANDS if layout.has(hand)], sample.lines)
    except Ambiguous as error:
        layout.problem = str(error)


def suggest_winner(layout: Layout, sample: SheetSample) -> None:
    """A column of results under an unknown name could as well be someone's guesses, so it is only pointed out."""
    if layout.has(Field.WINNER):
        return
    for header in layout.ignored_headers:
        column = layout.headers.index(header)
        contents = sample.column(column)
        if contents.cells and contents.fits(Field.WINNER):
            layout.notes.append(
                tr("If {header} is the winner, give --column winner=#{place}.", header=quote(header), place=column + 1)
            )
            return


def note_coups_above_header(layout: Layout, lines: Sequence[GridRow]) -> None:
    top = layout.header_lines[0].row
    rows = ", ".join(str(line.row) for line in lines if line.row < top and _is_coup(line, layout))
    if rows:
        layout.notes.append(tr("Rows above the header look like coups, but were not read: {rows}.", rows=rows))


def drop_header_that_is_a_coup(layout: Layout, lines: Sequence[GridRow]) -> None:
    """A sheet with no header is read from its first coup, and its columns go by their places."""
    if _is_coup(layout.header_lines[-1], layout):
        width = max(len(line.cells) for line in lines)
        layout.row = layout.header_lines[0].row - 1
        layout.header_lines = ()
        layout.headers = [f"#{column + 1}" for column in range(width)]


def refuse_for_no_results(layout: Layout) -> None:
    sentences = [
        tr("No columns give both hands, both totals or the winner."),
        layout.headers_sentence(),
        tr("Say which is which, as in --column winner=HEADER."),
    ]
    layout.problem = " ".join(sentences)


def _is_coup(line: GridRow, layout: Layout) -> bool:
    """Whether a row gives some result, and all that it gives is of the right kind."""
    texts = {field: " ".join(map(line.cell, layout.columns.get(field, ()))).strip() for field in RESULTS}
    given = {field: text for field, text in texts.items() if text}
    return bool(given) and all(can_hold(field, text) for field, text in given.items())
