"""Reading a spreadsheet's coups, a shoe at a time."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from tablekeeper.progress import Progress, ignore_progress
from tablekeeper.spreadsheets.gathering import CoupGatherer
from tablekeeper.spreadsheets.grid import Grid
from tablekeeper.spreadsheets.matching.layout import Layout
from tablekeeper.spreadsheets.notes import SpreadsheetNotes
from tablekeeper.spreadsheets.opening import open_spreadsheet
from tablekeeper.spreadsheets.reading import Field, ReadingOptions
from tablekeeper.spreadsheets.recorded import RecordedShoe
from tablekeeper.spreadsheets.rows import RowReader
from tablekeeper.spreadsheets.rule_book import RuleBook
from tablekeeper.spreadsheets.sheets import sheets_to_audit
from tablekeeper.text import quote, tr

_ROWS_BETWEEN_PROGRESS = 500
# An export states these for people. The audit works them out again.
_RECOMPUTED_HEADERS = ("outcome", "commission", "net")


def read_shoes(
    path: Path, reading: ReadingOptions, notes: SpreadsheetNotes, progress: Progress = ignore_progress
) -> Iterator[RecordedShoe]:
    """Yield each shoe, and add to `notes` what was not read. A file with no coups gives one empty shoe."""
    found_coups = False
    with open_spreadsheet(path) as grids:
        sheets = sheets_to_audit(path, grids, reading)
        _note_sheets(grids, [sheet.grid.name for sheet in sheets], notes)
        book = RuleBook(reading.rules, notes)
        rows_done = 0
        all_rows = sum(sheet.grid.size for sheet in sheets)
        for grid, layout in sheets:
            reader = RowReader(grid, layout, reading)
            gatherer = CoupGatherer(path, grid.name if len(grids) > 1 else "", reader, book, notes)
            for count, line in enumerate(reader.lines()):
                if count % _ROWS_BETWEEN_PROGRESS == 0:
                    progress(min(rows_done + line.row, all_rows), all_rows)
                if finished := gatherer.take(line):
                    yield finished
            if gatherer.shoe:
                found_coups = True
                yield gatherer.shoe
            rows_done += grid.size
            for note in (*grid.notes, *_reading_notes(layout, reader)):
                notes.add(note)
    if not found_coups:
        yield RecordedShoe("", "", book.named(""))


def _note_sheets(grids: Sequence[Grid], names_read: Sequence[str], notes: SpreadsheetNotes) -> None:
    if len(grids) > 1:
        notes.add(tr("Sheets read: {names}.", names=", ".join(map(quote, names_read))))
    if others := [grid.name for grid in grids if grid.name not in names_read and grid.size]:
        notes.add(tr("Sheets not read: {names}.", names=", ".join(map(quote, others))))


def _reading_notes(layout: Layout, reader: RowReader) -> Iterator[str]:
    yield from layout.notes
    if layout.cards.values_only:
        yield tr("No court card is named, so each 10 was read as a ten or court card.")
    is_export = layout.has(Field.RULES)
    if ignored := [header for header in layout.ignored_headers if not (is_export and header in _RECOMPUTED_HEADERS)]:
        yield tr("Columns ignored: {headers}.", headers=", ".join(map(quote, ignored)))
    if len(reader.amounts.signs) > 1:
        signs = ", ".join(sorted(reader.amounts.signs))
        yield tr("Amounts are marked in several currencies ({signs}), and the totals mix them.", signs=signs)
    if reader.times.doubted:
        doubt = tr("{text} could start with the day or the month.", text=quote(reader.times.doubted))
        yield " ".join([doubt, tr("Such dates were kept as text; --dates settles it.")])
