"""One row of a sheet, read into what it says of a coup and a wager."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import TypeVar

from tablekeeper.betting.bets import Wager
from tablekeeper.errors import TablekeeperError, Unreadable
from tablekeeper.house.rules import HouseRules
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
from tablekeeper.spreadsheets.columns import Layout
from tablekeeper.spreadsheets.grid import Grid, GridRow
from tablekeeper.spreadsheets.hands import read_hand
from tablekeeper.spreadsheets.notation import Amounts, Times
from tablekeeper.spreadsheets.reading import HANDS, RESULTS, TOTALS, Field, ReadingOptions
from tablekeeper.spreadsheets.recorded import RecordedCoup, RecordedWager
from tablekeeper.text import quote, tr

_T = TypeVar("_T")
Texts = dict[Field, str]

# A merged cell of any other field is left blank, which already means "the same coup".
_SHARED_BY_MERGING = (Field.TIME, Field.DEALER, Field.SEAT, Field.BET, Field.STAKE)
_NAMES = (Field.DEALER, Field.TABLE, Field.RULES)
_WORDED = (Field.WINNER, Field.BET, Field.DEALER, Field.SEAT)
_NO_BET = ("no bet", "none", "skip", "pass", "sit out", "free hand", "nessuna", "无", "無", "不下", "观望", "觀望")
_SUMS = re.compile(r"\b(?:(?:sub-?)?total[sei]?|tot|sum|somma|average)\b|[合总總小共][计計]", re.IGNORECASE)
_PROSE = re.compile(r"[^\W\d_]{4}|[\u4e00-\u9fff]{2}")
_COUNT = re.compile(r"[0-9.,]+ ?%?")
_MOST_BET_NAMES = 1000


class RowReader:
    def __init__(self, grid: Grid, layout: Layout, reading: ReadingOptions) -> None:
        self._grid, self._layout = grid, layout
        self._bets: dict[tuple[str, int], str] = {}
        self._headers = [line.cells for line in layout.header_lines]
        self.amounts = Amounts(partial(self._cells, Field.STAKE, Field.PAID), reading.decimal_mark)
        self.times = Times(partial(self._cells, Field.DATE, Field.TIME), reading.day_first)

    def lines(self) -> Iterator[GridRow]:
        """The rows below the header, without those that repeat it."""
        return (line for line in self._grid.lines() if line.row > self._layout.row and line.cells not in self._headers)

    def _cells(self, *fields: Field) -> Iterator[str]:
        columns = [column for field in fields for column in self._layout.columns.get(field, ())]
        return (line.cell(column) for line in self.lines() for column in columns)

    def texts(self, line: GridRow) -> Texts:
        """The row's cells that are not blank."""
        texts = {}
        for field, columns in self._layout.columns.items():
            if field in HANDS:
                text = self._layout.cards.hand([line.cell(column) for column in columns])
            else:
                text = line.cell(columns[0])
            if not text and line.merged and field in _SHARED_BY_MERGING:
                text = line.merged.get(columns[0], "")
            if text not in BLANKS or (text and field in _NAMES):
                texts[field] = text
        if texts.get(Field.BET, "").casefold() in _NO_BET:
            del texts[Field.BET]
        if self._layout.cards.totalled:
            for hand, field in zip(HANDS, TOTALS, strict=True):
                if hand in texts and (total := self._layout.cards.total(line.cell(self._layout.columns[hand][0]))):
                    texts.setdefault(field, total)
        return texts

    def is_tally(self, line: GridRow) -> bool:
        """Whether a row is like `Banker wins, 22`: a result where none belongs, then figures that make no coup."""
        first, *rest = [column for column, cell in enumerate(line.cells) if cell]
        if not 1 <= len(rest) <= 2 or not all(_COUNT.fullmatch(line.cells[column]) for column in rest):
            return False
        label, columns = line.cells[first], self._layout.columns
        given = {field for field, places in columns.items() if places[0] in rest and "%" not in line.cells[places[0]]}
        if given >= set(HANDS) or given >= set(TOTALS) or any(first in columns.get(each, ()) for each in _WORDED):
            return False
        return len(label) > 1 and usual_winner(label) is not None

    def is_shifted(self, line: GridRow) -> bool:
        return self._grid.delimited and any(line.cells[len(self._layout.headers) :])

    def is_aside(self, line: GridRow, texts: Texts) -> bool:
        """Whether a row that cannot be read as a coup is a line of totals, or a remark across the sheet."""
        filled = [cell for cell in line.cells if cell]
        if Field.PLAYER_CARDS in texts:
            with suppress(Unreadable):
                return not read_hand(texts[Field.PLAYER_CARDS])
        label = next((cell for cell in filled if _PROSE.search(cell) or _SUMS.search(cell)), "")
        several = sum(field in self._layout.columns for field in RESULTS) > 1
        return bool(_SUMS.search(label) or (several and label and filled == [line.cells[0]]))

    def coup(self, row: int, texts: Texts, rules: HouseRules) -> RecordedCoup:
        """All that can be read of the row, as a coup of its own."""
        coup = RecordedCoup(row)

        def read(field: Field, reader: Callable[[str], _T]) -> _T | None:
            try:
                return reader(texts[field]) if field in texts else None
            except TablekeeperError as error:
                coup.faults.append((row, tr("{column}: {text}", column=field.label, text=error)))
                return None

        coup.player_cards, coup.banker_cards = read(Field.PLAYER_CARDS, read_hand), read(Field.BANKER_CARDS, read_hand)
        coup.player_total = read(Field.PLAYER_TOTAL, read_total)
        coup.banker_total = read(Field.BANKER_TOTAL, read_total)
        coup.void = is_void(texts.get(Field.WINNER, ""))
        coup.winner = None if coup.void else read(Field.WINNER, lambda text: read_winner(text, rules))
        before = len(coup.faults)
        bet = read(Field.BET, lambda text: self._bet(text, rules))
        stake = read(Field.STAKE, lambda text: self.amounts.read(text, rules.currency))
        readable = len(coup.faults)
        paid = read(Field.PAID, lambda text: self.amounts.read(text, rules.currency))
        collected = read(Field.COLLECTED, read_yes_no)
        if len(coup.faults) > readable:
            # Half a record of the payment would show a difference that may not be there.
            paid = collected = None
        if bet and stake and stake > 0:
            wager = Wager(read_label(texts.get(Field.SEAT, "")), bet, stake)
            coup.wagers.append(RecordedWager(row, wager, paid, collected))
        elif readable == before and (bet or stake or paid):
            coup.faults.append((row, _why_no_wager(bet, texts.get(Field.STAKE))))
        return coup

    def _bet(self, text: str, rules: HouseRules) -> str:
        key = (text, id(rules))
        if key not in self._bets:
            if len(self._bets) > _MOST_BET_NAMES:
                self._bets.clear()
            self._bets[key] = read_bet(read_text(text), rules)
        return self._bets[key]


def _why_no_wager(bet: str | None, stake: str | None) -> str:
    if bet and stake:
        return tr("A stake must be more than nothing, not {text}.", text=quote(stake))
    return tr("The wager has no stake.") if bet else tr("The wager has no bet.")
