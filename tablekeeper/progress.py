"""The callback through which a long job reports its progress."""

from collections.abc import Callable

# Called with how much is done, then the total.
Progress = Callable[[int, int], None]


def ignore_progress(done: int, total: int) -> None:
    """Ignore progress: the default when nobody is shown it."""
