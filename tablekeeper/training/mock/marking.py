"""Marking a trainee's moves against the live table.

A move is marked on the cards as they lay when it was made, so one wrong card does not spoil the marks after it.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tablekeeper.betting.bets import Outcome, Wager
from tablekeeper.betting.settlement import Payout
from tablekeeper.game.calls import explain
from tablekeeper.game.coup import Coup, Hand, Winner, restore
from tablekeeper.game.misdeal import show_result
from tablekeeper.house.rules import HouseRules
from tablekeeper.table.commands import DealCard
from tablekeeper.table.decide import refusal
from tablekeeper.text import localise, tr, trn
from tablekeeper.training.kinds.call import show_totals
from tablekeeper.training.kinds.payout import explain_payout
from tablekeeper.training.mock import moves as m
from tablekeeper.training.mock import procedure
from tablekeeper.training.mock.assessed import AssessedCoup
from tablekeeper.training.mock.tasks import TASK_NAMES, Fault, Task
from tablekeeper.training.mock.trainee_coup import MadeMove, TraineeCoup
from tablekeeper.training.questions import show_wager
from tablekeeper.training.settling import order_rule


class MoveMark(NamedTuple):
    """One move judged on one task. With no `fault` it was right."""

    task: Task
    step: MadeMove
    fault: Fault | None


def marks(trainee_coup: TraineeCoup) -> list[MoveMark]:
    """Mark every decision that stands. A wager that was mishandled is not held against the order as well."""
    if isinstance(trainee_coup, AssessedCoup):
        return [_assessors_mark(trainee_coup, fault) for fault in trainee_coup.faults]
    steps = (*trainee_coup.referrals, *trainee_coup.steps)
    step_marks = [move_mark for step in steps for move_mark in mark_step(step, ())]
    move_marks = [move_mark for move_mark in step_marks if move_mark.task is not Task.ORDER]
    right_steps = [step for task, step, fault in move_marks if task is Task.WAGERS and not fault]
    wagers = [_wager(step) for step in right_steps]
    order_marks = [_order_mark(step, wagers[index + 1 :]) for index, step in enumerate(right_steps)]
    return move_marks + order_marks


def mark_step(step: MadeMove, to_come: Sequence[Wager]) -> list[MoveMark]:
    """Mark one move. `to_come` are the wagers handled after it."""
    if procedure.passes_over_irregularity(step):
        return [MoveMark(Task.IRREGULARITIES, step, procedure.missed(step.before)), *_mark_move(step, to_come)]
    return _mark_move(step, to_come)


def _mark_move(step: MadeMove, to_come: Sequence[Wager]) -> list[MoveMark]:
    match step.move:
        case m.BurnCounted(count):
            return [MoveMark(Task.SHOE, step, procedure.burn_fault(step.before, count))]
        case m.ShoeCalled(ends):
            return [MoveMark(Task.SHOE, step, procedure.shoe_call_fault(step.before, ends))]
        case m.Referred(kind):
            return [MoveMark(Task.IRREGULARITIES, step, procedure.referral_fault(step.before, kind))]
        case m.Dealt() | m.Stood():
            return [MoveMark(Task.CARDS, step, _card_fault(step))]
        case m.Declared(winner):
            return [MoveMark(Task.RESULT, step, _result_fault(step, winner))]
        case m.Handled() as handled:
            wager_mark = MoveMark(Task.WAGERS, step, _wager_fault(step, handled))
            return [wager_mark] if wager_mark.fault else [wager_mark, _order_mark(step, to_come)]
    return []


def _assessors_mark(coup: AssessedCoup, marked: m.Faulted) -> MoveMark:
    return MoveMark(marked.task, MadeMove(coup, marked, took=0), _assessors_fault(coup, marked))


def _assessors_fault(assessed: AssessedCoup, marked: m.Faulted) -> Fault:
    """The assessor says only where the fault was. What was due is worked out here, if the coup got that far."""
    coup = assessed.coup
    rules = assessed.rules
    staging = assessed.staging
    did = tr("Marked wrong by the assessor: {what}.", what=localise(TASK_NAMES[marked.task]))
    match marked.task:
        case Task.IRREGULARITIES:
            return procedure.missed(assessed) if staging.irregularity else procedure.false_alarm(did)
        case Task.SHOE:
            due = procedure.show_shoe_call(staging.ends_shoe) if staging.asks_if_shoe_ends else ""
            burn = [procedure.burn_rule(rules)] if staging.burn else []
            cut_card = [procedure.cut_card_rule(rules)] if due else []
            return Fault(did, " ".join([*burn, due]).strip(), "".join(cut_card))
        case _ if not assessed.closed:
            return Fault(did, tr("The coup was not finished."), "")
        case Task.CARDS:
            due = trn("The coup takes {n} card.", "The coup takes {n} cards.", coup.size)
            return Fault(did, due, explain(coup, rules.names))
        case Task.RESULT:
            return Fault(did, f"{show_result(coup, rules.names)}.", show_totals(coup, rules))
        case Task.ORDER:
            return Fault(did, order_rule(rules), "")
    (payout,) = rules.settle([wager for wager in assessed.wagers if wager.spot == marked.spot], coup)
    right = m.rightly_handled(payout)
    did = tr("Marked wrong by the assessor: {what}.", what=show_wager(payout.wager, rules))
    return Fault(did, _correction(right, right, rules), explain_payout(payout, coup, rules))


def _result_fault(step: MadeMove, declared: Winner) -> Fault | None:
    coup = step.before.coup
    rules = step.before.rules
    if declared is coup.leader:
        return None
    return Fault(
        did=tr("Declared {hand}.", hand=rules.names.of(declared)),
        due=f"{show_result(coup, rules.names)}.",
        why=f"{tr('Only the last digit of a sum counts.')} {show_totals(coup, rules)}",
    )


def _card_fault(step: MadeMove) -> Fault | None:
    coup = step.before.coup
    rules = step.before.rules
    names = rules.names
    move = step.move
    owed = coup.next_entry(rules.entry_order)
    if isinstance(move, m.Dealt):
        if not refusal(step.before.table, DealCard(move.card, move.hand)):
            return None
        did = tr("Card number {number} went to {hand}.", number=coup.size + 1, hand=names.of(move.hand))
    elif owed:
        did = tr("Stopped after {number} cards.", number=coup.size)
    else:
        return None
    due = tr("The next card goes to {hand}.", hand=names.of(owed)) if owed else tr("No more cards.")
    return Fault(did, due, _drawing_rule(coup, rules))


def _drawing_rule(coup: Coup, rules: HouseRules) -> str:
    """The rule that decides the next card. The tableau has no words for hands that already break it."""
    if coup.opened and len(coup.banker) > 2:
        return tr("The third card for {hand} ends the coup.", hand=rules.names.of(Hand.BANKER))
    return explain(coup, rules.names, rules.entry_order) if lawful(coup) else ""


def lawful(coup: Coup) -> bool:
    """Whether the cards so far obey the tableau."""
    return restore(coup)[0] == coup


def _wager(step: MadeMove) -> Wager:
    move = step.move
    assert isinstance(move, m.Handled)
    return next(wager for wager in step.before.wagers if wager.spot == move.spot)


def payout_of(step: MadeMove) -> Payout:
    """What was due on the wager that this step handled."""
    return step.before.rules.settle([_wager(step)], step.before.coup)[0]


def _wager_fault(step: MadeMove, handled: m.Handled) -> Fault | None:
    rules = step.before.rules
    payout = payout_of(step)
    right = m.rightly_handled(payout)
    if handled == right:
        return None
    return Fault(
        did=f"{show_wager(payout.wager, rules)}: {describe_handling(handled, rules)}.",
        due=_correction(right, handled, rules),
        why=explain_payout(payout, step.before.coup, rules),
    )


def _correction(right: m.Handled, handled: m.Handled, rules: HouseRules) -> str:
    if right.outcome is Outcome.LOSE:
        return tr("It loses: take it.")
    if right.outcome is Outcome.PUSH:
        return tr("It is a push: leave it.")
    paid = rules.currency.show(right.paid)
    if right.marked or handled.marked:
        return tr("Pay {paid} and mark {marked}.", paid=paid, marked=rules.currency.show(right.marked))
    return tr("Pay {paid}.", paid=paid)


def describe_handling(handled: m.Handled, rules: HouseRules) -> str:
    """What was done with a wager: `taken`, `left` or `paid 95.00`."""
    if handled.outcome is not Outcome.WIN:
        return tr("taken") if handled.outcome is Outcome.LOSE else tr("left")
    paid = rules.currency.show(handled.paid)
    if handled.marked:
        return tr("paid {paid}, marked {marked}", paid=paid, marked=rules.currency.show(handled.marked))
    return tr("paid {paid}", paid=paid)


def _order_mark(step: MadeMove, to_come: Sequence[Wager]) -> MoveMark:
    """Wagers come in the house's working order. A push needs no turn."""
    rules = step.before.rules
    payout = payout_of(step)
    turn = rules.turn_of
    waiting = [later for later in rules.settle(to_come, step.before.coup) if later.due]
    first = min(waiting, key=turn, default=payout)
    if not payout.due or turn(payout) <= turn(first):
        return MoveMark(Task.ORDER, step, None)
    fault = Fault(
        tr("{wager}: out of turn.", wager=show_wager(payout.wager, rules)),
        tr("{wager} comes first.", wager=show_wager(first.wager, rules)),
        order_rule(rules),
    )
    return MoveMark(Task.ORDER, step, fault)


