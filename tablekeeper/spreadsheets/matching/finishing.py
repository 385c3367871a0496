"""The steps that follow the choice of columns: dropping what cannot be used, and telling the user."""

from tablekeeper.errors import Ambiguous
from tablekeeper.spreadsheets.card_style import card_style
from tablekeeper.spreadsheets.matching.contents import SheetSample
from tablekeeper.spreadsheets.matching.layout import Layout
from tablekeeper.spreadsheets.matching.meanings import meanings
from tablekeeper.spreadsheets.reading import HANDS, WAGER, Field, ReadingOptions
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


def refuse_for_no_results(layout: Layout) -> None:
    if layout.gives_results or layout.problem:
        return
    if layout.header_lines:
        how = [layout.headers_sentence(), tr("Say which is which, as in --column winner=HEADER.")]
    else:
        how = [tr("It has no header. Give each column by its place, as in --column winner=#3 for the third.")]
    sentences = [tr("No columns give both hands, both totals or the winner."), *how, *layout.advice.values()]
    layout.problem = " ".join(sentences)
