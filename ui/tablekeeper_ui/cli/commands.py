"""The program's commands. Each is imported only when called for, so that the others cost nothing at start-up."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from typing import NamedTuple, Protocol


class CommandModule(Protocol):
    """What each command's module has. Its docstring is the command's help."""

    def configure(self, parser: ArgumentParser) -> None:
        """Add the command's arguments."""

    def run(self, options: Namespace) -> int:
        """Do the work, and return the exit status."""


class Subcommand(NamedTuple):
    """One command: its line in `tablekeeper --help`, and how to load it."""

    summary: str
    load: Callable[[], CommandModule]


def _check() -> CommandModule:
    from tablekeeper_ui.cli import check

    return check


def _roads() -> CommandModule:
    from tablekeeper_ui.cli import roads

    return roads


def _odds() -> CommandModule:
    from tablekeeper_ui.cli import odds

    return odds


def _audit() -> CommandModule:
    from tablekeeper_ui.cli import audit

    return audit


def _export() -> CommandModule:
    from tablekeeper_ui.cli import export

    return export


def _report() -> CommandModule:
    from tablekeeper_ui.cli import report

    return report


def _simulate() -> CommandModule:
    from tablekeeper_ui.cli import simulate

    return simulate


def _worksheet() -> CommandModule:
    from tablekeeper_ui.cli import worksheet

    return worksheet


def _rules() -> CommandModule:
    from tablekeeper_ui.cli import rules

    return rules


def _backup() -> CommandModule:
    from tablekeeper_ui.cli import backup

    return backup


def _rescue() -> CommandModule:
    from tablekeeper_ui.cli import rescue

    return rescue


def _reset_pins() -> CommandModule:
    from tablekeeper_ui.cli import reset_pins

    return reset_pins


def _class() -> CommandModule:
    from tablekeeper_ui.cli import class_

    return class_


def _house() -> CommandModule:
    from tablekeeper_ui.cli import house

    return house


def _hub() -> CommandModule:
    from tablekeeper_ui.cli import hub

    return hub


def _read() -> CommandModule:
    from tablekeeper_ui.cli import read

    return read


COMMANDS = {
    "check": Subcommand("check one coup, and what was paid on it", _check),
    "roads": Subcommand("draw the five scoreboards for a run of results", _roads),
    "odds": Subcommand("count the exact odds and house edge of every bet", _odds),
    "audit": Subcommand("recompute journals or spreadsheets and report what is wrong", _audit),
    "export": Subcommand("write a journal's settled coups to a spreadsheet", _export),
    "report": Subcommand("print a shift or shoe report as a PDF", _report),
    "simulate": Subcommand("write a practice journal", _simulate),
    "worksheet": Subcommand("make a practice sheet and its answer key", _worksheet),
    "read": Subcommand("read the cards in still pictures", _read),
    "rules": Subcommand("list, show or check house rules", _rules),
    "class": Subcommand("show the class over several computers' training records", _class),
    "house": Subcommand("save a house file, or take one in", _house),
    "hub": Subcommand("set a hub up, send records to it, or fetch everyone's", _hub),
    "backup": Subcommand("copy a journal, also while its table is open", _backup),
    "rescue": Subcommand("save what is readable in a damaged journal to a new one", _rescue),
    "reset-pins": Subcommand("remove all supervisors from a journal whose PINs are lost", _reset_pins),
}
