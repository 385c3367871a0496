"""Mock-table decisions as answers to drill questions, so that they count in progress and can be replayed."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tablekeeper.betting.bets import Outcome
from tablekeeper.training import questions as q
from tablekeeper.training.bank import pose
from tablekeeper.training.events import AnswerSource
from tablekeeper.training.kinds.third_card import NONE
from tablekeeper.training.mock import moves as m
from tablekeeper.training.mock.marking import MoveMark, Task, lawful, payout_of
from tablekeeper.training.mock.trainee_coup import MadeMove
from tablekeeper.training.settling import taken
from tablekeeper.training.skills import Skill
from tablekeeper.training.store import Attempt


class Answer(NamedTuple):
    posed: q.PosedQuestion
    given: str
    took: int

    def by(self, trainee: int, source: AnswerSource) -> Attempt:
        return Attempt(trainee, self.posed, self.given, self.took, source)


def answers(found: Sequence[MoveMark]) -> list[Answer]:
    return [
        Answer(pose(question, each.step.before.rules), given, each.step.took)
        for each in found
        if each.task is not Task.ORDER
        for question, given in _asked(each)
    ]


def _asked(mark: MoveMark) -> Iterator[tuple[q.Question, str]]:
    trial, move = mark.step.before, mark.step.move
    coup, plain = trial.coup, trial.rules.currency.plain
    if isinstance(move, m.Dealt | m.Stood):
        # The first four cards, and stopping after Banker's third, are no decision until they go wrong.
        decision = coup.opened and len(coup.banker) == 2
        if lawful(coup) and (decision or mark.fault):
            yield q.Question(Skill.THIRD_CARD, coup), move.hand.value if isinstance(move, m.Dealt) else NONE
    elif isinstance(move, m.Declared):
        yield q.Question(Skill.CALL, coup, about=q.WINNER), move.winner.value
    elif isinstance(move, m.Handled):
        payout = payout_of(mark.step)
        yield q.Question(Skill.PAYOUT, coup, (payout.wager,)), plain(_moved(mark.step).amount)
        if trial.has_box(payout.wager) and payout.outcome is move.outcome is Outcome.WIN:
            yield q.Question(Skill.COMMISSION, coup, (payout.wager,)), plain(move.marked)


def _moved(step: MadeMove) -> q.SettlingStep:
    move = step.move
    assert isinstance(move, m.Handled)
    amount = taken(payout_of(step).wager, step.before.rules) if move.outcome is Outcome.LOSE else move.paid
    return q.SettlingStep(move.seat, move.bet, amount)


def layout_answers(found: Sequence[MoveMark]) -> list[Answer]:
    """A finished coup's wagers as one answer, which is what holds their order. A lone wager has none."""
    steps = [each.step for each in found if each.task is Task.WAGERS]
    if len(steps) < 2:
        return []
    trial = steps[-1].before
    posed = pose(q.Question(Skill.LAYOUT, trial.coup, tuple(trial.layout)), trial.rules)
    given = q.write_steps([moved for moved in map(_moved, steps) if moved.amount], trial.rules)
    return [Answer(posed, given, sum(step.took for step in steps))]
