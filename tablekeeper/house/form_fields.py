"""Turning a document's values into the text of a form's fields, and back. Faults are left to the document's reader."""

import re

from tablekeeper.betting.bets import read_odds, show_odds
from tablekeeper.errors import Unreadable
from tablekeeper.house.value_kinds import Amount, Rate, Seats, ValueKind, Words
from tablekeeper.text import language, localise


def swap_decimal_marks(text: str) -> str:
    """A document always has a decimal point. Where the language has a comma, the two marks change places."""
    return text.translate(str.maketrans(",.", ".,")) if language().decimal_mark == "," else text


def to_field(kind: ValueKind, raw: object) -> str:
    """The text that a field shows for a document's value."""
    if isinstance(kind, Words):
        return localise(str(raw))
    if isinstance(kind, Amount) and raw == 0:
        return ""
    return " ".join(raw) if isinstance(raw, list) else swap_decimal_marks(str(raw))


def from_field(kind: ValueKind, text: str) -> object:
    """The value that a document holds for a field's text."""
    match kind:
        case Words():
            return text
        case Seats():
            labels = re.findall(r"[^\s,;]+", text)
            return labels[0] if len(labels) == 1 and labels[0].isdecimal() else labels
        case Rate():
            return f"{swap_decimal_marks(text).strip().removesuffix('%') or 0}%"
        case Amount(zero) if zero and not text.strip():
            return 0
    return swap_decimal_marks(text)


def price_to_field(raw: str) -> str:
    """A price in its usual form, or as it was typed if it cannot be read."""
    try:
        return show_odds(read_odds(raw))
    except Unreadable:
        return swap_decimal_marks(raw)
