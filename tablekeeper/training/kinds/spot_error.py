"""The first thing that went wrong in a finished coup. A cell is the kind of fault."""

from collections.abc import Sequence
from random import Random
from string import ascii_uppercase
from typing import NamedTuple

from tablekeeper.betting.bets import Outcome, Wager
from tablekeeper.betting.settlement import Payout
from tablekeeper.game.calls import calls, explain
from tablekeeper.game.coup import Coup, Hand, restore
from tablekeeper.game.misdeal import show_result
from tablekeeper.house.rules import HouseRules
from tablekeeper.text import tr
from tablekeeper.training.coups import (
    DECISIONS,
    Decision,
    card_worth,
    coup_at,
    coup_from,
    dealt_out,
    fits_shoe,
    misread,
)
from tablekeeper.training.kinds.call import show_totals
from tablekeeper.training.kinds.payout import explain_payout
from tablekeeper.training.kinds.third_card import hardness
from tablekeeper.training.method import payout_method
from tablekeeper.training.questions import AnswerChoice, PosedQuestion, Question, show_wager
from tablekeeper.training.skills import Level, Skill
from tablekeeper.training.stakes import layout_for

CARDS_WRONG = "cards"
_WAGERS = {Level.ROUND: 2, Level.MIXED: 3, Level.AWKWARD: 4, Level.CHIPS: 3}
_CELLS = {"none": 3, "extra-card": 3, "missing-card": 3, "result": 2, "overpaid": 3, "underpaid": 3}
_SIGNS = {"overpaid": 1, "underpaid": -1}
# How often the card too many goes to Player, not Banker.
_EXTRA_FOR_PLAYER = 0.25
_TRIES = 100


class _Diagnosis(NamedTuple):
    """The first fault of a coup, as the fields of its posed question."""

    cell: str
    answer: str
    reason: str
    method: tuple[str, ...] = ()
    correction: str = ""


def cells(rules: HouseRules) -> dict[str, int]:
    return _CELLS


def make(cell: str, rules: HouseRules, level: Level, rng: Random) -> Question:
    for _ in range(_TRIES):
        coup = _coup(cell, rules.decks, rng)
        wagers = layout_for(rules, level, rng, _WAGERS[level])
        called = _miscalled(coup, rng) if cell == "result" else None
        payouts = rules.settle(wagers, called or coup)
        paid = [payout.due for payout in payouts]
        if cell not in _SIGNS:
            break
        place = rng.randrange(len(payouts))
        slips = [slip for slip in _slips(payouts[place], rules) if (slip - paid[place]) * _SIGNS[cell] > 0]
        # A loser cannot be underpaid, so it may take another coup.
        if slips:
            paid[place] = rng.choice(slips)
            break
    return Question(Skill.SPOT_ERROR, coup, wagers, called=called, paid=tuple(paid))


def _miscalled(coup: Coup, rng: Random) -> Coup:
    """The coup with one hand miscounted by enough to change the result."""
    while True:
        called = misread(coup, rng.choice(list(Hand)), rng.randrange(1, 10))
        if called.leader is not coup.leader:
            return called


def _coup(cell: str, decks: int, rng: Random) -> Coup:
    """The cards as they lie. Faulty or not, they tend to turn on a hard decision, so that their look is no clue."""
    if cell == "missing-card":
        return _hard_coup([decision for decision in DECISIONS if decision.draws], decks, rng)
    if cell == "extra-card":
        return _coup_with_extra_card(decks, rng)
    return dealt_out(_hard_coup(DECISIONS, decks, rng), rng, decks)


def _hard_coup(decisions: Sequence[Decision], decks: int, rng: Random) -> Coup:
    (chosen,) = rng.choices(decisions, [hardness(decision) for decision in decisions])
    return coup_at(chosen, rng, decks)


def _coup_with_extra_card(decks: int, rng: Random) -> Coup:
    coup = _hard_coup([decision for decision in DECISIONS if not decision.draws], decks, rng)
    hand = Hand.BANKER
    if rng.random() < _EXTRA_FOR_PLAYER:
        coup = coup_from(rng.choice((6, 7)), rng.choice((6, 7, 8)), [], rng, decks)
        hand = Hand.PLAYER
    while True:
        card = card_worth(rng.randrange(10), rng)
        if fits_shoe((*coup.cards, card), decks):
            return coup.with_card(hand, card)


