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


class MarkedAnswer(NamedTuple):
    """An answer given in a sitting, and whether it was right."""

    posed: PosedQuestion
    given: str
    right: bool
    milliseconds: int

    @property
    def slow(self) -> bool:
        return self.right and self.milliseconds > self.posed.question.skill.slow_after


class Sitting:
    """A round of questions for one trainee.

    `marked` is the round so far, and `length` the least that it will come to.
    """

    length: int

    def __init__(self, store: TrainingStore, trainee: Trainee) -> None:
        self.store = store
        self.trainee = trainee
        self.marked: list[MarkedAnswer] = []

    @property
    def tally(self) -> AnswerTally:
        tallies = (AnswerTally.of_one(answer.right, answer.milliseconds, answer.slow) for answer in self.marked)
        return sum(tallies, AnswerTally())

    @property
    def over(self) -> bool:
        return len(self.marked) >= self.length

    def next(self) -> PosedQuestion:
        """The question to ask now. Raises `JournalError` if a mistake cannot be read."""
        raise NotImplementedError

    def answer(self, posed: PosedQuestion, given: str, milliseconds: int) -> MarkedAnswer:
        """Mark and save an answer. Raises `JournalError`, and changes nothing, if it cannot be saved."""
        raise NotImplementedError

    def _save(self, attempt: Attempt) -> MarkedAnswer:
        self.store.answer(attempt)
        right = attempt.posed.is_right(attempt.given)
        marked = MarkedAnswer(attempt.posed, attempt.given, right, attempt.milliseconds)
        self.marked.append(marked)
        return marked


class Drill(Sitting):
    """Fresh questions on one skill, chosen by the scheduler. `level` may be changed between questions."""

    def __init__(
        self, store: TrainingStore, trainee: Trainee, skill: Skill, rules: HouseRules, level: Level, seed: int
    ) -> None:
        super().__init__(store, trainee)
        self.skill = skill
        self.rules = rules
        self.level = level
        self.length = skill.round_length
        self._rng = Random(seed)
        memories = trainee.cells.get(skill, {})
        self._scheduler = Scheduler(bank.cells(skill, rules), memories, store.today.toordinal(), self._rng)
        self._missed: dict[str, PosedQuestion] = {}
        self._cell = ""

    @property
    def over(self) -> bool:
        """A round runs on, by up to a half, until what was missed in it has come back."""
        if self._scheduler.owes_a_miss:
            return len(self.marked) >= self.length * 3 // 2
        return super().over

    def new_round(self) -> None:
        self.marked = []

    def next(self) -> PosedQuestion:
        self._cell = self._scheduler.next()
        if self._cell in self._missed and self._scheduler.is_returning(self._cell):
            return self._missed.pop(self._cell)
        question = bank.make(self.skill, self._cell, self.rules, self.level, self._rng)
        return bank.pose(question, self.rules)

    def answer(self, posed: PosedQuestion, given: str, milliseconds: int) -> MarkedAnswer:
        marked = self._save(Attempt(self.trainee.id, posed, given, milliseconds))
        self._scheduler.record(self._cell, marked.right, marked.slow)
        if not marked.right and self.skill in (Skill.COMMISSION, Skill.PAYOUT, Skill.STACK):
            # Here the stake is the difficulty, so the same sum comes back. Elsewhere the cards are new.
            self._missed[self._cell] = posed
        return marked


class MistakeReplay(Sitting):
    """Each mistake exactly as it was asked, under the rules of its day."""

    def __init__(self, store: TrainingStore, trainee: Trainee, mistakes: Sequence[int]) -> None:
        super().__init__(store, trainee)
        self._mistakes = mistakes
        self.length = len(mistakes)

    def next(self) -> PosedQuestion:
        return self.store.mistake(self._mistakes[len(self.marked)]).posed

    def answer(self, posed: PosedQuestion, given: str, milliseconds: int) -> MarkedAnswer:
        number = self._mistakes[len(self.marked)]
        return self._save(Attempt(self.trainee.id, posed, given, milliseconds, AnswerSource.REPLAY, number))


class OwnCoups(Sitting):
    """Questions made of coups that a dealer got wrong at a real table. The answers count as a drill's."""

    def __init__(self, store: TrainingStore, trainee: Trainee, questions: Sequence[PosedQuestion]) -> None:
        super().__init__(store, trainee)
        self._questions = questions
        self.length = len(questions)

    def next(self) -> PosedQuestion:
        return self._questions[len(self.marked)]

    def answer(self, posed: PosedQuestion, given: str, milliseconds: int) -> MarkedAnswer:
        return self._save(Attempt(self.trainee.id, posed, given, milliseconds))
