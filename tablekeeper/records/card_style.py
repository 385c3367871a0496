"""Two ways of writing cards that no single cell can prove, but a whole sheet can."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from tablekeeper.errors import Ambiguous
from tablekeeper.records.cells import BLANKS
from tablekeeper.records.grid import Line
from tablekeeper.text import quote, tr

_COURTS = {"11": "J", "12": "Q", "13": "K"}
NO_CARD = ("0", "-1", "x", "X")
# In this many coups, some hand is sure to have stood.
_ENOUGH = 20


def with_courts(text: str) -> str:
    return re.sub(r"(?<![0-9])1[123](?![0-9])", lambda found: _COURTS[found[0]], text)


class CardStyle(NamedTuple):
    """`numbered` ranks run from 1 to 13. `no_card` is what a third card's column holds when none was drawn."""

    numbered: bool = False
    no_card: str = ""

    def hand(self, cells: Sequence[str]) -> str:
        cards = cells[:-1] if len(cells) > 1 and cells[-1] == self.no_card else cells
        text = " ".join([card for card in cards if card not in BLANKS])
        return with_courts(text) if self.numbered else text


def card_style(hands: Sequence[tuple[int, ...]], lines: Sequence[Line]) -> CardStyle:
    """`hands` has the columns of each hand."""
    cells = [line.cell(column) for columns in hands for column in columns for line in lines]
    numbers = set(re.findall("[0-9]+", " ".join(cells)))
    numbered = numbers >= set(_COURTS) and all(len(number) < 3 and int(number) <= 13 for number in numbers)
    split = [columns for columns in hands if len(columns) > 1]
    thirds = [line.cell(columns[-1]) for columns in split for line in lines if line.cell(columns[0])]
    no_card = next((mark for mark in NO_CARD if mark in thirds), "")
    if not no_card or len(thirds) < 2 * _ENOUGH or not BLANKS.isdisjoint(thirds):
        return CardStyle(numbered)
    if any(no_card in re.split(r"\W+", line.cell(columns[0])) for columns in split for line in lines):
        raise Ambiguous(
            tr("A third card of {text} could be a ten or no card. Leave no card blank.", text=quote(no_card))
        )
    return CardStyle(numbered, no_card)
