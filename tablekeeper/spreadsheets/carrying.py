"""What a row leaves to be understood from those above it: its shoe, table, dealer, rules and date."""

import re
from collections.abc import Callable
from datetime import datetime, timedelta
from itertools import zip_longest

from tablekeeper.spreadsheets.cells import read_text
from tablekeeper.spreadsheets.grid import GridRow
from tablekeeper.spreadsheets.layouts import exports
from tablekeeper.spreadsheets.matching.layout import Layout
from tablekeeper.spreadsheets.matching.meanings import meanings
from tablekeeper.spreadsheets.reading import Field
from tablekeeper.spreadsheets.remarks import is_line_of_totals, is_remark
from tablekeeper.spreadsheets.row_texts import RowTexts
from tablekeeper.spreadsheets.times import TimeReader, date_in
from tablekeeper.text import tr

# A blank cell of one of these means "as above".
_CARRIED_DOWN = (Field.SHOE, Field.DATE, Field.TABLE, Field.DEALER)
_LABELLED = re.compile(r"([^:：]{1,30})[:：]\s*(.*)", re.DOTALL)
_MOST_WORDS_IN_A_NAME = 3
_DAY = timedelta(days=1)
# A clock that goes back by this much has passed midnight. A smaller step back is a slip.
_PAST_MIDNIGHT = timedelta(hours=12)
# Where each row states the same date, only a step from late evening to early morning shows it.
_PAST_MIDNIGHT_SAME_DATE = timedelta(hours=21)


class CarriedCells:
    """The latest of each cell that is carried down. `rules` is a name, then an export's version and copy of them."""

    def __init__(self, layout: Layout, times: TimeReader, note: Callable[[str, int], None]) -> None:
        self._layout = layout
        self._times = times
        self._note = note
        self._is_export = exports.is_export(layout)
        self._rules_copy = exports.RulesCopyColumns(layout)
        self.cells: RowTexts = dict.fromkeys(_CARRIED_DOWN, "")
        self.rules = [""]
        # The latest time as written, and how many midnights have passed since its date.
        self._last_time: datetime | None = None
        self._days_on = 0

    def take(self, texts: RowTexts) -> None:
        """Take the cells of a row of play."""
        if self._is_export:
            # An export fills every row, so a blank there means that no dealer was signed in.
            self.cells[Field.DEALER] = ""
        for field in _CARRIED_DOWN:
            if field in texts:
                self.cells[field] = texts[field]

    def take_rules(self, line: GridRow, texts: RowTexts) -> None:
        if Field.RULES in texts:
            self.rules = [read_text(texts[Field.RULES]), *self._rules_copy.read(line)]

    def take_heading(self, line: GridRow, texts: RowTexts) -> None:
        """Take a row with no coup or wager. A shoe, a date or a dealer in it is a heading for the rows below."""
        self._take_lone_date(line)
        if self.take_labels(line) or is_line_of_totals(line, texts, self._layout):
            return
        is_name = 0 < len(texts.get(Field.DEALER, "").split()) <= _MOST_WORDS_IN_A_NAME
        if is_name or not is_remark(line, texts, self._layout):
            self.take(texts)
            self.take_rules(line, texts)

    def take_title(self, line: GridRow) -> None:
        """Take a row above the header, which may name the dealer or the date."""
        if not self.take_labels(line) and len(list(filter(None, line.cells))) == 1:
            self._take_lone_date(line)

    def _take_lone_date(self, line: GridRow) -> None:
        """Take a row's first cell if it is just a date, in whichever column it stands."""
        first = next(filter(None, line.cells), "").removesuffix("T00:00:00")
        if first and date_in(first) == first.lower():
            self.cells[Field.DATE] = first

    def take_labels(self, line: GridRow) -> bool:
        """Take what is written like `Dealer: D12` or `Date: 14/03/2026`, and say whether anything was."""
        found = {}
        for cell, next_cell in zip_longest(line.cells, line.cells[1:], fillvalue=""):
            if labelled := _LABELLED.fullmatch(cell):
                fields = [meaning.field for meaning in meanings(labelled[1])]
                value = labelled[2] or next_cell
                if Field.DATE in fields and date_in(value):
                    found[Field.DATE] = value
                elif Field.DEALER in fields and value:
                    found[Field.DEALER] = value
        self.cells |= found
        return bool(found)

    def time_of(self, row: int, texts: RowTexts) -> str:
        """When the coup that starts in this row was dealt. It is empty if the sheet does not say."""
        clock = texts.get(Field.TIME, "")
        if own_date := date_in(clock):
            if Field.DATE not in self._layout.columns:
                self.cells[Field.DATE] = own_date
            at = self._times.read(texts.get(Field.DATE, ""), clock)
            self._last_time = _exact_time(at)
            self._days_on = 0
            return at
        if not (clock or self.cells[Field.DATE]):
            return ""
        at = self._times.read(self.cells[Field.DATE], clock)
        written = _exact_time(at) if clock else None
        return self._past_midnight(row, written, Field.DATE in texts).isoformat() if written else at

    def _past_midnight(self, row: int, written: datetime, states_date: bool) -> datetime:
        """A time, moved on a day for each midnight that has passed under the same date."""
        last = self._last_time
        self._last_time = written
        if last is None or last.date() != written.date():
            self._days_on = 0
        elif last - written >= (_PAST_MIDNIGHT_SAME_DATE if states_date else _PAST_MIDNIGHT):
            self._days_on += 1
            self._note(tr("Where the time passes midnight, the date was moved on a day."), row)
        elif states_date and written - last >= _PAST_MIDNIGHT:
            self._days_on = 0
        return written + min(self._days_on * _DAY, datetime.max - written)


def _exact_time(at: str) -> datetime | None:
    """The time as the table's clock showed it, if both its date and its hour are certain."""
    try:
        return datetime.fromisoformat(at).replace(tzinfo=None) if "T" in at else None
    except ValueError:
        return None
