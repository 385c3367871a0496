"""What a column's cells show it to hold, whatever its header says."""

from collections.abc import Callable, Sequence
from itertools import islice

from tablekeeper.errors import TablekeeperError
from tablekeeper.money import read_number
from tablekeeper.spreadsheets.amounts import SCIENTIFIC
from tablekeeper.spreadsheets.card_style import card_style, one_card, with_courts
from tablekeeper.spreadsheets.cells import BLANKS, is_void, read_total, read_yes_no, usual_winner
from tablekeeper.spreadsheets.grid import GridRow
from tablekeeper.spreadsheets.hands import read_hand
from tablekeeper.spreadsheets.matching.meanings import Meaning
from tablekeeper.spreadsheets.reading import HANDS, TOTALS, Field

_SAMPLE_CELLS = 100
# This many totals are never all 2 or 3, so such a column counts cards.
_FEWEST_COUNTS = 12


def is_amount(text: str) -> bool:
    if SCIENTIFIC.fullmatch(text):
        return True
    try:
        read_number(text, ".")
    except TablekeeperError:
        return False
    return True


def _count_cards(text: str) -> int:
    try:
        return len(read_hand(with_courts(text)))
    except TablekeeperError:
        return 0


# A test that raises counts as failed. A field with no test can hold any text.
_CELL_TESTS: dict[Field, Callable[[str], bool]] = {
    **dict.fromkeys(HANDS, lambda text: _count_cards(text) > 1),
    **dict.fromkeys(TOTALS, lambda text: read_total(text) < 10),
    Field.WINNER: lambda text: usual_winner(text) is not None or is_void(text),
    Field.COUP: lambda text: any(map(str.isdecimal, text)),
    Field.BET: lambda text: not is_amount(text),
    Field.STAKE: is_amount,
    Field.PAID: is_amount,
    Field.COLLECTED: lambda text: read_yes_no(text) is not None,
}


def can_hold(field: Field, text: str) -> bool:
    """Whether a cell is of the kind that a field holds."""
    try:
        return field not in _CELL_TESTS or _CELL_TESTS[field](text)
    except TablekeeperError:
        return False


class ColumnContents:
    """The first cells of one column that are not blank. With none, it could hold anything."""

    def __init__(self, lines: Sequence[GridRow], column: int) -> None:
        cells = (line.cell(column) for line in lines)
        self.cells = list(islice((cell for cell in cells if cell not in BLANKS), _SAMPLE_CELLS))

    def fits(self, field: Field) -> bool:
        texts = self._hands() if field in HANDS else self.cells
        return _at_least_half([can_hold(field, text) for text in texts])

    def fits_one_card(self) -> bool:
        return _at_least_half([not card or _count_cards(card) == 1 for card in map(one_card, self.cells)])

    def fits_meaning(self, meaning: Meaning) -> bool:
        return self.fits(meaning.field) if meaning.card is None else self.fits_one_card()

    def has_third_cards(self) -> bool:
        return any(_count_cards(hand) > 2 for hand in self._hands())

    def counts_cards(self) -> bool:
        """Whether it says how many cards a hand had, as one headed `Player cards` may."""
        return len(self.cells) >= _FEWEST_COUNTS and set(self.cells) <= {"2", "3"}

    def _hands(self) -> list[str]:
        style = card_style([(0,)], [GridRow(0, [cell]) for cell in self.cells])
        return [style.hand([cell]) for cell in self.cells]


def _at_least_half(answers: Sequence[bool]) -> bool:
    return 2 * sum(answers) >= len(answers)


class SheetSample:
    """The first rows below a header."""

    def __init__(self, lines: Sequence[GridRow]) -> None:
        self.lines = lines
        self._columns: dict[int, ColumnContents] = {}

    def column(self, column: int) -> ColumnContents:
        if column not in self._columns:
            self._columns[column] = ColumnContents(self.lines, column)
        return self._columns[column]
