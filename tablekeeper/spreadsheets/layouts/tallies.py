"""Rows among the coups that count results, such as `Banker wins, 22` or `Banco: 2`."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from tablekeeper.game.coup import Winner
from tablekeeper.spreadsheets.cells import LONGEST_CELL, usual_winner
from tablekeeper.spreadsheets.grid import GridRow
from tablekeeper.spreadsheets.layouts.count_tables import FIGURE, mark_count_tables
from tablekeeper.spreadsheets.matching.contents import amount_in, can_hold
from tablekeeper.spreadsheets.matching.layout import Layout
from tablekeeper.spreadsheets.matching.meanings import meanings
from tablekeeper.spreadsheets.reading import HANDS, TOTALS, Field
from tablekeeper.spreadsheets.words.known import COUNTS, SUMS, any_of

_LABEL_AND_FIGURES = re.compile(r"(\D+?)[\s:：=]*((?:\(?[0-9][0-9.,]*+ ?%?\)?[\s,;/|]*+){1,3})")
_COUNT_WORD = re.compile(any_of(SUMS | COUNTS), re.IGNORECASE)
_MOST_CELLS = 9
# A word such as Banker is in its place in one of these.
_WORDED = (Field.WINNER, Field.BET, Field.DEALER, Field.SEAT)
# So many of the signs in `_is_tally` make rows in the winner's column a tally.
_ENOUGH_SIGNS = 3


class _Count(NamedTuple):
    """A result with a figure after it, in a row that has nothing else."""

    line: GridRow
    column: int
    label: str
    winner: Winner
    figure: Decimal | None


def mark_tallies(lines: Iterable[GridRow], layout: Layout) -> Iterator[tuple[GridRow, bool]]:
    """Each row, with whether it is part of a tally."""
    return mark_count_tables(_TallyFinder(layout).mark(lines), layout)


def without_closing_tally(lines: list[GridRow]) -> list[GridRow]:
    """The rows without any counts at their foot, which in a short sheet would hide what the columns hold."""
    end = len(lines)
    while end > 1 and is_count(lines[end - 1]) and not is_count(lines[0]):
        end -= 1
    return lines[:end]


def is_count(line: GridRow) -> bool:
    """Whether a row is written like a count, whatever is round it."""
    return bool(_counts_in(line))


class _TallyFinder:
    """A result and a figure in the winner's column may be a coup, so such rows are judged beside their neighbours."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._worded = layout.columns_of(*_WORDED)
        self._winner_column = next(iter(layout.columns_of(Field.WINNER)), None)
        self._last_coup: GridRow | None = None
        self._labels: dict[Winner, set[str]] = {winner: set() for winner in Winner}
        self._in_sheet: Counter[Winner] = Counter()
        self._since_tally: Counter[Winner] = Counter()

    def mark(self, lines: Iterable[GridRow]) -> Iterator[tuple[GridRow, bool]]:
        run: list[_Count] = []
        for line in lines:
            counts = [] if _is_too_full(line) else self._counts(line)
            in_doubt = len(counts) == 1 and counts[0].column in self._worded
            if run and not (in_doubt and line.row == run[-1].line.row + 1 and self._can_join(run, counts[0])):
                yield from self._judge(run)
                run = []
            if in_doubt:
                run += counts
            else:
                yield self._marked(line, is_tally=bool(counts) or self._is_wins_under_totals(line))
        yield from self._judge(run)

    def _is_wins_under_totals(self, line: GridRow) -> bool:
        """Whether a row is nothing but each hand's wins so far, written under its total."""
        if len(line.cells) - line.cells.count("") != len(TOTALS) or self._last_coup is None:
            return False
        wins = [self._in_sheet[Winner.PLAYER], self._in_sheet[Winner.BANKER]]
        return [amount_in(self._layout.text(line, total)) for total in TOTALS] == wins

    def _can_join(self, run: Sequence[_Count], count: _Count) -> bool:
        """A tally names each result once, in rows that look alike."""
        return all(count.winner is not other.winner for other in run) and _shape(count.line) == _shape(run[0].line)

    def _judge(self, run: Sequence[_Count]) -> list[tuple[GridRow, bool]]:
        is_tally = bool(run) and self._is_tally(run)
        if is_tally:
            self._since_tally.clear()
        return [self._marked(count.line, is_tally) for count in run]

    def _is_tally(self, run: Sequence[_Count]) -> bool:
        last = self._last_coup
        first = run[0].line
        adds_up = any(
            all(count.figure == wins[count.winner] for count in run) for wins in (self._in_sheet, self._since_tally)
        )
        if last is None or (not adds_up and any(map(first.cell, self._layout.columns_of(Field.STAKE)))):
            return False
        signs = [
            adds_up,
            len(run) > 1,
            first.row > last.row + 1,
            _shape(first) != _shape(last),
            any(self._is_spelt_anew(count) for count in run),
        ]
        # A figure before its result looks just like a coup's number, so it must add up as well.
        is_led_by_figure = _first_filled(first) != run[0].column
        return signs.count(True) >= _ENOUGH_SIGNS and (not is_led_by_figure or (adds_up and len(run) > 1))

    def _is_spelt_anew(self, count: _Count) -> bool:
        known = self._labels[count.winner]
        return bool(_COUNT_WORD.search(count.label)) or (bool(known) and count.label not in known)

    def _marked(self, line: GridRow, is_tally: bool) -> tuple[GridRow, bool]:
        """A row with its verdict. A coup is first counted, for judging the rows below."""
        cell = "" if self._winner_column is None else line.cell(self._winner_column)
        if not is_tally and (winner := usual_winner(cell)):
            self._last_coup = line
            self._in_sheet[winner] += 1
            self._since_tally[winner] += 1
            self._labels[winner].add(cell.rstrip("0123456789 :"))
        return line, is_tally

    def _counts(self, line: GridRow) -> list[_Count]:
        counts = _counts_in(line)
        if len(counts) == 1 and any(meaning.field is Field.DEALER for meaning in meanings(counts[0].label)):
            # Some call the Banker hand the dealer, but `Dealer 7` is far likelier a person.
            return []
        # Out of its place, a letter and a figure are likelier a slip than a tally.
        is_lone_letter = len(counts) == 1 and len(counts[0].label) == 1 and counts[0].column not in self._worded
        return [] if is_lone_letter or (counts and self._makes_a_coup(line)) else counts

    def _makes_a_coup(self, line: GridRow) -> bool:
        layout = self._layout
        return any(
            layout.has(*fields) and all(can_hold(field, layout.text(line, field)) for field in fields)
            for fields in (HANDS, TOTALS)
        )


