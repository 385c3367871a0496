"""Finding a sheet's header, and matching its columns to fields by their names and by what they hold."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import islice, pairwise, zip_longest
from typing import NamedTuple

from tablekeeper.errors import Ambiguous
from tablekeeper.spreadsheets.card_style import CardStyle, card_style
from tablekeeper.spreadsheets.contents import Contents, holds, is_amount
from tablekeeper.spreadsheets.grid import Grid, GridRow
from tablekeeper.spreadsheets.headers import HEADER_ROWS, Meaning, hand_named, meanings, names_in, with_hands, words_of
from tablekeeper.spreadsheets.reading import HANDS, RESULTS, TOTALS, WAGER, Field, ReadingOptions
from tablekeeper.text import quote, tr

_SAMPLE_ROWS = 2000
_HEADERS_TRIED = 4
_PLACE = re.compile("#([1-9][0-9]{0,2})")

# The column chosen for each field, or for each single card of a hand.
_Chosen = dict[tuple[Field, int | None], int]


class _Header(NamedTuple):
    """`lines` is one row, or two where a name such as Player stands over Cards and Total."""

    names: list[str]
    lines: tuple[GridRow, ...]


@dataclass
class Layout:
    """`row` is the header's last, or 0 if there is none. `problem` says why the sheet cannot be audited as matched."""

    row: int
    headers: list[str]
    header_lines: tuple[GridRow, ...] = ()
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


def find_layout(grid: Grid, reading: ReadingOptions) -> Layout:
    lines = list(islice(grid.lines(), _SAMPLE_ROWS))
    if not lines:
        return Layout(0, [], problem=tr("It is empty."))
    given = {_key(header) for _, header in reading.columns if not _PLACE.fullmatch(header)} - {""}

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


def _figures(line: GridRow) -> int:
    return sum(is_amount(cell) for cell in line.cells if cell)


def _possible_headers(lines: Sequence[GridRow]) -> Iterator[_Header]:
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
    def __init__(self, header: _Header, lines: Sequence[GridRow], reading: ReadingOptions) -> None:
        names = [" ".join(name.split()) for name in header.names]
        self.layout = layout = Layout(header.lines[-1].row, names, header.lines)
        self._lines = [line for line in lines if line.row > layout.row]
        self._contents = cache(partial(Contents, self._lines))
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
        if above := [str(line.row) for line in lines if line.row < header.lines[0].row and self._is_data(line)]:
            layout.notes.append(
                tr("Rows above the header look like coups, but were not read: {rows}.", rows=", ".join(above))
            )

    def _named(self, name: str) -> tuple[int, ...]:
        layout = self.layout
        if not name:
            return ()
        if place := _PLACE.fullmatch(name):
            return (int(place[1]) - 1,)
        found = [column for column, header in enumerate(layout.headers) if header == name]
        found = found or [column for column, header in enumerate(layout.headers) if _key(header) == _key(name) != ""]
        if len(found) > 1:
            layout.problem = tr("Several columns are headed {name}. Give its place, like #3.", name=quote(name))
        elif not found:
            layout.problem = f"{tr('No column is headed {name}.', name=quote(name))} {layout.listed()}"
        return tuple(found[:1])

    def _sample(self, column: int) -> list[str]:
        return self._contents(column).cells

    def _fits(self, meaning: Meaning, column: int) -> bool:
        contents = self._contents(column)
        return contents.fits(meaning.field) if meaning.card is None else contents.fits_one_card()

    def _meaning(self, header: str, column: int) -> Meaning | None:
        """A field's own name is believed even over bad cells, which are then reported row by row."""
        possible = meanings(header)
        if len(possible) > 1 and possible[0].doubt and not self._sample(column):
            # Only its cells could tell which it is.
            return None
        if possible and possible[0].field in RESULTS and self._contents(column).counts_cards():
            return None if possible[0].card is None else possible[0]
        fitting = (each for each in possible if self._fits(each, column))
        return next(fitting, possible[0] if possible and not possible[0].doubt else None)

    def _full_headers(self) -> list[str]:
        """One header may be merged over the three columns of a hand's cards."""
        headers = [*with_hands(self.layout.headers), "", ""]
        for column, header in enumerate(self.layout.headers):
            cards = range(column, column + 3)
            merged = hand_named(header) and not any(headers[column + 1 : cards.stop]) and self._sample(column + 1)
            if merged and all(self._contents(each).fits_one_card() for each in cards):
                headers[column : cards.stop] = [f"{header} {card}" for card in (1, 2, 3)]
        return headers

    def _match_the_rest(self) -> None:
        columns = self.layout.columns
        taken = {column for each in columns.values() for column in each}
        rivals: dict[tuple[Field, int | None], list[tuple[bool, int, int]]] = {}
        for column, header in enumerate(self._full_headers()):
            if column not in taken and (meaning := self._meaning(header, column)) and meaning.field not in columns:
                doubt = (not self._sample(column) or not self._fits(meaning, column), meaning.doubt, column)
                rivals.setdefault((meaning.field, meaning.card), []).append(doubt)
        numbers = sorted(rivals.pop((Field.COUP, None), []))
        chosen = {key: self._choose(key[0], sorted(candidates)) for key, candidates in rivals.items()}
        columns |= {each: (column,) for (each, card), column in chosen.items() if card is None}
        self._match_single_cards(chosen)
        self._match_other_hands()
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

    def _drop_lone_total(self, chosen: _Chosen) -> None:
        """With no Banker beside it, a column of small numbers headed just Player may well be bettors."""
        columns, column = self.layout.columns, chosen.get((Field.PLAYER_TOTAL, None))
        if column is not None and Field.BANKER_TOTAL not in columns and len(meanings(self.layout.headers[column])) > 1:
            del columns[Field.PLAYER_TOTAL]

    def _match_single_cards(self, chosen: _Chosen) -> None:
        columns = self.layout.columns
        for hand in HANDS:
            start = 0 if (hand, 0) in chosen else 1
            first, second, third = (chosen.get((hand, card)) for card in range(start, start + 3))
            if hand not in columns and first is not None and second is not None:
                columns[hand] = (first, second) if third is None else (first, second, third)
            elif columns.get(hand) and third is not None and not self._contents(columns[hand][0]).has_third_cards():
                columns[hand] += (third,)

    def _match_other_hands(self) -> None:
        """Whole hands can be nothing else, so the header need only say whose they are."""
        layout = self.layout
        for hand in set(HANDS) - layout.columns.keys():
            named = [column for column, header in enumerate(layout.headers) if hand_named(header) is hand]
            found = [
                each for each in named if self._contents(each).fits(hand) and self._contents(each).has_third_cards()
            ]
            if len(found) == 1:
                layout.columns[hand] = (found[0],)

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

    def _is_data(self, line: GridRow) -> bool:
        """Whether a row that was taken for a header or a title is a coup."""
        columns = self.layout.columns
        cells = [(each, " ".join(map(line.cell, columns[each])).strip()) for each in RESULTS if each in columns]
        given = [(each, text) for each, text in cells if text]
        return bool(given) and all(holds(each, text) for each, text in given)
