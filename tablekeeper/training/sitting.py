"""One trainee's run of questions, each saved as it is answered: a drill, or a replay of mistakes."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from tablekeeper.house.rules import HouseRules
from tablekeeper.training import bank
from tablekeeper.training.events import AnswerSource
from tablekeeper.training.questions import PosedQuestion
from tablekeeper.training.scheduling import Scheduler
from tablekeeper.training.skills import Level, Skill
from tablekeeper.training.store import Attempt, TrainingStore
from tablekeeper.training.summary import AnswerTally, Trainee


class Marked(NamedTuple):
    posed: PosedQuestion
    given: str
    right: bool
    milliseconds: int

    @property
    def slow(self) -> bool:
        return self.right and self.milliseconds > self.posed.question.skill.slow_after


class Sitting:
    """`marked` is the round so far, and `length` the least that it will come to."""

    length: int

    def __init__(self, records: TrainingStore, trainee: Trainee) -> None:
        self.records, self.trainee = records, trainee
        self.marked: list[Marked] = []

    @property
    def tally(self) -> AnswerTally:
        return sum((AnswerTally(1, int(each.right), each.milliseconds) for each in self.marked), AnswerTally())

    @property
    def over(self) -> bool:
        return len(self.marked) >= self.length

    def next(self) -> PosedQuestion:
        """Raises `JournalError` if a mistake cannot be read."""
        raise NotImplementedError

    def answer(self, posed: PosedQuestion, given: str, milliseconds: int) -> Marked:
        """Raises `JournalError`, and changes nothing, if the answer cannot be saved."""
        raise NotImplementedError

    def _save(self, attempt: Attempt) -> Marked:
        self.records.answer(attempt)
        posed, given = attempt.posed, attempt.given
        self.marked.append(Marked(posed, given, posed.is_right(given), attempt.milliseconds))
        return self.marked[-1]


class Drill(Sitting):
    """`level` may be changed between questions."""

    def __init__(
        self, records: TrainingStore, trainee: Trainee, skill: Skill, rules: HouseRules, level: Level, seed: int
    ) -> None:
        super().__init__(records, trainee)
        self.skill, self.rules, self.level = skill, rules, level
        self.length = skill.round_length
        self._rng = Random(seed)
        memories, day = trainee.cells.get(skill, {}), records.today.toordinal()
        self._scheduler = Scheduler(bank.cells(skill, rules), memories, day, self._rng)
        self._missed: dict[str, PosedQuestion] = {}
        self._cell = ""

    @property
    def over(self) -> bool:
        """A round runs on, by up to a half, until what was missed in it has come back."""
        return super().over and (not self._scheduler.owes_a_miss or len(self.marked) >= self.length * 3 // 2)

    def new_round(self) -> None:
        self.marked = []

    def next(self) -> PosedQuestion:
        cell = self._cell = self._scheduler.next()
        if cell in self._missed and self._scheduler.is_returning(cell):
            return self._missed.pop(cell)
        return bank.pose(bank.make(self.skill, cell, self.rules, self.level, self._rng), self.rules)

    def answer(self, posed: PosedQuestion, given: str, milliseconds: int) -> Marked:
        marked = self._save(Attempt(self.trainee.id, posed, given, milliseconds))
        self._scheduler.record(self._cell, marked.right, marked.slow)
        if not marked.right and self.skill in (Skill.COMMISSION, Skill.PAYOUT):
            # Here the stake is the difficulty, so the same sum comes back. Elsewhere the cards are new.
            self._missed[self._cell] = posed
        return marked


class MistakeReplay(Sitting):
    """Each mistake exactly as it was asked, under the rules of its day."""

    def __init__(self, records: TrainingStore, trainee: Trainee, mistakes: Sequence[int]) -> None:
        super().__init__(records, trainee)
        self._mistakes, self.length = mistakes, len(mistakes)

    def next(self) -> PosedQuestion:
        return self.records.mistake(self._mistakes[len(self.marked)]).posed

    def answer(self, posed: PosedQuestion, given: str, milliseconds: int) -> Marked:
        number = self._mistakes[len(self.marked)]
        return self._save(Attempt(self.trainee.id, posed, given, milliseconds, AnswerSource.REPLAY, number))
