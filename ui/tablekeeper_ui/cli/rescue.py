"""Save what is readable in a damaged journal to a new one. The damaged file is left as it is."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from tablekeeper.backups import rescue
from tablekeeper_ui.cli.output import add_journal, answer


def configure(parser: ArgumentParser) -> None:
    add_journal(parser)
    parser.add_argument("--to", type=Path, required=True, metavar="FILE", help="a new file")


def run(options: Namespace) -> int:
    rescued = rescue(options.journal, options.to)
    return answer(options, {"file": str(options.to), "saved": rescued.saved, "lost": rescued.lost}, [rescued.words])
