"""The records of the training file, format 2. Each is one JSON object, named by its `type`."""

from enum import StrEnum

import msgspec
from msgspec import Struct

from tablekeeper.game.cards import CARDS, Card
from tablekeeper.table.events import StoredRules
from tablekeeper.training.questions import Question


class AnswerSource(StrEnum):
    """Where an answer was given."""

    DRILL = "drill"
    MOCK = "mock"
    TEST = "test"
    REPLAY = "replay"


class TrainingEvent(Struct, frozen=True, tag_field="type", omit_defaults=True, kw_only=True):
    """One record of the store.

    A trainee, a set of rules and a mistake each go by the number of the record that first held them.
    Only the first record has `file`, which the store is known by.
    """

    file: str = ""


class Enrolled(TrainingEvent, frozen=True, tag="enrolled"):
    """A trainee joined the class. `person` is the same on every computer. Format 1 has none."""

    name: str
    person: str = ""


class Renamed(TrainingEvent, frozen=True, tag="renamed"):
    """A trainee's name was changed. `by` is who allowed it. Only in `format` 1 does a name say who someone is."""

    trainee: int
    name: str
    by: str = ""
    format: int = 1


class Removed(TrainingEvent, frozen=True, tag="removed"):
    """A trainee was taken off the class. `by` is who allowed it."""

    trainee: int
    by: str = ""


class RulesUsed(TrainingEvent, frozen=True, tag="rules"):
    """House rules, stored once so that answers can refer to them."""

    rules: StoredRules


class AnswerRecorded(TrainingEvent, frozen=True, tag="answered"):
    """A trainee answered a question.

    `right` and `cell` are as they were judged then. `replays` is the mistake that was being tried again.
    """

    trainee: int
    rules: int
    question: Question
    cell: str
    given: str
    right: bool
    milliseconds: int
    source: AnswerSource = AnswerSource.DRILL
    replays: int = 0

    @property
    def slow(self) -> bool:
        return self.milliseconds > self.question.skill.slow_after


class ValueKept(TrainingEvent, frozen=True, tag="kept"):
    """Any other value, such as a table test's event. `value` is read by whoever wrote it."""

    topic: str
    value: msgspec.Raw
    trainee: int = 0


class Checkpoint(TrainingEvent, frozen=True, tag="checkpoint"):
    """The summary of all that comes before it, so that opening need not read that. It holds nothing new."""

    summary: msgspec.Raw


Event = Enrolled | Renamed | Removed | RulesUsed | AnswerRecorded | ValueKept | Checkpoint


def read_stored_card(kind: type, text: object) -> Card:
    """The decoder's hook for cards, which are stored as their text."""
    if not isinstance(text, str) or text not in CARDS:
        raise ValueError(f"not a card: {text!r}")
    return CARDS[text]


encode = msgspec.json.Encoder(enc_hook=str).encode
_decoder: msgspec.json.Decoder[Event] = msgspec.json.Decoder(Event, dec_hook=read_stored_card)
decode = _decoder.decode
