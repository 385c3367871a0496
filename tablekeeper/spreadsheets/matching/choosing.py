"""Choosing among the candidates, for the fields that the user did not match."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from tablekeeper.spreadsheets.matching.candidates import ColumnCandidate, ColumnRole, find_candidates
from tablekeeper.spreadsheets.matching.contents import SheetSample
from tablekeeper.spreadsheets.matching.layout import Layout
from tablekeeper.spreadsheets.matching.meanings import hand_named, meanings
from tablekeeper.spreadsheets.reading import HANDS, RESULTS, WAGER, Field
from tablekeeper.text import quote, tr


def match_other_columns(layout: Layout, sample: SheetSample) -> None:
    candidates = find_candidates(layout, sample)
    # The coup's number comes last, since it is tested against the results.
    coup_numbers = candidates.pop(ColumnRole(Field.COUP), [])
    chosen = {role: rivals[0].column for role, rivals in candidates.items()}
    for role, rivals in candidates.items():
        _refuse_tie(layout, sample, role.field, rivals)
        if role.card is None:
            layout.columns[role.field] = (chosen[role],)
    for hand in HANDS:
        _match_single_cards(layout, sample, hand, chosen)
        _match_whole_hand(layout, sample, hand)
    _drop_lone_player_total(layout, chosen)
    _match_coup_number(layout, sample, coup_numbers)


def _refuse_tie(layout: Layout, sample: SheetSample, field: Field, rivals: Sequence[ColumnCandidate]) -> None:
    """A result or a wager is never guessed from equally good columns that differ."""
    tied = [rival.column for rival in rivals if rival.ties_with(rivals[0])]
    differ = any(sample.column(column).cells != sample.column(tied[0]).cells for column in tied)
    if differ and field in (*RESULTS, *WAGER):
        layout.problem = tr(
            "Several columns could give {field}: {headers}. Choose one, as in --column {field}=#{place}.",
            field=field.value,
            headers=", ".join(f"{quote(layout.headers[column])} (#{column + 1})" for column in tied),
            place=tied[0] + 1,
        )


def _match_single_cards(layout: Layout, sample: SheetSample, hand: Field, chosen: Mapping[ColumnRole, int]) -> None:
    """Match a column for each card, or a column for the third card beside one for the first two."""
    start = 0 if ColumnRole(hand, 0) in chosen else 1
    first, second, third = (chosen.get(ColumnRole(hand, card)) for card in range(start, start + 3))
    matched = layout.columns.get(hand)
    if matched is None and first is not None and second is not None:
        layout.columns[hand] = (first, second) if third is None else (first, second, third)
    elif matched and third is not None and not sample.column(matched[0]).has_third_cards():
        layout.columns[hand] = (*matched, third)


def _match_whole_hand(layout: Layout, sample: SheetSample, hand: Field) -> None:
    """A column of whole hands can be nothing else, so its header need only say whose they are."""
    if layout.has(hand):
        return
    named = [column for column, header in enumerate(layout.headers) if hand_named(header) is hand]
    found = [column for column in named if sample.column(column).fits(hand) and sample.column(column).has_third_cards()]
    if len(found) == 1:
        layout.columns[hand] = (found[0],)


def _drop_lone_player_total(layout: Layout, chosen: Mapping[ColumnRole, int]) -> None:
    """With no Banker beside it, a column of small numbers headed just Player may well be bettors."""
    column = chosen.get(ColumnRole(Field.PLAYER_TOTAL))
    if column is not None and not layout.has(Field.BANKER_TOTAL) and len(meanings(layout.headers[column])) > 1:
        del layout.columns[Field.PLAYER_TOTAL]


def _match_coup_number(layout: Layout, sample: SheetSample, candidates: Sequence[ColumnCandidate]) -> None:
    """A column headed Round or Game may number whole shoes instead."""
    for candidate in candidates:
        if candidate.doubt == 0 or _changes_with_results(layout, sample, candidate.column):
            layout.columns[Field.COUP] = (candidate.column,)
            return


def _changes_with_results(layout: Layout, sample: SheetSample, column: int) -> bool:
    """Whether a column changes at least half of the times that the result does."""
    result_columns = [place for field in RESULTS for place in layout.columns.get(field, ())]
    rows = [(line.cell(column), [line.cell(place) for place in result_columns]) for line in sample.lines]
    coups = [(number, result) for number, result in rows if any(result)]
    unchanged = [
        number != "" and number == next_number
        for (number, result), (next_number, next_result) in pairwise(coups)
        if result != next_result
    ]
    return 2 * unchanged.count(True) <= len(unchanged)
