"""Draw the bead plate, the big road and the three derived roads. They do not predict the next coup."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from typing import Any

from tablekeeper.roads.boards import NAMES, ROWS, build_roads, read_results
from tablekeeper.roads.json_output import roads_answer
from tablekeeper.text import localise, tr
from tablekeeper_ui.cli.output import print_answer

_ROAD_KEYS = ("bead_plate", "big_road", "big_eye", "small", "cockroach")
_CELL_WIDTH = 3


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("results", nargs="+", metavar="RESULTS", help="like BPPTB")


def run(options: Namespace) -> int:
    data = roads_answer(build_roads(read_results(" ".join(options.results))))
    return print_answer(options, data, _lines(data))


def _lines(data: dict[str, Any]) -> Iterator[str]:
    yield data["caption"]
    for name, key in zip(NAMES, _ROAD_KEYS, strict=True):
        yield f"\n{localise(name)}"
        yield from _road_lines(data[key])
    yield "\n" + tr("A number counts ties. On the last three roads R is red and B is blue; neither means a hand.")


def _road_lines(marks: list[list[Any]]) -> Iterator[str]:
    """Each mark is its column, its row and its letter, and on the big road its ties."""
    cells = {}
    for column, row, letter, *ties in marks:
        cells[column, row] = f"{letter}{ties[0]}" if any(ties) else letter
    columns = max((column + 1 for column, _ in cells), default=1)
    for row in range(ROWS):
        yield "".join(cells.get((column, row), ".").ljust(_CELL_WIDTH) for column in range(columns)).rstrip()
