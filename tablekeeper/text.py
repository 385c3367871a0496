"""Translatable text, without Qt. The window installs a language; otherwise text is English.

The catalogue is built from the literal strings passed to `tr`, `trn` and `mark`.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from unicodedata import normalize

_LONGEST_QUOTE = 60
_SHORTENED_QUOTE = 57
# Matching is slow on long text, and no known word is longer.
_LONGEST_WORD = 80


@dataclass(frozen=True)
class Language:
    """How text is translated and numbers are written. The defaults are English."""

    lookup: Callable[[str], str] = str
    decimal_mark: str = "."
    group_mark: str = ","


_language = Language()


def use_language(chosen: Language) -> None:
    """Make all later text and numbers follow this language."""
    global _language
    _language = chosen


def language() -> Language:
    """The language in use."""
    return _language


def tr(source: str, /, **values: object) -> str:
    """Translate a literal and fill in its `{names}`."""
    return _language.lookup(source).format(**values)


def trn(one: str, many: str, n: int, /, **values: object) -> str:
    """Translate the singular or the plural; `{n}` is the count."""
    return _language.lookup(one if n == 1 else many).format(n=n, **values)


def mark(source: str) -> str:
    """Put a literal in the catalogue, to be shown later through `localise`."""
    return source


def localise(text: str) -> str:
    """Translate marked or shipped text. A house's own words come back unchanged."""
    return _language.lookup(text) if text else text


def quote(text: object) -> str:
    """Users' input as a message repeats it: in quotes, and short."""
    shown = str(text)
    if len(shown) > _LONGEST_QUOTE:
        shown = shown[:_SHORTENED_QUOTE] + "…"
    return f"“{shown}”"


def suggest(word: str, known: Iterable[str]) -> str:
    """The sentence that follows "unknown": the nearest known word, or all of them."""
    choices = list(known)
    if near := get_close_matches(word[:_LONGEST_WORD].lower(), choices, n=1):
        return tr("Did you mean {word}?", word=quote(near[0]))
    return tr("Choose from: {words}.", words=", ".join(choices))


def at_seat(seat: str, text: str) -> str:
    """Say which seat a message is about, if it is about one."""
    return tr("Seat {seat}: {text}", seat=seat, text=text) if seat else text


def person_key(name: str) -> str:
    """A person's name for comparing: names that differ only in capitals or spaces are one."""
    return " ".join(normalize("NFKC", name).casefold().split())


def in_natural_order(name: str) -> list[str]:
    """A sort key. Numbers are padded, so that Trainee 2 comes before Trainee 10."""
    return [word.zfill(9) if word.isdigit() else word for word in person_key(name).split()]


def distinct_names(names: Iterable[str]) -> list[str]:
    """Each person once, as they were first spelt, in natural order. Blank names are left out."""
    spellings: dict[str, str] = {}
    for name in names:
        spellings.setdefault(person_key(name), name)
    return sorted((name for key, name in spellings.items() if key), key=in_natural_order)
