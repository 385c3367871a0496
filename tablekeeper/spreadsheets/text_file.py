"""A delimited text file, in any usual encoding, with any usual separator."""

import codecs
import csv
import re
from collections import Counter, deque
from collections.abc import Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Self, TextIO

from tablekeeper.errors import Unreadable
from tablekeeper.spreadsheets.grid import MEGABYTE, MOST_COLUMNS, MOST_ROWS, Grid, GridRow, too_many_rows
from tablekeeper.spreadsheets.headers import HEADER_ROWS, names_in
from tablekeeper.spreadsheets.writing import FORMULA_STARTS
from tablekeeper.text import tr

_SEPARATORS = ",;\t|，"
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_CHINESE = ("gb18030", "cp950")
_WESTERN = "cp1252"
_OLDER_WESTERN = ("mac_roman", "cp850")
_TABLE_WORDS = re.compile("[庄莊闲閒閑和靴局牌点點]|结果|結果|[ÉéEe]galité|[Pp]arità")
_ESCAPED = {f"'{start}" for start in FORMULA_STARTS}
_SAMPLE = 64 * 1024
_LONGEST_LINE = 100_000


def text_grid(path: Path) -> Grid:
    encoding = _encoding(path)
    size = _count_lines(path, encoding)
    with _open(path, encoding) as file:
        # Excel obeys such a first line, and does not show it.
        declared = re.fullmatch(r'"?sep=(.)"?\s*', file.readline(20))
    separator = declared[1] if declared else max(_SEPARATORS, key=partial(_fitness, path, encoding))
    return Grid("", partial(_lines, path, encoding, separator, bool(declared)), size, delimited=True)


def _open(path: Path, encoding: str) -> TextIO:
    return path.open(encoding=encoding, errors="replace")


def _encoding(path: Path) -> str:
    with path.open("rb") as file:
        start = file.read(_SAMPLE)
        if marked := next((name for sign, name in _MARKS if start.startswith(sign)), None):
            return marked
        odd, even = start[1::2].count(0), start[::2].count(0)
        if max(odd, even) > len(start) // 8 + 4 * min(odd, even):
            return "utf-16-le" if odd > even else "utf-16-be"
        file.seek(0)
        decoder = codecs.getincrementaldecoder("utf-8")()
        for chunk in iter(partial(file.read, MEGABYTE), b""):
            try:
                decoder.decode(chunk)
            except UnicodeDecodeError:
                # Only the lines that are not plain ASCII say anything about the encoding.
                return _older_encoding(b"\n".join([line for line in chunk.splitlines() if not line.isascii()][:500]))
    return "utf-8"


def _older_encoding(sample: bytes) -> str:
    """The table's own words settle it where they appear. Statistics are the last resort: they need much text."""
    # Few other bytes happen to be valid UTF-8, so this is such a file with a stray one in it.
    if 10 * sample.decode(errors="replace").count("\ufffd") < len(re.findall(rb"[\x80-\xff]", sample)):
        return "utf-8"
    words = {
        name: len(_TABLE_WORDS.findall(sample.decode(name, "replace")))
        for name in (_WESTERN, *_CHINESE, *_OLDER_WESTERN)
    }
    best = max(words, key=words.__getitem__)
    if words[best]:
        return best
    # Western text has an accent here and there; other scripts have little else.
    if not re.search(rb"[\x80-\xff]{3}|[\x81\x8d\x8f\x90\x9d]", sample):
        return _WESTERN
    from charset_normalizer import from_bytes

    guess = from_bytes(sample[:_SAMPLE], cp_isolation=[*_CHINESE, _WESTERN, *_OLDER_WESTERN, "cp1251"]).best()
    return guess.encoding if guess else _WESTERN


def _count_lines(path: Path, encoding: str) -> int:
    count = 0
    with _open(path, encoding) as file:
        for chunk in iter(partial(file.read, MEGABYTE), ""):
            if not count and _is_binary(chunk[:_SAMPLE].rstrip("\0")):
                raise Unreadable(tr("{file} is not a journal, a CSV file or an XLSX workbook.", file=path))
            count += chunk.count("\n")
            if count > MOST_ROWS:
                raise too_many_rows(path)
    return count + 1


def _is_binary(start: str) -> bool:
    return start.startswith("%PDF") or 50 * len(re.findall("[\0-\x08]", start)) > len(start)


def _fitness(path: Path, encoding: str, separator: str) -> tuple[int, int]:
    """How many headers the separator reveals, then how evenly it divides the rows."""
    lines = list(islice(_lines(path, encoding, separator, False), HEADER_ROWS))
    widths = Counter(len(line.cells) for line in lines if len(line.cells) > 1)
    return max((names_in(line.cells) for line in lines), default=0), max(widths.values(), default=0)


class _Feed:
    """The file's lines, which can be given back."""

    def __init__(self, path: Path, file: TextIO) -> None:
        self._path, self._file = path, file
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
        for row, cells in enumerate(_records(_Feed(path, file), separator), 1):
            stripped = [cell.strip().strip("\ufeff\0\x1a\u200b") for cell in cells[:MOST_COLUMNS]]
            if any(stripped):
                yield GridRow(row, [cell[1:] if cell[:2] in _ESCAPED else cell for cell in stripped])


def _records(feed: _Feed, separator: str) -> Iterator[list[str]]:
    spaced = separator not in ' "'
    read = partial(csv.reader, delimiter=separator if spaced else " ", skipinitialspace=spaced)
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
