"""An old console cannot show every sign. Each gets the nearest plain one, so that no suit or minus is lost."""

import codecs
import io
import unicodedata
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
        stream.reconfigure(encoding=encoding, errors="nearest")


def _nearest(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    sign = error.object[error.start]
    unaccented = unicodedata.normalize("NFKD", sign).encode("ascii", "ignore").decode()
    return _PLAIN.get(sign) or unaccented or "?", error.start + 1
