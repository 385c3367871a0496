"""The `tablekeeper` program: with no command, the window."""

import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import TextIO

from tablekeeper import __version__
from tablekeeper.errors import TablekeeperError
from tablekeeper.files import NO_ROOM, disk_full
from tablekeeper.text import tr
from tablekeeper_ui.cli.commands import COMMANDS
from tablekeeper_ui.cli.console import prepare_stream
from tablekeeper_ui.cli.output import ALL_WELL
from tablekeeper_ui.quick_start import prepare_to_load

UNUSABLE = 2
INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command or the window, and return the exit status."""
    prepare_stream(sys.stdout)
    prepare_stream(sys.stderr)
    try:
        try:
            return _run(list(sys.argv[1:] if arguments is None else arguments))
        finally:
            _flush_output()
    except TablekeeperError as error:
        return _refuse(str(error))
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader, such as `head`, has gone.
        return ALL_WELL
    except OSError as error:
        return _refuse(_explain(error))


def _flush_output() -> None:
    """Have a failure to print raised here, and not again as Python exits."""
    try:
        if sys.stdout:
            sys.stdout.flush()
    except OSError:
        _discard(sys.stdout)
        raise


def _discard(stream: TextIO) -> None:
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _explain(error: OSError) -> str:
    if error.errno not in NO_ROOM:
        cause = error.strerror or str(error)
        return f"{error.filename}: {cause}" if error.filename else cause
    if error.filename:
        return str(disk_full(Path(error.filename)))
    return tr("The output is incomplete, because the disk is full. Make room, then try again.")


def _refuse(message: str) -> int:
    try:
        print(message, file=sys.stderr)
    except OSError:
        # Standard error may be on the same full disk. The exit status must still be right.
        _discard(sys.stderr)
    return UNUSABLE


def _run(arguments: list[str]) -> int:
    if arguments and arguments[0] in COMMANDS:
        return _run_command(arguments[0], arguments[1:])
    return _open_window(arguments)


def _run_command(name: str, arguments: list[str]) -> int:
    options = command_parser(name).parse_intermixed_args(arguments)
    # Translations are Qt's, so only what needs them pays for loading it.
    if options.language or _writes_pdf(options):
        from tablekeeper_ui.language import install_language

        install_language(options.language)
    return COMMANDS[name].load().run(options)


def _writes_pdf(options: Namespace) -> bool:
    return str(getattr(options, "to", "")).lower().endswith(".pdf")


def _open_window(arguments: list[str]) -> int:
    parser = window_parser()
    known, _ = parser.parse_known_args(arguments)
    if known.command:
        parser.error(f"put the command first: tablekeeper {known.command} ...")
    options = parser.parse_args(arguments)
    prepare_to_load()
    from tablekeeper_ui.app import run_window

    return run_window(options.journal, options.rules, options.camera)


def command_parser(name: str) -> ArgumentParser:
    command = COMMANDS[name].load()
    # A script that shortened a flag would break as soon as another one began the same way.
    parser = ArgumentParser(prog=f"tablekeeper {name}", description=command.__doc__, allow_abbrev=False)
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument("--language", metavar="CODE", help="such as it (default: en, or for a PDF, the window's)")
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
    parser.add_argument("--camera", metavar="SOURCE", help="turn the camera on: its number, or a film to play instead")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", title="commands")
    for name, command in COMMANDS.items():
        commands.add_parser(name, help=command.summary)
    return parser
