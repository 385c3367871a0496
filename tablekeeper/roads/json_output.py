"""The roads as programs read them. The JSON keys are public."""

from typing import Any

from tablekeeper.game.coup import Winner
from tablekeeper.roads.boards import CAPTION, LETTERS, Roads
from tablekeeper.text import localise


def roads_answer(roads: Roads) -> dict[str, Any]:
    derived = [[[cell.column, cell.row, cell.colour.value] for cell in road] for road in roads.derived]
    return {
        "caption": localise(CAPTION),
        "bead_plate": [[bead.column, bead.row, LETTERS[bead.score.winner]] for bead in roads.bead_plate],
        "big_road": [[cell.column, cell.row, LETTERS[cell.winner or Winner.TIE], cell.ties] for cell in roads.big_road],
        **dict(zip(("big_eye", "small", "cockroach"), derived, strict=True)),
        "counts": {winner.value: roads.wins(winner) for winner in Winner},
    }
