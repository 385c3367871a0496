"""A hand of cards as people and programs write it in one cell."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

from tablekeeper.errors import Unreadable
from tablekeeper.game.cards import Card, read_card, read_cards
from tablekeeper.spreadsheets.cells import LONGEST_CELL
from tablekeeper.text import quote, tr

_SUITED = r"(?:10|[2-9ATJQK])[SHDC♠♥♦♣]"
_SUIT_FIRST = r"[SHDC♠♥♦♣](?:10|[2-9ATJQK])"
_BETWEEN = re.compile(r"""['"|/+&]|(?<=\S)\s*[-–]\s*(?=\S)|\s[-–]$|\b(?:and|e)\b""", re.IGNORECASE)
# As a number, `4,10` loses its last nought and looks like a four and an ace.
_SHORTENED = re.compile(r"[0-9]+\.[01]")
_DATE = re.compile(
    r"\d{4}[-/]\d\d?[-/]\d\d?.*|\d\d?[-/]\d\d?[-/]\d{4}|\d\d?-[a-z]{3}|[a-z]{3}-\d\d?|\d\d?月\d\d?日", re.I
)
_PART = re.compile(r"[0-9]+|[a-z]+|[♠♥♦♣♤♡♢♧]|[^\W\d_a-z]+")
_FILLERS = ("rank", "suit", "card", "of", "di", "and")


@lru_cache(maxsize=4096)
def read_hand(text: str) -> tuple[Card, ...]:
    """As `read_cards`, and also `K-5`, `['K', '5']`, `K♠5♥` and `Spades K, Hearts 5`."""
    plain = unicodedata.normalize("NFKC", text).replace("\ufe0f", "")
    cards: tuple[Card, ...] = ()
    if len(text) <= LONGEST_CELL and not _SHORTENED.fullmatch(plain):
        try:
            cards = read_cards(" ".join(_words(plain)))
        except Unreadable as error:
            cards = _with_suits(plain)
            if not cards and _DATE.fullmatch(plain):
                turned = tr("{text} is a date. Format the column as text, and type the cards again.", text=quote(text))
                raise Unreadable(turned) from error
            if not cards:
                raise
    if not cards:
        raise Unreadable(tr("{text} is not a hand of cards.", text=quote(text)))
    return cards


def _words(text: str) -> Iterator[str]:
    # Brackets go only from round the whole hand: in `K 5 (5)` the last five could be a card or the total.
    inside = text[1:-1] if text[:1] + text[-1:] in ("[]", "()", "{}") else text
    for word in re.split(r"\s+|(?<=\w)\.(?=\w)", _BETWEEN.sub(" ", inside)):
        glued = next((each for each in (_SUITED, _SUIT_FIRST) if re.fullmatch(f"(?:{each})+", word, re.I)), None)
        yield from re.findall(glued, word, re.I) if glued else [word]


def _with_suits(text: str) -> tuple[Card, ...]:
    """Where every card has its suit, punctuation does not matter. Otherwise this is empty."""
    parts = [part.lstrip("0") or part for part in _PART.findall(text.lower()) if part not in _FILLERS]
    cards, pending = [], ""
    for part in parts:
        card = _suited(f"{pending} {part}")
        if pending and not card:
            return ()
        cards += [card] if card else []
        pending = "" if card else part
    return () if pending or "?" in text else tuple(cards)


def _suited(text: str) -> Card | None:
    with suppress(Unreadable):
        if (card := read_card(text)).suit:
            return card
    return None
