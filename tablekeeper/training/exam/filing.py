"""The tests in a training store: the one that is open, and those that are filed."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from tablekeeper.errors import JournalError
from tablekeeper.text import tr
from tablekeeper.training.exam import events as e
from tablekeeper.training.exam.result import ExamResult, Filing
from tablekeeper.training.exam.setting import ExamSettings
from tablekeeper.training.store import KeptValue, TrainingStore


class Filed(NamedTuple):
    """A finished test. `altered` means that its records no longer match their hashes."""

    result: ExamResult
    hash: str
    altered: bool
    trainee: int

    @classmethod
    def of(cls, kept: KeptValue) -> "Filed":
        result = kept.value
        require_format(result.format)
        return cls(result, kept.hash.hex(), kept.altered or result.altered, kept.trainee)

    @property
    def is_void(self) -> bool:
        return self.result.filing is Filing.VOID

    @property
    def sign(self) -> str:
        """The verdict as one character."""
        if self.altered:
            return "⚠"
        if self.is_void:
            return "–"
        return "✓" if self.result.passed else "✕"


def _numbers(store: TrainingStore, prefix: str) -> list[int]:
    return sorted(int(topic.removeprefix(prefix)) for topic in store.topics(prefix))


def next_number(store: TrainingStore) -> int:
    return max(_numbers(store, e.EVENTS), default=0) + 1


def unfinished(store: TrainingStore) -> int | None:
    """The number of the latest test, if it has no result yet."""
    latest = max(_numbers(store, e.EVENTS), default=None)
    return None if latest in _numbers(store, e.RESULTS) else latest


def filed(store: TrainingStore, number: int) -> Filed:
    """Read the result of a finished test."""
    return Filed.of(store.kept(f"{e.RESULTS}{number}", ExamResult)[0])


def finished(store: TrainingStore) -> list[int]:
    """The numbers of the tests that have a result, newest first."""
    return _numbers(store, e.RESULTS)[::-1]


def readable_tests(store: TrainingStore) -> Iterator[Filed]:
    """The filed tests, newest first. One that cannot be read is left out here; the list of results names it."""
    for number in finished(store):
        with suppress(JournalError):
            yield filed(store, number)


def next_attempt(store: TrainingStore, trainee: int, setting: ExamSettings) -> int:
    """Which attempt at this paper the trainee's next would be. A void one counts, since its form has been seen."""
    return 1 + sum(test.trainee == trainee and test.result.setting == setting for test in readable_tests(store))


def require_format(stored: int) -> None:
    if stored > e.FORMAT:
        raise JournalError(tr("This test was set by a newer Tablekeeper. Update this one to open it."))
