"""A spreadsheet's rows gathered into coups and shoes, a shoe at a time."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from tablekeeper.errors import TablekeeperError, Unreadable
from tablekeeper.house.rules import HouseRules
from tablekeeper.progress import Progress, unwatched
from tablekeeper.spreadsheets.cells import read_label, read_text, read_yes_no
from tablekeeper.spreadsheets.columns import Layout, find_layout
from tablekeeper.spreadsheets.grid import Grid, GridRow
from tablekeeper.spreadsheets.notes import SpreadsheetNotes
from tablekeeper.spreadsheets.opening import opened
from tablekeeper.spreadsheets.reading import RESULTS, WAGER, Field, ReadingOptions
from tablekeeper.spreadsheets.recorded import RecordedCoup, RecordedShoe
from tablekeeper.spreadsheets.rows import RowReader, Texts
from tablekeeper.spreadsheets.rule_book import RuleBook
from tablekeeper.text import quote, suggest, tr

# A longer shoe is no real one, and is taken in stretches so that memory stays flat.
LONGEST_SHOE = 1000
MOST_ROWS_A_COUP = 5000
_CARRIED_DOWN = (Field.SHOE, Field.DATE, Field.RULES, Field.TABLE)
_ROWS_A_STEP = 500
# An export states these for people. The audit works them out again.
_RECOMPUTED = ("outcome", "commission", "net")


def chosen_sheets(path: Path, grids: Sequence[Grid], reading: ReadingOptions) -> list[tuple[Grid, Layout]]:
    """The sheet asked for, or else every visible one."""
    if not reading.sheet or (grids and grids[0].delimited):
        chosen = [grid for grid in grids if not grid.hidden]
    else:
        chosen = [grid for grid in grids if grid.name.casefold() == reading.sheet.casefold()]
    if not chosen and not reading.sheet:
        raise Unreadable(tr("{file} has no sheet to read.", file=path))
    if not chosen:
        missing = tr("{file} has no sheet {name}.", file=path, name=quote(reading.sheet))
        raise Unreadable(f"{missing} {suggest('', [grid.name for grid in grids])}")
    return [(grid, find_layout(grid, reading)) for grid in chosen]


def likeliest(sheets: Sequence[tuple[Grid, Layout]]) -> tuple[Grid, Layout]:
    return max(sheets, key=lambda sheet: (sheet[1].gives_results, len(sheet[1].columns), sheet[0].size))


def read_shoes(
    path: Path, reading: ReadingOptions, notes: SpreadsheetNotes, progress: Progress = unwatched
) -> Iterator[RecordedShoe]:
    with opened(path) as grids:
        sheets = chosen_sheets(path, grids, reading)
        usable = [(grid, layout) for grid, layout in sheets if layout.gives_results] or [likeliest(sheets)]
        for grid, layout in usable:
            if layout.problem:
                raise Unreadable(f"{', '.join(filter(None, [str(path), grid.name]))}: {layout.problem}")
        names = [grid.name for grid, _ in usable]
        if len(grids) > 1:
            notes.add(tr("Sheets read: {names}.", names=", ".join(map(quote, names))))
        if others := [grid.name for grid in grids if grid.name not in names and grid.size]:
            notes.add(tr("Sheets not read: {names}.", names=", ".join(map(quote, others))))
        book, done, total = RuleBook(reading.rules, notes), 0, sum(grid.size for grid, _ in usable)
        empty = True
        for grid, layout in usable:
            sheet = _CoupGatherer(
                path, grid.name if len(grids) > 1 else "", RowReader(grid, layout, reading), book, notes
            )
            for count, line in enumerate(sheet.reader.lines()):
                if not count % _ROWS_A_STEP:
                    progress(min(done + line.row, total), total)
                if finished := sheet.take(line):
                    yield finished
            if sheet.shoe:
                empty = False
                yield sheet.shoe
            done += grid.size
            for note in (*grid.notes, *_remarks(layout, sheet.reader)):
                notes.add(note)
    if empty:
        yield RecordedShoe("", "", book.named(""))


def _remarks(layout: Layout, reader: RowReader) -> Iterator[str]:
    yield from layout.notes
    if layout.cards.values_only:
        yield tr("No court card is named, so each 10 was read as a ten or court card.")
    exported = Field.RULES in layout.columns
    if ignored := [header for header in layout.ignored if not (exported and header in _RECOMPUTED)]:
        yield tr("Columns ignored: {headers}.", headers=", ".join(map(quote, ignored)))
    if len(reader.amounts.signs) > 1:
        signs = ", ".join(sorted(reader.amounts.signs))
        yield tr("Amounts are marked in several currencies ({signs}), and the totals mix them.", signs=signs)
    if reader.times.doubted:
        doubt = tr("{text} could start with the day or the month.", text=quote(reader.times.doubted))
        yield f"{doubt} {tr('Such dates were kept as text; --dates settles it.')}"


class _CoupGatherer:
    """Takes rows in order. `shoe` is the one still being gathered."""

    def __init__(self, path: Path, name: str, reader: RowReader, book: RuleBook, notes: SpreadsheetNotes) -> None:
        self._path, self._name, self.reader, self._book, self._notes = path, name, reader, book, notes
        self.shoe: RecordedShoe | None = None
        self._carried: Texts = dict.fromkeys(_CARRIED_DOWN, "")
        self._staked = self._staked_in_shoe = 0

    def take(self, line: GridRow) -> RecordedShoe | None:
        """Returns the shoe that this row ends, if any."""
        texts = self.reader.texts(line)
        if not any(field in texts for field in (*RESULTS, *WAGER)):
            if len(texts) == 1 and not self.reader.is_aside(line, texts):
                self._carry(texts)
            return self._pass_over(line)
        if self.reader.is_tally(line):
            return self._pass_over(line)
        shifted = self.reader.is_shifted(line)
        rules = self._rules(self._carried[Field.RULES] if shifted else texts.get(Field.RULES))
        coup = self.reader.coup(line.row, texts, rules)
        if not coup.wagers and self._is_aside(line, texts, coup, rules):
            return self._pass_over(line)
        if shifted:
            fault = tr("The row has more cells than the header. A separator in a cell needs quotes round the cell.")
            coup = RecordedCoup(line.row, faults=[(line.row, fault)])
            texts = {field: text for field, text in texts.items() if field in (Field.SHOE, Field.COUP)}
        self._carry(texts)
        coup.number = read_label(texts.get(Field.COUP, ""))
        finished = self._start_shoe(coup, rules, texts)
        self._add(coup, texts)
        return finished

    def _pass_over(self, line: GridRow) -> RecordedShoe | None:
        note = tr("Rows with no coup or wager, such as totals and remarks, were passed over.")
        self._notes.add(f"{self._name}: {note}" if self._name else note, line.row)
        return None

    def _carry(self, texts: Texts) -> None:
        self._carried |= {field: texts[field] for field in _CARRIED_DOWN if field in texts}

    def _rules(self, name: str | None) -> HouseRules:
        try:
            return self._book.named(read_text(name or self._carried[Field.RULES]))
        except Unreadable as error:
            raise Unreadable(f"{self._path}: {error}") from error

    def _is_aside(self, line: GridRow, texts: Texts, coup: RecordedCoup, rules: HouseRules) -> bool:
        if coup.winner is None and self.reader.is_aside(line, texts):
            return True
        # A line of totals need not say so.
        if Field.STAKE in texts and texts.keys() <= {Field.STAKE, Field.PAID}:
            with suppress(TablekeeperError):
                stake = self.reader.amounts.read(texts[Field.STAKE], rules.currency)
                return stake in (self._staked, self._staked_in_shoe)
        return False

    def _start_shoe(self, coup: RecordedCoup, rules: HouseRules, texts: Texts) -> RecordedShoe | None:
        name, table, old = read_label(self._carried[Field.SHOE]), read_text(self._carried[Field.TABLE]), self.shoe
        if old and old.name == name and old.rules is rules and (old.table == table or not old.table):
            last = old.coups[-1]
            again = coup.number == "1" and last.number not in ("", "1", "2")
            if not again and (len(old.coups) < LONGEST_SHOE or _continues(last, coup, texts)):
                old.table = table
                return None
        self.shoe, self._staked_in_shoe = RecordedShoe(name, self._name, rules, table), 0
        with suppress(Unreadable):
            self.shoe.simulated = read_yes_no(texts.get(Field.SIMULATED, "no"))
        return old

    def _add(self, coup: RecordedCoup, texts: Texts) -> None:
        assert self.shoe
        coups = self.shoe.coups
        for each in coup.wagers:
            self._staked += each.wager.stake
            self._staked_in_shoe += each.wager.stake
        if coups and _continues(coups[-1], coup, texts):
            _join(coups[-1], coup)
            return
        coup.dealer = read_text(texts.get(Field.DEALER, ""))
        if self._carried[Field.DATE] or Field.TIME in texts:
            coup.at = self.reader.times.read(self._carried[Field.DATE], texts.get(Field.TIME, ""))
        coups.append(coup)


def _continues(last: RecordedCoup, coup: RecordedCoup, texts: Texts) -> bool:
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
        return (coup.player_cards, coup.banker_cards) == (last.player_cards, last.banker_cards) != (None, None)
    # Its number and cards were left blank, though its result is repeated.
    return bool(last.number) and not _differences(last, coup)


def _differences(last: RecordedCoup, coup: RecordedCoup) -> list[Field]:
    pairs = ((field, getattr(last, field), getattr(coup, field)) for field in RESULTS)
    return [field for field, old, new in pairs if old != new and old is not None and new is not None]


def _join(last: RecordedCoup, coup: RecordedCoup) -> None:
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
