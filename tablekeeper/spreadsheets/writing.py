"""Any table of text and numbers, written as CSV or XLSX."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from decimal import Decimal
from itertools import chain
from pathlib import Path
from typing import Any

from tablekeeper.errors import TablekeeperError
from tablekeeper.files import cannot_write, replacing
from tablekeeper.money import show_number
from tablekeeper.text import tr

Value = str | int | Decimal | None
SUFFIXES = (".csv", ".xlsx")
WORKBOOK_ROWS = 1_048_576
# A spreadsheet program runs text that starts with one of these, unless an apostrophe comes first.
FORMULA_STARTS = ("=", "+", "-", "@", "'", "\t", "\r")
# In characters.
_NARROWEST_COLUMN = 12
_HEADER_MARGIN = 3
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def write_table(target: Path, header: Sequence[str], rows: Iterable[Sequence[Value]]) -> None:
    """Write the file whole or not at all, as its suffix says. Numbers are numbers, and text is never a formula."""
    suffix = target.suffix.lower()
    if suffix not in SUFFIXES:
        raise TablekeeperError(tr("{file} must end in .csv or .xlsx.", file=target))
    write = _write_csv if suffix == ".csv" else _write_workbook
    with replacing(target) as scratch:
        write(scratch, header, rows)


def _write_csv(path: Path, header: Sequence[str], rows: Iterable[Sequence[Value]]) -> None:
    with path.open("w", encoding="utf-8-sig", errors="replace", newline="") as file:
        csv.writer(file).writerows(map(_escape_formulas, chain([header], rows)))


def _escape_formulas(row: Sequence[Value]) -> list[Value]:
    return [f"'{cell}" if isinstance(cell, str) and cell.startswith(FORMULA_STARTS) else cell for cell in row]


def _number_format(value: Decimal) -> str:
    """A format such as `0.00`, with as many decimals as the value has."""
    decimals = f"{value:f}".partition(".")[2]
    return "0." + "0" * len(decimals) if decimals else "0"


def _write_workbook(path: Path, header: Sequence[str], rows: Iterable[Sequence[Value]]) -> None:
    from zipfile import ZIP_DEFLATED, ZipFile

    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.utils import get_column_letter
    from openpyxl.writer.excel import ExcelWriter

    book = Workbook(write_only=True)
    sheet = book.create_sheet("Tablekeeper")
    sheet.freeze_panes = "A2"
    for number, name in enumerate(header, 1):
        sheet.column_dimensions[get_column_letter(number)].width = max(_NARROWEST_COLUMN, len(name) + _HEADER_MARGIN)

    def to_cell(value: Value) -> object:
        if isinstance(value, Decimal):
            cell = WriteOnlyCell(sheet)
            cell.value = value
            cell.number_format = _number_format(value)
            return cell
        if not isinstance(value, str):
            return value
        text = _NOT_IN_XML.sub(" ", value)
        if not text.startswith(("=", "#")):
            return text or None
        # Left to itself, openpyxl stores the first as a formula and `#N/A` as an error.
        cell = WriteOnlyCell(sheet, text)
        cell.data_type = "s"
        return cell

    with _closing_sheet(sheet):
        for number, row in enumerate(chain([header], rows), 1):
            if number > WORKBOOK_ROWS:
                most = show_number(WORKBOOK_ROWS)
                raise TablekeeperError(tr("A sheet holds {most} rows. Write a .csv file, or less.", most=most))
            sheet.append([to_cell(value) for value in row])
    # `book.save` leaves the archive open after a failed write, and it then fails again as it is collected.
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        ExcelWriter(book, archive).write_data()


@contextmanager
def _closing_sheet(sheet: Any) -> Iterator[None]:
    """openpyxl gathers a sheet in the temporary folder, so a failed write here is that disk's."""
    from tempfile import gettempdir

    try:
        try:
            yield
        finally:
            _close(sheet)
    except OSError as error:
        raise cannot_write(Path(error.filename or Path(gettempdir(), "sheet.xml")), error) from error


def _close(sheet: Any) -> None:
    try:
        sheet.close()
    except StopIteration:
        # Its stream has already ended, with the error that is being raised.
        pass
    finally:
        # A stream that is left open would print a traceback as it is collected.
        if sheet._writer:
            sheet._writer.close()
