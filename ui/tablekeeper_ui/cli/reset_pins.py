"""Remove every supervisor from a journal and from this computer, to enrol new ones. The reset stays on record."""

from argparse import ArgumentParser, Namespace

from tablekeeper.backups import changed_records
from tablekeeper.journal.reader import JournalReader
from tablekeeper.notices import warn
from tablekeeper.pin_reset import reset_pins
from tablekeeper.text import tr
from tablekeeper_ui.cli.options import add_journal
from tablekeeper_ui.cli.output import print_answer
from tablekeeper_ui.controller import known_journals


def configure(parser: ArgumentParser) -> None:
    add_journal(parser)
    parser.add_argument("--reason", required=True, help="why; reports show it")


def run(options: Namespace) -> int:
    with JournalReader(options.journal) as journal:
        journal.verify()
        # Changed records must not keep a table locked for good.
        if damage := changed_records(journal):
            warn(damage)
    names = reset_pins(options.journal, options.reason, known_journals())
    if names:
        words = tr("Removed: {names}. Enrol them again.", names=", ".join(names))
    else:
        words = tr("The list of supervisors is now empty. Enrol them again.")
    return print_answer(options, {"removed": names}, [words])
