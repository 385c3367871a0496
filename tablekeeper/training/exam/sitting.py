"""Sitting a table test. Each move is on disk before the screen shows it, so a crash loses none.

The test has its own clock: the time on record, plus a monotonic clock's count since the program took the test up.
It stands still while the program is closed, and the time of day has no part in it.
"""

from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from datetime import datetime
from typing import Self

from msgspec.structs import replace

from tablekeeper.errors import JournalError, Refusal, RulesError
from tablekeeper.house.rules import HouseRules
from tablekeeper.journal.format import damaged
from tablekeeper.journal.writer import stamp
from tablekeeper.keeper import Keeper, Signature
from tablekeeper.table.events import StoredRules
from tablekeeper.table.words import plain_words
from tablekeeper.text import tr
from tablekeeper.training.events import AnswerSource
from tablekeeper.training.exam import events as e
from tablekeeper.training.exam.filing import Filed, filed, next_attempt, next_number, require_format, unfinished
from tablekeeper.training.exam.forms import equivalent_form
from tablekeeper.training.exam.result import ExamResult, Filing, Judgement, mark_test, void_result
from tablekeeper.training.exam.setting import ExamSettings, craft_label, set_paper
from tablekeeper.training.exam.staged import stack_number, staged
from tablekeeper.training.exam.state import ExamState
from tablekeeper.training.guard import authorise, pins_digest, prove_instructor
from tablekeeper.training.mock.answers import answers, layout_answers
from tablekeeper.training.mock.marking import marks
from tablekeeper.training.mock.moves import Move
from tablekeeper.training.store import Attempt, KeptValue, TrainingStore

# The most milliseconds that pass before the clock is put on record.
TICK = 5000
_MINUTE = 60_000
Clock = Callable[[], int]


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
        school: str = "",
    ) -> Self:
        """Set a new test, in a form that nobody has sat, and start its clock."""
        if unfinished(store):
            raise Refusal(tr("A table test is in progress."), tr("Finish it first."))
        model = set_paper(setting, rules)
        set_by = authorise(keeper, signature)
        who = store.trainee(trainee)
        number = next_number(store)
        seed = f"{who.person} {number} {stamp(store.clock())}"
        attempt = next_attempt(store, trainee, setting)
        form = equivalent_form(model, setting, rules, seed)
        paper = staged(form, setting, rules, seed, stack_number(setting, who.name, attempt))
        stored_rules = StoredRules.of(rules)
        started = e.Started(e.FORMAT, who.name, set_by, setting, stored_rules, paper, school, pins_digest(), attempt)
        store.keep(f"{e.EVENTS}{number}", started, trainee)
        exam = cls(store, number, clock)
        exam._clock_at_start = clock()
        return exam

    def _load(self) -> None:
        entries = self._store.kept(f"{e.EVENTS}{self.number}", e.Event)
        latest_by_serial = {entry.value.serial: entry for entry in entries}
        first, *rest = latest_by_serial.values()
        if not isinstance(first.value, e.Started):
            raise self._damaged(first)
        require_format(first.value.format)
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
        self._last_heard = entries[-1].at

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
        minutes = self.progress.started.setting.minutes
        return minutes * _MINUTE + self.progress.camera.waited if minutes else 0

    @property
    def left(self) -> int | None:
        """The milliseconds that remain, or None if there is no limit."""
        return self._limit - self.used if self._limit else None

    def resume(self) -> None:
        """Start the clock again after an interruption."""
        if self._clock_at_start is None:
            self._record(e.Resumed(away=self._seconds_away()))
            self._clock_at_start = self._clock() - self.progress.used
            self.tick()

    def _seconds_away(self) -> int:
        # The time of a record that was edited may be unreadable. Its hash shows the edit.
        with suppress(ValueError, TypeError):
            return max(0, int((self._store.clock() - datetime.fromisoformat(self._last_heard)).total_seconds()))
        return 0

    def play(self, move: Move) -> None:
        """Make a move at the table. One made after time is up stops the test instead."""
        if self.running and (coup := self.progress.trainee_coup):
            coup.require_allowed(move)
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

    def preview(self) -> ExamResult:
        """The result of a test that has ended, before the instructor has judged anything."""
        return mark_test(self.progress, self.number, self._opening.at, Judgement(pins=pins_digest()))

    def judge_and_sign(
        self,
        verdicts: Mapping[str, bool],
        remarks: str,
        keeper: Keeper | None,
        signature: Signature | None = None,
        filing: Filing = Filing.MARKS,
    ) -> Filed:
        """File the result once every craft is judged one way or the other, so that an oversight cannot file a fail."""
        unjudged = [craft_label(craft) for craft in self.progress.started.setting.crafts if craft not in verdicts]
        if unjudged and filing is Filing.MARKS:
            raise Refusal(tr("Still to judge: {crafts}.", crafts=", ".join(unjudged)))
        return self.sign([craft for craft in verdicts if verdicts[craft]], remarks, keeper, signature, filing)

    def sign(
        self,
        satisfactory: Collection[str],
        remarks: str,
        keeper: Keeper | None,
        signature: Signature | None = None,
        filing: Filing = Filing.MARKS,
    ) -> Filed:
        """File the result, once. Only now do its answers count in progress, and only if it is filed on its marks."""
        if not self.progress.ending:
            raise Refusal(tr("The test is not over yet."))
        if unfinished(self._store) != self.number:
            raise Refusal(tr("This result is filed."), tr("It cannot be changed."))
        words = plain_words(remarks)
        if filing is not Filing.MARKS and not words:
            raise Refusal(tr("Give a reason."), tr("It goes on record."))
        judgement = Judgement(satisfactory, words, prove_instructor(keeper, signature), filing, pins_digest())
        result = mark_test(self.progress, self.number, self._opening.at, judgement)
        attempts = self._attempts() if filing is Filing.MARKS else []
        self._store.keep(f"{e.RESULTS}{self.number}", result, self._opening.trainee, attempts)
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


def void_unreadable(store: TrainingStore, reason: str, keeper: Keeper | None, signature: Signature | None) -> None:
    """File the open test as void. This is the only end for one whose records cannot be read."""
    number = unfinished(store)
    if number is None:
        raise Refusal(tr("This result is filed."), tr("It cannot be changed."))
    judgement = Judgement(remarks=reason, by=prove_instructor(keeper, signature), pins=pins_digest())
    trainee = 0
    name = ""
    with suppress(JournalError, Refusal):
        trainee = store.kept(f"{e.EVENTS}{number}", dict)[0].trainee
        name = store.trainee(trainee).name
    store.keep(f"{e.RESULTS}{number}", void_result(number, name, stamp(store.clock()), judgement), trainee)
