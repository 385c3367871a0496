"""One row of a sheet, read into what it says of a coup and a wager."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import TypeVar

from tablekeeper.betting.bets import Wager
from tablekeeper.errors import TablekeeperError, Unreadable
from tablekeeper.house.rules import HouseRules
from tablekeeper.spreadsheets.amounts import AmountReader
from tablekeeper.spreadsheets.cells import (
    BLANKS,
    is_void,
    read_bet,
    read_label,
    read_text,
    read_total,
    read_winner,
    read_yes_no,
    usual_winner,
)
from tablekeeper.spreadsheets.grid import Grid, GridRow
from tablekeeper.spreadsheets.hands import read_hand
from tablekeeper.spreadsheets.matching.layout import Layout
from tablekeeper.spreadsheets.reading import HANDS, RESULTS, TOTALS, Field, ReadingOptions
from tablekeeper.spreadsheets.recorded import RecordedCoup, RecordedWager
from tablekeeper.spreadsheets.times import TimeReader
from tablekeeper.spreadsheets.words.known import NO_BET
from tablekeeper.text import quote, tr

_T = TypeVar("_T")
# The cells of one row that are not blank.
RowTexts = dict[Field, str]

# A merged cell of any other field is left blank, which already means "the same coup".
_SHARED_BY_MERGING = (Field.TIME, Field.DEALER, Field.SEAT, Field.BET, Field.STAKE)
# A name may be anything, even `NA`.
_FREE_TEXT = (Field.DEALER, Field.TABLE, Field.RULES)
# A word such as Banker is in its place in one of these.
_WORDED = (Field.WINNER, Field.BET, Field.DEALER, Field.SEAT)
_SUMS = re.compile(r"\b(?:(?:sub-?)?total[sei]?|tot|sum|somma|average)\b|[合总總小共][计計]", re.IGNORECASE)
_PROSE = re.compile(r"[^\W\d_]{4}|[\u4e00-\u9fff]{2}")
_COUNT = re.compile(r"[0-9.,]+ ?%?")
_MOST_CACHED_BETS = 1000


class RowReader:
    """Reads the rows of one sheet, as its layout says."""

    def __init__(self, grid: Grid, layout: Layout, reading: ReadingOptions) -> None:
        self._grid = grid
        self._layout = layout
        self._bets: dict[tuple[str, int], str] = {}
        self._headers = [line.cells for line in layout.header_lines]
        self.amounts = AmountReader(partial(self._cells, Field.STAKE, Field.PAID), reading.decimal_mark)
        self.times = TimeReader(partial(self._cells, Field.DATE, Field.TIME), reading.day_first)

    def lines(self) -> Iterator[GridRow]:
        """The rows below the header, without those that repeat it."""
        return (line for line in self._grid.lines() if line.row > self._layout.row and line.cells not in self._headers)

    def _cells(self, *fields: Field) -> Iterator[str]:
        columns = [column for field in fields for column in self._layout.columns.get(field, ())]
        return (line.cell(column) for line in self.lines() for column in columns)

    def texts(self, line: GridRow) -> RowTexts:
        """The row's cells that are not blank."""
        texts = {}
        for field, columns in self._layout.columns.items():
            if field in HANDS:
                text = self._layout.cards.hand([line.cell(column) for column in columns])
            else:
                text = line.cell(columns[0])
            if not text and line.merged and field in _SHARED_BY_MERGING:
                text = line.merged.get(columns[0], "")
            if text not in BLANKS or (text and field in _FREE_TEXT):
                texts[field] = text
        if texts.get(Field.BET, "").casefold() in NO_BET:
            del texts[Field.BET]
        if self._layout.cards.totalled:
            self._add_totals_from_hands(line, texts)
        return texts

    def _add_totals_from_hands(self, line: GridRow, texts: RowTexts) -> None:
        for hand, field in zip(HANDS, TOTALS, strict=True):
            if hand in texts:
                cell = line.cell(self._layout.columns[hand][0])
                if total := self._layout.cards.total(cell):
                    texts.setdefault(field, total)

    def is_tally(self, line: GridRow) -> bool:
        """Whether a row is like `Banker wins, 22`: a result where none belongs, then figures that make no coup."""
        first, *rest = [column for column, cell in enumerate(line.cells) if cell]
        if not 1 <= len(rest) <= 2 or not all(_COUNT.fullmatch(line.cells[column]) for column in rest):
            return False
        columns = self._layout.columns
        given = {field for field, places in columns.items() if places[0] in rest and "%" not in line.cells[places[0]]}
        makes_a_coup = given.issuperset(HANDS) or given.issuperset(TOTALS)
        if makes_a_coup or any(first in columns.get(field, ()) for field in _WORDED):
            return False
        label = line.cells[first]
        return len(label) > 1 and usual_winner(label) is not None

    def is_shifted(self, line: GridRow) -> bool:
        """Whether a stray separator has pushed cells beyond the last header."""
        return self._grid.delimited and any(line.cells[len(self._layout.headers) :])

    def is_remark(self, line: GridRow, texts: RowTexts) -> bool:
        """Whether a row that cannot be read as a coup is a line of totals, or a remark across the sheet."""
        filled = [cell for cell in line.cells if cell]
        if Field.PLAYER_CARDS in texts:
            with suppress(Unreadable):
                return not read_hand(texts[Field.PLAYER_CARDS])
        label = next((cell for cell in filled if _PROSE.search(cell) or _SUMS.search(cell)), "")
        if _SUMS.search(label):
            return True
        # Where a coup takes several cells, words alone in the first cell cannot be one.
        result_fields = self._layout.columns.keys() & RESULTS
        return len(result_fields) > 1 and bool(label) and filled == [line.cells[0]]

    def coup(self, row: int, texts: RowTexts, rules: HouseRules) -> RecordedCoup:
        """All that can be read of the row, as a coup of its own."""
        coup = RecordedCoup(row)
        coup.player_cards = _read_cell(coup, texts, Field.PLAYER_CARDS, read_hand)
        coup.banker_cards = _read_cell(coup, texts, Field.BANKER_CARDS, read_hand)
        coup.player_total = _read_cell(coup, texts, Field.PLAYER_TOTAL, read_total)
        coup.banker_total = _read_cell(coup, texts, Field.BANKER_TOTAL, read_total)
        coup.void = is_void(texts.get(Field.WINNER, ""))
        if not coup.void:
            coup.winner = _read_cell(coup, texts, Field.WINNER, lambda text: read_winner(text, rules))
        self._add_wager(coup, texts, rules)
        return coup

    def _add_wager(self, coup: RecordedCoup, texts: RowTexts, rules: HouseRules) -> None:
        def read_amount(text: str) -> int:
            return self.amounts.read(text, rules.currency)

        faults_before_wager = len(coup.faults)
        bet = _read_cell(coup, texts, Field.BET, lambda text: self._read_bet(text, rules))
        stake = _read_cell(coup, texts, Field.STAKE, read_amount)
        faults_before_payment = len(coup.faults)
        paid = _read_cell(coup, texts, Field.PAID, read_amount)
        collected = _read_cell(coup, texts, Field.COLLECTED, read_yes_no)
        if len(coup.faults) > faults_before_payment:
            # Half of a payment would show a difference that may not be there.
            paid = None
            collected = None
        if bet and stake and stake > 0:
            wager = Wager(read_label(texts.get(Field.SEAT, "")), bet, stake)
            coup.wagers.append(RecordedWager(coup.row, wager, paid, collected))
        elif faults_before_payment == faults_before_wager and (bet or stake or paid):
            coup.faults.append((coup.row, _why_no_wager(bet, texts.get(Field.STAKE))))

    def _read_bet(self, text: str, rules: HouseRules) -> str:
        # Cached by the rules' identity, because hashing them for every row would be slow.
        key = (text, id(rules))
        if key not in self._bets:
            if len(self._bets) > _MOST_CACHED_BETS:
                self._bets.clear()
            self._bets[key] = read_bet(read_text(text), rules)
        return self._bets[key]


def _read_cell(coup: RecordedCoup, texts: RowTexts, field: Field, read: Callable[[str], _T]) -> _T | None:
    """A field's value. It is None if the cell is blank, or if it is unreadable, which adds a fault to the coup."""
    if field not in texts:
        return None
    try:
        return read(texts[field])
    except TablekeeperError as error:
        coup.faults.append((coup.row, tr("{column}: {text}", column=field.label, text=error)))
        return None


def _why_no_wager(bet: str | None, stake: str | None) -> str:
    if bet and stake:
        return tr("A stake must be more than nothing, not {text}.", text=quote(stake))
    return tr("The wager has no stake.") if bet else tr("The wager has no bet.")
