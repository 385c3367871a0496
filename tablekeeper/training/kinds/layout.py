"""Settling a whole layout: losers taken and winners paid, in the house's order. A cell is the coup's winner."""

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
from tablekeeper.training.settling import order_rule
from tablekeeper.training.skills import Level, Skill
from tablekeeper.training.stakes import layout_for

_TRIES = 30


class _PosedLayout(PosedQuestion):
    """Pushes need no step, and one bettor's wagers may come in any order."""

    def is_right(self, given: str) -> bool:
        return not self.fault(given)

    def fault(self, given: str) -> str:
        if payout := self._mishandled(given):
            why = explain_payout(payout, self.question.coup, self.rules)
            return f"{show_wager(payout.wager, self.rules)}. {why}"
        return self._order_fault(given)

    def _order_fault(self, given: str) -> str:
        rules = self.rules
        payouts = {payout.spot: payout for payout in self.payouts}
        for earlier, later in pairwise(payouts[step.spot] for step in self._steps(given)):
            if rules.turn_of(earlier) > rules.turn_of(later):
                fault = tr(
                    "{first} comes before {then}.",
                    first=show_wager(later.wager, rules),
                    then=show_wager(earlier.wager, rules),
                )
                return f"{fault} {self.reason}"
        return ""

    def method_for(self, given: str) -> tuple[str, ...]:
        payout = self._mishandled(given)
        return payout_method(payout, self.question.coup, self.rules, self.question.real) if payout else ()

    def _mishandled(self, given: str) -> Payout | None:
        """A wager that was moved wrongly, or failing that, one that was not moved and should have been."""
        steps = self._steps(given)
        forgotten = []
        for payout in self.payouts:
            amounts = [step.amount for step in steps if step.spot == payout.spot]
            if amounts and amounts != [payout.due]:
                return payout
            if payout.due and not amounts:
                forgotten.append(payout)
        return forgotten[0] if forgotten else None

    def _steps(self, given: str) -> list[SettlingStep]:
        """The steps that moved money."""
        return [step for step in read_steps(given, self.rules) if step.amount]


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
    steps = [SettlingStep(payout.seat, payout.bet, payout.due) for payout in payouts if payout.due]
    return _PosedLayout(
        question,
        rules,
        cell=question.coup.leader.value,
        prompt=tr("Settle the layout, in the right order"),
        hint=tr("Pick a wager by its letter, then take it or pay it."),
        answer=write_steps(steps, rules),
        reason=order_rule(rules),
        form=AnswerForm.STEPS,
        payouts=payouts,
    )
