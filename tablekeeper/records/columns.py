"""Finding a sheet's header, and matching its columns to fields by their names and by what they hold."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice, pairwise, zip_longest
from typing import NamedTuple

from tablekeeper.errors import Ambiguous, TablekeeperError
from tablekeeper.money import read_number
from tablekeeper.records.card_style import NO_CARD, CardStyle, card_style, with_courts
from tablekeeper.records.cells import BLANKS, is_void, read_hand, read_total, read_yes_no, usual_winner
from tablekeeper.records.grid import Grid, Line
from tablekeeper.records.headers import HEADER_ROWS, Meaning, meanings, names_in, words_of
from tablekeeper.records.notation import SCIENTIFIC
from tablekeeper.records.reading import Field, Reading
from tablekeeper.text import quote, tr

HANDS = (Field.PLAYER_CARDS, Field.BANKER_CARDS)
TOTALS = (Field.PLAYER_TOTAL, Field.BANKER_TOTAL)
RESULTS = (*HANDS, *TOTALS, Field.WINNER)
WAGER = (Field.BET, Field.STAKE, Field.PAID, Field.COLLECTED)
_SAMPLE_ROWS = 2000
_SAMPLE_CELLS = 100
_HEADERS_TRIED = 4


def _is_amount(text: str) -> bool:
    return bool(SCIENTIFIC.fullmatch(text)) or read_number(text, ".") is not None


def _cards_in(text: str) -> int:
    return len(read_hand(with_courts(text)))


# Whether a cell is of the kind that a field holds. Raising counts as no.
_HOLDS: dict[Field, Callable[[str], object]] = {
    **dict.fromkeys(HANDS, lambda text: _cards_in(text) > 1),
    **dict.fromkeys(TOTALS, lambda text: read_total(text) < 10),
    **dict.fromkeys((Field.STAKE, Field.PAID), _is_amount),
    Field.WINNER: lambda text: usual_winner(text) or is_void(text),
    Field.COUP: re.compile(r"\d").search,
    Field.BET: lambda text: not _passes(_is_amount, text),
    Field.COLLECTED: lambda text: read_yes_no(text) is not None,
}


def _passes(test: Callable[[str], object], text: str) -> bool:
    try:
        return bool(test(text))
    except TablekeeperError:
        return False


class _Header(NamedTuple):
    """`lines` is one row, or two where a name such as Player stands over Cards and Total."""

    names: list[str]
    lines: tuple[Line, ...]


@dataclass
class Layout:
    """`row` is the header's last, or 0 if there is none. `problem` says why the sheet cannot be audited as matched."""

    row: int
    headers: list[str]
    header_lines: tuple[Line, ...] = ()
    columns: dict[Field, tuple[int, ...]] = field(default_factory=dict)
    cards: CardStyle = field(default_factory=CardStyle)
    problem: str = ""
    notes: list[str] = field(default_factory=list)

    @property
    def gives_results(self) -> bool:
        has = self.columns.__contains__
        return has(Field.WINNER) or all(map(has, HANDS)) or all(map(has, TOTALS))

    @property
    def ignored(self) -> list[str]:
        used = {column for columns in self.columns.values() for column in columns}
        return [header for column, header in enumerate(self.headers) if header and column not in used]

    def listed(self) -> str:
        return tr("Its headers are: {headers}.", headers=", ".join(quote(each) for each in self.headers[:60] if each))


def find_layout(grid: Grid, reading: Reading) -> Layout:
    lines = list(islice(grid.lines(), _SAMPLE_ROWS))
    if not lines:
        return Layout(0, [], problem=tr("It is empty."))
    given = {_key(header) for _, header in reading.columns} - {""}

    def promise(header: _Header) -> int:
        return names_in(header.names) + 2 * len(given.intersection(map(_key, header.names)))

    likely = [header for header in _possible_headers(lines[:HEADER_ROWS]) if promise(header)]
    for header in sorted(likely, key=promise, reverse=True)[:_HEADERS_TRIED]:
        if (layout := _Matcher(header, lines, reading).layout).gives_results:
            return layout
    widest = max(sum(map(bool, line.cells)) for line in lines[:HEADER_ROWS])
    first = next(line for line in lines if 2 * sum(map(bool, line.cells)) > widest)
    return _Matcher(_Header(first.cells, (first,)), lines, reading).layout


