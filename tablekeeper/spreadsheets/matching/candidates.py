"""Finding the columns that could give each field, by their headers and their cells together."""

from collections.abc import Sequence
from typing import NamedTuple

from tablekeeper.spreadsheets.matching.contents import ColumnContents, SheetSample
from tablekeeper.spreadsheets.matching.layout import Layout
from tablekeeper.spreadsheets.matching.meanings import Meaning, hand_named, meanings
from tablekeeper.spreadsheets.reading import RESULTS, Field

_CARDS_IN_HAND = 3


class ColumnRole(NamedTuple):
    """What one column gives: a whole field, or with `card`, one card of a hand."""

    field: Field
    card: int | None = None


class ColumnCandidate(NamedTuple):
    """A column that could fill a role. Candidates sort best first: by their cells, their header, then their place."""

    empty_or_unfit: bool
    doubt: int
    column: int

    def ties_with(self, other: "ColumnCandidate") -> bool:
        return self.empty_or_unfit == other.empty_or_unfit and self.doubt == other.doubt


def find_candidates(layout: Layout, sample: SheetSample) -> dict[ColumnRole, list[ColumnCandidate]]:
    """Each role's candidates, best first. Columns and fields that the user matched are left out."""
    used = layout.used_columns
    found: dict[ColumnRole, list[ColumnCandidate]] = {}
    for column, header in enumerate(_full_headers(layout.headers, sample)):
        if column in used:
            continue
        contents = sample.column(column)
        meaning = _best_meaning(header, contents)
        if meaning is None or layout.has(meaning.field):
            continue
        empty_or_unfit = not contents.cells or not contents.fits_meaning(meaning)
        role = ColumnRole(meaning.field, meaning.card)
        found.setdefault(role, []).append(ColumnCandidate(empty_or_unfit, meaning.doubt, column))
    return {role: sorted(candidates) for role, candidates in found.items()}


def _best_meaning(header: str, contents: ColumnContents) -> Meaning | None:
    possible = meanings(header)
    if not possible:
        return None
    first = possible[0]
    is_own_name = first.doubt == 0
    if len(possible) > 1 and not is_own_name and not contents.cells:
        # Only its cells could tell which it is.
        return None
    if first.field in RESULTS and contents.counts_cards():
        return None if first.card is None else first
    for meaning in possible:
        if contents.fits_meaning(meaning):
            return meaning
    # A field's own name is believed even over bad cells, which are then reported row by row.
    return first if is_own_name else None


def _full_headers(headers: Sequence[str], sample: SheetSample) -> list[str]:
    """The headers, with the words that people leave to be understood from those beside them."""
    # The last header may be merged over columns that have none.
    full = _with_hand_names(headers) + [""] * (_CARDS_IN_HAND - 1)
    for column, header in enumerate(headers):
        end = column + _CARDS_IN_HAND
        merged = hand_named(header) and not any(full[column + 1 : end]) and sample.column(column + 1).cells
        if merged and all(sample.column(card_column).fits_one_card() for card_column in range(column, end)):
            full[column:end] = [f"{header} {card + 1}" for card in range(_CARDS_IN_HAND)]
    return full


def _with_hand_names(headers: Sequence[str]) -> list[str]:
    """In `Player, Total, Banker, Total`, each repeated header is of the hand before it."""
    full = []
    last_hand = ""
    for header in headers:
        if hand := hand_named(header):
            last_hand = hand.removesuffix("_cards")
        longer = f"{last_hand} {header}"
        repeated = header and not hand and headers.count(header) == 2
        full.append(longer if repeated and meanings(longer) else header)
    return [new if full.count(new) == 1 else old for old, new in zip(headers, full, strict=True)]
