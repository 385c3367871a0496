"""How long work says how far it has got."""

from collections.abc import Callable

Progress = Callable[[int, int], None]


def unwatched(done: int, total: int) -> None:
    """For work that nobody is waiting on."""
