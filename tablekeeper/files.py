"""Where the user's files are kept, and writing a file whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from platformdirs import user_data_path

from tablekeeper.errors import TablekeeperError
from tablekeeper.text import tr


def data_folder() -> Path:
    """The user's data folder, unless TABLEKEEPER_HOME names another."""
    return Path(os.environ.get("TABLEKEEPER_HOME") or user_data_path("tablekeeper", appauthor=False))


def training_file() -> Path:
    """Where the training store is kept."""
    return data_folder() / "training.db"


def require_new(target: Path) -> None:
    """Refuse a name that is taken, even by a broken link."""
    if os.path.lexists(target):
        raise TablekeeperError(
            tr("{file} already exists.", file=target), tr("Choose a new name: a record is never overwritten.")
        )


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """Yield a scratch path that takes the place of `target` only if the block succeeds."""
    scratch = target.parent / f".{os.getpid()}-{target.name}"
    try:
        scratch.touch()
        try:
            yield scratch
            # Otherwise a power cut could leave an empty file under the old name.
            with scratch.open("r+b") as file:
                os.fsync(file.fileno())
            scratch.replace(target)
        finally:
            scratch.unlink(missing_ok=True)
    except OSError as error:
        raise TablekeeperError(
            tr("{file} cannot be written: {cause}.", file=target, cause=error.strerror or error)
        ) from error
