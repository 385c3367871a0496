"""One sheet's rows gathered into coups and shoes."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from tablekeeper.errors import TablekeeperError, Unreadable
from tablekeeper.house.rules import HouseRules
from tablekeeper.spreadsheets.carrying import CarriedCells
from tablekeeper.spreadsheets.cells import read_label, read_text, read_yes_no
from tablekeeper.spreadsheets.grid import GridRow
from tablekeeper.spreadsheets.notes import SpreadsheetNotes
from tablekeeper.spreadsheets.reading import AMOUNTS, RESULTS, Field
from tablekeeper.spreadsheets.recorded import RecordedCoup, RecordedShoe
from tablekeeper.spreadsheets.remarks import is_remark
from tablekeeper.spreadsheets.row_texts import RowTexts
from tablekeeper.spreadsheets.rows import RowReader
from tablekeeper.spreadsheets.rule_book import RuleBook
from tablekeeper.spreadsheets.sequence import SequenceWatch
from tablekeeper.text import tr

# A longer shoe is no real one, and is taken in stretches so that memory stays flat.
LONGEST_SHOE = 1000
MOST_ROWS_A_COUP = 5000
_COUP_OR_WAGER = frozenset((*RESULTS, Field.PLAYER_BANKER, Field.BET, Field.WAGER_COLUMNS))
_WAGER_DETAILS = frozenset((Field.STAKE, Field.PAID, Field.COLLECTED))
_ONLY_AMOUNTS = frozenset((*AMOUNTS, Field.WAGER_COLUMNS))


@dataclass
class _Stakes:
    """What has been staked so far, and in how many rows."""

    total: int = 0
    rows: int = 0

    def add(self, staked: int) -> None:
        self.total += staked
        self.rows += 1


class CoupGatherer:
    """Takes a sheet's rows in order, and gives back each shoe as it ends. `shoe` is the one still being gathered."""

    def __init__(self, path: Path, sheet: str, reader: RowReader, book: RuleBook, notes: SpreadsheetNotes) -> None:
        self._path = path
        self._sheet = sheet
        self._reader = reader
        self._book = book
        self._notes = notes
        layout = reader.layout
        # Beside columns for each wager, a plain amount is only their sum.
        self._entry_fields = _COUP_OR_WAGER if layout.wagers else _COUP_OR_WAGER | _WAGER_DETAILS
        self._carried = CarriedCells(layout, reader.times, self._note)
        self._sequence = SequenceWatch(self._note)
        self._stakes_in_sheet = _Stakes()
        self._stakes_in_shoe = _Stakes()
        self.shoe: RecordedShoe | None = None
        # The latest row that was read as a coup or a wager.
        self.last_row_read = 0
        # The latest row that was read in full, if it gave a numbered coup with no fault.
        self._sound_row: tuple[GridRow, RowTexts] | None = None

    def take_title(self, line: GridRow) -> None:
        """Take a row above the header, which may name the dealer or the date."""
        self._carried.take_title(line)

    def take(self, line: GridRow, is_tally: bool) -> RecordedShoe | None:
        """Take one row, and return the shoe that it ends, if any."""
        if not is_tally and self._take_further_wager(line):
            return None
        self._sound_row = None
        texts = self._reader.texts(line)
        if is_tally or self._entry_fields.isdisjoint(texts):
            if not is_tally:
                self._carried.take_heading(line, texts)
            self._note_passed_over(line)
            return None
        shifted = self._reader.is_shifted(line)
        if not shifted:
            self._carried.take_rules(line, texts)
        rules = self._rules()
        coup = self._reader.coup(line, texts, rules)
        if self._is_remark_or_sum(line, texts, coup, rules):
            self._carried.take_labels(line)
            self._note_passed_over(line)
            return None
        if shifted:
            fault = tr("The row has more cells than the header. A separator in a cell needs quotes round the cell.")
            coup = RecordedCoup(line.row, faults=[(line.row, fault)])
            texts = {field: text for field, text in texts.items() if field in (Field.SHOE, Field.COUP)}
        else:
            self.last_row_read = line.row
        self._carried.take(texts)
        coup.number = read_label(texts.get(Field.COUP, ""))
        finished = self._change_shoe_if_due(coup, rules, texts)
        self._sequence.take(line, texts, coup.number)
        if coup.number and not coup.faults:
            self._sound_row = line, texts
        self._add(coup, texts)
        return finished

    def _take_further_wager(self, line: GridRow) -> bool:
        """Most rows repeat their coup beside one more wager. Reading only that wager is much quicker."""
        if not (self._sound_row and self.shoe):
            return False
        above, texts = self._sound_row
        last = self.shoe.coups[-1]
        if last.faults or len(last.wagers) >= MOST_ROWS_A_COUP:
            return False
        further = self._reader.further_wager(line, above, self.shoe.rules)
        if further is None:
            return False
        self.last_row_read = line.row
        self._sequence.take(line, texts, last.number)
        self._count_stakes(further)
        last.wagers += further.wagers
        last.sums += further.sums
        return True

    def _count_stakes(self, coup: RecordedCoup) -> None:
        if staked := _staked(coup):
            self._stakes_in_sheet.add(staked)
            self._stakes_in_shoe.add(staked)

    def _note(self, note: str, row: int) -> None:
        self._notes.add(f"{self._sheet}: {note}" if self._sheet else note, row)

    def _note_passed_over(self, line: GridRow) -> None:
        self._note(tr("Rows with no coup or wager, such as totals and remarks, were passed over."), line.row)

    def _rules(self) -> HouseRules:
        try:
            return self._book.named(*self._carried.rules)
        except Unreadable as error:
            raise Unreadable(f"{self._path}: {error.headline}", error.detail) from error

    def _is_remark_or_sum(self, line: GridRow, texts: RowTexts, coup: RecordedCoup, rules: HouseRules) -> bool:
        if Field.BET in texts and (coup.wagers or coup.unstaked):
            return False
        if coup.winner is None and is_remark(line, texts, self._reader.layout):
            return True
        # A line of totals need not say so: its stake is the sum of those above.
        if not _ONLY_AMOUNTS.issuperset(texts):
            return False
        above = (self._stakes_in_sheet, self._stakes_in_shoe)
        if coup.wagers:
            # One stake that is staked again is far likelier another bettor's.
            return any(stakes.rows > 1 and stakes.total == _staked(coup) for stakes in above)
        with suppress(TablekeeperError):
            stake = self._reader.amounts.read(texts.get(Field.STAKE, ""), rules.currency)
            return any(stakes.total == stake for stakes in above)
        return False

    def _change_shoe_if_due(self, coup: RecordedCoup, rules: HouseRules, texts: RowTexts) -> RecordedShoe | None:
        """Start a new shoe if this row is not of the one being gathered, and return the old one."""
        name = read_label(self._carried.cells[Field.SHOE])
        table = read_text(self._carried.cells[Field.TABLE])
        old = self.shoe
        if old and old.name == name and old.rules is rules and old.table in (table, "") and _takes(old, coup, texts):
            old.table = table
            return None
        self.shoe = RecordedShoe(name, self._sheet, rules, table)
        self._stakes_in_shoe = _Stakes()
        self._sequence.start_shoe()
        with suppress(Unreadable):
            self.shoe.simulated = read_yes_no(texts.get(Field.SIMULATED, "no"))
        return old

    def _add(self, coup: RecordedCoup, texts: RowTexts) -> None:
        assert self.shoe
        coups = self.shoe.coups
        self._count_stakes(coup)
        if coups and _continues(coups[-1], coup, texts):
            _join(coups[-1], coup)
            return
        coup.dealer = read_text(self._carried.cells[Field.DEALER])
        coup.at = self._carried.time_of(coup.row, texts)
        coups.append(coup)


