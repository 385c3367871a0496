"""Giving each field that is still open its best column, by headers and cells together."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from tablekeeper.spreadsheets.matching.contents import ColumnContents, SheetSample
from tablekeeper.spreadsheets.matching.layout import Layout, column_options
from tablekeeper.spreadsheets.matching.meanings import Meaning, meanings
from tablekeeper.spreadsheets.reading import AMOUNTS, RESULTS, WAGER, Field


class _Rival(NamedTuple):
    """A column that could give a field. They sort best first: by their cells, their header, then their place."""

    unlikely: bool
    doubt: int
    column: int


def match_plain_columns(layout: Layout, sample: SheetSample, headers: Sequence[str]) -> None:
    candidates: dict[Field, list[_Rival]] = defaultdict(list)
    for column in layout.free_columns:
        contents = sample.column(column)
        meaning = _meaning(headers[column], contents)
        if meaning and not layout.has(meaning.field):
            candidates[meaning.field].append(_Rival(contents.is_poor(meaning.field), meaning.doubt, column))
    for field, rivals in candidates.items():
        layout.columns[field] = (min(rivals).column,)
        _refuse_tie(layout, sample, field, rivals)
    _drop_lone_player_total(layout, candidates[Field.PLAYER_TOTAL])
    _choose_coup_number(layout, sample, candidates[Field.COUP])


def _meaning(header: str, contents: ColumnContents) -> Meaning | None:
    """The first of a header's meanings that its cells bear out."""
    possible = [meaning for meaning in meanings(header) if _is_possible(meaning, header, contents)]
    fitting = [meaning for meaning in possible if contents.fits(meaning.field)]
    # A field's own name is believed even over bad cells, which are then reported row by row.
    own_name = [meaning for meaning in possible if meaning.doubt == 0]
    return next(iter(fitting + own_name), None)


def _is_possible(meaning: Meaning, header: str, contents: ColumnContents) -> bool:
    """Whether nothing rules a meaning out. A single card is for `layouts/card_columns.py`."""
    if meaning.card is not None or (meaning.field in RESULTS and contents.counts_cards()):
        return False
    if meaning.doubt == 0 or len(meanings(header)) == 1:
        return True
    # Only its cells can tell what such a header means, and a count of rows is no amount.
    return bool(contents.cells) and not (meaning.field in AMOUNTS and contents.is_counter())


def _refuse_tie(layout: Layout, sample: SheetSample, field: Field, rivals: Sequence[_Rival]) -> None:
    """A result or a wager is never guessed from equally good columns that differ."""
    best = min(rivals)
    # No usual word for a payment is surer than another.
    any_word_ties = field is Field.PAID and best.doubt > 0
    likely = [rival for rival in rivals if rival.unlikely == best.unlikely]
    tied = [rival.column for rival in likely if any_word_ties or rival.doubt == best.doubt]
    if field in (*RESULTS, *WAGER) and sample.differ(tied):
        layout.refuse_choice(field, {column: column_options(field, column) for column in tied})


def _drop_lone_player_total(layout: Layout, candidates: Sequence[_Rival]) -> None:
    """With no Banker beside it, a column of small numbers headed just Player may well be bettors."""
    if candidates and not layout.has(Field.BANKER_TOTAL) and len(meanings(layout.headers[min(candidates).column])) > 1:
        del layout.columns[Field.PLAYER_TOTAL]


def _choose_coup_number(layout: Layout, sample: SheetSample, candidates: Sequence[_Rival]) -> None:
    """A column headed Round or Game may number whole shoes instead."""
    if candidates:
        fitting = [
            each for each in sorted(candidates) if each.doubt == 0 or _numbers_coups(layout, sample, each.column)
        ]
        layout.columns[Field.COUP] = tuple(each.column for each in fitting[:1])


def _numbers_coups(layout: Layout, sample: SheetSample, column: int) -> bool:
    """Whether a column changes at least half of the times that the result does."""
    result_columns = layout.columns_of(*RESULTS)
    rows = [(line.cell(column), list(map(line.cell, result_columns))) for line in sample.lines]
    coups = [(number, result) for number, result in rows if any(result)]
    unchanged = [
        number != "" and number == next_number
        for (number, result), (next_number, next_result) in pairwise(coups)
        if result != next_result
    ]
    return 2 * unchanged.count(True) <= len(unchanged)