def _slips(payout: Payout, rules: HouseRules) -> list[int]:
    """What dealers really do wrong: forget or double the commission, miss a stake or a chip, move the wrong way."""
    if payout.outcome is not Outcome.WIN:
        return [payout.stake, 0, -payout.stake]
    errors = [payout.commission or payout.stake, 5 * rules.currency.unit, 10 * rules.currency.unit]
    return [amount for error in errors for amount in (payout.due + error, payout.due - error) if amount > 0]


def _show_paid(wager: Wager, amount: int, rules: HouseRules, real: bool) -> str:
    facts = {"wager": show_wager(wager, rules, real), "amount": rules.currency.show(amount)}
    if amount > 0:
        return tr("{wager}: paid {amount}", **facts)
    return tr("{wager}: taken", **facts) if amount else tr("{wager}: left", **facts)


def _show_due(payout: Payout, paid: int, rules: HouseRules) -> str:
    facts = {"wager": show_wager(payout.wager, rules), "amount": rules.currency.show(payout.due)}
    if payout.due > 0:
        return tr("{wager} should have been paid {amount}, not {paid}", paid=rules.currency.show(max(0, paid)), **facts)
    return tr("{wager} should have been taken", **facts) if payout.due else tr("{wager} should have been left", **facts)


class _AsCalled(Coup, frozen=True):
    """The dealer took the coup to be over, whatever the tableau says."""

    @property
    def next(self) -> None:
        return None


def pose(question: Question, rules: HouseRules) -> PosedQuestion:
    diagnosis = _first_fault(question, rules)
    return PosedQuestion(
        question,
        rules,
        cell=diagnosis.cell,
        prompt=tr("What went wrong first?"),
        hint=tr("Check the cards, then the call, then each wager."),
        answer=diagnosis.answer,
        reason=diagnosis.reason,
        choices=_choices(question, rules),
        method=diagnosis.method,
        correction=diagnosis.correction,
    )


def _choices(question: Question, rules: HouseRules) -> tuple[AnswerChoice, ...]:
    seen = question.called or question.coup
    call = calls(_AsCalled(seen.player, seen.banker), rules.names, rules.script)[-1]
    offered = {CARDS_WRONG: tr("The cards: one too many or too few"), "result": tr("The call: “{call}”", call=call)}
    for place, (wager, amount) in enumerate(zip(question.wagers, question.paid, strict=True)):
        offered[f"wager:{place}"] = _show_paid(wager, amount, rules, question.real)
    lettered = zip(ascii_uppercase, offered, strict=False)
    faults = [AnswerChoice(choice_id, key, offered[choice_id]) for key, choice_id in lettered]
    return (*faults, AnswerChoice("none", "N", tr("Nothing is wrong")))


def wagers_at_issue(posed: PosedQuestion, given: str) -> list[Wager]:
    """The wager that was settled wrongly, and the one that the trainee blamed."""
    return [wager for place, wager in enumerate(posed.question.wagers) if f"wager:{place}" in (posed.answer, given)]


def _first_fault(question: Question, rules: HouseRules) -> _Diagnosis:
    """Check the cards, then the call, then each wager, from the question's facts alone."""
    names = rules.names
    coup, surplus = restore(question.coup)
    rule = explain(coup, names)
    if surplus:
        extra = tr("A card too many was drawn.")
        return _Diagnosis("extra-card", CARDS_WRONG, f"{extra} {rule}", correction=extra)
    if coup.next:
        owed = tr("{hand} is owed a card.", hand=names.of(coup.next))
        return _Diagnosis("missing-card", CARDS_WRONG, f"{owed} {rule}", correction=owed)
    if question.called:
        correction = tr("The call should have been “{call}”", call=calls(coup, names, rules.script)[-1])
        return _Diagnosis("result", "result", f"{show_totals(coup, rules)} {show_result(coup, names)}.", (), correction)
    payouts = rules.settle(question.wagers, coup)
    for place, (payout, paid) in enumerate(zip(payouts, question.paid, strict=True)):
        if paid != payout.due:
            cell = "overpaid" if paid > payout.due else "underpaid"
            reason = explain_payout(payout, coup, rules)
            method = payout_method(payout, coup, rules, question.real)
            return _Diagnosis(cell, f"wager:{place}", reason, method, _show_due(payout, paid, rules))
    return _Diagnosis("none", "none", f"{rule} {tr('The call and every wager are right too.')}")
