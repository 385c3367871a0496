"""Make a consistent copy of a journal, also while its table is open. To restore, open the copy."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from tablekeeper.backups import back_up
from tablekeeper.journal.reader import JournalReader
from tablekeeper.text import tr
from tablekeeper_ui.cli.options import add_journal
from tablekeeper_ui.cli.output import print_answer


def configure(parser: ArgumentParser) -> None:
    add_journal(parser)
    parser.add_argument("--to", type=Path, required=True, metavar="FILE", help="a new file")


def run(options: Namespace) -> int:
    with JournalReader(options.journal) as journal:
        back_up(journal, options.to)
    with JournalReader(options.to) as copy:
        last = copy.last()
    data = {"file": str(options.to), "records": last.id if last else 0, "last_hash": last.hash.hex() if last else None}
    return print_answer(options, data, [tr("The journal is copied to {file}.", file=options.to)])
