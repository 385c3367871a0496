"""Ways of writing cards that no single cell can prove, but a whole sheet can."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from tablekeeper.errors import Ambiguous
from tablekeeper.game.cards import ANY_TEN, SUIT_SIGNS
from tablekeeper.spreadsheets.cells import BLANKS, read_label
from tablekeeper.spreadsheets.words.known import NO_CARD
from tablekeeper.text import quote, tr

_COURTS = {"11": "J", "12": "Q", "13": "K"}
_NO_CARD = BLANKS | NO_CARD
_HIGHEST_RANK = 13
_CARD_VALUES = {str(value) for value in range(1, 11)}
_RANK = re.compile("10|[2-9ATJQK]", re.IGNORECASE)
_TEN = re.compile(r"\b(?:10|T)\b", re.IGNORECASE)
_GLUED = re.compile(f"(?:{_RANK.pattern}){{2,4}}", re.IGNORECASE)
_TOTALLED = re.compile(r"(.{1,60}?) ?(?:= ?([0-9]{1,2})|[(（]([0-9]{1,2})[)）])")
# In this many coups, some hand is sure to have stood.
_ENOUGH_COUPS = 20
# Among this many cards worth ten, some are sure to be court cards.
_ENOUGH_TENS = 20
# This many hands that end in brackets are not all showing a third card.
_ENOUGH_BRACKETS = 10


def with_courts(text: str) -> str:
    """Turn 11, 12 and 13 into J, Q and K."""
    return re.sub(r"(?<![0-9])1[123](?![0-9])", lambda found: _COURTS[found[0]], text)


def one_card(cell: str) -> str:
    """The card in a cell that holds just one. It is empty where none was drawn."""
    card = read_label(cell)
    return "" if card in _NO_CARD else card


class CardStyle(NamedTuple):
    """How one sheet writes its cards.

    `numbered` ranks run from 1 to 13. `glued` ranks have nothing between them: `K5`.
    A `totalled` hand ends with its total: `K 5 (5)`. With `nought_is_none`, a third card of 0 was not drawn.
    With `values_only`, court cards are written as 10.
    """

    numbered: bool = False
    glued: bool = False
    totalled: bool = False
    nought_is_none: bool = False
    values_only: bool = False

    def hand(self, cells: Sequence[str]) -> str:
        """A hand's cell or cells, rewritten as `read_hand` takes them."""
        text = self._from_single_cards(cells) if len(cells) > 1 else self._from_one_cell(cells[0])
        if self.values_only:
            return _TEN.sub(ANY_TEN, text)
        return with_courts(text) if self.numbered else text

    def total(self, cell: str) -> str:
        """The total written after a hand, if any."""
        found = _TOTALLED.fullmatch(cell) if self.totalled else None
        if not found:
            return ""
        return found[2] or found[3]

    def _from_single_cards(self, cells: Sequence[str]) -> str:
        cards = [one_card(cell) for cell in cells]
        if self.nought_is_none and cards[-1] == "0":
            cards.pop()
        return " ".join(filter(None, cards))

    def _from_one_cell(self, text: str) -> str:
        if self.totalled and (found := _TOTALLED.fullmatch(text)):
            text = found[1]
        if self.glued and _GLUED.fullmatch(text):
            return " ".join(_RANK.findall(text))
        return text


def card_style(hands: Sequence[Sequence[str]]) -> CardStyle:
    """Work out the style from a sample of hands, each as its cell or cells."""
    cells = [cell for hand in hands for cell in hand if cell not in BLANKS]
    totalled = _are_totalled(cells)
    return CardStyle(
        numbered=_are_numbered(cells),
        glued=_are_glued(cells, totalled),
        totalled=totalled,
        nought_is_none=_nought_is_none(hands),
        values_only=_are_values_only(cells),
    )


def _are_numbered(cells: Sequence[str]) -> bool:
    """Whether 11, 12 and 13 all appear, and nothing higher."""
    numbers = set(re.findall("[0-9]+", " ".join(cells)))
    return numbers >= set(_COURTS) and all(len(number) <= 2 and int(number) <= _HIGHEST_RANK for number in numbers)


def _are_totalled(cells: Sequence[str]) -> bool:
    """Whether over nine hands in ten end with a total. Brackets round a third card would be on about half."""
    with_total = [cell for cell in cells if _TOTALLED.fullmatch(cell)]
    if 10 * len(with_total) <= 9 * len(cells):
        return False
    return len(cells) >= _ENOUGH_BRACKETS or all("=" in cell for cell in cells)


def _are_glued(cells: Sequence[str], totalled: bool) -> bool:
    """Whether most hands are ranks run together. Without a letter among them, they may be any numbers."""
    hands = cells
    if totalled:
        hands = [found[1] for cell in cells if (found := _TOTALLED.fullmatch(cell))]
    glued = [hand for hand in hands if _GLUED.fullmatch(hand)]
    return 2 * len(glued) > len(cells) and not "".join(glued).isdigit()


def _are_values_only(cells: Sequence[str]) -> bool:
    """Whether every rank from ace to ten appears, with many tens but no court card and no suit."""
    if any(sign in cell for cell in cells for sign in SUIT_SIGNS.values()):
        return False
    text = re.sub(r"\.0\b", "", " ".join(cells))
    in_digits = _TEN.sub("10", text).upper().replace("A", "1")
    counts = Counter(re.findall(r"\w+", in_digits))
    return counts.keys() - _NO_CARD - {"0"} == _CARD_VALUES and counts["10"] >= _ENOUGH_TENS


def _nought_is_none(hands: Sequence[Sequence[str]]) -> bool:
    """Whether a third card of 0 means that none was drawn. Raises `Ambiguous` if it could as well be a ten."""
    rows = [list(map(one_card, hand)) for hand in hands if len(hand) > 1]
    dealt = [cards for cards in rows if cards[0]]
    thirds = {cards[-1] for cards in dealt}
    if "0" not in thirds or "" in thirds:
        return False
    ranks = {rank for cards in dealt for rank in re.findall("[0-9]+|[TJQK]", " ".join(cards[:-1]).upper())}
    if len(dealt) < 2 * _ENOUGH_COUPS:
        # Every hand may have drawn, so 0 means no card only if tens are written in another way.
        return "0" not in ranks and not ranks.isdisjoint(("10", *_COURTS, *"TJQK"))
    if "0" in ranks:
        raise Ambiguous(tr("A third card of {text} could be a ten or no card. Leave no card blank.", text=quote("0")))
    return True
