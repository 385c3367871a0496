"""What a header's words say that its column may hold."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from tablekeeper.spreadsheets.matching import field_names
from tablekeeper.spreadsheets.reading import HANDS, LAYOUT_FIELDS, TOTALS, Field
from tablekeeper.spreadsheets.words.known import FILLERS, IDEAS, words_of

_LONGEST_HEADER = 80
_HAND_IDEAS = ("player", "banker")
# A hand's cards are numbered from 0 or from 1.
_CARD_NUMBERS = range(4)
_IN_BRACKETS = re.compile(r"[(\[（].*?[)\]）]")
_BEFORE_CAPITAL = re.compile(r"(?<=[a-z])(?=[A-Z])")
# In `Bet #` it says that the column numbers the bets. In `Card #1` it adds nothing.
_NUMBER_SIGN = re.compile(r"№|#(?! ?[0-9])")
_OWN_NAMES = set(Field).difference(LAYOUT_FIELDS)
_KNOWN_WORDS = IDEAS.keys() | FILLERS
# Words run together are taken apart, but not into single letters: anything can be spelt with those.
_PIECES = [word for word in _KNOWN_WORDS if len(word) > 1 or not word.isascii()]
_PIECE = re.compile("|".join(sorted(_PIECES, key=len, reverse=True)))
_PIECE_OR_SIGN = re.compile(f"{_PIECE.pattern}|.")


class Meaning(NamedTuple):
    """A field that a header may name, or with `card`, one card of a hand.

    `doubt` is 0 for the field's own name, such as `player_cards`, and higher for each less sure name.
    """

    field: Field
    doubt: int
    card: int | None = None


def _index_names() -> dict[frozenset[str], list[Meaning]]:
    index: dict[frozenset[str], list[Meaning]] = {}

    def add(field: Field, names: str, card: int | None = None) -> None:
        for doubt, name in enumerate(names.split(","), 1):
            index.setdefault(frozenset(name.split()), []).append(Meaning(field, doubt, card))

    for field, names in field_names.FIELD_NAMES.items():
        add(field, names)
    for hand, cards, total in zip(_HAND_IDEAS, HANDS, TOTALS, strict=True):
        add(cards, field_names.CARDS_NAMES.format(hand=hand))
        add(total, field_names.TOTAL_NAMES.format(hand=hand))
        for card in _CARD_NUMBERS:
            add(cards, field_names.ONE_CARD_NAMES.format(hand=hand, card=card), card)
    for field, names in field_names.DEALER_HAND_NAMES.items():
        add(field, names)
    return index


_MEANINGS = _index_names()


# Cached because every cell at the top of a sheet is tried as a header, for each possible separator.
@lru_cache(maxsize=4096)
def meanings(header: str) -> tuple[Meaning, ...]:
    """All that a header could mean, in the order to try them."""
    if len(header) > _LONGEST_HEADER:
        return ()
    header = field_names.ABBREVIATIONS.get(" ".join(sorted(words_of(header))), header)
    found = _look_up(header)
    own_name = "_".join(words_of(header))
    if own_name in _OWN_NAMES and not _NUMBER_SIGN.search(header):
        others = [meaning for meaning in found if meaning.field != own_name]
        return (Meaning(Field(own_name), 0), *others)
    # What is in brackets is usually a unit or a hint: `Winner (P/B/T)`.
    return found or _look_up(_IN_BRACKETS.sub(" ", header))


def _look_up(header: str) -> tuple[Meaning, ...]:
    """Nothing if any word is unknown: `Banker pair` is no hand, and `Predicted winner` no result."""
    ideas: set[str] = set()
    for word in words_of(_NUMBER_SIGN.sub(" no ", header.replace("º", ""))):
        pieces = _known_pieces(word)
        if "".join(pieces) != word:
            return ()
        ideas.update(IDEAS[piece] for piece in pieces if piece not in FILLERS)
    return tuple(_MEANINGS.get(frozenset(ideas), ()))


def _known_pieces(word: str) -> list[str]:
    """The known words in one such as `playercards` or `ptotal`."""
    if word in _KNOWN_WORDS:
        return [word]
    if word[0] in "pb" and IDEAS.get(word[1:]) in ("cards", "total", "hand"):
        return [word[0], word[1:]]
    return _PIECE.findall(word)


def header_words(header: str) -> list[str]:
    """A header's words, known or not, with those that run together taken apart."""
    words: list[str] = []
    for word in words_of(_BEFORE_CAPITAL.sub(" ", header[:_LONGEST_HEADER])):
        pieces = _PIECE.findall(word) if word.isascii() else _PIECE_OR_SIGN.findall(word)
        words += pieces if "".join(pieces) == word else [word]
    return words


def hands_named(header: str) -> list[Field]:
    """The cards of each hand that a header mentions, in its order, whatever else it says."""
    ideas = dict.fromkeys(map(IDEAS.get, header_words(header)))
    return [HANDS[_HAND_IDEAS.index(idea)] for idea in ideas if idea in _HAND_IDEAS]


def hand_named(header: str) -> Field | None:
    """The cards of the one hand that a header mentions."""
    named = hands_named(header)
    return named[0] if len(named) == 1 else None


def count_known_headers(cells: Sequence[str]) -> int:
    """How many headers of different meanings a row has."""
    return len({found for cell in cells if cell and (found := meanings(cell))})


def header_key(header: str) -> str:
    """A header without case, accents, spaces or punctuation, for comparing with one that the user typed."""
    return "".join(words_of(header))
