"""What a header such as `Seat 2 stake`, `bet_banker` or `3号位赔付` says: whose wager it is about, and which part."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from tablekeeper.spreadsheets.matching.meanings import header_words, meanings
from tablekeeper.spreadsheets.reading import WAGER, Field
from tablekeeper.spreadsheets.words.known import FILLERS, IDEAS, NUMERALS

_PART_IDEAS = ("bet", "coup-or-bet", "side", "stake", "amount", "paid", "win", "net", "result-or-net", "collected")
_SEAT_IDEAS = ("seat", "bettor")
_LONGEST_SEAT = 2


class WagerHeader(NamedTuple):
    """`name` is the words that are neither the seat nor the part: a bet, or a bettor.

    `parts` are the fields that the column may give, the likeliest first. A header such as `Tie` names none.
    """

    seat: str
    name: str
    parts: tuple[Field, ...]


@lru_cache(maxsize=4096)
def read_wager_header(header: str) -> WagerHeader:
    words = [NUMERALS.get(word, word) for word in header_words(header)]
    seat, words = _take_seat([word for word in words if word not in FILLERS and IDEAS.get(word) != "number"])
    if parts := _parts_named(words):
        is_of_player = "player" in map(IDEAS.get, words) and Field.NET not in parts
        if not is_of_player:
            return WagerHeader(seat, "", parts)
    part_words = [word for word in words if IDEAS.get(word) in _PART_IDEAS]
    name = [word for word in words if word not in part_words]
    # In `Bet on Tie` and `Paid on Tie`, the word for a side only leads to the name.
    parts = _parts_named(part_words) + _parts_named([word for word in part_words if name and IDEAS[word] != "side"])
    parts = tuple(dict.fromkeys(parts))
    if part_words and not parts:
        return WagerHeader(seat, " ".join(words), ())
    if not seat and parts and _is_numbered_bettor(name):
        return WagerHeader(name[-1], "", parts)
    return WagerHeader(seat, " ".join(name), parts)


def names_a_wager(header: str) -> bool:
    """Whether a header gives at least two of a seat, a name and a part."""
    return len([said for said in read_wager_header(header) if said]) > 1


def _take_seat(words: Sequence[str]) -> tuple[str, list[str]]:
    """The number or letter beside a word for seat, and the other words."""
    for place, word in enumerate(words):
        if IDEAS.get(word) in _SEAT_IDEAS:
            for beside in (place + 1, place - 1):
                if 0 <= beside < len(words) and _is_seat(words[beside]):
                    others = [other for index, other in enumerate(words) if index not in (place, beside)]
                    return words[beside].upper().lstrip("0"), others
    return "", list(words)


def _is_seat(word: str) -> bool:
    return word.isascii() and (len(word) == 1 or (word.isdecimal() and len(word) <= _LONGEST_SEAT))


def _is_numbered_bettor(name: Sequence[str]) -> bool:
    """Whether it is the rest of `Stake 2` or `Player 2 stake`."""
    if not name or not (name[-1].isdecimal() and _is_seat(name[-1])):
        return False
    return [IDEAS.get(word) for word in name[:-1]] in ([], ["player"])


def _parts_named(words: Sequence[str]) -> tuple[Field, ...]:
    named = (meaning.field for meaning in meanings(" ".join(words)))
    return tuple(field for field in named if field in (Field.SEAT, *WAGER))
