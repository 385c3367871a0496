"""Worksheets and stacking lists as programs read them. The JSON keys are public."""

from typing import Any

from tablekeeper.betting.bets import Wager
from tablekeeper.game.coup import Coup, Hand
from tablekeeper.house.chip_words import staked_chips
from tablekeeper.house.rules import HouseRules
from tablekeeper.roads.boards import CAPTION
from tablekeeper.text import localise
from tablekeeper.training.paper.stacking import Stack
from tablekeeper.training.paper.worksheet import STACKING, Paper
from tablekeeper.training.questions import AnswerForm, PosedQuestion, read_steps
from tablekeeper.training.skills import Skill


def worksheet_answer(paper: Paper) -> dict[str, Any]:
    """What `worksheet --json` prints."""
    if isinstance(paper, Stack):
        return _stack(paper)
    order = paper.order
    output: dict[str, Any] = {
        "rules": order.rules.id,
        "skill": paper.skill.value,
        "seed": order.seed,
        "level": order.level.value,
    }
    if paper.skill is Skill.ROADS:
        output["caption"] = localise(CAPTION)
    output["questions"] = [_question(posed) for posed in paper.questions]
    return output


def _stack(stack: Stack) -> dict[str, Any]:
    coups = [_cards(coup) | {"answer": coup.leader.value, "reason": stack.happens(coup)} for coup in stack.coups]
    return {
        "rules": stack.rules.id,
        "skill": STACKING,
        "seed": stack.seed,
        "burn": {"turned": str(stack.turned) if stack.turned else None, "burned": stack.burned},
        "needed": stack.needed,
        "questions": coups,
    }


def _cards(coup: Coup, *, suits: bool = True) -> dict[str, Any]:
    lists = {"cards": coup.cards, **{hand.value: coup.hand(hand) for hand in Hand}}
    return {key: [str(card) if suits else card.rank for card in cards] for key, cards in lists.items()}


def _question(posed: PosedQuestion) -> dict[str, Any]:
    question = posed.question
    output: dict[str, Any]
    if question.skill is Skill.ROADS:
        output = {"results": question.results, "road": question.about}
    else:
        output = _cards(question.coup, suits=question.skill is not Skill.THIRD_CARD)
    output["prompt"] = posed.prompt
    if posed.choices:
        output["choices"] = {choice.id: choice.text for choice in posed.choices}
    output["answer"] = posed.answer
    output |= _money(posed)
    output["reason"] = posed.reason
    return output


def _wager(wager: Wager, rules: HouseRules, real: bool) -> dict[str, Any]:
    output: dict[str, Any] = {
        "seat": wager.seat,
        "bet": wager.bet,
        "stake": rules.currency.plain(wager.stake),
        "example_price": rules.bets[wager.bet].example,
    }
    if real:
        chips = staked_chips(wager.stake, rules)
        output["chips"] = [{"value": rules.currency.plain(chip.value), "count": count} for chip, count in chips]
    return output


def _money(posed: PosedQuestion) -> dict[str, Any]:
    """The keys for the question's wagers. Some skills replace `answer` too."""
    question = posed.question
    rules = posed.rules
    plain = rules.currency.plain
    wagers = [_wager(wager, rules, question.real) for wager in question.wagers]
    if question.skill is Skill.PAYOUT:
        # The trainee writes `due`, what crosses the table. That is more than the net where commission goes in a box.
        return wagers[0] | {"answer": plain(posed.payouts[0].net), "due": posed.answer}
    if posed.form is AnswerForm.AMOUNT:
        return wagers[0]
    if posed.form is AnswerForm.STEPS:
        steps = [{"seat": seat, "bet": bet, "due": plain(due)} for seat, bet, due in read_steps(posed.answer, rules)]
        return {"wagers": wagers, "answer": steps}
    paid = [wager | {"paid": plain(amount)} for wager, amount in zip(wagers, question.paid, strict=True)]
    return {"wagers": paid} if paid else {}
