"""Sitting a table test. Each move is on disk before the screen shows it, so a crash loses none.

The test has its own clock: the time on record, plus a monotonic clock's count since the program took the test up.
It stands still while the program is closed, and the time of day has no part in it.
"""

from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from typing import NamedTuple, Self

from msgspec.structs import replace

from tablekeeper.errors import DamagedJournal, JournalError, Refusal, RulesError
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

# The most milliseconds that pass before the clock is put on record.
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
        """The verdict as one character."""
        if self.altered:
            return "⚠"
        return "✓" if self.result.passed else "✕"


def _numbers(store: TrainingStore, prefix: str) -> list[int]:
    return sorted(int(topic.removeprefix(prefix)) for topic in store.topics(prefix))


def unfinished(store: TrainingStore) -> int | None:
    """The number of the latest test, if it has no result yet."""
    latest = max(_numbers(store, e.EVENTS), default=None)
    return None if latest in _numbers(store, e.RESULTS) else latest


def filed(store: TrainingStore, number: int) -> Filed:
    """Read the result of a finished test."""
    kept = store.kept(f"{e.RESULTS}{number}", ExamResult)[0]
    result = kept.value
    _require_format(result.format)
    return Filed(result, kept.hash.hex(), kept.altered or result.altered, kept.trainee)


def finished(store: TrainingStore) -> list[int]:
    """The numbers of the tests that have a result, newest first."""
    return _numbers(store, e.RESULTS)[::-1]


def _require_format(stored: int) -> None:
    if stored > e.FORMAT:
        raise JournalError(tr("This test was set by a newer Tablekeeper. Update this one to open it."))


class Exam:
    """A table test, taken up where it stopped. Its clock stands until `resume`. `clock` gives milliseconds."""

    def __init__(self, store: TrainingStore, number: int, clock: Clock) -> None:
        self.number = number
        self._store = store
        self._clock = clock
        # What `clock` would have read at the start, had the test never been interrupted.
        self._clock_at_start: int | None = None
        self._load()

    @classmethod
    def start(
        cls,
        store: TrainingStore,
        trainee: int,
        setting: ExamSettings,
        rules: HouseRules,
        clock: Clock,
        keeper: Keeper | None,
        signature: Signature | None = None,
    ) -> Self:
        """Set a new test and start its clock."""
        cls._require_none_open(store, clock)
        paper = set_paper(setting, rules)
        name = store.trainee(trainee).name
        set_by = authorise(keeper, signature)
        started = e.Started(e.FORMAT, name, set_by, setting, StoredRules.of(rules), paper)
        number = max(_numbers(store, e.EVENTS), default=0) + 1
        store.keep(f"{e.EVENTS}{number}", started, trainee)
        exam = cls(store, number, clock)
        exam._clock_at_start = clock()
        return exam

    @classmethod
    def _require_none_open(cls, store: TrainingStore, clock: Clock) -> None:
        # A test whose records are damaged can never be finished, and must not bar all others.
        with suppress(DamagedJournal):
            if earlier := unfinished(store):
                cls(store, earlier, clock)
                raise Refusal(tr("A table test is in progress."), tr("Finish it first."))

    def _load(self) -> None:
        entries = self._store.kept(f"{e.EVENTS}{self.number}", e.Event)
        latest_by_serial = {entry.value.serial: entry for entry in entries}
        first, *rest = latest_by_serial.values()
        if not isinstance(first.value, e.Started):
            raise self._damaged(first)
        _require_format(first.value.format)
        try:
            progress = ExamState.of(first.value, altered=any(entry.altered for entry in entries))
        except RulesError as error:
            raise self._damaged(first) from error
        for entry in rest:
            try:
                progress = progress.after(entry.value)
            except Refusal as error:
                raise self._damaged(entry) from error
        self.progress = progress
        self._opening = first

    def _damaged(self, entry: KeptValue) -> JournalError:
        return damaged(self._store.journal.path, tr("record {number} is unreadable", number=entry.id))

    @property
    def running(self) -> bool:
        return self._clock_at_start is not None and not self.progress.ending

    @property
    def used(self) -> int:
        """Milliseconds on the test's clock, which never passes the limit."""
        if self._clock_at_start is None or self.progress.ending:
            return self.progress.used
        used = max(self.progress.used, self._clock() - self._clock_at_start)
        return min(used, self._limit) if self._limit else used

    @property
    def _limit(self) -> int:
        return self.progress.started.setting.minutes * _MINUTE

    @property
    def left(self) -> int | None:
        """The milliseconds that remain, or None if there is no limit."""
        return self._limit - self.used if self._limit else None

    def resume(self) -> None:
        """Start the clock again after an interruption."""
        if self._clock_at_start is None:
            self._record(e.Resumed())
            self._clock_at_start = self._clock() - self.progress.used
            self.tick()

    def play(self, move: Move) -> None:
        """Make a move at the table. One made after time is up stops the test instead."""
        self._record_if_in_time(e.MoveMade(move))

    def answer(self, given: str) -> None:
        self._record_if_in_time(e.QuestionAnswered(given))

    def leave(self) -> None:
        """Put on record that the trainee left the test's screen."""
        self._record_if_in_time(e.Left())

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

    def judge_and_sign(
        self, verdicts: Mapping[Craft, bool], remarks: str, keeper: Keeper | None, signature: Signature | None = None
    ) -> Filed:
        """File the result once every craft is judged one way or the other, so that an oversight cannot file a fail."""
        crafts = self.progress.started.setting.crafts
        if unjudged := [craft.label for craft in crafts if craft not in verdicts]:
            raise Refusal(tr("Still to judge: {crafts}.", crafts=", ".join(unjudged)))
        return self.sign([craft for craft in crafts if verdicts[craft]], remarks, keeper, signature)

    def sign(
        self, satisfactory: Collection[Craft], remarks: str, keeper: Keeper | None, signature: Signature | None = None
    ) -> Filed:
        """File the result, once. Only now do its answers count in progress, where mistakes show their answers."""
        if not self.progress.ending:
            raise Refusal(tr("The test is not over yet."))
        if unfinished(self._store) != self.number:
            raise Refusal(tr("This result is filed."), tr("It cannot be changed."))
        words = plain_words(remarks)
        signed_by = authorise(keeper, signature)
        result = mark_test(self.progress, self.number, self._opening.at, satisfactory, words, signed_by)
        self._store.keep(f"{e.RESULTS}{self.number}", result, self._opening.trainee, self._attempts())
        return filed(self._store, self.number)

    def _attempts(self) -> list[Attempt]:
        """Every answer of the test, as the trainee's progress counts it."""
        given = []
        for coup in self.progress.trainee_coups:
            move_marks = marks(coup)
            given += answers(move_marks)
            if not coup.waiting:
                given += layout_answers(move_marks)
        given += self.progress.answers
        return [answer.by(self._opening.trainee, AnswerSource.TEST) for answer in given]

    def _record_if_in_time(self, event: e.Event) -> None:
        if self._clock_at_start is None and not self.progress.ending:
            raise Refusal(tr("Carry on with the test first."))
        # A test that has ended refuses the event itself, and says why.
        if self.left != 0 or self.progress.ending:
            self._record(event)
        self.tick()

    def _stop(self, ending: e.HowEnded) -> None:
        self._record(e.Stopped(ending))

    def _record(self, unstamped: e.Event) -> None:
        event = replace(unstamped, serial=self.progress.serial + 1, used=self.used)
        progress = self.progress.after(event)
        self._store.keep(f"{e.EVENTS}{self.number}", event, self._opening.trainee)
        self.progress = progress
