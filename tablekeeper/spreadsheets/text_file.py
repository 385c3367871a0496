"""A delimited text file, in any usual encoding, with any usual separator."""

import csv
import re
from collections import Counter, deque
from collections.abc import Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Self, TextIO

from tablekeeper.errors import Unreadable
from tablekeeper.spreadsheets.encodings import SAMPLE_SIZE, find_encoding
from tablekeeper.spreadsheets.grid import MEGABYTE, MOST_COLUMNS, MOST_ROWS, Grid, GridRow, too_many_rows
from tablekeeper.spreadsheets.matching.header_rows import HEADER_ROWS
from tablekeeper.spreadsheets.matching.meanings import count_known_headers
from tablekeeper.spreadsheets.writing import FORMULA_STARTS
from tablekeeper.text import tr

_SEPARATORS = ",;\t|，"
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?\s*')
_LONGEST_SEPARATOR_LINE = 20
_INVISIBLE = "\ufeff\0\x1a\u200b"
# How a cell starts when an apostrophe keeps it from being run as a formula.
_ESCAPED = {f"'{start}" for start in FORMULA_STARTS}
_NEEDS_CLEANING = re.compile(f"[{_INVISIBLE}']")
_LONGEST_LINE = 100_000


def text_grid(path: Path) -> Grid:
    encoding = find_encoding(path)
    size = _count_lines(path, encoding)
    with _open(path, encoding) as file:
        # Excel obeys such a first line, and does not show it.
        declared = _SEPARATOR_LINE.fullmatch(file.readline(_LONGEST_SEPARATOR_LINE))
    separator = declared[1] if declared else max(_SEPARATORS, key=partial(_separator_score, path, encoding))
    return Grid("", partial(_lines, path, encoding, separator, bool(declared)), size, delimited=True)


def _open(path: Path, encoding: str) -> TextIO:
    return path.open(encoding=encoding, errors="replace")


def _count_lines(path: Path, encoding: str) -> int:
    """Count the lines, and refuse a file that is not text or has too many."""
    count = 0
    with _open(path, encoding) as file:
        for chunk in iter(partial(file.read, MEGABYTE), ""):
            if not count and _is_binary(chunk[:SAMPLE_SIZE].rstrip("\0")):
                raise Unreadable(tr("{file} is not a journal, a CSV file or a workbook.", file=path))
            count += chunk.count("\n")
            if count > MOST_ROWS:
                raise too_many_rows(path)
    return count + 1


def _is_binary(start: str) -> bool:
    """Whether it is a PDF, or more than one character in fifty is a control character."""
    controls = len(re.findall("[\0-\x08]", start))
    return start.startswith("%PDF") or 50 * controls > len(start)


def _separator_score(path: Path, encoding: str, separator: str) -> tuple[int, int]:
    """How many headers the separator reveals, then how evenly it divides the rows."""
    lines = list(islice(_lines(path, encoding, separator, False), HEADER_ROWS))
    widths = Counter(len(line.cells) for line in lines if len(line.cells) > 1)
    known_headers = max((count_known_headers(line.cells) for line in lines), default=0)
    return known_headers, max(widths.values(), default=0)


class _LineFeed:
    """A file's lines, for the CSV reader. `taken` are those of the present row; `waiting` are to be read again."""

    def __init__(self, path: Path, file: TextIO) -> None:
        self._path = path
        self._file = file
        self.taken: list[str] = []
        self.waiting: deque[str] = deque()

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> str:
        text = self.waiting.popleft() if self.waiting else self._file.readline(_LONGEST_LINE)
        if not text:
            raise StopIteration
        if len(text) == _LONGEST_LINE:
            raise Unreadable(tr("{file} has a line too long to be a row of a spreadsheet.", file=self._path))
        self.taken.append(text)
        return text


def _lines(path: Path, encoding: str, separator: str, skip_first: bool) -> Iterator[GridRow]:
    with _open(path, encoding) as file:
        if skip_first:
            file.readline()
        for row, cells in enumerate(_split_rows(_LineFeed(path, file), separator), 1):
            stripped = list(map(str.strip, cells[:MOST_COLUMNS]))
            # One search of the row is far quicker than a look at each cell.
            if _NEEDS_CLEANING.search("".join(stripped)):
                stripped = list(map(_cleaned, stripped))
            if any(stripped):
                yield GridRow(row, stripped)


def _cleaned(cell: str) -> str:
    visible = cell.strip(_INVISIBLE)
    return visible[1:] if visible[:2] in _ESCAPED else visible


def _split_rows(feed: _LineFeed, separator: str) -> Iterator[list[str]]:
    if separator in ' "':
        # A `sep=` line can declare these. A quote cannot separate cells, and a space must not be skipped.
        read = partial(csv.reader, delimiter=" ")
    else:
        read = partial(csv.reader, delimiter=separator, skipinitialspace=True)
    reader = read(feed, strict=True)
    while True:
        feed.taken.clear()
        try:
            yield next(reader)
        except StopIteration:
            return
        except csv.Error:
            # A stray quote must spoil only its own row, not swallow those after it.
            first, *rest = feed.taken
            feed.waiting.extendleft(reversed(rest))
            yield next(read([first]))
