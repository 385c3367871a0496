"""Remove every supervisor from a journal, so that new ones can be enrolled. The reset stays on record."""

from argparse import ArgumentParser, Namespace

from tablekeeper.journal.reader import JournalReader
from tablekeeper.keeper import Keeper
from tablekeeper.table.commands import ResetSupervisors
from tablekeeper.text import tr
from tablekeeper_ui.cli.options import add_journal
from tablekeeper_ui.cli.output import print_answer


def configure(parser: ArgumentParser) -> None:
    add_journal(parser)
    parser.add_argument("--reason", required=True, help="why; reports show it")


def run(options: Namespace) -> int:
    # A keeper would create a journal that is not there.
    JournalReader(options.journal).close()
    with Keeper(options.journal) as keeper:
        names = [supervisor.name for supervisor in keeper.table.pit.supervisors]
        keeper.do(ResetSupervisors(options.reason))
    return print_answer(
        options, {"removed": names}, [tr("Removed: {names}. Enrol them again.", names=", ".join(names))]
    )
