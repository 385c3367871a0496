"""What a column's cells show it to hold, whatever its header says."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from decimal import Decimal
from functools import cached_property, lru_cache
from itertools import islice, pairwise

from tablekeeper.errors import TablekeeperError
from tablekeeper.money import LARGEST, read_number
from tablekeeper.spreadsheets.amounts import MONEY_SIGN, SCIENTIFIC
from tablekeeper.spreadsheets.card_style import card_style, one_card, with_courts
from tablekeeper.spreadsheets.cells import BLANKS, is_void, read_total, read_yes_no, usual_winner, wagers_in
from tablekeeper.spreadsheets.grid import GridRow
from tablekeeper.spreadsheets.hands import read_hand
from tablekeeper.spreadsheets.reading import AMOUNTS, HANDS, TOTALS, Field

SAMPLE_CELLS = 100
# This many totals are never all 2 or 3, so such a column counts cards.
_FEWEST_COUNTS = 12
# Some write a total before its tens are dropped, but few hands come to more than this.
_HIGHEST_SUM = 19
_FEWEST_IN_A_COUNTER = 3
# Most stakes are multiples of the first, and most wins on Banker of the second.
_USUAL_STEPS = (Decimal(5), Decimal("4.75"))


@lru_cache(maxsize=4096)
def amount_in(text: str) -> Decimal | None:
    """About how much a cell holds, if it is an amount. This is only for telling what a column is."""
    if SCIENTIFIC.fullmatch(text):
        return Decimal(text.replace(",", "."))
    for decimal_mark in (None, "," if "." in text else "."):
        with suppress(TablekeeperError):
            return read_number(text, decimal_mark)
    return None


def is_amount(text: str) -> bool:
    return amount_in(text) is not None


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
    **dict.fromkeys(AMOUNTS, is_amount),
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

    def __init__(self, cells: Iterable[str]) -> None:
        self.cells = list(islice((cell for cell in cells if cell not in BLANKS), SAMPLE_CELLS))

    @cached_property
    def amounts(self) -> list[Decimal]:
        return [amount for amount in map(amount_in, self.cells) if amount is not None]

    def fits(self, field: Field) -> bool:
        texts = self._hands() if field in HANDS else self.cells
        return _at_least_half([can_hold(field, text) for text in texts])

    def fits_one_card(self) -> bool:
        return _at_least_half([not card or _count_cards(card) == 1 for card in map(one_card, self.cells)])

    def holds_one_card(self) -> bool:
        """Whether it fits one card, and has too few noughts and ones to be only saying whether one was drawn."""
        return self.fits_one_card() and not (len(self.cells) >= _FEWEST_COUNTS and self.is_flags())

    def is_poor(self, field: Field) -> bool:
        """Whether it gives way to any rival: its cells are missing, of the wrong kind, or only mark or count."""
        return not self.cells or not self.fits(field) or (field in AMOUNTS and self.marks_or_counts())

    def marks_or_counts(self) -> bool:
        return self.is_flags() or self.is_counter()

    def has_third_cards(self) -> bool:
        return any(_count_cards(hand) > 2 for hand in self._hands())

    def counts_cards(self) -> bool:
        """Whether it says how many cards a hand had, as one headed `Player cards` may."""
        return len(self.cells) >= _FEWEST_COUNTS and set(self.cells) <= {"2", "3"}

    def is_flags(self) -> bool:
        """Whether it only says yes or no, as 1 and 0."""
        return len(self.amounts) == len(self.cells) and 1 in self.amounts and set(self.amounts) <= {0, 1}

    def is_counter(self) -> bool:
        """Whether it mostly counts up by one, as the numbers of rows do."""
        steps = [after - before == 1 for before, after in pairwise(self.amounts)]
        return len(self.amounts) >= _FEWEST_IN_A_COUNTER and _nearly_all(steps)

    def varies_like_stakes(self) -> bool:
        """Whether most amounts are too large for totals, and they fall too often for a running count."""
        amounts = [amount for amount in self.amounts if amount]
        falls = [after < before for before, after in pairwise(amounts)]
        are_large = [amount > _HIGHEST_SUM for amount in amounts]
        return bool(falls) and _at_least_half(are_large) and 10 * falls.count(True) > len(falls)

    def looks_like_money(self, least: int = 2) -> bool:
        """Whether it has currency signs, or at `least` so many amounts of the round sizes that are staked and paid."""
        amounts = [amount for amount in self.amounts if amount]
        if not amounts or not self.fits(Field.STAKE):
            return False
        are_round = [any(amount % step == 0 for step in _USUAL_STEPS) for amount in amounts if abs(amount) <= LARGEST]
        return any(map(MONEY_SIGN.search, self.cells)) or (len(are_round) >= least and _nearly_all(are_round))

    def names_bets(self) -> bool:
        """Whether it holds main bets, alone or with their stakes: `Banker`, or `B 100`."""
        names = [wagers[0][0] if (wagers := wagers_in(cell)) else cell for cell in self.cells]
        return _at_least_half([usual_winner(name) is not None for name in names])

    def _hands(self) -> list[str]:
        style = card_style([[cell] for cell in self.cells])
        return [style.hand([cell]) for cell in self.cells]


def _at_least_half(answers: Sequence[bool]) -> bool:
    return 2 * sum(answers) >= len(answers)


def _nearly_all(answers: Sequence[bool]) -> bool:
    """Whether at least three in four are true."""
    return answers.count(True) >= 3 * answers.count(False)


class SheetSample:
    """The first rows below a header."""

    def __init__(self, lines: Sequence[GridRow]) -> None:
        self.lines = lines
        self._columns: dict[int, ColumnContents] = {}

    def column(self, column: int) -> ColumnContents:
        if column not in self._columns:
            self._columns[column] = ColumnContents(line.cell(column) for line in self.lines)
        return self._columns[column]

    def differ(self, columns: Sequence[int]) -> bool:
        return len({tuple(self.column(column).cells) for column in columns}) > 1
