"""Cards, whose suit, or whose rank among the tens, may be unknown."""

import re
import unicodedata

from tablekeeper.errors import Unreadable
from tablekeeper.text import quote, tr

RANKS = "A23456789TJQK"
TENS = "TJQK"
ANY_TEN = "0"
SUITS = "shdc"
RED_SUITS = "hd"
SUIT_SIGNS = dict(zip(SUITS, "♠♥♦♣", strict=True))

_RANK_VALUES = {rank: 0 if rank in TENS else pips for pips, rank in enumerate(RANKS, 1)} | {ANY_TEN: 0}

# How people write ranks and suits, in small letters.
_RANK_NAMES = "ace two three four five six seven eight nine ten jack queen king"
_RANK_WORDS = (
    {rank.lower(): rank for rank in _RANK_VALUES}
    | {"1": "A", "10": "T"}
    | dict(zip(_RANK_NAMES.split(), RANKS, strict=True))
)
_SUIT_NAMES = {
    "s": "s ♠ ♤ spade spades picche 黑桃",
    "h": "h ♥ ♡ heart hearts cuori 红桃 紅桃 红心 紅心",
    "d": "d ♦ ♢ diamond diamonds quadri 方块 方塊 方片 方角 方砖 方磚",
    "c": "c ♣ ♧ club clubs fiori 梅花 草花",
}
_SUIT_WORDS = {word: suit for suit, words in _SUIT_NAMES.items() for word in words.split()}
_SPELLINGS = {
    spelling: rank + suit
    for rank_word, rank in _RANK_WORDS.items()
    for suit_word, suit in {"": "", **_SUIT_WORDS}.items()
    for spelling in (rank_word + suit_word, suit_word + rank_word)
}

# A suit that is spelt out belongs to the rank before it, even after a space: `K of hearts`, `K cuori`.
_SPELT_SUITS = "|".join(word for word in _SUIT_WORDS if word.isascii() and word not in SUITS)
_SUIT_AFTER_SPACE = re.compile(rf" (?:of |di )?({_SPELT_SUITS})\b", re.IGNORECASE)
# Phones add one of these invisible characters after a suit sign.
_EMOJI_SELECTORS = re.compile("[\ufe0e\ufe0f]")


class Card(str):
    """A rank letter and an optional suit letter: `K`, `Th`, or `0` for a ten or court card."""

    __slots__ = ()

    @property
    def rank(self) -> str:
        return self[0]

    @property
    def suit(self) -> str:
        """The suit letter, or an empty string when it was not given."""
        return self[1:]

    @property
    def value(self) -> int:
        return _RANK_VALUES[self[0]]

    @property
    def burn_value(self) -> int:
        """How many more cards this one burns. Tens and court cards count 10."""
        return self.value or 10

    @property
    def face(self) -> str:
        """The card as people read it: `10♥`."""
        return rank_face(self.rank) + SUIT_SIGNS.get(self.suit, "")


CARDS = {text: Card(text) for text in _SPELLINGS.values()}
VALUES = {card: card.value for card in CARDS.values()}


def rank_face(rank: str) -> str:
    """A rank as people read it: `10` for `T`."""
    return "10" if rank == "T" else rank


def read_card(text: str) -> Card:
    """Read one card, such as `K`, `10♥` or `ace of spades`."""
    plain = _EMOJI_SELECTORS.sub("", unicodedata.normalize("NFKC", text).lower())
    word = re.sub(r" (?:of|di) |\s", "", plain)
    if word not in _SPELLINGS:
        raise Unreadable(
            tr("{text} is not a card.", text=quote(text)),
            tr("Write A, 2 to 10, J, Q or K, with a suit if you like: Kh."),
        )
    return CARDS[_SPELLINGS[word]]


def read_cards(text: str) -> tuple[Card, ...]:
    """Read cards separated by spaces, commas or semicolons."""
    single_spaced = " ".join(unicodedata.normalize("NFKC", text).split())
    suits_joined = _SUIT_AFTER_SPACE.sub(r"\1", single_spaced)
    return tuple(read_card(word) for word in re.split(r"[\s,;、]+", suits_joined) if word)


def show_cards(cards: tuple[Card, ...]) -> str:
    return " ".join(card.face for card in cards)
