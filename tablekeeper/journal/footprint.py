"""Noticing that an open journal is no longer the file under its name."""

import os
from enum import Enum, auto
from pathlib import Path

from tablekeeper.journal.format import log_file

_SAMPLE_BYTES = 4096


class Loss(Enum):
    """What became of an open file."""

    # Deleted, moved, or replaced by a file that was moved onto it. The open connection can still read it all.
    UNLINKED = auto()
    # Written over or cut where it lies. What it held is gone.
    OVERWRITTEN = auto()


class Footprint:
    """A journal and its log as their writer last left them.

    Close it after the connection, because closing the file drops this process's locks on it.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._file = path.open("rb", buffering=0)
        self._opened = os.fstat(self._file.fileno())
        self.take()

    def take(self) -> None:
        """Note the files as they are, after the writer itself has changed the main one."""
        self._sample = self._read_sample()
        self._log = _status(log_file(self.path))

    def loss(self) -> Loss | None:
        """What has happened to the files since, if anything."""
        log = _status(log_file(self.path))
        same_log = _same_file(log, self._log)
        log_was_cut = log and self._log and same_log and log.st_size < self._log.st_size
        if log_was_cut or self._read_sample() != self._sample:
            return Loss.OVERWRITTEN
        if not _same_file(_status(self.path), self._opened) or (self._log and not same_log):
            return Loss.UNLINKED
        self._log = log
        return None

    def owns_log(self) -> bool:
        """Whether the log under the journal's name is still this writer's."""
        return _same_file(_status(log_file(self.path)), self._log)

    def _read_sample(self) -> tuple[int, bytes, bytes] | None:
        """The size, the first page and the last. Unlike the file's date, these change only with its contents."""
        try:
            size = self._file.seek(0, os.SEEK_END)
            self._file.seek(max(0, size - _SAMPLE_BYTES))
            end = self._file.read(_SAMPLE_BYTES)
            self._file.seek(0)
            return size, self._file.read(_SAMPLE_BYTES), end
        except OSError:
            return None

    def close(self) -> None:
        self._file.close()


def _status(path: Path) -> os.stat_result | None:
    try:
        return path.stat()
    except OSError:
        return None


def _same_file(one: os.stat_result | None, other: os.stat_result | None) -> bool:
    return one is not None and other is not None and os.path.samestat(one, other)
