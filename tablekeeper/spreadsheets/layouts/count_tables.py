"""A small table of counts among the coups, under a heading of its own: `Player, Banker, Tie`, then `35, 38, 7`."""

import re
from collections.abc import Iterable, Iterator

from tablekeeper.game.coup import Winner
from tablekeeper.spreadsheets.cells import usual_winner
from tablekeeper.spreadsheets.grid import GridRow
from tablekeeper.spreadsheets.matching.layout import Layout
from tablekeeper.spreadsheets.matching.meanings import meanings
from tablekeeper.spreadsheets.reading import Field
from tablekeeper.spreadsheets.words.known import COUNTS, SUMS, any_of

FIGURE = re.compile(r"\(?[0-9][0-9.,]* ?%?\)?")
_COUNT_WORD = re.compile(f"{any_of(COUNTS - {'n'})}|%", re.IGNORECASE)
_SUM_WORD = re.compile(any_of(SUMS), re.IGNORECASE)
_DIGIT = re.compile("[0-9]")


def mark_count_tables(marked: Iterable[tuple[GridRow, bool]], layout: Layout) -> Iterator[tuple[GridRow, bool]]:
    """The same rows, with such tables marked as tallies too. A table ends at an empty row, or one of another kind."""
    # Where the coups themselves stand under Player, Banker and Tie, such a heading is only the header again.
    heads_coups = not layout.has(Field.WINNER) and Winner.TIE in map(usual_winner, layout.headers)
    next_in_table = 0
    heading: list[str] = []
    for line, is_tally in marked:
        if not heads_coups and _is_heading(line) and not _could_be_coup(line, layout):
            heading = line.cells
        elif line.row != next_in_table or not _is_under(heading, line):
            yield line, is_tally
            continue
        next_in_table = line.row + 1
        yield line, True


def _could_be_coup(line: GridRow, layout: Layout) -> bool:
    """Whether the results that a row names are in the columns that hold such words, as a coup's are."""
    words = (Field.WINNER, Field.BET)
    stray = [column for column in layout.used_columns.difference(layout.columns_of(*words)) if line.cell(column)]
    return usual_winner(layout.text(line, Field.WINNER)) is not None and not stray


def _is_heading(line: GridRow) -> bool:
    if any(map(_DIGIT.search, line.cells)):
        return False
    filled = [cell for cell in line.cells if cell]
    results = [winner for winner in map(usual_winner, filled) if winner]
    if len(results) == len(set(results)) == len(Winner):
        # A row of letters could be a result, a bet and a guess.
        return all(len(cell) > 1 or not cell.isascii() for cell in filled) and _are_headers(filled)
    return not results and len(filled) > 1 and any(map(_COUNT_WORD.search, filled)) and _are_headers(filled)


def _are_headers(cells: Iterable[str]) -> bool:
    return all(
        usual_winner(cell) or meanings(cell) or _COUNT_WORD.search(cell) or _SUM_WORD.search(cell) for cell in cells
    )


def _is_under(heading: list[str], line: GridRow) -> bool:
    """Whether a row is figures under that heading, after one label at most."""
    filled = [column for column, cell in enumerate(line.cells) if cell]
    figures = filled if FIGURE.fullmatch(line.cells[filled[0]]) else filled[1:]
    headed = GridRow(0, heading)
    return bool(figures) and all(FIGURE.fullmatch(line.cells[column]) and headed.cell(column) for column in figures)
