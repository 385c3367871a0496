"""Where the user's files are kept, and writing a file whole or not at all."""

import errno
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

from tablekeeper.errors import TablekeeperError
from tablekeeper.text import tr

NO_ROOM = (errno.ENOSPC, errno.EDQUOT)
# A write that failed gives back what it had taken, so a full disk seldom has nothing at all free.
_LEAST_ROOM_BYTES = 128 * 1024
# On Windows, `os.access` looks only at a file's read-only box, and says yes to every folder.
_ACCESS_IS_RELIABLE = os.name == "posix"
# Windows' "access denied", "sharing violation" and "lock violation". Any of them may mean that a file is open.
_IN_USE = (5, 32, 33)
# A virus scanner holds each new file for a moment.
_PAUSES_IN_SECONDS = (0.02, 0.1, 0.4)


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


def may_write(path: Path) -> bool:
    """Whether this user may change a file, or add files to a folder."""
    allowed = os.access(path, os.W_OK)
    if _ACCESS_IS_RELIABLE or not allowed:
        return allowed
    try:
        _try_writing(path)
    except OSError as error:
        # Any other cause, such as a full disk, is better explained by the write that meets it.
        return not isinstance(error, PermissionError)
    return True


def _try_writing(path: Path) -> None:
    if not path.is_dir():
        path.open("r+b").close()
        return
    trial = path / f".{os.urandom(8).hex()}.tmp"
    trial.touch(exist_ok=False)
    with suppress(OSError):
        trial.unlink()


def numbered_name(path: Path, word: str) -> Path:
    """A free name beside `path`, such as `table-damaged-1.db`."""
    stem = path.stem.partition(f"-{word}-")[0]
    names = (path.with_stem(f"{stem}-{word}-{number}") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


@contextmanager
def claiming(wanted: Path) -> Iterator[Path]:
    """Yield a new, empty file with this name, or else with `(2)` and so on. It is removed if the block fails."""
    try:
        wanted.parent.mkdir(parents=True, exist_ok=True)
        claimed = _create_new(wanted)
    except OSError as error:
        raise cannot_write(wanted, error) from error
    try:
        yield claimed
    except BaseException:
        claimed.unlink(missing_ok=True)
        raise


def _create_new(wanted: Path) -> Path:
    """Creating the file is what tests its name, so two computers that share a folder cannot take the same one."""
    name = wanted
    numbers = count(2)
    while True:
        try:
            name.touch(exist_ok=False)
        except FileExistsError:
            name = wanted.with_stem(f"{wanted.stem} ({next(numbers)})")
        else:
            return name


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
                _flush_to_disk(file.fileno())
            _replace(scratch, target)
        finally:
            scratch.unlink(missing_ok=True)
    except OSError as error:
        raise cannot_write(target, error) from error


def _flush_to_disk(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl

        # There, `fsync` leaves the data in the drive's own cache. Some network drives do not know this call.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _replace(scratch: Path, target: Path) -> None:
    for pause in (*_PAUSES_IN_SECONDS, 0):
        try:
            scratch.replace(target)
            return
        except OSError as error:
            if getattr(error, "winerror", None) not in _IN_USE or target.is_dir():
                raise
        time.sleep(pause)
    if target.exists() and not os.access(target, os.W_OK):
        raise TablekeeperError(tr("{file} is read-only.", file=target), tr("Choose another name."))
    raise TablekeeperError(
        tr("{file} is open in another program, such as Excel, or you may not replace it.", file=target),
        tr("Close it there and try again, or choose another name."),
    )
