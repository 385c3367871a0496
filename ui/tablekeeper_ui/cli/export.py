"""Write a journal's settled coups to a spreadsheet. It works while the table is open."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from tablekeeper.history import records_by_shoe, replay
from tablekeeper.journal.reader import Reader
from tablekeeper.records.export import export
from tablekeeper.text import trn
from tablekeeper_ui.cli.output import answer


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("journal", type=Path, metavar="JOURNAL")
    parser.add_argument("--to", type=Path, required=True, metavar="FILE", help="a .csv file")


def run(options: Namespace) -> int:
    with Reader(options.journal) as journal:
        shoes = (replay(records).table for records in records_by_shoe(journal))
        coups = export(filter(None, shoes), options.to)
    line = trn("Wrote {n} coup to {file}.", "Wrote {n} coups to {file}.", coups, file=options.to)
    return answer(options, {"file": str(options.to), "coups": coups}, [line])
