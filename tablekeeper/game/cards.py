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

_VALUES = {rank: 0 if rank in TENS else place for place, rank in enumerate(RANKS, 1)} | {ANY_TEN: 0}
_RANK_NAMES = "ace two three four five six seven eight nine ten jack queen king"
_RANK_WORDS = (
    {rank.lower(): rank for rank in _VALUES}
    | {"1": "A", "10": "T"}
    | dict(zip(_RANK_NAMES.split(), RANKS, strict=True))
)
_SUIT_WORDS = {
    word: suit
    for suit, words in zip(
        SUITS,
        (
            "s ♠ ♤ spade spades picche 黑桃",
            "h ♥ ♡ heart hearts cuori 红桃 紅桃 红心 紅心",
            "d ♦ ♢ diamond diamonds quadri 方块 方塊 方片 方角 方砖 方磚",
            "c ♣ ♧ club clubs fiori 梅花 草花",
        ),
        strict=True,
    )
    for word in words.split()
}
_LONG_SUIT = "|".join(word for word in _SUIT_WORDS if len(word) > 3)
_SPELLINGS = {
    spelling: rank + suit
    for rank_word, rank in _RANK_WORDS.items()
    for suit_word, suit in {"": "", **_SUIT_WORDS}.items()
    for spelling in (rank_word + suit_word, suit_word + rank_word)
}


class Card(str):
    """A rank letter and an optional suit letter: `K`, `Th`, or `0` for a ten or court card."""

    __slots__ = ()

    @property
    def rank(self) -> str:
        return self[0]

    @property
    def suit(self) -> str:
        """Empty when not given."""
        return self[1:]

    @property
    def value(self) -> int:
        return _VALUES[self[0]]

    @property
    def burn_value(self) -> int:
        """Tens and court cards count 10 in a burn."""
        return self.value or 10

    @property
    def face(self) -> str:
        """As people read it: `10♥`."""
        return rank_face(self.rank) + SUIT_SIGNS.get(self.suit, "")


CARDS = {text: Card(text) for text in _SPELLINGS.values()}
VALUES = {card: card.value for card in CARDS.values()}


def rank_face(rank: str) -> str:
    return "10" if rank == "T" else rank


def read_card(text: str) -> Card:
    word = unicodedata.normalize("NFKC", text).lower().replace("\ufe0f", "").replace("\ufe0e", "")
    spelling = _SPELLINGS.get(re.sub(r" (?:of|di) |\s", "", word))
    if spelling is None:
        raise Unreadable(
            tr("{text} is not a card. Write A, 2 to 10, J, Q or K, with a suit if you like: Kh.", text=quote(text))
        )
    return CARDS[spelling]


def read_cards(text: str) -> tuple[Card, ...]:
    """Read cards separated by spaces, commas or semicolons."""
    spaced = " ".join(unicodedata.normalize("NFKC", text).split())
    joined = re.sub(rf" (?:of |di )?({_LONG_SUIT})\b", r"\1", spaced, flags=re.IGNORECASE)
    return tuple(read_card(word) for word in re.split(r"[\s,;、]+", joined) if word)


def show_cards(cards: tuple[Card, ...]) -> str:
    return " ".join(card.face for card in cards)