def _staked(coup: RecordedCoup) -> int:
    return sum([recorded.wager.stake for recorded in coup.wagers])


def _takes(shoe: RecordedShoe, coup: RecordedCoup, texts: RowTexts) -> bool:
    """Whether a shoe goes on to this row: its coups are not numbered from 1 again, and it is not full."""
    last = shoe.coups[-1]
    if coup.number == "1" and last.number not in ("", "1", "2"):
        return False
    return len(shoe.coups) < LONGEST_SHOE or _continues(last, coup, texts)


def _continues(last: RecordedCoup, coup: RecordedCoup, texts: RowTexts) -> bool:
    """Whether a row belongs to the coup before it."""
    if len(last.wagers) + len(last.faults) >= MOST_ROWS_A_COUP:
        return False
    if coup.number:
        return coup.number == last.number
    if not any(field in texts for field in (*RESULTS, Field.PLAYER_BANKER)):
        return True
    if Field.BET not in texts and not texts.keys() >= {Field.SEAT, Field.WAGER_COLUMNS}:
        return False
    if Field.PLAYER_CARDS in texts:
        hands = (coup.player_cards, coup.banker_cards)
        return any(hands) and hands == (last.player_cards, last.banker_cards)
    # Its number and cards were left blank, though its result is repeated.
    return bool(last.number) and not _differences(last, coup)


def _differences(last: RecordedCoup, coup: RecordedCoup) -> list[Field]:
    """The results that both give, and give differently."""
    pairs = ((field, getattr(last, field), getattr(coup, field)) for field in RESULTS)
    return [field for field, old, new in pairs if old != new and old is not None and new is not None]


def _join(last: RecordedCoup, coup: RecordedCoup) -> None:
    """Add a further row to the coup that it belongs to."""
    last.faults += coup.faults
    if differences := _differences(last, coup):
        columns = ", ".join(field.label for field in differences)
        fault = tr(
            "This row is of the same coup as row {row}, but differs in: {columns}.", row=last.row, columns=columns
        )
        last.faults.append((coup.row, fault))
        return
    for field in RESULTS:
        if getattr(last, field) is None:
            setattr(last, field, getattr(coup, field))
    last.void |= coup.void
    last.wagers += coup.wagers
    last.sums += coup.sums
    last.unstaked += coup.unstaked
