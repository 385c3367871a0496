"""What one training file says of its trainees. It is only read, and may be open in another window."""

from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

import msgspec

from tablekeeper.errors import JournalError
from tablekeeper.journal.format import FIRST_HASH, TRAINING, Record, chained_hash
from tablekeeper.journal.kinship import RecordFile
from tablekeeper.journal.reader import JournalReader
from tablekeeper.training import events as e
from tablekeeper.training.course.standing import COURSE, FaultlessCoup, StagesEnded
from tablekeeper.training.exam.events import RESULTS
from tablekeeper.training.exam.filing import Filed
from tablekeeper.training.exam.result import ExamResult
from tablekeeper.training.store import KeptValue
from tablekeeper.training.whole_class.people import SAME_PERSON, Enrolment, SamePerson, is_default_name


class AnswerOnFile(NamedTuple):
    """An answer. Its `hash`, and that of the mistake which it `replays`, are the same in every copy of the file."""

    at: datetime
    person: str
    answer: e.AnswerRecorded
    hash: bytes
    replays: bytes


@dataclass
class FileContents:
    """Answers and tests that another file also holds are left out. `unsound` records were changed or are unreadable."""

    path: Path
    enrolments: dict[int, Enrolment] = field(default_factory=dict)
    answers: list[AnswerOnFile] = field(default_factory=list)
    tests: list[tuple[datetime, str, Filed]] = field(default_factory=list)
    rulings: list[tuple[datetime, SamePerson]] = field(default_factory=list)
    mastered: list[tuple[str, str]] = field(default_factory=list)
    unsound: list[int] = field(default_factory=list)
    mistakes: dict[int, bytes] = field(default_factory=dict)


def read_file(file: RecordFile) -> FileContents:
    contents = FileContents(file.path)
    previous = FIRST_HASH
    with JournalReader(file.path, TRAINING) as journal:
        for record in journal.records():
            altered = chained_hash(previous, record.id, record.at, record.landmark, record.body) != record.hash
            previous = record.hash
            is_sound = not altered
            try:
                # A checkpoint holds nothing new.
                if altered or not record.landmark:
                    _add(contents, record, altered, counts=record.id > file.shared)
            except (msgspec.MsgspecError, ValueError, KeyError, JournalError):
                is_sound = False
            if not is_sound:
                contents.unsound.append(record.id)
    return contents


def _add(contents: FileContents, record: Record, altered: bool, counts: bool) -> None:
    at = datetime.fromisoformat(record.at)
    at = at if at.tzinfo else at.astimezone()
    enrolments = contents.enrolments
    match event := e.decode(record.body):
        case e.AnswerRecorded():
            if not event.right:
                contents.mistakes[record.id] = record.hash
            if counts:
                replays = contents.mistakes.get(event.replays, b"")
                contents.answers.append(AnswerOnFile(at, enrolments[event.trainee].person, event, record.hash, replays))
        case e.Enrolled():
            classmates = [each.name for each in enrolments.values() if not each.removed]
            old_name = "" if event.person or is_default_name(event.name, classmates) else event.name
            enrolments[record.id] = Enrolment(event.person or record.hash.hex(), event.name, at, old_name)
        case e.Renamed():
            _rename(enrolments[event.trainee], event, at)
        case e.Removed():
            enrolments[event.trainee].removed = True
        case e.ValueKept() if event.topic == SAME_PERSON:
            contents.rulings.append((at, msgspec.json.decode(event.value, type=SamePerson)))
        case e.ValueKept() if event.topic.startswith(COURSE):
            ended = msgspec.json.decode(event.value, type=StagesEnded | FaultlessCoup)
            if isinstance(ended, StagesEnded) and ended.mastered:
                contents.mastered += [(enrolments[event.trainee].person, stage) for stage in ended.stages]
        case e.ValueKept() if counts and event.topic.startswith(RESULTS):
            result = msgspec.json.decode(event.value, type=ExamResult)
            test = Filed.of(KeptValue(record.id, record.at, event.trainee, result, record.hash, altered))
            # A test that was voided as unreadable may name nobody.
            if event.trainee:
                contents.tests.append((at, enrolments[event.trainee].person, test))


def _rename(enrolment: Enrolment, event: e.Renamed, at: datetime) -> None:
    # The first release's dialog records a renaming even if the name is left as it was.
    if event.name != enrolment.name:
        enrolment.name = event.name
        enrolment.renamed = at
        if event.format == 1:
            enrolment.first_release_name = event.name
