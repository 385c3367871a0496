"""What could not be checked, said once however many rows it is true of."""

from collections import Counter
from collections.abc import Iterator

from tablekeeper.money import show_number
from tablekeeper.text import tr, trn

_ROWS_NAMED = 8


class SpreadsheetNotes:
    """Notes in the order first added, each with the rows that it is true of."""

    def __init__(self) -> None:
        self._rows: dict[str, list[int]] = {}
        self._counts: Counter[str] = Counter()

    def add(self, note: str, *rows: int) -> None:
        # A row can hold many coups, and is named once.
        rows = tuple(dict.fromkeys(rows))
        named = self._rows.setdefault(note, [])
        named += rows[: _ROWS_NAMED - len(named)]
        self._counts[note] += len(rows)

    def __iter__(self) -> Iterator[str]:
        for note, rows in self._rows.items():
            named = ", ".join(map(str, rows))
            more = self._counts[note] - len(rows)
            if more:
                yield " ".join([note, tr("Rows {rows} and {more} more.", rows=named, more=show_number(more))])
            elif rows:
                yield " ".join([note, trn("Row {rows}.", "Rows {rows}.", len(rows), rows=named)])
            else:
                yield note