def points(trainee_coup: TraineeCoup, move_marks: Sequence[MoveMark]) -> dict[Task, tuple[int, int]]:
    """One coup's points, and the most it offers: one for each wager, and one for each other task done with no fault."""
    faults = Counter(move_mark.task for move_mark in move_marks if move_mark.fault)

    def one_point(task: Task, finished: bool) -> tuple[int, int]:
        return (1, 1) if finished and not faults[task] else (0, 1)

    wagers = len(trainee_coup.wagers)
    right_wagers = max(0, len(trainee_coup.handled) - faults[Task.WAGERS])
    staging = trainee_coup.staging
    has_shoe_work = staging.burn or staging.asks_if_shoe_ends
    # A quiet coup earns nothing, or never calling the supervisor would score well.
    irregular = staging.irregularity or faults[Task.IRREGULARITIES]
    return {
        Task.CARDS: one_point(Task.CARDS, trainee_coup.stood),
        Task.RESULT: one_point(Task.RESULT, trainee_coup.declared is not None),
        Task.WAGERS: (right_wagers, wagers),
        # A lone wager has no order.
        Task.ORDER: one_point(Task.ORDER, not trainee_coup.waiting) if wagers > 1 else (0, 0),
        Task.SHOE: one_point(Task.SHOE, trainee_coup.closed) if has_shoe_work else (0, 0),
        Task.IRREGULARITIES: one_point(Task.IRREGULARITIES, trainee_coup.declared is not None) if irregular else (0, 0),
    }


def tally(coups: Iterable[tuple[TraineeCoup, Sequence[MoveMark]]]) -> dict[Task, tuple[int, int]]:
    """The `points` of several coups, added up."""
    earned: Counter[Task] = Counter()
    offered: Counter[Task] = Counter()
    for trainee_coup, move_marks in coups:
        for task, (right, out_of) in points(trainee_coup, move_marks).items():
            earned[task] += right
            offered[task] += out_of
    return {task: (earned[task], offered[task]) for task in Task}