def _key(header: str) -> str:
    return "".join(words_of(header))


def _figures(line: Line) -> int:
    return sum(_passes(_is_amount, cell) for cell in line.cells if cell)


def _possible_headers(lines: Sequence[Line]) -> Iterator[_Header]:
    for line in lines:
        if 3 * _figures(line) < sum(map(bool, line.cells)):
            yield _Header(line.cells, (line,))
    for top, bottom in pairwise(lines[:-1]):
        if bottom.row == top.row + 1 and not _figures(bottom) and sum(map(bool, top.cells)) > 1:
            yield _Header(list(_stacked(top.cells, bottom.cells)), (top, bottom))


def _stacked(top: Sequence[str], bottom: Sequence[str]) -> Iterator[str]:
    over = ""
    for above, below in zip_longest(top, bottom, fillvalue=""):
        over = above or over
        both = f"{over} {below}"
        yield above if not below else both if meanings(both) else below


class _Matcher:
    def __init__(self, header: _Header, lines: Sequence[Line], reading: Reading) -> None:
        names = [" ".join(name.split()) for name in header.names]
        self.layout = layout = Layout(header.lines[-1].row, names, header.lines)
        self._lines = [line for line in lines if line.row > layout.row]
        for wanted, name in reading.columns:
            layout.columns[wanted] = layout.columns.get(wanted, ()) + self._named(name)
            if len(layout.columns[wanted]) > 1 and wanted not in HANDS:
                layout.problem = tr("Only one column can give {field}.", field=wanted.value)
        if not reading.only_these:
            self._match_the_rest()
        layout.columns = {each: columns for each, columns in layout.columns.items() if columns}
        self._drop_the_incomplete()
        try:
            layout.cards = card_style([layout.columns[hand] for hand in HANDS if hand in layout.columns], self._lines)
        except Ambiguous as doubt:
            layout.problem = str(doubt)
        if Field.WINNER not in layout.columns and not reading.only_these:
            self._suggest_winner()
        if not layout.gives_results and not layout.problem:
            hint = tr("Say which is which, as in --column winner=HEADER.")
            layout.problem = f"{tr('No columns give both hands, both totals or the winner.')} {layout.listed()} {hint}"
        elif self._is_data(header.lines[-1]):
            layout.row, layout.header_lines = header.lines[0].row - 1, ()
            layout.headers = [f"#{column + 1}" for column in range(max(len(line.cells) for line in lines))]

    def _named(self, name: str) -> tuple[int, ...]:
        layout = self.layout
        if not name:
            return ()
        if place := re.fullmatch(r"#([1-9][0-9]{0,2})", name):
            return (int(place[1]) - 1,)
        found = [column for column, header in enumerate(layout.headers) if header == name]
        found = found or [column for column, header in enumerate(layout.headers) if _key(header) == _key(name) != ""]
        if len(found) > 1:
            layout.problem = tr("Several columns are headed {name}. Give its place, like #3.", name=quote(name))
        elif not found:
            layout.problem = f"{tr('No column is headed {name}.', name=quote(name))} {layout.listed()}"
        return tuple(found[:1])

    def _sample(self, column: int) -> list[str]:
        return list(islice((cell for line in self._lines if (cell := line.cell(column)) not in BLANKS), _SAMPLE_CELLS))

    def _fits(self, meaning: Meaning, column: int) -> bool:
        test = (lambda text: _cards_in(text) == 1 or text in NO_CARD) if meaning.card else _HOLDS.get(meaning.field)
        sample = self._sample(column)
        return test is None or 2 * sum(_passes(test, cell) for cell in sample) >= len(sample)

    def _meaning(self, column: int) -> Meaning | None:
        """A field's own name is believed even over bad cells, which are then reported row by row."""
        possible = meanings(self.layout.headers[column])
        if len(possible) > 1 and possible[0].doubt and not self._sample(column):
            # Only its cells could tell which it is.
            return None
        fitting = (each for each in possible if self._fits(each, column))
        return next(fitting, possible[0] if possible and not possible[0].doubt else None)

    def _match_the_rest(self) -> None:
        columns = self.layout.columns
        taken = {column for each in columns.values() for column in each}
        rivals: dict[tuple[Field, int], list[tuple[bool, int, int]]] = {}
        for column in range(len(self.layout.headers)):
            if column not in taken and (meaning := self._meaning(column)) and meaning.field not in columns:
                doubt = (not self._sample(column) or not self._fits(meaning, column), meaning.doubt, column)
                rivals.setdefault((meaning.field, meaning.card), []).append(doubt)
        numbers = sorted(rivals.pop((Field.COUP, 0), []))
        chosen = {key: self._choose(key[0], sorted(candidates)) for key, candidates in rivals.items()}
        columns |= {each: (column,) for (each, card), column in chosen.items() if not card}
        self._match_single_cards(chosen)
        self._drop_lone_total(chosen)
        for _, unsure, column in numbers:
            if not unsure or self._numbers_coups(column):
                columns[Field.COUP] = (column,)
                break

    def _numbers_coups(self, column: int) -> bool:
        """A column headed Round or Game may number whole shoes instead."""
        results = [each for wanted in RESULTS for each in self.layout.columns.get(wanted, ())]
        coups = [(line.cell(column), cells) for line in self._lines if any(cells := list(map(line.cell, results)))]
        kept = [one[0] == other[0] != "" for one, other in pairwise(coups) if one[1] != other[1]]
        return 2 * sum(kept) <= len(kept)

    def _drop_lone_total(self, chosen: dict[tuple[Field, int], int]) -> None:
        """With no Banker beside it, a column of small numbers headed just Player may well be bettors."""
        columns, column = self.layout.columns, chosen.get((Field.PLAYER_TOTAL, 0))
        if column is not None and Field.BANKER_TOTAL not in columns and len(meanings(self.layout.headers[column])) > 1:
            del columns[Field.PLAYER_TOTAL]

    def _match_single_cards(self, chosen: dict[tuple[Field, int], int]) -> None:
        columns = self.layout.columns
        for hand in HANDS:
            first, second, third = (chosen.get((hand, card)) for card in (1, 2, 3))
            if hand not in columns and first is not None and second is not None:
                columns[hand] = (first, second) if third is None else (first, second, third)
            elif hand in columns and third is not None and self._only_two_cards(columns[hand][0]):
                columns[hand] += (third,)

    def _only_two_cards(self, column: int) -> bool:
        return not any(_passes(lambda text: _cards_in(text) > 2, cell) for cell in self._sample(column))

    def _choose(self, wanted: Field, candidates: list[tuple[bool, int, int]]) -> int:
        best = [column for *doubt, column in candidates if tuple(doubt) == candidates[0][:2]]
        if wanted in (*RESULTS, *WAGER) and any(self._sample(column) != self._sample(best[0]) for column in best):
            headers = ", ".join(f"{quote(self.layout.headers[column])} (#{column + 1})" for column in best)
            self.layout.problem = tr(
                "Several columns could give {field}: {headers}. Choose one, as in --column {field}=#{place}.",
                field=wanted.value,
                headers=headers,
                place=best[0] + 1,
            )
        return best[0]

    def _drop_the_incomplete(self) -> None:
        columns, notes = self.layout.columns, self.layout.notes
        if sum(hand in columns for hand in HANDS) == 1 and self.layout.gives_results:
            notes.append(tr("Only one hand’s cards have a column, so no cards were checked."))
            for hand in HANDS:
                columns.pop(hand, None)
        if any(each in columns for each in WAGER) and not (Field.BET in columns and Field.STAKE in columns):
            notes.append(tr("Wagers were not checked: they need a column for the bet and one for the stake."))
            for each in (Field.SEAT, *WAGER):
                columns.pop(each, None)

    def _suggest_winner(self) -> None:
        """A column of results under an unknown name could as well be someone's guesses, so it is only pointed out."""
        layout = self.layout
        for header in layout.ignored:
            column = layout.headers.index(header)
            if self._sample(column) and self._fits(Meaning(Field.WINNER, 1), column):
                note = tr(
                    "If {header} is the winner, give --column winner=#{place}.", header=quote(header), place=column + 1
                )
                layout.notes.append(note)
                return

    def _is_data(self, line: Line) -> bool:
        """Whether what was taken for a header is the first coup of a sheet that has none."""
        columns = self.layout.columns
        cells = [(each, " ".join(map(line.cell, columns[each])).strip()) for each in RESULTS if each in columns]
        given = [(each, text) for each, text in cells if text]
        return bool(given) and all(_passes(_HOLDS[each], text) for each, text in given)
