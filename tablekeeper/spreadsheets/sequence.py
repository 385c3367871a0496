"""Noticing rows that are repeated, and coup numbers that skip or go back."""

import re
from collections.abc import Callable

from tablekeeper.spreadsheets.grid import GridRow
from tablekeeper.spreadsheets.reading import RESULTS, Field
from tablekeeper.spreadsheets.row_texts import RowTexts
from tablekeeper.text import tr

_COUNTED = re.compile(r"(\D*)([0-9]{1,18})")
# A longer step is not coups gone missing, but another way of numbering them.
_LONGEST_GAP = 1000
# Later gaps share one note.
_GAPS_NAMED = 8
_MOST_ROWS_REMEMBERED = 20_000


class SequenceWatch:
    """Takes a sheet's rows of play in order, and notes what may have been pasted twice or lost."""

    def __init__(self, note: Callable[[str, int], None]) -> None:
        self._note = note
        self._gaps = 0
        self.start_shoe()

    def start_shoe(self) -> None:
        self._rows: set[tuple[str, ...]] = set()
        self._last_cells: list[str] = []
        self._numbers: set[str] = set()
        self._last_number = ""

    def take(self, line: GridRow, texts: RowTexts, number: str) -> None:
        if self._is_repeat(line, texts):
            self._note(tr("Some rows repeat an earlier row exactly, and were read like any other."), line.row)
        self._last_cells = line.cells
        if number and number != self._last_number:
            self._check_number(number, line.row)
            self._numbers.add(number)
            self._last_number = number

    def _is_repeat(self, line: GridRow, texts: RowTexts) -> bool:
        if Field.COUP in texts or Field.TIME in texts:
            cells = tuple(line.cells)
            if cells in self._rows:
                # Two coups with the same winner may share a minute, but not a second.
                return Field.COUP in texts or Field.PLAYER_CARDS in texts or texts[Field.TIME].count(":") > 1
            if len(self._rows) < _MOST_ROWS_REMEMBERED:
                self._rows.add(cells)
            return False
        # The same winner or totals twice running is mere chance.
        return line.cells == self._last_cells and (Field.PLAYER_CARDS in texts or texts.keys().isdisjoint(RESULTS))

    def _check_number(self, number: str, row: int) -> None:
        if number in self._numbers:
            self._note(tr("Some coup numbers are repeated within a shoe, and each was counted as a coup."), row)
        elif 1 < _step(self._last_number, number) <= _LONGEST_GAP:
            self._gaps += 1
            if self._gaps > _GAPS_NAMED:
                self._note(tr("There are more gaps in the coup numbers."), row)
            else:
                gap = tr(
                    "There is a gap in the coup numbers, from {before} to {after}: coups may be missing.",
                    before=self._last_number,
                    after=number,
                )
                self._note(gap, row)


def _step(before: str, after: str) -> int:
    """How far apart two numbers such as `7` or `G7` are, either way. It is 0 if they cannot be compared."""
    first = _COUNTED.fullmatch(before)
    second = _COUNTED.fullmatch(after)
    if not (first and second) or first[1] != second[1]:
        return 0
    return abs(int(second[2]) - int(first[2]))
