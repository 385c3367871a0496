"""Draw the bead plate, the big road and the three derived roads. They do not predict the next coup."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from typing import Any

from tablekeeper.roads.boards import NAMES, ROWS, build_roads, read_results
from tablekeeper.roads.json_output import roads_answer
from tablekeeper.text import localise, tr
from tablekeeper_ui.cli.output import answer


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("results", nargs="+", metavar="RESULTS", help="like BPPTB")


def run(options: Namespace) -> int:
    data = roads_answer(build_roads(read_results(" ".join(options.results))))
    return answer(options, data, _lines(data))


def _lines(data: dict[str, Any]) -> Iterator[str]:
    yield data["caption"]
    for name, key in zip(NAMES, ("bead_plate", "big_road", "big_eye", "small", "cockroach"), strict=True):
        marks = {(column, row): mark + (str(ties[0]) if any(ties) else "") for column, row, mark, *ties in data[key]}
        columns = max((column + 1 for column, _ in marks), default=1)
        yield f"\n{localise(name)}"
        for row in range(ROWS):
            yield "".join(f"{marks.get((column, row), '.'):3}" for column in range(columns)).rstrip()
    yield "\n" + tr("A number counts ties. On the last three roads R is red and B is blue; neither means a hand.")
