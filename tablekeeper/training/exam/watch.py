"""Whether a table test is open on this computer, for a window that does not have the training store open."""

from contextlib import suppress
from pathlib import Path

from tablekeeper.errors import JournalError
from tablekeeper.files import training_file
from tablekeeper.journal.format import TRAINING, log_file
from tablekeeper.journal.reader import JournalReader

# How the records under the topics `test/` and `test-result/` begin. Reading them whole would slow every launch.
_ANY_OF_A_TEST = b'{"type":"kept","topic":"test'
_EVENT_OF_A_TEST = _ANY_OF_A_TEST + b"/"
# Nothing else is practised while a test is open, so its records are among the last.
_RECORDS_SEARCHED = 200


class OpenTestWatch:
    """Looks at the end of the training file, and only when that has changed."""

    def __init__(self) -> None:
        self._path = training_file()
        self._seen: object = (None, None)
        self._is_open = False

    def test_is_open(self) -> bool:
        """A file that cannot be read just now leaves the answer as it was."""
        now = (_footprint(self._path), _footprint(log_file(self._path)))
        if now != self._seen:
            with suppress(JournalError):
                self._is_open = self._read()
                self._seen = now
        return self._is_open

    def _read(self) -> bool:
        with JournalReader(self._path, TRAINING) as journal:
            last = journal.last()
            records = journal.records_beginning(_ANY_OF_A_TEST, last.id - _RECORDS_SEARCHED) if last else []
        return bool(records) and records[-1].body.startswith(_EVENT_OF_A_TEST)


def _footprint(file: Path) -> tuple[int, int] | None:
    try:
        status = file.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
