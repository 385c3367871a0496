"""One sheet's rows gathered into coups and shoes."""

from contextlib import suppress
from pathlib import Path

from tablekeeper.errors import TablekeeperError, Unreadable
from tablekeeper.house.rules import HouseRules
from tablekeeper.spreadsheets.cells import read_label, read_text, read_yes_no
from tablekeeper.spreadsheets.grid import GridRow
from tablekeeper.spreadsheets.notes import SpreadsheetNotes
from tablekeeper.spreadsheets.reading import RESULTS, WAGER, Field
from tablekeeper.spreadsheets.recorded import RecordedCoup, RecordedShoe
from tablekeeper.spreadsheets.rows import RowReader, RowTexts
from tablekeeper.spreadsheets.rule_book import RuleBook
from tablekeeper.text import tr

# A longer shoe is no real one, and is taken in stretches so that memory stays flat.
LONGEST_SHOE = 1000
MOST_ROWS_A_COUP = 5000
# A blank cell of one of these means "as above".
_CARRIED_DOWN = (Field.SHOE, Field.DATE, Field.RULES, Field.TABLE)
_COUP_OR_WAGER = frozenset((*RESULTS, *WAGER))


class CoupGatherer:
    """Takes a sheet's rows in order, and gives back each shoe as it ends. `shoe` is the one still being gathered."""

    def __init__(self, path: Path, sheet: str, reader: RowReader, book: RuleBook, notes: SpreadsheetNotes) -> None:
        self._path = path
        self._sheet = sheet
        self._reader = reader
        self._book = book
        self._notes = notes
        self._carried: RowTexts = dict.fromkeys(_CARRIED_DOWN, "")
        self._staked_in_sheet = 0
        self._staked_in_shoe = 0
        self.shoe: RecordedShoe | None = None

    def take(self, line: GridRow) -> RecordedShoe | None:
        """Take one row, and return the shoe that it ends, if any."""
        texts = self._reader.texts(line)
        if _COUP_OR_WAGER.isdisjoint(texts):
            # A shoe or a date alone on its row is a heading for the rows below.
            if len(texts) == 1 and not self._reader.is_remark(line, texts):
                self._carry_down(texts)
            self._note_passed_over(line)
            return None
        if self._reader.is_tally(line):
            self._note_passed_over(line)
            return None
        shifted = self._reader.is_shifted(line)
        rules = self._rules_named(None if shifted else texts.get(Field.RULES))
        coup = self._reader.coup(line.row, texts, rules)
        if not coup.wagers and self._is_remark_or_sum(line, texts, coup, rules):
            self._note_passed_over(line)
            return None
        if shifted:
            fault = tr("The row has more cells than the header. A separator in a cell needs quotes round the cell.")
            coup = RecordedCoup(line.row, faults=[(line.row, fault)])
            texts = {field: text for field, text in texts.items() if field in (Field.SHOE, Field.COUP)}
        self._carry_down(texts)
        coup.number = read_label(texts.get(Field.COUP, ""))
        finished = self._change_shoe_if_due(coup, rules, texts)
        self._add(coup, texts)
        return finished

    def _note_passed_over(self, line: GridRow) -> None:
        note = tr("Rows with no coup or wager, such as totals and remarks, were passed over.")
        self._notes.add(f"{self._sheet}: {note}" if self._sheet else note, line.row)

    def _carry_down(self, texts: RowTexts) -> None:
        self._carried |= {field: texts[field] for field in _CARRIED_DOWN if field in texts}

    def _rules_named(self, name: str | None) -> HouseRules:
        try:
            return self._book.named(read_text(name or self._carried[Field.RULES]))
        except Unreadable as error:
            raise Unreadable(f"{self._path}: {error.headline}", error.detail) from error

    def _is_remark_or_sum(self, line: GridRow, texts: RowTexts, coup: RecordedCoup, rules: HouseRules) -> bool:
        if coup.winner is None and self._reader.is_remark(line, texts):
            return True
        # A line of totals need not say so: its stake is the sum of those above.
        if Field.STAKE in texts and texts.keys() <= {Field.STAKE, Field.PAID}:
            with suppress(TablekeeperError):
                stake = self._reader.amounts.read(texts[Field.STAKE], rules.currency)
                return stake in (self._staked_in_sheet, self._staked_in_shoe)
        return False

    def _change_shoe_if_due(self, coup: RecordedCoup, rules: HouseRules, texts: RowTexts) -> RecordedShoe | None:
        """Start a new shoe if this row is not of the one being gathered, and return the old one."""
        name = read_label(self._carried[Field.SHOE])
        table = read_text(self._carried[Field.TABLE])
        old = self.shoe
        if old and old.name == name and old.rules is rules and old.table in (table, "") and _takes(old, coup, texts):
            old.table = table
            return None
        self.shoe = RecordedShoe(name, self._sheet, rules, table)
        self._staked_in_shoe = 0
        with suppress(Unreadable):
            self.shoe.simulated = read_yes_no(texts.get(Field.SIMULATED, "no"))
        return old

    def _add(self, coup: RecordedCoup, texts: RowTexts) -> None:
        assert self.shoe
        coups = self.shoe.coups
        for recorded in coup.wagers:
            self._staked_in_sheet += recorded.wager.stake
            self._staked_in_shoe += recorded.wager.stake
        if coups and _continues(coups[-1], coup, texts):
            _join(coups[-1], coup)
            return
        coup.dealer = read_text(texts.get(Field.DEALER, ""))
        if self._carried[Field.DATE] or Field.TIME in texts:
            coup.at = self._reader.times.read(self._carried[Field.DATE], texts.get(Field.TIME, ""))
        coups.append(coup)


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
    if not any(field in texts for field in RESULTS):
        return True
    if Field.BET not in texts:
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
