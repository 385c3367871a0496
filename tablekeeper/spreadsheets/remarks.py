"""Telling a line of totals, or a remark across the sheet, from a coup that only mentions a total."""

import re

from tablekeeper.spreadsheets.grid import GridRow
from tablekeeper.spreadsheets.matching.contents import can_hold
from tablekeeper.spreadsheets.matching.layout import Layout
from tablekeeper.spreadsheets.reading import HANDS, RESULTS, TOTALS, Field
from tablekeeper.spreadsheets.row_texts import RowTexts
from tablekeeper.spreadsheets.words.known import BESIDE_SUMS, COUNTS, IDEAS, SUMS, any_of, words_of

_SUM_WORD = re.compile(any_of(SUMS), re.IGNORECASE)
_WINS = {word for word, idea in IDEAS.items() if idea == "win"}
_COUNT_LABEL = re.compile(any_of(COUNTS | _WINS), re.IGNORECASE)
_PROSE = re.compile(r"[^\W\d_]{4}|[\u4e00-\u9fff]{2}")
_NAMES = (Field.DEALER, Field.SEAT, Field.TABLE)


def is_remark(line: GridRow, texts: RowTexts, layout: Layout) -> bool:
    """Whether a row with no winner is a line of totals, or words across the sheet."""
    if any(hand in texts and can_hold(hand, texts[hand]) for hand in HANDS):
        return False
    # Where a coup takes several cells, words alone in the first cell cannot be one.
    is_alone = not any(line.cells[1:]) and len(layout.columns.keys() & RESULTS) > 1
    return (is_alone and bool(_PROSE.search(line.cells[0]))) or is_line_of_totals(line, texts, layout)


def is_line_of_totals(line: GridRow, texts: RowTexts, layout: Layout) -> bool:
    """A word such as "total" makes a row one only as its label, not within a remark or a name."""
    number = texts.get(Field.COUP, "")
    if _COUNT_LABEL.search(number) and not can_hold(Field.COUP, number):
        return True
    mentions = [column for column, cell in enumerate(line.cells) if _SUM_WORD.search(cell)]
    if not mentions:
        return False
    if not set(mentions).isdisjoint(layout.columns_of(Field.COUP, *RESULTS)):
        return True
    has_number = can_hold(Field.COUP, texts.get(Field.COUP, ""))
    has_totals = all(can_hold(total, texts.get(total, "")) for total in TOTALS)
    if has_number and has_totals:
        return False
    first = next(column for column, cell in enumerate(line.cells) if cell)
    names = layout.columns_of(*_NAMES)
    bare = [column for column in mentions if _is_bare_label(line.cells[column])]
    if has_totals:
        return first in bare and first not in names
    if has_number:
        # A program that sums every column sums the coup numbers too. A seat's row of stakes may start with any name.
        return first in bare and not (first in names and Field.WAGER_COLUMNS in texts)
    return bool(bare) or (first in mentions and first not in names)


def _is_bare_label(cell: str) -> bool:
    """Whether a cell says no more than `Total` or `Grand total:`."""
    return all(word in SUMS or word in BESIDE_SUMS for word in words_of(cell))
