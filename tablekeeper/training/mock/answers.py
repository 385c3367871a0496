"""Mock-table decisions as answers to drill questions, so that they count in progress and can be replayed.

A coup answers only for the skills that it exercised. Naming the winner is not the dealer's call, and taking a loser is
no payout. An assessor's marks hold neither the trainee's answer nor its time, so they answer nothing.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tablekeeper.betting.bets import Outcome
from tablekeeper.training import questions as q
from tablekeeper.training.bank import pose
from tablekeeper.training.events import AnswerSource
from tablekeeper.training.kinds.third_card import NONE
from tablekeeper.training.mock import moves as m
from tablekeeper.training.mock.marking import MoveMark, lawful, payout_of
from tablekeeper.training.mock.tasks import Task
from tablekeeper.training.mock.trainee_coup import MadeMove
from tablekeeper.training.settling import amount_taken
from tablekeeper.training.skills import Skill
from tablekeeper.training.store import Attempt


class Answer(NamedTuple):
    """An answer to a question, and the milliseconds that it took."""

    posed: q.PosedQuestion
    given: str
    took: int

    @property
    def right_but_slow(self) -> bool:
        return self.took > self.posed.question.skill.slow_after and self.posed.is_right(self.given)

    def by(self, trainee: int, source: AnswerSource) -> Attempt:
        """The answer as one trainee's attempt, ready for the store."""
        return Attempt(trainee, self.posed, self.given, self.took, source)


def answers(move_marks: Sequence[MoveMark]) -> list[Answer]:
    """An answer for each decision. The working order is left to `layout_answers`."""
    return [
        Answer(pose(question, mark.step.before.rules), given, mark.step.took)
        for mark in move_marks
        if mark.task in (Task.CARDS, Task.WAGERS)
        for question, given in _as_questions(mark)
    ]


def slow_decisions(move_marks: Sequence[MoveMark]) -> int:
    """How many decisions were right, but took longer than their drill allows."""
    return sum(answer.right_but_slow for answer in answers(move_marks))


def _as_questions(mark: MoveMark) -> Iterator[tuple[q.Question, str]]:
    """The drill questions that a move answered, each with the answer given."""
    before = mark.step.before
    coup = before.coup
    match mark.step.move:
        case m.Dealt(hand) if _is_third_card_decision(mark):
            yield q.Question(Skill.THIRD_CARD, coup), hand.value
        case m.Stood() if _is_third_card_decision(mark):
            yield q.Question(Skill.THIRD_CARD, coup), NONE
        case m.Handled() as handled if mark.fault or handled.outcome is Outcome.WIN:
            payout = payout_of(mark.step)
            plain = before.rules.currency.plain
            yield q.Question(Skill.PAYOUT, coup, (payout.wager,)), plain(_settling_step(mark.step).amount)
            paid_a_winner = payout.outcome is Outcome.WIN and handled.outcome is Outcome.WIN
            if paid_a_winner and before.has_box(payout.wager):
                yield q.Question(Skill.COMMISSION, coup, (payout.wager,)), plain(handled.marked)


def _is_third_card_decision(mark: MoveMark) -> bool:
    """The first four cards, and stopping after Banker's third, are no decision until they go wrong."""
    coup = mark.step.before.coup
    may_draw = coup.opened and len(coup.banker) == 2
    return lawful(coup) and (may_draw or mark.fault is not None)


def _settling_step(step: MadeMove) -> q.SettlingStep:
    move = step.move
    assert isinstance(move, m.Handled)
    amount = amount_taken(payout_of(step).wager, step.before.rules) if move.outcome is Outcome.LOSE else move.paid
    return q.SettlingStep(move.seat, move.bet, amount)


def layout_answers(move_marks: Sequence[MoveMark]) -> list[Answer]:
    """A finished coup's wagers as one answer, which is what holds their order. One move of money has none."""
    steps = [mark.step for mark in move_marks if mark.task is Task.WAGERS and isinstance(mark.step.move, m.Handled)]
    if len([step for step in steps if payout_of(step).due]) < 2:
        return []
    before = steps[-1].before
    posed = pose(q.Question(Skill.LAYOUT, before.coup, tuple(before.layout)), before.rules)
    given = q.write_steps([moved for moved in map(_settling_step, steps) if moved.amount], before.rules)
    return [Answer(posed, given, sum(step.took for step in steps))]
