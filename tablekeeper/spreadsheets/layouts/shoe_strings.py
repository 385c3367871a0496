"""A shoe as a string of results, `BPPBT`: in one cell, across a row, or down a column headed Shoe 1."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from tablekeeper.spreadsheets.cells import is_void, usual_winner
from tablekeeper.spreadsheets.grid import Grid, GridRow
from tablekeeper.spreadsheets.layouts.tallies import is_count
from tablekeeper.spreadsheets.matching.contents import SheetSample
from tablekeeper.spreadsheets.matching.layout import Layout
from tablekeeper.spreadsheets.matching.meanings import header_words, meanings
from tablekeeper.spreadsheets.reading import HANDS, RESULTS, WAGER, Field, ReadingOptions
from tablekeeper.spreadsheets.words.known import FILLERS, IDEAS, WINNERS
from tablekeeper.text import tr

_SIGNS = {word for word in WINNERS if len(word) == 1}
# A word that may end in a total, as in `B8`, or a number.
_TOKEN = re.compile(r"[^\W\d_]+[0-9]?(?![0-9])|[^\W\d_]+|[0-9]+|\?")
_LABELLED = re.compile(r"([^:：]{1,60})[:：](.*)", re.DOTALL)
_SOME_RESULTS = re.compile(f"[{''.join(sorted(_SIGNS - {'e'}))}]{{3}}", re.IGNORECASE)
# Fewer results than this could be a word, or a row of another kind.
_FEWEST_RESULTS = 4
_BEAD_PLATE_ROWS = 6


class _ShoeString(NamedTuple):
    """A shoe's results as written, after any name. A slip among them is kept, so that it is reported."""

    name: str
    results: list[str]


def _read_string(text: str) -> _ShoeString:
    name = ""
    labelled = _LABELLED.fullmatch(text)
    if labelled and len(_read_string(labelled[1]).results) < _FEWEST_RESULTS:
        name, text = labelled.groups()
    tokens = [(found.start(), _results_in(found[0]), found[0]) for found in _TOKEN.finditer(text)]
    places = [place for place, (_, results, _) in enumerate(tokens) if results]
    if not places:
        return _ShoeString(name, [])
    inside = tokens[places[0] : places[-1] + 1]
    written = [result for _, results, token in inside for result in results or [token]]
    # A count such as `B 12, P 10, T 2` has about as many numbers as results.
    return _ShoeString(name or text[: inside[0][0]].strip(" .,-)#"), written if _mostly_results(written) else [])


def _results_in(token: str) -> list[str]:
    signs = list(token)
    if len(signs) > 1 and _SIGNS.issuperset(token.casefold()) and (len(signs) > 3 or "e" not in token.casefold()):
        return signs
    if usual_winner(token) or is_void(token):
        return [token]
    return signs if len(signs) >= _FEWEST_RESULTS and _mostly_results(signs) else []


def _mostly_results(written: Sequence[str]) -> bool:
    """Whether at least three in four are results."""
    slips = [text for text in written if usual_winner(text) is None]
    return 4 * len(slips) <= len(written)


def _is_string(text: str) -> bool:
    return len(_read_string(text).results) >= _FEWEST_RESULTS


def could_apply(layout: Layout) -> bool:
    """Whether nothing but strings of results could give this sheet's coups."""
    return layout.has(Field.SHOE_RESULTS) or not layout.gives_results


def first_string(lines: Sequence[GridRow]) -> GridRow | None:
    """The first row that holds a string of results, or the first of a column that holds nothing else."""
    if all(len(line.cells) == 1 and usual_winner(line.cells[0]) for line in lines):
        return lines[0]
    return next(filter(_holds_a_string, lines), None)


def _holds_a_string(line: GridRow) -> bool:
    """A header that ends in `B, P, T` does not."""
    if any(map(_is_string, line.cells)):
        return True
    results = [cell for cell in line.cells if usual_winner(cell)]
    is_header = len(results) == len(set(results)) and any(meanings(cell) for cell in line.cells if cell not in results)
    return not is_header and _is_string(" ".join(line.cells))


def match(layout: Layout, sample: SheetSample, reading: ReadingOptions) -> None:
    """Match the columns that hold such strings, in a sheet that has no other results."""
    winner = layout.columns.get(Field.WINNER, ())
    if winner and not sample.column(winner[0]).fits(Field.WINNER) and _hold_strings(sample, winner):
        layout.columns[Field.SHOE_RESULTS] = layout.columns.pop(Field.WINNER)
    elif _could_have_strings(layout) and not reading.only_these and not layout.problem:
        _find(layout, sample)
    if layout.has(Field.SHOE_RESULTS):
        layout.drop(Field.COUP, Field.SEAT, *RESULTS, *WAGER, Field.WAGER_COLUMNS)
        layout.wagers = []
        layout.cutters = {}


def _could_have_strings(layout: Layout) -> bool:
    """What look like two totals, with no winner or coup number, may be counts of the wins in each string."""
    if not layout.gives_results:
        return True
    has_more = any(map(layout.has, (Field.WINNER, Field.COUP, Field.SHOE_RESULTS, *HANDS)))
    return not has_more and layout.has(Field.SHOE)


