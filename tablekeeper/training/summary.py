"""The running totals of the store: each trainee's progress, and where to find other records."""

from datetime import date
from hashlib import sha256

from msgspec import Struct

from tablekeeper.table.events import StoredRules
from tablekeeper.training import events as e
from tablekeeper.training.figures import Figure
from tablekeeper.training.memory import Memory
from tablekeeper.training.skills import Skill

# In multiples of a skill's slow time. One walk away from the screen must not spoil a day's mean time.
_LONGEST_COUNTED = 4
BLOCK = 10


class AnswerTally(Struct, frozen=True, array_like=True):
    """How many questions were asked, how many were right, the time that they took, and how many were slow.

    Only a right answer counts as slow. A checkpoint of format 1 has no such count.
    """

    asked: int = 0
    right: int = 0
    milliseconds: int = 0
    slow: int = 0

    @classmethod
    def of_one(cls, right: bool, milliseconds: int, slow: bool = False) -> "AnswerTally":
        """The tally of a single answer."""
        return cls(1, 1 if right else 0, milliseconds, 1 if right and slow else 0)

    def __add__(self, other: "AnswerTally") -> "AnswerTally":
        return AnswerTally(
            self.asked + other.asked,
            self.right + other.right,
            self.milliseconds + other.milliseconds,
            self.slow + other.slow,
        )

    @property
    def figure(self) -> Figure:
        return Figure(self.right, self.asked, self.slow)

    @property
    def percent(self) -> int:
        return self.figure.percent

    @property
    def mean_milliseconds(self) -> int:
        return self.milliseconds // self.asked if self.asked else 0


class Trainee(Struct):
    """A trainee and their progress.

    For each skill, `days` has a tally by ISO date, and `blocks` one for every `BLOCK` answers in turn.

    `mistakes` has the record number and skill of each wrong answer; those in `mended` were right when last replayed.
    """

    id: int
    name: str
    removed: bool = False
    cells: dict[Skill, dict[str, Memory]] = {}
    days: dict[Skill, dict[str, AnswerTally]] = {}
    blocks: dict[Skill, list[AnswerTally]] = {}
    mistakes: dict[int, Skill] = {}
    mended: set[int] = set()
    person: str = ""

    def add_answer(self, number: int, day: str, answer: e.AnswerRecorded) -> None:
        """Count the answer that record `number` holds, given on an ISO date."""
        if answer.replays:
            # The answer to a replayed question has been seen, so it counts in no score.
            if answer.right:
                self.mended.add(answer.replays)
            else:
                self.mended.discard(answer.replays)
            return
        skill = answer.question.skill
        ordinal = date.fromisoformat(day).toordinal()
        cells = self.cells.setdefault(skill, {})
        memory = cells.get(answer.cell, Memory())
        cells[answer.cell] = memory.after(answer.right, answer.slow, ordinal)
        counted_time = min(answer.milliseconds, _LONGEST_COUNTED * skill.slow_after)
        self._add_tally(skill, day, AnswerTally.of_one(answer.right, counted_time, answer.slow))
        if not answer.right:
            self.mistakes[number] = skill

    def _add_tally(self, skill: Skill, day: str, tally: AnswerTally) -> None:
        days = self.days.setdefault(skill, {})
        days[day] = days.get(day, AnswerTally()) + tally
        blocks = self.blocks.setdefault(skill, [])
        if blocks and blocks[-1].asked < BLOCK:
            blocks[-1] += tally
        else:
            blocks.append(tally)


class Summary(Struct):
    """What the records of the store add up to.

    `rules` and `topics` give record numbers. `unreadable` lists the records that had to be passed over.
    """

    trainees: dict[int, Trainee] = {}
    rules: dict[str, int] = {}
    topics: dict[str, list[int]] = {}
    unreadable: list[int] = []

    def add(self, number: int, at: str, event: e.Event) -> None:
        """Take in record `number`, written at the time `at`."""
        match event:
            case e.AnswerRecorded():
                self.trainees[event.trainee].add_answer(number, at[:10], event)
            case e.Enrolled():
                self.trainees[number] = Trainee(number, event.name, person=event.person)
            case e.Renamed():
                self.trainees[event.trainee].name = event.name
            case e.Removed():
                self.trainees[event.trainee].removed = True
            case e.RulesUsed():
                self.rules[fingerprint(event.rules)] = number
            case e.ValueKept():
                self.topics.setdefault(event.topic, []).append(number)


def fingerprint(rules: StoredRules) -> str:
    """A short hash by which the same rules are recognised again."""
    return sha256(e.encode(rules)).hexdigest()[:16]
