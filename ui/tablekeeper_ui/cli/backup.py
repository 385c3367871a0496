"""Make a consistent copy of a journal, also while its table is open. To restore, open the copy."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from tablekeeper.backups import back_up, changed_records
from tablekeeper.journal.reader import JournalReader
from tablekeeper.text import tr
from tablekeeper_ui.cli.options import add_journal
from tablekeeper_ui.cli.output import FINDINGS, print_answer


def configure(parser: ArgumentParser) -> None:
    add_journal(parser)
    parser.add_argument("--to", type=Path, required=True, metavar="FILE", help="a new file")


def run(options: Namespace) -> int:
    with JournalReader(options.journal) as journal:
        back_up(journal, options.to)
        damage = changed_records(journal)
    with JournalReader(options.to) as copy:
        last = copy.last()
    data = {"file": str(options.to), "records": last.id if last else 0, "last_hash": last.hash.hex() if last else None}
    lines = [tr("The journal is copied to {file}.", file=options.to)]
    if not damage:
        return print_answer(options, data, lines)
    print_answer(options, data | {"damage": damage}, [*lines, damage])
    return FINDINGS
