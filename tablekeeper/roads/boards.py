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

# How many runs back the big eye boy, the small road and the cockroach pig look.
_LOOK_BACKS = (1, 2, 3)
_SPELLINGS = {Winner.PLAYER: "P闲閒閑", Winner.BANKER: "B庄莊", Winner.TIE: "T和"}
_WINNER_OF_SIGN = {sign: winner for winner, signs in _SPELLINGS.items() for sign in signs}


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
    """One coup on the bead plate."""

    column: int
    row: int
    score: CoupScore


class BigCell(NamedTuple):
    """One win on the big road, with the ties that it carries. `winner` is None while there are only ties."""

    column: int
    row: int
    winner: Winner | None
    ties: int
    player_pair: bool
    banker_pair: bool


class DerivedCell(NamedTuple):
    """One mark on the big eye boy, the small road or the cockroach pig."""

    column: int
    row: int
    colour: Colour


class Roads(NamedTuple):
    """The cells of all five scoreboards."""

    bead_plate: tuple[Bead, ...]
    big_road: tuple[BigCell, ...]
    big_eye: tuple[DerivedCell, ...]
    small: tuple[DerivedCell, ...]
    cockroach: tuple[DerivedCell, ...]

    @property
    def derived(self) -> tuple[tuple[DerivedCell, ...], ...]:
        return self.big_eye, self.small, self.cockroach

    def wins(self, winner: Winner) -> int:
        """How many coups ended this way."""
        return sum(bead.score.winner is winner for bead in self.bead_plate)


def build_roads(scores: Sequence[CoupScore]) -> Roads:
    beads = tuple(Bead(index // ROWS, index % ROWS, score) for index, score in enumerate(scores))
    lengths = run_lengths([score.winner for score in scores])
    derived = [_derived_road(lengths, back) for back in _LOOK_BACKS]
    return Roads(beads, _big_road(scores), *derived)


def run_lengths(winners: Sequence[Winner]) -> list[int]:
    """The length of each run of wins by one hand. A tie does not end a run."""
    return [len(list(run)) for _, run in groupby(winner for winner in winners if winner is not Winner.TIE)]


def _lay_out(marks: Sequence[object]) -> list[tuple[int, int]]:
    """The column and row of each mark. A run goes down until it is blocked, and from then on to the right."""
    cells = []
    taken = set()
    first_column = 0
    for _, run in groupby(marks):
        while (first_column, 0) in taken:
            first_column += 1
        column = first_column
        row = 0
        turned = False
        for _ in run:
            cells.append((column, row))
            taken.add((column, row))
            turned = turned or row + 1 == ROWS or (column, row + 1) in taken
            if turned:
                column += 1
            else:
                row += 1
    return cells


def derived_colour(lengths: Sequence[int], run: int, result: int, back: int) -> Colour | None:
    """The mark for one result of one run, both counted from 0, on the road that looks `back` runs."""
    if result == 0:
        # A new run compares the run that has just ended with an earlier one.
        if run <= back:
            return None
        return Colour.RED if lengths[run - 1] == lengths[run - 1 - back] else Colour.BLUE
    if run < back:
        return None
    # A run that goes on is blue only at the result that takes it past the earlier one.
    return Colour.BLUE if lengths[run - back] == result else Colour.RED


def next_marks(scores: Sequence[CoupScore], winner: Winner) -> tuple[Colour | None, ...]:
    """The mark each derived road would get if `winner` came next: a drawing rule, not a forecast."""
    lengths = run_lengths([*(score.winner for score in scores), winner])
    last_run = len(lengths) - 1
    last_result = lengths[last_run] - 1
    return tuple(derived_colour(lengths, last_run, last_result, back) for back in _LOOK_BACKS)


def _derived_road(lengths: Sequence[int], back: int) -> tuple[DerivedCell, ...]:
    marks = [derived_colour(lengths, run, result, back) for run, size in enumerate(lengths) for result in range(size)]
    colours = [colour for colour in marks if colour]
    return tuple(DerivedCell(*cell, colour) for cell, colour in zip(_lay_out(colours), colours, strict=True))


def _big_road(scores: Sequence[CoupScore]) -> tuple[BigCell, ...]:
    # A cell holds one win and the ties after it. The first cell also holds the ties before its win.
    groups: list[list[CoupScore]] = []
    winners: list[Winner | None] = []
    for score in scores:
        is_win = score.winner is not Winner.TIE
        if not groups or (is_win and winners[-1]):
            groups.append([])
            winners.append(None)
        groups[-1].append(score)
        if is_win:
            winners[-1] = score.winner
    return tuple(
        BigCell(
            column,
            row,
            winner,
            ties=len(group) - 1 if winner else len(group),
            player_pair=any(score.player_pair for score in group),
            banker_pair=any(score.banker_pair for score in group),
        )
        for (column, row), winner, group in zip(_lay_out(winners), winners, groups, strict=True)
    )


def read_results(text: str) -> list[CoupScore]:
    """Read `BPPTB`, with any spaces and commas, in either case, or in Chinese."""
    scores = []
    for sign in unicodedata.normalize("NFKC", text):
        if sign.upper() in _WINNER_OF_SIGN:
            scores.append(CoupScore(_WINNER_OF_SIGN[sign.upper()]))
        elif not sign.isspace() and sign not in ",;、":
            raise Unreadable(tr("{text}, result {number}, is not B, P or T.", text=quote(sign), number=len(scores) + 1))
    return scores
