"""What every command prints: its answer, as JSON or as text, and its progress."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager

ALL_WELL = 0
FINDINGS = 1


def print_answer(options: Namespace, data: Mapping[str, object], lines: Iterable[str]) -> int:
    """Print for a program or a person, and return the exit status."""
    print(json.dumps(data) if options.json else "\n".join(lines), flush=True)
    return FINDINGS if data.get("findings") else ALL_WELL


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
