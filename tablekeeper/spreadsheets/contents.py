"""What a column's cells show it to hold, whatever its header says."""

import re
from collections.abc import Callable, Sequence
from itertools import islice

from tablekeeper.errors import TablekeeperError
from tablekeeper.money import read_number
from tablekeeper.spreadsheets.card_style import card_style, one_card, with_courts
from tablekeeper.spreadsheets.cells import BLANKS, is_void, read_total, read_yes_no, usual_winner
from tablekeeper.spreadsheets.grid import GridRow
from tablekeeper.spreadsheets.hands import read_hand
from tablekeeper.spreadsheets.notation import SCIENTIFIC
from tablekeeper.spreadsheets.reading import HANDS, TOTALS, Field

_SAMPLE_CELLS = 100
# So many totals are never all 2 or 3.
_MANY = 12


def _passes(test: Callable[[str], object], text: str) -> bool:
    try:
        return bool(test(text))
    except TablekeeperError:
        return False


def is_amount(text: str) -> bool:
    return bool(SCIENTIFIC.fullmatch(text)) or _passes(lambda text: read_number(text, ".") is not None, text)


def _cards_in(text: str) -> int:
    try:
        return len(read_hand(with_courts(text)))
    except TablekeeperError:
        return 0


# Raising counts as no.
_HOLDS: dict[Field, Callable[[str], object]] = {
    **dict.fromkeys(HANDS, lambda text: _cards_in(text) > 1),
    **dict.fromkeys(TOTALS, lambda text: read_total(text) < 10),
    **dict.fromkeys((Field.STAKE, Field.PAID), is_amount),
    Field.WINNER: lambda text: usual_winner(text) or is_void(text),
    Field.COUP: re.compile(r"\d").search,
    Field.BET: lambda text: not is_amount(text),
    Field.COLLECTED: lambda text: read_yes_no(text) is not None,
}


def holds(field: Field, text: str) -> bool:
    """Whether a cell is of the kind that a field holds."""
    return field not in _HOLDS or _passes(_HOLDS[field], text)


class Contents:
    """The first cells of one column that are not blank. With none, it could hold anything."""

    def __init__(self, lines: Sequence[GridRow], column: int) -> None:
        self.cells = list(islice((cell for line in lines if (cell := line.cell(column)) not in BLANKS), _SAMPLE_CELLS))

    def fits(self, field: Field) -> bool:
        return self._mostly([holds(field, cell) for cell in (self._hands() if field in HANDS else self.cells)])

    def fits_one_card(self) -> bool:
        return self._mostly([not card or _cards_in(card) == 1 for card in map(one_card, self.cells)])

    def has_third_cards(self) -> bool:
        return any(_cards_in(hand) > 2 for hand in self._hands())

    def counts_cards(self) -> bool:
        """`Player cards` may say how many there were."""
        return len(self.cells) >= _MANY and set(self.cells) <= {"2", "3"}

    def _hands(self) -> list[str]:
        style = card_style([(0,)], [GridRow(0, [cell]) for cell in self.cells])
        return [style.hand([cell]) for cell in self.cells]

    @staticmethod
    def _mostly(answers: Sequence[bool]) -> bool:
        return 2 * sum(answers) >= len(answers)
