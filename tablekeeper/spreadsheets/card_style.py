"""Ways of writing cards that no single cell can prove, but a whole sheet can."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from tablekeeper.errors import Ambiguous
from tablekeeper.game.cards import ANY_TEN, SUIT_SIGNS
from tablekeeper.spreadsheets.cells import BLANKS, read_label
from tablekeeper.spreadsheets.grid import GridRow
from tablekeeper.text import quote, tr

_COURTS = {"11": "J", "12": "Q", "13": "K"}
_NO_CARD = BLANKS | {"-1", "x", "X", "no", "No", "stand", "Stand", "无", "無"}
_RANK = re.compile("10|[2-9ATJQK]", re.IGNORECASE)
_TEN = re.compile(r"\b(?:10|T)\b", re.IGNORECASE)
_GLUED = re.compile(f"(?:{_RANK.pattern}){{2,4}}", re.IGNORECASE)
_TOTALLED = re.compile(r"(.{1,60}?) ?(?:= ?([0-9]{1,2})|[(（]([0-9]{1,2})[)）])")
# In this many coups, some hand is sure to have stood.
_ENOUGH = 20


def with_courts(text: str) -> str:
    return re.sub(r"(?<![0-9])1[123](?![0-9])", lambda found: _COURTS[found[0]], text)


def one_card(cell: str) -> str:
    """From a column of single cards. It is empty where none was drawn."""
    card = read_label(cell)
    return "" if card in _NO_CARD else card


class CardStyle(NamedTuple):
    """`numbered` ranks run from 1 to 13. `glued` ranks have nothing between them: `K5`.

    A `totalled` hand ends with its total: `K 5 (5)`. With `nought_is_none`, a third card of 0 was not drawn.
    With `values_only`, court cards are written as 10.
    """

    numbered: bool = False
    glued: bool = False
    totalled: bool = False
    nought_is_none: bool = False
    values_only: bool = False

    def hand(self, cells: Sequence[str]) -> str:
        if len(cells) > 1:
            cards = [one_card(cell) for cell in cells]
            text = " ".join(filter(None, cards[:-1] if self.nought_is_none and cards[-1] == "0" else cards))
        else:
            text = found[1] if self.totalled and (found := _TOTALLED.fullmatch(cells[0])) else cells[0]
            if self.glued and _GLUED.fullmatch(text):
                text = " ".join(_RANK.findall(text))
        if self.values_only:
            return _TEN.sub(ANY_TEN, text)
        return with_courts(text) if self.numbered else text

    def total(self, cell: str) -> str:
        found = _TOTALLED.fullmatch(cell) if self.totalled else None
        return (found[2] or found[3]) if found else ""


def card_style(hands: Sequence[tuple[int, ...]], lines: Sequence[GridRow]) -> CardStyle:
    """`hands` has the columns of each hand."""
    every = (line.cell(column) for columns in hands for column in columns for line in lines)
    cells = [cell for cell in every if cell not in BLANKS]
    numbers = set(re.findall("[0-9]+", " ".join(cells)))
    numbered = numbers >= set(_COURTS) and all(len(number) < 3 and int(number) <= 13 for number in numbers)
    totalled = [found[1] for cell in cells if (found := _TOTALLED.fullmatch(cell))]
    # A bracket round a third card would be on about half of the hands.
    summed = 10 * len(totalled) > 9 * len(cells) and (2 * len(cells) >= _ENOUGH or all("=" in cell for cell in cells))
    glued = [cell for cell in (totalled if summed else cells) if _GLUED.fullmatch(cell)]
    # Without a letter among them, they may be any numbers.
    lettered = 2 * len(glued) > len(cells) and not "".join(glued).isdigit()
    return CardStyle(numbered, lettered, summed, _nought_is_none(hands, lines), _values_only(cells))


def _values_only(cells: Sequence[str]) -> bool:
    """Every other rank, and so many tens that a court card would surely have been among them."""
    words = Counter(re.findall(r"\w+", _TEN.sub("10", re.sub(r"\.0\b", "", " ".join(cells))).upper().replace("A", "1")))
    suited = any(sign in cell for cell in cells for sign in SUIT_SIGNS.values())
    return words.keys() - _NO_CARD - {"0"} == set(map(str, range(1, 11))) and words["10"] >= _ENOUGH and not suited


def _nought_is_none(hands: Sequence[tuple[int, ...]], lines: Sequence[GridRow]) -> bool:
    split = [[one_card(line.cell(each)) for each in columns] for columns in hands if len(columns) > 1 for line in lines]
    dealt = [cards for cards in split if cards[0]]
    thirds = {cards[-1] for cards in dealt}
    if "0" not in thirds or "" in thirds:
        return False
    ranks = {rank for cards in dealt for rank in re.findall("[0-9]+|[TJQK]", " ".join(cards[:-1]).upper())}
    if len(dealt) < 2 * _ENOUGH:
        return "0" not in ranks and not ranks.isdisjoint(("10", *_COURTS, *"TJQK"))
    if "0" in ranks:
        raise Ambiguous(tr("A third card of {text} could be a ten or no card. Leave no card blank.", text=quote("0")))
    return True
