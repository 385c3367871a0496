"""Working out a text file's encoding."""

import codecs
import re
from functools import partial
from pathlib import Path

from tablekeeper.spreadsheets.grid import MEGABYTE

SAMPLE_SIZE = 64 * 1024
_SAMPLE_LINES = 500
_BYTE_ORDER_MARKS = (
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
# Western text has an accent here and there, never three together, and never the bytes that cp1252 leaves unused.
_NOT_WESTERN = re.compile(rb"[\x80-\xff]{3}|[\x81\x8d\x8f\x90\x9d]")


def find_encoding(path: Path) -> str:
    with path.open("rb") as file:
        start = file.read(SAMPLE_SIZE)
        if encoding := _marked_encoding(start) or _unmarked_utf16(start):
            return encoding
        file.seek(0)
        decoder = codecs.getincrementaldecoder("utf-8")()
        for chunk in iter(partial(file.read, MEGABYTE), b""):
            try:
                decoder.decode(chunk)
            except UnicodeDecodeError:
                # Only the lines that are not plain ASCII say anything about the encoding.
                lines = [line for line in chunk.splitlines() if not line.isascii()]
                return _older_encoding(b"\n".join(lines[:_SAMPLE_LINES]))
    return "utf-8"


def _marked_encoding(start: bytes) -> str | None:
    return next((encoding for mark, encoding in _BYTE_ORDER_MARKS if start.startswith(mark)), None)


def _unmarked_utf16(start: bytes) -> str | None:
    """In UTF-16, every other byte of Latin text is zero."""
    odd_zeros = start[1::2].count(0)
    even_zeros = start[::2].count(0)
    fewer, more = sorted((odd_zeros, even_zeros))
    if more <= len(start) // 8 + 4 * fewer:
        return None
    return "utf-16-le" if odd_zeros > even_zeros else "utf-16-be"


def _older_encoding(sample: bytes) -> str:
    """The table's own words settle it where they appear. Statistics are the last resort: they need much text."""
    not_ascii = len(re.findall(rb"[\x80-\xff]", sample))
    not_utf8 = sample.decode(errors="replace").count("\ufffd")
    # Few other bytes happen to be valid UTF-8, so this is such a file with a stray one in it.
    if 10 * not_utf8 < not_ascii:
        return "utf-8"

    def count_table_words(encoding: str) -> int:
        return len(_TABLE_WORDS.findall(sample.decode(encoding, "replace")))

    best = max((_WESTERN, *_CHINESE, *_OLDER_WESTERN), key=count_table_words)
    if count_table_words(best):
        return best
    if not _NOT_WESTERN.search(sample):
        return _WESTERN
    from charset_normalizer import from_bytes

    guess = from_bytes(sample[:SAMPLE_SIZE], cp_isolation=[*_CHINESE, _WESTERN, *_OLDER_WESTERN, "cp1251"]).best()
    return guess.encoding if guess else _WESTERN
