"""Sitting a table test. Each move is on disk before the screen shows it, so a crash loses none.

The test has its own clock: the time on record, plus a monotonic clock's count since the program took the test up.
It stands still while the program is closed, and the time of day has no part in it.
"""

from collections.abc import Callable, Collection
from contextlib import suppress
from typing import NamedTuple, Self

from msgspec.structs import replace

from tablekeeper.errors import DamagedJournal, JournalError, Refusal
from tablekeeper.house.rules import HouseRules
from tablekeeper.journal.format import damaged
from tablekeeper.keeper import Keeper, Signature
from tablekeeper.table.events import StoredRules
from tablekeeper.table.words import plain_words
from tablekeeper.text import tr
from tablekeeper.training.events import AnswerSource
from tablekeeper.training.exam import events as e
from tablekeeper.training.exam.result import ExamResult, mark_test
from tablekeeper.training.exam.setting import Craft, ExamSettings, set_paper
from tablekeeper.training.exam.state import ExamState
from tablekeeper.training.guard import authorise
from tablekeeper.training.mock.answers import answers, layout_answers
from tablekeeper.training.mock.marking import marks
from tablekeeper.training.mock.moves import Move
from tablekeeper.training.store import Attempt, KeptValue, TrainingStore

TICK = 5000
_MINUTE = 60_000
Clock = Callable[[], int]


class Filed(NamedTuple):
    """A finished test. `altered` means that its records no longer match their hashes."""

    result: ExamResult
    hash: str
    altered: bool
    trainee: int

    @property
    def sign(self) -> str:
        return "⚠" if self.altered else "✓" if self.result.passed else "✕"


def _numbers(records: TrainingStore, prefix: str) -> list[int]:
    return sorted(int(topic.removeprefix(prefix)) for topic in records.topics(prefix))


def unfinished(records: TrainingStore) -> int | None:
    """The number of the latest test, if it has no result yet."""
    latest = max(_numbers(records, e.EVENTS), default=None)
    return None if latest in _numbers(records, e.RESULTS) else latest


def filed(records: TrainingStore, number: int) -> Filed:
    entry = records.kept(f"{e.RESULTS}{number}", ExamResult)[0]
    _require_format(entry.value.format)
    return Filed(entry.value, entry.hash.hex(), entry.altered or entry.value.altered, entry.trainee)


def finished(records: TrainingStore) -> list[int]:
    """The numbers of the tests that have a result, newest first."""
    return _numbers(records, e.RESULTS)[::-1]


def _require_format(stored: int) -> None:
    if stored > e.FORMAT:
        raise JournalError(tr("This test was set by a newer Tablekeeper. Update this one to open it."))


class Exam:
    """Takes up test `number` where it stopped, with its clock standing until `resume`. `clock` gives milliseconds."""

    def __init__(self, records: TrainingStore, number: int, clock: Clock) -> None:
        self.number = number
        self._records, self._clock = records, clock
        self._zero: int | None = None
        self._load()

    @classmethod
    def start(
        cls,
        records: TrainingStore,
        trainee: int,
        setting: ExamSettings,
        rules: HouseRules,
        clock: Clock,
        keeper: Keeper | None,
        signature: Signature | None = None,
    ) -> Self:
        # A test whose records are damaged can never be finished, and must not bar all others.
        with suppress(DamagedJournal):
            if (earlier := unfinished(records)) and cls(records, earlier, clock):
                raise Refusal(tr("A table test is in progress. Finish it first."))
        paper, name = set_paper(setting, rules), records.trainee(trainee).name
        started = e.Started(e.FORMAT, name, authorise(keeper, signature), setting, StoredRules.of(rules), paper)
        number = max(_numbers(records, e.EVENTS), default=0) + 1
        records.keep(f"{e.EVENTS}{number}", started, trainee)
        exam = cls(records, number, clock)
        exam._zero = clock()
        return exam

    def _load(self) -> None:
        entries = self._records.kept(f"{e.EVENTS}{self.number}", e.Event)
        first, *rest = {entry.value.serial: entry for entry in entries}.values()
        if not isinstance(first.value, e.Started):
            raise self._damaged(first)
        _require_format(first.value.format)
        progress = ExamState.of(first.value, altered=any(entry.altered for entry in entries))
        for entry in rest:
            try:
                progress = progress.after(entry.value)
            except Refusal as error:
                raise self._damaged(entry) from error
        self.progress, self._first = progress, first

    def _damaged(self, entry: KeptValue) -> JournalError:
        return damaged(self._records.journal.path, tr("record {number} is unreadable", number=entry.id))

    @property
    def running(self) -> bool:
        return self._zero is not None and not self.progress.ending

    @property
    def used(self) -> int:
        if self._zero is None or self.progress.ending:
            return self.progress.used
        used, limit = max(self.progress.used, self._clock() - self._zero), self._limit
        return min(used, limit) if limit else used

    @property
    def _limit(self) -> int:
        return self.progress.started.setting.minutes * _MINUTE

    @property
    def left(self) -> int | None:
        """Milliseconds, or None if there is no limit."""
        return self._limit - self.used if self._limit else None

    def resume(self) -> None:
        if self._zero is None:
            self._record(e.Resumed())
            self._zero = self._clock() - self.progress.used
            self.tick()

    def play(self, move: Move) -> None:
        """A move made after time is up stops the test instead."""
        self._in_time(e.MoveMade(move))

    def answer(self, given: str) -> None:
        self._in_time(e.QuestionAnswered(given))

    def leave(self) -> None:
        self._in_time(e.Left())

    def tick(self) -> None:
        """Call this often: it keeps the clock on record, and stops a test that is complete or out of time."""
        if not self.running:
            return
        if self.progress.done == self.progress.length:
            self._stop(e.HowEnded.COMPLETE)
        elif self.left == 0:
            self._stop(e.HowEnded.TIME)
        elif self.used - self.progress.used >= TICK:
            self._record(e.Ticked())

    def end_early(self) -> None:
        self._stop(e.HowEnded.EARLY)

    def sign(
        self, satisfactory: Collection[Craft], remarks: str, keeper: Keeper | None, signature: Signature | None = None
    ) -> Filed:
        """File the result, once. Only now do its answers count in progress, where mistakes show their answers."""
        if not self.progress.ending:
            raise Refusal(tr("The test is not over yet."))
        if unfinished(self._records) != self.number:
            raise Refusal(tr("This result is filed. It cannot be changed."))
        words = plain_words(remarks)
        result = mark_test(
            self.progress, self.number, self._first.at, satisfactory, words, authorise(keeper, signature)
        )
        self._records.keep(f"{e.RESULTS}{self.number}", result, self._first.trainee, self._attempts())
        return filed(self._records, self.number)

    def _attempts(self) -> list[Attempt]:
        given = []
        for trial in self.progress.trials:
            found = marks(trial)
            given += [*answers(found), *([] if trial.waiting else layout_answers(found))]
        return [each.by(self._first.trainee, AnswerSource.TEST) for each in (*given, *self.progress.answers)]

    def _in_time(self, event: e.Event) -> None:
        if self._zero is None and not self.progress.ending:
            raise Refusal(tr("Carry on with the test first."))
        if self.left != 0 or self.progress.ending:
            self._record(event)
        self.tick()

    def _stop(self, ending: e.HowEnded) -> None:
        self._record(e.Stopped(ending))

    def _record(self, bare: e.Event) -> None:
        event = replace(bare, serial=self.progress.serial + 1, used=self.used)
        progress = self.progress.after(event)
        self._records.keep(f"{e.EVENTS}{self.number}", event, self._first.trainee)
        self.progress = progress
