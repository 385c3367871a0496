"""Marking a trainee's moves against the live table.

A move is marked on the cards as they lay when it was made, so one wrong card does not spoil the marks after it.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from tablekeeper.betting.bets import Outcome, Wager
from tablekeeper.betting.settlement import Payout
from tablekeeper.game.calls import explain
from tablekeeper.game.coup import Coup, Hand, restore
from tablekeeper.game.misdeal import show_result
from tablekeeper.house.rules import HouseRules
from tablekeeper.table.commands import DealCard
from tablekeeper.table.decide import refusal
from tablekeeper.text import mark, tr
from tablekeeper.training.kinds.call import show_totals
from tablekeeper.training.kinds.payout import explain_payout
from tablekeeper.training.mock import moves as m
from tablekeeper.training.mock.trainee_coup import MadeMove, TraineeCoup
from tablekeeper.training.questions import show_wager
from tablekeeper.training.settling import order_rule, turn_of


class Task(StrEnum):
    CARDS = "cards"
    RESULT = "result"
    WAGERS = "wagers"
    ORDER = "order"


TASK_NAMES = {
    Task.CARDS: mark("Cards to the right hands"),
    Task.RESULT: mark("Result declared"),
    Task.WAGERS: mark("Wagers taken and paid"),
    Task.ORDER: mark("Working order"),
}


class Fault(NamedTuple):
    """What the trainee `did`, what was `due`, and `why`: the rule or the working."""

    did: str
    due: str
    why: str


class MoveMark(NamedTuple):
    task: Task
    step: MadeMove
    fault: Fault | None


def marks(trial: TraineeCoup) -> list[MoveMark]:
    """Every decision that stands. A wager that was mishandled is not held against the order as well."""
    found = [each for step in trial.steps for each in mark_step(step, ())]
    sound = [each.step for each in found if each.task is Task.WAGERS and not each.fault]
    later = [_wager(step) for step in sound]
    order = [_order(step, later[index + 1 :]) for index, step in enumerate(sound)]
    return [each for each in found if each.task is not Task.ORDER] + order


def mark_step(step: MadeMove, to_come: Sequence[Wager]) -> list[MoveMark]:
    """`to_come` are the wagers handled after this move."""
    match step.move:
        case m.Dealt() | m.Stood():
            return [MoveMark(Task.CARDS, step, _card_fault(step))]
        case m.Declared(winner):
            coup, names = step.before.coup, step.before.rules.names
            why = f"{tr('Only the last digit of a sum counts.')} {show_totals(coup, step.before.rules)}"
            fault = Fault(tr("Declared {hand}.", hand=names.of(winner)), f"{show_result(coup, names)}.", why)
            return [MoveMark(Task.RESULT, step, None if winner is coup.leader else fault)]
        case m.Handled() as handled:
            wager = MoveMark(Task.WAGERS, step, _wager_fault(step, handled))
            return [wager] if wager.fault else [wager, _order(step, to_come)]
    return []


def _card_fault(step: MadeMove) -> Fault | None:
    coup, rules, move = step.before.coup, step.before.rules, step.move
    names, owed = rules.names, coup.next_entry(rules.entry_order)
    if isinstance(move, m.Dealt):
        if not refusal(step.before.table, DealCard(move.card, move.hand)):
            return None
        did = tr("Card number {number} went to {hand}.", number=coup.size + 1, hand=names.of(move.hand))
    elif owed:
        did = tr("Stopped after {number} cards.", number=coup.size)
    else:
        return None
    due = tr("The next card goes to {hand}.", hand=names.of(owed)) if owed else tr("No more cards.")
    if coup.opened and len(coup.banker) > 2:
        return Fault(did, due, tr("The third card for {hand} ends the coup.", hand=names.of(Hand.BANKER)))
    return Fault(did, due, explain(coup, names, rules.entry_order) if lawful(coup) else "")


def lawful(coup: Coup) -> bool:
    """The tableau has no words for hands that already break it."""
    return restore(coup)[0] == coup


def _wager(step: MadeMove) -> Wager:
    move = step.move
    assert isinstance(move, m.Handled)
    return next(each for each in step.before.wagers if (each.seat, each.bet) == (move.seat, move.bet))


def payout_of(step: MadeMove) -> Payout:
    """What was due on the wager that this step handled."""
    return step.before.rules.settle([_wager(step)], step.before.coup)[0]


def rightly_handled(payout: Payout) -> m.Handled:
    return m.Handled(payout.seat, payout.bet, payout.outcome, max(0, payout.due), payout.marked)


def _wager_fault(step: MadeMove, handled: m.Handled) -> Fault | None:
    rules, coup, payout = step.before.rules, step.before.coup, payout_of(step)
    right = rightly_handled(payout)
    if handled == right:
        return None
    paid, marked = rules.currency.show(right.paid), rules.currency.show(right.marked)
    due = {
        Outcome.LOSE: tr("It loses: take it."),
        Outcome.PUSH: tr("It is a push: leave it."),
        Outcome.WIN: tr("Pay {paid} and mark {marked}.", paid=paid, marked=marked)
        if right.marked or handled.marked
        else tr("Pay {paid}.", paid=paid),
    }[payout.outcome]
    did = f"{show_wager(payout.wager, rules)}: {describe_handling(handled, rules)}."
    return Fault(did, due, explain_payout(payout, coup, rules))


def describe_handling(handled: m.Handled, rules: HouseRules) -> str:
    if handled.outcome is not Outcome.WIN:
        return tr("taken") if handled.outcome is Outcome.LOSE else tr("left")
    paid, marked = rules.currency.show(handled.paid), rules.currency.show(handled.marked)
    if handled.marked:
        return tr("paid {paid}, marked {marked}", paid=paid, marked=marked)
    return tr("paid {paid}", paid=paid)


def _order(step: MadeMove, to_come: Sequence[Wager]) -> MoveMark:
    """Losers come before winners, each seat by seat. A push needs no turn."""
    rules, payout = step.before.rules, payout_of(step)
    turn = partial(turn_of, rules=rules)
    first = min((each for each in rules.settle(to_come, step.before.coup) if each.due), key=turn, default=payout)
    if not payout.due or turn(payout) <= turn(first):
        return MoveMark(Task.ORDER, step, None)
    fault = Fault(
        tr("{wager}: out of turn.", wager=show_wager(payout.wager, rules)),
        tr("{wager} comes first.", wager=show_wager(first.wager, rules)),
        order_rule(),
    )
    return MoveMark(Task.ORDER, step, fault)


def points(trial: TraineeCoup, found: Sequence[MoveMark]) -> dict[Task, tuple[int, int]]:
    """One coup's points, and the most it offers: one for each wager, and one for each other task done with no fault."""
    faults, several = Counter(each.task for each in found if each.fault), len(trial.wagers) > 1
    return {
        Task.CARDS: (int(trial.stood and not faults[Task.CARDS]), 1),
        Task.RESULT: (int(trial.declared is not None and not faults[Task.RESULT]), 1),
        Task.WAGERS: (max(0, len(trial.handled) - faults[Task.WAGERS]), len(trial.wagers)),
        Task.ORDER: (int(several and not trial.waiting and not faults[Task.ORDER]), int(several)),
    }


def tally(coups: Iterable[tuple[TraineeCoup, Sequence[MoveMark]]]) -> dict[Task, tuple[int, int]]:
    """The `points` of several coups."""
    each = [points(*coup) for coup in coups]
    return {task: (sum(one[task][0] for one in each), sum(one[task][1] for one in each)) for task in Task}
