"""What all commands share: `--rules`, the answer in its two forms, and progress."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from tablekeeper.house.loading import DEFAULT, load_rules
from tablekeeper.house.rules import HouseRules
from tablekeeper.house.warnings import favours_bettor


def add_rules(parser: ArgumentParser) -> None:
    parser.add_argument("--rules", metavar="R", help=f"a shipped name or a rules file (default: {DEFAULT})")


def add_journal(parser: ArgumentParser) -> None:
    parser.add_argument("journal", type=Path, metavar="JOURNAL")


def chosen_rules(options: Namespace) -> HouseRules:
    return warned_rules(DEFAULT if options.rules is None else options.rules)


def warned_rules(name: str) -> HouseRules:
    rules = load_rules(name)
    for warning in favours_bettor(rules):
        print(warning, file=sys.stderr)
    return rules


def answer(options: Namespace, data: Mapping[str, object], lines: Iterable[str]) -> int:
    """Print for a program or a person, and return the exit status."""
    print(json.dumps(data) if options.json else "\n".join(lines), flush=True)
    return 1 if data.get("findings") else 0


@contextmanager
def progress(label: str) -> Iterator[Callable[[int, int], None]]:
    """Yield a function of (done, total) that shows a percentage, on a terminal only."""
    shown = ""

    def show(done: int, total: int) -> None:
        nonlocal shown
        line = f"{label} {100 * done // max(total, 1)}%"
        if line != shown and sys.stderr.isatty():
            shown = line
            print(f"\r{line}", end="", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        if shown:
            print(f"\r{' ' * len(shown)}\r", end="", file=sys.stderr, flush=True)
