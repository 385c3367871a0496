"""Settling a whole layout: every loser taken, then every winner paid, seat by seat. A cell is the coup's winner."""

from itertools import pairwise
from random import Random

from tablekeeper.betting.bets import Outcome
from tablekeeper.betting.settlement import Payout
from tablekeeper.game.coup import Winner
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr
from tablekeeper.training.coups import coup_where
from tablekeeper.training.kinds.payout import explain_payout
from tablekeeper.training.method import payout_method
from tablekeeper.training.questions import (
    AnswerForm,
    PosedQuestion,
    Question,
    SettlingStep,
    read_steps,
    show_wager,
    write_steps,
)
from tablekeeper.training.settling import order_rule, turn_of
from tablekeeper.training.skills import Level, Skill
from tablekeeper.training.stakes import layout_for

_TRIES = 30


class _PosedLayout(PosedQuestion):
    """Pushes need no step, and one bettor's wagers may come in any order."""

    def is_right(self, given: str) -> bool:
        return not self.fault(given)

    def fault(self, given: str) -> str:
        rules, coup = self.rules, self.question.coup
        steps = [step for step in read_steps(given, rules) if step.amount]
        if payout := self._mishandled(given):
            return f"{show_wager(payout.wager, rules)}. {explain_payout(payout, coup, rules)}"
        due = {(payout.seat, payout.bet): payout for payout in self.payouts}
        for first, then in pairwise(due[step.seat, step.bet] for step in steps):
            if turn_of(first, rules) > turn_of(then, rules):
                wagers = {"first": show_wager(then.wager, rules), "then": show_wager(first.wager, rules)}
                return f"{tr('{first} comes before {then}.', **wagers)} {self.reason}"
        return ""

    def method_for(self, given: str) -> tuple[str, ...]:
        payout = self._mishandled(given)
        return payout_method(payout, self.question.coup, self.rules) if payout else ()

    def _mishandled(self, given: str) -> Payout | None:
        """A wager that was moved wrongly, or failing that, one that was not moved and should have been."""
        steps = [step for step in read_steps(given, self.rules) if step.amount]
        moved = {each: [step.amount for step in steps if step[:2] == (each.seat, each.bet)] for each in self.payouts}
        wrong = [each for each, amounts in moved.items() if amounts != ([each.due] if each.due else [])]
        return min(wrong, key=lambda each: not moved[each], default=None)


def cells(rules: HouseRules) -> dict[str, int]:
    return {Winner.PLAYER.value: 2, Winner.BANKER.value: 4, Winner.TIE.value: 1}


def make(cell: str, rules: HouseRules, level: Level, rng: Random) -> Question:
    coup = coup_where(lambda coup: coup.winner == cell, rng, rules.decks)
    for _ in range(_TRIES):
        wagers = layout_for(rules, level, rng)
        outcomes = {payout.outcome for payout in rules.settle(wagers, coup)}
        if Outcome.WIN in outcomes and len(outcomes) > 1:
            break
    return Question(Skill.LAYOUT, coup, wagers)


def pose(question: Question, rules: HouseRules) -> PosedQuestion:
    payouts = rules.in_working_order(rules.settle(question.wagers, question.coup))
    return _PosedLayout(
        question,
        rules,
        question.coup.leader.value,
        tr("Settle the layout, in the right order"),
        tr("Pick a wager by its letter, then take it or pay it."),
        write_steps([SettlingStep(each.seat, each.bet, each.due) for each in payouts if each.due], rules),
        order_rule(),
        AnswerForm.STEPS,
        payouts=payouts,
    )
