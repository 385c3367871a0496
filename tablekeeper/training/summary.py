"""All that the training records add up to, short of the answers themselves."""

from datetime import date
from hashlib import sha256

from msgspec import Struct

from tablekeeper.table.events import StoredRules
from tablekeeper.training import events as e
from tablekeeper.training.memory import Memory
from tablekeeper.training.skills import Skill

# One walk away from the screen must not spoil a day's mean time.
_LONGEST_COUNTED = 4
BLOCK = 10


class AnswerTally(Struct, frozen=True, array_like=True):
    asked: int = 0
    right: int = 0
    milliseconds: int = 0

    def __add__(self, other: "AnswerTally") -> "AnswerTally":
        return AnswerTally(self.asked + other.asked, self.right + other.right, self.milliseconds + other.milliseconds)

    @property
    def percent(self) -> int:
        """Rounded down, so that 100 means no mistake."""
        return 100 * self.right // self.asked if self.asked else 0

    @property
    def mean_milliseconds(self) -> int:
        return self.milliseconds // self.asked if self.asked else 0


class Trainee(Struct):
    """For each skill, `days` has a tally by ISO date, and `blocks` one for every `BLOCK` answers in turn.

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

    def learn(self, number: int, day: str, answer: e.AnswerRecorded) -> None:
        if answer.replays:
            # The answer to a replayed question has been seen, so it counts in no score.
            (self.mended.add if answer.right else self.mended.discard)(answer.replays)
            return
        skill, ordinal = answer.question.skill, date.fromisoformat(day).toordinal()
        cells, days = self.cells.setdefault(skill, {}), self.days.setdefault(skill, {})
        cells[answer.cell] = cells.get(answer.cell, Memory()).after(answer.right, answer.slow, ordinal)
        time = min(answer.milliseconds, _LONGEST_COUNTED * skill.slow_after)
        one, blocks = AnswerTally(1, int(answer.right), time), self.blocks.setdefault(skill, [])
        days[day] = days.get(day, AnswerTally()) + one
        blocks.append(blocks.pop() + one if blocks and blocks[-1].asked < BLOCK else one)
        if not answer.right:
            self.mistakes[number] = skill


class Summary(Struct):
    """`rules` and `topics` give record numbers. `unreadable` lists the records that had to be passed over."""

    trainees: dict[int, Trainee] = {}
    rules: dict[str, int] = {}
    topics: dict[str, list[int]] = {}
    unreadable: list[int] = []

    def add(self, number: int, at: str, event: e.Event) -> None:
        match event:
            case e.AnswerRecorded():
                self.trainees[event.trainee].learn(number, at[:10], event)
            case e.Enrolled():
                self.trainees[number] = Trainee(number, event.name)
            case e.Renamed():
                self.trainees[event.trainee].name = event.name
            case e.Removed():
                self.trainees[event.trainee].removed = True
            case e.RulesUsed():
                self.rules[fingerprint(event.rules)] = number
            case e.ValueKept():
                self.topics.setdefault(event.topic, []).append(number)


def fingerprint(rules: StoredRules) -> str:
    return sha256(e.encode(rules)).hexdigest()[:16]