def _find(layout: Layout, sample: SheetSample) -> None:
    holding = [column for column in layout.free_columns if _holds_results(sample, column)]
    whole = [column for column in holding if _hold_strings(sample, [column])]
    numbered = all(_is_numbered(layout.headers[column]) for column in holding)
    if len(layout.headers) == 1 and not layout.header_lines and sample.column(0).fits(Field.WINNER):
        layout.columns[Field.WINNER] = (0,)
    elif len(whole) == 1 and (whole == holding or not numbered):
        if not _is_history(sample, whole[0]):
            layout.columns[Field.SHOE_RESULTS] = (whole[0],)
    elif holding and numbered and (_are_shoes(layout, holding) or _hold_strings(sample, holding)):
        if _are_shoes(layout, holding) or not _is_road(sample, holding):
            # A later shoe may be longer than any seen so far, or have a slip where only it has a cell.
            across = [column for column in layout.free_columns if _is_numbered(layout.headers[column])]
            layout.columns[Field.SHOE_RESULTS] = tuple(column for column in across if column >= holding[0])
        else:
            layout.problem = tr("It looks like a drawing of a road, which does not give the coups in order.")


def _holds_results(sample: SheetSample, column: int) -> bool:
    cells = sample.column(column).cells
    return bool(cells) and 2 * len([cell for cell in cells if _read_string(cell).results]) >= len(cells)


def _hold_strings(sample: SheetSample, columns: Sequence[int]) -> bool:
    texts = [text for line in sample.lines if (text := _joined(line, columns))]
    return bool(texts) and 2 * len(list(filter(_is_string, texts))) >= len(texts)


def _is_numbered(header: str) -> bool:
    return not header or any(map(str.isdecimal, header))


def _are_shoes(layout: Layout, columns: Sequence[int]) -> bool:
    """Whether each column is a shoe of its own."""
    shoes = [column for column in columns if "shoe" in map(IDEAS.get, header_words(layout.header_of(column)))]
    return len(shoes) > 1


def _is_history(sample: SheetSample, column: int) -> bool:
    """Whether each string is just the one above with another coup added, and perhaps its oldest dropped."""
    strings = [_read_string(cell).results for cell in sample.column(column).cells]
    grown = [after[:-1] in (before, before[1:]) for before, after in pairwise(strings)]
    return 2 * grown.count(True) > len(grown)


def _is_road(sample: SheetSample, columns: Sequence[int]) -> bool:
    """Whether single results fill six unnamed rows evenly, or leave holes, as on a scoreboard."""
    rows = [[bool(line.cell(column)) for column in columns] for line in sample.lines]
    if len(rows) > _BEAD_PLATE_ROWS or columns[0] > 0 or _hold_strings(sample, columns[:1]):
        return False
    lengths = [row.count(True) for row in rows]
    has_holes = any(row != sorted(row, reverse=True) for row in rows)
    return has_holes or (len(rows) == _BEAD_PLATE_ROWS and max(lengths) - min(lengths) <= 1)


def _joined(line: GridRow, columns: Sequence[int]) -> str:
    return " ".join(filter(None, map(line.cell, columns)))


def spread_out(grid: Grid, layout: Layout) -> tuple[Grid, Layout]:
    """The sheet as if it had a row for each coup. Each keeps its row's number, and gains a shoe, coup and winner."""
    width = max(len(layout.headers), *(column + 1 for column in layout.used_columns))
    added = {Field.SHOE: (width,), Field.COUP: (width + 1,), Field.WINNER: (width + 2,)}
    columns = {field: places for field, places in layout.columns.items() if field is not Field.SHOE_RESULTS}
    spread = replace(layout, columns=columns | added, set_aside=layout.set_aside | layout.used_columns)
    lines = _down_columns if _are_shoes(layout, layout.columns[Field.SHOE_RESULTS]) else _across_rows
    return grid._replace(lines=partial(lines, grid, layout, width), delimited=False), spread


def _across_rows(grid: Grid, layout: Layout, width: int) -> Iterator[GridRow]:
    columns = layout.columns[Field.SHOE_RESULTS]
    headers = [line.cells for line in layout.header_lines]
    count = 0
    for line in grid.lines():
        own = [line.cell(column) for column in range(width)]
        text = _joined(line, [*columns, *range(width, len(line.cells))])
        name, results = _read_string(text)
        if line.row <= layout.row or line.cells in headers or not text:
            yield line
        elif is_count(line):
            yield GridRow(line.row, own)
        elif not results:
            # A remark is passed over, but a string that is too spoilt to read is reported.
            yield GridRow(line.row, [*own, "", "", text]) if _SOME_RESULTS.search(text) else GridRow(line.row, own)
        else:
            count += 1
            before = "" if layout.header_lines else _joined(line, range(columns[0]))
            shoe = layout.text(line, Field.SHOE) or _without_shoe_word(name or before) or str(count)
            for number, result in enumerate(results, 1):
                yield GridRow(line.row, [*own, shoe, str(number), result])


def _down_columns(grid: Grid, layout: Layout, width: int) -> Iterator[GridRow]:
    for column in layout.columns[Field.SHOE_RESULTS]:
        shoe = _without_shoe_word(layout.header_of(column))
        filled = (line for line in grid.lines() if line.row > layout.row and line.cell(column))
        for number, line in enumerate(filled, 1):
            yield GridRow(line.row, [*map(line.cell, range(width)), shoe, str(number), line.cell(column)])


def _without_shoe_word(name: str) -> str:
    """`Shoe 3` names the shoe 3."""
    words = header_words(name)
    others = [word for word in words if IDEAS.get(word) not in ("shoe", "number") and word not in FILLERS]
    return others[0] if len(others) == 1 and others[0].isdecimal() else name
