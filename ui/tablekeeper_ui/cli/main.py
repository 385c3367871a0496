"""The `tablekeeper` program: with no command, the window."""

import os
import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from tablekeeper import __version__
from tablekeeper.errors import TablekeeperError
from tablekeeper_ui.cli.console import prepare

# Each is a module here with `configure(parser)` and `run(options) -> exit status`, imported only when called for.
COMMANDS = {
    "check": "check one coup, and what was paid on it",
    "roads": "draw the five scoreboards for a run of results",
    "odds": "count the exact odds and house edge of every bet",
    "audit": "recompute journals or spreadsheets and report what is wrong",
    "export": "write a journal's settled coups to a spreadsheet",
    "report": "print a shift or shoe report as a PDF",
    "simulate": "write a practice journal",
    "worksheet": "make a practice sheet and its answer key",
    "rules": "list, show or check house rules",
    "backup": "copy a journal, also while its table is open",
    "rescue": "save what is readable in a damaged journal to a new one",
    "reset-pins": "remove all supervisors from a journal whose PINs are lost",
}
UNUSABLE = 2


def main(arguments: Sequence[str] | None = None) -> int:
    prepare(sys.stdout)
    prepare(sys.stderr)
    try:
        return _run(list(sys.argv[1:] if arguments is None else arguments))
    except TablekeeperError as error:
        print(error, file=sys.stderr)
        return UNUSABLE
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        print(": ".join(filter(None, [str(error.filename or ""), error.strerror or str(error)])), file=sys.stderr)
        return UNUSABLE


def _run(arguments: list[str]) -> int:
    if arguments and arguments[0] in COMMANDS:
        options = command_parser(arguments[0]).parse_intermixed_args(arguments[1:])
        # Translations are Qt's, so only what needs them pays for loading it.
        if options.language or str(getattr(options, "to", "")).lower().endswith(".pdf"):
            import_module("tablekeeper_ui.language").install_language(options.language)
        return int(options.run(options))
    parser = window_parser()
    if command_name := parser.parse_known_args(arguments)[0].command:
        parser.error(f"put the command first: tablekeeper {command_name} ...")
    options = parser.parse_args(arguments)
    from tablekeeper_ui.app import run_window

    return run_window(options.journal, options.rules)


def command_parser(name: str) -> ArgumentParser:
    command = import_module(f"tablekeeper_ui.cli.{name.replace('-', '_')}")
    # A script that shortened a flag would break as soon as another one began the same way.
    parser = ArgumentParser(prog=f"tablekeeper {name}", description=command.__doc__, allow_abbrev=False)
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument("--language", metavar="CODE", help="such as it (default: en, or for a PDF, the window's)")
    parser.set_defaults(run=command.run)
    command.configure(parser)
    return parser


def window_parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="tablekeeper",
        allow_abbrev=False,
        description="A punto banco table for training dealers and checking settlements. "
        "With no command, it opens the window.",
        epilog="Exit status: 0 all is well, 1 there are findings, 2 the input cannot be used.",
    )
    parser.add_argument("--version", action="version", version=f"Tablekeeper {__version__}")
    parser.add_argument("--journal", type=Path, metavar="FILE", help="the table's record; created if missing")
    parser.add_argument("--rules", metavar="NAME_OR_FILE", help="house rules for the next shoe")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", title="commands")
    for name, summary in COMMANDS.items():
        commands.add_parser(name, help=summary)
    return parser
