"""Reading a spreadsheet's coups, a shoe at a time."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice, takewhile
from pathlib import Path

from tablekeeper.progress import Progress, ignore_progress
from tablekeeper.spreadsheets.gathering import CoupGatherer
from tablekeeper.spreadsheets.grid import Grid
from tablekeeper.spreadsheets.layouts import exports, shoe_strings
from tablekeeper.spreadsheets.layouts.tallies import mark_tallies
from tablekeeper.spreadsheets.matching.layout import Layout
from tablekeeper.spreadsheets.matching.steps import SAMPLE_ROWS
from tablekeeper.spreadsheets.notes import SpreadsheetNotes
from tablekeeper.spreadsheets.opening import open_spreadsheet
from tablekeeper.spreadsheets.passed_over import PassedOver, holds_play
from tablekeeper.spreadsheets.reading import Field, ReadingOptions
from tablekeeper.spreadsheets.recorded import RecordedShoe, Unchecked
from tablekeeper.spreadsheets.rows import RowReader
from tablekeeper.spreadsheets.rule_book import RuleBook
from tablekeeper.spreadsheets.sheets import MatchedSheet, chosen_sheets, sheets_to_audit
from tablekeeper.text import quote, tr

_ROWS_BETWEEN_PROGRESS = 500


def read_shoes(
    path: Path, reading: ReadingOptions, notes: SpreadsheetNotes, progress: Progress = ignore_progress
) -> Iterator[RecordedShoe]:
    """Yield each shoe, and add to `notes` what was not read. A file with no coups gives one empty shoe."""
    with open_spreadsheet(path) as grids:
        chosen = chosen_sheets(path, grids, reading)
        sheets = sheets_to_audit(path, chosen)
        names_read = [sheet.grid.name for sheet in sheets]
        _note_sheets(grids, names_read, notes)
        file = _FileReader(path, reading, notes, names_sheets=len(grids) > 1)
        file.unchecked += _unread_sheets([sheet for sheet in chosen if sheet.grid.name not in names_read])
        rows_done = 0
        all_rows = sum(sheet.grid.size for sheet in sheets)
        for sheet in sheets:
            yield from file.read(sheet, partial(_report_progress, progress, rows_done, all_rows))
            rows_done += sheet.grid.size
    yield file.last_shoe()


def _report_progress(progress: Progress, rows_done: int, all_rows: int, row: int) -> None:
    progress(min(rows_done + row, all_rows), all_rows)


class _FileReader:
    """Reads a file's sheets in turn. It holds back the latest shoe, since the last one carries `unchecked`."""

    def __init__(self, path: Path, reading: ReadingOptions, notes: SpreadsheetNotes, names_sheets: bool) -> None:
        self._path = path
        self._reading = reading
        self._notes = notes
        self._names_sheets = names_sheets
        self._book = RuleBook(reading.rules, notes)
        self._held: RecordedShoe | None = None
        self.unchecked: list[Unchecked] = []

    def read(self, sheet: MatchedSheet, at_row: Callable[[int], None]) -> Iterator[RecordedShoe]:
        for shoe in self._read_sheet(sheet, at_row):
            if self._held:
                yield self._held
            self._held = shoe

    def last_shoe(self) -> RecordedShoe:
        shoe = self._held or RecordedShoe("", "", self._book.named(""))
        if not shoe.coups:
            self.unchecked.append(Unchecked("", 0, tr("The spreadsheet gave no coup, so nothing was checked.")))
        shoe.unchecked = self.unchecked
        return shoe

    def _read_sheet(self, sheet: MatchedSheet, at_row: Callable[[int], None]) -> Iterator[RecordedShoe]:
        name = sheet.grid.name if self._names_sheets else ""
        grid, layout = shoe_strings.spread_out(*sheet) if sheet.layout.has(Field.SHOE_RESULTS) else sheet
        reader = RowReader(grid, layout, self._reading)
        gatherer = CoupGatherer(self._path, name, reader, self._book, self._notes)
        passed_over = PassedOver(layout, self._reading)
        for line in takewhile(lambda line: line.row < layout.row, grid.lines()):
            gatherer.take_title(line)
        for count, (line, is_tally) in enumerate(mark_tallies(reader.lines(), layout)):
            if count % _ROWS_BETWEEN_PROGRESS == 0:
                at_row(line.row)
            if finished := gatherer.take(line, is_tally):
                yield finished
            if gatherer.last_row_read == line.row:
                passed_over.take(line)
        if gatherer.shoe:
            yield gatherer.shoe
        for note in (*grid.notes, *_reading_notes(sheet.layout, reader)):
            self._notes.add(note)
        for column in layout.advice.keys() - passed_over.unread().keys() - layout.used_columns:
            self._notes.add(layout.advice[column])
        self.unchecked += [Unchecked(name, layout.row, message) for message in passed_over.messages()]
        above_header = tr("This row is above the header and looks like a coup, but was not read.")
        self.unchecked += [Unchecked(name, row, above_header) for row in layout.unread_rows]


def _unread_sheets(sheets: Sequence[MatchedSheet]) -> Iterator[Unchecked]:
    for grid, layout in sheets:
        lines = list(islice((line for line in grid.lines() if line.row > layout.row), SAMPLE_ROWS))
        if holds_play(layout, lines):
            message = tr(
                "This sheet holds cards or wagers, but was not read. If that is meant, give --ignore {name}.",
                name=f'"{grid.name}"',
            )
            yield Unchecked(grid.name, 0, message)


def _note_sheets(grids: Sequence[Grid], names_read: Sequence[str], notes: SpreadsheetNotes) -> None:
    if len(grids) > 1:
        notes.add(tr("Sheets read: {names}.", names=", ".join(map(quote, names_read))))
    if others := [grid.name for grid in grids if grid.name not in names_read and grid.size]:
        notes.add(tr("Sheets not read: {names}.", names=", ".join(map(quote, others))))


def _reading_notes(layout: Layout, reader: RowReader) -> Iterator[str]:
    yield from layout.notes
    if layout.cards.values_only:
        yield tr("No court card is named, so each 10 was read as a ten or court card.")
    known = layout.used_columns | exports.own_columns(layout)
    if ignored := [header for column, header in enumerate(layout.headers) if header and column not in known]:
        yield tr("Columns ignored: {headers}.", headers=", ".join(map(quote, ignored)))
    if len(reader.amounts.signs) > 1:
        signs = ", ".join(sorted(reader.amounts.signs))
        yield tr("Amounts are marked in several currencies ({signs}), and the totals mix them.", signs=signs)
    if reader.times.doubted:
        doubt = tr("{text} could start with the day or the month.", text=quote(reader.times.doubted))
        yield " ".join([doubt, tr("Such dates were kept as text; --dates settles it.")])
