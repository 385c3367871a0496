"""One row of a sheet, read into what it says of a coup and a wager."""

from collections.abc import Iterator
from functools import partial

from tablekeeper.house.rules import HouseRules
from tablekeeper.spreadsheets.amounts import AmountReader
from tablekeeper.spreadsheets.cells import BLANKS, is_void, read_total, read_winner
from tablekeeper.spreadsheets.grid import Grid, GridRow
from tablekeeper.spreadsheets.hands import read_hand
from tablekeeper.spreadsheets.matching.layout import Layout
from tablekeeper.spreadsheets.reading import (
    AMOUNTS,
    BOTH_HANDS,
    HANDS,
    LAYOUT_FIELDS,
    TOTALS,
    WAGER,
    Field,
    ReadingOptions,
)
from tablekeeper.spreadsheets.recorded import RecordedCoup
from tablekeeper.spreadsheets.row_texts import RowTexts, read_cell
from tablekeeper.spreadsheets.times import TimeReader
from tablekeeper.spreadsheets.wagers import WagerReader
from tablekeeper.spreadsheets.words.known import NO_BET
from tablekeeper.text import quote, tr

# A merged cell of any other field is left blank, which already means "the same coup".
_SHARED_BY_MERGING = (Field.TIME, Field.DEALER, Field.SEAT, Field.BET, Field.STAKE)
# A name may be anything, even `NA`.
_FREE_TEXT = (Field.DEALER, Field.TABLE, Field.RULES)


class RowReader:
    """Reads the rows of one sheet, as its layout says."""

    def __init__(self, grid: Grid, layout: Layout, reading: ReadingOptions) -> None:
        self._grid = grid
        self.layout = layout
        self._headers = [line.cells for line in layout.header_lines]
        self._plain_columns = {field: places for field, places in layout.columns.items() if field not in LAYOUT_FIELDS}
        self._wager_columns = [(field, column) for field in (Field.SEAT, *WAGER) for column in layout.columns_of(field)]
        self._coup_columns = sorted(layout.used_columns.difference(column for _, column in self._wager_columns))
        self._shared_columns = layout.columns_of(*BOTH_HANDS)
        # The width of a row that has every cell and no more. It is 0 if the user named a column beyond the header.
        self._width = len(layout.headers) if max(layout.used_columns, default=0) < len(layout.headers) else 0
        self.amounts = AmountReader(partial(self._cells, *AMOUNTS), reading.decimal_mark)
        self.times = TimeReader(partial(self._cells, Field.DATE, Field.TIME), reading.day_first)
        self._wagers = WagerReader(layout, self.amounts)

    def lines(self) -> Iterator[GridRow]:
        """The rows below the header, without those that repeat it."""
        return (line for line in self._grid.lines() if line.row > self.layout.row and line.cells not in self._headers)

    def _cells(self, *fields: Field) -> Iterator[str]:
        columns = self.layout.columns_of(*fields)
        return (line.cell(column) for line in self.lines() for column in columns)

    def texts(self, line: GridRow) -> RowTexts:
        """The row's cells that are not blank."""
        texts = {}
        for field, columns in self._plain_columns.items():
            if field in HANDS or field in self.layout.cutters:
                text = self.layout.text(line, field)
            else:
                text = line.cell(columns[0])
            if not text and line.merged and field in _SHARED_BY_MERGING:
                text = line.merged.get(columns[0], "")
            if text not in BLANKS or (text and field in _FREE_TEXT):
                texts[field] = text
        if texts.get(Field.BET, "").casefold() in NO_BET:
            del texts[Field.BET]
        if self.layout.cards.totalled:
            self._add_totals_from_hands(line, texts)
        if self.layout.wagers and self._wagers.has_entries(line):
            texts[Field.WAGER_COLUMNS] = ""
        for column in self._shared_columns:
            self._add_uncut_cell(line, column, texts)
        return texts

    def _add_uncut_cell(self, line: GridRow, column: int, texts: RowTexts) -> None:
        """Keep a cell that should hold both hands and gave neither, so that it is reported."""
        given = [field for field in self.layout.cutters if field in texts and column in self.layout.columns[field]]
        if not given and line.cell(column) not in BLANKS:
            texts[Field.PLAYER_BANKER] = line.cell(column)

    def _add_totals_from_hands(self, line: GridRow, texts: RowTexts) -> None:
        for hand, field in zip(HANDS, TOTALS, strict=True):
            if hand in texts:
                cell = self.layout.cells(line, hand)[0]
                if total := self.layout.cards.total(cell):
                    texts.setdefault(field, total)

    def further_wager(self, line: GridRow, above: GridRow, rules: HouseRules) -> RecordedCoup | None:
        """The row's wager alone, if it is a sound one and the row otherwise says what the one `above` does."""
        cells = line.cells
        if self.layout.wagers or line.merged or not len(cells) == len(above.cells) == self._width:
            return None
        if list(map(cells.__getitem__, self._coup_columns)) != list(map(above.cells.__getitem__, self._coup_columns)):
            return None
        texts = {field: cells[column] for field, column in self._wager_columns if cells[column] not in BLANKS}
        coup = RecordedCoup(line.row)
        self._wagers.add(coup, line, texts, rules)
        return coup if coup.wagers and not coup.faults else None

    def is_shifted(self, line: GridRow) -> bool:
        """Whether a stray separator has pushed cells beyond the last header."""
        return self._grid.delimited and any(line.cells[len(self.layout.headers) :])

    def coup(self, line: GridRow, texts: RowTexts, rules: HouseRules) -> RecordedCoup:
        """All that can be read of the row, as a coup of its own."""
        coup = RecordedCoup(line.row)
        coup.player_cards = read_cell(coup, texts, Field.PLAYER_CARDS, read_hand)
        coup.banker_cards = read_cell(coup, texts, Field.BANKER_CARDS, read_hand)
        coup.player_total = read_cell(coup, texts, Field.PLAYER_TOTAL, read_total)
        coup.banker_total = read_cell(coup, texts, Field.BANKER_TOTAL, read_total)
        coup.void = is_void(texts.get(Field.WINNER, ""))
        if not coup.void:
            coup.winner = read_cell(coup, texts, Field.WINNER, lambda text: read_winner(text, rules))
        if Field.PLAYER_BANKER in texts and not coup.void:
            fault = tr("{text} is not two hands.", text=quote(texts[Field.PLAYER_BANKER]))
            coup.faults.append((line.row, fault))
        self._wagers.add(coup, line, texts, rules)
        return coup
