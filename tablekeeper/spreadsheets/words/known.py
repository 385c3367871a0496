"""The words of all languages together, since one spreadsheet may mix them."""

import re
import unicodedata
from collections.abc import Iterable

from tablekeeper.spreadsheets.words.chinese import CHINESE
from tablekeeper.spreadsheets.words.english import ENGLISH
from tablekeeper.spreadsheets.words.italian import ITALIAN

LANGUAGES = (ENGLISH, ITALIAN, CHINESE)


def _together(lists: Iterable[str]) -> frozenset[str]:
    return frozenset(" ".join(lists).split())


IDEAS = {word: idea for language in LANGUAGES for idea, words in language.ideas.items() for word in words.split()}
FILLERS = _together(language.fillers for language in LANGUAGES)
WINNERS = {word: side for language in LANGUAGES for side, words in language.winners.items() for word in words.split()}
BESIDE_WINNER = _together(language.beside_winner for language in LANGUAGES)
PAIR = _together(language.pair for language in LANGUAGES)
VOID = _together(language.void for language in LANGUAGES)
YES = _together(language.yes for language in LANGUAGES)
NO = _together(language.no for language in LANGUAGES)
NO_BET = frozenset(text for language in LANGUAGES for text in language.no_bet)
NO_CARD = _together(language.no_card for language in LANGUAGES)
SUMS = _together(language.sums for language in LANGUAGES)
BESIDE_SUMS = _together(language.beside_sums for language in LANGUAGES)
MONEY = _together(language.money for language in LANGUAGES)
COUNTS = _together(language.counts for language in LANGUAGES)
VERSUS = _together(language.versus for language in LANGUAGES)
NUMERALS = {word: str(number) for language in LANGUAGES for number, word in enumerate(language.numerals.split(), 1)}
MONTHS = {name: number for language in LANGUAGES for number, name in enumerate(language.months.split(), 1)}

# An ordinal, a number, a run of Latin letters, or a run of other letters.
_WORD = re.compile(r"\d+(?:st|nd|rd)\b|\d+|[a-z]+|[^\W\d_a-z]+")


def any_of(words: Iterable[str]) -> str:
    """A pattern for any of these words. A Latin word must not be part of a longer one; Chinese has no spaces."""
    longest_first = sorted(words, key=lambda word: (-len(word), word))
    patterns = [f"(?<![a-z]){word}(?![a-z])" if word.isascii() else word for word in longest_first]
    return f"(?:{'|'.join(patterns)})"


def words_of(text: str) -> list[str]:
    """Split text into words, without case, accents or punctuation."""
    bare = "".join(char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char))
    return _WORD.findall(bare.casefold())