def _is_too_full(line: GridRow) -> bool:
    return len(line.cells) - line.cells.count("") > _MOST_CELLS


def _counts_in(line: GridRow) -> list[_Count]:
    """A row's one count, or its count of every result, if it has nothing else."""
    filled = [cell for cell in line.cells if cell]
    if len(filled) == 2 and FIGURE.fullmatch(filled[0]):
        filled.reverse()
    text = " ".join(filled)
    if text[0].isdecimal() or len(text) > LONGEST_CELL:
        return []
    found = list(_LABEL_AND_FIGURES.finditer(text))
    winners = [usual_winner(_COUNT_WORD.sub(" ", part[1])) for part in found]
    if "".join(part[0] for part in found) != text or len(found) not in (1, len(Winner)):
        return []
    counts = [
        _Count(line, line.cells.index(filled[0]), part[1].strip(), winner, amount_in(part[2].split()[0].strip("(),;")))
        for part, winner in zip(found, winners, strict=True)
        if winner
    ]
    return counts if len({count.winner for count in counts}) == len(found) else []


def _first_filled(line: GridRow) -> int:
    return next(column for column, cell in enumerate(line.cells) if cell)


def _shape(line: GridRow) -> list[tuple[int, bool]]:
    """Which cells are filled, and whether each has a digit."""
    return [(column, any(map(str.isdecimal, cell))) for column, cell in enumerate(line.cells) if cell]
