"""A row's cells by field, and reading one of them so that a bad cell spoils only itself."""

from collections.abc import Callable
from typing import TypeVar

from tablekeeper.errors import TablekeeperError
from tablekeeper.spreadsheets.reading import Field
from tablekeeper.spreadsheets.recorded import RecordedCoup
from tablekeeper.text import tr

_T = TypeVar("_T")
# The cells of one row that are not blank.
RowTexts = dict[Field, str]


def read_cell(coup: RecordedCoup, texts: RowTexts, field: Field, read: Callable[[str], _T]) -> _T | None:
    """A field's value. It is None if the cell is blank, or if it is unreadable, which adds a fault to the coup."""
    if field not in texts:
        return None
    try:
        return read(texts[field])
    except TablekeeperError as error:
        coup.faults.append((coup.row, tr("{column}: {text}", column=field.label, text=error)))
        return None
