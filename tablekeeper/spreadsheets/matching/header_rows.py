"""Finding the rows at the top of a sheet that could be its header."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, zip_longest
from typing import NamedTuple

from tablekeeper.spreadsheets.grid import GridRow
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


def likely_headers(lines: Sequence[GridRow], named: Sequence[str]) -> list[SheetHeader]:
    """The headers worth trying, best first. `named` are the columns that the user named."""
    named_keys = set(map(header_key, named)) - {""}

    def score(header: SheetHeader) -> int:
        found = named_keys.intersection(map(header_key, header.names))
        return count_known_headers(header.names) + _NAMED_WEIGHT * len(found)

    top = lines[:HEADER_ROWS]
    possible = [*_one_row_headers(top), *_two_row_headers(top)]
    return sorted(filter(score, possible), key=score, reverse=True)[:_HEADERS_TRIED]


def first_wide_row(lines: Sequence[GridRow]) -> SheetHeader:
    """The header to assume when no likely one works: the first row that is too wide to be a title."""
    widest = max(map(_count_filled, lines[:HEADER_ROWS]))
    first = next(line for line in lines if 2 * _count_filled(line) > widest)
    return SheetHeader(first.cells, (first,))


def _one_row_headers(lines: Sequence[GridRow]) -> Iterator[SheetHeader]:
    """Each row in which less than a third of the cells are numbers."""
    for line in lines:
        if 3 * _count_numbers(line) < _count_filled(line):
            yield SheetHeader(line.cells, (line,))


def _two_row_headers(lines: Sequence[GridRow]) -> Iterator[SheetHeader]:
    for top, bottom in pairwise(lines[:-1]):
        if bottom.row == top.row + 1 and not _count_numbers(bottom) and _count_filled(top) > 1:
            yield SheetHeader(list(_stacked_names(top.cells, bottom.cells)), (top, bottom))


def _stacked_names(top: Sequence[str], bottom: Sequence[str]) -> Iterator[str]:
    """A name in the top row also stands over the blank cells to its right."""
    group = ""
    for above, below in zip_longest(top, bottom, fillvalue=""):
        group = above or group
        if not below:
            yield above
        elif meanings(f"{group} {below}"):
            yield f"{group} {below}"
        else:
            yield below


def _count_filled(line: GridRow) -> int:
    return sum(1 for cell in line.cells if cell)


def _count_numbers(line: GridRow) -> int:
    return sum(1 for cell in line.cells if cell and is_amount(cell))
