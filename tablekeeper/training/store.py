"""The training store: one append-only file, apart from the live table's. A change is on disk when it returns.

    store.answer(Attempt(trainee.id, pose(question, rules), given, milliseconds, AnswerSource.MOCK))
    store.keep("test/3", event, trainee.id)    # any msgspec Struct, under a topic of your own
    store.kept("test/3", Event)                # oldest first, and only that topic is read

Every method can raise `JournalError`, whose message is fit to show.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date, datetime
from pathlib import Path
from typing import Any, NamedTuple, Self, TypeVar
from uuid import uuid4

import msgspec

from tablekeeper.errors import DamagedJournal, JournalError, Refusal
from tablekeeper.files import training_file
from tablekeeper.house.rules import HouseRules
from tablekeeper.journal.copies import has_copies
from tablekeeper.journal.format import TRAINING, Record, damaged
from tablekeeper.journal.identity import new_file_name
from tablekeeper.journal.writer import JournalWriter, local_now, stamp
from tablekeeper.keeper import Keeper, Signature
from tablekeeper.table.events import StoredRules
from tablekeeper.table.words import LONGEST_NAME, plain_words
from tablekeeper.text import in_natural_order, person_key, quote, tr
from tablekeeper.training import events as e
from tablekeeper.training.bank import pose
from tablekeeper.training.guard import authorise
from tablekeeper.training.questions import PosedQuestion
from tablekeeper.training.summary import Summary, Trainee, fingerprint

CHECKPOINT_EVERY = 2000
# Large checkpoints come less often, so that they never add more than this many bytes to a record.
_CHECKPOINT_SHARE = 100
_UNREADABLE = (msgspec.MsgspecError, ValueError, KeyError)
_Read = TypeVar("_Read")


class Attempt(NamedTuple):
    """One answer to be recorded. It counts in progress and, if wrong, can be replayed."""

    trainee: int
    posed: PosedQuestion
    given: str
    milliseconds: int
    source: e.AnswerSource = e.AnswerSource.DRILL
    replays: int = 0


class KeptValue(NamedTuple):
    """A value that was kept. `altered` means that its record no longer matches its `hash`."""

    id: int
    at: str
    trainee: int
    value: Any
    hash: bytes
    altered: bool


class Mistake(NamedTuple):
    """A wrong answer, posed under the rules of its day."""

    id: int
    at: str
    posed: PosedQuestion
    given: str
    source: e.AnswerSource


class TrainingStore:
    """The open training file: the class, every answer, and values kept by topic."""

    def __init__(self, path: Path | None = None, clock: Callable[[], datetime] = local_now) -> None:
        path = path or training_file()
        if not path.exists() and has_copies(path):
            raise DamagedJournal(tr("There is no file {file}.", file=path), tr("Rescue takes it from its backup."))
        self.journal = JournalWriter(path, TRAINING, keeps_name=True)
        self.clock = clock
        self._rules_used: tuple[HouseRules, int] | None = None
        try:
            self._open()
        except BaseException:
            self.journal.close()
            raise

    @property
    def today(self) -> date:
        return self.clock().date()

    @property
    def unreadable(self) -> list[int]:
        """The numbers of records that had to be passed over, or that fail their hash."""
        return self._summary.unreadable

    @property
    def trainees(self) -> list[Trainee]:
        """The class, by name."""
        present = [trainee for trainee in self._summary.trainees.values() if not trainee.removed]
        return sorted(present, key=lambda trainee: in_natural_order(trainee.name))

    def trainee(self, number: int) -> Trainee:
        """The trainee with this number, even one who was removed."""
        if number not in self._summary.trainees:
            raise Refusal(tr("There is no such trainee."))
        return self._summary.trainees[number]

    def enrol(self, name: str, person: str = "") -> Trainee:
        """Add a trainee. `person` is given for one whom another computer enrolled."""
        number = self._write(e.Enrolled(self._free_name(name), person or uuid4().hex))
        return self.trainee(number)

    def rename(self, trainee: int, name: str, keeper: Keeper | None, signature: Signature | None = None) -> None:
        # A PIN is not tried for a name that would be refused anyway.
        self.record_renaming(trainee, self._free_name(name, trainee), authorise(keeper, signature))

    def record_renaming(self, trainee: int, name: str, by: str) -> None:
        """Rename a trainee, once `by` has been proved."""
        self._write(e.Renamed(self.trainee(trainee).id, self._free_name(name, trainee), by, format=2))

    def remove(self, trainee: int, keeper: Keeper | None, signature: Signature | None = None) -> None:
        """Take a trainee off the class. Their records stay in the file."""
        self._write(e.Removed(self.trainee(trainee).id, authorise(keeper, signature)))

    def answer(self, *attempts: Attempt) -> None:
        """Record the attempts, together or not at all."""
        self._write(*map(self._event_for, attempts))

    def keep(self, topic: str, value: object, trainee: int = 0, attempts: Sequence[Attempt] = ()) -> int:
        """Record a value, with any attempts in the same commit, and return its number."""
        event = e.ValueKept(topic, msgspec.Raw(e.encode(value)), trainee)
        return self._write(event, *map(self._event_for, attempts))

    def kept(self, topic: str, kind: Any, *, passing_over_damage: bool = False) -> list[KeptValue]:
        """The topic's values, each read as `kind`: a Struct, or a union of tagged ones."""
        decoder = msgspec.json.Decoder(kind, dec_hook=e.read_stored_card)
        values = []
        for number in self._summary.topics.get(topic, ()):
            try:
                values.append(self._kept_value(number, decoder))
            except DamagedJournal:
                if not passing_over_damage:
                    raise
        return values

    def _kept_value(self, number: int, decoder: msgspec.json.Decoder[Any]) -> KeptValue:
        record, event = self._read(number, e.ValueKept)
        try:
            value = decoder.decode(event.value)
        except _UNREADABLE as error:
            raise self._damaged(number) from error
        altered = bool(self.journal.altered([record]))
        return KeptValue(number, record.at, event.trainee, value, record.hash, altered)

    def topics(self, prefix: str = "") -> list[str]:
        return [topic for topic in self._summary.topics if topic.startswith(prefix)]

    def mistake(self, number: int) -> Mistake:
        """One of a trainee's `mistakes`."""
        record, answer = self._read(number, e.AnswerRecorded)
        rules_record, used = self._read(answer.rules, e.RulesUsed)
        for needed in (record, rules_record):
            if self.journal.altered([needed]):
                raise self._damaged(needed.id)
        rules = used.rules.load()
        return Mistake(number, record.at, pose(answer.question, rules), answer.given, answer.source)

    def close(self) -> None:
        with suppress(JournalError):
            self.journal.follow()
        self.journal.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _free_name(self, text: str, owner: int = 0) -> str:
        """The name tidied, or a `Refusal` if it is empty or belongs to anyone but `owner`."""
        name = plain_words(text, LONGEST_NAME)
        if not name:
            raise Refusal(tr("Type the trainee’s name."))
        if any(person_key(other.name) == person_key(name) and other.id != owner for other in self.trainees):
            raise Refusal(tr("There is already a trainee called {name}.", name=quote(name)))
        return name

    def _event_for(self, attempt: Attempt) -> e.AnswerRecorded:
        posed = attempt.posed
        return e.AnswerRecorded(
            trainee=self.trainee(attempt.trainee).id,
            rules=self._rules_number(posed.rules),
            question=posed.question,
            cell=posed.cell,
            given=attempt.given,
            right=posed.is_right(attempt.given),
            milliseconds=max(0, attempt.milliseconds),
            source=attempt.source,
            replays=attempt.replays,
        )

    def _rules_number(self, rules: HouseRules) -> int:
        """The number of the record that holds these rules. The last is cached, since every answer asks for it."""
        if self._rules_used is None or self._rules_used[0] is not rules:
            self._rules_used = (rules, self._find_or_write_rules(StoredRules.of(rules)))
        return self._rules_used[1]

    def _find_or_write_rules(self, stored: StoredRules) -> int:
        number = self._summary.rules.get(fingerprint(stored), 0)
        # After a rescue, a checkpoint can name a record that was lost.
        if any(self.journal.records(number, number + 1)):
            return number
        return self._write(e.RulesUsed(stored))

    def _open(self) -> None:
        """Start from the last sound checkpoint, and read the records after it."""
        self._summary = Summary()
        self._last_read = 0
        self._checkpoint_due = CHECKPOINT_EVERY
        landmark = self.journal.last_landmark()
        if landmark and not self.journal.altered([landmark]):
            try:
                checkpoint = msgspec.json.decode(landmark.body, type=e.Checkpoint)
                self._summary = msgspec.json.decode(checkpoint.summary, type=Summary)
                self._last_read = landmark.id
                self._plan_checkpoint(landmark.body)
            except _UNREADABLE:
                # A checkpoint only saves time: the summary is rebuilt from the records instead.
                pass
        self._catch_up()

    def _catch_up(self) -> None:
        records = list(self.journal.records(self._last_read + 1))
        altered = {record.id for record in self.journal.altered(records)}
        for record in records:
            if not self._is_checkpoint(record):
                was_added = self._add(record)
                if not was_added or record.id in altered:
                    self._summary.unreadable.append(record.id)
            self._last_read = record.id

    def _is_checkpoint(self, record: Record) -> bool:
        # One flipped bit can make a landmark of any record. Its hash then still fits it as it was.
        return bool(record.landmark) and bool(self.journal.altered([record._replace(landmark=0)]))

    def _add(self, record: Record) -> bool:
        """Count a record in the summary. False if it cannot be read."""
        try:
            self._summary.add(record.id, record.at, e.decode(record.body))
        except _UNREADABLE:
            return False
        return True

    def _write(self, *events: e.Event) -> int:
        """Commit the events together, and return the number of the first.

        The summary is only ever fed from the file, so a failed commit cannot mislead it.
        """
        self.journal.follow()
        self._catch_up()
        if not self._last_read:
            events = (msgspec.structs.replace(events[0], file=new_file_name()), *events[1:])
        # Each body goes with whether it is a landmark.
        bodies = [(e.encode(event), False) for event in events]
        checkpoint = self._checkpoint_if_due()
        if checkpoint:
            bodies.insert(0, (checkpoint, True))
        self.journal.append(stamp(self.clock()), bodies)
        self._catch_up()
        if checkpoint:
            self._plan_checkpoint(checkpoint)
        return self._last_read - len(events) + 1

    def _checkpoint_if_due(self) -> bytes | None:
        if self._last_read < self._checkpoint_due:
            return None
        return e.encode(e.Checkpoint(msgspec.Raw(e.encode(self._summary))))

    def _plan_checkpoint(self, latest: bytes) -> None:
        self._checkpoint_due = self._last_read + max(CHECKPOINT_EVERY, len(latest) // _CHECKPOINT_SHARE)

    def _read(self, number: int, kind: type[_Read]) -> tuple[Record, _Read]:
        self.journal.follow()
        for record in self.journal.records(number, number + 1):
            try:
                return record, msgspec.json.decode(record.body, type=kind, dec_hook=e.read_stored_card)
            except _UNREADABLE:
                break
        raise self._damaged(number)

    def _damaged(self, number: int) -> JournalError:
        return damaged(self.journal.path, tr("record {number} is unreadable", number=number))
