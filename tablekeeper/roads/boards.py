"""The five scoreboards. They record the past and say nothing about the next coup."""

import unicodedata
from collections.abc import Sequence
from enum import StrEnum
from itertools import groupby
from typing import NamedTuple

from tablekeeper.errors import Unreadable
from tablekeeper.game.coup import Coup, Hand, Winner
from tablekeeper.game.pairs import is_pair
from tablekeeper.text import mark, quote, tr

CAPTION = mark("Record of past results. It does not predict the next coup.")
ROWS = 6
NAMES = (mark("Bead plate"), mark("Big road"), mark("Big eye boy"), mark("Small road"), mark("Cockroach pig"))
LETTERS = {Winner.PLAYER: "P", Winner.BANKER: "B", Winner.TIE: "T"}

_SIGNS = {sign: winner for winner, signs in zip(Winner, ("P闲閒閑", "B庄莊", "T和"), strict=True) for sign in signs}


class Colour(StrEnum):
    """A derived road's mark. It does not stand for Banker or Player."""

    RED = "R"
    BLUE = "B"


class CoupScore(NamedTuple):
    """What the roads keep of one coup. `total` is the winning total."""

    winner: Winner
    total: int | None = None
    player_pair: bool = False
    banker_pair: bool = False

    @classmethod
    def of(cls, coup: Coup) -> "CoupScore":
        return cls(coup.leader, max(map(coup.total, Hand)), is_pair(coup.player), is_pair(coup.banker))


class Bead(NamedTuple):
    column: int
    row: int
    score: CoupScore


class BigCell(NamedTuple):
    """`winner` is None for ties before the first win."""

    column: int
    row: int
    winner: Winner | None
    ties: int
    player_pair: bool
    banker_pair: bool


class DerivedCell(NamedTuple):
    column: int
    row: int
    colour: Colour


class Roads(NamedTuple):
    bead_plate: tuple[Bead, ...]
    big_road: tuple[BigCell, ...]
    big_eye: tuple[DerivedCell, ...]
    small: tuple[DerivedCell, ...]
    cockroach: tuple[DerivedCell, ...]

    @property
    def derived(self) -> tuple[tuple[DerivedCell, ...], ...]:
        return self.big_eye, self.small, self.cockroach

    def wins(self, winner: Winner) -> int:
        return sum(bead.score.winner is winner for bead in self.bead_plate)


def build_roads(scores: Sequence[CoupScore]) -> Roads:
    beads = tuple(Bead(index // ROWS, index % ROWS, score) for index, score in enumerate(scores))
    lengths = run_lengths([score.winner for score in scores])
    return Roads(beads, _big_road(scores), _derived(lengths, 1), _derived(lengths, 2), _derived(lengths, 3))


def run_lengths(winners: Sequence[Winner]) -> list[int]:
    return [len(list(run)) for _, run in groupby(winner for winner in winners if winner is not Winner.TIE)]


def place(marks: Sequence[object]) -> list[tuple[int, int]]:
    """The cell of each mark. A run goes down until it is blocked, then right for good."""
    cells: dict[tuple[int, int], None] = {}
    start = -1
    for _, run in groupby(marks):
        start += 1
        while (start, 0) in cells:
            start += 1
        column, row, turned = start, -1, False
        for _ in run:
            turned = turned or row + 1 == ROWS or (column, row + 1) in cells
            column, row = (column + 1, row) if turned else (column, row + 1)
            cells[column, row] = None
    return list(cells)


def derived_colour(lengths: Sequence[int], run: int, result: int, back: int) -> Colour | None:
    """The mark for one result of one run, on the road that looks `back` runs."""
    if result == 0:
        if run <= back:
            return None
        return Colour.RED if lengths[run - 1] == lengths[run - 1 - back] else Colour.BLUE
    if run < back:
        return None
    return Colour.BLUE if lengths[run - back] == result else Colour.RED


def ask(scores: Sequence[CoupScore], winner: Winner) -> tuple[Colour | None, ...]:
    """The mark each derived road would get if `winner` came next: a drawing rule, not a forecast."""
    lengths = run_lengths([*(score.winner for score in scores), winner])
    return tuple(derived_colour(lengths, len(lengths) - 1, lengths[-1] - 1, back) for back in (1, 2, 3))


def _derived(lengths: Sequence[int], back: int) -> tuple[DerivedCell, ...]:
    marks = [derived_colour(lengths, run, result, back) for run, size in enumerate(lengths) for result in range(size)]
    colours = [colour for colour in marks if colour]
    return tuple(DerivedCell(*cell, colour) for cell, colour in zip(place(colours), colours, strict=True))


def _big_road(scores: Sequence[CoupScore]) -> tuple[BigCell, ...]:
    groups: list[list[CoupScore]] = []
    winners: list[Winner | None] = []
    for score in scores:
        wins = score.winner is not Winner.TIE
        if not groups or (wins and winners[-1]):
            groups.append([])
            winners.append(None)
        groups[-1].append(score)
        if wins:
            winners[-1] = score.winner
    return tuple(
        BigCell(
            *cell,
            winner,
            len(group) - bool(winner),
            any(score.player_pair for score in group),
            any(score.banker_pair for score in group),
        )
        for cell, winner, group in zip(place(winners), winners, groups, strict=True)
    )


def read_results(text: str) -> list[CoupScore]:
    """Read `BPPTB`, with any spaces and commas, in either case, or in Chinese."""
    scores = []
    for sign in unicodedata.normalize("NFKC", text):
        if sign.upper() in _SIGNS:
            scores.append(CoupScore(_SIGNS[sign.upper()]))
        elif not sign.isspace() and sign not in ",;、":
            raise Unreadable(tr("{text}, result {number}, is not B, P or T.", text=quote(sign), number=len(scores) + 1))
    return scores
