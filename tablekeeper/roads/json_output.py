"""The roads as programs read them. The JSON keys are public."""

from typing import Any

from tablekeeper.game.coup import Winner
from tablekeeper.roads.boards import CAPTION, LETTERS, DerivedCell, Roads
from tablekeeper.text import localise


def roads_answer(roads: Roads) -> dict[str, Any]:
    """Every road as a list of cells, each starting with its column and row."""
    return {
        "caption": localise(CAPTION),
        "bead_plate": [[bead.column, bead.row, LETTERS[bead.score.winner]] for bead in roads.bead_plate],
        "big_road": [[cell.column, cell.row, LETTERS[cell.winner or Winner.TIE], cell.ties] for cell in roads.big_road],
        "big_eye": _derived_cells(roads.big_eye),
        "small": _derived_cells(roads.small),
        "cockroach": _derived_cells(roads.cockroach),
        "counts": {winner.value: roads.wins(winner) for winner in Winner},
    }


def _derived_cells(road: tuple[DerivedCell, ...]) -> list[list[int | str]]:
    return [[cell.column, cell.row, cell.colour.value] for cell in road]
