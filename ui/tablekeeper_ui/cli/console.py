"""An old console cannot show every sign. Each gets the nearest plain one, so that no suit or minus is lost."""

import codecs
import io
import unicodedata
from typing import TextIO

_PLAIN = dict(zip("♠♥♦♣−–—‘’“”×·→\u202f", "shdc---''\"\"x|> ", strict=True)) | {"€": "EUR", "£": "GBP", "÷": "/"}


def prepare(stream: TextIO, encoding: str | None = None) -> None:
    if isinstance(stream, io.TextIOWrapper):
        codecs.register_error("nearest", _nearest)
        stream.reconfigure(encoding=encoding, errors="nearest")


def _nearest(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    sign = error.object[error.start]
    unaccented = unicodedata.normalize("NFKD", sign).encode("ascii", "ignore").decode()
    return _PLAIN.get(sign) or unaccented or "?", error.start + 1
