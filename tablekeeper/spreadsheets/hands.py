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
_PLAIN = re.compile("[2-9ATJQK][shdc]?(?: [2-9ATJQK][shdc]?){1,2}")
_BETWEEN = re.compile(r"""['"|/+&]|(?<=\S)\s*[-–]\s*(?=\S)|\s[-–]$|\b(?:and|e)\b""", re.IGNORECASE)
# As a number, `4,10` loses its last nought and looks like a four and an ace.
_SHORTENED = re.compile(r"[0-9]+\.[01]")
_DATE = re.compile(
    r"\d{4}[-/]\d\d?[-/]\d\d?.*|\d\d?[-/]\d\d?[-/]\d{4}|\d\d?-[a-z]{3}|[a-z]{3}-\d\d?|\d\d?月\d\d?日", re.I
)
_PART = re.compile(r"[0-9]+|[a-z]+|[♠♥♦♣♤♡♢♧]|[^\W\d_a-z]+")
_FILLERS = ("rank", "suit", "card", "of", "di", "and")


# Cached because a sheet repeats the same hands many times.
@lru_cache(maxsize=4096)
def read_hand(text: str) -> tuple[Card, ...]:
    """Read all that `read_cards` does, and also `K-5`, `['K', '5']`, `K♠5♥` and `Spades K, Hearts 5`."""
    if _PLAIN.fullmatch(text):
        return read_cards(text)
    plain = unicodedata.normalize("NFKC", text).replace("\ufe0f", "")
    could_be_hand = len(text) <= LONGEST_CELL and not _SHORTENED.fullmatch(plain)
    cards = _read_any_form(plain, text) if could_be_hand else ()
    if not cards:
        raise Unreadable(tr("{text} is not a hand of cards.", text=quote(text)))
    return cards


def _read_any_form(plain: str, as_written: str) -> tuple[Card, ...]:
    try:
        return read_cards(" ".join(_words(plain)))
    except Unreadable as error:
        if cards := _read_suited_cards(plain):
            return cards
        if _DATE.fullmatch(plain):
            raise Unreadable(
                tr("{text} is a date. Format the column as text, and type the cards again.", text=quote(as_written))
            ) from error
        raise


def _words(text: str) -> Iterator[str]:
    # Brackets go only from round the whole hand: in `K 5 (5)` the last five could be a card or the total.
    inside = text[1:-1] if text[:1] + text[-1:] in ("[]", "()", "{}") else text
    for word in re.split(r"\s+|(?<=\w)\.(?=\w)", _BETWEEN.sub(" ", inside)):
        yield from _split_glued_cards(word)


def _split_glued_cards(word: str) -> list[str]:
    for card in (_SUITED, _SUIT_FIRST):
        if re.fullmatch(f"(?:{card})+", word, re.IGNORECASE):
            return re.findall(card, word, re.IGNORECASE)
    return [word]


def _read_suited_cards(text: str) -> tuple[Card, ...]:
    """Read a hand in which every card has its suit, whatever the punctuation. Any other gives no cards."""
    parts = [part.lstrip("0") or part for part in _PART.findall(text.lower()) if part not in _FILLERS]
    cards = []
    half_card = ""
    for part in parts:
        if card := _suited(f"{half_card} {part}"):
            cards.append(card)
            half_card = ""
        elif half_card:
            return ()
        else:
            half_card = part
    return () if half_card or "?" in text else tuple(cards)


def _suited(text: str) -> Card | None:
    with suppress(Unreadable):
        card = read_card(text)
        if card.suit:
            return card
    return None
