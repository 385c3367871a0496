"""Save what is readable in a damaged journal to a new one. The damaged file is left as it is."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from tablekeeper.backups import rescue
from tablekeeper.text import tr
from tablekeeper_ui.cli.options import add_journal
from tablekeeper_ui.cli.output import print_answer, progress


def configure(parser: ArgumentParser) -> None:
    add_journal(parser)
    parser.add_argument("--to", type=Path, required=True, metavar="FILE", help="a new file")


def run(options: Namespace) -> int:
    with progress(tr("Rescuing")) as show:
        rescued = rescue(options.journal, options.to, show)
    data = {"file": str(options.to), "saved": rescued.saved, "lost": rescued.lost, "damage": rescued.damage}
    return print_answer(options, data, [rescued.words])
