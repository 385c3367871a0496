"""Work for background jobs, which must be importable by another process."""

from tablekeeper.errors import Refusal


def add_up(count, progress):
    for done in range(count):
        progress(done, count)
    return sum(range(count))


def refuse(progress):
    raise Refusal("No.")
