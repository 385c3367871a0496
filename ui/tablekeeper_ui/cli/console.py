"""An old console cannot show every sign. Each gets the nearest plain one, so that no suit or minus is lost."""

import codecs
import io
import os
import sys
import unicodedata
from contextlib import suppress
from pathlib import Path
from typing import TextIO

_PLAIN = {
    "♠": "s",
    "♥": "h",
    "♦": "d",
    "♣": "c",
    **dict.fromkeys("−–—", "-"),
    **dict.fromkeys("‘’", "'"),
    **dict.fromkeys("“”", '"'),
    "×": "x",
    "÷": "/",
    "·": "|",
    "→": ">",
    "\u202f": " ",
    "€": "EUR",
    "£": "GBP",
}


def prepare_stream(stream: TextIO, encoding: str | None = None) -> None:
    """Make a stream write the nearest plain sign for each that its encoding lacks."""
    if isinstance(stream, io.TextIOWrapper):
        codecs.register_error("nearest", _nearest)
        stream.reconfigure(encoding=encoding or _full_encoding(stream), errors="nearest")


def _full_encoding(stream: io.TextIOWrapper) -> str | None:
    """Windows gives a file or a pipe one of its code pages, none of which holds every name."""
    is_code_page = stream.encoding.lower().startswith("cp")
    return "utf-8" if is_code_page and not stream.isatty() and not os.environ.get("PYTHONIOENCODING") else None


def _nearest(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    sign = error.object[error.start]
    unaccented = unicodedata.normalize("NFKD", sign).encode("ascii", "ignore").decode()
    return _PLAIN.get(sign) or unaccented or "?", error.start + 1


def hide_addresses_from_process_list() -> None:
    """Blank any argument that is a URL, since it may hold a password. Only Linux lets a program do so this way."""
    if sys.platform != "linux":
        return
    with suppress(OSError, IndexError, ValueError):
        # After the program's name, these are the fields that proc(5) numbers 48 and 49.
        start, end = map(int, Path("/proc/self/stat").read_bytes().rpartition(b")")[2].split()[45:47])
        if start:
            import ctypes

            arguments = ctypes.string_at(start, end - start).split(b"\0")
            blanked = b"\0".join(b"x" * len(argument) if b"://" in argument else argument for argument in arguments)
            ctypes.memmove(start, blanked, end - start)
