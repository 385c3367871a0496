"""Finding the rows at the top of a sheet that could be its header."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple, Self

from tablekeeper.spreadsheets.grid import GridRow
from tablekeeper.spreadsheets.layouts.grouped_headers import stacked_names
from tablekeeper.spreadsheets.layouts.wager_headers import names_a_wager
from tablekeeper.spreadsheets.matching.contents import is_amount
from tablekeeper.spreadsheets.matching.meanings import count_known_headers, header_key, meanings

# A header is looked for in this many rows.
HEADER_ROWS = 60
_HEADERS_TRIED = 4
# A header that the user named counts for this many that are merely known.
_NAMED_WEIGHT = 2


class SheetHeader(NamedTuple):
    """A name for each column. `lines` is one row, or two where a name such as Player stands over Cards and Total."""

    names: list[str]
    lines: tuple[GridRow, ...]
    # The last row before the coups.
    row: int

    @classmethod
    def of(cls, line: GridRow) -> Self:
        return cls(line.cells, (line,), line.row)


def likely_headers(lines: Sequence[GridRow], named: Sequence[str]) -> list[SheetHeader]:
    """The headers worth trying, best first. `named` are the columns that the user named."""
    named_keys = set(map(header_key, named)) - {""}

    def score(header: SheetHeader) -> int:
        found = named_keys.intersection(map(header_key, header.names))
        of_wagers = {name for name in header.names if _is_of_seat_or_bet(name)}
        return count_known_headers(header.names) + len(of_wagers) + _NAMED_WEIGHT * len(found)

    top = lines[:HEADER_ROWS]
    possible = [*_one_row_headers(top), *_two_row_headers(top)]
    return sorted(filter(score, possible), key=score, reverse=True)[:_HEADERS_TRIED]


def first_wide_row(lines: Sequence[GridRow]) -> SheetHeader:
    """The header to assume when no likely one works: the first row that is too wide to be a title."""
    widest = max(map(_count_filled, lines[:HEADER_ROWS]))
    first = next(line for line in lines if 2 * _count_filled(line) > widest)
    return SheetHeader.of(first)


def header_above(first: GridRow, lines: Sequence[GridRow]) -> SheetHeader:
    """The header for coups that start at the row `first`. Where there is none, columns go by their places."""
    above = [line for line in lines if line.row < first.row]
    if above and 2 * _count_filled(above[-1]) > _count_filled(first):
        return SheetHeader.of(above[-1])
    width = max(len(line.cells) for line in lines)
    return SheetHeader([f"#{column + 1}" for column in range(width)], (), 0)


def _one_row_headers(lines: Sequence[GridRow]) -> Iterator[SheetHeader]:
    """Each row in which less than a third of the cells are numbers."""
    for line in lines:
        if 3 * _count_numbers(line) < _count_filled(line):
            yield SheetHeader.of(line)


def _two_row_headers(lines: Sequence[GridRow]) -> Iterator[SheetHeader]:
    for top, bottom in pairwise(lines[:-1]):
        if bottom.row == top.row + 1 and not _count_numbers(bottom) and _count_filled(top) > 1:
            yield SheetHeader(list(stacked_names(top.cells, bottom.cells)), (top, bottom), bottom.row)


def _is_of_seat_or_bet(name: str) -> bool:
    return names_a_wager(name) and not meanings(name)


def _count_filled(line: GridRow) -> int:
    return sum(1 for cell in line.cells if cell)


def _count_numbers(line: GridRow) -> int:
    return sum(1 for cell in line.cells if cell and is_amount(cell))
