"""Where the user's files are kept, and writing a file whole or not at all."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

from tablekeeper.errors import TablekeeperError
from tablekeeper.text import tr

NO_ROOM = (errno.ENOSPC, errno.EDQUOT)
# A write that failed gives back what it had taken, so a full disk seldom has nothing at all free.
_LEAST_ROOM_BYTES = 128 * 1024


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


def numbered_name(path: Path, word: str) -> Path:
    """A free name beside `path`, such as `table-damaged-1.db`."""
    stem = path.stem.partition(f"-{word}-")[0]
    names = (path.with_stem(f"{stem}-{word}-{number}") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def has_no_room(path: Path) -> bool:
    """Whether the disk of this file is full. It explains a failure that came without a cause."""
    # Imported here because it is seldom needed and would slow every launch.
    from shutil import disk_usage

    try:
        return disk_usage(path.parent).free < _LEAST_ROOM_BYTES
    except OSError:
        return False


def disk_full(path: Path) -> TablekeeperError:
    """The error for a file that there is no room for."""
    return TablekeeperError(tr("The disk holding {file} is full.", file=path), tr("Make room, then try again."))


def not_written_whole(path: Path) -> TablekeeperError:
    """The error for a write that failed without giving a cause. Ask before the remains are removed."""
    if has_no_room(path):
        return disk_full(path)
    return TablekeeperError(tr("{file} could not be written whole.", file=path), tr("Is the disk full?"))


def cannot_write(path: Path, error: OSError) -> TablekeeperError:
    """The error for a write that the system refused."""
    if error.errno in NO_ROOM:
        return disk_full(path)
    return TablekeeperError(tr("{file} cannot be written: {cause}.", file=path, cause=error.strerror or error))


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
        raise cannot_write(target, error) from error
