"""The clock that answers and tests are timed by. Setting the time of day does not move it."""

import time


def milliseconds() -> int:
    """The time since some fixed moment."""
    return time.monotonic_ns() // 1_000_000
